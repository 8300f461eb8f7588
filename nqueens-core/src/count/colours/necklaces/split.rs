//! The necklaces of one split, and the weight of each orbit. Stored counts depend on all of this.
//!
//! The board's symmetries turn one orbit into others with as many solutions:
//!
//! | Symmetry | Image of (a, b, c, d) | Applies |
//! |---|---|---|
//! | Flip the rows | a and b mirrored | Always |
//! | Flip the columns | c and d mirrored | Always |
//! | Transpose | (c, d, a, b) | Always |
//! | Swap even and odd lines | (b, a, d, c) | On an even board |
//! | Swap the colours | The complements of (a, b, d, c) | If they have as many queens |
//!
//! Of each family of images only the greatest counts, by the ranks of a, b, c and d in that order.
//! Necklaces are ranked first by whether they differ from their mirror image, then by the number
//! of their images, then by the least set in any image, and last by their own least set.

use crate::count::colours::board::Axis::{self, EvenRows, OddRows};
use crate::count::colours::board::{Board, Colour, LineSet};
use crate::count::colours::cells::Cells;
use crate::count::colours::symmetry::Symmetry;

/// The ranks of four necklaces, one on each [`Axis`].
pub(in crate::count::colours) type Orbit = [usize; 4];

/// A set of dark lines, with all its rotations.
pub(super) struct Necklace {
    pub sets: Vec<LineSet>,
    /// The rank of its mirror image.
    pub mirror: usize,
    /// The rank of its complement, or its own if the colours cannot be swapped.
    pub complement: usize,
}

/// The cells with one number of dark queens.
pub(in crate::count::colours) struct Split {
    pub board: Board,
    /// On even lines and on odd ones, by rank.
    necklaces: [Vec<Necklace>; 2],
    is_balanced: bool,
}

impl Split {
    /// The split with so many dark `queens` in the even rows.
    pub fn new(board: Board, queens: usize) -> Self {
        let is_balanced = 4 * queens == board.size;
        let necklaces = [EvenRows, OddRows].map(|axis| {
            let len = queens - axis.parity() * (board.size % 2);
            ranked_necklaces(&board, axis, len, is_balanced)
        });
        Self {
            board,
            necklaces,
            is_balanced,
        }
    }

    pub(super) fn on(&self, axis: Axis) -> &[Necklace] {
        &self.necklaces[axis.parity()]
    }

    /// Whether a necklace on the even rows outranks all its images, as that of an orbit must.
    pub fn leads(&self, rank: usize) -> bool {
        let necklace = &self.on(EvenRows)[rank];
        let both = self.on(EvenRows)[necklace.mirror].complement;
        rank >= necklace.mirror.max(necklace.complement).max(both)
    }

    /// The number of an orbit's images, or 0 if one of them is greater.
    pub fn weight(&self, orbit: Orbit) -> u8 {
        let of = |axis: usize, rank: usize| &self.necklaces[axis % 2][rank];
        let [a, b, c, d] = [0, 1, 2, 3].map(|axis| of(axis, orbit[axis]).complement);
        let colourings = [orbit, [a, b, d, c]];
        let (mut images, mut same) = (0, 0);
        for &[a, b, c, d] in &colourings[..1 + usize::from(self.is_balanced)] {
            let orders = [[a, b, c, d], [c, d, a, b], [b, a, d, c], [d, c, b, a]];
            for &[a, b, c, d] in &orders[..if self.board.size.is_multiple_of(2) {
                4
            } else {
                2
            }] {
                for [a, b] in [[a, b], [of(0, a).mirror, of(1, b).mirror]] {
                    for [c, d] in [[c, d], [of(2, c).mirror, of(3, d).mirror]] {
                        if [a, b, c, d] > orbit {
                            return 0;
                        }
                        images += 1;
                        same += u8::from([a, b, c, d] == orbit);
                    }
                }
            }
        }
        images / same
    }

    /// What an orbit with so many solutions adds to the total. The weights count a solution again
    /// for each of the two swaps that applies.
    pub fn worth(&self, weight: u8, solutions: u128) -> u128 {
        let swaps = u8::from(self.board.size.is_multiple_of(2)) + u8::from(self.is_balanced);
        (u128::from(weight) * solutions) >> swaps
    }

    /// An orbit's worth, from the `sum` of each plain box of cells in it.
    pub fn worth_by_cells<E>(
        &self,
        orbit: Orbit,
        mut sum: impl FnMut(&Cells) -> Result<u128, E>,
    ) -> Result<u128, E> {
        let (board, symmetry) = (self.board, Symmetry::None);
        let [a, b, c, d] = Axis::ALL.map(|axis| &self.on(axis)[orbit[axis as usize]].sets[..]);
        // Swapping the even and odd lines of just the rows, or the columns, swaps the colours.
        let light = |&set| board.lines_of(Colour::Light, EvenRows, set);
        let [e, f, g, h] = [a, b, c, d].map(|sets| Vec::from_iter(sets.iter().map(light)));
        let boxes = [
            [a, b, c, d],
            [b, a, d, c],
            [&e, &f, &h, &g],
            [&f, &e, &g, &h],
        ];
        let mut solutions = 0;
        for &sets in &boxes[..if board.size % 2 == 0 { 4 } else { 1 }] {
            solutions += sum(&Cells {
                board,
                symmetry,
                sets,
            })?;
        }
        Ok(self.worth(self.weight(orbit), solutions))
    }
}

fn ranked_necklaces(board: &Board, axis: Axis, len: usize, is_balanced: bool) -> Vec<Necklace> {
    let (width, all) = (board.width(axis), board.all(axis));
    let rotations = move |set: LineSet| {
        let twice = u32::from(set) << width | u32::from(set);
        (0..width).map(move |by| (twice >> by) as LineSet & all)
    };
    let least = |set| rotations(set).min().unwrap_or(set);
    let mirror = |set| least(board.mirrored(axis, set));
    let complement = |set| if is_balanced { least(all ^ set) } else { set };
    let rank = |&set: &LineSet| {
        let mut images = vec![set, mirror(set), complement(set), mirror(complement(set))];
        images.sort_unstable();
        images.dedup();
        (set != mirror(set), images.len(), images[0], set)
    };
    let is_least = |&set: &LineSet| set.count_ones() as usize == len && set == least(set);
    let mut ranked: Vec<LineSet> = (0..=all).filter(is_least).collect();
    ranked.sort_by_cached_key(rank);
    let rank_of = |set| ranked.iter().take_while(|&&other| other != set).count();
    let necklace = |&set: &LineSet| {
        let mut sets = Vec::from_iter(rotations(set));
        sets.sort_unstable();
        sets.dedup();
        Necklace {
            sets,
            mirror: rank_of(mirror(set)),
            complement: rank_of(complement(set)),
        }
    };
    ranked.iter().map(necklace).collect()
}
