//! The demo: building it, serving it, and checking it in a real browser.

mod browser;
mod files;
mod layout;
mod server;
mod toolchain;

use std::path::{Path, PathBuf};

use anyhow::Result;

use browser::BrowserTools;
use files::Site;
use server::Server;
use toolchain::Toolchain;

#[derive(clap::Args)]
pub struct ServeArgs {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

pub fn serve(args: ServeArgs) -> Result<()> {
    // Before the build, so that a busy port is not found out minutes later.
    let server = Server::bind(args.port, "/")?;
    let site = Site::build(&Toolchain::get()?)?;
    println!("Serving the demo at {} (Ctrl-C stops it)", server.url());
    server.run(&site);
    Ok(())
}

#[derive(clap::Args)]
pub struct DistArgs {
    /// The folder to write to; other files in it are left alone
    #[arg(long, value_name = "DIR", default_value = "dist")]
    out: PathBuf,
}

pub fn dist(args: DistArgs) -> Result<()> {
    files::prepare_folder(&args.out)?;
    Site::build(&Toolchain::get()?)?.write(&args.out)?;
    println!("Wrote the demo to {}", args.out.display());
    Ok(())
}

/// Clippy for wasm, eslint, the JavaScript type check and the browser tests.
pub fn check() -> Result<()> {
    let tools = BrowserTools::get()?;
    let toolchain = Toolchain::get()?;
    toolchain.clippy()?;
    tools.lint()?;
    tools.add_other_engines()?;
    tools.test(&Site::build(&toolchain)?)
}

/// Measures the demo against its targets. `nqueens` is the native release binary.
pub fn bench(nqueens: &Path) -> Result<()> {
    let tools = BrowserTools::get()?;
    tools.bench(&Site::build(&Toolchain::get()?)?, nqueens)
}
