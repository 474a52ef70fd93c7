//! The widgets in which the reader takes counters.

pub mod duel;
pub mod game;
pub mod proof;
pub mod replay;
mod settings;
pub mod setup;
