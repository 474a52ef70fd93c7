//! The widgets that look at the reader's work as a whole.

mod checklist;
pub mod platform;

use maud::Markup;
use nimbook_course::homework::{Homework, Student};
use nimbook_entry::entry;

use crate::context::Context;

pub use bookmark::Bookmark;
pub use checklist::marking_rule;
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

/// See [`platform::news`].
#[cfg(target_arch = "wasm32")]
pub(crate) fn platform_news(context: &mut Context, held: &str) -> Option<(platform::Report, bool)> {
    Student::seated(&context.shelf)?;
    entry!(Homework, platform::news(context, held))
}
