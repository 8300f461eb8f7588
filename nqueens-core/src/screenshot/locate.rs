//! Finds the grids in a picture.
//!
//! Evenly spaced vertical lines, with horizontal ones at the same spacing, suggest a lattice. But
//! buttons and text are often in step with a board, and a frame may be missing. So the grid is that
//! part of the lattice in which the lines really cross.

use std::cmp::Reverse;
use std::ops::Range;

use super::grid::{Edge, Grid};
use super::image::{Direction, Image, Ink};
use super::lines::Strips;
use super::spacing::{Ruler, rulers};

/// No smaller region puzzle has an answer, but for the single square.
pub(super) const LEAST_SIZE: usize = 4;
/// How many sets of vertical lines are tried, and how many of horizontal lines with each.
const TRIES: [usize; 2] = [8, 4];
/// The most by which a square's width and height may differ, as a ratio.
const MOST_STRETCH: f32 = 1.12;
/// The share of a square that must be in the picture: a tight crop shaves the outer ones.
const LEAST_IN_VIEW: f32 = 0.8;
/// An edge is drawn if it has this contrast, in levels of brightness.
const FAINTEST: f32 = 2.5;
/// The share of its edges that must be drawn, in a grid and in each of its outer rows and columns.
const DRAWN_IN_GRID: f32 = 0.85;
const DRAWN_AT_RIM: f32 = 0.6;

/// The grids, which do not overlap, the one with the most squares first.
pub(super) fn grids(image: &Image) -> Vec<Grid> {
    let [vertical, horizontal] = Direction::BOTH.map(|direction| Strips::new(image, direction));
    let mut found: Vec<Grid> = Vec::new();
    for ink in Ink::BOTH {
        let lines = vertical.lines(ink, 0.0..image.height as f32);
        for columns in rulers(&lines).into_iter().take(TRIES[0]) {
            let mut rows = rulers(&horizontal.lines(ink, columns.extended().span()));
            let ratio = |rows: &Ruler| rows.pitch() / columns.pitch();
            rows.retain(|rows| (1.0 / MOST_STRETCH..MOST_STRETCH).contains(&ratio(rows)));
            for rows in rows.into_iter().take(TRIES[1]) {
                let lattice = Grid {
                    vertical: widened(&columns, image.width),
                    horizontal: widened(&rows, image.height),
                };
                found.extend(Lattice::new(image, lattice).grids());
            }
        }
    }
    // A board is found several times over, in part, or by every second line.
    found.sort_by_key(|grid| Reverse(grid.squares()));
    let mut distinct: Vec<Grid> = Vec::new();
    for grid in found {
        if !distinct.iter().any(|larger| larger.overlaps(&grid)) {
            distinct.push(grid);
        }
    }
    distinct
}

/// Adds two squares at each end, as far as the picture has room for them.
fn widened(ruler: &Ruler, length: usize) -> Ruler {
    let overhang = (1.0 - LEAST_IN_VIEW) * ruler.pitch();
    let mut wider = ruler.extended().extended();
    (wider.0).retain(|position| (-overhang..=length as f32 + overhang).contains(position));
    wider
}

/// The columns and the rows of a rectangle of squares.
type Block = [Range<usize>; 2];

/// A guess at where lines are, and which of its inner edges are drawn.
struct Lattice {
    grid: Grid,
    /// For each direction, line and piece.
    drawn: [Vec<Vec<bool>>; 2],
}

impl Lattice {
    fn new(image: &Image, grid: Grid) -> Self {
        let drawn = Direction::BOTH.map(|direction| {
            let is_drawn = |edge: Edge| edge.line > 0 && grid.contrast(image, edge) >= FAINTEST;
            let lines = 0..grid.lines(direction).gaps();
            (lines.map(|line| grid.edges(direction, line).map(is_drawn).collect())).collect()
        });
        Self { grid, drawn }
    }

    fn grids(&self) -> impl Iterator<Item = Grid> {
        let blocks = self.blocks().into_iter();
        let trimmed = blocks.filter_map(|block| self.trimmed(block));
        trimmed.map(|[columns, rows]| Grid {
            vertical: part(&self.grid.vertical, columns),
            horizontal: part(&self.grid.horizontal, rows),
        })
    }

    /// The squares around each connected patch of crossings, where four drawn edges meet.
    fn blocks(&self) -> Vec<Block> {
        let (columns, rows) = (self.grid.columns(), self.grid.rows());
        let [vertical, horizontal] = &self.drawn;
        let mut is_crossing = vec![vec![false; rows + 1]; columns + 1];
        let corners = (1..columns).flat_map(|x| (1..rows).map(move |y| (x, y)));
        for (x, y) in corners.clone() {
            is_crossing[x][y] =
                vertical[x][y - 1] && vertical[x][y] && horizontal[y][x - 1] && horizontal[y][x];
        }
        let mut blocks = Vec::new();
        for (x, y) in corners {
            let [mut across, mut down] = [x..x, y..y];
            let mut pending = vec![(x, y)];
            while let Some((x, y)) = pending.pop() {
                if std::mem::take(&mut is_crossing[x][y]) {
                    across = across.start.min(x - 1)..across.end.max(x + 1);
                    down = down.start.min(y - 1)..down.end.max(y + 1);
                    pending.extend((x - 1..=x + 1).flat_map(|x| [y - 1, y, y + 1].map(|y| (x, y))));
                }
            }
            blocks.extend((!across.is_empty()).then_some([across, down]));
        }
        blocks
    }

    /// Drops the outer rows and columns that the lines do not run through, such as a caption.
    fn trimmed(&self, mut block: Block) -> Option<Block> {
        while block.iter().all(|side| side.len() >= LEAST_SIZE) {
            let rims = [0, 1].into_iter().flat_map(|axis| {
                let Range { start, end } = block[axis];
                // A board is square, so the ends of a longer side have more to prove.
                let is_longer = end - start > block[1 - axis].len();
                let doubt = if is_longer {
                    DRAWN_IN_GRID - DRAWN_AT_RIM
                } else {
                    0.0
                };
                let drawn = |piece| self.share_drawn(&block, axis, piece..piece + 1) - doubt;
                [
                    (drawn(start), axis, start + 1..end),
                    (drawn(end - 1), axis, start..end - 1),
                ]
            });
            let (drawn, axis, rest) = rims.min_by(|one, other| one.0.total_cmp(&other.0))?;
            if drawn >= DRAWN_AT_RIM {
                let drawn = |axis: usize| self.share_drawn(&block, axis, block[axis].clone());
                return (drawn(0).min(drawn(1)) >= DRAWN_IN_GRID).then_some(block);
            }
            block[axis] = rest;
        }
        None
    }

    /// The share of edges that are drawn within some of a block's columns (axis 0) or rows (1).
    fn share_drawn(&self, block: &Block, axis: usize, pieces: Range<usize>) -> f32 {
        let Range { start, end } = block[1 - axis];
        let lines = &self.drawn[1 - axis][start + 1..end];
        let edges = lines.iter().flat_map(|line| &line[pieces.clone()]);
        edges.filter(|&&is_drawn| is_drawn).count() as f32 / (lines.len() * pieces.len()) as f32
    }
}

/// The lines of some squares. The outer two are placed by the inner ones, since a thick frame is
/// seldom centred on its line.
fn part(ruler: &Ruler, squares: Range<usize>) -> Ruler {
    Ruler(ruler.0[squares.start + 1..squares.end].to_vec())
        .evened()
        .extended()
}
