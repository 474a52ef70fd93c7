//! Released items that have been renamed. Nothing else in Nimbook uses them.
#![allow(missing_docs)]

pub mod intake {
    #[deprecated = "renamed to `Submission`"]
    pub type Entry = crate::intake::Submission;

    #[deprecated = "renamed to `CodeError`"]
    pub type Trouble = crate::intake::CodeError;
}

pub mod roster {
    #[deprecated = "renamed to `RosterError`"]
    pub type Refusal = crate::roster::RosterError;
}
