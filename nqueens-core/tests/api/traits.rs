//! Standard traits that users rely on, and that a change of a private field could take away.

use std::fmt::Debug;

use nqueens_core::*;

const fn is_value<T: Clone + Debug + Send + Sync>() {}
const fn is_error<T: Clone + std::error::Error + PartialEq + Send + Sync + 'static>() {}

const _: () = {
    is_value::<(
        AnyPuzzle,
        Marks,
        Placement,
        Solution,
        Advice,
        Grade,
        Picture,
        Formatted,
    )>();
    is_value::<(Generator, Generated, Counter, Tally, Solutions, Placements)>();
    is_value::<(
        Exact,
        solving::Most,
        Solver,
        Outcome,
        Evolution,
        Trace,
        Event,
    )>();
    is_error::<Error>();
    is_error::<ParseError>();
    is_error::<Breach>();
    is_error::<counting::MergeError>();
};
