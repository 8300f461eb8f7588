//! Puzzles of either kind, no two alike under the board's symmetries.

use std::collections::BTreeSet;

use crate::{Control, Square, Stopped};

/// A series ends after this many repeats in a row.
const MOST_REPEATS: u64 = 4000;

/// A board's squares in reading order, the same for all its turns and reflections.
type Key = Vec<u8>;

/// The puzzles that `make` gives, less repeats. It is told how many there have just been.
pub(crate) struct Series<Make> {
    /// `None` once the series is over.
    make: Option<Make>,
    seen: BTreeSet<Key>,
    control: Control,
}

impl<Make> Series<Make> {
    pub(crate) fn new<T>(control: &Control, make: Make) -> Self
    where
        Make: FnMut(u64) -> Result<(Key, T), Stopped>,
    {
        Self {
            make: Some(make),
            seen: BTreeSet::new(),
            control: control.clone(),
        }
    }
}

impl<T, Make: FnMut(u64) -> Result<(Key, T), Stopped>> Iterator for Series<Make> {
    type Item = Result<T, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut make = self.make.take()?;
        for repeats in 0..MOST_REPEATS {
            let (key, puzzle) = match self.control.check().and_then(|()| make(repeats)) {
                Ok(made) => made,
                Err(stopped) => return Some(Err(stopped)),
            };
            if self.seen.insert(key) {
                self.make = Some(make);
                return Some(Ok(puzzle));
            }
        }
        None
    }
}

/// The least of a board's eight images, once `tidy` has put each into a standard form.
pub(crate) fn least_image(
    size: usize,
    value_at: impl Fn(Square) -> u8,
    tidy: impl Fn(&mut [u8]),
) -> Key {
    let image = |symmetry: u8| {
        let flip = |bit: u8, index| {
            if symmetry & bit == 0 {
                index
            } else {
                size - 1 - index
            }
        };
        let mut values: Key = (0..size * size)
            .map(|index| (flip(1, index / size), flip(2, index % size)))
            .map(|(row, col)| {
                if symmetry & 4 == 0 {
                    (row, col)
                } else {
                    (col, row)
                }
            })
            .map(|square| value_at(square.into()))
            .collect();
        tidy(&mut values);
        values
    };
    (0..8).map(image).min().unwrap_or_default()
}
