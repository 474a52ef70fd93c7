//! Tells what kind of file some bytes are. A file's name is no guide: many an `.xls` is text.

use encoding_rs::Encoding;

use super::{
    archive::{Archive, Room},
    refusal::Refusal,
    workbook::Format,
};

pub enum Kind<'a> {
    Text,
    /// The XML of a docx or odt file.
    Document(Vec<u8>),
    Workbook(Format),
    Archive(Archive<'a>),
}

impl<'a> Kind<'a> {
    pub fn of(bytes: &'a [u8], room: &mut Room) -> Result<Self, Refusal> {
        if Archive::is_zip(bytes) {
            return Self::of_zip(bytes, room);
        }
        let start = &bytes[..bytes.len().min(1024)];
        let controls = || start.iter().filter(|&&byte| byte < b'\t');
        match infer::get(bytes) {
            _ if infer::archive::is_msi(bytes) => Ok(Self::Workbook(Format::Xls)),
            Some(found) if ["pdf", "ps", "rtf"].contains(&found.extension()) => {
                Err(Refusal::Kind(found))
            }
            // Some signatures are only two letters, with which a name could begin.
            _ if Encoding::for_bom(bytes).is_some() || controls().count() == 0 => Ok(Self::Text),
            Some(found) => Err(Refusal::Kind(found)),
            // Some databases pad a cell with zeros.
            None if controls().all(|&byte| byte == 0) && 4 * controls().count() < start.len() => {
                Ok(Self::Text)
            }
            None => Err(Refusal::NotText),
        }
    }

    fn of_zip(bytes: &'a [u8], room: &mut Room) -> Result<Self, Refusal> {
        let mut archive = Archive::open(bytes)?;
        if archive.find("xl/workbook.xml").is_some() {
            return Ok(Self::Workbook(Format::Xlsx));
        }
        if archive.find("xl/workbook.bin").is_some() {
            return Ok(Self::Workbook(Format::Xlsb));
        }
        let declared = archive.find("mimetype").map(|index| archive.read(index, room));
        let declared = declared.transpose()?.unwrap_or_default();
        let text = match declared.strip_prefix(b"application/vnd.oasis.opendocument.") {
            Some(b"spreadsheet") => return Ok(Self::Workbook(Format::Ods)),
            Some(b"text") => archive.find("content.xml"),
            _ => archive.find("word/document.xml"),
        };
        match (text, infer::get(bytes)) {
            (Some(index), _) => archive.read(index, room).map(Self::Document),
            (None, Some(found)) if found.extension() != "zip" => Err(Refusal::Kind(found)),
            (None, _) => Ok(Self::Archive(archive)),
        }
    }
}
