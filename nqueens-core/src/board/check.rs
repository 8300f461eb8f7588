//! The classic rules: one queen in each row, and no two on a row, a column or a diagonal.

use std::iter;

use super::lines::first_attack;
use super::{AsMarks, Breach, Placement, Puzzle, Square, Unit};

/// Finding every attacking pair takes ten times the memory of the queens, so past this many only
/// the first pair is named.
const MOST_QUEENS_FOR_ALL_PAIRS: usize = 1_000_000;

impl Placement {
    /// Checks that there are so many `queens`, and that none is attacked. A board of size 0 never
    /// passes. It takes linear time, and six bits a row.
    pub(super) fn check_classic(&self, queens: usize) -> Result<(), Breach> {
        let (size, found) = (self.size(), self.queens().len());
        if size == 0 {
            Err(Breach::EmptyBoard)
        } else if let Some((first, second)) = first_attack(size, self.queens()) {
            Err(Breach::Attack(first, second))
        } else if found == queens {
            Ok(())
        } else if queens == size {
            empty_rows(self).next().map_or(Ok(()), Err)
        } else {
            let expected = queens;
            Err(Breach::WrongQueenCount { expected, found })
        }
    }
}

impl Puzzle {
    /// Like [`check`](Self::check), for a board that should have exactly so many `queens`, the given
    /// ones among them.
    pub fn check_placement(&self, board: &impl AsMarks, queens: usize) -> Result<(), Breach> {
        let board = board.with_given(self.given())?;
        self.broken_clues(&board).next().map_or(Ok(()), Err)?;
        board.check_classic(queens)
    }

    /// The given queens that a board of this size lacks, and its queens on blocked squares.
    pub(crate) fn broken_clues(&self, board: &Placement) -> impl Iterator<Item = Breach> {
        let missing = self.given().queens().filter(|&it| !board.has_queen(it));
        let blocked = self.blocked_queens(board).map(Breach::Blocked);
        missing.map(Breach::MissingGiven).chain(blocked)
    }

    /// The rules that the queens on a board of this size break, however the game goes on.
    pub(crate) fn clashes(&self, board: &Placement) -> impl Iterator<Item = Breach> {
        let pairs = attacking_pairs(board).map(|(first, second)| Breach::Attack(first, second));
        self.broken_clues(board).chain(pairs)
    }

    /// What the board lacks to be full.
    pub(crate) fn gaps(&self, board: &Placement) -> impl Iterator<Item = Breach> {
        let is_empty = (self.size() == 0).then_some(Breach::EmptyBoard);
        is_empty.into_iter().chain(empty_rows(board))
    }
}

fn empty_rows(board: &Placement) -> impl Iterator<Item = Breach> {
    let mut taken = board.queens().map(|queen| queen.row).peekable();
    let mut is_empty = move |row: &usize| iter::from_fn(|| taken.next_if_eq(row)).count() == 0;
    let rows = (0..board.size()).filter(move |row| is_empty(row));
    rows.map(|row| Breach::too_few(Unit::Row(row), row.to_string(), 0, 1))
}

/// Each pair of queens that attack each other, once, lazily and in reading order.
pub(crate) fn attacking_pairs(board: &Placement) -> impl Iterator<Item = (Square, Square)> {
    // Most boards have no such pair, which is much cheaper to find out than all the pairs.
    let (only_pair, links) = match first_attack(board.size(), board.queens()) {
        Some(_) if board.queens().len() <= MOST_QUEENS_FOR_ALL_PAIRS => {
            (None, next_on_each_line(board))
        }
        first => (first, Vec::new()),
    };
    let all_pairs = (0..links.len()).flat_map(move |first| {
        let links = &links;
        let along = |kind: usize| {
            iter::successors(links[first][kind], move |&queen| {
                links[queen as usize][kind]
            })
        };
        let mut others: Vec<u32> = (0..4).flat_map(along).collect();
        others.sort_unstable();
        (others.into_iter()).map(move |second| (board.queen(first), board.queen(second as usize)))
    });
    only_pair.into_iter().chain(all_pairs)
}

/// For each queen, the index of the next one on each of its four lines.
fn next_on_each_line(board: &Placement) -> Vec<[Option<u32>; 4]> {
    let mut links = vec![[None; 4]; board.queens().len()];
    let mut link = |kind: usize| {
        let lines = (board.queens()).map(|queen| queen.lines(board.size())[kind] as u32);
        let mut by_line: Vec<(u32, u32)> = lines.zip(0..).collect();
        by_line.sort_unstable();
        for pair in by_line.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            links[pair[0].1 as usize][kind] = Some(pair[1].1);
        }
    };
    (0..4).for_each(&mut link);
    links
}
