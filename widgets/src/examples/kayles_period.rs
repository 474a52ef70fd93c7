//! Guy's argument, on a row and a move of the reader's choice: twelve more pins change nothing.

use maud::{Markup, html};
use nimbook_engine::{
    Position, Rules, Ruleset, binary,
    games::kayles::{PERIOD, PERIODIC_FROM},
};
use serde::{Deserialize, Serialize};

use crate::{
    stepper::{Calculation, Frame, tray},
    typing::within,
    words::joined,
};

const LONGEST: u64 = 999;
/// The width of the picture, which the longer row fills.
const WIDTH: u64 = 300;

/// The numbers are a row, and the pin or the two pins that are knocked down.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KaylesPeriod {
    numbers: Position,
}

/// A row after a move.
#[derive(Clone, Copy)]
struct Broken {
    left: u64,
    fallen: u64,
    right: u64,
}

fn value(rules: &dyn Rules, rows: &[u64]) -> u64 {
    rules.hidden_heaps(&Position::new(rows)).unwrap_or_default().nim_sum()
}

/// The values that the moves from a row leave, each once and in order.
fn reached(rules: &dyn Rules, row: u64) -> Vec<u64> {
    let standing = (1..=2).map(|fallen| row - fallen);
    let splits = standing.flat_map(|pins| (0..=pins / 2).map(move |part| [part, pins - part]));
    let values = Vec::from_iter(splits.map(|parts| value(rules, &parts)));
    (0..=values.iter().copied().max().unwrap_or(0)).filter(|it| values.contains(it)).collect()
}

impl Broken {
    fn read(numbers: &Position) -> Result<Self, String> {
        let (row, first, last) = match *numbers.sizes() {
            [row, pin] => (row, pin, pin),
            [row, a, b] if a.abs_diff(b) == 1 => (row, a.min(b), a.max(b)),
            _ => return Err(say!(kayles_period.shape)),
        };
        let row = within(row, 3, LONGEST)?;
        match first > 0 && last <= row {
            true => Ok(Self { left: first - 1, fallen: last + 1 - first, right: row - last }),
            false => Err(say!(kayles_period.no_pin, row)),
        }
    }

    fn row(self) -> u64 {
        self.left + self.fallen + self.right
    }

    fn longer(self) -> u64 {
        self.left.max(self.right)
    }

    /// The same with a period's pins more in its longer part, and where those start.
    fn lengthened(self) -> (Self, u64) {
        match self.left > self.right {
            true => (Self { left: self.left + PERIOD, ..self }, 0),
            false => (Self { right: self.right + PERIOD, ..self }, self.row()),
        }
    }

    /// The row as a bar with a gap, on a scale of `pins`, with each part's length and value under it.
    fn bar(self, rules: &dyn Rules, pins: u64, added: Option<u64>) -> Markup {
        let at = |pin: u64| format!("{}.{}", WIDTH * pin / pins, 10 * WIDTH * pin / pins % 10);
        let pins_from = |first, count, colour| {
            html! {
                @if count > 0 {
                    path d={ "M" (at(first)) " 34H" (at(first + count)) } pathLength=(3 * count) stroke=(colour)
                        stroke-width="22" stroke-dasharray="2 1" {}
                }
            }
        };
        let parts = [(self.left, 0, "start"), (self.right, WIDTH, "end")];
        let whole = say!(
            kayles_period.row,
            row = self.row(),
            value = value(rules, &[self.left, self.right])
        );
        html! {
            text y="14" font-weight="600" { (whole) }
            (pins_from(0, self.left, "var(--stone)"))
            (pins_from(self.left + self.fallen, self.right, "var(--stone)"))
            @if let Some(first) = added {
                rect x=(at(first)) y="21" width=(at(PERIOD)) height="26" fill="var(--accent)" {}
            }
            path d={ "M" (at(self.left)) " 48l-5 8h10z" } fill="var(--bad)" {}
            @for (count, x, anchor) in parts {
                text x=(x) y="70" text-anchor=(anchor) { (say!(kayles_period.part, count, value = value(rules, &[count]))) }
            }
        }
    }

    fn picture(self, rules: &dyn Rules, with_longer: bool) -> Markup {
        let (longer, added) = self.lengthened();
        let label = say!(kayles_period.picture, left = self.left, right = self.right);
        tray(html! {
            svg.drawing role="img" aria-label=(label) viewBox={ "-6 0 " (WIDTH + 12) " 166" } {
                (self.bar(rules, longer.row(), None))
                g.later[!with_longer] transform="translate(0 90)" { (longer.bar(rules, longer.row(), Some(added))) }
            }
        })
    }
}

impl Calculation for KaylesPeriod {
    fn title(&self) -> String {
        say!(kayles_period.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(kayles_period.prompt)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        let (broken, rules) = (Broken::read(numbers)?, &*Ruleset::Kayles.rules());
        let (row, more, part) = (broken.row(), broken.row() + PERIOD, broken.longer());
        let [x, y] = [broken.left, broken.right].map(|part| value(rules, &[part]));
        let [before, after] = [part, part + PERIOD].map(|part| value(rules, &[part]));
        let lengthening = match part >= PERIODIC_FROM {
            true => say!(kayles_period.same, part, from = PERIODIC_FROM, value = before, more),
            false if before == after => say!(kayles_period.short_same, part, from = PERIODIC_FROM),
            false => say!(kayles_period.short, part, from = PERIODIC_FROM, before, after),
        };
        // A move from the longer row leaves at least this many pins in its longer part.
        let least = (more - 2).div_ceil(2);
        let converse = match least >= PERIODIC_FROM + PERIOD {
            true => say!(kayles_period.converse, row, more, least, from = PERIODIC_FROM),
            false => say!(kayles_period.no_converse, more, least, from = PERIODIC_FROM),
        };
        let [own, other] = [row, more].map(|row| reached(rules, row));
        let [value, next] = [&own, &other].map(|values| binary::mex(values.iter().copied()));
        let result = match own == other {
            true if least < PERIODIC_FROM + PERIOD => {
                say!(kayles_period.calculated, row, more, value)
            }
            true => say!(kayles_period.result, row, more, values = joined(own, ", "), value),
            false => say!(kayles_period.different, row, more, value, next),
        };
        let opening = say!(
            kayles_period.opening,
            row,
            left = broken.left,
            right = broken.right,
            x,
            y,
            value = x ^ y
        );
        let later = [lengthening, converse, result]
            .map(|sentence| Frame::new(broken.picture(rules, true), sentence));
        Ok([Frame::new(broken.picture(rules, false), opening)].into_iter().chain(later).collect())
    }
}
