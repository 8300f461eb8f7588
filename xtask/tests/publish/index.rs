//! What is published is read from the registry's own index.

use super::fixture::MANIFEST;
use super::registry::{Fault, TOKEN};
use super::world::{World, run};

const CONFIG: &str = "../home/.cargo/config.toml";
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
    let index = config.split('\'').find(|text| text.starts_with("sparse+"));
    let mirror = format!(
        "source.own = {{ registry = '{}', replace-with = 'stale' }}\n\
         source.stale.directory = 'empty'\n",
        index.unwrap()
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
