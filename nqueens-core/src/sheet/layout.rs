//! Shares boards of any sizes out among pages, in their order. Lengths are in millimetres, and
//! agree with the style sheet.

/// Both A4 and Letter have room for a page of 182 by 250.
const WIDTH: usize = 182;
/// What is left of the page's height without its title and its number.
const HEIGHT: usize = 232;
/// The rules of one game.
const RULES: usize = 11;
const GAP_ACROSS: usize = 8;
/// A row's captions, and the gap above them.
const ABOVE_ROW: usize = 10;

/// A board that needs a place.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// The index of its entry.
    pub entry: usize,
    pub side: usize,
    /// Whether its page must give the rules of the classic game, and those of regions.
    pub rules: [bool; 2],
}

/// Rows of tiles.
pub(super) type Page = Vec<Vec<Tile>>;

/// Leaves about 8 mm a square to write in, as far as the paper allows. A few puzzles grow to fill
/// their page.
pub(super) fn puzzle_side(size: usize, puzzles: usize) -> usize {
    match (puzzles, size) {
        (1, ..=7) => 130,
        (1, _) | (_, 15..) => 180,
        (2, _) | (_, 12..) => 100,
        (3 | 4, _) | (_, 8..) => 86,
        _ => 63,
    }
}

pub(super) fn answer_side(size: usize) -> usize {
    match size {
        ..=11 => 39,
        12..=17 => 55,
        _ => 86,
    }
}

pub(super) fn pages(tiles: impl Iterator<Item = Tile>) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for tile in tiles {
        let beside = |page: &Page| {
            let mut page = page.clone();
            page.last_mut()?.push(tile);
            Some(page).filter(fits)
        };
        let below = |page: &Page| Some([&page[..], &[vec![tile]]].concat()).filter(fits);
        match pages.last().and_then(|it| beside(it).or_else(|| below(it))) {
            Some(fuller) => {
                pages.pop();
                pages.push(fuller);
            }
            None => pages.push(vec![vec![tile]]),
        }
    }
    pages
}

fn fits(page: &Page) -> bool {
    let width = |row: &Vec<Tile>| row.iter().map(|it| it.side + GAP_ACROSS).sum::<usize>();
    let height = |row: &Vec<Tile>| row.iter().map(|it| it.side).fold(0, usize::max) + ABOVE_ROW;
    let games = (0..2).filter(|&game| page.iter().flatten().any(|it| it.rules[game]));
    page.iter().all(|row| width(row) - GAP_ACROSS <= WIDTH)
        && games.count() * RULES + page.iter().map(height).sum::<usize>() <= HEIGHT
}
