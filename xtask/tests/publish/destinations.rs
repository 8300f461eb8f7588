//! A release is finished only in the registry that it was begun for. The default one is `local`.

use super::fixture::{CHANGELOG, RECORD};
use super::registry::{Fault, Registry};
use super::world::{CONFIG, CREDENTIALS, World, run};

const BEGUN: &str = "was begun for the registry `private`";

/// Pushes v0.2.0 for the registry `private`, and fails to upload it.
fn unfinished() -> (World, Registry) {
    let world = World::new();
    let private = world.add_registry("private");
    private.set(Fault::RefusesUploads);
    let outcome = world.publish("--bump minor --registry private").failed();
    outcome.says(&["v0.2.0 is pushed"]);
    private.set(Fault::None);
    (world, private)
}

#[test]
fn any_clone_resumes_to_the_recorded_registry_and_refuses_another() {
    let (world, private) = unfinished();
    assert!(!world.read(RECORD).contains("127.0.0.1"));
    world.assert_refuses("--registry local", &[BEGUN, "`--registry private`"]);
    world.sh("git clone -q --depth 1 \"file://$HOME/../remote.git\" ../shallow");
    let outcome = run(world.xtask("").current_dir(world.path("../shallow")));
    outcome.succeeded().says(&[BEGUN, "published to `private`"]);
    world.publish("").succeeded().says(&["nothing to release"]);
    world.assert_published(&[]);

    world.work();
    let outcome = world.publish("").succeeded();
    outcome.says(&["0.2.0 went to another registry"]);
    world.assert_published(&["0.2.1"]);
    assert_eq!(private.uploads(), ["0.2.0"]);
}

#[test]
fn a_registry_is_known_by_its_index_and_not_by_its_name() {
    let (world, private) = unfinished();
    let elsewhere = world.registry.index_address();
    for args in ["", "--registry private", "--abandon"] {
        let mut command = world.xtask(args);
        let outcome = run(command.env("CARGO_REGISTRIES_PRIVATE_INDEX", &elsewhere));
        outcome.failed().says(&["index had another address"]);
    }
    for file in [CONFIG, CREDENTIALS] {
        world.write(file, &world.read(file).replace("private", "renamed"));
    }
    world.assert_refuses("", &["cargo knows no registry `private`"]);
    world.publish("--registry renamed").succeeded();
    world.assert_published(&[]);
    assert_eq!(private.uploads(), ["0.2.0"]);
}

#[test]
fn the_version_that_replaces_an_abandoned_one_goes_to_its_registry() {
    let (world, private) = unfinished();
    world.publish("--abandon").succeeded();
    world.assert_published(&[]);
    assert_eq!(private.uploads(), ["0.2.1"]);
}

#[test]
fn a_registry_that_is_gone_can_be_left_behind() {
    let (world, private) = unfinished();
    private.set(Fault::Down);
    for args in ["", "--abandon 0.2.0", "--abandon --registry local"] {
        world.assert_refuses(args, &["`--abandon 0.2.0 --registry NAME`"]);
    }
    world
        .publish("--abandon 0.2.0 --registry local")
        .succeeded();
    world.assert_published(&["0.2.1"]);
    assert!(world.read(CHANGELOG).contains("## 0.2.0 (never published)"));
}

#[test]
fn the_record_outlives_a_squashed_pull_request() {
    let world = World::new();
    let private = world.add_registry("private");
    let outcome = world.publish("--pull-request --registry private");
    outcome.succeeded();
    world.sh(
        "git fetch -q origin && git merge -q --squash origin/release-v0.1.1
         git commit -qm Squashed && git push -q origin main :release-v0.1.1",
    );
    world.assert_refuses("--pull-request --registry local", &[BEGUN]);
    world.publish("--pull-request").succeeded();
    world.assert_published(&[]);
    assert_eq!(private.uploads(), ["0.1.1"]);
}

/// As after a release that was begun by hand, or before registries were recorded.
#[test]
fn a_release_without_a_record_needs_its_registry_named() {
    let world = World::new();
    let private = world.add_registry("private");
    let cure = ["does not record which registry", "`--registry NAME`"];
    world.change(
        CHANGELOG,
        "Unreleased",
        "Unreleased\n\n## 0.1.0 - 2026-01-01",
    );
    world.sh("git push -q origin main");
    world.assert_refuses("", &cure);
    world.sh("git tag -am 'nqueens-core 0.1.0' v0.1.0 && git push -q origin v0.1.0");
    for args in ["", "--yes", "--abandon"] {
        world.assert_refuses(args, &cure);
    }
    world.publish("--registry private").succeeded();
    world.assert_refuses("", &cure);
    world.assert_published(&[]);
    assert_eq!(private.uploads(), ["0.1.0"]);
}

#[test]
fn a_default_registry_in_an_included_file_is_the_one_that_cargo_picks() {
    let world = World::new();
    let private = world.add_registry("private");
    world.write("../.cargo/config.toml", "include = ['team.toml']");
    world.write("../.cargo/team.toml", "registry.default = 'private'");
    world.sh("cargo publish -q -p nqueens-core");
    world.publish("").succeeded();
    world.assert_published(&[]);
    assert_eq!(private.uploads(), ["0.1.0", "0.1.1"]);
}
