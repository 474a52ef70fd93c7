//! Puts into `OUT_DIR/assets` everything that a site needs beside the theme: the widgets as
//! WebAssembly, the files that come from npm, and their notices. `nimbook` carries that folder
//! inside it, so once installed it needs neither Rust nor Node.

mod cut;
mod notices;
mod npm;
mod wasm;

use std::{env, fs, path::Path};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?;
    let inputs = "Cargo.toml Cargo.lock package-lock.json book.toml src theme licenses engine/src course/src widgets/src widgets/words widgets/build.rs classroom/src classroom/words wasm tests/sample-class";
    for input in inputs.split(' ') {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
    println!("cargo::rerun-if-env-changed=NIMBOOK_WASM_DIR");

    let scratch = env::var_os("OUT_DIR").context("no OUT_DIR")?;
    let scratch = Path::new(&scratch);
    let assets = scratch.join("assets");
    if assets.exists() {
        fs::remove_dir_all(&assets)?;
    }
    fs::create_dir_all(&assets)?;

    let crates = wasm::build(workspace, scratch, &assets)?;
    let packages = npm::install(workspace, scratch, &assets)?;
    fs::write(assets.join("notices.txt"), notices::write(workspace, &crates, &packages)?)?;
    Ok(())
}
