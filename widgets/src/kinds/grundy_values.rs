//! The words that are shared by the kinds that ask for Grundy values.

use maud::{Markup, Render};
use nimbook_engine::{Rulebook, Shape};

use super::Correction;
use crate::words::{listed, paragraph};

/// The different numbers among `values`, in order.
pub fn distinct(values: &[u64]) -> Vec<u64> {
    (0..=values.iter().copied().max().unwrap_or(0)).filter(|value| values.contains(value)).collect()
}

/// The values that one move reaches from the heap or point `name`, without their mex.
pub fn premise(name: &str, reached: &[u64]) -> String {
    match distinct(reached) {
        values if values.is_empty() => say!(values.stuck, name),
        values => say!(values.reaches, name, count = values.len(), values = listed(values)),
    }
}

/// What a split is worth, in the games that have one.
pub fn splits(game: &Rulebook) -> String {
    if game.rules().shape() == Shape::SplittingHeaps {
        say!(method.two_heaps)
    } else {
        String::new()
    }
}

/// The method, as far as the premise for one heap or point.
pub fn method(game: &Rulebook, name: &str, reached: &[u64]) -> Markup {
    paragraph([say!(method.value), splits(game), premise(name, reached)]).render()
}

/// Why `given` is not the value of the heap or point `name`.
pub fn correction(game: &Rulebook, name: &str, reached: &[u64], given: u64) -> Correction {
    let cause = if reached.contains(&given) {
        say!(values.present, given)
    } else {
        say!(values.smaller, given)
    };
    paragraph([say!(values.first_wrong, name), splits(game), premise(name, reached), cause]).into()
}
