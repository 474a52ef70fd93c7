//! The widgets that look at the reader's work as a whole.

mod checklist;
pub mod platform;

use maud::Markup;
use nimbook_course::homework::{Homework, Student};
use nimbook_entry::entry;

use crate::context::Context;

pub use bookmark::Bookmark;
pub use checklist::marking_rule;
#[doc(hidden)]
pub use checklist::{reading_state, rules, size};
pub use homework_page::HOMEWORK_PAGE;

#[allow(deprecated)]
pub use crate::compat::study::*;
pub use crate::keeping::title;

widgets! {
    "continue" => bookmark::Bookmark,
    "progress" => overview::Overview,
    "practice" => drill::Drill,
    "homework" => homework_page::HomeworkSpec,
}

// What every page does for homework counts as a line of its own, which only a seated student loads.

/// The bar that stays in the window while an assignment is current.
pub fn bar(context: &Context) -> Option<Markup> {
    Student::seated(&context.shelf)?;
    entry!(Homework, checklist::bar(context))
}

/// Has the seated student's homework take note of the pages that they open and the guesses that they make.
#[cfg(target_arch = "wasm32")]
pub(crate) fn note_reading(store: &mut nimbook_course::Store) {
    if store.has_changes() && Student::seated(store).is_some() {
        entry!(Homework, nimbook_course::progress::note_reading(store));
    }
}

/// See [`platform::news`].
#[cfg(target_arch = "wasm32")]
pub(crate) fn platform_news(context: &mut Context, held: &str) -> Option<(platform::Report, bool)> {
    Student::seated(&context.shelf)?;
    entry!(Homework, platform::news(context, held))
}
