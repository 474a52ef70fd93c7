//! The widgets in which the reader takes counters.

pub mod duel;
pub mod game;
pub mod ladder;
pub mod proof;
pub mod replay;
mod review;
mod settings;
pub mod setup;
