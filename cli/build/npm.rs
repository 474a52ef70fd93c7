//! Fetches the npm packages that a site ships, and picks out their files.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

const LOCK: &str = "package-lock.json";

/// Copies the packages' files into `assets`, and gives the packages' folders.
pub fn install(workspace: &Path, scratch: &Path, assets: &Path) -> Result<Vec<PathBuf>> {
    let folder = scratch.join("npm");
    let (lock, installed) = (fs::read(workspace.join(LOCK))?, folder.join("installed"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        fs::create_dir_all(&folder)?;
        for file in ["package.json", LOCK] {
            fs::copy(workspace.join(file), folder.join(file))?;
        }
        let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
            .args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])
            .current_dir(&folder)
            .status()
            .context("nimbook needs `npm` to fetch its fonts. Install Node.js 20 or later.")?;
        ensure!(status.success(), "`npm ci` failed; its own message is above");
        fs::write(installed, lock)?;
    }

    let [katex, morphdom] =
        ["katex", "morphdom"].map(|name| folder.join("node_modules").join(name));
    fs::copy(morphdom.join("dist/morphdom-umd.min.js"), assets.join("morphdom.js"))?;
    fs::write(folder.join("subset.js"), include_str!("subset.js"))?;
    let subset = Command::new("node")
        .arg("subset.js")
        .arg(katex.join("dist"))
        .current_dir(&folder)
        .output()
        .context("nimbook needs Node.js 20 or later")?;
    ensure!(
        subset.status.success(),
        "the fonts could not be cut down: {}",
        String::from_utf8_lossy(&subset.stderr)
    );
    fs::write(assets.join("katex.css"), subset.stdout)?;
    fs::create_dir_all(assets.join("fonts"))?;
    for font in fs::read_dir(katex.join("dist/fonts"))? {
        let font = font?;
        if font.path().extension().is_some_and(|extension| extension == "woff2") {
            fs::copy(font.path(), assets.join("fonts").join(font.file_name()))?;
        }
    }
    Ok(vec![katex, morphdom])
}
