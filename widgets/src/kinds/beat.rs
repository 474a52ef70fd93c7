//! Choosing who starts, and beating the perfect opponent.

use maud::Markup;
use nimbook_course::{
    Answer,
    kinds::{
        Kind,
        beat::{Beat, Wrong},
    },
};
use nimbook_engine::{Game, Outcome};

use super::{
    Correction, KindView,
    inputs::{Input, playing::Playing},
    keys::Keys,
    question::Posed,
    reasons,
};
use crate::{
    games::{describe, hints::Goal},
    words::paragraph,
};

impl KindView for Beat {
    fn names() -> &'static [&'static str] {
        &["beat"]
    }

    fn limits() -> &'static str {
        "its position must fit its game’s board, which in Nim is up to 8 heaps of 31"
    }

    fn read(keys: &mut Keys<'_>) -> Option<Self> {
        keys.take_rule().needed("heaps").map(Self)
    }

    fn title(&self) -> String {
        say!(kind.beat)
    }

    fn minutes(&self) -> u32 {
        4
    }

    fn instruction(&self) -> String {
        say!(ask.beat)
    }

    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input> {
        Box::new(Playing::new(self.clone(), posed.game.clone(), last))
    }

    fn nudge(&self, posed: &Posed<'_>) -> String {
        posed.game_view().nudge(&posed.asking(Goal::Beat, self.boards()))
    }

    fn method(&self, posed: &Posed<'_>) -> Markup {
        posed.game_view().method(&posed.asking(Goal::Beat, self.boards()))
    }

    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup {
        reasons::working(
            posed,
            &self.0,
            paragraph([self.key(posed, solution), say!(solution.keep_on)]),
        )
    }

    fn praise(&self, _: &Posed<'_>, _: &Answer, is_first: bool) -> String {
        if is_first { say!(feedback.flawless) } else { say!(feedback.beaten) }
    }

    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction> {
        Some(match self.mark(&posed.game, answer)?.err()? {
            Wrong::Starter => {
                let sentence = match posed.game.outcome(&self.0) {
                    Outcome::Won => say!(feedback.should_start, position = posed.name(&self.0)),
                    Outcome::Lost => say!(feedback.should_wait, position = posed.name(&self.0)),
                };
                Correction { misjudged: Some(self.0.clone()), ..sentence.into() }
            }
            Wrong::Threw(turn) => reasons::punishment(posed, String::new(), turn.after),
            Wrong::Unfinished => say!(feedback.unfinished).into(),
        })
    }

    fn describe(&self, _: &Posed<'_>, answer: &Answer) -> Option<String> {
        answer.game().map(|(reader_starts, moves)| match reader_starts {
            true => say!(answer.started, count = moves.len()),
            false => say!(answer.went_second, count = moves.len()),
        })
    }

    fn key(&self, posed: &Posed<'_>, _: &Answer) -> String {
        match posed.game.outcome(&self.0) {
            Outcome::Won => paragraph([say!(answer.start), describe::moves(&posed.game, &self.0)]),
            Outcome::Lost => say!(answer.go_second),
        }
    }

    fn played(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Game> {
        Beat::played(self, &posed.game, answer)
    }

    fn is_under_way(&self, posed: &Posed<'_>, answer: &Answer) -> bool {
        self.mark(&posed.game, answer) == Some(Err(Wrong::Unfinished))
    }
}
