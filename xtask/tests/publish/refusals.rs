//! Each refusal names its cause and its cure, and changes nothing.

use super::fixture::{CHANGELOG, LIB, MANIFEST};
use super::registry::{Fault, TOKEN};
use super::world::{World, XTASK, run};

#[test]
fn a_dirty_tree() {
    let world = World::new();
    world.sh("git config status.showUntrackedFiles no");
    world.write("draft.txt", "mine");
    world.assert_refuses("", &["dirty", "commit or stash", "draft.txt"]);
    world.sh("rm draft.txt && echo mine >> README.md");
    world.assert_refuses("--dry-run", &["dirty", "README.md"]);
}

#[test]
fn the_wrong_branch_or_a_detached_head() {
    let world = World::new();
    world.sh("git switch -qc topic");
    world.assert_refuses("", &["not `topic`", "git switch main"]);
    world.sh("git switch -q --detach");
    world.assert_refuses("", &["detached", "git switch main"]);
}

#[test]
fn a_remote_that_is_ahead() {
    let world = World::new();
    world.colleague_pushes();
    world.assert_refuses("", &["ahead", "git pull --rebase origin main"]);
    world.sh("git pull -q --rebase origin main");
    world.publish("").succeeded();
    world.assert_finished(&["0.1.1"]);
}

#[test]
fn a_remote_that_is_missing_or_unreachable() {
    let world = World::new();
    world.assert_refuses("--remote far", &["no git remote", "git remote add far"]);
    world.sh("git remote set-url origin ../nowhere.git");
    world.assert_refuses("", &["unreachable", "git remote -v"]);
}

#[test]
fn a_tag_that_exists_locally_or_only_on_the_remote() {
    let world = World::new();
    world.sh("git tag -a -m Stray v0.2.0");
    world.assert_refuses("--bump minor", &["exists locally", "git tag -d v0.2.0"]);
    world.sh("git tag v0.1.0 && git push -q origin --tags && git tag -d v0.1.0 v0.2.0");
    let cure = "git push origin :refs/tags/v0.2.0";
    world.assert_refuses("--bump minor", &["exists on the remote", cure]);
    world.assert_refuses("--bump none", &["v0.1.0 already exists on the remote"]);
}

#[test]
fn a_version_that_is_already_in_the_registry_even_if_yanked() {
    let world = World::new();
    world.sh("cargo publish -q -p nqueens-core --registry local");
    let phrases = ["0.1.0 is already in the registry", "--bump"];
    world.assert_refuses("--bump none", &phrases);
    world.registry.yank_all("nqueens-core");
    world.assert_refuses("--bump none", &phrases);
}

#[test]
fn a_version_below_the_last_release() {
    let world = World::new();
    world.publish("--bump minor").succeeded();
    world.sh("git revert --no-edit HEAD");
    world.assert_refuses("", &["0.1.1 is lower than the last release, 0.2.0"]);
}

#[test]
fn a_registry_that_is_down_unknown_or_out_of_sight() {
    let world = World::new();
    world.assert_refuses("--registry far", &["CARGO_REGISTRIES_FAR_INDEX"]);
    let offline = run(world.xtask("").env("CARGO_NET_OFFLINE", "true"));
    offline.failed().says(&["unset `net.offline`"]);
    world.registry.set(Fault::Down);
    world.assert_refuses("--bump minor", &["cannot tell whether the registry"]);
    world.registry.set(Fault::None);
    world.publish("--bump minor").succeeded();
    world.assert_finished(&["0.2.0"]);
}

#[test]
fn no_token() {
    let world = World::new();
    let phrases = ["no token", "cargo login --registry local"];
    world.log_in("");
    world.assert_refuses("--dry-run", &phrases);
    world.sh("rm \"$CARGO_HOME/credentials.toml\"");
    world.assert_refuses("--bump minor", &phrases);

    let mut command = world.xtask("--bump minor");
    run(command.env("CARGO_REGISTRIES_LOCAL_TOKEN", TOKEN)).succeeded();
    world.assert_finished(&["0.2.0"]);
}

#[test]
fn metadata_that_would_be_rejected() {
    let world = World::new();
    world.change(MANIFEST, "\"queens\"", "\"constraint-satisfaction\"");
    world.change(MANIFEST, "documentation", "# documentation");
    let phrases = ["`constraint-satisfaction`", "`documentation`", MANIFEST];
    world.assert_refuses("", &phrases);
}

#[test]
fn failing_tests() {
    let world = World::new();
    world.change(LIB, ";", "; #[test] fn odd() { assert_eq!(ANSWER, 93); }");
    for args in ["", "--dry-run"] {
        world.assert_refuses(args, &["tests of nqueens-core fail", "cargo test -p"]);
    }
}

#[test]
fn a_package_that_does_not_build_on_its_own() {
    let world = World::new();
    let outside = "; pub const NOTES: &str = include_str!(\"../notes.txt\");";
    world.change(LIB, ";", outside);
    world.assert_refuses("", &["does not build on its own", "notes.txt", "--list"]);
}

#[test]
fn a_package_that_is_too_large() {
    let world = World::new();
    world.sh("head -c 10600000 /dev/urandom > nqueens-core/noise");
    world.work();
    world.assert_refuses("", &["10 MiB", "`exclude`"]);
}

#[test]
fn no_git_identity() {
    let world = World::new();
    world.sh("git config --unset user.email");
    world.assert_refuses("", &["no identity", "git config user.email"]);
}

#[test]
fn a_changelog_with_no_unreleased_heading() {
    let world = World::new();
    world.change(CHANGELOG, "Unreleased", "Next");
    world.assert_refuses("", &["cannot update the changelog", "## Unreleased"]);
}

#[test]
fn a_second_run_at_the_same_time() {
    let world = World::new();
    let second = format!("unset CARGO_TARGET_DIR; '{XTASK}' publish || true");
    world.after_step("commit", &second);
    world.publish("").succeeded().says(&["is running here"]);
    world.assert_finished(&["0.1.1"]);
}
