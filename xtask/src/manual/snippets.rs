//! Compiles the manual's Rust snippets as the tests of one program, and runs them.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::page::Page;

/// `library` is the built nqueens-core. Gives what failed.
pub fn run(sh: &Shell, pages: &[Page], library: &Path) -> Result<Vec<String>> {
    let folder = sh.create_temp_dir()?;
    let _inside = sh.push_dir(folder.path());
    let mut program = String::from("#![allow(unused)]\n");
    for page in pages {
        for block in page.blocks.iter().filter(|block| block.language == "rust") {
            let name = page.name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            let name = format!("{}_line_{}", name.to_lowercase(), block.line);
            // A file each, so that the compiler's messages name the page.
            let call = if block.code.contains("fn main(") {
                "assert_eq!(std::process::Termination::report(main()), std::process::ExitCode::SUCCESS)"
            } else {
                ""
            };
            sh.write_file(
                format!("{name}.rs"),
                format!("{{ {}\n; {call}; }}", block.code),
            )?;
            writeln!(
                program,
                "{} fn {name}() -> Result<(), Box<dyn std::error::Error>> \
                 {{ include!(\"{name}.rs\"); Ok(()) }}",
                if block.runs { "#[test]" } else { "" }
            )?;
        }
    }
    sh.write_file("snippets.rs", program)?;
    let dependencies = library.parent().context("the library has no folder")?;
    let executable = folder.path().join("snippets");
    let compile = cmd!(
        sh,
        "rustc --edition 2024 --test snippets.rs --extern nqueens_core={library} -L {dependencies}"
    );
    let outcome = compile
        .quiet()
        .run()
        .and_then(|()| cmd!(sh, "{executable}").quiet().run());
    let failure = "a Rust snippet does not compile, or fails: see above".to_owned();
    Ok(outcome.err().map(|_| failure).into_iter().collect())
}
