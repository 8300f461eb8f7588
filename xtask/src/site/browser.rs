//! Node, the npm packages and the browsers, and what is run with them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::files::Site;
use super::server::Server;
use crate::system::require_program;
use crate::workspace;

const BROWSERS: [&str; 4] = [
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
];
const OLDEST_NODE: u32 = 18;
/// Not the root, so that a URL which is not relative fails the tests.
const SUB_PATH: &str = "/some/sub-path/";

pub struct BrowserTools {
    sh: Shell,
    node: PathBuf,
}

impl BrowserTools {
    pub fn get() -> Result<Self> {
        let sh = Shell::new()?;
        sh.change_dir(workspace::root()?.join("nqueens-demo"));
        let node = require_program(&["node"], &["nodejs", "npm"])?;
        let version = cmd!(sh, "{node} --print process.versions.node").read()?;
        let major: u32 = version.split('.').next().unwrap_or_default().parse()?;
        ensure!(
            major >= OLDEST_NODE,
            "the demo's checks need Node {OLDEST_NODE} or later, and this is {version}"
        );
        if env::var_os("NQUEENS_BROWSER").is_none() {
            let browser = require_program(&BROWSERS, &["chromium"])?;
            sh.set_var("NQUEENS_BROWSER", browser);
        }
        install_packages(&sh)?;
        Ok(Self { sh, node })
    }

    pub fn lint(&self) -> Result<()> {
        self.node("node_modules/eslint/bin/eslint.js --max-warnings 0")
            .run()?;
        // A service worker's globals clash with a page's, so it has a configuration of its own.
        for project in ["tsconfig.json", "tsconfig.service-worker.json"] {
            self.node("node_modules/typescript/bin/tsc --project")
                .arg(project)
                .run()?;
        }
        Ok(())
    }

    /// Firefox, and WebKit with the virtual screen that it needs, for `engines.test.js`.
    pub fn add_other_engines(&self) -> Result<()> {
        let firefox = require_program(&["firefox-esr", "firefox"], &["firefox-esr"]);
        self.sh.set_var("NQUEENS_FIREFOX", firefox?);
        require_program(&["WebKitWebDriver"], &["webkit2gtk-driver"])?;
        require_program(&["Xvfb"], &["xvfb"])?;
        Ok(())
    }

    pub fn test(&self, site: &Site) -> Result<()> {
        let mut files = self.sh.read_dir("e2e")?;
        files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
        ensure!(!files.is_empty(), "there are no browser tests");
        with_site(site, self.node("--test --test-reporter spec").args(files))
    }

    pub fn bench(&self, site: &Site, nqueens: &Path) -> Result<()> {
        let nqueens = std::path::absolute(nqueens)?;
        with_site(site, self.node("e2e/bench.js").arg(nqueens))
    }

    fn node(&self, arguments: &str) -> Cmd<'_> {
        let node = &self.node;
        cmd!(self.sh, "{node}").args(arguments.split(' '))
    }
}

fn with_site(site: &Site, command: Cmd) -> Result<()> {
    let server = Server::bind(0, SUB_PATH)?;
    let command = command.env("NQUEENS_SITE", server.url());
    Ok(server.during(site, || command.run())?)
}

fn install_packages(sh: &Shell) -> Result<()> {
    let lock = sh.read_binary_file("package-lock.json")?;
    let installed = sh.current_dir().join("node_modules/.installed-lock");
    if fs::read(&installed).is_ok_and(|old| old == lock) {
        return Ok(());
    }
    let npm = require_program(&["npm"], &["npm"])?;
    cmd!(sh, "{npm} ci --ignore-scripts --no-audit --no-fund").run()?;
    Ok(fs::write(installed, lock)?)
}
