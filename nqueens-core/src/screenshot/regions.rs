//! Groups a board's squares into as many regions as it has rows.
//!
//! There are several ways to show regions, and each is tried: a colour for each; colours that
//! repeat, but not between neighbours; and dark or light walls. Each joins the most alike squares
//! until the right number of groups is left, and counts only if those then stand clearly apart. All
//! that count must agree.

use std::ops::Range;

use super::board::Board;
use super::image::{Colour, Ink, brightness, difference};

/// JPEG moves a colour by up to this much.
const NOISE: f32 = 8.0;
/// The share of its brightness that the square under the mouse keeps.
const SHADES: Range<f32> = 0.7..0.95;
/// How many guesses at that square are tried.
const MOST_SHADED: usize = 8;

/// Two squares, and how unlike they are.
#[derive(Clone, Copy)]
struct Link {
    squares: [usize; 2],
    unlikeness: f32,
}

struct Grouping {
    /// The region of each square, numbered as they first appear.
    regions: Vec<u8>,
    /// The greatest unlikeness within a region, and the least between two.
    within: f32,
    between: f32,
}

/// The region of each square, or `None` if they are not clear.
pub(super) fn regions(board: &Board) -> Option<Vec<u8>> {
    let (grid, squares) = (board.grid, board.grid.squares());
    let all_pairs = (0..squares).flat_map(|first| (0..first).map(move |second| [first, second]));
    let neighbours = grid.inner_edges().map(|edge| grid.beside(edge));
    let pairings: [Vec<_>; 2] = [all_pairs.collect(), neighbours.collect()];
    let by_colours = |colours: &[Colour]| -> Vec<_> {
        let readings = pairings.iter();
        (readings.filter_map(|pairs| by_colour(colours, pairs, grid.rows()))).collect()
    };
    // If there are enough regions without a shaded square, it is not a region of its own.
    let unshaded = unshaded(&board.grounds, &pairings[1]).take(MOST_SHADED);
    let mut clear: Vec<_> = unshaded.flat_map(|colours| by_colours(&colours)).collect();
    if clear.is_empty() {
        clear = by_colours(&board.grounds);
    }
    clear.extend(Ink::BOTH.into_iter().filter_map(|ink| by_walls(board, ink)));
    let last = clear.pop()?;
    clear.iter().all(|other| *other == last).then_some(last)
}

/// Games darken the square under the mouse. For each square that may be that one, this gives the
/// colours that the board would have without.
fn unshaded(colours: &[Colour], neighbours: &[[usize; 2]]) -> impl Iterator<Item = Vec<Colour>> {
    let is_alone = |square: usize| {
        let is_alike = |&&other: &&Colour| difference(colours[square], other) <= NOISE;
        colours.iter().filter(is_alike).count() == 1
    };
    let both_ways = (neighbours.iter()).flat_map(|&[one, other]| [[one, other], [other, one]]);
    both_ways
        .filter(move |&[dark, light]| is_shade(colours[dark], colours[light]) && is_alone(dark))
        .map(|[dark, light]| {
            let mut colours = colours.to_vec();
            colours[dark] = colours[light];
            colours
        })
}

fn is_shade(dark: Colour, light: Colour) -> bool {
    let share = f32::from(brightness(dark)) / f32::from(brightness(light).max(1));
    let shaded = light.map(|level| (f32::from(level) * share).round() as u8);
    SHADES.contains(&share) && difference(dark, shaded) <= NOISE
}

fn by_colour(colours: &[Colour], pairs: &[[usize; 2]], size: usize) -> Option<Vec<u8>> {
    let links = pairs.iter().map(|&squares| Link {
        squares,
        unlikeness: difference(colours[squares[0]], colours[squares[1]]),
    });
    let found = group(links.collect(), size);
    let is_clear = found.within <= 20.0 && found.between >= 1.5 * found.within + 5.0;
    is_clear.then_some(found.regions)
}

fn by_walls(board: &Board, ink: Ink) -> Option<Vec<u8>> {
    let links = board.grid.inner_edges().map(|edge| {
        Some(Link {
            squares: board.grid.beside(edge),
            unlikeness: board.weight(edge, ink)?,
        })
    });
    let found = group(links.collect::<Option<_>>()?, board.grid.rows());
    (found.between >= 1.15 * found.within + 0.1).then_some(found.regions)
}

/// Joins squares, the most alike first, until there are `size` groups.
fn group(mut links: Vec<Link>, size: usize) -> Grouping {
    links.sort_by(|one, other| one.unlikeness.total_cmp(&other.unlikeness));
    // A group is named after its first square.
    let mut groups: Vec<usize> = (0..size * size).collect();
    let mut count = groups.len();
    let (mut within, mut between) = (0.0, f32::INFINITY);
    for link in links {
        let [one, other] = link.squares.map(|square| groups[square]);
        if one != other && count == size {
            between = between.min(link.unlikeness);
            continue;
        }
        within = link.unlikeness;
        if one != other {
            let later = groups.iter_mut().filter(|group| **group == one.max(other));
            later.for_each(|group| *group = one.min(other));
            count -= 1;
        }
    }
    let firsts: Vec<usize> = (0..groups.len()).filter(|&at| groups[at] == at).collect();
    let number = |group: &usize| firsts.partition_point(|first| first < group) as u8;
    Grouping {
        regions: groups.iter().map(number).collect(),
        within,
        between,
    }
}
