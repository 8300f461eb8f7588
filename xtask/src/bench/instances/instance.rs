//! A puzzle, from CSPLib or generated, and the check of a board against it.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, Result, bail, ensure};

/// The encodings look at every square.
const MAX_SIZE: usize = 2000;

/// A row and a column, from 0.
pub type Square = (usize, usize);

/// A kind (0 for a row, 1 for a column, 2 and 3 for diagonals) and a number.
pub type Line = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// A queen in every row.
    Full,
    /// As many queens as fit.
    Most,
}

pub struct Instance {
    pub goal: Goal,
    pub size: usize,
    pub given: Vec<Square>,
    blocked: HashSet<Square>,
    excluded: HashSet<Line>,
    /// If there is such a list, every other square is blocked.
    open: Option<BTreeSet<Square>>,
}

impl Instance {
    pub fn with_only(size: usize, open: impl Iterator<Item = Square>, goal: Goal) -> Self {
        Self {
            goal,
            size,
            given: Vec::new(),
            blocked: HashSet::new(),
            excluded: HashSet::new(),
            open: Some(open.collect()),
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let uncommented = text.lines().filter_map(|line| line.split('$').next());
        let words: Vec<&str> = uncommented
            .flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric()))
            .filter(|word| !word.is_empty())
            .collect();
        let numbers = |key: &str| -> Vec<usize> {
            let after = words.iter().skip_while(|&&word| word != key).skip(1);
            after.map_while(|word| word.parse().ok()).collect()
        };
        let pairs = |key: &str| -> Result<Vec<(usize, usize)>> {
            let numbers = numbers(key);
            ensure!(numbers.len() % 2 == 0, "`{key}` is not a list of pairs");
            Ok(numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect())
        };

        let size = *numbers("n")
            .first()
            .context("it is not a CSPLib file: there is no `n = …`")?;
        ensure!(
            (1..=MAX_SIZE).contains(&size),
            "n is not from 1 to {MAX_SIZE}"
        );
        let from_one = |(row, col): Square| (row.wrapping_sub(1), col.wrapping_sub(1));
        let diagonal = |(number, kind)| (if kind == 1 { 2 } else { 3 }, number);
        let instance = Self {
            goal: Goal::Full,
            open: None,
            size,
            given: pairs("init")?,
            blocked: pairs("blocks")?.into_iter().map(from_one).collect(),
            excluded: pairs("diags")?.into_iter().map(diagonal).collect(),
        };
        let mut clues = instance.given.iter().chain(&instance.blocked);
        ensure!(
            clues.all(|&(row, col)| row.max(col) < size),
            "a square is off the board"
        );
        Ok(instance)
    }

    pub fn lines(&self, (row, col): Square) -> [Line; 4] {
        [
            (0, row),
            (1, col),
            (2, row + col),
            (3, self.size - 1 + row - col),
        ]
    }

    fn is_blocked(&self, square: Square) -> bool {
        let is_excluded = |line| self.excluded.contains(line);
        self.open
            .as_ref()
            .is_some_and(|open| !open.contains(&square))
            || self.blocked.contains(&square)
            || self.lines(square).iter().any(is_excluded)
    }

    /// The squares that can hold a queen, in reading order: the given ones, and those that are
    /// neither blocked nor attacked.
    pub fn usable_squares(&self) -> Vec<Square> {
        if let Some(open) = &self.open {
            return open.iter().copied().collect();
        }
        let given: HashSet<&Square> = self.given.iter().collect();
        let taken: HashSet<Line> = given.iter().flat_map(|&&at| self.lines(at)).collect();
        let is_safe = |at| !self.lines(at).iter().any(|line| taken.contains(line));
        (0..self.size * self.size)
            .map(|index| (index / self.size, index % self.size))
            .filter(|&at| (given.contains(&at) || is_safe(at)) && !self.is_blocked(at))
            .collect()
    }

    pub fn check(&self, queens: &[Square]) -> Result<()> {
        let (found, size) = (queens.len(), self.size);
        ensure!(
            found == size || self.goal == Goal::Most,
            "its board has {found} queens, not {size}"
        );
        let mut taken = HashSet::new();
        for &queen in queens {
            ensure!(
                queen.0.max(queen.1) < size,
                "its queen on {queen:?} is off the board"
            );
            ensure!(
                !self.is_blocked(queen),
                "its queen on {queen:?} is on a blocked square"
            );
            let is_safe = self.lines(queen).into_iter().all(|line| taken.insert(line));
            ensure!(is_safe, "its queen on {queen:?} is attacked");
        }
        match self.given.iter().find(|queen| !queens.contains(queen)) {
            Some(queen) => bail!("its board lacks the given queen on {queen:?}"),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_clue_tells_the_two_small_solutions_apart() {
        let (right, mirrored) = (
            [(0, 1), (1, 3), (2, 0), (3, 2)],
            [(0, 2), (1, 0), (2, 3), (3, 1)],
        );
        for text in [
            "letting n = 4 letting init = [[3, 2]]",
            "n = 4\nblocks = [[1,3],\n]",
        ] {
            let instance = Instance::parse(text).unwrap();
            assert!(instance.check(&right).is_ok() && instance.check(&mirrored).is_err());
        }
    }

    #[test]
    fn diagonals_are_numbered_as_csplib_does() {
        let instance = Instance::parse("n = 2 numdiags = 2 diags = [[0, 1], [0, 0]]").unwrap();
        assert_eq!(instance.usable_squares(), [(1, 0), (1, 1)]);
    }

    #[test]
    fn bad_boards_and_files_are_refused() {
        let blank = Instance::parse("n = 4").unwrap();
        for columns in [
            &[1, 3, 0][..],
            &[1, 3, 0, 4],
            &[1, 3, 0, 0],
            &[1, 3, 2, 0],
            &[0, 1, 2, 3],
        ] {
            assert!(
                blank
                    .check(&Vec::from_iter(columns.iter().copied().enumerate()))
                    .is_err()
            );
        }
        for text in ["", "n = 0", "n = 4 init = [[1]]", "n = 4 blocks = [[0, 1]]"] {
            assert!(Instance::parse(text).is_err(), "{text}");
        }
    }
}
