//! The one crate that is published, and its files from the workspace's root.

pub const CRATE: &str = "nqueens-core";
pub const MANIFEST: &str = "nqueens-core/Cargo.toml";
pub const CHANGELOG: &str = "nqueens-core/CHANGELOG.md";
