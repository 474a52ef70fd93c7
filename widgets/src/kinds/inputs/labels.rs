//! Calling positions won or lost.

use maud::{Markup, html};
use nimbook_course::Answer;
use nimbook_engine::{Outcome, Position, Rulebook};

use super::Input;
use crate::{action::Action, games::describe, names, parts::squares::verdict_letter};

pub struct Labels {
    pub game: Rulebook,
    pub positions: Vec<Position>,
    pub labels: Vec<Option<Outcome>>,
    /// The label changed last, which keeps the tab stop.
    pub latest: usize,
}

impl Labels {
    pub fn new(game: &Rulebook, positions: Vec<Position>, last: Option<&Answer>) -> Self {
        let label = |place| last.map(|answer| Outcome::lost_if(answer.calls_lost(place)));
        Self {
            game: game.clone(),
            labels: (0..positions.len()).map(label).collect(),
            positions,
            latest: 0,
        }
    }

    pub fn described(&self, place: usize) -> String {
        let verdict = self.labels[place].map_or_else(|| say!(grid.unlabelled), names::outcome);
        say!(grid.cell, position = describe::name(&self.game, &self.positions[place]), verdict)
    }

    /// The letter of a label, or where there is none yet, what stands for it.
    pub fn sign(&self, place: usize, live: bool) -> String {
        self.labels[place]
            .map_or_else(|| if live { "?".into() } else { String::new() }, verdict_letter)
    }

    pub fn update(&mut self, action: &Action) {
        for (place, label) in self.labels.iter_mut().enumerate() {
            if *action == Action::Pick(place) {
                (*label, self.latest) =
                    (Some(Outcome::lost_if(*label == Some(Outcome::Won))), place);
            } else if let Some(value) = action.sets(&format!("label{place}")) {
                *label = Some(Outcome::lost_if(value == "1"));
            }
        }
    }

    pub fn confirm(&mut self) -> Result<Answer, String> {
        match self.labels.iter().filter(|label| label.is_none()).count() {
            0 => Ok(Answer::lost(self.labels.iter().map(|&label| label == Some(Outcome::Lost)))),
            _ if self.labels.len() == 1 => Err(say!(exercise.choose_verdict)),
            count => Err(say!(exercise.unlabelled, count)),
        }
    }
}

type Draw = Box<dyn Fn(&Labels, bool) -> Markup>;

/// Labels on a picture, in which a press turns one over.
pub struct Labelling {
    pub labels: Labels,
    /// Draws the picture, with buttons or without.
    pub draw: Draw,
    /// What to press.
    pub how: String,
}

impl Input for Labelling {
    fn update(&mut self, action: &Action) {
        self.labels.update(action);
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        self.labels.confirm()
    }

    fn view(&self, open: bool) -> Markup {
        html! { ((self.draw)(&self.labels, open)) p.aside { (self.how) } }
    }

    fn on_paper(&self) -> Markup {
        (self.draw)(&self.labels, false)
    }
}
