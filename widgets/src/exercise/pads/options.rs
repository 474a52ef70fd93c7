//! Choosing one from a list: an author's options, or the moves of a game.

use maud::{Markup, Render, html};
use nimbook_course::{Answer, Task};
use nimbook_engine::Game;

use super::{Pad, Question};
use crate::{
    Action, exercise::question::letter, games::scene::Scene, parts::controls::radio, tell,
};

pub struct Options {
    /// The game whose moves are the options, if they are moves.
    game: Option<Game>,
    count: usize,
    chosen: Option<usize>,
}

impl Options {
    pub fn new(task: &Task, last: Option<u16>) -> Self {
        let count = match task.plain() {
            Task::Blunder(_, _, moves) => moves.len(),
            Task::Choice(options, _) => usize::from(*options),
            _ => 0,
        };
        Self { game: task.game(None), count, chosen: last.map(usize::from) }
    }

    fn label(&self, question: &Question, place: usize) -> Markup {
        match self.game.as_ref().and_then(|game| game.turns().get(place)) {
            Some(turn) => {
                let (players, rulebook) =
                    ([say!(cases.first), say!(cases.second)], question.task.rulebook());
                say!(
                    exercise.numbered_move,
                    number = place + 1,
                    name = turn.player.of(&players),
                    before = tell::bare(&rulebook, &turn.before),
                    after = tell::bare(&rulebook, &turn.after)
                )
                .render()
            }
            None => html! { b { (letter(place)) } " " (question.line(place)) },
        }
    }

    /// The game's board, just before the chosen move.
    fn board(&self) -> Markup {
        html! {
            @if let Some(game) = &self.game {
                @let turn = self.chosen.and_then(|place| game.turns().get(place));
                (Scene { start: game.start(), marked: Vec::from_iter(turn.map(|turn| turn.after.clone())), ..Scene::still(game.rulebook(), turn.map_or(game.start(), |turn| &turn.before)) })
            }
        }
    }
}

impl Pad for Options {
    fn update(&mut self, action: &Action) {
        let place = action.sets("option").and_then(|value| value.parse().ok());
        self.chosen = place.filter(|&place| place < self.count).or(self.chosen);
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        Ok(Answer::Number(self.chosen.ok_or_else(|| say!(exercise.choose_option))? as u16))
    }

    fn view(&self, question: &Question, open: bool) -> Markup {
        html! {
            (self.board())
            div.choices role="radiogroup" aria-label=(say!(exercise.options)) {
                @for place in 0..self.count { (radio("option", place, self.label(question, place), self.chosen == Some(place), open)) }
            }
        }
    }

    fn on_paper(&self, question: &Question) -> Markup {
        html! { ul.plain { @for place in 0..self.count { li { (self.label(question, place)) } } } }
    }
}
