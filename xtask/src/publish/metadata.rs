//! The rules that crates.io applies to a manifest only once it is uploaded, which is too late.

use anyhow::{Context, Result};
use serde_json::Value;

use super::layout::CRATE;

pub const COMMAND: [&str; 3] = ["metadata", "--no-deps", "--format-version=1"];

const CATEGORIES: &str = include_str!("categories.txt");
const MAX_DESCRIPTION: usize = 1000;
const MAX_KEYWORD: usize = 20;
const MAX_LABELS: usize = 5;
const LINKS: [&str; 3] = ["documentation", "homepage", "repository"];

/// The published crate's part of the workspace's metadata.
pub fn package(workspace: &Value) -> Result<&Value> {
    list(&workspace["packages"])
        .iter()
        .find(|package| package["name"] == CRATE)
        .with_context(|| format!("this workspace has no {CRATE}"))
}

/// Every reason that the upload would be rejected.
pub fn problems(package: &Value) -> Vec<String> {
    let text = |key: &str| package[key].as_str().filter(|text| !text.trim().is_empty());
    let words = |key: &str| list(&package[key]).iter().filter_map(Value::as_str);
    let mut problems = Vec::new();

    if text("description").is_none_or(|text| text.len() > MAX_DESCRIPTION) {
        problems.push(format!("`description` needs 1 to {MAX_DESCRIPTION} bytes"));
    }
    match (text("license"), text("license_file")) {
        (None, None) => problems.push("`license` or `license-file` is needed".to_owned()),
        (Some(license), _) if !is_license_expression(license) => problems.push(format!(
            "the license `{license}` is not an SPDX expression, such as `MIT OR Apache-2.0`"
        )),
        _ => {}
    }
    // This one is cargo-release's rule, which it too applies only at the upload.
    if LINKS.into_iter().all(|key| text(key).is_none()) {
        problems.push("one of `documentation`, `homepage` and `repository` is needed".to_owned());
    }
    for key in LINKS {
        if text(key).is_some_and(|link| !is_web_address(link)) {
            problems.push(format!("`{key}` must be an http:// or https:// address"));
        }
    }
    for key in ["keywords", "categories"] {
        if words(key).count() > MAX_LABELS {
            problems.push(format!("`{key}` may list at most {MAX_LABELS}"));
        }
    }
    for keyword in words("keywords").filter(|word| !is_keyword(word)) {
        problems.push(format!(
            "the keyword `{keyword}` must be at most {MAX_KEYWORD} ASCII letters, digits, `_`, \
             `-` and `+`, and start with a letter or digit"
        ));
    }
    for category in words("categories").filter(|&word| !CATEGORIES.lines().any(|slug| slug == word))
    {
        problems.push(format!(
            "the category `{category}` is not in xtask/src/publish/categories.txt, the list of \
             those that crates.io knows"
        ));
    }
    for dependency in list(&package["dependencies"]) {
        let from_registry = dependency["source"]
            .as_str()
            .is_some_and(|source| source.starts_with("registry+") || source.starts_with("sparse+"));
        if from_registry && dependency["req"] == "*" {
            let name = dependency["name"].as_str().unwrap_or_default();
            problems.push(format!("the dependency `{name}` needs a version, not `*`"));
        }
    }
    problems
}

/// The likely web page of a git remote, without any user or token. `None` for a local folder.
pub fn web_address(remote: &str) -> Option<String> {
    let (scheme, (login, path)) = match remote.split_once("://") {
        Some((scheme, rest)) => (scheme, rest.split_once('/')?),
        None => ("ssh", remote.split_once(':')?),
    };
    let host_and_port = login.rsplit('@').next()?;
    let (scheme, host) = match scheme {
        "http" | "https" => (scheme, host_and_port),
        // One letter is a Windows drive.
        "ssh" | "git" if login.len() > 1 && !login.contains('/') => {
            ("https", host_and_port.split(':').next()?)
        }
        _ => return None,
    };
    let path = path.split('?').next()?.trim_matches('/');
    Some(format!(
        "{scheme}://{host}/{}",
        path.trim_end_matches(".git")
    ))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn is_keyword(word: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || "_-+".contains(c);
    word.len() <= MAX_KEYWORD
        && word.starts_with(|c: char| c.is_ascii_alphanumeric())
        && word.chars().all(allowed)
}

fn is_web_address(link: &str) -> bool {
    let rest = link
        .strip_prefix("https://")
        .or(link.strip_prefix("http://"));
    let host = rest.and_then(|rest| rest.split('/').next());
    host.is_some_and(|host| !host.is_empty() && !host.contains(' '))
}

fn is_license_expression(license: &str) -> bool {
    let as_crates_io = spdx::ParseMode {
        allow_slash_as_or_operator: true,
        allow_postfix_plus_on_gpl: true,
        allow_deprecated: true,
        ..spdx::ParseMode::STRICT
    };
    spdx::Expression::parse_mode(license, as_crates_io).is_ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn problems_with(key: &str, value: Value) -> Vec<String> {
        let mut package = json!({
            "description": "Queens",
            "license": "(MIT OR Apache-2.0) AND Unicode-3.0",
            "documentation": "https://docs.rs/nqueens-core",
            "keywords": ["n-queens", "c++", "exactly-twenty-chars"],
            "categories": ["algorithms", "no-std::no-alloc"],
            "dependencies": [{ "name": "local", "req": "*", "source": null }],
        });
        package[key] = value;
        problems(&package)
    }

    #[test]
    fn a_remote_gives_its_web_page_and_no_secret() {
        for remote in [
            "https://forge.example/me/queens",
            "https://me:secret@forge.example/me/queens.git/",
            "https://forge.example/me/queens.git?token=secret",
            "git@forge.example:me/queens.git",
            "ssh://git@forge.example:2222/me/queens.git",
        ] {
            let page = web_address(remote);
            assert_eq!(page.as_deref(), Some("https://forge.example/me/queens"));
        }
        for folder in ["../r.git", "/srv/a:b", "file:///srv/r.git", "C:/r.git"] {
            assert_eq!(web_address(folder), None);
        }
    }

    #[test]
    fn each_rule_is_applied_alone() {
        assert_eq!(problems_with("homepage", Value::Null), [""; 0]);
        let wildcard = json!([{ "name": "rayon", "req": "*", "source": "registry+index" }]);
        for (key, value, expected) in [
            ("description", Value::Null, "`description`"),
            ("description", json!("q".repeat(1001)), "`description`"),
            ("license", Value::Null, "`license-file`"),
            ("license", json!("Apache 2.0"), "SPDX"),
            ("license", json!("MIT, Apache-2.0, Zlib"), "SPDX"),
            ("license", json!("MIT OR Apache2"), "SPDX"),
            ("documentation", Value::Null, "one of"),
            ("homepage", json!("docs.rs"), "`homepage`"),
            ("keywords", json!(["twenty-one-characters"]), "at most 20"),
            ("keywords", json!(["n queens"]), "`n queens`"),
            ("keywords", json!(["-queens"]), "`-queens`"),
            ("keywords", json!(vec!["queens"; 6]), "at most 5"),
            ("categories", json!(vec!["games"; 6]), "at most 5"),
            ("categories", json!(["puzzles"]), "`puzzles`"),
            ("dependencies", wildcard, "`rayon`"),
        ] {
            let found = problems_with(key, value);
            let as_expected = matches!(&found[..], [only] if only.contains(expected));
            assert!(as_expected, "{key}: expected {expected}, found {found:?}");
        }
    }
}
