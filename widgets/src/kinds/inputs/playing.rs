//! A whole game against the perfect opponent, in which each move is chosen and then confirmed.

use maud::{Markup, html};
use nimbook_course::{
    Answer,
    kinds::{
        Kind,
        beat::{Beat, Wrong},
        moves::{Moves, Wanted},
    },
    wire::move_number,
};
use nimbook_engine::{Game, Player, Position, Rulebook};

use super::{Input, marks};
use crate::{
    action::Action,
    games::scene::{PartialMove, Scene},
    kinds::KindView,
    parts::{controls::radio, heap_board::Access},
    play::duel::Duel,
};

pub struct Playing {
    task: Beat,
    game: Rulebook,
    reader_starts: Option<bool>,
    /// The game, once the reader has chosen the side that can win.
    duel: Option<Duel>,
    partial: PartialMove,
    /// What the chosen move leaves.
    chosen: Option<Position>,
}

fn duel(game: Game, reader_starts: bool) -> Duel {
    Duel::resumed(game, if reader_starts { Player::Second } else { Player::First })
}

impl Playing {
    pub fn new(task: Beat, game: Rulebook, last: Option<&Answer>) -> Self {
        let reader_starts = last.and_then(Answer::game).map(|(reader_starts, _)| reader_starts);
        let played =
            last.and_then(|answer| task.played(&game, answer).zip(task.mark(&game, answer)));
        let (played, chosen) = match played {
            None | Some((_, Err(Wrong::Starter))) => (None, None),
            // The game waits where it was thrown away.
            Some((played, Err(Wrong::Threw(turn)))) => {
                let sound = played.turns().iter().take_while(|other| **other != turn).count();
                (Some(played.rewound(sound)), Some(turn.after))
            }
            Some((played, Ok(()) | Err(Wrong::Unfinished))) => (Some(played), None),
        };
        let duel =
            played.zip(reader_starts).map(|(played, reader_starts)| duel(played, reader_starts));
        Self { task, game, reader_starts, duel, partial: PartialMove::default(), chosen }
    }
}

impl Input for Playing {
    fn update(&mut self, action: &Action) {
        match (&mut self.duel, action) {
            (Some(duel), Action::Take { .. } | Action::Pick(_)) if duel.is_open() => {
                self.chosen =
                    self.partial.choose(duel.game().rulebook(), duel.game().position(), action);
            }
            (Some(duel), Action::Tick) => duel.update(action),
            (Some(_), _) => {}
            (None, _) => {
                self.reader_starts =
                    action.sets("starter").map(|value| value == "0").or(self.reader_starts)
            }
        }
    }

    fn confirm(&mut self) -> Result<Answer, String> {
        let reader_starts = self.reader_starts.ok_or_else(|| say!(exercise.choose_starter))?;
        let mut moves = Vec::new();
        if let Some(duel) = &self.duel {
            if !duel.is_open() {
                return Err(say!(exercise.wait));
            }
            let own = duel.game().turns().iter().filter(|turn| !duel.is_computer(turn.player));
            let (rulebook, chosen) = (
                duel.game().rulebook(),
                self.chosen.as_ref().ok_or_else(|| say!(exercise.choose_move))?,
            );
            moves.extend(own.map(|turn| move_number(rulebook, &turn.before, &turn.after)));
            moves.push(move_number(rulebook, duel.game().position(), chosen));
            self.partial = PartialMove::default();
        }
        let answer = Answer::of_game(reader_starts, moves);
        if let Some(Ok(()) | Err(Wrong::Unfinished)) = self.task.mark(&self.game, &answer) {
            match (&mut self.duel, self.chosen.take()) {
                (Some(duel), Some(next)) => duel.play(&next),
                _ => {
                    self.duel = Some(duel(
                        Game::under(self.game.clone(), self.task.0.clone()),
                        reader_starts,
                    ))
                }
            }
        }
        Ok(answer)
    }

    fn view(&self, open: bool) -> Markup {
        let Some(duel) = &self.duel else {
            return html! {
                div data-miss=(say!(miss.not_begun, button = say!(exercise.begin))) { (Scene::still(&self.game, &self.task.0)) }
                div.bar.options role="radiogroup" aria-label=(say!(game.starter)) {
                    (radio("starter", 0, say!(exercise.i_start), self.reader_starts == Some(true), open))
                    (radio("starter", 1, say!(exercise.it_starts), self.reader_starts == Some(false), open))
                }
            };
        };
        let chosen = Vec::from_iter(self.chosen.clone());
        html! {
            @if duel.is_open() {
                (Scene { access: Access::Choosing, marked: chosen, picks: &self.partial.0, is_answer: true, ..duel.board(false, false) })
            } @else {
                (Scene { is_answer: true, ..duel.board(false, false) })
            }
            (duel.report())
            @if duel.game().winner().is_none() { (marks::sentence(duel.game().rulebook(), duel.game().position(), self.chosen.as_ref().map(std::slice::from_ref), false)) }
            (duel.review())
        }
    }

    fn on_paper(&self) -> Markup {
        html! { (Scene::still(&self.game, &self.task.0)) }
    }

    fn check_label(&self) -> String {
        if self.duel.is_some() { say!(exercise.make_move) } else { say!(exercise.begin) }
    }

    fn next_move(&self) -> Option<(Box<dyn KindView>, Answer)> {
        let position = self.duel.as_ref().filter(|duel| duel.is_open())?.game().position().clone();
        let question = Moves { position, wanted: Wanted::One };
        let solution = question.solution(&self.game)?;
        Some((Box::new(question), solution))
    }

    fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }
}
