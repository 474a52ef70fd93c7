//! A heap with its counters gathered into powers of two.

use maud::{Markup, Render, html};
use nimbook_engine::binary;

use super::columns::colour;
use crate::words::joined;

/// Beyond this, a heap's counters are too many to draw and each group is shown by its number.
pub const MOST_DRAWN: u64 = 63;

pub struct Groups {
    pub size: u64,
    /// The columns whose groups have been gathered. The other counters lie loose.
    pub gathered: u64,
    /// The columns whose groups have a partner in another heap.
    pub paired: u64,
    /// Whether to draw single counters.
    pub drawn: bool,
}

impl Render for Groups {
    fn render(&self) -> Markup {
        let powers = binary::powers(self.size & self.gathered);
        let loose = self.size & !self.gathered;
        let parts = powers.clone().map(|power| match binary::has(self.paired, power) {
            true => say!(board.paired, power),
            false => power.to_string(),
        });
        let parts =
            parts.chain((loose > 0 || self.size == 0).then(|| say!(board.loose, count = loose)));
        html! {
            div.row {
                b.size { (self.size) }
                div.heap.groups role="img" aria-label=(joined(parts, " + ")) {
                    @for power in powers {
                        span.group.(colour(power)).paired[binary::has(self.paired, power)] {
                            @if self.drawn { @for _ in 0..power { i.counter {} } } @else { b { (power) } }
                        }
                    }
                    @if self.drawn {
                        @for _ in 0..loose { i.counter {} }
                    } @else if loose > 0 {
                        span { (say!(board.loose, count = loose)) }
                    }
                }
            }
        }
    }
}
