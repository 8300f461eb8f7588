//! A player who reasons on a list of squares, to check grades.

use nqueens_core::{Difficulty, Puzzle, Square, Unit};

use crate::boards::squares;
use crate::oracle::clash;

#[derive(Clone)]
pub struct Player {
    /// The rows and columns without a queen.
    lines: Vec<Unit>,
    pub free: Vec<Square>,
}

fn is_on(line: Unit, at: Square) -> bool {
    line == Unit::Row(at.row) || line == Unit::Column(at.col)
}

impl Player {
    pub fn new(puzzle: &Puzzle) -> Self {
        let all = 0..puzzle.size();
        let mut player = Self {
            lines: all
                .clone()
                .map(Unit::Row)
                .chain(all.map(Unit::Column))
                .collect(),
            free: squares(puzzle.size())
                .filter(|&at| !puzzle.is_blocked(at))
                .collect(),
        };
        puzzle
            .given()
            .queens()
            .for_each(|queen| player.place(queen));
        player
    }

    pub fn place(&mut self, queen: Square) {
        assert!(self.free.contains(&queen));
        self.lines.retain(|&line| !is_on(line, queen));
        self.free.retain(|&at| !clash(queen, at));
    }

    /// The free squares of a line that has no queen.
    pub fn free_on(&self, line: Unit) -> Vec<Square> {
        assert!(self.lines.contains(&line));
        self.free
            .iter()
            .copied()
            .filter(|&at| is_on(line, at))
            .collect()
    }

    fn last_free(&self) -> Option<Square> {
        let mut lines = self.lines.iter().map(|&line| self.free_on(line));
        Some(lines.find(|free| free.len() == 1)?[0])
    }

    fn leads_to_empty_line(&self, queen: Square, reasoning: Difficulty) -> bool {
        let mut next = self.clone();
        next.place(queen);
        next.lines.iter().any(|&line| next.free_on(line).is_empty())
            || reasoning == Difficulty::Hard
                && (next.last_free()).is_some_and(|at| next.leads_to_empty_line(at, reasoning))
    }

    fn rule_out_until_forced(&mut self, reasoning: Difficulty) -> Option<Square> {
        while self.last_free().is_none() && reasoning > Difficulty::Easy {
            let is_out = |&at: &Square| self.leads_to_empty_line(at, reasoning);
            let out = self.free.iter().position(is_out)?;
            self.free.remove(out);
        }
        self.last_free()
    }

    /// The easiest reasoning that fills the board.
    pub fn grade(&self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|&reasoning| {
            let mut player = self.clone();
            while let Some(queen) = player.rule_out_until_forced(reasoning) {
                player.place(queen);
            }
            player.lines.is_empty()
        })
    }
}
