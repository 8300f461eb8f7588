//! Random access to the core's list of solutions, by bookmarks in it.

use std::ops::Range;

use nqueens_core::{SizeError, Solution, Solutions, Symmetry, solutions, unique_solutions};

use super::Page;

/// Solutions between two bookmarks.
const STRIDE: u64 = 1024;
/// New bookmarks for one request, so that a far seek reports progress and can be called off.
const STRIDES_PER_REQUEST: usize = 32;

pub struct Listing {
    size: usize,
    unique: bool,
    /// The list from each multiple of `STRIDE`.
    bookmarks: Vec<Solutions>,
    total: Option<u64>,
}

impl Listing {
    pub fn new(size: usize, unique: bool) -> Result<Self, SizeError> {
        let list = if unique { unique_solutions } else { solutions };
        Ok(Self {
            size,
            unique,
            bookmarks: vec![list(size)?],
            total: None,
        })
    }

    pub fn is_of(&self, size: usize, unique: bool) -> bool {
        (self.size, self.unique) == (size, unique)
    }

    pub fn page(&mut self, numbers: Range<u64>, total: Option<u64>) -> Page {
        // The full list read backwards is its own mirror image, so its end is as near as its start.
        let mirror = total.filter(|&total| !self.unique && numbers.start > total / 2);
        let sought = mirror.map_or(numbers.clone(), |total| {
            total.saturating_sub(numbers.end)..total.saturating_sub(numbers.start)
        });
        let mut solutions = self.seek(sought.clone());
        if mirror.is_some() {
            let flip = |one: &Solution| one.transformed(Symmetry::FlipLeftRight);
            solutions = solutions.iter().rev().map(flip).collect();
        }
        Page {
            first: numbers.start,
            solutions: solutions
                .iter()
                .map(|one| one.columns().collect())
                .collect(),
            found: self.found(),
            is_complete: self.total.is_some(),
            search_percent: (!self.has_reached(sought.end))
                .then(|| 100 * self.found() / sought.end),
        }
    }

    /// Nothing, if they are still too far off.
    fn seek(&mut self, numbers: Range<u64>) -> Vec<Solution> {
        for _ in 0..STRIDES_PER_REQUEST {
            if !self.has_reached(numbers.end) {
                self.add_bookmark();
            }
        }
        let bookmark = self.bookmarks.get((numbers.start / STRIDE) as usize);
        let from_bookmark = bookmark.filter(|_| self.has_reached(numbers.end)).cloned();
        (from_bookmark.into_iter().flatten())
            .skip((numbers.start % STRIDE) as usize)
            .take(numbers.end.saturating_sub(numbers.start) as usize)
            .collect()
    }

    fn found(&self) -> u64 {
        let bookmarked = (self.bookmarks.len() as u64 - 1) * STRIDE;
        self.total.unwrap_or(bookmarked)
    }

    fn has_reached(&self, number: u64) -> bool {
        self.total.is_some() || self.found() >= number
    }

    fn add_bookmark(&mut self) {
        let mut list = self.bookmarks[self.bookmarks.len() - 1].clone();
        match list.by_ref().take(STRIDE as usize).count() as u64 {
            STRIDE => self.bookmarks.push(list),
            rest => self.total = Some(self.found() + rest),
        }
    }
}
