//! The formats of plain text: grids, column lists and addresses.

use std::fmt::{self, Write};

use super::output::Output;
use crate::regions::RegionPuzzle;
use crate::{Placement, Puzzle};

pub(super) fn grid(out: &mut Output, board: &Placement, ground: Option<&Puzzle>) -> fmt::Result {
    let (size, mut queens) = (board.size(), board.queens());
    let mut blocked = ground.into_iter().flat_map(Puzzle::blocked);
    let (mut queen, mut block) = (queens.next(), blocked.next());
    for row in 0..size {
        if row > 0 {
            out.text("\n")?;
        }
        let mut written = 0;
        while let Some(square) = [queen, block].into_iter().flatten().min()
            && square.row == row
        {
            out.repeat(b".", square.col - written)?;
            written = square.col + 1;
            if queen == Some(square) {
                out.text("Q")?;
                queen = queens.next();
            } else {
                out.text("#")?;
                block = blocked.next();
            }
        }
        out.repeat(b".", size - written)?;
    }
    Ok(())
}

pub(super) fn columns(out: &mut Output, board: &Placement) -> fmt::Result {
    let (size, mut written) = (board.size(), 0);
    for queen in board.queens() {
        out.repeat(b"- ", queen.row - written)?;
        out.number(queen.col)?;
        written = queen.row + 1;
        if written < size {
            out.text(" ")?;
        }
    }
    if written < size {
        out.repeat(b"- ", size - written - 1)?;
        out.text("-")?;
    }
    Ok(())
}

/// The size of the matrix of 0 and 1 that these columns may as well be, written on one line.
pub(super) fn flat_matrix_size(mut columns: impl ExactSizeIterator<Item = usize>) -> Option<usize> {
    let entries = columns.len();
    let size = entries.isqrt();
    if size < 4 || size * size != entries {
        return None;
    }
    let ones = columns.try_fold(0, |ones, col| (col < 2).then(|| ones + col))?;
    (1..=size).contains(&ones).then_some(size)
}

pub(super) fn letters(out: &mut Output, puzzle: &RegionPuzzle) -> fmt::Result {
    if puzzle.stars() != 1 {
        writeln!(out, "stars = {}", puzzle.stars())?;
    }
    let letter = |letter: Option<char>| letter.unwrap_or(RegionPuzzle::HOLE);
    let rows = puzzle.rows_of_letters().into_iter();
    let rows: Vec<String> = rows
        .map(|row| row.into_iter().map(letter).collect())
        .collect();
    out.text(&rows.join("\n"))
}

/// The walls go five to a digit: first those between left and right neighbours, then the others.
pub(super) fn address(out: &mut Output, puzzle: &RegionPuzzle) -> fmt::Result {
    let (size, stars) = (puzzle.size(), puzzle.stars());
    write!(out, "https://puzz.link/p?starbattle/{size}/{size}/{stars}/")?;
    for (down, right) in [(0, 1), (1, 0)] {
        let walls: Vec<bool> = (puzzle.all_squares())
            .filter(|square| square.row + down < size && square.col + right < size)
            .map(|square| puzzle.has_wall(square, down, right))
            .collect();
        for bits in walls.chunks(5) {
            let values = bits.iter().zip([16, 8, 4, 2, 1]);
            let digit = values.map(|(&bit, value)| u32::from(bit) * value).sum();
            out.write_char(char::from_digit(digit, 32).ok_or(fmt::Error)?)?;
        }
    }
    Ok(())
}
