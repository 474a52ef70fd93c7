//! Exercises: what they ask, how answers are marked and diagnosed, and what a reader has done.
//!
//! Like the engine, this crate knows no HTML, browser, file or clock. What it stores holds answers
//! and never a score, so any answer can be marked again.
//!
//! The types that derive `Serialize` are stored formats, in which the order of fields and variants
//! is part of the format. Add variants at the end, and change nothing else. The same goes for what
//! a seed generates. `tests/course/frozen.rs` and `examples/fingerprints.rs` hold both to that.

mod answer;
pub mod assignment;
pub mod conjecture;
mod date;
mod false_rule;
mod hand_in;
pub mod homework;
mod marking;
mod mistake;
pub mod progress;
mod shelf;
mod skill;
mod storage;
mod task;
pub mod token;
mod variant;
mod work;

pub use answer::{Answer, LARGEST_HEAP, MOST_HEAPS, Take};
pub use assignment::Assignment;
pub use date::{Date, Moment};
pub use false_rule::FalseRule;
pub use hand_in::{HandIn, LONGEST_NAME};
pub use marking::Fault;
pub use mistake::Mistake;
pub use shelf::Shelf;
pub use skill::Skill;
pub use storage::{Storage, Unkept};
pub use task::{Flaw, Task};
pub use work::{FULL_MARKS, Help, Work};
