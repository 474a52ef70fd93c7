//! Exercises: what they ask, how answers are marked and diagnosed, and what a reader has done.
//!
//! Like the engine, this crate knows no HTML, browser, file or clock. What it stores holds answers
//! and never a score, so any answer can be marked again.
//!
//! The types that derive `Serialize` are stored formats, in which the order of fields and variants
//! is part of the format. `tests/course/frozen.rs` and `examples/fingerprints.rs` hold them still.

pub mod activity;
pub mod assignment;
mod compat;
pub mod conjecture;
mod date;
mod false_rule;
mod hand_in;
pub mod homework;
pub mod kinds;
mod mistake;
pub mod progress;
mod storage;
mod store;
mod task;
pub mod token;
pub mod wire;
mod work;

pub use assignment::Assignment;
#[allow(deprecated)]
pub use compat::{Fault, Flaw, Shelf};
pub use date::{Date, Moment};
pub use false_rule::FalseRule;
pub use hand_in::{HandIn, LONGEST_NAME};
pub use kinds::TaskError;
pub use mistake::Mistake;
pub use storage::Storage;
pub use store::{Store, Unkept};
pub use wire::{Answer, Skill, Take, Task};
pub use work::{FULL_MARKS, Help, Work};

/// The most heaps that Nim's board holds.
pub const MOST_HEAPS: usize = nimbook_engine::Position::MOST_HEAPS;
/// The most counters in one heap of Nim's board.
pub const LARGEST_HEAP: u64 = nimbook_engine::Position::LARGEST_HEAP;
