//! The board of a subtraction game.

use nimbook_engine::Position;

use super::{changes, counter, heap_lanes, taking};
use crate::{
    beyond::lanes::{Lane, Layout},
    games::scene::GameWords,
};

/// The numbers that may be taken, or `None` for any.
pub struct Subtraction(pub Option<Vec<u64>>);

impl Layout for Subtraction {
    fn words(&self) -> GameWords {
        let (title, rule) = match &self.0 {
            Some(takes) => {
                let (last, most) = takes.split_last().unwrap_or((&0, &[]));
                let takes = if most.is_empty() {
                    last.to_string()
                } else {
                    say!(subtraction.either, most = crate::words::joined(most, ", "), last)
                };
                (say!(subtraction.title, takes), say!(subtraction.rule, takes))
            }
            None => (say!(game.nim), String::new()),
        };
        GameWords {
            title,
            rule,
            how: say!(duel.how),
            limits: say!(subtraction.limits),
            help: [say!(subtraction.nudge), say!(hidden.method)],
        }
    }

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane> {
        heap_lanes(start, position)
    }

    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String) {
        let phrase = |heap: nimbook_engine::Heap, left: u64| {
            if before.sizes().len() == 1 {
                say!(subtraction.taking, count = heap.size() - left)
            } else {
                taking(heap, left)
            }
        };
        changes(before, after)
            .next()
            .map(|(heap, left)| (vec![counter(heap, left)], phrase(heap, left)))
            .unwrap_or_default()
    }
}
