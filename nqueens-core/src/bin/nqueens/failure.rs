//! Every way in which a command ends other than with its answer, and the exit code of each.

use std::fmt::Display;

use nqueens_core::{Error, Setting};

use crate::stderr;

pub const EXIT_GAVE_UP: u8 = 3;

#[derive(Debug)]
pub enum Failure {
    /// Nobody reads the output any more, which is the reader's right.
    ClosedPipe,
    /// The answer is no: proven impossible, or not a solution. The reason, unless the output has it.
    No(String),
    /// The arguments do not parse: the whole message.
    Usage(String),
    /// Arguments that cannot be obeyed, a bad file or a failed write: the cause.
    Refused(String),
    /// The time or the budget ran out, and nothing is proven.
    GaveUp(String),
    /// A signal asked the program to end.
    Signal { exit_code: u8, note: String },
    /// One of the others, of which the user has been told: its exit code.
    Reported(u8),
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    /// A refusal that names its subject first: a file, as a rule.
    pub fn about(subject: impl Display, cause: impl Display) -> Self {
        Self::Refused(format!("{subject}: {cause}"))
    }

    /// The bare cause, for a failure that is reported as part of something else.
    pub fn into_cause(self) -> String {
        match self {
            Self::ClosedPipe | Self::Reported(_) => String::new(),
            Self::No(cause)
            | Self::Usage(cause)
            | Self::Refused(cause)
            | Self::GaveUp(cause)
            | Self::Signal { note: cause, .. } => cause,
        }
    }

    /// Tells the user, and gives the exit code.
    pub fn report(self) -> u8 {
        let (exit_code, message) = match self {
            Self::ClosedPipe => return 0,
            Self::Reported(exit_code) => return exit_code,
            Self::No(reason) => (1, reason),
            Self::Usage(message) => (2, message),
            Self::Refused(cause) => (2, format!("error: {cause}")),
            Self::GaveUp(reason) => (EXIT_GAVE_UP, format!("gave up: {reason}")),
            Self::Signal { exit_code, note } => (exit_code, note),
        };
        if !message.is_empty() {
            stderr::say(message);
        }
        exit_code
    }
}

/// Puts the library's refusal in the command line's terms.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error.setting() {
            Some(Setting::MaxMemory) => Self::about("--max-memory", error),
            Some(Setting::Threads) => Self::about("--threads", error),
            Some(Setting::Scheme) => Self::about("--scheme", error),
            Some(Setting::Method) => Self::Refused(format!("{error}: use --method auto")),
            _ => Self::refused(error),
        }
    }
}
