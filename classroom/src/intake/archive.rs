//! Zip files, opened within the limits.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{MOST_ROWS, MOST_UNPACKED};

/// Whether these bytes are a zip file.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Whether a zip file has this member, as xlsx and docx files each have one of their own.
pub fn has(bytes: &[u8], path: &str) -> bool {
    is_zip(bytes)
        && ZipArchive::new(Cursor::new(bytes))
            .is_ok_and(|archive| archive.index_for_name(path).is_some())
}

/// Takes a member's path and its bytes, or nothing if it cannot be read.
type Receiver<'a> = dyn FnMut(&str, Option<&[u8]>) -> Result<(), String> + 'a;

/// Gives each member to `take`.
pub fn unpack(bytes: &[u8], take: &mut Receiver<'_>) -> Result<(), String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| say!(intake.bad_zip))?;
    let too_large = || say!(intake.too_large_unpacked, limit = MOST_UNPACKED >> 20);
    if archive.len() > 2 * MOST_ROWS {
        return Err(say!(intake.too_many_rows, limit = MOST_ROWS));
    }
    if archive.decompressed_size().is_some_and(|size| size > MOST_UNPACKED.into()) {
        return Err(too_large());
    }
    let mut room = MOST_UNPACKED;
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index).map_err(|_| say!(intake.bad_zip))?;
        // Many programs write UTF-8 names without saying so.
        let path = String::from_utf8_lossy(member.name_raw()).replace('\\', "/");
        drop(member);
        let file = path.rsplit('/').next().unwrap_or_default();
        if file.is_empty() || file.starts_with('.') || file == "Thumbs.db" {
            continue;
        }
        // The sizes that an archive declares may be false.
        let mut contents = Vec::new();
        let read = archive
            .by_index(index)
            .is_ok_and(|member| member.take(room + 1).read_to_end(&mut contents).is_ok());
        room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
        take(&path, read.then_some(&contents))?;
    }
    Ok(())
}
