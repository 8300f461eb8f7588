//! Grows a draft's regions over the board, a square at a time.
//!
//! A square joins a region only if the wanted reasoning still finds the answer, so the answer is
//! the only one throughout, and the puzzle gets harder as it fills. Where no region can take a
//! square, the area around it is cleared, which never makes a puzzle harder, and grown again.

use super::draft::Draft;
use super::puzzle::beside;
use crate::random::Random;
use crate::{Control, Difficulty, Square, Stopped};

/// How often a draft may be partly cleared, for each row of the board, before it is given up.
const CLEARINGS_PER_ROW: usize = 6;

/// The shape that a region tends to.
#[derive(Clone, Copy)]
enum Habit {
    Compact,
    /// Long straight arms.
    Winding,
}

pub(super) struct Growth<'a> {
    draft: Draft,
    wanted: Difficulty,
    /// The fewest squares in a region.
    least_area: usize,
    /// For each region, its habit, and how often it gets a turn.
    characters: Vec<(Habit, usize)>,
    /// For each square, a mask of the regions that could not take it.
    refusals: Vec<u32>,
    random: &'a mut Random,
    control: &'a Control,
}

impl<'a> Growth<'a> {
    pub(super) fn new(
        draft: Draft,
        wanted: Difficulty,
        random: &'a mut Random,
        control: &'a Control,
    ) -> Self {
        let mut character = || {
            let habit = [Habit::Compact, Habit::Compact, Habit::Winding][random.below(3)];
            (habit, [1, 2, 3, 5][random.below(4)])
        };
        Self {
            characters: (0..draft.size).map(|_| character()).collect(),
            refusals: vec![0; draft.size * draft.size],
            least_area: if wanted == Difficulty::Easy || draft.size < 7 {
                2
            } else {
                3
            },
            draft,
            wanted,
            random,
            control,
        }
    }

    /// A full board of the wanted grade, or `None` if this draft comes to nothing.
    pub(super) fn run(mut self) -> Result<Option<Draft>, Stopped> {
        if self.draft.grade(self.wanted, self.control)?.is_none() {
            return Ok(None);
        }
        // Look-ahead is allowed only late: it is slow, and a puzzle full of it is a chore.
        let mut limit = self.wanted.min(Difficulty::Medium);
        self.fill(limit)?;
        limit = self.wanted;
        for _ in 0..CLEARINGS_PER_ROW * self.draft.size {
            if limit == Difficulty::Hard {
                self.refusals.fill(0);
            }
            self.fill(limit)?;
            let mut flaws = self.flaws();
            if flaws.is_empty() {
                if self.draft.grade(self.wanted, self.control)? == Some(self.wanted) {
                    return Ok(Some(self.draft));
                }
                flaws = self.draft.squares().collect();
            }
            let centre = flaws[self.random.below(flaws.len())];
            self.draft.clear_around(centre, 2 + self.random.below(2));
            self.refusals.fill(0);
        }
        Ok(None)
    }

    /// The squares that have no region, or too small a one.
    fn flaws(&self) -> Vec<Square> {
        let areas = self.draft.areas();
        let is_flaw =
            |&at: &Square| (self.draft.region(at)).is_none_or(|one| areas[one] < self.least_area);
        self.draft.squares().filter(is_flaw).collect()
    }

    fn fill(&mut self, limit: Difficulty) -> Result<(), Stopped> {
        while let Some((square, region)) = self.next_offer() {
            self.draft.set(square, Some(region));
            if !self.draft.survives(square, limit, self.control)? {
                self.draft.set(square, None);
                self.refusals[self.draft.index(square)] |= 1 << region;
            }
        }
        Ok(())
    }

    /// A region, first of all one that is too small, and a spare square beside it.
    fn next_offer(&mut self) -> Option<(Square, usize)> {
        let draft = &self.draft;
        let mut offers: Vec<(Square, usize)> = Vec::new();
        for square in draft.squares().filter(|&at| draft.region(at).is_none()) {
            let near = beside(square, draft.size).filter_map(|at| draft.region(at));
            let mut tried = self.refusals[draft.index(square)];
            for region in near {
                offers.extend((tried >> region & 1 == 0).then_some((square, region)));
                tried |= 1 << region;
            }
        }
        let areas = draft.areas();
        if offers.iter().any(|offer| areas[offer.1] < self.least_area) {
            offers.retain(|offer| areas[offer.1] < self.least_area);
        }
        let turns = (0..draft.size).map(|region| {
            usize::from(offers.iter().any(|offer| offer.1 == region)) * self.characters[region].1
        });
        let region = pick(turns.collect(), self.random)?;
        offers.retain(|offer| offer.1 == region);
        let appeals = offers.iter().map(|offer| self.appeal(offer.0, region));
        Some(offers[pick(appeals.collect(), self.random)?])
    }

    /// How well the square suits the region's habit.
    fn appeal(&self, square: Square, region: usize) -> usize {
        let is_in = |down: isize, right: isize| {
            let (row, col) = (
                square.row.wrapping_add_signed(down),
                square.col.wrapping_add_signed(right),
            );
            row.max(col) < self.draft.size
                && self.draft.region(Square::new(row, col)) == Some(region)
        };
        let count = |steps: [(isize, isize); 4], far: isize| {
            let is_run = |&(down, right): &(isize, isize)| {
                (1..=far).all(|step| is_in(step * down, step * right))
            };
            steps.into_iter().filter(is_run).count()
        };
        const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        const CORNERS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
        let (sides, corners) = (count(SIDES, 1), count(CORNERS, 1));
        match self.characters[region].0 {
            Habit::Compact => 1 << (3 * sides + corners),
            Habit::Winding => match (sides, corners, count(SIDES, 2)) {
                (1, 0, 1) => 64,
                (1, 0 | 1, 0) => 8,
                _ => 1,
            },
        }
    }
}

/// An index, drawn in proportion to its weight. `None` if all are 0.
fn pick(weights: Vec<usize>, random: &mut Random) -> Option<usize> {
    let (ticket, mut total) = (random.below(weights.iter().sum()), 0);
    weights.into_iter().position(|weight| {
        total += weight;
        total > ticket
    })
}
