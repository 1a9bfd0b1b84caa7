//! As much of the `wasm-bindgen` command as the build uses, for where no ready-built one can be fetched.
//!
//! It compiles in a third of the whole tool's time. `tools.sh` builds it.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    let (mut input, mut folder, mut name) = (PathBuf::new(), PathBuf::new(), String::new());
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            ("--keep-lld-exports", _) => _ = bindgen.keep_lld_exports(true),
            ("--no-demangle", _) => _ = bindgen.demangle(false),
            ("--out-dir", path) => folder = path.into(),
            ("--out-name", text) => name = text.into(),
            _ if argument.starts_with('-') => Err(format!("{argument} needs wasm-bindgen-cli"))?,
            _ => input = argument.into(),
        }
    }
    // Trunk asks again after any edit, even to a style. The output is dated as its input was.
    let output = folder.join(format!("{name}_bg.wasm"));
    let date = fs::metadata(&input)?.modified()?;
    if fs::metadata(&output).and_then(|file| file.modified()).ok() != Some(date) {
        bindgen.input_path(input).out_name(&name).omit_default_module_path(false);
        bindgen.generate(folder)?;
        File::options().append(true).open(output)?.set_modified(date)?;
    }
    Ok(())
}
