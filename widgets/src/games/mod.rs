//! The widgets in which the reader takes counters.

pub mod duel;
pub mod game;
pub mod ladder;
mod past;
pub mod proof;
pub mod replay;
mod review;
pub mod scene;
mod settings;
pub mod setup;
