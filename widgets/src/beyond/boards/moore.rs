//! The board of Moore's Nim, on which a move marks several heaps.

use maud::{Markup, html};
use nimbook_engine::{Position, Rulebook, binary};

use super::{PER_HEAP, changes, counter, heap_lanes, taking};
use crate::{
    beyond::lanes::{Lane, Layout},
    games::scene::GameWords,
};
use crate::{
    parts::columns::{Columns, Row},
    words::listed,
};

/// The game in which a move can change this many heaps.
pub struct Moore(pub u64);

fn ones_by_column(position: &Position) -> Vec<u64> {
    binary::columns(position.largest()).map(|power| position.ones_in_column(power) as u64).collect()
}

impl Layout for Moore {
    fn words(&self) -> GameWords {
        GameWords {
            title: say!(moore.title, count = self.0),
            rule: say!(moore.rule, count = self.0),
            how: say!(moore.how),
            limits: say!(moore.limits),
            help: [say!(moore.nudge), say!(moore.method, count = self.0.saturating_add(1))],
        }
    }

    fn lanes(&self, start: &Position, position: &Position) -> Vec<Lane> {
        heap_lanes(start, position)
    }

    fn gesture(&self, before: &Position, after: &Position) -> (Vec<usize>, String) {
        let (cells, phrases): (_, Vec<_>) = changes(before, after)
            .map(|(heap, left)| (counter(heap, left), taking(heap, left)))
            .unzip();
        (cells, listed(phrases))
    }

    fn in_any_order(&self) -> bool {
        true
    }

    fn replaces(&self, old: usize, new: usize) -> bool {
        old / PER_HEAP == new / PER_HEAP
    }

    fn reason(&self, _: &Rulebook, position: &Position) -> String {
        let counts = ones_by_column(position);
        match counts.iter().all(|count| count.is_multiple_of(self.0 + 1)) {
            true => say!(moore.whole, counts = listed(counts), count = self.0 + 1),
            false => say!(moore.broken, counts = listed(counts), count = self.0 + 1),
        }
    }

    fn reveal(&self, _: &Rulebook, position: &Position) -> Markup {
        let rows = position.sizes().iter().copied().map(Row::of).collect();
        html! { div.tray.below { (Columns::new(rows, 0)) } p.caption { (say!(moore.counts, counts = listed(ones_by_column(position)))) } }
    }
}
