//! One test's own checkout, remote, registry, home folder and tool cache.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::LazyLock;
use std::{env, fs};

use tempfile::TempDir;

use super::fixture::{FILES, LIB, MANIFEST};
use super::registry::{Registry, TOKEN};
use crate::tool::{CARGO_RELEASE, SEMVER_CHECKS, Tool};

pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask");
pub const CONFIG: &str = "../home/.cargo/config.toml";
pub const CREDENTIALS: &str = "../home/.cargo/credentials.toml";

static REAL_RELEASE: LazyLock<PathBuf> = LazyLock::new(|| CARGO_RELEASE.ensure().unwrap());
static REAL_CHECKS: LazyLock<PathBuf> = LazyLock::new(|| SEMVER_CHECKS.ensure().unwrap());

/// Where xtask looks for a tool, from the checkout's root.
pub fn cached(Tool { name, version, .. }: &Tool) -> String {
    format!("../cache/{name}-{version}/bin/{name}")
}

pub struct World {
    pub registry: Registry,
    folder: TempDir,
}

impl World {
    /// The fixture at 0.1.0, committed and pushed, with nothing released. The identity is in the
    /// checkout's own git configuration, and the remote's address is a relative path.
    pub fn new() -> Self {
        let cargo_release = REAL_RELEASE.display();
        let folder = TempDir::with_prefix("nqueens release ").unwrap();
        let registry = Registry::start(folder.path().join("registry"));
        let world = Self { registry, folder };
        for (path, text) in FILES {
            world.write(path, text);
        }
        world.write(CONFIG, &world.registry.cargo_config);
        world.log_in(TOKEN);
        world.script(
            &cached(&CARGO_RELEASE),
            &format!(
                "echo $2 >> \"$HOME/steps\"\n\
                 '{cargo_release}' \"$@\" || exit\n\
                 if mv \"$HOME/after-$2\" \"$HOME/fired\" 2>/dev/null; then . \"$HOME/fired\"; fi"
            ),
        );
        world.sh(
            "git init -q --bare -b main ../remote.git && git init -q -b main
             git config user.name Maintainer && git config user.email maintainer@example.invalid
             git remote add origin ../remote.git && cargo generate-lockfile -q
             git add -A && git commit -qm Start && git push -q origin main",
        );
        world
    }

    /// The same with cargo-semver-checks in its cache. It cannot be installed from in here.
    pub fn with_api_checks() -> Self {
        let world = Self::new();
        world.script(
            &cached(&SEMVER_CHECKS),
            &format!("exec '{}' \"$@\"", REAL_CHECKS.display()),
        );
        world
    }

    /// Starts a second registry, and logs in to it.
    pub fn add_registry(&self, name: &str) -> Registry {
        let other = Registry::start(self.folder.path().join(name));
        self.registry.also_relay_to(&other);
        let index = format!("registries.{name}.index = '{}'\n", other.index_address());
        self.write(CONFIG, &(self.read(CONFIG) + &index));
        let token = format!("[registries.{name}]\ntoken = '{TOKEN}'\n");
        self.write(CREDENTIALS, &(self.read(CREDENTIALS) + &token));
        other
    }

    /// A path from the checkout's root.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.folder.path().join("checkout").join(relative)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn script(&self, path: &str, body: &str) {
        self.write(path, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn log_in(&self, token: &str) {
        let credentials = format!("[registries.local]\ntoken = '{token}'\n");
        self.write(CREDENTIALS, &credentials);
    }

    /// Runs `script` once, when cargo-release has done `step` and before xtask goes on.
    pub fn after_step(&self, step: &str, script: &str) {
        self.write(&format!("../home/after-{step}"), script);
    }

    /// Replaces some text in a file, and commits.
    pub fn change(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks {old}");
        self.write(path, &text.replace(old, new));
        self.sh("cargo update -q --workspace && git add -A && git commit -qm Change");
    }

    /// Commits something worth releasing.
    pub fn work(&self) {
        self.change(LIB, ";", " + 1;");
    }

    /// Pushes a change to the crate from a second clone, `../other`.
    pub fn colleague_pushes(&self) {
        self.sh(&colleague_script());
    }

    /// A command that inherits no token, proxy or configuration.
    pub fn command(&self, program: &str) -> Command {
        let toolchain = Path::new(env!("CARGO")).parent().unwrap().to_owned();
        let inherited = env::var_os("PATH").unwrap();
        let path = [toolchain].into_iter().chain(env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .env_clear()
            .env("PATH", env::join_paths(path).unwrap())
            .env("HOME", self.folder.path().join("home"))
            .env("CARGO_HOME", self.folder.path().join("home/.cargo"))
            .env("NQUEENS_CACHE_DIR", self.folder.path().join("cache"))
            .env("GIT_CONFIG_NOSYSTEM", "1")
            .env("GIT_ALLOW_PROTOCOL", "file")
            // A group of its own, so that a script's `kill 0` reaches nothing else.
            .process_group(0);
        command
    }

    /// Runs a shell script that must succeed, and gives what it printed.
    #[track_caller]
    pub fn sh(&self, script: &str) -> String {
        let outcome = run(self.command("sh").args(["-ec", script])).succeeded();
        outcome.text.trim().to_owned()
    }

    pub fn xtask(&self, args: &str) -> Command {
        let mut command = self.command(XTASK);
        command.arg("publish").args(args.split_whitespace());
        command
    }

    pub fn publish(&self, args: &str) -> Outcome {
        run(&mut self.xtask(args))
    }

    /// A file of an uploaded package.
    pub fn packaged(&self, version: &str, file: &str) -> String {
        let package = self.registry.package(version);
        let package = package.display();
        self.sh(&format!(
            "tar -xOzf '{package}' nqueens-core-{version}/{file}"
        ))
    }

    /// Everything that a refused or failed release must leave alone.
    pub fn state(&self) -> String {
        let git = self.sh("cat .git/HEAD .git/config; git for-each-ref; git stash list
             git status --porcelain; git diff HEAD; git -C ../remote.git for-each-ref");
        format!("{git}\n{:?}", self.registry.uploads())
    }

    /// Asserts that the command fails, says all of `phrases`, and changes nothing.
    #[track_caller]
    pub fn assert_refuses(&self, args: &str, phrases: &[&str]) {
        let before = self.state();
        self.publish(args).failed().says(phrases);
        assert_eq!(self.state(), before);
    }

    /// Asserts that exactly `versions` were uploaded, each once, and each from the commit of a
    /// pushed, annotated tag on main whose manifest has that version.
    #[track_caller]
    pub fn assert_published(&self, versions: &[&str]) {
        assert_eq!(self.registry.uploads(), versions);
        for version in versions {
            let remote = |command: String| self.sh(&format!("git -C ../remote.git {command}"));
            let commit = remote(format!("rev-parse 'v{version}^{{tag}}^{{commit}}'"));
            remote(format!("merge-base --is-ancestor {commit} main"));
            let manifest = remote(format!("show {commit}:{MANIFEST}"));
            let manifest: toml_edit::DocumentMut = manifest.parse().unwrap();
            assert_eq!(manifest["package"]["version"].as_str(), Some(*version));
            let origin = self.packaged(version, ".cargo_vcs_info.json");
            assert!(origin.contains(&commit) && !origin.contains("dirty"));
        }
    }

    /// Asserts that `versions` are all there is, and that the checkout is level with the remote.
    #[track_caller]
    pub fn assert_finished(&self, versions: &[&str]) {
        self.assert_published(versions);
        let tags: Vec<_> = versions.iter().map(|each| format!("v{each}")).collect();
        let list = "-c versionsort.suffix=- tag --sort=version:refname";
        assert_eq!(self.sh(&format!("git {list}")), tags.join("\n"));
        assert_eq!(self.sh("git -C ../remote.git tag"), self.sh("git tag"));
        let tip = self.sh("git -C ../remote.git rev-parse main");
        assert_eq!(self.sh("git rev-parse HEAD"), tip);
        assert_eq!(self.sh("git status --porcelain"), "");
    }
}

pub fn colleague_script() -> String {
    format!(
        "git clone -q ../remote.git ../other && cd ../other
         echo '// Later.' >> {LIB}
         git -c user.name=Other -c user.email=other@example.invalid commit -qam Later
         git push -q"
    )
}

pub struct Outcome {
    pub status: ExitStatus,
    /// Standard output, then standard error.
    pub text: String,
}

pub fn run(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    Outcome {
        status: output.status,
        text: String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
    }
}

impl Outcome {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert!(self.status.success(), "{}:\n{}", self.status, self.text);
        self
    }

    #[track_caller]
    pub fn failed(self) -> Self {
        assert_eq!(self.status.code(), Some(1), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(self, phrases: &[&str]) -> Self {
        for phrase in phrases {
            assert!(
                self.text.contains(phrase),
                "no `{phrase}` in:\n{}",
                self.text
            );
        }
        assert!(!self.text.contains(TOKEN), "the token was shown");
        self
    }
}
