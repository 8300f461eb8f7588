//! Releases to a remote whose hook protects main. A second clone stands in for the merge button.

use super::fixture::{CHANGELOG, LIB};
use super::registry::Fault;
use super::world::{World, run};

const COMMAND: &str = "--bump minor --pull-request";
const MERGE: &str = "git merge -q --no-ff --no-edit $branch";
const SQUASH: &str = "git merge -q --squash $branch && git commit -qm 'Squashed (#1)'";
const REBASE: &str = "git cherry-pick ..$branch";

fn protect_main(world: World) -> World {
    let hook = "test $1 != refs/heads/main -o -n \"$MERGING\" || { echo protected; exit 1; }";
    world.script("../remote.git/hooks/update", hook);
    world
}

/// Runs `script` on main as the forge would, and pushes. Gives the new tip.
fn on_main(world: &World, script: &str) -> String {
    world.sh(&format!(
        "rm -rf ../forge && git clone -q ../remote.git ../forge && cd ../forge
         git config user.name Forge && git config user.email forge@example.invalid
         {{ {script}; }} > /dev/null 2>&1 && MERGING=1 git push -q && git rev-parse HEAD"
    ))
}

fn merge(world: &World, version: &str, how: &str) -> String {
    on_main(world, &format!("branch=origin/release-v{version}; {how}"))
}

fn other_work(world: &World, name: &str) {
    on_main(
        world,
        &format!("touch {name} && git add -A && git commit -qm {name}"),
    );
}

/// Main moves on before the merge and after it, and the branch is deleted.
fn assert_releases_the_merged_commit(how: &str) {
    let world = protect_main(World::new());
    world.work();
    world.publish(COMMAND).succeeded();
    other_work(&world, "Earlier");
    let merged = merge(&world, "0.2.0", how);
    other_work(&world, "Later");
    world.sh("git -C ../remote.git branch -qD release-v0.2.0");

    let outcome = world.publish(COMMAND).succeeded();
    outcome.says(&[
        "not in this release",
        " Later\n",
        "Released nqueens-core 0.2.0",
    ]);
    world.assert_published(&["0.2.0"]);
    assert_eq!(world.sh("git rev-parse 'v0.2.0^{commit}'"), merged);
    world.assert_refuses(COMMAND, &["ahead"]);
}

#[test]
fn a_merge() {
    assert_releases_the_merged_commit(MERGE);
}

#[test]
fn a_squash() {
    assert_releases_the_merged_commit(SQUASH);
}

#[test]
fn a_rebase() {
    assert_releases_the_merged_commit(REBASE);
}

#[test]
fn each_stage_can_be_repeated_after_a_failure() {
    let world = protect_main(World::new());
    let command = "--bump none --pull-request";
    world.assert_refuses("--bump none", &["protected, add --pull-request"]);
    let before = world.state();
    world.after_step("commit", "kill -KILL 0");
    assert!(!world.publish(command).status.success());
    assert_eq!(world.state(), before);

    let next = ["--base main --head release-v0.1.0", "same command again"];
    world.publish(command).succeeded().says(&next);
    let refs = world.sh("git -C ../remote.git for-each-ref --format='%(refname) %(subject)'");
    assert_eq!(
        refs,
        "refs/heads/main Start\nrefs/heads/release-v0.1.0 Release 0.1.0"
    );
    let waiting = world.state();
    world
        .publish(command)
        .succeeded()
        .says(&["waits"])
        .says(&next);
    assert_eq!(world.state(), waiting);

    merge(&world, "0.1.0", SQUASH);
    let merged = world.state();
    world
        .publish("--dry-run")
        .succeeded()
        .says(&["merged release", "Dry run"]);
    world.script("../remote.git/hooks/pre-receive", "false");
    world.assert_refuses(command, &["Nothing was pushed"]);
    world.sh("rm ../remote.git/hooks/pre-receive");
    assert_eq!(world.state(), merged);

    world.registry.set(Fault::RefusesUploads);
    world.publish(command).failed().says(&["v0.1.0 is pushed"]);
    world.registry.set(Fault::None);
    world.publish(command).succeeded().says(&["resuming"]);
    world
        .publish(command)
        .succeeded()
        .says(&["nothing to release"]);
    world.assert_finished(&["0.1.0"]);
}

#[test]
fn a_shallow_clone_finishes_it_after_the_changelog_has_changed_again() {
    let world = protect_main(World::new());
    world.publish(COMMAND).succeeded();
    let merged = merge(&world, "0.2.0", MERGE);
    on_main(
        &world,
        &format!("echo 'See ## 0.2.0 above.' >> {CHANGELOG}; git commit -qam More"),
    );
    world.sh(
        "git clone -q --depth 1 \"file://$HOME/../remote.git\" ../shallow && cd ../shallow
         git config user.name Other && git config user.email other@example.invalid",
    );
    run(world.xtask("").current_dir(world.path("../shallow"))).succeeded();
    world.assert_published(&["0.2.0"]);
    assert_eq!(
        world.sh("git -C ../remote.git rev-parse 'v0.2.0^{commit}'"),
        merged
    );
}

#[test]
fn a_merge_that_brings_in_a_fault_is_refused_and_can_be_abandoned() {
    let world = protect_main(World::new());
    world.publish(COMMAND).succeeded();
    let fault = format!("echo '#[test] fn odd() {{ panic!() }}' >> {LIB}; git commit -qam Fault");
    on_main(&world, &fault);
    merge(&world, "0.2.0", SQUASH);
    world.assert_refuses(COMMAND, &["tests of nqueens-core fail", "--abandon 0.2.0"]);
    world.assert_refuses("--abandon 0.3.0", &["the unfinished release is 0.2.0"]);

    world.sh("git pull -q origin main");
    world.change(LIB, "panic!()", "");
    let abandon = "--abandon 0.2.0 --pull-request";
    world.publish(abandon).succeeded().says(&["abandon  0.2.0"]);
    merge(&world, "0.2.1", MERGE);
    world.publish(abandon).succeeded();
    world
        .publish(abandon)
        .succeeded()
        .says(&["nothing to release"]);
    world.assert_finished(&["0.2.1"]);
    assert!(world.read(CHANGELOG).contains("## 0.2.0 (never published)"));
}
