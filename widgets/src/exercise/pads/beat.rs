//! A whole game against the perfect opponent, in which each move is chosen and then confirmed.

use maud::{Markup, html};
use nimbook_course::{Answer, Fault, Take, Task};
use nimbook_engine::{Game, Player, Position};

use super::{Pad, Question, moves::marked};
use crate::{
    Action,
    games::{
        duel::Duel,
        scene::{Hand, Scene},
    },
    parts::{board::Access, controls::radio},
};

pub struct Beat {
    task: Task,
    reader_starts: Option<bool>,
    /// The game, once the reader has chosen the side that can win.
    duel: Option<Duel>,
    hand: Hand,
    /// What the chosen move leaves.
    chosen: Option<Position>,
}

fn duel(game: Game, reader_starts: bool) -> Duel {
    Duel::resumed(game, if reader_starts { Player::Second } else { Player::First })
}

impl Beat {
    pub fn new(task: Task, last: Option<&Answer>) -> Self {
        let mut pad =
            Self { task, reader_starts: None, duel: None, hand: Hand::default(), chosen: None };
        if let Some(answer @ &Answer::Game { reader_starts, .. }) = last {
            pad.reader_starts = Some(reader_starts);
            let game =
                match (pad.task.mark(answer), pad.task.game(last)) {
                    (Err(Fault::WrongStarter), _) => None,
                    // The game waits where it was thrown away.
                    (Err(Fault::Threw(turn)), Some(game)) => {
                        pad.chosen = Some(turn.after.clone());
                        Some(game.rewound(
                            game.turns().iter().take_while(|other| **other != turn).count(),
                        ))
                    }
                    (_, game) => game,
                };
            pad.duel = game.map(|game| duel(game, reader_starts));
        }
        pad
    }

    fn start(&self) -> Markup {
        html! { @if let Some((position, _)) = self.task.board() { (Scene::still(&self.task.rulebook(), position)) } }
    }
}

impl Pad for Beat {
    fn update(&mut self, action: &Action) {
        match (&mut self.duel, action) {
            (Some(duel), Action::Take { .. } | Action::Pick(_)) if duel.is_open() => {
                self.chosen =
                    self.hand.choose(duel.game().rulebook(), duel.game().position(), action);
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
            moves.extend(own.map(|turn| Take::of(rulebook, &turn.before, &turn.after)));
            moves.push(Take::of(rulebook, duel.game().position(), chosen));
            self.hand = Hand::default();
        }
        let answer = Answer::Game { reader_starts, moves };
        let marking = self.task.mark(&answer);
        if matches!(marking, Ok(()) | Err(Fault::Unfinished)) {
            match (&mut self.duel, self.chosen.take()) {
                (Some(duel), Some(next)) => duel.play(&next),
                _ => {
                    self.duel = self.task.board().map(|(position, _)| {
                        duel(Game::under(self.task.rulebook(), position.clone()), reader_starts)
                    })
                }
            }
        }
        Ok(answer)
    }

    fn view(&self, _: &Question, open: bool) -> Markup {
        let Some(duel) = &self.duel else {
            return html! {
                (self.start())
                div.bar.options role="radiogroup" aria-label=(say!(game.starter)) {
                    (radio("starter", 0, say!(exercise.i_start), self.reader_starts == Some(true), open))
                    (radio("starter", 1, say!(exercise.it_starts), self.reader_starts == Some(false), open))
                }
            };
        };
        let chosen = Vec::from_iter(self.chosen.clone());
        html! {
            @if duel.is_open() {
                (Scene { access: Access::Choosing, marked: chosen.clone(), picks: &self.hand.0, is_answer: true, ..duel.board(false, false) })
            } @else {
                (Scene { is_answer: true, ..duel.board(false, false) })
            }
            (duel.report())
            @if duel.game().winner().is_none() { (marked(duel.game().rulebook(), duel.game().position(), &chosen, false)) }
            (duel.review())
        }
    }

    fn on_paper(&self, _: &Question) -> Markup {
        html! { (self.start()) p.aside { (say!(exercise.beat_on_paper)) } }
    }

    fn check_label(&self) -> String {
        if self.duel.is_some() { say!(exercise.make_move) } else { say!(exercise.begin) }
    }

    fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }
}
