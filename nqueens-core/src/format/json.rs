//! The JSON board. Its fields are listed once, for our own writer and for serde.

use std::fmt;

use super::output::Output;
use crate::regions::RegionPuzzle;
use crate::{Placement, Puzzle, Square};

/// The version rises only when an older reader would misread the board.
pub(super) const CLASSIC_VERSION: usize = 1;
pub(super) const REGIONS_VERSION: usize = 2;
pub(super) const HOLES_VERSION: usize = 3;

pub(super) enum Value<'a> {
    Number(usize),
    Queens(&'a Placement),
    /// The blocked squares of this puzzle.
    Blocked(Option<&'a Puzzle>),
    /// A letter for each square, or `None` for a hole.
    Regions(Vec<Vec<Option<char>>>),
}

pub(super) struct Field<'a> {
    pub name: &'static str,
    pub value: Value<'a>,
    /// Whether it only says what a reader would assume, so that JSON leaves it out.
    pub is_default: bool,
}

fn field<'a>(name: &'static str, value: Value<'a>, is_default: bool) -> Field<'a> {
    Field {
        name,
        value,
        is_default,
    }
}

pub(super) fn classic<'a>(queens: &'a Placement, ground: Option<&'a Puzzle>) -> [Field<'a>; 4] {
    let is_open = ground.is_none_or(|puzzle| puzzle.blocked().len() == 0);
    [
        field("version", Value::Number(CLASSIC_VERSION), false),
        field("size", Value::Number(queens.size()), false),
        field("queens", Value::Queens(queens), false),
        field("blocked", Value::Blocked(ground), is_open),
    ]
}

pub(super) fn regions(puzzle: &RegionPuzzle) -> [Field<'static>; 4] {
    let version = if puzzle.has_holes() {
        HOLES_VERSION
    } else {
        REGIONS_VERSION
    };
    [
        field("version", Value::Number(version), false),
        field("size", Value::Number(puzzle.size()), false),
        field("stars", Value::Number(puzzle.stars()), puzzle.stars() == 1),
        field("regions", Value::Regions(puzzle.rows_of_letters()), false),
    ]
}

pub(super) fn write(out: &mut Output, fields: [Field; 4]) -> fmt::Result {
    let fields = fields.into_iter().filter(|field| !field.is_default);
    list(out, "{}", fields, |out, Field { name, value, .. }| {
        ["\"", name, "\":"]
            .into_iter()
            .try_for_each(|text| out.text(text))?;
        match value {
            Value::Number(number) => out.number(number),
            Value::Queens(board) => list(out, "[]", board.queens(), pair),
            Value::Blocked(ground) => list(
                out,
                "[]",
                ground.into_iter().flat_map(Puzzle::blocked),
                pair,
            ),
            Value::Regions(rows) => list(out, "[]", rows, |out, row| list(out, "[]", row, label)),
        }
    })
}

#[inline]
fn list<T>(
    out: &mut Output,
    brackets: &str,
    items: impl IntoIterator<Item = T>,
    write_one: impl Fn(&mut Output, T) -> fmt::Result,
) -> fmt::Result {
    out.text(&brackets[..1])?;
    for (index, item) in items.into_iter().enumerate() {
        out.repeat(b",", index.min(1))?;
        write_one(out, item)?;
    }
    out.text(&brackets[1..])
}

#[inline]
fn pair(out: &mut Output, square: Square) -> fmt::Result {
    out.text("[")?;
    out.number(square.row)?;
    out.text(",")?;
    out.number(square.col)?;
    out.text("]")
}

fn label(out: &mut Output, letter: Option<char>) -> fmt::Result {
    out.text(&letter.map_or("null".into(), |letter| format!("\"{letter}\"")))
}
