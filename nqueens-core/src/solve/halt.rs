use crate::Stopped;

/// Why a heuristic ended without a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Stopped,
    Stalled,
    /// The clues alone rule out a solution: the size is 0, two given queens attack each other,
    /// or they leave some free rows too few columns.
    Contradiction,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
