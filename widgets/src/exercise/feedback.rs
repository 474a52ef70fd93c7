//! What the reader is told about an answer, around what its kind says.

use maud::{Markup, html};
use nimbook_course::{Answer, Mistake};
use nimbook_engine::{Ending, Game};

use crate::{
    kinds::question::Question,
    outline::Outline,
    play::duel::{Computer, Duel},
    syllabus::Knows,
    words::paragraph,
};

/// A mistaken rule, as its holder would put it.
pub fn mistake_name(mistake: Mistake) -> String {
    mistake_words(mistake, Ending::Normal).0
}

/// A mistaken rule, and what is true instead under this ending.
fn mistake_words(mistake: Mistake, ending: Ending) -> (String, String) {
    let is_misere = ending == Ending::Misere;
    match mistake {
        Mistake::AsInNim => (say!(mistake.as_in_nim), say!(cure.as_in_nim)),
        Mistake::EvenTotal if is_misere => (say!(mistake.even_total), say!(cure.misere_even_total)),
        Mistake::EvenTotal => (say!(mistake.even_total), say!(cure.even_total)),
        Mistake::LargestIsSum => (say!(mistake.largest_is_sum), say!(cure.largest_is_sum)),
        Mistake::Carrying => (say!(mistake.carrying), say!(cure.carrying)),
        Mistake::TakeTheSum if is_misere => (
            say!(mistake.take_the_sum),
            paragraph([say!(cure.take_the_sum), say!(cure.zero_to_the_end)]),
        ),
        Mistake::TakeTheSum => (say!(mistake.take_the_sum), say!(cure.take_the_sum)),
        Mistake::OneWinningMove => (say!(mistake.one_winning_move), say!(cure.one_winning_move)),
        Mistake::WrongPlayer => (say!(mistake.wrong_player), say!(cure.wrong_player)),
        Mistake::MisereReverses => (say!(mistake.misere_reverses), say!(cure.misere_reverses)),
        Mistake::ZeroToTheEnd => (say!(mistake.zero_to_the_end), say!(cure.zero_to_the_end)),
    }
}

/// The marking of an answer, which may have been the first try.
pub fn view(question: &Question, answer: &Answer, is_first: bool, outline: &Outline) -> Markup {
    let posed = question.posed();
    html! {
        @if question.task.accepts(answer) {
            p.note.good { b { (say!(feedback.right)) } " " (posed.with_why(posed.view().praise(&posed, answer, is_first))) }
        } @else {
            div.note.bad { b { (say!(feedback.wrong)) } " " (correction(question, answer, outline)) }
        }
    }
}

/// What was wrong with an answer that the reader is now changing.
pub fn earlier(question: &Question, answer: &Answer, outline: &Outline) -> Markup {
    html! { @if !question.task.accepts(answer) { div.note { b { (say!(feedback.earlier)) } " " (correction(question, answer, outline)) } } }
}

/// The news that a game is going well.
pub fn so_far(game: &Answer) -> Markup {
    let has_moved = game.game().is_some_and(|(_, moves)| !moves.is_empty());
    html! { p.note.good { b { (say!(feedback.good)) } " " (if has_moved { say!(feedback.good_move) } else { say!(feedback.good_side) }) } }
}

fn correction(question: &Question, answer: &Answer, outline: &Outline) -> Markup {
    let posed = question.posed();
    let correction =
        posed.view().correction(&posed, answer).unwrap_or_else(|| say!(feedback.unfit).into());
    html! {
        (correction.words)
        @if let Some(mistake) = question.task.diagnose(answer).filter(|&mistake| question.could_show(mistake)) {
            @let (rule, cure) = mistake_words(mistake, posed.game.ending());
            // That rule is cured by Grundy values, which the reader may not have reached.
            @let is_ahead = mistake == Mistake::AsInNim && posed.knows < Knows::Values;
            p.mistake {
                b { (say!(feedback.mistake, rule)) } " " (cure)
                @if let Some(link) = outline.section(mistake).filter(|_| !is_ahead) { " " a href=(link) { (say!(feedback.reread)) } }
            }
        }
    }
}

impl Question {
    /// Whether an answer could show this mistake. A rule is not laid on someone who has not met its words.
    pub fn could_show(&self, mistake: Mistake) -> bool {
        self.knows()
            >= match mistake {
                Mistake::WrongPlayer => Knows::Rules,
                Mistake::EvenTotal
                | Mistake::LargestIsSum
                | Mistake::Carrying
                | Mistake::OneWinningMove
                | Mistake::MisereReverses => Knows::Backwards,
                Mistake::TakeTheSum | Mistake::ZeroToTheEnd | Mistake::AsInNim => Knows::NimSums,
            }
    }
}

/// The game in which a wrong answer meets the perfect opponent, if it leads to one.
pub fn consequence(question: &Question, answer: &Answer) -> Option<Duel> {
    let posed = question.posed();
    let game = Game::under(posed.game.clone(), posed.view().correction(&posed, answer)?.misjudged?);
    // The reader takes the side that they believed in, which is the side that loses.
    let side = game.favourite();
    (!game.is_over()).then(|| Duel::new(game, Some(Computer::perfect(side))))
}
