//! The files that editors and file managers leave among someone's work.

use std::{ffi::OsStr, fs, path::Path};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// What file managers leave in any folder that they have shown.
pub const OF_FILE_MANAGERS: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

/// How the names of editors' backups, locks and unsaved drafts start and end.
const OF_EDITORS: [(&str, &str); 10] = [
    ("", "~"),
    (".#", ""),
    ("#", "#"),
    (".", ".swp"),
    (".", ".swo"),
    (".", ".swx"),
    (".", ".kate-swp"),
    (".~lock.", "#"),
    ("~$", ""),
    ("._", ""),
];

fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    OF_FILE_MANAGERS.contains(&&*name)
        || OF_EDITORS.iter().any(|(start, end)| name.starts_with(start) && name.ends_with(end))
}

/// Every file in a folder but its litter, in order, with links followed.
pub fn files_without(folder: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> + use<> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.file_name())).filter(
        |entry| match entry {
            Ok(entry) => entry.file_type().is_file(),
            // Emacs locks a file with a link that leads nowhere.
            Err(error) => !error.path().and_then(Path::file_name).is_some_and(is_litter),
        },
    )
}

/// Copies those files into a new folder.
pub fn copy_without(folder: &Path, copy: &Path) -> Result<()> {
    for file in files_without(folder) {
        let from = file?.into_path();
        let to = copy.join(from.strip_prefix(folder)?);
        fs::create_dir_all(to.parent().unwrap_or(copy))
            .and_then(|()| fs::copy(&from, &to))
            .with_context(|| format!("cannot copy {} to {}", from.display(), copy.display()))?;
    }
    Ok(())
}
