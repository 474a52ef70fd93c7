//! The pictures and controls that several widgets share.

pub mod board;
pub mod columns;
pub mod controls;
pub mod groups;
pub mod moves;
pub mod squares;
