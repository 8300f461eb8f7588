//! Makes git behave in the scratch clone as it does in the checkout.
//!
//! `git config` reads and writes every value. An `include.path` to the checkout's file would be
//! shorter, but would bring its layout along, and judge `includeIf` and relative paths afresh.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use super::git::Repo;
use super::process::Run;

/// Starts of the keys that describe one repository's layout rather than the maintainer's wishes.
/// Includes are among them because their settings are listed too.
const LAYOUT: &[&str] = &[
    "branch.",
    "core.bare",
    "core.fsmonitor",
    "core.repositoryformatversion",
    "core.sparsecheckout",
    "core.splitindex",
    "core.worktree",
    "extensions.",
    "feature.",
    "include.",
    "includeif.",
    "index.",
];

/// Ends of the keys whose value may be a path from the checkout's root.
const PATHS: &[&str] = &[
    "file",
    ".askpass",
    ".editor",
    ".program",
    ".signingkey",
    ".sslcainfo",
    ".sslcert",
    ".sslkey",
];

/// Gives `clone` the checkout's identity, signing, hooks and every other setting, and `remote`.
pub fn copy(checkout: &Repo, clone: &Repo, remote: &str) -> Result<()> {
    let add = |key: &str, value: &str| clone.git(["config", "--add", key, value]).read();
    let root = checkout.folder();

    let inherited = list(clone)?;
    for (key, values) in list(checkout)? {
        let is_address =
            key.starts_with("remote.") && (key.ends_with(".url") || key.ends_with(".pushurl"));
        if is_address || LAYOUT.iter().any(|start| key.starts_with(start)) {
            continue;
        }
        // Both see the global values, and a key that takes a list must not get them twice.
        let shared = inherited.get(&key).map_or(0, |known| {
            let pairs = known.iter().zip(&values);
            pairs.take_while(|(left, right)| left == right).count()
        });
        let may_be_path = PATHS.iter().any(|end| key.ends_with(end));
        for value in &values[shared..] {
            if may_be_path && root.join(value).is_file() {
                add(&key, &root.join(value).to_string_lossy())?;
            } else {
                add(&key, value)?;
            }
        }
    }

    let hooks = checkout.git(["rev-parse", "--git-path", "hooks"]).read()?;
    add("core.hooksPath", &root.join(hooks).to_string_lossy())?;

    // The clone also fetches from the push address: a mirror may not show a release yet.
    let addresses = checkout
        .git(["remote", "get-url", "--push", "--all", remote])
        .read()?;
    for address in addresses.lines() {
        add(&format!("remote.{remote}.url"), &anchor(address, root))?;
    }
    Ok(())
}

/// Every setting in force, with its values in order of rising priority.
fn list(repo: &Repo) -> Result<BTreeMap<String, Vec<String>>> {
    let listing = repo.git(["config", "--list", "--null"]).read()?;
    let mut settings = BTreeMap::<_, Vec<_>>::new();
    for entry in listing.split_terminator('\0') {
        let (key, value) = entry.split_once('\n').unwrap_or((entry, "true"));
        let values = settings.entry(key.to_owned()).or_default();
        values.push(value.to_owned());
    }
    Ok(settings)
}

/// A remote's address that means the same from any folder.
fn anchor(address: &str, root: &Path) -> String {
    let before_slash = address.split('/').next().unwrap_or_default();
    if before_slash.contains(':') || address.starts_with('~') {
        address.to_owned()
    } else {
        root.join(address).to_string_lossy().into_owned()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_relative_paths_are_anchored() {
        let root = Path::new("/checkout");
        assert_eq!(anchor("../r.git", root), "/checkout/../r.git");
        assert_eq!(anchor("a/b:c", root), "/checkout/a/b:c");
        for kept in ["/r.git", "~/r.git", "host:r.git", "https://host/r.git"] {
            assert_eq!(anchor(kept, root), kept);
        }
    }
}
