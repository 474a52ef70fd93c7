//! Zip files, opened within the limits.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{MOST_ROWS, refusal::Refusal};

/// The most bytes that one file may unpack to.
pub const MOST_UNPACKED: u64 = 200 << 20;

/// How many more bytes a file may unpack to. All that is packed within it shares the one limit.
pub struct Room(u64);

impl Room {
    pub fn new() -> Self {
        Self(MOST_UNPACKED)
    }

    pub fn take(&mut self, bytes: u64) -> Result<(), Refusal> {
        self.0 = self.0.checked_sub(bytes).ok_or(Refusal::TooLarge)?;
        Ok(())
    }
}

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn is_zip(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
    }

    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Refusal::BadZip)?;
        if zip.len() > 2 * MOST_ROWS {
            return Err(Refusal::TooManyRows);
        }
        // `decompressed_size` gives none for a zip that was written as a stream.
        let mut room = Room::new();
        for index in 0..zip.len() {
            room.take(zip.by_index_raw(index).map_or(0, |member| member.size()))?;
        }
        Ok(Self(zip))
    }

    /// The index of the member with this path.
    pub fn find(&self, path: &str) -> Option<usize> {
        self.0.index_for_name(path)
    }

    /// The index and path of each member, without folders and what a file manager leaves in them.
    pub fn files(&mut self) -> Result<Vec<(usize, String)>, Refusal> {
        let mut files = Vec::new();
        for index in 0..self.0.len() {
            let member = self.0.by_index_raw(index).map_err(|_| Refusal::BadZip)?;
            // Many programs write UTF-8 names without saying so.
            let path = String::from_utf8_lossy(member.name_raw()).replace('\\', "/");
            let file = path.rsplit('/').next().unwrap_or_default();
            if !(file.is_empty() || file.starts_with('.') || file == "Thumbs.db") {
                files.push((index, path));
            }
        }
        Ok(files)
    }

    pub fn read(&mut self, index: usize, room: &mut Room) -> Result<Vec<u8>, Refusal> {
        let member = self.0.by_index(index).map_err(|_| Refusal::BadMember)?;
        // A vector that grew by doubling would need twice the member's size.
        let mut contents = Vec::with_capacity(member.size().min(room.0) as usize);
        // The sizes that an archive declares may be false.
        let read = member.take(room.0 + 1).read_to_end(&mut contents);
        room.take(contents.len() as u64)?;
        read.map(|_| contents).map_err(|_| Refusal::BadMember)
    }
}
