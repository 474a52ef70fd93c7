//! Gathers the licences of other people's packages, for a site and for the program's archive.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;

/// The `opening` notices, and then one for each manifest: a `package.json` or a `Cargo.toml`.
pub fn gather<'a>(
    opening: &[String],
    manifests: impl Iterator<Item = &'a PathBuf>,
) -> Result<String> {
    let mut notices = opening.to_vec();
    for manifest in manifests {
        notices.extend(notice(manifest).with_context(|| manifest.display().to_string())?);
    }
    Ok(notices.join(&format!("\n{}\n\n", "=".repeat(78))))
}

/// Nimbook's own crates need none.
fn notice(manifest: &Path) -> Result<Option<String>> {
    let text = fs::read_to_string(manifest)?;
    let package: Value = match manifest.ends_with("Cargo.toml") {
        true => toml::from_str::<Value>(&text)?["package"].take(),
        false => serde_json::from_str(&text)?,
    };
    let field = |key: &str| package[key].as_str().with_context(|| format!("it gives no {key}"));
    if field("name")?.starts_with("nimbook") {
        return Ok(None);
    }
    let licence = field("license").or(field("license-file"))?;
    let mut parts = vec![format!("{} {} ({licence})", field("name")?, field("version")?)];
    let folder = manifest.parent().context("it has no folder")?;
    // Where the MIT licence is one of the choices, it is the one taken.
    let offers_mit = licence.contains("MIT") && !licence.contains("AND Apache");
    for file in walkdir::WalkDir::new(folder).max_depth(2).sort_by_file_name() {
        let file = file?;
        // Some packages keep theirs in a folder, `LICENSES`.
        let name = file.path().strip_prefix(folder)?.to_string_lossy().to_uppercase();
        let is_licence =
            ["LICENSE", "LICENCE", "COPYING"].iter().any(|start| name.starts_with(start));
        if is_licence && file.file_type().is_file() && !(offers_mit && name.contains("APACHE")) {
            parts.push(String::from_utf8_lossy(&fs::read(file.path())?).into_owned());
        }
    }
    if let (1, Some(authors)) = (parts.len(), package.get("authors")) {
        parts.push(format!("By {authors}. The package has no copy of its licence.\n"));
    }
    Ok(Some(parts.join("\n\n")))
}
