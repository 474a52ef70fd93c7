//! What a reader touches.
//!
//! A widget is plain data: an author's [`Spec`] starts it, an [`Action`] updates it, and it
//! describes itself as a [`View`]. The same code draws it into the page at build time and redraws
//! it in the browser. Only the `browser` module knows the DOM, and no module computes a verdict.
//!
//! No two modules here import each other. From the bottom up: `words`, `parts`, `games`, `play`,
//! `kinds`, then what a widget is, then the widgets, and last `registry` and `browser`.

#[macro_use]
pub mod words;
#[macro_use]
mod list;

mod action;
#[doc(hidden)]
pub mod assignable;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod claims;
mod compat;
mod context;
#[doc(hidden)]
pub mod embedding;
mod examples;
pub mod exercise;
mod file;
mod games;
pub mod keeping;
mod kinds;
pub mod markup;
pub mod names;
mod outline;
pub mod page;
pub mod parts;
mod play;
mod prepared;
#[doc(hidden)]
pub mod printed;
mod prose;
#[doc(hidden)]
pub mod reading;
pub mod registry;
pub mod search;
pub mod solving;
mod stepper;
pub mod study;
mod supplement;
pub mod syllabus;
pub mod typing;
mod widget;

pub use action::Action;
pub use claims::{Claims, Key, Label, SpecError};
#[doc(hidden)]
pub use claims::{game_name, written};
#[allow(deprecated)]
pub use compat::{Fault, World, beyond, catalogue, explain, nim, tell};
pub use context::{Context, Effect};
#[doc(hidden)]
pub use examples::{MATCH_PAGE, check_match_link};
pub use file::File;
pub use games::{describe, name::GameName};
pub use outline::{Chapter, Listing, Outline};
pub use play::setup::Setup;
pub use prepared::{Authored, Heading, Prepared, started};
pub use prose::{PROSE_KEYS, Prose};
#[doc(hidden)]
pub use supplement::Supplement;
#[doc(hidden)]
pub use widget::RECORDS;
pub use widget::{Spec, View, Widget};
