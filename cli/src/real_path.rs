//! Where a path leads, though it may not exist yet.

use std::{
    io,
    path::{Component, Path, PathBuf, absolute},
};

/// The path without links or `..`. Each step is resolved in turn, since `new/..` can lead back to a link.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    Ok(absolute(path)?.components().fold(PathBuf::new(), |mut real, step| {
        match step {
            Component::ParentDir => _ = real.pop(),
            _ => real.push(step),
        }
        real.canonicalize().unwrap_or(real)
    }))
}
