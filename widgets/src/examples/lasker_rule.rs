//! The value of one heap in Lasker's Nim, by the argument that works for every heap.

use maud::{Markup, html};
use nimbook_engine::{Position, Ruleset, binary};
use serde::{Deserialize, Serialize};

use crate::{
    parts::strip::strip,
    stepper::{Calculation, Frame},
    typing::{only, within},
};

/// The values of this heap's moves fill two lines of the picture.
const LARGEST: u64 = 22;

/// The number is the heap.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaskerRule {
    numbers: Position,
}

/// How much of the argument a picture shows.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Shown {
    SmallerHeaps,
    Taking,
    Splits,
    Splitting,
    Mex,
}

struct Argument {
    heap: usize,
    /// The values of the smaller heaps, which is all that the argument uses.
    values: Vec<u64>,
}

/// A value's last two binary digits.
fn ending(value: u64) -> String {
    format!("{:02b}", value % 4)
}

/// The different items, as alternatives.
fn alternatives(items: impl Iterator<Item = String>) -> String {
    let mut different = Vec::new();
    items.for_each(|item| different.extend((!different.contains(&item)).then_some(item)));
    different
        .into_iter()
        .reduce(|first, second| say!(lasker_rule.or, first, second))
        .unwrap_or_default()
}

impl Argument {
    fn splits(&self) -> impl Iterator<Item = [usize; 2]> + Clone {
        (1..=self.heap / 2).map(|part| [part, self.heap - part])
    }

    fn split_values(&self) -> impl Iterator<Item = u64> {
        self.splits().map(|[a, b]| self.values[a] ^ self.values[b])
    }

    fn mex(&self) -> u64 {
        binary::mex(self.values.iter().copied().chain(self.split_values()))
    }

    fn picture(&self, shown: Shown) -> Markup {
        let own = if shown == Shown::Mex { self.mex().to_string() } else { "?".into() };
        let values = Vec::from_iter(self.values.iter().map(u64::to_string).chain([own]));
        let is_taken = |value| shown >= Shown::Taking && self.values.contains(&value);
        let is_split =
            |value| shown >= Shown::Splitting && self.split_values().any(|it| it == value);
        let is_mex = |value| shown == Shown::Mex && value == self.mex();
        let ways = Vec::from_iter((0..self.heap as u64 + 2).map(|value| match value {
            _ if is_taken(value) => say!(lasker_rule.by_taking),
            _ if is_split(value) => say!(lasker_rule.by_splitting),
            _ => String::new(),
        }));
        let class = |value: usize| match value as u64 {
            value if is_mex(value) => "reached",
            value if is_taken(value) || is_split(value) => "lost",
            _ => "",
        };
        html! {
            p.caption { (say!(lasker_rule.heaps)) }
            (strip(&values, &|heap| if heap == self.heap { "reached" } else { "" }))
            p.caption { (say!(lasker_rule.reached)) }
            (strip(&ways, &class))
            table.splits.later[shown < Shown::Splits] {
                thead { tr { th { (say!(lasker_rule.split)) } th { (say!(lasker_rule.value)) } th { (say!(lasker_rule.digits)) } } }
                tbody {
                    @for [a, b] in self.splits() {
                        @let [x, y] = [self.values[a], self.values[b]];
                        tr {
                            td { (a) " + " (b) }
                            td { (x) " ⊕ " (y) " = " (x ^ y) }
                            td { (ending(x)) " ⊕ " (ending(y)) " = " b { (ending(x ^ y)) } }
                        }
                    }
                }
            }
        }
    }
}

impl Calculation for LaskerRule {
    fn title(&self) -> String {
        say!(lasker_rule.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(lasker_rule.prompt)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        let heap = within(only(numbers)?, 2, LARGEST)?;
        let values = Ruleset::Lasker.rules().heap_values(heap - 1).unwrap_or_default();
        let argument = Argument { heap: heap as usize, values };
        let (gap, value) = (binary::mex(argument.values.iter().copied()), argument.mex());
        let endings = alternatives(argument.split_values().map(ending));
        let remainders = alternatives(argument.splits().map(|[a, b]| {
            say!(lasker_rule.pair, first = (a % 4).min(b % 4), second = (a % 4).max(b % 4))
        }));
        let gap_left = match gap == value {
            true => say!(lasker_rule.gap_stays, gap, ending = ending(gap)),
            false => {
                say!(lasker_rule.gap_filled, gap, rest = heap - 1, value, ending = ending(value))
            }
        };
        let steps = [
            (Shown::SmallerHeaps, say!(lasker_rule.opening, heap)),
            (Shown::Taking, say!(lasker_rule.taking, gap)),
            (
                Shown::Splits,
                say!(lasker_rule.splits, heap, remainder = heap % 4, remainders, endings),
            ),
            (Shown::Splitting, gap_left),
            (Shown::Mex, say!(lasker_rule.result, heap, value)),
        ];
        Ok(steps.map(|(shown, sentence)| Frame::new(argument.picture(shown), sentence)).into())
    }
}
