//! `cargo xtask publish` against a bare git remote and a real registry server on loopback.
//!
//! Faults come from outside: git hooks, a proxy in front of the registry, and a wrapper round
//! cargo-release. The hooks and the wrapper are shell scripts, hence Unix only.

#[cfg(not(unix))]
#[test]
#[ignore = "the release tests inject their faults with Unix shell scripts"]
fn releases_are_tested_on_unix() {
    panic!("run these tests on Linux or macOS");
}

#[cfg(unix)]
#[path = "."]
mod unix {
    mod api;
    mod destinations;
    mod faults;
    mod fixture;
    mod index;
    mod pull_request;
    mod refusals;
    mod registry;
    mod releases;
    mod resuming;
    mod setups;
    mod world;
}

// The tests install their tools just as xtask does.
#[cfg(unix)]
#[allow(unused, reason = "only the timing of a step is needed here")]
#[path = "../../src/console.rs"]
mod console;
#[cfg(unix)]
#[path = "../../src/tool.rs"]
mod tool;
#[cfg(unix)]
#[allow(dead_code, reason = "only the tool cache is needed here")]
#[path = "../../src/workspace.rs"]
mod workspace;
