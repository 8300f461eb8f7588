//! What is published is read from the registry's own index.

use super::fixture::MANIFEST;
use super::registry::{Fault, TOKEN};
use super::world::{CONFIG, World, run};

const DONE: &[&str] = &["nothing to release"];

#[test]
fn a_yanked_dependency_or_a_stale_mirror_hides_no_release() {
    let world = World::new();
    world.sh("cargo new -q --lib --vcs none ../helper && cd ../helper && cargo publish -q");
    let dependency = "[dependencies]\nhelper = { version = '0.1', registry = 'local' }\n[lib]";
    world.change(MANIFEST, "[lib]", dependency);
    world.publish("").succeeded();
    world.registry.yank_all("helper");
    world.publish("").succeeded().says(DONE);

    let config = world.read(CONFIG);
    let mirror = format!(
        "source.own = {{ registry = '{}', replace-with = 'stale' }}\n\
         source.stale.directory = 'empty'\n",
        world.registry.index_address()
    );
    world.sh("mkdir ../home/empty");
    world.write(CONFIG, &(config + &mirror));
    world.publish("").succeeded().says(DONE);
    world.assert_finished(&["0.1.1"]);
}

#[test]
fn an_index_that_is_private_in_git_or_misspelt() {
    let world = World::new();
    world.publish("").succeeded();
    let with_index = |index: &str| run(world.xtask("").env("CARGO_REGISTRIES_LOCAL_INDEX", index));
    // The server also keeps its index as a git repository.
    let in_git = format!("file://{}", world.path("../registry").display());
    with_index(&in_git).succeeded().says(DONE);
    let config = world.read(CONFIG);
    world.write(CONFIG, &config.replace("/crates/", "/carts/"));
    world.assert_refuses("", &["cannot tell whether the registry", "config.json"]);

    world.write(CONFIG, &config);
    world.registry.set(Fault::Private);
    world.publish("").succeeded().says(DONE);
    world.log_in("expired");
    world.assert_refuses("", &["cannot tell whether the registry", "401"]);
    world.log_in("");
    world.assert_refuses("", &["set CARGO_REGISTRIES_LOCAL_TOKEN"]);
    let provider =
        format!("registries.local.credential-provider = 'cargo:token-from-stdout echo {TOKEN}'");
    world.write(CONFIG, &(config + &provider));
    world.publish("").succeeded().says(DONE);
}

#[test]
fn a_busy_index_is_asked_again_as_often_as_cargo_would() {
    let world = World::new();
    world.publish("").succeeded();
    world.registry.set(Fault::BusyOnce(503));
    world.assert_refuses("", &["cannot tell whether the registry", "503"]);

    world.write(CONFIG, &world.read(CONFIG).replace("net.retry = 0", ""));
    for status in [503, 429, 502] {
        world.registry.set(Fault::BusyOnce(status));
        world.publish("").succeeded().says(DONE);
    }

    world.script(
        "../fail-once",
        "mkdir \"$HOME/failed\" && exit 1; exec \"$@\"",
    );
    world.sh("git config --global uploadpack.packObjectsHook '\"$HOME/../fail-once\"'");
    let in_git = format!("file://{}", world.path("../registry").display());
    let outcome = run(world.xtask("").env("CARGO_REGISTRIES_LOCAL_INDEX", in_git));
    outcome.succeeded().says(&["trying again"]).says(DONE);
}

/// Asserts that a release stops, says `phrase`, and does not suggest giving the version up.
#[track_caller]
fn assert_waits(world: &World, phrase: &str) {
    // Cargo waits a minute for the index, and the setting that shortens this is unstable.
    let no_wait = [
        ("RUSTC_BOOTSTRAP", "1"),
        ("CARGO_UNSTABLE_PUBLISH_TIMEOUT", "true"),
        ("CARGO_PUBLISH_TIMEOUT", "0"),
    ];
    let outcome = run(world.xtask("").envs(no_wait)).failed().says(&[phrase]);
    assert!(!outcome.text.contains("abandon"), "{}", outcome.text);
}

#[test]
fn an_index_that_lags_never_makes_a_published_version_look_lost() {
    for (fault, phrase) in [
        (Fault::None, "accepted nqueens-core 0.1.1"),
        (Fault::LosesReply, "is not confirmed"),
        (Fault::CrashesAfterUpload, "is not confirmed"),
    ] {
        let world = World::new();
        world.registry.set_lagging(true);
        world.registry.set(fault);
        assert_waits(&world, phrase);
        world.registry.set(Fault::None);
        assert_waits(&world, "has nqueens-core 0.1.1 already");
        world.log_in("expired");
        assert_waits(&world, "is not confirmed");
        world.registry.set_lagging(false);
        world.publish("").succeeded().says(DONE);
        world.assert_finished(&["0.1.1"]);
    }
}
