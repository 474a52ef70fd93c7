//! The multiples of the golden ratio and of its square, filling a number line between them.

use maud::{Markup, html};
use nimbook_engine::{Position, games::wythoff::lost_pair};
use serde::{Deserialize, Serialize};

use crate::{
    stepper::{Calculation, Frame, tray},
    typing::{only, within},
};

/// Up to here, two decimal places show that no quotient is whole.
const LARGEST: u64 = 58;
/// The line is drawn in pieces of ten units, each unit this wide and each piece that high.
const UNIT: u64 = 30;
const HEIGHT: u64 = 62;

/// The number is the one at which the multiples are counted.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoldenLine {
    numbers: Position,
}

/// nφ and nφ², in hundredths and rounded down.
fn multiples(n: u64) -> [u64; 2] {
    lost_pair(100 * n).map(|hundredths| hundredths as u64)
}

/// m/φ and m/φ² to the nearest hundredth. Since 1/φ = φ − 1, the first is mφ − m.
fn quotients(m: u64) -> [u64; 2] {
    let first = (lost_pair(200 * m)[0] as u64).div_ceil(2) - 100 * m;
    [first, 100 * m - first]
}

fn decimal(hundredths: u64) -> String {
    say!(golden_line.decimal, whole = hundredths / 100, part = format!("{:02}", hundredths % 100))
}

/// What a picture shows.
#[derive(Clone, Copy)]
struct Line {
    /// The first number that is not on it.
    end: u64,
    /// How many of the two lists are drawn.
    lists: usize,
    is_rounded: bool,
    /// The multiples from here on are faint.
    limit: Option<u64>,
}

impl Line {
    fn place(hundredths: u64, raised: u64) -> String {
        let (x, y) = (hundredths % 1000 * UNIT / 100, hundredths / 1000 * HEIGHT);
        format!("transform:translate({x}px,calc({y}px - {raised}px))")
    }

    /// A circle for each multiple of φ, or a triangle for each multiple of φ².
    fn marks(self, list: usize) -> Markup {
        let all = (1..).map(|n| multiples(n)[list]).take_while(|&at| at < 100 * self.end);
        // Until they are rounded, a triangle could hide a circle.
        let raised = [0, 15][list];
        html! {
            g.(["p1", "p2"][list]).later[list >= self.lists] fill="var(--colour)" {
                @for at in all {
                    @let is_faint = self.limit.is_some_and(|limit| at >= 100 * limit);
                    g style=(if self.is_rounded { Self::place(at - at % 100, 0) } else { Self::place(at, raised) }) opacity=[is_faint.then_some(".25")] {
                        @if list == 0 { circle cy="-9" r="7" {} } @else { path d="M0-17l8 14h-16z" {} }
                    }
                }
            }
        }
    }

    fn draw(self) -> Markup {
        let pieces = self.end / 10;
        let ruler: String =
            (0..pieces).map(|piece| format!("M0 {}h{}", piece * HEIGHT, 10 * UNIT)).collect();
        let ticks: String =
            (0..self.end).map(|at| format!("M{} {}v6", at % 10 * UNIT, at / 10 * HEIGHT)).collect();
        tray(html! {
            svg.drawing role="img" aria-label=(say!(golden_line.picture, last = self.end - 1))
                viewBox={ "-10 -32 " (10 * UNIT + 18) " " (pieces * HEIGHT - 6) } {
                path d={ (ruler) (ticks) } stroke="var(--edge)" {}
                @for number in 0..self.end {
                    text x=(number % 10 * UNIT) y=(number / 10 * HEIGHT + 20) text-anchor="middle" { (number) }
                }
                (self.marks(0)) (self.marks(1))
                path.later[self.limit.is_none()] style=(Self::place(100 * self.limit.unwrap_or(0), 0))
                    d="M-9-24v48" stroke="currentColor" stroke-width="2" {}
            }
        })
    }
}

impl Calculation for GoldenLine {
    fn title(&self) -> String {
        say!(golden_line.title)
    }

    fn numbers(&self) -> &Position {
        &self.numbers
    }

    fn prompt(&self) -> String {
        say!(golden_line.prompt)
    }

    fn frames(&self, numbers: &Position) -> Result<Vec<Frame>, String> {
        let number = within(only(numbers)?, 2, LARGEST)?;
        let next = number + 1;
        let exact = Line {
            end: (next + 1).next_multiple_of(10).max(20),
            lists: 2,
            is_rounded: false,
            limit: None,
        };
        let rounded = Line { is_rounded: true, ..exact };
        let below = |limit| Line { limit: Some(limit), ..rounded };
        let ([first, second], [third, fourth]) = (quotients(number), quotients(next));
        let [circles, triangles, more_circles, more_triangles] =
            [first, second, third, fourth].map(|it| it / 100);
        let owner = match more_circles > circles {
            true => say!(
                golden_line.circle,
                number,
                n = more_circles,
                multiple = decimal(multiples(more_circles)[0])
            ),
            false => say!(
                golden_line.triangle,
                number,
                n = more_triangles,
                multiple = decimal(multiples(more_triangles)[1])
            ),
        };
        let [first, second, third, fourth] = [first, second, third, fourth].map(decimal);
        let (total, more) = (circles + triangles, more_circles + more_triangles);
        Ok(vec![
            Frame::new(Line { lists: 1, ..exact }.draw(), say!(golden_line.circles)),
            Frame::new(exact.draw(), say!(golden_line.triangles)).printed(),
            Frame::new(rounded.draw(), say!(golden_line.rounded, number)),
            Frame::new(
                below(number).draw(),
                say!(golden_line.counted, number, first, second, circles, triangles),
            ),
            Frame::new(
                below(number).draw(),
                say!(golden_line.added, number, first, second, circles, triangles, total),
            ),
            Frame::new(
                below(next).draw(),
                say!(golden_line.again, next, third, fourth, more_circles, more_triangles, more),
            ),
            Frame::new(below(next).draw(), owner),
        ])
    }
}
