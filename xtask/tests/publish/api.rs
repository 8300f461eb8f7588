//! The bump must fit what has changed in the API.

use super::fixture::{LIB, MANIFEST};
use super::registry::Fault;
use super::world::{World, cached, run};
use crate::tool::SEMVER_CHECKS;

#[test]
fn before_1_0_a_break_needs_a_minor_bump() {
    let world = World::with_api_checks();
    let first = world.publish("--bump none").succeeded();
    first.says(&["no earlier release to compare"]);
    world.change(LIB, "ANSWER", "TOTAL");
    world.assert_refuses(
        "--bump patch",
        &["ANSWER", "break programs", "0.2.0 with `--bump minor`"],
    );
    world.publish("--bump minor").succeeded();
    world.assert_finished(&["0.1.0", "0.2.0"]);
}

#[test]
fn after_1_0_a_deprecation_needs_a_minor_bump_and_a_break_a_major_one() {
    let world = World::with_api_checks();
    world.change(MANIFEST, "[lib]", "[features]\nextra = []\n[lib]");
    world.publish("--bump major").succeeded();
    world.change(LIB, "pub", "#[deprecated] pub");
    world.assert_refuses("", &["ANSWER", "1.1.0 with `--bump minor`"]);
    world.change(MANIFEST, "extra = []", "");
    world.assert_refuses(
        "--bump minor --dry-run",
        &["extra", "2.0.0 with `--bump major`"],
    );
}

#[test]
fn an_abandoned_version_hides_no_break() {
    let world = World::with_api_checks();
    world.publish("--bump none").succeeded();
    world.registry.set(Fault::RefusesUploads);
    world.change(LIB, ";", "; pub const NEVER_PUBLISHED: u8 = 0;");
    world.publish("").failed().says(&["v0.1.1 is pushed"]);
    world.write(LIB, "pub const TOTAL: u32 = 92;\n");
    world.work();
    let outcome = world.publish("--abandon").failed();
    let outcome = outcome.says(&["ANSWER", "0.1.2 is too small a step from 0.1.0"]);
    assert!(!outcome.text.contains("NEVER_PUBLISHED"));
}

#[test]
fn a_release_made_by_hand_is_compared_once_it_has_any_tag() {
    let world = World::with_api_checks();
    world.sh("cargo publish -q -p nqueens-core --registry local");
    world.change(LIB, "ANSWER", "TOTAL");
    let outcome = world.publish("--dry-run").succeeded();
    outcome.says(&["no tag v0.1.0, so the API is not compared"]);
    world.sh("git tag v0.1.0 HEAD^ && git push -q origin v0.1.0");
    world.assert_refuses("", &["ANSWER", "0.2.0 with `--bump minor`"]);
}

#[test]
fn a_tool_that_cannot_be_installed_or_fails_stops_the_release() {
    let world = World::new();
    world.publish("--bump none").succeeded();
    world.work();
    world.assert_refuses(
        "",
        &["cannot install cargo-semver-checks", SEMVER_CHECKS.needs],
    );
    world.script(&cached(&SEMVER_CHECKS), "echo out of disk >&2; exit 101");
    world.assert_refuses("", &["cannot compare the API", "out of disk"]);
}

#[test]
fn a_rust_that_is_too_new_for_the_tool_is_named_with_the_way_out() {
    let world = World::with_api_checks();
    world.publish("--bump none").succeeded();
    world.work();
    // Today's rustdoc, which claims to write a format of the future.
    world.script(
        "../rustdoc",
        r#"rustdoc "$@" || exit
        find "$HOME/../checkout/target" -name nqueens_core.json -exec sed -i.old \
            's/"format_version":[0-9]*/"format_version":9999/' {} +"#,
    );
    let before = world.state();
    let outcome = run(world.xtask("").env("RUSTDOC", world.path("../rustdoc")));
    let pinned = include_str!("../../../.ci/rust-version").trim();
    outcome.failed().says(&[
        "cannot read the rustdoc format of this Rust",
        &format!("`cargo +{pinned} xtask publish`"),
        "v9999",
    ]);
    assert_eq!(world.state(), before);
    world.publish("").succeeded();
}
