//! What a reader touches.
//!
//! A widget is plain data: an author's [`Spec`] starts it, an [`Action`] updates it, and it
//! describes itself as a [`View`]. The same code draws it into the page at build time and redraws
//! it in the browser. Only the `browser` module knows the DOM, and no module computes a verdict.

#[macro_use]
pub mod words;
#[macro_use]
pub mod catalogue;

mod action;
pub mod beyond;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod claims;
pub mod exercise;
pub mod explain;
mod games;
mod guess;
mod lab;
pub mod markup;
pub mod nim;
mod outline;
pub mod page;
pub mod parts;
mod prepared;
mod steppers;
pub mod study;
mod tables;
pub mod tell;
mod turn;
mod widget;
mod world;

pub use action::{Action, File};
pub use claims::{Claims, Fault, Key, Label};
pub use games::{scene::GameName, setup::Setup};
pub use outline::{Chapter, Listing, Outline};
pub use prepared::{Authored, Heading, Prepared};
pub use widget::{PROSE_KEYS, Prose, Spec, View, Widget};
pub use world::{Effect, World};
