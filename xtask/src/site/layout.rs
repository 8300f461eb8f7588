//! Where the site's files go, so that a visitor never gets files of two versions.
//!
//! All but a few are in a folder named after their contents. No cache can then hold an old file
//! under a new file's name, and a page that outlives its version gets an error, not another
//! version's file.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use anyhow::{Context, Result, ensure};

pub type Files = BTreeMap<String, Vec<u8>>;

pub const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// Browsers know the site by these names, so they cannot change.
const AT_THE_TOP: [&str; 3] = [INDEX, SERVICE_WORKER, "manifest.json"];
/// What stands for the version's folder in the service worker's source, and for the files in it.
const FOLDER_MARK: &str = "app-0000000000000000";
const FILES_MARK: &str = "[/* files */]";

/// Joins the index's style sheets, in its order, into the first. Apart, they compress a third worse.
pub fn join_style_sheets(files: &mut Files) -> Result<()> {
    let index = files.remove(INDEX).context("the site has no index.html")?;
    let (mut kept, mut first, mut joined) = (String::new(), None, Vec::new());
    for line in str::from_utf8(&index)?.split_inclusive('\n') {
        let link = line.trim().strip_prefix("<link rel=\"stylesheet\" href=\"");
        if let Some(name) = link.and_then(|rest| rest.strip_suffix("\">")) {
            let sheet = files.remove(name);
            joined.extend(sheet.with_context(|| format!("the site has no {name}"))?);
            if *first.get_or_insert(name) != name {
                continue;
            }
        }
        kept += line;
    }
    files.extend(first.map(|name| (name.to_owned(), joined)));
    files.insert(INDEX.into(), kept.into());
    Ok(())
}

pub fn is_version_folder(name: &str) -> bool {
    let digits = name.strip_prefix("app-").unwrap_or_default();
    name.len() == FOLDER_MARK.len() && u64::from_str_radix(digits, 16).is_ok()
}

/// Moves files that were written to lie side by side, and corrects the names that lead to them.
pub fn arrange(flat: Files) -> Result<Files> {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&flat);
    let folder = format!("app-{hash:016x}");
    let (top, mut inside): (Files, Files) =
        (flat.into_iter()).partition(|(name, _)| AT_THE_TOP.contains(&name.as_str()));
    let mut files = Files::new();
    for (name, contents) in top {
        let mut text = String::from_utf8(contents)?;
        for moved in inside.keys() {
            text = text.replace(&format!("\"{moved}\""), &format!("\"{folder}/{moved}\""));
        }
        files.insert(name, text.into());
    }
    // The service worker stores this copy, since the one at the top may already be a later one.
    let index = files.get(INDEX).context("the site has no index.html")?;
    inside.insert(INDEX.into(), index.clone());

    let source = String::from_utf8(files.remove(SERVICE_WORKER).unwrap_or_default())?;
    ensure!(
        source.contains(FOLDER_MARK) && source.contains(FILES_MARK),
        "{SERVICE_WORKER} must contain {FOLDER_MARK} and {FILES_MARK}"
    );
    let names = serde_json::to_string(&inside.keys().collect::<Vec<_>>())?;
    let script = source
        .replace(FOLDER_MARK, &folder)
        .replace(FILES_MARK, &names);
    files.insert(SERVICE_WORKER.into(), script.into());
    let in_folder = |(name, contents)| (format!("{folder}/{name}"), contents);
    files.extend(inside.into_iter().map(in_folder));
    Ok(files)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn arranged(wasm: &str) -> Files {
        let files = [
            (INDEX, "<link href=\"page_bg.wasm\">"),
            (SERVICE_WORKER, &format!("{FOLDER_MARK} {FILES_MARK}")),
            ("page_bg.wasm", wasm),
        ];
        arrange(files.map(|(name, text)| (name.into(), text.into())).into()).unwrap()
    }

    #[test]
    fn style_sheets_are_joined_in_the_order_of_the_page() {
        let link = |name| format!("  <link rel=\"stylesheet\" href=\"{name}\">\n");
        let files = |list: &[(&str, &str)]| -> Files {
            (list.iter().map(|&(name, text)| (name.into(), text.into()))).collect()
        };
        let index = link("b.css") + &link("a.css") + "<p>";
        let mut site = files(&[(INDEX, &index), ("a.css", "A"), ("b.css", "B")]);
        join_style_sheets(&mut site).unwrap();
        let index = link("b.css") + "<p>";
        assert_eq!(site, files(&[(INDEX, &index), ("b.css", "BA")]));
        assert!(join_style_sheets(&mut files(&[(INDEX, &index)])).is_err());
    }

    #[test]
    fn a_changed_file_gets_a_new_name_which_the_page_and_the_service_worker_know() {
        let folder = |files: &Files| files.keys().next().unwrap()[..FOLDER_MARK.len()].to_owned();
        let (old, new) = (arranged("old"), arranged("new"));
        assert_eq!(old, arranged("old"));
        assert_ne!(folder(&old), folder(&new));

        let folder = folder(&new);
        assert!(is_version_folder(&folder) && !is_version_folder("app-store"));
        let index = format!("<link href=\"{folder}/page_bg.wasm\">");
        assert_eq!(new[INDEX], index.as_bytes());
        assert_eq!(new[&format!("{folder}/{INDEX}")], index.as_bytes());
        assert_eq!(new[&format!("{folder}/page_bg.wasm")], b"new");
        let script = format!("{folder} [\"index.html\",\"page_bg.wasm\"]");
        assert_eq!(new[SERVICE_WORKER], script.as_bytes());
    }
}
