//! A square table of two numbers in which the reader can pick a cell.

use maud::{Markup, html};
use nimbook_engine::{Outcome, Position};

/// A cell by its row and column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square(pub u64, pub u64);

impl Square {
    /// The square that [`Squares`] numbers `index`.
    pub fn numbered(index: usize, largest: u64) -> Option<Self> {
        let (row, column) = (index as u64 / (largest + 1), index as u64 % (largest + 1));
        (row <= largest).then_some(Self(row, column))
    }

    pub fn position(self) -> Position {
        Position::new([self.0, self.1])
    }
}

/// What one cell shows.
pub struct SquareFace {
    pub text: String,
    /// The same in words, where the text is only a sign.
    pub label: Option<String>,
    pub class: String,
}

/// The letter that stands for an outcome in a cell.
pub fn verdict_letter(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => say!(grid.won),
        Outcome::Lost => say!(grid.lost),
    }
}

pub struct Squares {
    pub caption: String,
    /// Rows and columns run from 0 to this.
    pub largest: u64,
    /// The reader's choice, or `None` for a still picture.
    pub picked: Option<Square>,
}

impl Squares {
    pub fn view(&self, cell: &dyn Fn(Square) -> SquareFace) -> Markup {
        let side = self.largest + 1;
        html! {
            // A live table scrolls to follow the focus; a still one needs a focus of its own.
            div.scrolls tabindex=[self.picked.is_none().then_some("0")] {
                table.squares style={ "--side:" (side + 1) } data-rove=[self.picked.map(|_| side)] {
                    caption { (self.caption) }
                    thead { tr { td {} @for column in 0..side { th scope="col" { (column) } } } }
                    tbody {
                        @for row in 0..side {
                            tr {
                                th scope="row" { (row) }
                                @for column in 0..side {
                                    (self.cell(Square(row, column), cell(Square(row, column))))
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    fn cell(&self, square: Square, cell: SquareFace) -> Markup {
        let picked = self.picked == Some(square);
        html! {
            td class=(cell.class) {
                @if self.picked.is_some() {
                    button type="button" data-action="pick" data-value=(square.0 * (self.largest + 1) + square.1)
                        tabindex=(if picked { "0" } else { "-1" }) aria-label=[cell.label]
                        aria-current=[picked.then_some("true")] { (cell.text) }
                } @else {
                    span { (cell.text) }
                }
            }
        }
    }
}
