//! A box of orbits.

use super::split::{Necklace, Orbit, Split};
use crate::count::colours::board::Axis::{self, EvenColumns, EvenRows, OddColumns};
use crate::count::colours::cells::Halt;

/// Halving the even rows costs about as much speed as halving so many times as many columns.
const COLUMNS_PER_ROW: usize = 6;

/// Every orbit that takes one of these necklaces on each axis. A necklace's *place* is its index
/// here.
#[derive(Clone, Copy)]
pub(in crate::count::colours) struct Orbits<'a> {
    pub split: &'a Split,
    pub ranks: [&'a [u16]; 4],
}

impl<'a> Orbits<'a> {
    pub(super) fn len(&self, axis: Axis) -> usize {
        self.ranks[axis as usize].len()
    }

    pub(super) fn necklace(&self, axis: Axis, place: usize) -> &'a Necklace {
        &self.split.on(axis)[usize::from(self.ranks[axis as usize][place])]
    }

    pub(super) fn at(&self, places: [usize; 4]) -> Orbit {
        std::array::from_fn(|axis| self.ranks[axis][places[axis]].into())
    }

    /// The places of every orbit, in order.
    pub(super) fn places(&self) -> impl Iterator<Item = [usize; 4]> + use<> {
        let [a, b, c, d] = self.ranks.map(<[u16]>::len);
        let places = move |nth| [nth / (b * c * d), nth / (c * d) % b, nth / d % c, nth % d];
        (0..a * b * c * d).map(places)
    }

    /// Two boxes that share out this one, and need less of what it ran out of. Fewer odd rows would
    /// not, as they are summed a necklace at a time.
    pub(super) fn halves(&self, halt: &Halt) -> Option<[Self; 2]> {
        let helpful: &[Axis] = match *halt {
            Halt::TooManyParts(class) if class.rows == EvenRows => &[EvenRows, class.columns],
            Halt::TooManyParts(class) => &[class.columns],
            _ => &[EvenRows, EvenColumns, OddColumns],
        };
        let length = |&&axis: &&Axis| match axis {
            EvenRows => self.len(axis) * COLUMNS_PER_ROW,
            _ => self.len(axis),
        };
        let divisible = helpful.iter().filter(|&&axis| self.len(axis) > 1);
        let axis = *divisible.max_by_key(length)? as usize;
        let mut halves = [*self; 2];
        (halves[0].ranks[axis], halves[1].ranks[axis]) =
            self.ranks[axis].split_at(self.ranks[axis].len() / 2);
        Some(halves)
    }
}
