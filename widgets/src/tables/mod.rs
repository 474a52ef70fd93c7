//! Tables to explore.

pub mod grid;
pub mod safe_positions;
pub mod sum_table;
pub mod two_endings;
