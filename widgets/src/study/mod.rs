//! The widgets that look at the reader's work as a whole.

mod bookmark;
mod checklist;
mod drill;
mod folder;
pub mod keeping;
mod overview;
pub mod platform;

pub use bookmark::Bookmark;
pub use checklist::{bar, marking_rule, title};
pub use folder::FOLDER_PAGE;

catalogue! {
    Study {
        "progress" => overview::Overview,
        "practice" => drill::Drill,
        "homework" => folder::Folder,
    }
}
