//! The widgets that look at the reader's work as a whole.

mod checklist;
pub mod platform;

pub use bookmark::Bookmark;
pub use checklist::{bar, marking_rule};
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
