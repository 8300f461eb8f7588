//! `bindgen WASM FOLDER` writes a wasm module and its JavaScript glue to a folder.
//!
//! It is a program of its own so that the rest of xtask need not compile wasm-bindgen.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        bail!("usage: bindgen WASM FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
