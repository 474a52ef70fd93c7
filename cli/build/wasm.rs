//! Compiles the widgets for the browser and generates their JavaScript bindings.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";

/// Writes `NAME.js` and `NAME_bg.wasm` for each bundle, and gives the folders of the crates compiled in.
pub fn build(workspace: &Path, scratch: &Path, assets: &Path) -> Result<BTreeSet<PathBuf>> {
    require_target()?;
    // The outer build holds the lock on its own target folder.
    let target_dir =
        env::var_os("NIMBOOK_WASM_DIR").map_or_else(|| scratch.join("target"), PathBuf::from);
    let mut messages = String::new();
    // Several runs, because one run would give every bundle the same features.
    for bundles in
        ["--features nim", "--features beyond", "--features everything --bin study --bin classroom"]
    {
        let output = Command::new(env::var_os("CARGO").context("no CARGO")?)
            .args(["build", "--locked", "--package", "nimbook-bundles"])
            .args(bundles.split(' '))
            .args([
                "--profile",
                "wasm",
                "--target",
                TARGET,
                "--message-format",
                "json-render-diagnostics",
            ])
            .arg("--target-dir")
            .arg(&target_dir)
            .current_dir(workspace)
            // The outer build's flags are for another target, and its wrapper may be clippy.
            .env("CARGO_ENCODED_RUSTFLAGS", hide_local_paths())
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .stderr(Stdio::inherit())
            .output()?;
        ensure!(output.status.success(), "the widgets did not compile to WebAssembly");
        messages += &String::from_utf8_lossy(&output.stdout);
    }

    for source in fs::read_dir(workspace.join("bundles/src/bin"))? {
        let bundle = Path::new(&source?.file_name()).with_extension("wasm");
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(target_dir.join(TARGET).join("wasm").join(bundle))
            .no_modules(true)?
            .typescript(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(assets)?;
    }

    let crates = (messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()))
        .filter(|message| message["filenames"].to_string().contains(TARGET))
        .filter_map(|message| {
            Some(Path::new(message["manifest_path"].as_str()?).parent()?.to_owned())
        });
    Ok(crates.collect())
}

/// Keeps the builder's home folder out of the panic locations in a published file.
fn hide_local_paths() -> String {
    let cargo_home = env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}=cargo"));
    cargo_home.unwrap_or_default()
}

fn require_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").context("no RUSTC")?;
    let output =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    ensure!(
        Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir(),
        "nimbook needs Rust's WebAssembly target. Install it with `rustup target add {TARGET}`."
    );
    Ok(())
}
