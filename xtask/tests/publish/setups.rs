//! The maintainer's own configuration applies, although the release is made in another folder.

use super::fixture::LIB;
use super::registry::TOKEN;
use super::world::{World, cached, run};
use crate::tool::CARGO_RELEASE;

#[test]
fn release_toml_names_the_branch_the_tag_and_the_message() {
    let world = World::new();
    world.change("release.toml", "\"main\"", "\"trunk\"");
    world.change("release.toml", "\"v{{", "\"core-{{");
    world.change("release.toml", "\"Release {{", "\"Ship {{");
    world.assert_refuses("", &["git switch trunk"]);

    world.sh("git switch -qc trunk && git init -q --bare ../empty.git
         git remote add empty ../empty.git");
    let args = "--remote empty --registry local";
    world.publish(args).succeeded();
    let pushed = world.sh("git -C ../empty.git log -1 --format='%s (%D)' trunk");
    assert_eq!(pushed, "Ship 0.1.1 (tag: core-0.1.1, trunk)");
    assert_eq!(world.sh("git -C ../remote.git tag"), "");
    let outcome = world.publish(args).succeeded();
    outcome.says(&["nothing to release"]);
}

#[test]
fn included_identity_signing_and_hooks_apply_from_a_linked_worktree() {
    let world = World::new();
    world.write("../home/identity", "[user]\nname = Included\n");
    world.sh("git config --unset user.name
         git config --global user.name Global
         git config include.path ../../home/identity
         git config commit.gpgSign true && git config tag.gpgSign true
         git config gpg.program ../signer && git config core.hooksPath ../hooks
         git switch -q --detach && git worktree add -q ../linked main");
    world.script(
        "../signer",
        "cat > /dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2
         printf '%s\\n' '-----BEGIN PGP SIGNATURE-----' mark '-----END PGP SIGNATURE-----'",
    );
    world.script("../hooks/commit-msg", "echo Hooked >> \"$1\"; touch litter");
    run(world.xtask("").current_dir(world.path("../linked"))).succeeded();
    world.assert_published(&["0.1.1"]);
    let commit = world.sh("git cat-file commit main");
    for part in ["author Included", "PGP SIGNATURE", "Hooked"] {
        assert!(commit.contains(part), "{commit}");
    }
    let tag = world.sh("git cat-file tag v0.1.1");
    assert!(tag.contains("PGP SIGNATURE"), "{tag}");
}

#[test]
fn untracked_cargo_configuration_and_a_credential_provider_apply() {
    let world = World::new();
    world.sh("rm \"$CARGO_HOME/credentials.toml\" && echo .cargo >> .git/info/exclude");
    world.write(
        ".cargo/config.toml",
        &format!(
            "env.FROM_CONFIG = 'set'\n\
             registries.local.credential-provider = 'cargo:token-from-stdout echo {TOKEN}'\n"
        ),
    );
    world.change(LIB, ";", "; pub const SET: &str = env!(\"FROM_CONFIG\");");
    run(world.xtask("").env("CARGO_TARGET_DIR", "../elsewhere")).succeeded();
    world.assert_finished(&["0.1.1"]);
    assert!(world.path("../elsewhere/publish/build").exists());
    assert!(!world.path("target").exists());
}

#[test]
fn personal_cargo_release_settings_cannot_skip_a_step() {
    let world = World::new();
    let settings = "push = false\ntag = false\npublish = false\nregistry = 'far'\n";
    world.write("../home/.release.toml", settings);
    world.publish("").succeeded();
    world.assert_finished(&["0.1.1"]);
}

#[test]
fn a_missing_cargo_release_is_installed_once() {
    let world = World::new();
    world.sh(&format!("mv {} ../built", cached(&CARGO_RELEASE)));
    // Stands in for the build, which takes minutes.
    world.script(
        "../cargo",
        "test \"$1\" = install || exec cargo \"$@\"
         echo \"$@\" >> \"$HOME/installs\"
         for root; do :; done
         cp \"$HOME/../built\" \"$root/bin/cargo-release\"",
    );
    let dry_run = || {
        run(world
            .xtask("--dry-run")
            .env("CARGO", world.path("../cargo")))
    };
    let first = dry_run().succeeded();
    let version = CARGO_RELEASE.version;
    first.says(&[&format!("Installing cargo-release {version}")]);
    assert!(!dry_run().succeeded().text.contains("Installing"));
    let installs = world.read("../home/installs");
    assert_eq!(installs.lines().count(), 1);
    assert!(installs.starts_with(&format!("install cargo-release --version {version}")));
}
