//! What the Watch view can be asked to do.

use crate::worker::Algorithm;

#[derive(Clone, Copy)]
pub enum Command {
    PlayOrPause,
    Step(i32),
    Seek(u32),
    NextSolution,
    NextGeneration,
    PreviousGeneration,
    Speed(usize),
    Faster(isize),
    /// Show another search.
    Change(Change),
    FromPuzzle,
    FromPlay,
    ToggleProjector,
    LeaveProjector,
}

#[derive(Clone, Copy)]
pub enum Change {
    Algorithm(Algorithm),
    Size(usize),
    Larger(isize),
    Population(usize),
    MutationPercent(usize),
    AnotherRun,
    EmptyBoard,
}
