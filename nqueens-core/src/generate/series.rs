//! Puzzles of either kind, no two alike under the board's symmetries.

use std::collections::BTreeSet;

use crate::{Control, Square, Stopped, Symmetry};

/// A series ends after this many repeats in a row.
const MOST_REPEATS: u64 = 4000;

/// A board's squares in reading order, the same for all its turns and reflections.
type Key = Vec<u8>;

/// The puzzles that `make` gives, less repeats. `make` is told how many repeats in a row it has
/// just given.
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
    let size = size as u32;
    let image = |symmetry: Symmetry| {
        let mut values: Key = (0..size * size)
            .map(|index| symmetry.image(index / size, index % size, size - 1))
            .map(|(row, col)| value_at(Square::new(row as usize, col as usize)))
            .collect();
        tidy(&mut values);
        values
    };
    (Symmetry::ALL.into_iter().map(image).min()).unwrap_or_default()
}
