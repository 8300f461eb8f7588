//! `bindgen WASM FOLDER` writes a wasm module and its JavaScript glue to a folder.
//!
//! It is a program of its own so that the rest of xtask need not compile wasm-bindgen.

use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        bail!("usage: bindgen WASM FOLDER");
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Each import's name holds a hash, which does not compress and stands in both files.
    let mut glue = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        if import.name.starts_with("__wbg_") {
            let short = format!("i{number}");
            glue = glue.replace(&format!("{}:", import.name), &format!("{short}:"));
            import.name = short;
        }
    }
    output.emit(folder)?;
    let name = Path::new(wasm).file_name().unwrap_or_default();
    let script = Path::new(folder).join(name).with_extension("js");
    Ok(fs::write(script, glue)?)
}
