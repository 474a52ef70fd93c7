//! What lies outside a widget, as plain data.

use std::rc::Rc;

use nimbook_course::{Moment, Store};

use crate::outline::Outline;

/// What a widget may know and change beyond itself. The browser fills it in, and acts on it.
#[derive(Debug, Default)]
pub struct Context {
    /// What is stored.
    pub shelf: Store,
    /// The book.
    pub outline: Rc<Outline>,
    /// The whole address of the site's root, ending in `/`.
    pub address: String,
    /// The time on the reader's clock.
    pub now: Moment,
    /// A number that is drawn afresh for each action.
    pub chance: u32,
    /// What a learning platform has said, if one frames the book.
    pub platform: Option<Launch>,
    /// Whether [`Effect::Complete`] has been carried out.
    pub is_complete: bool,
    /// What the widget wants done.
    pub effects: Vec<Effect>,
}

/// Something that only the browser can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Offers these bytes as a file with this name.
    Save(String, Vec<u8>),
    /// Puts this text on the clipboard.
    Copy(String),
    /// Prints this HTML in place of the page.
    Print(String),
    /// Fetches these files of the site, which arrive as [`Action::Files`](crate::Action::Files).
    Fetch(Vec<String>),
    /// Loads the games and kinds of exercise that this page lacks, and then refreshes the widget.
    Complete,
}

/// What the platform knows when it opens the book.
#[derive(Debug)]
pub struct Launch {
    /// The assignment's link.
    pub link: String,
    /// The student's name.
    pub name: String,
    /// The platform's id for them.
    pub id: String,
    /// The code that was reported last, if this is not their first visit.
    pub code: String,
}
