//! A tiny workspace with the real one's shape and its real release.toml.

pub const MANIFEST: &str = "nqueens-core/Cargo.toml";
pub const LIB: &str = "nqueens-core/src/lib.rs";
pub const CHANGELOG: &str = "nqueens-core/CHANGELOG.md";
pub const RECORD: &str = "last-release.toml";

const CORE: &str = r#"# Not this: version = "0.1.0"
[package]
name = "nqueens-core"
version   = "0.1.0" # kept in step with the tag
edition = "2024"
description = "Queens"
license = "MIT OR Apache-2.0"
documentation = "https://docs.rs/nqueens-core"
keywords = ["queens"]
exclude = ["notes.txt"]

[lib]
doctest = false

[package.metadata.release]
release = true
"#;

const DEMO: &str = r#"[package]
name = "nqueens-demo"
version = "0.0.0"
edition = "2024"
publish = false

[dependencies]
nqueens-core = { path = "../nqueens-core" }
"#;

pub const PRINT_ANSWER: &str = "fn main() { println!(\"{}\", nqueens_core::ANSWER); }\n";

pub const FILES: &[(&str, &str)] = &[
    (".gitignore", "target/\n"),
    (
        "Cargo.toml",
        "[workspace]\nmembers = [\"nqueens-core\", \"nqueens-demo\"]\nresolver = \"3\"\n",
    ),
    ("release.toml", include_str!("../../../release.toml")),
    ("README.md", "    nqueens-core = \"0.1\"\n"),
    (MANIFEST, CORE),
    (LIB, "pub const ANSWER: u32 = 92;\n"),
    (CHANGELOG, "# Changelog\n\n## Unreleased\n\n- Counts.\n"),
    ("nqueens-core/README.md", "cargo add nqueens-core\n"),
    ("nqueens-core/notes.txt", "not in the package\n"),
    ("nqueens-demo/Cargo.toml", DEMO),
    ("nqueens-demo/src/main.rs", PRINT_ANSWER),
];
