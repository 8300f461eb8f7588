//! A board as the colour method sees it: four classes of squares, by the parity of row and column.

use crate::Puzzle;

/// Some of the rows, or of the columns, that have one parity. Bit i stands for line 2i + parity.
pub(super) type LineSet = u16;

/// The members of a set, lowest first.
#[inline(always)]
pub(super) fn members(mut set: LineSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// One of the two colours. Dark squares have an even sum of row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    Dark,
    Light,
}

impl Colour {
    pub fn other(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

/// The squares of one colour in the rows of one parity: a board of half the width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Class {
    pub colour: Colour,
    pub row_parity: usize,
}

impl Class {
    pub fn new(colour: Colour, row_parity: usize) -> Self {
        Self { colour, row_parity }
    }

    pub fn column_parity(self) -> usize {
        self.row_parity ^ self.colour as usize
    }
}

/// The squares on which a queen may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub size: usize,
    /// For each row, its open columns of each parity.
    open: [[LineSet; 2]; 32],
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let open = puzzle.open_columns().map(|columns| {
            [0, 1].map(|parity| {
                (0..16)
                    .map(|nth| (columns >> (2 * nth + parity) & 1) << nth)
                    .sum::<u32>() as LineSet
            })
        });
        Self {
            size: puzzle.size(),
            open,
        }
    }

    /// How many rows, or columns, have this parity.
    pub fn width(&self, parity: usize) -> usize {
        (self.size + 1 - parity) / 2
    }

    pub fn all(&self, parity: usize) -> LineSet {
        ((1u32 << self.width(parity)) - 1) as LineSet
    }

    /// The lines that hold the queens of `colour`, when `dark` holds the dark ones.
    pub fn lines_of(&self, colour: Colour, parity: usize, dark: LineSet) -> LineSet {
        match colour {
            Colour::Dark => dark,
            Colour::Light => self.all(parity) ^ dark,
        }
    }

    /// The open columns in a row of a class.
    pub fn open(&self, class: Class, row: usize) -> LineSet {
        self.open[2 * row + class.row_parity][class.column_parity()]
    }

    /// Two boards that share out this one's solutions, by dividing the open squares of one of the
    /// `rows` of a class. `None` if none of those rows has a choice among `columns`.
    pub fn halves(&self, class: Class, rows: LineSet, columns: LineSet) -> Option<[Self; 2]> {
        let choices = |row: &usize| self.open(class, *row) & columns;
        let row = members(rows).find(|row| choices(row).count_ones() > 1)?;
        let half = members(choices(&row))
            .step_by(2)
            .map(|col| 1 << col)
            .sum::<LineSet>();
        Some([half, !half].map(|kept| {
            let mut board = *self;
            board.open[2 * row + class.row_parity][class.column_parity()] &= kept;
            board
        }))
    }

    /// The numbers of the two diagonals through a square of a class. Each colour numbers its own,
    /// from 0 to 2 × size − 1: longest first, with the two directions taking turns.
    pub fn diagonals(&self, class: Class, row: usize, col: usize) -> [u8; 2] {
        let row = (2 * row + class.row_parity) as i32;
        let col = (2 * col + class.column_parity()) as i32;
        let rank = |offset: i32| if offset > 0 { offset - 1 } else { -offset } as u8;
        [
            2 * rank(row + col + 1 - self.size as i32),
            2 * rank(row - col) + 1,
        ]
    }

    /// How far some lines lie from the middle: the sum of their squared distances, in half squares.
    pub fn spread(&self, parity: usize, lines: LineSet) -> usize {
        let distance = |line: usize| (2 * (2 * line + parity) + 1).abs_diff(self.size);
        members(lines).map(|line| distance(line).pow(2)).sum()
    }

    /// The least spread, of rows and columns together, in which a colour can hold so many queens.
    ///
    /// A square at distances x and y lies on diagonals at offsets (x + y)/2 and (x − y)/2, whose
    /// squares add up to half of x² + y². The queens need different offsets in each direction.
    pub fn least_spread(&self, colour: Colour, queens: usize) -> usize {
        let nearest = |parity: usize| -> usize {
            let offset = |nth: usize| if nth % 2 == parity % 2 { nth } else { nth + 1 };
            (0..queens).map(|nth| offset(nth).pow(2)).sum()
        };
        2 * (nearest(colour as usize) + nearest(colour as usize + self.size + 1))
    }
}
