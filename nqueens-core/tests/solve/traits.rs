//! Standard traits that users rely on, and that a change of a private field could take away.

use std::error::Error;
use std::fmt::Debug;

use nqueens_core::*;

const fn is_shareable<T: Debug + Send + Sync>() {}
const fn is_value<T: Clone + Debug + Send + Sync>() {}
const fn is_error<T: Clone + Error + PartialEq + Send + Sync + 'static>() {}

const _: () = {
    is_shareable::<BoardReader>();
    is_value::<(Format, Formatted, ParsedBoard)>();
    is_value::<(Difficulty, Generated, Hint, Reason, Exclusion, Fault, Line)>();
    is_value::<(Exact, Completions, Most)>();
    is_value::<(Solver, Method, Outcome, GiveUpReason, Evolution, Generation)>();
    is_value::<(Trace, Event, Stats, AttackLine)>();
    is_error::<EvolutionError>();
    is_error::<ExactError>();
    is_error::<FormatError>();
    is_error::<GenerateError>();
    is_error::<HintError>();
    is_error::<ParseError>();
    is_error::<ParseNameError>();
    is_error::<SolveError>();
    is_error::<TraceError>();
};
