//! A class list, however a school's system has saved it.

mod corrections;
mod layout;
mod people;
mod reading;
mod report;
mod source;
mod view;

use serde::{Deserialize, Serialize};

pub use self::{corrections::Corrections, reading::Reading};
#[allow(deprecated)]
pub use crate::compat::roster::*;
pub use crate::intake::headings::Column;

/// Someone on the class list. All but the name may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pupil {
    /// Their name, as the list has it.
    pub name: String,
    /// Their e-mail address.
    pub email: String,
    /// Moodle's username, or Canvas's SIS Login ID.
    pub username: String,
    /// Moodle's ID number, or Canvas's SIS User ID.
    pub id_number: String,
    /// Canvas's ID.
    pub id: String,
    /// Their section or class.
    pub section: String,
}

/// A pupil, with the parts of their name. It is stored, so the order of its fields is frozen.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Person {
    /// What a mark book knows of them.
    pub pupil: Pupil,
    /// Their given name, if the list has it apart.
    pub given: String,
    /// Their family name, if the list has it apart.
    pub family: String,
}
