//! `cargo xtask ci released`, in the same tiny workspace.

use super::fixture::LIB;
use super::world::{Outcome, World, XTASK, run};

const TEST: &str = "nqueens-core/tests/answer.rs";

/// A commit with a test is named as released. The next commit deletes the test.
fn released() -> World {
    let world = World::with_api_checks();
    world.write(TEST, "const _: u32 = nqueens_core::ANSWER;\n");
    world.work();
    world.sh(&format!(
        "mkdir .ci && git log -1 --format='%H %T' > .ci/released-commit
         rm {TEST} && git add -A && git commit -qm Later"
    ));
    world
}

fn check(world: &World, folder: &str) -> Outcome {
    let mut command = world.command(XTASK);
    command.args(["ci", "released", "--strict"]);
    run(command.current_dir(world.path(folder)))
}

#[test]
fn an_added_item_passes_but_not_a_changed_type_or_a_removed_item() {
    let world = released();
    world.change(LIB, ";", "; pub const MORE: u8 = 0;");
    check(&world, "").succeeded().says(&["passed in"]);
    world.change(LIB, "u32", "u64");
    let outcome = check(&world, "").failed();
    outcome.says(&["released tests do not compile", "tests/answer.rs"]);
    world.change(LIB, "ANSWER", "TOTAL");
    let outcome = check(&world, "").failed();
    outcome.says(&["found a break", "ANSWER"]);
}

#[test]
fn a_shallow_or_rewritten_clone_gets_the_released_files_or_says_what_it_lacks() {
    let world = released();
    world.change(LIB, "u32", "u64");
    let clone = |name: &str| {
        world.sh(&format!(
            "git push -qf origin main && git -C ../remote.git gc -q --prune=now
             git clone -q --depth 1 \"file://$HOME/../remote.git\" ../{name}"
        ))
    };
    clone("shallow");
    let outcome = check(&world, "../shallow").failed();
    outcome.says(&["fetched from `origin`", "tests do not compile"]);

    world.sh("git rebase -q --root --signoff");
    clone("rewritten");
    let outcome = check(&world, "../rewritten").failed();
    outcome.says(&["has been rewritten", "tests do not compile"]);

    world.sh("git reset -q $(git commit-tree -m Squashed 'HEAD^{tree}')");
    clone("squashed");
    let commit = &world.read(".ci/released-commit")[..40];
    let outcome = check(&world, "../squashed").failed();
    outcome.says(&["NOT RUN", commit, "name a commit with the released API"]);
}
