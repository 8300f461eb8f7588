//! `--names`.

use clap::builder::{PossibleValue, TypedValueParser};
use nqueens_core::{AnyPuzzle, Names, Notation};

use crate::values;

#[derive(clap::Args, Clone, Copy)]
pub struct NamesArg {
    /// How messages and hints name a square
    #[arg(long, value_name = "STYLE", default_value = "index", value_parser = notation())]
    names: Notation,
}

impl NamesArg {
    pub fn of(self, puzzle: &AnyPuzzle) -> impl Names + use<'_> {
        puzzle.names(self.names)
    }
}

fn notation() -> impl TypedValueParser<Value = Notation> {
    let examples = [
        (Notation::Index, "(2, 3), from 0 at the top left"),
        (Notation::Chess, "d6, with a1 at the bottom left"),
        (Notation::Words, "row 3, column 4, from 1 at the top left"),
    ];
    values::one_of(examples.map(|(it, example)| PossibleValue::new(it.name()).help(example)))
}
