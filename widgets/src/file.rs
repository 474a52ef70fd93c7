//! A file that someone has given to a page or to the program.

/// A file from outside the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its name or path.
    pub name: String,
    /// What it holds, unless it is larger than the widget takes, or could not be read.
    pub bytes: Option<Vec<u8>>,
    /// Its size in bytes.
    pub size: u64,
}

impl File {
    /// The size of the largest file that is read, in bytes.
    pub const LARGEST: u64 = 20 << 20;

    /// What the file holds, or why that is not known.
    pub fn contents(&self) -> Result<&[u8], String> {
        self.contents_up_to(Self::LARGEST)
    }

    fn contents_up_to(&self, largest: u64) -> Result<&[u8], String> {
        match &self.bytes {
            _ if self.size > largest => Err(say!(input.file_too_large, limit = largest >> 20)),
            Some(bytes) => Ok(bytes),
            None => Err(say!(input.file_unreadable)),
        }
    }

    /// The text of a file that this book saved, even if an editor has saved it again as UTF-16.
    pub fn text(&self) -> Result<String, String> {
        self.text_up_to(Self::LARGEST)
    }

    /// [`File::text`], with another limit on its size.
    pub fn text_up_to(&self, largest: u64) -> Result<String, String> {
        Ok(Self::unicode(self.contents_up_to(largest)?))
    }

    /// UTF-8, or UTF-16 after a byte-order mark. `encoding_rs` would bring all its tables to a student's pages.
    #[doc(hidden)]
    pub fn unicode(bytes: &[u8]) -> String {
        let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
        };
        match bytes {
            [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
            bytes => String::from_utf8_lossy(bytes).into_owned(),
        }
    }
}
