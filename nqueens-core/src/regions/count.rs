//! Counts answers by two methods that take ever longer turns, until one of them is through.
//!
//! The search visits each answer, and is the better where there are few. The sweep fills the rows
//! from the top and remembers how many ways there are to finish from each frontier that it meets,
//! so it can count billions of answers, but it is slow to see a dead end in the lower rows.

use std::collections::HashMap;

use super::layout::{FIRST_COLUMN, FIRST_REGION};
use super::position::Position;
use super::search::Search;
use crate::reason::{Field, rules};
use crate::{Control, Difficulty, Stopped};

/// The nodes of the first turn.
const FIRST_TURN: u64 = 1 << 14;

/// The sweep starts afresh once it knows this many frontiers, which take about 100 MB.
const MOST_FRONTIERS: usize = 900_000;

pub(super) fn count(position: Option<Position>, control: &Control) -> Result<u128, Stopped> {
    let Some(mut position) = position else {
        return Ok(0);
    };
    if rules::deduce(&mut position, Difficulty::Medium).is_err() {
        return Ok(0);
    }
    let start = position.now();
    let mut search = Search::new(position.clone(), control);
    let mut sweep = Sweep {
        position,
        known: HashMap::new(),
        nodes_left: 0,
        control,
    };
    let (mut found, mut turn) = (0, FIRST_TURN);
    loop {
        while search.nodes() < turn {
            if !search.advance()? {
                return Ok(found);
            }
            found += 1;
        }
        sweep.position.go_back(start);
        sweep.nodes_left = turn;
        if let Some(total) = sweep.finish_from(0) {
            return Ok(total);
        }
        control.check()?;
        turn *= 2;
    }
}

/// All that the rows above leave to those below: what the columns and the regions still need, and
/// the free cells of the next row.
type Frontier = (u128, u128, u32);

/// Its methods give `None` when the turn is over, or the work is stopped.
struct Sweep<'a> {
    position: Position,
    known: HashMap<Frontier, u128>,
    nodes_left: u64,
    control: &'a Control,
}

impl Sweep<'_> {
    /// The ways to finish, when all the rows above this one are full.
    fn finish_from(&mut self, row: usize) -> Option<u128> {
        if self.position.is_solved() {
            return Some(1);
        }
        if self.position.need(row) == 0 {
            return self.finish_from(row + 1);
        }
        let needs = |first: usize| {
            let units = first..first + self.position.size();
            units.fold(0, |all, unit| all << 3 | self.position.need(unit) as u128)
        };
        let free = self.position.free_set(row).columns();
        let frontier = (needs(FIRST_COLUMN), needs(FIRST_REGION), free);
        if let Some(&ways) = self.known.get(&frontier) {
            return Some(ways);
        }
        let ways = self.within_row(row)?;
        if self.known.len() == MOST_FRONTIERS {
            self.known.clear();
        }
        self.known.insert(frontier, ways);
        Some(ways)
    }

    /// The ways to finish, when this row may have some of its queens. The caller must restore
    /// the position.
    fn within_row(&mut self, row: usize) -> Option<u128> {
        let mut ways = 0;
        while let Some(cell) = self.position.first_free(row) {
            self.nodes_left = self.nodes_left.checked_sub(1)?;
            if self.nodes_left.is_multiple_of(FIRST_TURN) {
                self.control.check().ok()?;
            }
            let before = self.position.now();
            if self.position.place(cell).is_ok() {
                ways += match self.position.need(row) {
                    0 => self.finish_from(row + 1)?,
                    _ => self.within_row(row)?,
                };
            }
            self.position.go_back(before);
            if self.position.cross(cell).is_err() {
                break;
            }
        }
        Some(ways)
    }
}
