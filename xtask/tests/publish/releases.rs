//! Releases in which nothing goes wrong.

use std::process::Stdio;

use super::fixture::{CHANGELOG, MANIFEST, PRINT_ANSWER, RECORD};
use super::world::{Outcome, World, XTASK, run};

#[test]
fn a_first_release_and_the_three_bumps() {
    let world = World::with_api_checks();
    let manifest = world.read(MANIFEST);
    world.publish("--bump none").succeeded();
    let steps = world.read("../home/steps");
    assert_eq!(steps, "replace\ncommit\ntag\npush\npublish\n");
    for args in ["", "--bump minor", "--bump major"] {
        world.work();
        world.publish(args).succeeded();
    }
    world.assert_finished(&["0.1.0", "0.1.1", "0.2.0", "1.0.0"]);

    let bumped = manifest.replace("\"0.1.0\" #", "\"1.0.0\" #");
    assert_eq!(world.read(MANIFEST), bumped);
    assert_eq!(
        world.sh("git show --name-only --format='%an: %s'"),
        format!(
            "Maintainer: Release 1.0.0\n\nCargo.lock\nREADME.md\n{RECORD}\n{CHANGELOG}\n{MANIFEST}"
        )
    );
    assert_eq!(
        world.sh(&format!(
            "sed 's/ - 2...-..-..$//' {CHANGELOG} | tr -s '\\n' ' '"
        )),
        "# Changelog ## Unreleased ## 1.0.0 ## 0.2.0 ## 0.1.1 ## 0.1.0 - Counts."
    );
    assert_eq!(world.sh("git rev-list --count origin/main..main"), "0");
    assert_eq!(world.sh("cargo run -q --locked -p nqueens-demo"), "95");

    world
        .sh("cargo new -q ../user && cd ../user && cargo add -q nqueens-core@0.2 --registry local");
    world.write("../user/src/main.rs", PRINT_ANSWER);
    assert_eq!(world.sh("cd ../user && cargo run -q"), "94");

    let before = world.state();
    for args in ["", "--bump major", "--bump none", "--dry-run"] {
        let outcome = world.publish(args).succeeded();
        outcome.says(&["nothing to release"]);
    }
    assert_eq!(world.state(), before);
}

#[test]
fn a_pre_release_and_then_its_final_version() {
    let world = World::new();
    world.change(MANIFEST, "\"0.1.0\" #", "\"1.0.0-rc.1\" #");
    world.publish("--bump none").succeeded();
    assert!(world.read("README.md").contains("\"1.0.0-rc.1\""));
    world.work();
    let outcome = world.publish("--bump major").succeeded();
    outcome.says(&[
        "The changelog says nothing about 1.0.0",
        "Commits since v1.0.0-rc.1:",
        " Change\n",
    ]);
    world.assert_finished(&["1.0.0-rc.1", "1.0.0"]);
    assert!(world.read("README.md").contains("\"1.0.0\""));
}

#[test]
fn versions_in_the_docs_and_in_the_demo_follow() {
    let world = World::new();
    let page = "nqueens-core = { features = [\"serde\"], version = \"=V\" }\n\
                Run cargo add nqueens-core@V.\n\
                cargo install nqueens-core --features cli --version V\n\
                rayon = \"0.1\", and nqueens-core needs Rust 1.89\n";
    world.write("docs/a page.md", &page.replace('V', "0.1.0"));
    let demo = "nqueens-demo/Cargo.toml";
    world.change(demo, " }", ", version = \"0.1\" }");
    world.publish("--bump minor").succeeded();
    assert_eq!(world.read("docs/a page.md"), page.replace('V', "0.2.0"));
    assert!(world.read(demo).contains("version = \"0.0.0\""));
    assert_eq!(world.sh("cargo run -q --locked -p nqueens-demo"), "92");
}

#[test]
fn the_manual_is_packaged_through_its_symbolic_link() {
    let world = World::new();
    let link = "<https://docs.rs/crate/nqueens-core/latest/source/docs/cli.md>";
    world.write("docs/cli.md", "cargo add nqueens-core@0.1.0\n");
    world.sh("ln -s ../docs nqueens-core/docs");
    world.change("nqueens-core/README.md", "\n", &format!("\n{link}\n"));
    // As on Windows, where the link becomes a small file.
    world.sh("git config core.symlinks false");
    world.assert_refuses("", &["links to docs/cli.md", "core.symlinks=true"]);
    world.sh("git config core.symlinks true");
    world.publish("").succeeded();
    world.assert_finished(&["0.1.1"]);
    let page = world.packaged("0.1.1", "docs/cli.md");
    assert_eq!(page, "cargo add nqueens-core@0.1.1");
}

#[test]
fn crlf_files_stay_crlf() {
    let world = World::new();
    let files = [MANIFEST, CHANGELOG, "Cargo.lock", "README.md"];
    for file in files {
        world.write(file, &world.read(file).replace('\n', "\r\n"));
    }
    world.sh("git commit -qam CRLF");
    let bumped = world.read(MANIFEST).replace("\"0.1.0\" #", "\"0.2.0\" #");
    world.publish("--bump minor").succeeded();
    world.assert_finished(&["0.2.0"]);
    assert_eq!(world.read(MANIFEST), bumped);
    for text in files.map(|file| world.read(file)) {
        assert!(text.contains("0.2.0"), "{text:?}");
        assert!(!text.replace("\r\n", "").contains(['\r', '\n']), "{text:?}");
    }
}

#[test]
fn a_dry_run_shows_the_plan_and_the_diff_and_changes_nothing() {
    let world = World::new();
    let before = world.state();
    let mut command = world.xtask("--bump minor --dry-run");
    let outcome = run(command.current_dir(world.path("nqueens-demo/src")));
    outcome.succeeded().says(&[
        "0.1.0 -> 0.2.0",
        "main and v0.2.0 to the remote `origin`",
        "to the registry `local`",
        "+version   = \"0.2.0\"",
        "+## 0.2.0",
        "==> Testing nqueens-core\n",
        "==> Building the package on its own\n    took ",
    ]);
    assert_eq!(world.state(), before);
    assert_eq!(world.sh("ls target/publish"), "build\nlock");
}

#[test]
fn a_missing_repository_is_named_and_never_filled_in() {
    let world = World::new();
    let warning = "The crate has no `repository`";
    let outcome = world.publish("--dry-run").succeeded();
    outcome.says(&[warning, "Once it has a public address"]);

    // Releases use only the push address, so the other is never contacted.
    world.sh(
        "git remote set-url origin https://me:secret@forge.invalid/me/queens.git
         git remote set-url --push origin ../remote.git",
    );
    let line = "repository = \"https://forge.invalid/me/queens\"";
    let outcome = world.publish("").succeeded().says(&[warning, line]);
    assert!(!outcome.text.contains("secret"));
    assert!(!world.packaged("0.1.1", "Cargo.toml").contains("repository"));

    world.change(MANIFEST, "keywords", &format!("{line}\nkeywords"));
    let outcome = world.publish("--bump minor --dry-run").succeeded();
    assert!(!outcome.text.contains(warning));
}

#[test]
fn the_message_can_be_edited_and_an_empty_one_cancels() {
    let world = World::new();
    world.script("../editor", ": > \"$1\"");
    world.sh("git config core.editor '\"$HOME/../editor\"'");
    world.assert_refuses("--edit", &["empty commit message", "Nothing was pushed"]);

    world.script("../editor", "echo \"$(head -1 \"$1\"), at last\" > \"$1\"");
    world.publish("--edit").succeeded();
    world.assert_finished(&["0.1.1"]);
    let subjects = world.sh("git log --format=%s");
    assert_eq!(subjects, "Release 0.1.1, at last\nStart");
}

#[test]
fn missing_notes_can_be_written_in_the_editor() {
    let world = World::new();
    world.change(CHANGELOG, "- Counts.", "### Library");
    world.sh("git config core.editor '\"$HOME/../editor\"'");
    world.script(
        "../editor",
        "case $1 in *.md) echo '- Typed.' >> \"$1\"; esac",
    );
    let outcome = world.publish("--edit").succeeded();
    assert!(
        !outcome
            .says(&["says nothing"])
            .text
            .contains("checked again")
    );
    let shipped = world.packaged("0.1.1", "CHANGELOG.md");
    assert!(shipped.ends_with("### Library\n- Typed."), "{shipped}");

    // A script that expects only the commit message.
    world.work();
    world.script("../editor", "echo Mine > \"$1\"");
    world
        .publish("--edit --bump minor")
        .succeeded()
        .says(&["not used"]);
    assert!(world.read(CHANGELOG).contains("## 0.2.0"));
    assert_eq!(world.sh("git log -1 --format=%s"), "Mine");
    world.assert_finished(&["0.1.1", "0.2.0"]);
}

/// Runs xtask on a pseudo-terminal, where `answer` is typed.
fn on_a_terminal(world: &World, args: &str, answer: &str) -> Outcome {
    let line = format!("'{XTASK}' publish {args}");
    let mut script = world.command("script");
    if cfg!(target_os = "linux") {
        script.args(["-qec", &line, "/dev/null"]);
    } else {
        script.args(["-q", "/dev/null", "sh", "-c", &line]);
    }
    let (keyboard, mut keys) = std::io::pipe().unwrap();
    std::io::Write::write_all(&mut keys, answer.as_bytes()).unwrap();
    run(script.stdin(Stdio::from(keyboard)))
}

#[test]
fn a_terminal_is_asked_first() {
    let world = World::with_api_checks();
    let before = world.state();
    let outcome = on_a_terminal(&world, "", "\n").failed();
    outcome.says(&["Plan:", "Release nqueens-core 0.1.1? [y/N]", "cancelled"]);
    assert_eq!(world.state(), before);

    on_a_terminal(&world, "", "y\n").succeeded();
    world.work();
    on_a_terminal(&world, "--yes", "n\n").succeeded();
    world.assert_finished(&["0.1.1", "0.1.2"]);
}

#[test]
fn notes_typed_on_a_terminal_outlive_a_release_that_stops() {
    let world = World::new();
    world.sh("git config core.editor '\"$HOME/../editor\"'");
    world.script("../remote.git/hooks/pre-receive", "false");
    let before = world.state();
    for (edit, cause) in [
        ("echo Typed >>", "the push to `origin` failed"),
        ("echo Retyped >", "took the heading of 0.1.1 out"),
    ] {
        world.script(
            "../editor",
            &format!("case $1 in *.md) {edit} \"$1\"; esac"),
        );
        let outcome = on_a_terminal(&world, "--edit --yes", "").failed();
        outcome.says(&[cause, "target/publish/edited-changelog.md"]);
        let kept = world.read("target/publish/edited-changelog.md");
        assert_eq!(kept.lines().last(), edit.split(' ').nth(1));
        assert_eq!(world.state(), before);
    }
}
