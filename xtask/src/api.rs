//! How cargo-semver-checks is asked to compare the library's API with an earlier commit's.

/// The exit code of a comparison that found too large a change. Any other failure is an error.
pub const TOO_LARGE: i32 = 100;

/// What a step from one version to the next allows, the least first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Change {
    Fix,
    /// Compatible, but more than a fix: a deprecation, for example.
    Feature,
    Break,
}

/// The arguments that list each item which has changed by more than `allowed` since `baseline`.
pub fn arguments(baseline: &str, allowed: Change) -> [&str; 7] {
    let release_type = match allowed {
        Change::Fix => "patch",
        Change::Feature => "minor",
        Change::Break => "major",
    };
    [
        "semver-checks",
        "--package=nqueens-core",
        "--all-features",
        "--baseline-rev",
        baseline,
        "--release-type",
        release_type,
    ]
}
