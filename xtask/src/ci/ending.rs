/// How a step ended, short of failing.
pub enum Ending {
    Passed,
    /// This machine cannot run it, for this reason.
    NotRun(String),
}
