//! How many of a board's solutions have a queen on each square, as far as that is known yet.

use nqueens_core::Square;

use crate::worker::browse::{Answer, Board, Query};

/// With more free rows, the squares are counted one by one, so that all cores can share them and
/// the map fills as they go.
const MOST_ROWS_AT_ONCE: usize = 14;

pub struct Heat {
    pub board: Board,
    /// Row by row.
    counts: Vec<Option<u64>>,
}

impl Heat {
    pub fn new(board: Board) -> Self {
        let ruled_out = |square| (!board.attackers(square).is_empty()).then_some(0);
        let counts = board.squares().map(ruled_out).collect();
        Self { board, counts }
    }

    pub fn count(&self, square: Square) -> Option<u64> {
        self.counts[square.row * self.board.size + square.col]
    }

    /// The different counts of the free squares, from the lowest, leaving out 0.
    pub fn levels(&self) -> Vec<u64> {
        let free = (self.board.squares()).filter(|&square| !self.board.has_queen(square));
        let mut levels = Vec::new();
        for count in free.filter_map(|square| self.count(square).filter(|&count| count > 0)) {
            if let Err(index) = levels.binary_search(&count) {
                levels.insert(index, count);
            }
        }
        levels
    }

    /// The free squares with the highest count, once all are counted and unless all are alike.
    pub fn likeliest(&self) -> Vec<Square> {
        let levels = self.levels();
        let ([_, .., most], true) = (&levels[..], self.queries().is_empty()) else {
            return Vec::new();
        };
        let is_top = |&one: &Square| !self.board.has_queen(one) && self.count(one) == Some(*most);
        self.board.squares().filter(is_top).collect()
    }

    /// What is still to be asked of the workers.
    pub fn queries(&self) -> Vec<Query> {
        let is_due = |&square: &Square| {
            let is_free = !self.board.has_queen(square);
            is_free && self.count(square).is_none() && self.counted_for(square) == square
        };
        let mut due = self.board.squares().filter(is_due).peekable();
        if self.board.free_rows() <= MOST_ROWS_AT_ONCE && due.peek().is_some() {
            return vec![Query::Heat(self.board.clone())];
        }
        let query = |square| Query::Count {
            board: self.board.toggled(square),
            shard: 0,
            shards: 1,
        };
        due.map(query).collect()
    }

    pub fn receive(&mut self, query: &Query, answer: Answer) {
        match (query, answer) {
            (_, Answer::Heat(counts)) => self.counts = counts.into_iter().map(Some).collect(),
            (Query::Count { board, .. }, Answer::Counted { count, .. }) => {
                let added = board.queens().find(|&queen| !self.board.has_queen(queen));
                for (index, square) in self.board.squares().enumerate() {
                    if Some(self.counted_for(square)) == added {
                        self.counts[index] = Some(count);
                    }
                }
            }
            _ => {}
        }
    }

    /// An empty board's map is the same when turned or flipped, so an eighth of it is counted.
    fn counted_for(&self, square: Square) -> Square {
        if !self.board.given.is_empty() {
            return square;
        }
        let [row, col] = [square.row, square.col].map(|line| line.min(self.board.size - 1 - line));
        Square::new(row.min(col), row.max(col))
    }
}
