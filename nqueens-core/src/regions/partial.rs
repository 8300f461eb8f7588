//! A puzzle in the making: an answer, and regions that do not yet cover the board.

use super::geometry::beside;
use super::layout::{self, Layout};
use super::planting::cores;
use super::position::Position;
use super::puzzle::RegionPuzzle;
use super::search::{Answers, Search};
use crate::random::Random;
use crate::reason::{Field, Mark, Reach, play_out, rules};
use crate::{Control, Difficulty, Placement, Square, Stopped};

/// A square that is in no region counts as blocked. Every region is in one piece.
#[derive(Clone)]
pub(super) struct PartialPuzzle {
    pub size: usize,
    pub stars: usize,
    pub answer: Placement,
    /// By square, in reading order.
    regions: Vec<Option<usize>>,
    /// The squares that are never cleared: the queens, and the paths between those of a region.
    cores: Vec<Square>,
}

impl PartialPuzzle {
    /// A random answer, in which each region is its queens and paths between them. `None` if they
    /// could not be joined.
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
        let Some(cores) = cores(&answer, stars, random) else {
            return Ok(None);
        };
        let mut partial = Self {
            size,
            stars,
            answer,
            regions: vec![None; size * size],
            cores: cores.concat(),
        };
        for (region, core) in cores.iter().enumerate() {
            core.iter().for_each(|&at| partial.set(at, Some(region)));
        }
        Ok(Some(partial))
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
        (self.position()).map_or(Ok(None), |mut it| {
            play_out(&mut it, limit, self.reach(), control)
        })
    }

    /// With one star most chains are short anyway. With more, few are unless they are kept so.
    fn reach(&self) -> Reach {
        match self.stars {
            1 => Reach::Easy,
            _ => Reach::Rounds(3),
        }
    }

    /// Whether reasoning up to `limit` still finds the answer, as it did before the square `added` got
    /// its region. Once the rules have crossed that square out, the rest goes as it did then.
    pub(super) fn is_still_solved(
        &self,
        added: Square,
        limit: Difficulty,
        control: &Control,
    ) -> Result<bool, Stopped> {
        control.check()?;
        let Some(mut position) = self.position() else {
            return Ok(false);
        };
        if rules::decides(&mut position, limit, layout::cell(added)) {
            return Ok(true);
        }
        Ok(limit == Difficulty::Hard && self.looks_ahead_to_answer(position, added, control)?)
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
        let is_solved = self.looks_ahead_to_answer(position, changed, control)?;
        Ok(is_solved.then_some(Difficulty::Hard))
    }

    /// Whether look-ahead finishes a position in which the simpler rules are stuck.
    fn looks_ahead_to_answer(
        &self,
        mut position: Position,
        changed: Square,
        control: &Control,
    ) -> Result<bool, Stopped> {
        // A second answer must use that square, and is found much sooner than look-ahead fails.
        let (mut with_queen, cell) = (position.clone(), layout::cell(changed));
        if with_queen.is_free(cell)
            && with_queen.place(cell).is_ok()
            && Search::new(with_queen, control).advance()?
        {
            return Ok(false);
        }
        Ok(play_out(&mut position, Difficulty::Hard, self.reach(), control)?.is_some())
    }

    /// The squares, other than cores, that hold a queen together with this one in some second answer.
    pub(super) fn rivals(&self, square: Square, control: &Control) -> Result<Vec<Square>, Stopped> {
        let layout = Layout::new(self.size, self.stars, |at| self.region(at));
        let position = Position::marked(layout, &[Mark::Queen(square)]);
        let other = Answers::new(position, None, control).advance()?;
        let queens = other.iter().flat_map(|it| it.queens());
        Ok(queens
            .filter(|at| *at != square && !self.cores.contains(at))
            .collect())
    }

    /// The puzzle, once every square has a region, with letters in order of first appearance.
    pub(super) fn puzzle(&self) -> Option<RegionPuzzle> {
        let regions: Option<Vec<usize>> = self.regions.iter().copied().collect();
        let puzzle = RegionPuzzle::new(regions?.chunks(self.size), self.stars).ok()?;
        Some(puzzle.lettered())
    }
}
