//! A recorded answer, as a teacher looks at it.

use maud::{Markup, html};
use nimbook_course::Answer;

use super::feedback;
use crate::{
    games::scene::Scene,
    kinds::question::Question,
    outline::Outline,
    parts::{controls::stepping, heap_board::Access},
    play::move_table::MoveTable,
};

impl Question {
    /// An answer as its author saw it, with its marking and nothing to press.
    pub fn marked(&self, answer: &Answer, outline: &Outline) -> Markup {
        html! {
            (self.posed().ask())
            @if answer.game().is_none() { div inert { form { (self.input(Some(answer)).view(false)) } } }
            p { b { (say!(exercise.answer_given)) } " " (self.describe(answer)) }
            (feedback::view(self, answer, false, outline))
        }
    }

    /// If the answer is a game, that game after `step` moves, with buttons to go through it.
    pub fn replay(&self, answer: &Answer, step: usize) -> Option<Markup> {
        let (posed, (reader_starts, _)) = (self.posed(), answer.game()?);
        let game = posed.view().played(&posed, answer)?;
        let mut players = [say!(duel.computer), say!(exercise.student)];
        players.rotate_left(reader_starts.into());
        let step = step.min(game.turns().len());
        let so_far = game.rewound(step);
        Some(html! {
            (Scene { marked: Vec::from_iter(game.turns().get(step).map(|turn| turn.after.clone())), ..Scene::of(&so_far, Access::Still) })
            div.below { (stepping(step, game.turns().len(), false)) }
            (MoveTable { game: &game, players: &players, sums: false, judged: true, current: Some(step) })
        })
    }
}
