//! The pictures and controls that several widgets share.

pub(crate) mod board;
pub(crate) mod columns;
pub mod controls;
pub(crate) mod groups;
pub(crate) mod kept;
pub(crate) mod moves;
pub(crate) mod squares;
pub mod standing;
