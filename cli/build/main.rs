//! Puts into `OUT_DIR/assets` everything that a site needs beside the theme: the widgets as
//! WebAssembly, the files that come from npm, and their notices. `nimbook` carries that folder
//! and the course in `OUT_DIR/course`, so once installed it needs neither Rust nor Node.

mod cut;
#[path = "../src/litter.rs"]
mod litter;
mod notices;
mod npm;
mod wasm;

use std::{env, fs, path::Path};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    // Not `env!`: in a shared target folder, this script may have been compiled in another checkout.
    let package = env::var_os("CARGO_MANIFEST_DIR").context("no CARGO_MANIFEST_DIR")?;
    let workspace = Path::new(&package).parent().context("no workspace")?;
    // For the tests of this script.
    println!("cargo::rustc-env=NIMBOOK_BUILD_SCRIPT={}", env::current_exe()?.display());
    let inputs = "Cargo.toml Cargo.lock package-lock.json book.toml src theme licenses engine/src course/src widgets/src widgets/words widgets/build.rs classroom/src classroom/words wasm tests/sample-class";
    for input in inputs.split(' ') {
        println!("cargo::rerun-if-changed={}", workspace.join(input).display());
    }
    println!("cargo::rerun-if-env-changed=NIMBOOK_WASM_DIR");

    let scratch = env::var_os("OUT_DIR").context("no OUT_DIR")?;
    let scratch = Path::new(&scratch);
    let [assets, course] = ["assets", "course"].map(|name| scratch.join(name));
    for folder in [&assets, &course] {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
    }
    litter::copy_without(&workspace.join("src"), &course)?;

    let crates = wasm::build(workspace, scratch, &assets)?;
    let packages = npm::install(workspace, scratch, &assets)?;
    fs::write(assets.join("notices.txt"), notices::write(workspace, &crates, &packages)?)?;
    Ok(())
}
