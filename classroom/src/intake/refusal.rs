//! Why a file is not read.

use super::{MOST_ROWS, archive::MOST_UNPACKED};

#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    TooManyRows,
    TooLarge,
    TooDeep,
    BadZip,
    BadMember,
    BadWorkbook,
    /// The container of Office before 2007, with no workbook in it that can be opened.
    OldOffice,
    /// A kind of file that is known, but not read.
    Kind(infer::Type),
    NotText,
}

impl Refusal {
    /// A limit is for a whole file, so passing it in one member refuses them all.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TooManyRows | Self::TooLarge)
    }

    /// RTF and old Word files hold their text as it is, among much else.
    pub fn may_hold_text(self) -> bool {
        !matches!(self, Self::Kind(found) if found.extension() != "rtf")
    }

    /// Whether the file may be sound, and only of the wrong kind.
    pub fn is_kind(self) -> bool {
        matches!(self, Self::OldOffice | Self::Kind(_) | Self::NotText)
    }
}

impl From<Refusal> for String {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TooManyRows => say!(intake.too_many_rows, limit = MOST_ROWS),
            Refusal::TooLarge => say!(intake.too_large_unpacked, limit = MOST_UNPACKED >> 20),
            Refusal::TooDeep => say!(intake.too_deep),
            Refusal::BadZip => say!(intake.bad_zip),
            Refusal::BadMember => say!(intake.bad_member),
            Refusal::BadWorkbook => say!(intake.bad_workbook),
            Refusal::OldOffice => say!(intake.old_office),
            Refusal::NotText => say!(intake.not_text),
            Refusal::Kind(found) => {
                let kind = found.extension().to_ascii_uppercase();
                match found.extension() {
                    "7z" | "bz2" | "gz" | "rar" | "tar" | "xz" => say!(intake.other_archive, kind),
                    _ if found.mime_type().starts_with("image/") => say!(intake.picture, kind),
                    _ => say!(intake.other_kind, kind),
                }
            }
        }
    }
}
