//! What is known of one board.

use std::mem::discriminant;

use super::Parsed;
use super::squares::Squares;
use crate::limits::{MAX_SIZE, check_size};
use crate::regions::RegionPuzzle;
use crate::{ParseError, Puzzle};

#[derive(Debug)]
pub enum Fact {
    Size(usize),
    Stars(usize),
    DiagonalCount(usize),
    /// A size in a title, which serves only a board that has none of its own.
    SizeInWords(usize),
    Id(String),
    /// Other text, quoted.
    Text(String),
    /// A grid, a list or a FEN, which shows every row.
    Drawn(Puzzle),
    Regions(RegionPuzzle),
    Queens(Squares),
    Blocked(Squares),
    Diagonals(Squares),
}

impl Fact {
    /// Whether it is part of a board, and not only about one.
    pub fn is_content(&self) -> bool {
        use Fact::*;
        matches!(
            self,
            Drawn(_) | Regions(_) | Queens(_) | Blocked(_) | Diagonals(_)
        )
    }

    /// Whether one board cannot have both. Regions may have an empty board beside them.
    fn excludes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Regions(_), Self::Drawn(board)) => !board.is_blank(),
            (Self::Regions(_), Self::Queens(it) | Self::Blocked(it))
            | (Self::Queens(it) | Self::Blocked(it), Self::Regions(_)) => it.count > 0,
            (Self::Regions(_), other) | (other, Self::Regions(_)) => other.is_content(),
            (Self::Drawn(_), Self::Queens(_)) | (Self::Queens(_), Self::Drawn(_)) => true,
            _ => self.is_content() && discriminant(self) == discriminant(other),
        }
    }
}

/// At most one fact of each kind, with its line.
#[derive(Debug, Default)]
pub struct Facts(pub Vec<(Fact, usize)>);

impl Facts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_content(&self) -> bool {
        self.0.iter().any(|(fact, _)| fact.is_content())
    }

    pub fn has_room_for(&self, new: &Fact) -> bool {
        !self.0.iter().any(|(fact, _)| fact.excludes(new))
    }

    /// The line of the fact of the same kind.
    pub fn line_of(&self, like: &Fact) -> Option<usize> {
        let found = self
            .0
            .iter()
            .find(|(it, _)| discriminant(it) == discriminant(like));
        found.map(|&(_, line)| line)
    }

    pub fn size(&self) -> Option<usize> {
        self.0.iter().find_map(|(fact, _)| match fact {
            Fact::Size(size) => Some(*size),
            _ => None,
        })
    }

    /// Whether a board that shows its own size is among them.
    pub fn is_drawn(&self) -> bool {
        (self.0.iter()).any(|(fact, _)| matches!(fact, Fact::Drawn(_) | Fact::Regions(_)))
    }

    pub fn add(&mut self, new: Fact, line: usize) -> Parsed {
        if let Fact::Size(size) | Fact::SizeInWords(size) = new {
            check_size(size, MAX_SIZE, "a board").map_err(|error| ParseError::new(line, error))?;
        }
        let Some((old, old_line)) = self
            .0
            .iter()
            .find(|(it, _)| discriminant(it) == discriminant(&new))
        else {
            self.0.push((new, line));
            return Ok(());
        };
        let (what, old, new) = match (old, new) {
            (Fact::Size(old), Fact::Size(new)) => ("size", *old, new),
            (Fact::Stars(old), Fact::Stars(new)) => ("number of stars", *old, new),
            _ => return Ok(()),
        };
        match old == new {
            true => Ok(()),
            false => refuse!(
                line,
                "the {what} is given twice: as {new} here, and as {old} on line {old_line}"
            ),
        }
    }

    pub fn absorb(&mut self, other: Self) -> Parsed {
        (other.0.into_iter()).try_for_each(|(fact, line)| self.add(fact, line))
    }

    /// The line of the first content, or else of the size.
    pub fn first_line(&self) -> usize {
        let content = self
            .0
            .iter()
            .find(|(fact, _)| fact.is_content())
            .map(|it| it.1);
        let size = self.line_of(&Fact::Size(0)).filter(|_| !self.is_drawn());
        size.into_iter().chain(content).min().unwrap_or(1)
    }

    pub fn has_text(&self) -> bool {
        self.0.iter().any(|(fact, _)| matches!(fact, Fact::Text(_)))
    }

    pub fn forget_text(&mut self) {
        self.0.retain(|(fact, _)| !matches!(fact, Fact::Text(_)));
    }
}
