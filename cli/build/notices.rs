//! Gathers the licence of everything that a built site contains.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;

/// The text of `notices.txt`.
pub fn write(workspace: &Path, crates: &BTreeSet<PathBuf>, packages: &[PathBuf]) -> Result<String> {
    let mut notices = vec![fs::read_to_string(workspace.join("licenses/site.txt"))?];
    notices.push(format!("Nimbook\n\n{}", fs::read_to_string(workspace.join("LICENSE-MIT"))?));
    for folder in packages {
        let manifest = serde_json::from_str(&fs::read_to_string(folder.join("package.json"))?)?;
        notices.push(notice(folder, &manifest)?);
    }
    for folder in crates {
        let manifest: Value = toml::from_str(&fs::read_to_string(folder.join("Cargo.toml"))?)?;
        if !manifest["package"]["name"].to_string().contains("nimbook") {
            notices.push(notice(folder, &manifest["package"])?);
        }
    }
    Ok(notices.join(&format!("\n{}\n\n", "=".repeat(78))))
}

fn notice(folder: &Path, package: &Value) -> Result<String> {
    let field = |key: &str| {
        package[key].as_str().with_context(|| format!("{} gives no {key}", folder.display()))
    };
    let heading = format!("{} {} ({})", field("name")?, field("version")?, field("license")?);
    let file = ["LICENSE-MIT", "LICENSE", "LICENSE.md"]
        .into_iter()
        .find_map(|name| fs::read_to_string(folder.join(name)).ok());
    let text = match file {
        Some(text) => text,
        None => format!("By {}. The text of the MIT licence is above.\n", package["authors"]),
    };
    Ok(format!("{heading}\n\n{text}"))
}
