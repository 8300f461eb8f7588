//! Slides a colour's lines to the board's edge, where many cells turn out to have the same ones.
//!
//! A colour keeps its number of pairs if all its rows, or all its columns, slide or are mirrored.
//! They slide towards line 0 for as long as they can. The set that stops them is their *anchor*.
//!
//! | Board | Lines slide by | Anchor 0 | Anchor 1 |
//! |---|---|---|---|
//! | Even | 1 | The first necklace has line 0 | The second has. Mirroring then gives the even lines back to the first |
//! | Odd | 2 | The even lines have line 0 | They do not, and the odd lines have line 1 |
//!
//! Under each anchor, every kept set of even lines goes with every kept set of odd ones. So they
//! make a box, as the joins need.

use std::ops::Range;

use super::orbits::Orbits;
use crate::count::colours::board::{Axis, Board, Colour, LineSet};

/// One choice of dark lines on the two axes of rows, or of columns.
#[derive(Clone, Copy)]
pub(super) struct Laying {
    sets: [LineSet; 2],
    /// Which of the two has the even lines.
    even: usize,
}

/// Every laying of the necklaces at these places.
pub(super) fn layings<'a>(
    orbits: &Orbits<'a>,
    axes: [Axis; 2],
    places: [usize; 2],
) -> impl Iterator<Item = Laying> + use<'a> {
    let [firsts, seconds] = [0, 1].map(|nth| &orbits.necklace(axes[nth], places[nth]).sets);
    let ways = 2 - orbits.split.board.size % 2;
    let sets = firsts
        .iter()
        .flat_map(|&a| seconds.iter().map(move |&b| [a, b]));
    sets.flat_map(move |sets| (0..ways).map(move |even| Laying { sets, even }))
}

/// The sets that an axis keeps under one anchor, in the order of their necklaces.
pub(super) struct Stock {
    /// As dark lines.
    pub sets: Vec<LineSet>,
    /// For each set, the place of its necklace.
    pub places: Vec<usize>,
    /// For each set of the colour's own lines, before any mirroring, its index in `sets`.
    index: Vec<u16>,
}

impl Stock {
    fn new(orbits: &Orbits, colour: Colour, axis: Axis, anchor: usize) -> Self {
        let board = &orbits.split.board;
        let is_mirrored = anchor == 1 && board.size.is_multiple_of(2);
        let (mut sets, mut places) = (Vec::new(), Vec::new());
        let mut index = vec![0; 1 << board.width(axis)];
        for place in 0..orbits.len(axis) {
            for &set in &orbits.necklace(axis, place).sets {
                let own = board.lines_of(colour, axis, set);
                let is_kept = match (anchor, axis.parity()) {
                    (0, 0) | (1, 1) => own & 1 == 1,
                    (0, _) => true,
                    _ => is_mirrored || own & 1 == 0,
                };
                if is_kept {
                    index[usize::from(own)] = sets.len() as u16;
                    sets.push([set, board.mirrored(axis, set)][usize::from(is_mirrored)]);
                    places.push(place);
                }
            }
        }
        Self {
            sets,
            places,
            index,
        }
    }

    /// The indexes of one necklace's sets.
    pub fn of_place(&self, place: usize) -> Range<usize> {
        let start = |place| self.places.partition_point(|&other| other < place);
        start(place)..start(place + 1)
    }
}

/// Where a colour's lines in some laying come to rest.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub anchor: usize,
    /// Their indexes in that anchor's two stocks.
    pub sets: [usize; 2],
}

/// One colour's anchored rows in a box, or its columns.
pub(super) struct Anchored {
    board: Board,
    colour: Colour,
    axes: [Axis; 2],
    /// For each anchor, that of the even lines and that of the odd ones.
    pub stocks: [[Stock; 2]; 2],
}

impl Anchored {
    pub fn new(orbits: &Orbits, colour: Colour, axes: [Axis; 2]) -> Self {
        Self {
            board: orbits.split.board,
            colour,
            axes,
            stocks: [0, 1].map(|anchor| axes.map(|axis| Stock::new(orbits, colour, axis, anchor))),
        }
    }

    #[inline]
    pub fn rest(&self, Laying { sets, even }: Laying) -> Rest {
        let own = |nth: usize| self.board.lines_of(self.colour, self.axes[nth], sets[nth]);
        let first_line = |nth| 2 * own(nth).trailing_zeros() + u32::from(nth != even);
        let anchor = usize::from(first_line(1) < first_line(0));
        // Rounded down to an even number on an odd board.
        let by = first_line(anchor) & !(self.board.size as u32 % 2);
        let index = |nth| {
            let slid = own(nth) >> ((by + u32::from(nth == even)) / 2);
            usize::from(self.stocks[anchor][nth].index[usize::from(slid)])
        };
        let sets = [index(0), index(1)];
        Rest { anchor, sets }
    }
}
