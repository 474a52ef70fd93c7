//! What a reader touches.
//!
//! A widget is plain data: an author's [`Spec`] starts it, an [`Action`] updates it, and it
//! describes itself as a [`View`]. The same code draws it into the page at build time and redraws
//! it in the browser. Only the `browser` module knows the DOM, and no module computes a verdict.

#[macro_use]
mod words;

mod action;
#[cfg(target_arch = "wasm32")]
mod browser;
pub mod catalogue;
mod claims;
pub mod explain;
mod games;
mod guess;
pub mod page;
mod parts;
mod steppers;
mod tables;
mod turn;
mod widget;

pub use action::Action;
pub use claims::{Claims, Fault, Key, Label};
pub use games::setup::Setup;
pub use parts::board::{LARGEST_HEAP, MOST_HEAPS};
pub use widget::{PROSE_KEYS, Prose, Spec, View, Widget};
