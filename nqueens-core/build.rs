//! Makes the pages of the manual that are about the library into the rustdoc module `guide`.

use std::path::PathBuf;
use std::{env, fs, io};

const PAGES: &[&str] = &[
    "clusters",
    "counting",
    "exact-search",
    "formats",
    "performance",
    "puzzles",
    "screenshots",
    "solving",
    "cli",
    "teaching",
];

/// Where docs.rs shows the package's files, for the links that lead out of the guide.
const PACKAGED_DOCS: &str = "https://docs.rs/crate/nqueens-core/latest/source/docs/";

fn main() -> io::Result<()> {
    // Only a build of the docs follows the pages, so that editing one recompiles nothing.
    println!("cargo::rerun-if-env-changed=DOCS_RS");
    if env::var_os("DOCS_RS").is_some() {
        println!("cargo::rerun-if-changed=docs");
    }
    let mut modules = String::new();
    for page in PAGES {
        // `docs` is a symbolic link, which a checkout on Windows may lack.
        if let Ok(text) = fs::read_to_string(format!("docs/{page}.md")) {
            // Rustdoc takes the fences' `no-run` for a misspelling of its own `no_run`.
            let text = with_rustdoc_links(&text).replace("```sh no-run", "```sh");
            modules += &format!(
                "#[doc = {text:?}]\npub mod {} {{}}\n",
                page.replace('-', "_")
            );
        }
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("guide.rs"), modules)
}

fn with_rustdoc_links(text: &str) -> String {
    let mut parts = text.split("](");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let target = match part.split_once(".md") {
            _ if part.starts_with('#') || part.starts_with("http") => part.to_owned(),
            Some((page, rest)) if PAGES.contains(&page) => {
                format!("crate::guide::{}{rest}", page.replace('-', "_"))
            }
            _ => format!(
                "{PACKAGED_DOCS}{}",
                part.replacen("../nqueens-core/", "../", 1)
            ),
        };
        format!("{text}]({target}")
    })
}
