//! Writes a site to disk without ever removing a file that a build did not put there.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::{Files, slashed};

/// Lists the files of the build, one a line, after a first line that gives the format.
const MANIFEST: &str = ".nimbook-site";
const FORMAT: &str = "nimbook site 1";
/// What file managers leave in any folder that they have shown.
const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];
const STAGING: &str = ".nimbook-staging";

pub fn write(files: &Files, out: &Path) -> Result<()> {
    let earlier = earlier_build(out)?;
    replace(files, &earlier, out)
        .with_context(|| format!("cannot write the site to {}", out.display()))
}

/// The files in `out`, provided that an earlier build wrote them all.
fn earlier_build(out: &Path) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    if !out.exists() {
        return Ok(found);
    }
    ensure!(out.is_dir(), "{} is a file. Give --out a folder.", out.display());
    let manifest = fs::read_to_string(out.join(MANIFEST)).unwrap_or_default();
    let listed: BTreeSet<_> = manifest.lines().skip(1).collect();
    let ours = |name: &str| name == MANIFEST || name == STAGING || LITTER.contains(&name);
    let entries = WalkDir::new(out).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| !ours(&entry.file_name().to_string_lossy())) {
        let entry = entry?;
        let path = slashed(entry.path().strip_prefix(out)?);
        if listed.contains(path.as_str()) {
            found.insert(path);
        } else if !entry.file_type().is_dir() {
            bail!(
                "{} holds {path}, which is not from an earlier build, so nothing was written. \
                 Move it, or give --out a new folder.",
                out.display()
            );
        }
    }
    Ok(found)
}

/// Writes everything beside the old site first, so that a full disk leaves that site whole.
fn replace(files: &Files, earlier: &BTreeSet<String>, out: &Path) -> Result<()> {
    let staging = out.join(STAGING);
    for (path, bytes) in files {
        fs::write(with_folders(&staging.join(path))?, bytes)?;
    }
    let stale: Vec<_> = earlier.iter().filter(|path| !files.contains_key(*path)).collect();
    write_manifest(out, files.keys().chain(stale.iter().copied()))?;
    for path in files.keys() {
        fs::rename(staging.join(path), with_folders(&out.join(path))?)?;
    }
    for path in stale {
        fs::remove_file(out.join(path))?;
    }
    write_manifest(out, files.keys())?;
    Ok(fs::remove_dir_all(staging)?)
}

fn write_manifest<'a>(out: &Path, paths: impl Iterator<Item = &'a String>) -> Result<()> {
    let text = paths.fold(format!("{FORMAT}\n"), |text, path| text + path + "\n");
    Ok(fs::write(out.join(MANIFEST), text)?)
}

fn with_folders(file: &Path) -> Result<&Path> {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(file)
}
