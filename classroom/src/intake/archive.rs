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

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn open(bytes: &[u8]) -> Result<Archive<'_>, String> {
    ZipArchive::new(Cursor::new(bytes)).map_err(|_| say!(intake.bad_zip))
}

/// The refusal of a file that unpacks to more than the limit.
pub fn too_large() -> String {
    say!(intake.too_large_unpacked, limit = MOST_UNPACKED >> 20)
}

/// Takes a member's path and its bytes, or nothing if it cannot be read.
type Receiver<'a> = dyn FnMut(&str, Option<&[u8]>) -> Result<(), String> + 'a;

/// Gives each member to `take`.
pub fn unpack(bytes: &[u8], take: &mut Receiver<'_>) -> Result<(), String> {
    let mut archive = open(bytes)?;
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
        take(&path, contents(&mut archive, index, &mut room)?.as_deref())?;
    }
    Ok(())
}

/// One member, if it can be read. Its size is taken from `room`.
pub fn member(bytes: &[u8], path: &str, room: &mut u64) -> Result<Option<Vec<u8>>, String> {
    let mut archive = open(bytes)?;
    archive.index_for_name(path).map_or(Ok(None), |index| contents(&mut archive, index, room))
}

fn contents(
    archive: &mut Archive<'_>,
    index: usize,
    room: &mut u64,
) -> Result<Option<Vec<u8>>, String> {
    let Ok(member) = archive.by_index(index) else { return Ok(None) };
    // A vector that grew by doubling would need twice the member's size.
    let mut contents = Vec::with_capacity(member.size().min(*room) as usize);
    // The sizes that an archive declares may be false.
    let read = member.take(*room + 1).read_to_end(&mut contents);
    *room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
    Ok(read.is_ok().then_some(contents))
}
