//! Programs written against the released commit still compile.
//!
//! cargo-semver-checks finds items that are gone, but not types that have changed. For those, the
//! released tests and examples stand in for users' programs. They are not run, as they also pin
//! details that may change, such as the board that a seed gives.

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Item, value};
use xshell::{Shell, cmd};

use super::ending::Ending;
use crate::api::{self, Change};
use crate::console::{say, timed};
use crate::tool::SEMVER_CHECKS;

/// Holds the released commit's id or tag. The id of its tree may follow, which outlives a rewriting
/// of the history.
const RELEASED: &str = ".ci/released-commit";

pub fn check(sh: &Shell) -> Result<Ending> {
    let text = sh.read_file(RELEASED)?;
    let mut words = text.split_whitespace();
    let commit = words.next().context(format!("{RELEASED} is empty"))?;
    let Some(tree) = find_tree(sh, commit, words.next()) else {
        return Ok(Ending::NotRun(format!(
            "the released commit {commit} is not in this folder's git history, and no remote \
             gave it: fetch it, or name a commit with the released API in {RELEASED}"
        )));
    };
    timed("Comparing the API", || {
        let tool = SEMVER_CHECKS.ensure()?;
        let arguments = api::arguments(&tree, Change::Feature);
        Ok(cmd!(sh, "{tool} {arguments...}").run()?)
    })
    .context("cargo-semver-checks found a break, or could not compare: see above")?;
    timed("Compiling the released tests", || compile_tests(sh, &tree))
        .context("the released tests do not compile with today's library")?;
    Ok(Ending::Passed)
}

/// The id of the commit's tree. A clone that lacks it, as a shallow one does, asks its remotes.
fn find_tree(sh: &Shell, commit: &str, recorded_tree: Option<&str>) -> Option<String> {
    let git = |args: &[&str]| {
        let git = cmd!(sh, "git {args...}").env("GIT_TERMINAL_PROMPT", "0");
        git.ignore_stderr().read().ok()
    };
    let tree_of = |name: &str| git(&["rev-parse", "--verify", &format!("{name}^{{tree}}")]);
    if let Some(tree) = tree_of(commit) {
        return Some(tree);
    }
    for remote in git(&["remote"])?.lines() {
        say!("This clone lacks the released commit, so it is fetched from `{remote}`.");
        if git(&["fetch", "--no-tags", remote, commit]).is_some() {
            return tree_of("FETCH_HEAD");
        }
        // Some servers give out no commit by its id.
        git(&["fetch", "--unshallow", remote]);
    }
    tree_of(commit).or_else(|| {
        let tree = tree_of(recorded_tree?)?;
        say!("The history has been rewritten, but still has the released files, as tree {tree}.");
        Some(tree)
    })
}

/// Unpacks the released crate, empties its `src`, and makes it depend on today's library.
fn compile_tests(sh: &Shell, tree: &str) -> Result<()> {
    let root = sh.current_dir();
    let folder = root.join("target/released");
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;
    let archive = cmd!(sh, "git archive {tree} Cargo.toml nqueens-core").output()?;
    let _inside = sh.push_dir(&folder);
    cmd!(sh, "tar -x").stdin(archive.stdout).quiet().run()?;
    sh.copy_file(root.join("Cargo.lock"), "Cargo.lock")?;
    sh.remove_path("nqueens-core/src")?;
    sh.write_file("nqueens-core/src/lib.rs", "")?;
    sh.write_file("nqueens-core/src/bin/nqueens.rs", "fn main() {}")?;

    let mut workspace: DocumentMut = sh.read_file("Cargo.toml")?.parse()?;
    workspace["workspace"]["members"] = value(Array::from_iter(["nqueens-core"]));
    sh.write_file("Cargo.toml", workspace.to_string())?;

    let mut manifest: DocumentMut = sh.read_file("nqueens-core/Cargo.toml")?.parse()?;
    let features = manifest.get("features").and_then(Item::as_table);
    let features = features.into_iter().flatten();
    let mut library = InlineTable::new();
    library.insert(
        "features",
        Array::from_iter(features.map(|(name, _)| name)).into(),
    );
    library.insert(
        "path",
        root.join("nqueens-core").display().to_string().into(),
    );
    manifest["package"]["name"] = value("released-tests");
    manifest["dependencies"]["nqueens-core"] = value(library);
    sh.write_file("nqueens-core/Cargo.toml", manifest.to_string())?;

    let target = root.join("target");
    cmd!(
        sh,
        "cargo check --all-features --examples --test * --target-dir {target}"
    )
    .run()?;
    Ok(())
}
