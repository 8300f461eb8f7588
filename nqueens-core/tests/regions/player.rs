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
        let mut player = Self::new(Some(puzzle), marks);
        player.free.retain(|&at| !puzzle.is_blocked(at));
        player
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
        self.fits(&self.free_in(unit), self.need(unit))
    }

    /// Whether so many queens can be placed on those of the squares that are free.
    fn fits(&self, squares: &[Square], queens: usize) -> bool {
        let mut free = (0..squares.len()).filter(|&it| self.free.contains(&squares[it]));
        queens == 0
            || free.any(|it| {
                self.placing(squares[it])
                    .fits(&squares[it + 1..], queens - 1)
            })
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

    /// Whether so many queens on some squares call for what the step does to the square `at`.
    fn decides(&self, step: &Step, at: Square, squares: &[Square], queens: usize) -> bool {
        match step.action {
            Action::Place => !self.crossing(&[at]).fits(squares, queens),
            _ => !(self.placing(at)).fits(squares, queens - usize::from(squares.contains(&at))),
        }
    }

    /// Checks each figure of a line pair or a band, and tells whether the lines can get their queens.
    fn check_count(&self, rule: &Rule) -> bool {
        if let Rule::LinePair {
            lines,
            queens,
            slots,
            ..
        } = rule
        {
            assert_eq!(self.needs(lines), *queens);
            let is_block = |slot: &Vec<Square>| !has_space(slot, 2);
            assert!(slots.iter().all(is_block) && slots.len() <= *queens);
            let all = self.among(&self.free, lines);
            let is_needed = |slot: &Vec<Square>| {
                !has_space(&self.among(&self.crossing(slot).free, lines), *queens)
            };
            assert!(!has_space(&all, slots.len() + 1) && slots.iter().all(is_needed));
            return slots.len() == *queens;
        }
        let Rule::Band {
            lines,
            queens,
            is_crowded,
            others,
            share,
            ..
        } = rule
        else {
            panic!("{rule:?} is no count");
        };
        assert_eq!(self.needs(lines), *queens);
        let inside = self.among(&self.free, lines);
        let mut unnamed = inside.clone();
        for part in others.iter().chain(share) {
            let mut own = self.among(&self.free, &part.units);
            unnamed.retain(|at| !own.contains(at));
            own.retain(|at| inside.contains(at) != *is_crowded);
            assert_eq!((&own, self.needs(&part.units)), (&part.squares, part.need));
        }
        assert!(*is_crowded || unnamed.is_empty());
        for other in others {
            assert!(match is_crowded {
                true => !has_space(&other.squares, other.need - other.queens + 1),
                false => other.queens == other.need || !has_space(&other.squares, other.queens + 1),
            });
        }
        let given: usize = others.iter().map(|other| other.queens).sum();
        match (share, is_crowded) {
            (Some(share), true) => assert_eq!(share.queens + queens, share.need + given),
            (Some(share), false) => assert_eq!(share.queens + given, *queens),
            (None, true) => return given <= *queens,
            (None, false) => return given >= *queens,
        }
        true
    }

    /// The position after the step, whose reason must hold.
    pub fn follow(&self, step: &Step) -> Self {
        let squares = &step.squares;
        assert!(!squares.is_empty() && squares.iter().all(|at| self.free.contains(at)));
        match &step.rule {
            Rule::LastFree { unit, .. } => {
                assert_eq!(self.free_in(*unit).len(), self.need(*unit), "{step}");
                assert_eq!(self.among(squares, &[*unit]), *squares, "{step}");
            }
            Rule::Needed { unit, blocks, .. } => {
                let without = self.crossing(squares);
                let is_needed = |&at: &Square| !self.crossing(&[at]).has_room(*unit);
                assert!(squares.iter().all(is_needed), "{step}");
                let is_covered = |at| step.evidence().contains(at);
                assert!(blocks.len() + squares.len() <= self.need(*unit));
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
            Rule::LinePair { slots, used, .. } => {
                assert!(self.check_count(&step.rule), "{step}");
                let follows = |at| used.iter().any(|&it| self.decides(step, at, &slots[it], 1));
                assert!(squares.iter().copied().all(follows), "{step}");
            }
            Rule::Band {
                share: Some(share), ..
            } => {
                self.check_count(&step.rule);
                let follows = |at| self.decides(step, at, &share.squares, share.queens);
                assert!(squares.iter().copied().all(follows), "{step}");
            }
            Rule::Band {
                lines,
                others,
                is_crowded,
                ..
            } => {
                assert!(self.check_count(&step.rule) && *is_crowded, "{step}");
                let filling: Vec<Unit> = others.iter().map(|it| it.units[0]).collect();
                assert_eq!(self.among(squares, lines), *squares, "{step}");
                assert!(self.among(squares, &filling).is_empty(), "{step}");
            }
            Rule::Carried { unit, facts, .. } => {
                let mut rest = self.free_in(*unit);
                for fact in facts {
                    let others = self.among(&self.crossing(&fact.squares).free, &fact.units);
                    assert_eq!(fact.need, self.needs(&fact.units), "{step}");
                    assert!(!has_space(&others, fact.need), "{step}");
                    assert!(fact.squares.iter().all(|at| rest.contains(at)), "{step}");
                    rest.retain(|at| !fact.squares.contains(at));
                }
                assert_eq!((facts.len(), &rest), (self.need(*unit), squares), "{step}");
            }
            Rule::LookAhead {
                chain, unit, count, ..
            } => {
                let start = self.placing(squares[0]);
                let end = chain.iter().fold(start, |player, link| player.follow(link));
                let is_alive = match count {
                    Some(count) => end.check_count(count),
                    None => end.has_room(*unit),
                };
                assert!(squares.len() == 1 && !is_alive, "{step}");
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

/// Whether so many queens fit on the squares without touching.
fn has_space(squares: &[Square], queens: usize) -> bool {
    queens == 0
        || (0..squares.len()).any(|first| {
            let mut rest = squares[first + 1..].to_vec();
            rest.retain(|&at| !touch(at, squares[first]));
            has_space(&rest, queens - 1)
        })
}
