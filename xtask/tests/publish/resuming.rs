//! What follows a release that is pushed but not published.

use super::fixture::{CHANGELOG, LIB};
use super::registry::Fault;
use super::world::{World, run};

/// Pushes v0.2.0, and fails to upload it.
fn unfinished(world: World) -> World {
    world.registry.set(Fault::RefusesUploads);
    let outcome = world.publish("--bump minor").failed();
    outcome.says(&["v0.2.0 is pushed", "--abandon"]);
    world.registry.set(Fault::None);
    world
}

#[test]
fn it_resumes_whatever_the_bump_and_the_checkout() {
    let world = unfinished(World::new());
    world.sh("git switch -qc topic");
    world.write(LIB, "half an edit");
    let before = world.state();
    let outcome = world.publish("--dry-run").succeeded();
    outcome.says(&["resuming", "Dry run"]);
    assert_eq!(world.state(), before);

    let outcome = world.publish("--bump major").succeeded();
    outcome.says(&["resuming", "Released nqueens-core 0.2.0"]);
    world.assert_published(&["0.2.0"]);
    assert_eq!(world.read(LIB), "half an edit");
}

#[test]
fn another_clone_resumes_from_the_tag_after_main_has_moved_on() {
    let world = unfinished(World::new());
    world.colleague_pushes();
    world.sh("git clone -q --depth 1 \"file://$HOME/../remote.git\" ../shallow");
    let outcome = run(world.xtask("").current_dir(world.path("../shallow")));
    outcome.succeeded().says(&["resuming"]);
    world.assert_published(&["0.2.0"]);
    assert_eq!(world.sh("git -C ../shallow log -1 --format=%s"), "Later");
}

#[test]
fn the_first_checkout_catches_up_when_another_clone_has_finished() {
    let world = World::new();
    world.after_step("push", "kill -KILL 0");
    assert!(!world.publish("").status.success());
    world.sh("git clone -q ../remote.git ../other");
    run(world.xtask("").current_dir(world.path("../other"))).succeeded();
    world.publish("").succeeded().says(&["nothing to release"]);
    world.assert_finished(&["0.1.1"]);
}

#[test]
fn a_yanked_release_is_finished() {
    let world = World::new();
    world.publish("--bump minor").succeeded();
    world.registry.yank_all("nqueens-core");
    world.work();
    world.publish("").succeeded();
    world.assert_finished(&["0.2.0", "0.2.1"]);
}

#[test]
fn abandoning_releases_the_next_version() {
    let world = unfinished(World::with_api_checks());
    world.work();
    world.assert_refuses("--abandon 0.3.0", &["the unfinished release is 0.2.0"]);
    let outcome = world.publish("--abandon").succeeded();
    outcome.says(&["abandon  0.2.0"]);
    assert!(world.read(CHANGELOG).contains("## 0.2.0 (never published)"));
    let outcome = world.publish("--abandon").succeeded();
    outcome.says(&["nothing to release"]);

    world.work();
    world.assert_refuses("--abandon", &["no unfinished release"]);
    world.publish("").succeeded();
    world.assert_published(&["0.2.1", "0.2.2"]);
}

#[test]
fn repeating_abandon_never_bumps_twice() {
    let world = unfinished(World::new());
    world.registry.set(Fault::RefusesUploads);
    let outcome = world.publish("--abandon").failed();
    outcome.says(&["v0.2.1 is pushed"]);
    for args in ["--abandon", "--abandon 0.2.0"] {
        world.assert_refuses(args, &["resuming", "--abandon 0.2.1"]);
    }
    world.registry.set(Fault::None);
    world.publish("--abandon 0.2.1").succeeded();
    world.assert_published(&["0.2.2"]);
}
