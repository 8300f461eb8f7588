//! A puzzle in the making: an answer, and regions that do not yet cover the board.

use std::collections::VecDeque;

use super::geometry::beside;
use super::layout::{self, Layout};
use super::position::Position;
use super::puzzle::RegionPuzzle;
use super::search::{Answers, Search};
use crate::random::Random;
use crate::reason::{Field, rules};
use crate::{Control, Difficulty, Placement, Square, Stopped};

/// A square that is in no region counts as blocked. Every region is in one piece.
#[derive(Clone)]
pub(super) struct PartialPuzzle {
    pub size: usize,
    stars: usize,
    pub answer: Placement,
    /// By square, in reading order.
    regions: Vec<Option<usize>>,
    /// The squares that are never cleared: the queens, and the path between the two of a region.
    cores: Vec<Square>,
}

impl PartialPuzzle {
    /// A random answer, in which each queen is a region, or with two stars each pair and a path
    /// between them. `None` if the queens could not be paired.
    pub(super) fn plant(
        size: usize,
        stars: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let rows_as_regions = Layout::new(size, stars, |square| Some(square.row));
        let position = Position::new(rows_as_regions);
        let Some(answer) = Answers::new(position, Some(random.next_u64()), control).advance()?
        else {
            return Ok(None);
        };
        let mut queens: Vec<Square> = answer.queens().collect();
        random.shuffle(&mut queens);
        let mut partial = Self {
            size,
            stars,
            answer,
            regions: vec![None; size * size],
            cores: Vec::new(),
        };
        for region in 0..size {
            queens.retain(|&queen| partial.region(queen).is_none());
            let core = match stars {
                1 => Some(vec![queens[0]]),
                _ => partial.path_to_partner(queens[0], random),
            };
            let Some(core) = core else {
                return Ok(None);
            };
            core.iter().for_each(|&at| partial.set(at, Some(region)));
            partial.cores.extend(core);
        }
        Ok(Some(partial))
    }

    /// A shortest path over spare squares to another queen that has no region.
    fn path_to_partner(&self, queen: Square, random: &mut Random) -> Option<Vec<Square>> {
        let mut is_seen: Vec<bool> = self.regions.iter().map(Option::is_some).collect();
        is_seen[self.index(queen)] = true;
        let mut paths = VecDeque::from([vec![queen]]);
        while let Some(path) = paths.pop_front() {
            let mut onward: Vec<Square> = beside(*path.last()?, self.size).collect();
            random.shuffle(&mut onward);
            for next in onward {
                if !std::mem::replace(&mut is_seen[self.index(next)], true) {
                    let longer = [&path[..], &[next]].concat();
                    if self.answer.has_queen(next) {
                        return Some(longer);
                    }
                    paths.push_back(longer);
                }
            }
        }
        None
    }

    pub(super) fn index(&self, square: Square) -> usize {
        square.row * self.size + square.col
    }

    pub(super) fn region(&self, square: Square) -> Option<usize> {
        self.regions[self.index(square)]
    }

    pub(super) fn set(&mut self, square: Square, region: Option<usize>) {
        let index = self.index(square);
        self.regions[index] = region;
    }

    /// The number of squares in each region.
    pub(super) fn areas(&self) -> Vec<usize> {
        let mut areas = vec![0; self.size];
        (self.regions.iter().flatten()).for_each(|&region| areas[region] += 1);
        areas
    }

    /// Takes the squares up to `reach` from `centre` out of their regions, and any that this cuts
    /// off. The cores stay.
    pub(super) fn clear_around(&mut self, centre: Square, reach: usize) {
        let before = std::mem::replace(&mut self.regions, vec![None; self.size * self.size]);
        let is_far = |at: Square| at.row.abs_diff(centre.row) + at.col.abs_diff(centre.col) > reach;
        let mut pending = self.cores.clone();
        while let Some(square) = pending.pop() {
            if self.region(square).is_none() {
                let region = before[self.index(square)];
                self.set(square, region);
                let stays = |&next: &Square| is_far(next) && before[self.index(next)] == region;
                pending.extend(beside(square, self.size).filter(stays));
            }
        }
    }

    fn position(&self) -> Option<Position> {
        Position::new(Layout::new(self.size, self.stars, |at| self.region(at)))
    }

    /// The easiest reasoning, up to `limit`, that finds the answer.
    pub(super) fn grade(
        &self,
        limit: Difficulty,
        control: &Control,
    ) -> Result<Option<Difficulty>, Stopped> {
        (self.position()).map_or(Ok(None), |mut it| rules::play_out(&mut it, limit, control))
    }

    /// The [`grade`](Self::grade), found sooner by knowing that there was one answer until the
    /// square `changed` got its region.
    pub(super) fn regrade(
        &self,
        changed: Square,
        limit: Difficulty,
        control: &Control,
    ) -> Result<Option<Difficulty>, Stopped> {
        control.check()?;
        let Some(mut position) = self.position() else {
            return Ok(None);
        };
        let hardest = rules::deduce(&mut position, limit).ok();
        if position.is_solved() || hardest.is_none() || limit < Difficulty::Hard {
            return Ok(hardest.filter(|_| position.is_solved()));
        }
        // A second answer must use that square, and is found much sooner than look-ahead fails.
        let (mut with_queen, cell) = (position.clone(), layout::cell(changed));
        if with_queen.is_free(cell)
            && with_queen.place(cell).is_ok()
            && Search::new(with_queen, control).advance()?
        {
            return Ok(None);
        }
        rules::play_out(&mut position, limit, control)
    }

    /// The puzzle, once every square has a region, with letters in order of first appearance.
    pub(super) fn puzzle(&self) -> Option<RegionPuzzle> {
        let regions: Option<Vec<usize>> = self.regions.iter().copied().collect();
        let puzzle = RegionPuzzle::new(regions?.chunks(self.size), self.stars).ok()?;
        Some(puzzle.lettered())
    }
}
