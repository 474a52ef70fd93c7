//! Calling positions won or lost: in a list, in a grid, or in a game tree.

use maud::{Markup, html};
use nimbook_course::{Answer, Task};
use nimbook_engine::{Outcome, Position, Rulebook, apart};

use super::{Pad, Question};
use crate::{
    Action,
    exercise::question::name,
    explain,
    games::scene::Scene,
    parts::{
        controls::radio,
        squares::{Cell, Square, Squares, letter},
    },
};

pub struct Labels {
    rulebook: Rulebook,
    positions: Vec<Position>,
    labels: Vec<Option<Outcome>>,
    /// The label changed last, which keeps the grid's tab stop.
    latest: usize,
}

impl Labels {
    pub fn new(task: &Task, last: Option<&Answer>) -> Self {
        let positions = task.positions();
        let labels = (0..positions.len())
            .map(|place| last.map(|answer| Outcome::lost_if(answer.calls_lost(place))))
            .collect();
        Self { rulebook: task.rulebook(), positions, labels, latest: 0 }
    }

    fn described(&self, place: usize) -> String {
        let verdict = self.labels[place].map_or_else(|| say!(grid.unlabelled), explain::outcome);
        say!(grid.cell, position = name(&self.rulebook, &self.positions[place]), verdict)
    }

    fn list(&self, open: bool) -> Markup {
        html! {
            @for (place, position) in self.positions.iter().enumerate() {
                div.verdict role="radiogroup" aria-label=(name(&self.rulebook, position)) {
                    (Scene::still(&self.rulebook, position))
                    div.bar {
                        @for (value, (outcome, label)) in [(Outcome::Won, say!(exercise.won)), (Outcome::Lost, say!(exercise.lost))].into_iter().enumerate() {
                            (radio(&format!("label{place}"), value, label, self.labels[place] == Some(outcome), open))
                        }
                    }
                }
            }
        }
    }

    fn grid(&self, largest: u64, live: bool) -> Markup {
        let picked = Square::numbered(self.latest, largest).filter(|_| live);
        let table = Squares { caption: say!(grid.caption), largest, picked }.view(&|Square(
            row,
            column,
        )| {
            let place = (row * (largest + 1) + column) as usize;
            let label = self.labels[place];
            let blank = || if live { "?".into() } else { String::new() };
            Cell {
                text: label.map_or_else(blank, letter),
                label: Some(self.described(place)),
                class: label.map_or("", Outcome::name).into(),
            }
        });
        html! { div.labelling { (table) } }
    }

    fn strip(&self, live: bool) -> Markup {
        html! {
            div.tray.strip data-rove[live] {
                @for (place, label) in self.labels.iter().enumerate() {
                    @let sign = label.map_or_else(|| if live { "?".into() } else { String::new() }, letter);
                    @let face = html! { small { (place) } " " b { (sign) } };
                    @if live {
                        button.(label.map_or("", Outcome::name)) type="button" data-action="pick" data-value=(place) aria-label={ (place) " " (sign) ", " (self.described(place)) }
                            tabindex=(if place == self.latest { "0" } else { "-1" }) { (face) }
                    } @else {
                        span.(label.map_or("", Outcome::name)) { (face) }
                    }
                }
            }
        }
    }

    fn tree(&self, task: &Task, live: bool) -> Markup {
        html! {
            div.tray {
                ul.tree data-rove[live] {
                    @for (line, (depth, position)) in task.tree().into_iter().enumerate() {
                        @let place = self.positions.iter().position(|other| *other == position).unwrap_or(0);
                        @let label = self.labels[place];
                        @let face = html! { (if position.is_over() { say!(exercise.empty) } else { position.joined(", ") }) " " b { (label.map_or_else(|| "?".into(), explain::outcome)) } };
                        li style={ "--depth:" (depth) } {
                            @if live {
                                button.node type="button" data-action="pick" data-value=(place) data-outcome=[label.map(Outcome::name)]
                                    aria-description=(say!(exercise.depth, count = depth)) tabindex=(if line == 0 { "0" } else { "-1" }) { (face) }
                            } @else {
                                span.node data-outcome=[label.map(Outcome::name)] { (face) }
                            }
                        }
                    }
                }
            }
        }
    }
}

impl Pad for Labels {
    fn update(&mut self, action: &Action) {
        for (place, label) in self.labels.iter_mut().enumerate() {
            if *action == Action::Pick(place) {
                (*label, self.latest) =
                    (Some(Outcome::lost_if(*label == Some(Outcome::Won))), place);
            } else if let Some(value) = action.sets(&format!("label{place}")) {
                *label = Some(Outcome::lost_if(value == "1"));
            }
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        match self.labels.iter().filter(|label| label.is_none()).count() {
            0 => Ok(Answer::lost(self.labels.iter().map(|&label| label == Some(Outcome::Lost)))),
            _ if self.labels.len() == 1 => Err(say!(exercise.choose_verdict)),
            count => Err(say!(exercise.unlabelled, count)),
        }
    }

    fn view(&self, question: &Question, open: bool) -> Markup {
        html! {
            @match *question.task.plain() {
                Task::Strip(..) => { (apart!(Subtraction, self.strip(open))) p.aside { (say!(exercise.press_square)) } }
                Task::Grid(largest, ..) => { (apart!(Nim, self.grid(largest.into(), open))) p.aside { (say!(exercise.press_square)) } }
                Task::Tree(..) => { (apart!(Nim, self.tree(&question.task, open))) p.aside { (say!(exercise.press_node)) } }
                _ => (self.list(open)),
            }
        }
    }

    fn on_paper(&self, question: &Question) -> Markup {
        match *question.task.plain() {
            Task::Strip(..) => apart!(Subtraction, self.strip(false)),
            Task::Grid(largest, ..) => apart!(Nim, self.grid(largest.into(), false)),
            Task::Tree(..) => apart!(Nim, self.tree(&question.task, false)),
            _ => {
                html! { div.pair { @for position in &self.positions { (Scene::still(&self.rulebook, position)) } } }
            }
        }
    }
}
