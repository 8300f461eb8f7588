//! What the page knows of one list of solutions. It outlives the gallery and its workers.

use std::ops::Range;

use nqueens_core::Solution;

use crate::worker::browse::{Bookmark, List, Page, PageQuery, solution_of};

/// Solutions fetched beyond those wanted, at each end.
pub const SPARE: u64 = 120;

#[derive(Default)]
pub struct Shelf {
    pub list: List,
    /// The length of the list, once that is known.
    pub total: Option<u64>,
    /// The solutions at hand, from number `first`.
    solutions: Vec<Solution>,
    first: u64,
    bookmarks: Vec<Bookmark>,
}

impl Shelf {
    pub fn new(list: List) -> Self {
        Self {
            list,
            ..Self::default()
        }
    }

    pub fn get(&self, number: u64) -> Option<&Solution> {
        let place = usize::try_from(number.checked_sub(self.first)?).ok()?;
        self.solutions.get(place)
    }

    pub fn number_of(&self, solution: &Solution) -> Option<u64> {
        let place = self.solutions.iter().position(|one| one == solution)?;
        Some(self.first + place as u64)
    }

    /// The list has at least this many.
    pub fn reach(&self) -> u64 {
        self.first + self.solutions.len() as u64
    }

    /// What to ask the worker, unless all those solutions are at hand.
    pub fn query(&self, wanted: Range<u64>) -> Option<PageQuery> {
        wanted.clone().find(|&number| self.get(number).is_none())?;
        let first = wanted.start.saturating_sub(SPARE);
        // The unique ones can be walked only forwards.
        let is_of_use = |mark: &&Bookmark| !self.list.is_unique || mark.number <= first;
        let bookmarks = self.bookmarks.iter().filter(is_of_use);
        Some(PageQuery {
            list: self.list.clone(),
            first,
            length: (wanted.end + SPARE - first) as usize,
            nearest: (bookmarks.min_by_key(|mark| mark.number.abs_diff(first))).cloned(),
            total: self.total,
        })
    }

    pub fn add_bookmark(&mut self, bookmark: Bookmark) {
        self.bookmarks.push(bookmark);
    }

    pub fn receive(&mut self, page: Page) {
        self.total = self.total.or(page.total);
        if let Some(columns) = page.solutions.first().cloned() {
            let number = page.first;
            self.add_bookmark(Bookmark { number, columns });
            self.first = number;
            self.solutions = (page.solutions.iter().filter_map(|one| solution_of(one))).collect();
        }
    }
}
