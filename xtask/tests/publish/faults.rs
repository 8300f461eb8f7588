//! A fault strikes a release on its way, and the same command is run again.

use std::os::unix::process::ExitStatusExt;

use super::fixture::MANIFEST;
use super::registry::{Fault, TOKEN};
use super::world::{World, colleague_script};

const MINOR: &str = "--bump minor";
const KILL: &str = "kill -KILL 0";

fn assert_killed(world: &World) {
    let outcome = world.publish(MINOR);
    assert_eq!(outcome.status.signal(), Some(9), "{}", outcome.text);
}

fn assert_ends_at_0_2_0(world: &World, saying: &str) {
    world.publish(MINOR).succeeded().says(&[saying]);
    world.assert_finished(&["0.2.0"]);
    assert_eq!(world.sh("git log --format=%s | grep -c Release"), "1");
    assert_eq!(world.sh("ls target/publish"), "build\nlock");
}

#[test]
fn a_kill_after_each_step_before_the_push_changes_nothing() {
    let world = World::new();
    let before = world.state();
    for step in ["replace", "commit", "tag"] {
        world.after_step(step, KILL);
        assert_killed(&world);
        assert_eq!(world.state(), before, "after {step}");
    }
    assert_ends_at_0_2_0(&world, "0.1.0 -> 0.2.0");
}

#[test]
fn a_kill_after_the_push() {
    let world = World::new();
    world.after_step("push", KILL);
    assert_killed(&world);
    world.assert_published(&[]);
    assert_ends_at_0_2_0(&world, "resuming");
}

#[test]
fn a_kill_after_the_upload() {
    let world = World::new();
    world.after_step("publish", KILL);
    assert_killed(&world);
    assert_ends_at_0_2_0(&world, "nothing to release");
}

#[test]
fn ctrl_c_just_before_the_push() {
    let world = World::new();
    let before = world.state();
    world.script(".git/hooks/pre-push", "kill -INT 0");
    let outcome = world.publish(MINOR).says(&["interrupted"]);
    assert_eq!(outcome.status.code(), Some(130));
    assert_eq!(world.state(), before);
    world.sh("rm .git/hooks/pre-push");
    assert_ends_at_0_2_0(&world, "0.1.0 -> 0.2.0");
}

#[test]
fn a_push_of_which_the_remote_rejects_either_half() {
    let world = World::new();
    for rejected in ["refs/tags/v0.2.0", "refs/heads/main"] {
        world.script(
            "../remote.git/hooks/update",
            &format!("test $1 != {rejected}"),
        );
        world.assert_refuses(MINOR, &["hook declined", "Nothing was pushed"]);
    }
    world.sh("rm ../remote.git/hooks/update");
    assert_ends_at_0_2_0(&world, "0.1.0 -> 0.2.0");
}

#[test]
fn a_remote_that_moves_ahead_after_the_checks() {
    let world = World::new();
    world.after_step("tag", &colleague_script());
    world.publish(MINOR).failed().says(&["Nothing was pushed"]);
    assert_eq!(world.sh("git tag; git -C ../remote.git tag"), "");
    world.assert_refuses(MINOR, &["ahead"]);
    world.sh("git pull -q --rebase origin main");
    assert_ends_at_0_2_0(&world, "0.1.0 -> 0.2.0");
}

#[test]
fn a_tag_that_reaches_the_remote_after_the_checks() {
    let world = World::new();
    world.after_step("tag", "git -C ../remote.git tag v0.2.0 main");
    world.publish(MINOR).failed().says(&["Nothing was pushed"]);
    assert_eq!(world.sh("git -C ../remote.git log --format=%s"), "Start");
    world.assert_published(&[]);
}

#[test]
fn a_push_that_lands_but_reports_failure() {
    let world = World::new();
    world.after_step("push", "exit 101");
    assert_ends_at_0_2_0(&world, "Released");
}

#[test]
fn a_token_that_the_registry_refuses() {
    let world = World::new();
    world.log_in("expired");
    let outcome = world.publish(MINOR).failed();
    outcome.says(&["wrong token", "v0.2.0 is pushed", "same command again"]);
    world.log_in(TOKEN);
    assert_ends_at_0_2_0(&world, "resuming");
}

#[test]
fn an_upload_that_lands_but_whose_reply_is_lost() {
    let world = World::new();
    world.registry.set(Fault::LosesReply);
    assert_ends_at_0_2_0(&world, "reported an error, but the registry has it");
}

#[test]
fn an_outage_that_hides_whether_the_upload_landed() {
    let world = World::new();
    world.registry.set(Fault::CrashesAfterUpload);
    world.publish(MINOR).failed().says(&["same command again"]);
    world.assert_refuses(MINOR, &["cannot tell whether the registry"]);
    world.registry.set(Fault::None);
    assert_ends_at_0_2_0(&world, "nothing to release");
}

#[test]
fn edits_made_during_the_release_are_kept_and_not_published() {
    let world = World::new();
    world.sh("git config merge.autoStash true");
    let edited = world.read(MANIFEST) + "# Mine.\n";
    world.after_step("tag", &format!("echo '# Mine.' >> {MANIFEST}"));
    world.publish(MINOR).succeeded().says(&["git pull"]);
    assert_eq!(world.read(MANIFEST), edited);
    world.assert_published(&["0.2.0"]);
}

#[test]
fn a_hook_that_breaks_the_release_commit() {
    let world = World::new();
    let hook = "echo broken >> nqueens-core/src/lib.rs && git add -u";
    world.script(".git/hooks/pre-commit", hook);
    world.assert_refuses(MINOR, &["checked again", "tests of nqueens-core fail"]);
}
