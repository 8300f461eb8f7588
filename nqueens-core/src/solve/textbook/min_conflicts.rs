//! Min-conflicts, after Minton, Johnston, Philips and Laird: fill the rows greedily, then keep
//! moving a random attacked queen to the least attacked square of her row. Ties fall at random.
//!
//! On a small board it can reach a position that no such move improves, so it has restarts.

use super::assignment::{Assignment, Repair};
use crate::Square;
use crate::random::Random;
use crate::solve::event::Event;
use crate::solve::halt::Halt;
use crate::solve::meter::Meter;
use crate::solve::method::Method;

/// It gives up when this many starts have stalled.
const STARTS: u32 = 200;
/// A start has stalled after this many moves for each free row without a new low in conflicts.
const PATIENCE_A_ROW: usize = 5;
const MOST_PATIENCE: usize = 1000;
/// Random empty columns that the greedy start tries, before it looks at the whole row.
const GUESSES: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct MinConflicts {
    board: Assignment,
    random: Random,
    /// The columns that have no queen. Only the greedy start uses and updates them.
    empty_columns: Vec<u32>,
    /// The slot whose queen moves next.
    picked: Option<usize>,
    starts: u32,
    fewest_conflicts: u64,
    moves_since_fewest: usize,
}

impl Repair for MinConflicts {
    const METHOD: Method = Method::MinConflicts;
    const MAX_SIZE: usize = 10_000_000;

    fn new(board: Assignment, seed: u64) -> Self {
        Self {
            empty_columns: empty_columns(&board),
            board,
            random: Random::new(seed),
            picked: None,
            starts: 1,
            fewest_conflicts: u64::MAX,
            moves_since_fewest: 0,
        }
    }

    fn step(&mut self, meter: &mut Meter) -> Result<Event, Halt> {
        if let Some(slot) = self.board.next_empty() {
            return self.place(slot, meter);
        }
        if let Some(slot) = self.picked.take() {
            return self.move_queen(slot, meter);
        }
        if self.board.conflicts() == 0 {
            return Ok(Event::Solved);
        }
        let slots = self.board.remainder.slots();
        if self.moves_since_fewest >= (PATIENCE_A_ROW * slots).min(MOST_PATIENCE) {
            return self.restart();
        }
        meter.tick(slots)?;
        let attacked = (0..slots).filter(|&slot| self.board.is_in_conflict(slot));
        let slot = self.random.choose(attacked).ok_or(Halt::Contradiction)?;
        self.picked = Some(slot);
        let square = self.board.queen(slot);
        Ok(Event::Pick { square })
    }

    fn into_board(self) -> Assignment {
        self.board
    }
}

impl MinConflicts {
    fn place(&mut self, slot: usize, meter: &mut Meter) -> Result<Event, Halt> {
        meter.set_progress(slot, self.board.remainder.slots());
        let square = match self.guess_safe_square(slot, meter)? {
            Some(square) => square,
            None => {
                let square = self.least_attacked(slot, meter)?;
                self.empty_columns.retain(|&col| col as usize != square.col);
                square
            }
        };
        self.board.put_down(slot, square);
        Ok(Event::Place { square })
    }

    /// Every safe square is in an empty column, so this picks among them as evenly as a look at
    /// the whole row would. It brings the start from quadratic time close to linear.
    fn guess_safe_square(
        &mut self,
        slot: usize,
        meter: &mut Meter,
    ) -> Result<Option<Square>, Halt> {
        for _ in 0..GUESSES.min(self.empty_columns.len()) {
            meter.tick(1)?;
            let index = self.random.below(self.empty_columns.len());
            let square = self.board.remainder.square(slot, self.empty_columns[index]);
            if self.board.attacks_on(square) == 0 && !self.board.remainder.is_blocked(square) {
                self.empty_columns.swap_remove(index);
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    fn move_queen(&mut self, slot: usize, meter: &mut Meter) -> Result<Event, Halt> {
        let from = self.board.lift(slot);
        let to = self.least_attacked(slot, meter)?;
        self.board.put_down(slot, to);
        let conflicts = self.board.conflicts();
        self.moves_since_fewest += 1;
        if conflicts < self.fewest_conflicts {
            (self.fewest_conflicts, self.moves_since_fewest) = (conflicts, 0);
        }
        Ok(Event::Move {
            from,
            to,
            conflicts,
        })
    }

    /// For a row that has no queen.
    fn least_attacked(&mut self, slot: usize, meter: &mut Meter) -> Result<Square, Halt> {
        meter.tick(self.board.remainder.size())?;
        let attacks = |square| self.board.attacks_on(square);
        let squares = self.board.squares(slot);
        let fewest = squares.clone().map(attacks).min();
        let best = squares.filter(|&square| Some(attacks(square)) == fewest);
        self.random.choose(best).ok_or(Halt::Contradiction)
    }

    fn restart(&mut self) -> Result<Event, Halt> {
        if self.starts == STARTS {
            return Err(Halt::Stalled);
        }
        self.starts += 1;
        (self.fewest_conflicts, self.moves_since_fewest) = (u64::MAX, 0);
        self.board.clear();
        self.empty_columns = empty_columns(&self.board);
        Ok(Event::Restart)
    }
}

fn empty_columns(board: &Assignment) -> Vec<u32> {
    let columns = (0..board.remainder.size()).filter(|&col| board.is_column_empty(col));
    columns.map(|col| col as u32).collect()
}
