//! Whose a file is, by the name that Moodle or Canvas gave it.

use std::collections::BTreeSet;

use super::{Sender, headings};
use crate::names;

/// The name and number in a path from Moodle, `Name_12_assignsubmission_…`, or Canvas, `name_LATE_12_…`.
fn student(path: &str) -> Option<(&str, u64)> {
    path.split('/').find_map(|part| {
        let (name, rest) = part.split_once('_')?;
        let (number, rest) =
            rest.trim_start_matches("LATE_").trim_start_matches("late_").split_once('_')?;
        let from_canvas = name == name.to_lowercase()
            && (rest.starts_with("text") || rest.starts_with(char::is_numeric));
        (from_canvas || rest.starts_with("assignsubmission"))
            .then_some((name, number.parse().ok()?))
    })
}

/// Who sent the file at this path, if it says.
pub fn submitter(path: &str) -> Option<Sender> {
    let (name, _) = student(path).filter(|(name, _)| headings::listed(name).is_none())?;
    Some(Sender { name: names::tidy(name), email: String::new() })
}

/// Whether several students' files all bear one name: "Participant", in whatever language.
pub fn are_anonymous<'a>(paths: impl Iterator<Item = &'a str>) -> bool {
    let (names, numbers): (BTreeSet<_>, BTreeSet<_>) = paths.filter_map(student).unzip();
    names.len() == 1 && numbers.len() > 1
}
