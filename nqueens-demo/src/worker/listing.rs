//! Random access to the core's list of solutions, by bookmarks in it.

use std::ops::Range;

use nqueens_core::{SizeError, Solution, Solutions, solutions, unique_solutions};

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

    pub fn page(&mut self, numbers: Range<u64>) -> Page {
        for _ in 0..STRIDES_PER_REQUEST {
            if !self.has_reached(numbers.end) {
                self.add_bookmark();
            }
        }
        let bookmark = self.bookmarks.get((numbers.start / STRIDE) as usize);
        let from_bookmark = bookmark.filter(|_| self.has_reached(numbers.end)).cloned();
        let wanted = (from_bookmark.into_iter().flatten())
            .skip((numbers.start % STRIDE) as usize)
            .take(numbers.end.saturating_sub(numbers.start) as usize);
        Page {
            first: numbers.start,
            solutions: wanted
                .map(|one: Solution| one.columns().collect())
                .collect(),
            found: self.found(),
            is_complete: self.total.is_some(),
        }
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
