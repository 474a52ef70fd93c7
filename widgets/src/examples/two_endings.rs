//! The same positions under normal play and misère play, with the differences marked.

use maud::{Markup, html};
use nimbook_engine::{Ending, Position, Rulebook};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    games::describe,
    names, page,
    parts::{
        controls::{select_number, status},
        squares::{Square, SquareFace, Squares, verdict_letter},
    },
    widget::{Spec, View, Widget},
    words::paragraph,
};

const LARGEST: u64 = 5;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwoEndingsSpec {}

pub struct TwoEndings {
    third: u64,
    picked: Square,
}

impl Spec for TwoEndingsSpec {
    type Widget = TwoEndings;

    fn title(&self) -> String {
        say!(endings.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<TwoEndings> {
        Some(TwoEndings { third: 0, picked: Square(2, 2) })
    }

    fn figure(widget: &TwoEndings) -> Markup {
        html! {
            @for third in 0..=1 {
                p.caption { (say!(endings.beside, count = third)) }
                (TwoEndings { third, ..*widget }.tables(None))
            }
            p { (say!(endings.key)) }
        }
    }
}

impl TwoEndings {
    fn position(&self, Square(first, second): Square) -> Position {
        [first, second].into_iter().chain((self.third > 0).then_some(self.third)).collect()
    }

    fn cell(&self, square: Square, ending: Ending) -> SquareFace {
        let position = self.position(square);
        let outcome = position.as_nim().outcome(ending);
        let verdict = names::outcome(outcome);
        let [normal, misere] = Ending::BOTH.map(|ending| {
            (position.as_nim().outcome(ending), position.as_nim().winning_moves(ending))
        });
        let (mark, label) = match (normal.0 == misere.0, normal.1 == misere.1) {
            (false, _) => (" differs", say!(endings.verdict_differs, position, verdict)),
            (true, false) => (" dotted", say!(endings.move_differs, position, verdict)),
            (true, true) => ("", say!(grid.cell, position, verdict)),
        };
        SquareFace {
            text: verdict_letter(outcome),
            label: Some(label),
            class: format!("{}{mark}", outcome.name()),
        }
    }

    fn tables(&self, picked: Option<Square>) -> Markup {
        html! {
            div.pair {
                @for ending in Ending::BOTH {
                    (Squares { caption: names::ending(ending), largest: LARGEST, picked }.view(&|square| self.cell(square, ending)))
                }
            }
        }
    }
}

impl Widget for TwoEndings {
    fn update(&mut self, action: Action, _: &mut Context) {
        match action {
            Action::Pick(index) => {
                self.picked = Square::numbered(index, LARGEST).unwrap_or(self.picked)
            }
            Action::Set { value, .. } => {
                self.third = value.parse().map_or(self.third, |size: u64| size.min(LARGEST))
            }
            _ => {}
        }
    }

    fn view(&self) -> View {
        let position = self.position(self.picked);
        let sentence = html! {
            @for ending in Ending::BOTH {
                @let rulebook = Rulebook::nim(ending);
                @let advice = rulebook.best(&position).map(|next| describe::advice(&rulebook, &position, &next));
                span.line {
                    (page::chip(&rulebook, &position)) " "
                    (paragraph([
                        say!(endings.picked, ending = names::ending(ending), verdict = names::outcome(position.as_nim().outcome(ending))),
                        advice.unwrap_or_default(),
                    ]))
                }
            }
        };
        let body = html! {
            div.bar { (select_number("third", &say!(endings.third), self.third, 0..=LARGEST)) }
            (self.tables(Some(self.picked)))
            p.caption { (say!(endings.key)) }
            (status(sentence))
        };
        View { note: say!(sums.note), body, ..View::default() }
    }
}
