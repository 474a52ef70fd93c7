//! Released items that have been renamed or replaced. Nothing else in Nimbook uses them.
#![allow(missing_docs)]

pub mod intake {
    #[deprecated = "renamed to `Submission`"]
    pub type Entry = crate::intake::Submission;

    #[deprecated = "renamed to `CodeError`"]
    pub type Trouble = crate::intake::CodeError;

    /// The encodings that `roster::read` can be given. `Corrections` takes any.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum CodePage {
        /// Windows-1250, for Central Europe.
        Central,
        /// Windows-1252, for Western Europe.
        Western,
    }

    impl CodePage {
        pub const BOTH: [Self; 2] = [Self::Central, Self::Western];
    }

    /// A word as each of [`CodePage::BOTH`] has it.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Ambiguous(pub [String; 2]);
}

pub mod roster {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1252};

    use super::intake::{Ambiguous, CodePage};
    use crate::{
        intake::{Submission, encoding},
        roster::{Corrections, Pupil, Reading},
    };

    #[deprecated = "renamed to `RosterError`"]
    pub type Refusal = RosterError;

    /// Why a class list was not read.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum RosterError {
        /// No longer given: an encoding is guessed, and a `Reading` shows which.
        Ambiguous(Ambiguous),
        /// Any other cause, in words.
        Unreadable(String),
    }

    /// The pupils of a [`Reading`]. `page` counts only for a list that is not in Unicode.
    pub fn read(
        bytes: &[u8],
        page: Option<CodePage>,
        entries: &[Submission],
    ) -> Result<Vec<Pupil>, RosterError> {
        let codes = entries.iter().filter_map(|entry| entry.content.as_ref().ok());
        let names = Vec::from_iter(codes.map(|code| code.name.as_str()));
        let page = page.filter(|_| encoding::is_legacy(encoding::guess(bytes)));
        let encoding = page.map(|page| [WINDOWS_1250, WINDOWS_1252][page as usize].name().into());
        let reading = Reading::new(bytes, &Corrections { encoding, ..Default::default() }, &names)
            .and_then(Reading::checked)
            .map_err(RosterError::Unreadable)?;
        Ok(reading.people().iter().map(|(_, person)| person.pupil.clone()).collect())
    }
}
