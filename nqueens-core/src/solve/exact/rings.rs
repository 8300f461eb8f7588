//! Odd rings, which tighten the relaxation.
//!
//! Take five lines, each of which crosses the next in a cell. The relaxation may put half a queen
//! on every crossing, but only two whole queens fit there, since each takes two of the lines. In
//! general, the cells that lie on two of any 2k + 1 lines hold at most k queens.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::Grid;
use crate::Stopped;
use crate::solve::meter::Meter;

/// Lengths are in this fraction of a queen.
const ONE: u32 = 1 << 10;
/// Rings that are overfull by less are not worth their cost.
const LONGEST: u32 = ONE * 85 / 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Ring {
    /// In order.
    pub(super) cells: Vec<u32>,
    /// The most queens that they hold.
    pub(super) room: u32,
}

impl Ring {
    fn of_lines(grid: &Grid, lines: &[u32]) -> Self {
        let members = lines.iter().map(|&line| grid.members(line as usize));
        let mut members: Vec<u32> = members.flatten().copied().collect();
        members.sort_unstable();
        let crossings = members.chunk_by(u32::eq).filter(|run| run.len() > 1);
        Self {
            cells: crossings.map(|run| run[0]).collect(),
            room: lines.len() as u32 / 2,
        }
    }
}

/// Leads along a line to another cell. Its length is what the two cells' shares leave of a queen,
/// so an odd ring is overfull if it is shorter than one queen.
#[derive(Clone, Copy)]
struct Link {
    to: usize,
    line: u32,
    length: u32,
}

/// The shortest way to a cell from the `start` of a search.
#[derive(Clone, Copy)]
struct Way {
    start: usize,
    length: u32,
    links: usize,
    /// The last link, backwards.
    from: usize,
    line: u32,
}

/// Some rings that these shares of the cells overfill.
pub(super) fn overfull(
    grid: &Grid,
    shares: impl Iterator<Item = (u32, f32)>,
    meter: &mut Meter,
) -> Result<Vec<Ring>, Stopped> {
    let shares = shares.map(|(cell, share)| (cell, (share * ONE as f32) as u32));
    let is_split = |&(_, share): &(u32, u32)| (ONE / 10..ONE * 9 / 10).contains(&share);
    let cells: Vec<(u32, u32)> = shares.filter(is_split).collect();
    let links = links(grid, &cells);
    meter.tick(16 * cells.len())?;

    let unreached = Way {
        start: usize::MAX,
        length: 0,
        links: 0,
        from: 0,
        line: 0,
    };
    let mut ways = vec![unreached; cells.len()];
    let mut is_in_ring = vec![false; grid.cell_count()];
    let (mut rings, mut queue) = (Vec::new(), BinaryHeap::new());
    for (start, &(cell, share)) in cells.iter().enumerate() {
        // Some cell of an overfull ring has over a third of a queen.
        if share < ONE / 3 || is_in_ring[cell as usize] {
            continue;
        }
        // Dijkstra's search, until two ways meet in an odd ring.
        ways[start] = Way { start, ..unreached };
        queue.clear();
        queue.push(Reverse((0, start)));
        'search: while let Some(Reverse((length, from))) = queue.pop() {
            let here = ways[from];
            if length > here.length {
                continue;
            }
            meter.tick(4 + links[from].len())?;
            for link in &links[from] {
                let (there, length) = (ways[link.to], length + link.length);
                let is_reached = there.start == start;
                if is_reached
                    && (here.links + there.links).is_multiple_of(2)
                    && length + there.length < LONGEST
                {
                    let ring = Ring::of_lines(grid, &lines_around(&ways, from, link));
                    ring.cells
                        .iter()
                        .for_each(|&cell| is_in_ring[cell as usize] = true);
                    rings.push(ring);
                    break 'search;
                }
                if length < LONGEST / 2 && (!is_reached || length < there.length) {
                    ways[link.to] = Way {
                        start,
                        length,
                        links: here.links + 1,
                        from,
                        line: link.line,
                    };
                    queue.push(Reverse((length, link.to)));
                }
            }
        }
    }
    Ok(rings)
}

/// For each of the cells, which come with their shares, the links that are short enough.
fn links(grid: &Grid, cells: &[(u32, u32)]) -> Vec<Vec<Link>> {
    let on_lines = |(index, &(cell, _))| grid.lines(cell).map(|line| (line as u32, index));
    let mut on_lines: Vec<(u32, usize)> = cells.iter().enumerate().flat_map(on_lines).collect();
    on_lines.sort_unstable();
    let mut links = vec![Vec::new(); cells.len()];
    for on_line in on_lines.chunk_by(|one, other| one.0 == other.0) {
        for &(line, from) in on_line {
            for &(_, to) in on_line {
                // No link is free, so that rings of few cells come first.
                let length = ONE.saturating_sub(cells[from].1 + cells[to].1) + ONE / 100;
                if from != to && length < LONGEST {
                    links[from].push(Link { to, line, length });
                }
            }
        }
    }
    links
}

/// The lines of a link, and of the ways to its two ends from where those part.
fn lines_around(ways: &[Way], from: usize, link: &Link) -> Vec<u32> {
    let (mut lines, mut ends) = (vec![link.line], [from, link.to]);
    while ends[0] != ends[1] {
        let is_second_further = ways[ends[1]].links > ways[ends[0]].links;
        let further = &mut ends[usize::from(is_second_further)];
        lines.push(ways[*further].line);
        *further = ways[*further].from;
    }
    lines
}
