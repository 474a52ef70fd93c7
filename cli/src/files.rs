//! A folder's files in memory, and the names that they have in a site.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use data_encoding::HEXLOWER;
use include_dir::{Dir, DirEntry};
use sha2::{Digest, Sha256};

use crate::litter;

/// Files by their path within a folder, written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The address of a chapter within the site.
pub fn page_of(chapter: &Path) -> String {
    slashed(&chapter.with_extension("html"))
}

pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Eight digits that change whenever `bytes` do.
pub fn short_hash(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..4])
}

pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for file in litter::files_without(folder) {
        let file = file?.into_path();
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        files.insert(slashed(file.strip_prefix(folder)?), bytes);
    }
    Ok(files)
}

/// The files of a folder that is built into the program.
pub fn unpack(dir: &Dir<'_>) -> Files {
    let files = dir.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(dir) => unpack(dir),
        DirEntry::File(file) => Files::from([(slashed(file.path()), file.contents().to_vec())]),
    });
    files.collect()
}
