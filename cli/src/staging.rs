//! Files are written aside and then moved into place, so that a full disk leaves nothing half done.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub const NAME: &str = ".nimbook-staging";

/// Gives `work` an empty folder inside `home`, and removes it afterwards. If the work fails, so go
/// the folders that were made for it.
pub fn within<E: From<io::Error>>(
    home: &Path,
    work: impl FnOnce(&Path) -> Result<(), E>,
) -> Result<(), E> {
    let staging = home.join(NAME);
    let made: Vec<PathBuf> =
        home.ancestors().take_while(|folder| !folder.exists()).map(Path::to_owned).collect();
    // A run that was killed has left its own.
    _ = fs::remove_dir_all(&staging);
    let result = fs::create_dir_all(&staging).map_err(E::from).and_then(|()| work(&staging));
    _ = fs::remove_dir_all(&staging);
    if result.is_err() {
        made.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
    result
}
