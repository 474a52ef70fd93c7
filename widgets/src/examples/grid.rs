//! Every position of two heaps, labelled backwards from the end of the game.

use maud::{Markup, html};
use nimbook_engine::{Ending, Position, Rulebook};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::{Claims, Key},
    context::Context,
    games::describe,
    names, page,
    parts::{
        controls::{roomy_status, stepping},
        squares::{Square, SquareFace, Squares, verdict_letter},
    },
    widget::{Spec, View, Widget},
    words::paragraph,
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GridSpec {
    largest: u64,
    #[serde(default)]
    rule: Ending,
}

pub struct Grid {
    spec: GridSpec,
    /// The positions with at most this many counters have their labels.
    labelled: usize,
    picked: Square,
}

impl GridSpec {
    fn fits(&self) -> bool {
        (1..=9).contains(&self.largest)
    }

    fn last_step(&self) -> usize {
        2 * self.largest as usize
    }
}

impl Spec for GridSpec {
    type Widget = Grid;

    fn title(&self) -> String {
        say!(grid.title)
    }

    fn check(&self, claims: &mut Claims) {
        if !self.fits() {
            claims.fault(&[Key::Name("largest")], "the grid's largest heap must be from 1 to 9");
        }
    }

    fn start(self) -> Option<Grid> {
        self.fits().then_some(Grid { spec: self, labelled: 0, picked: Square(0, 0) })
    }

    fn figure(grid: &Grid) -> Markup {
        let spec = GridSpec { ..grid.spec };
        let full = Grid { labelled: spec.last_step(), spec, picked: grid.picked };
        html! { (full.table(None)) p { (say!(grid.key, ending = names::ending(grid.spec.rule))) } }
    }
}

impl Grid {
    fn is_labelled(&self, position: &Position) -> bool {
        position.total() <= self.labelled as u128
    }

    fn table(&self, picked: Option<Square>) -> Markup {
        Squares { caption: say!(grid.caption), largest: self.spec.largest, picked }.view(
            &|square| {
                let position = square.position();
                let outcome =
                    self.is_labelled(&position).then(|| position.as_nim().outcome(self.spec.rule));
                let reachable =
                    picked.is_some_and(|from| from.position().move_to(&position).is_some());
                let verdict = outcome.map_or_else(|| say!(grid.unlabelled), names::outcome);
                SquareFace {
                    text: outcome.map_or_else(|| "?".into(), verdict_letter),
                    label: Some(say!(grid.cell, position, verdict)),
                    class: paragraph(
                        [
                            outcome.map_or("", |o| o.name()),
                            if reachable { "reachable" } else { "" },
                        ]
                        .map(String::from),
                    ),
                }
            },
        )
    }

    fn sentence(&self) -> String {
        let (position, ending) = (self.picked.position(), self.spec.rule);
        match position.as_nim().winning_move(ending) {
            _ if position.is_over() => paragraph([
                say!(verdict.over),
                describe::verdict(&Rulebook::nim(ending), &position),
                say!(grid.invitation),
            ]),
            _ if !self.is_labelled(&position) => say!(grid.not_yet, position),
            Some(mv) => say!(grid.is_won, position, next = position.after(mv)),
            None => say!(grid.is_lost, position),
        }
    }
}

impl Widget for Grid {
    fn update(&mut self, action: Action, _: &mut Context) {
        let step = action.step(self.labelled, self.spec.last_step());
        if let Action::Pick(index) = action {
            self.picked = Square::numbered(index, self.spec.largest).unwrap_or(self.picked);
        } else if step != self.labelled {
            self.labelled = step;
            self.picked = Square(step as u64 / 2, (step as u64).div_ceil(2));
        }
    }

    fn view(&self) -> View {
        let (position, ending) = (self.picked.position(), self.spec.rule);
        let longest =
            paragraph([say!(verdict.over), say!(verdict.lost, position), say!(grid.invitation)]);
        let sentence = html! { (self.sentence()) @if !position.is_over() { " " (say!(grid.play)) " " (page::chip(&Rulebook::nim(ending), &position)) } };
        let body = html! {
            (self.table(Some(self.picked)))
            (roomy_status(sentence, [longest]))
            (stepping(self.labelled, self.spec.last_step(), false))
        };
        View {
            note: names::ending(ending),
            body,
            board: Some((position, ending)),
            ..View::default()
        }
    }
}
