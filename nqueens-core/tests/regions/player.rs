//! A player of either game who reasons on lists of squares, to check each step's argument.

use nqueens_core::regions::RegionPuzzle;
use nqueens_core::{Action, Marks, Puzzle, Rule, Square, Step, Unit};

use crate::boards::squares;
use crate::oracle::touch;

#[derive(Clone)]
pub struct Player<'a> {
    /// `None` in the classic game.
    regions: Option<&'a RegionPuzzle>,
    size: usize,
    queens: Vec<Square>,
    free: Vec<Square>,
}

impl<'a> Player<'a> {
    pub fn of_regions(puzzle: &'a RegionPuzzle, marks: &Marks) -> Self {
        Self::new(Some(puzzle), marks)
    }

    pub fn of_classic(puzzle: &Puzzle, marks: &Marks) -> Self {
        let mut player = Self::new(None, marks);
        player.free.retain(|&at| !puzzle.is_blocked(at));
        let given = puzzle.given().queens();
        (given.filter(|&at| !marks.queens().has_queen(at))).for_each(|at| player.place(at));
        player
    }

    fn new(regions: Option<&'a RegionPuzzle>, marks: &Marks) -> Self {
        let size = marks.queens().size();
        let is_uncrossed = |at: &Square| marks.crosses().all(|cross| cross != *at);
        let mut player = Self {
            regions,
            size,
            queens: Vec::new(),
            free: squares(size).filter(is_uncrossed).collect(),
        };
        marks.queens().queens().for_each(|at| player.place(at));
        player
    }

    fn units(&self) -> Vec<Unit> {
        let kinds = [Unit::Row, Unit::Column, Unit::Region];
        let kinds = &kinds[..2 + usize::from(self.regions.is_some())];
        kinds
            .iter()
            .flat_map(|kind| (0..self.size).map(kind))
            .collect()
    }

    fn units_at(&self, at: Square) -> impl Iterator<Item = Unit> + use<> {
        let region = self.regions.and_then(|puzzle| puzzle.region(at));
        [Unit::Row(at.row), Unit::Column(at.col)]
            .into_iter()
            .chain(region.map(Unit::Region))
    }

    fn among(&self, squares: &[Square], units: &[Unit]) -> Vec<Square> {
        let is_in = |at: &Square| self.units_at(*at).any(|unit| units.contains(&unit));
        squares.iter().copied().filter(is_in).collect()
    }

    fn free_in(&self, unit: Unit) -> Vec<Square> {
        self.among(&self.free, &[unit])
    }

    fn need(&self, unit: Unit) -> usize {
        self.regions.map_or(1, RegionPuzzle::stars) - self.among(&self.queens, &[unit]).len()
    }

    fn place(&mut self, queen: Square) {
        assert!(self.free.contains(&queen));
        self.queens.push(queen);
        let full: Vec<Unit> = (self.units_at(queen))
            .filter(|&unit| self.need(unit) == 0)
            .collect();
        let (lost, is_classic) = (self.among(&self.free, &full), self.regions.is_none());
        let is_hit = |at| touch(queen, at) || is_classic && queen.attacks(at);
        self.free.retain(|&at| !lost.contains(&at) && !is_hit(at));
    }

    fn placing(&self, queen: Square) -> Self {
        let mut next = self.clone();
        next.place(queen);
        next
    }

    fn crossing(&self, squares: &[Square]) -> Self {
        let mut next = self.clone();
        next.free.retain(|at| !squares.contains(at));
        next
    }

    fn has_room(&self, unit: Unit) -> bool {
        self.need(unit) == 0
            || (self.free_in(unit).into_iter()).any(|at| self.placing(at).has_room(unit))
    }

    fn spoilers(&self, unit: Unit) -> Vec<Square> {
        let free = self.free.iter().copied();
        free.filter(|&at| !self.placing(at).has_room(unit))
            .collect()
    }

    /// Checks that the step's reason holds, and that no simpler kind of step applies.
    pub fn audit(&self, step: &Step) {
        self.follow(step);
        let units = self.units();
        if !matches!(step.rule, Rule::LastFree { .. }) {
            let is_last = |unit| self.need(unit) > 0 && self.free_in(unit).len() == self.need(unit);
            assert!(!units.iter().any(|&unit| is_last(unit)), "{step}");
        }
        use Rule::{Elimination, LastFree, Needed};
        if !matches!(
            step.rule,
            LastFree { .. } | Needed { .. } | Elimination { .. }
        ) {
            assert!(
                units.iter().all(|&unit| self.spoilers(unit).is_empty()),
                "{step}"
            );
        }
        if self.size <= 7 && step.difficulty() != Some(nqueens_core::Difficulty::Medium) {
            let is_past_it = !matches!(
                step.rule,
                LastFree { .. } | Needed { .. } | Elimination { .. }
            );
            assert!(!(is_past_it && self.has_confinement()), "{step}");
        }
    }

    /// Tries every group of regions.
    fn has_confinement(&self) -> bool {
        let groups = if self.regions.is_some() {
            1 << self.size
        } else {
            0
        };
        (0..groups).any(|group: usize| {
            let members = (0..self.size).filter(|region| group >> region & 1 == 1);
            let regions: Vec<Unit> = members.map(Unit::Region).collect();
            let inside = self.among(&self.free, &regions);
            [0, 1].into_iter().any(|kind| {
                let mut lines: Vec<Unit> = inside
                    .iter()
                    .flat_map(|&at| self.units_at(at).nth(kind))
                    .collect();
                lines.sort();
                lines.dedup();
                self.needs(&lines) == self.needs(&regions)
                    && self.among(&self.free, &lines) != inside
            })
        })
    }

    fn needs(&self, units: &[Unit]) -> usize {
        units.iter().map(|&unit| self.need(unit)).sum()
    }

    /// The position after the step, whose reason must hold.
    fn follow(&self, step: &Step) -> Self {
        let squares = &step.squares;
        assert!(!squares.is_empty() && squares.iter().all(|at| self.free.contains(at)));
        match &step.rule {
            Rule::LastFree { unit, .. } => {
                assert_eq!(self.free_in(*unit).len(), self.need(*unit), "{step}");
                assert_eq!(self.among(squares, &[*unit]), *squares, "{step}");
            }
            Rule::Needed { unit, blocks, .. } => {
                let without = self.crossing(squares);
                assert!(squares.len() == 1 && !without.has_room(*unit), "{step}");
                let is_covered = |at| step.evidence().contains(at);
                assert!(blocks.len() < self.need(*unit));
                assert!(blocks.is_empty() || without.free_in(*unit).iter().all(is_covered));
            }
            Rule::Elimination { unit, .. } => {
                assert!(
                    squares.iter().all(|&at| !self.placing(at).has_room(*unit)),
                    "{step}"
                );
            }
            Rule::Confinement {
                units,
                within,
                queens,
                ..
            } => {
                let inside = self.among(&self.free, units);
                assert_eq!(self.among(&inside, within), inside, "{step}");
                assert_eq!([self.needs(units), self.needs(within)], [*queens; 2]);
                assert_eq!(self.among(&self.crossing(&inside).free, within), *squares);
            }
            Rule::LookAhead { chain, unit, .. } => {
                let start = self.placing(squares[0]);
                let end = chain.iter().fold(start, |player, link| player.follow(link));
                assert!(squares.len() == 1 && !end.has_room(*unit), "{step}");
            }
            Rule::Try | Rule::EveryAnswer => {}
            other => panic!("{other:?} is no step forward"),
        }
        match step.action {
            Action::Place => squares
                .iter()
                .fold(self.clone(), |player, &at| player.placing(at)),
            _ => self.crossing(squares),
        }
    }
}
