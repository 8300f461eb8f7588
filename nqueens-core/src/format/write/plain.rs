//! The formats that read back.

use std::fmt;

use super::output::{Output, Squares};
use crate::format::JSON_VERSION;

pub(super) fn grid(
    out: &mut Output,
    size: usize,
    queens: Squares,
    blocked: Squares,
) -> fmt::Result {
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

pub(super) fn columns(out: &mut Output, size: usize, queens: Squares) -> fmt::Result {
    let mut written = 0;
    for queen in queens {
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

pub(super) fn json(
    out: &mut Output,
    size: usize,
    queens: Squares,
    blocked: Squares,
) -> fmt::Result {
    out.text("{\"version\":")?;
    out.number(JSON_VERSION as usize)?;
    out.text(",\"size\":")?;
    out.number(size)?;
    out.text(",\"queens\":")?;
    pairs(out, queens)?;
    if blocked.len() > 0 {
        out.text(",\"blocked\":")?;
        pairs(out, blocked)?;
    }
    out.text("}")
}

fn pairs(out: &mut Output, squares: Squares) -> fmt::Result {
    out.text("[")?;
    for (index, square) in squares.enumerate() {
        out.text(if index == 0 { "[" } else { ",[" })?;
        out.number(square.row)?;
        out.text(",")?;
        out.number(square.col)?;
        out.text("]")?;
    }
    out.text("]")
}
