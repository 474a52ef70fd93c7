//! The teacher's side: setting an assignment, and marking what comes back.
//!
//! The `assign` and `mark` pages and the `nimbook mark` command all run this code. Like the widgets,
//! it works on plain data and touches no file.

#[macro_use]
extern crate nimbook_widgets;

mod class;
mod compat;
pub mod export;
pub mod intake;
mod items;
mod library;
mod mark_book;
mod names;
mod record;
mod results;
pub mod roster;
pub mod scorm;
mod term;
mod words;

pub use assign::read_link;
pub use class::Class;
pub use mark_book::MarkBook;
#[doc(hidden)]
pub use mark_book::sort_out;
#[doc(hidden)]
pub use results::hundredths;
pub use results::{Marks, Results};
pub use term::Term;
pub use words::SENTENCES;

widgets! {
    "assign" => assign::Assign,
    "mark" => mark::Mark,
}
