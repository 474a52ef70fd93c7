//! What the reader is told about an answer.

use maud::{Markup, Render, html};
use nimbook_course::{Answer, FalseRule, Fault, Mistake, Skill, Task};
use nimbook_engine::{Ending, Game, Judgement, Level, Outcome, Player, Position, Rulebook, apart};

use super::{
    Question,
    question::{letter, name},
    solution,
};
use crate::{
    Outline, explain,
    games::duel::{Computer, Duel},
    tell,
    words::paragraph,
};

/// A mistaken rule, as its holder would put it.
pub fn mistake_name(mistake: Mistake) -> String {
    mistake_words(mistake, Ending::Normal).0
}

/// The section of the course that treats a mistaken rule.
pub fn mistake_section(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::EvenTotal | Mistake::LargestIsSum => "small-games.html#is-there-a-pattern",
        Mistake::Carrying => "nim-sum.html#adding-whole-numbers",
        Mistake::TakeTheSum => "winning-move.html#annas-opening",
        Mistake::OneWinningMove => "winning-move.html#more-than-one-way-to-win",
        Mistake::WrongPlayer => "small-games.html#won-and-lost",
        Mistake::MisereReverses => "small-games.html#when-the-last-counter-loses",
        Mistake::ZeroToTheEnd => "misere.html#one-large-heap",
        Mistake::AsInNim => "sprague-grundy.html#size-is-not-value",
    }
}

/// A mistaken rule, and what is true instead under this ending.
fn mistake_words(mistake: Mistake, ending: Ending) -> (String, String) {
    match mistake {
        Mistake::AsInNim => (say!(mistake.as_in_nim), say!(cure.as_in_nim)),
        _ => apart!(Nim, mistake_words_in_nim(mistake, ending)),
    }
}

fn mistake_words_in_nim(mistake: Mistake, ending: Ending) -> (String, String) {
    let is_misere = ending == Ending::Misere;
    match mistake {
        Mistake::AsInNim => Default::default(),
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
    html! {
        @match question.task.mark(answer) {
            Ok(()) => { p.note.good { b { (say!(feedback.right)) } " " (praise(question, answer, is_first)) } }
            Err(fault) => { div.note.bad { b { (say!(feedback.wrong)) } " " (correction(question, answer, &fault, outline)) } }
        }
    }
}

/// What was wrong with an answer that the reader is now changing.
pub fn earlier(question: &Question, answer: &Answer, outline: &Outline) -> Markup {
    html! {
        @if let Err(fault) = question.task.mark(answer) {
            div.note { b { (say!(feedback.earlier)) } " " (correction(question, answer, &fault, outline)) }
        }
    }
}

/// The news that a game is going well.
pub fn so_far(game: &Answer) -> Markup {
    let has_moved = matches!(game, Answer::Game { moves, .. } if !moves.is_empty());
    html! { p.note.good { b { (say!(feedback.good)) } " " (if has_moved { say!(feedback.good_move) } else { say!(feedback.good_side) }) } }
}

fn correction(question: &Question, answer: &Answer, fault: &Fault, outline: &Outline) -> Markup {
    html! {
        (complaint(question, answer, fault))
        @if let Some(mistake) = question.task.diagnose(answer).filter(|&mistake| question.could_show(mistake)) {
            @let (rule, cure) = mistake_words(mistake, question.task.ending().unwrap_or_default());
            p.mistake {
                b { (say!(feedback.mistake, rule)) } " " (cure)
                // That section is about Grundy values, which come after the disguises.
                @let is_ahead = mistake == Mistake::AsInNim && question.skill == Skill::Disguises;
                @if let Some(link) = outline.link(mistake_section(mistake)).filter(|_| !is_ahead) { " " a href=(link) { (say!(feedback.reread)) } }
            }
        }
    }
}

impl Question {
    /// Whether an answer could show this mistake. A rule is not laid on someone who has not met its words.
    pub fn could_show(&self, mistake: Mistake) -> bool {
        match mistake {
            Mistake::WrongPlayer => true,
            Mistake::TakeTheSum | Mistake::ZeroToTheEnd | Mistake::AsInNim => {
                self.skill.knows_nim_sums()
            }
            _ => !self.knows_only_rules(),
        }
    }
}

/// Why a right answer is right.
fn praise(question: &Question, answer: &Answer, is_first: bool) -> Markup {
    let (sums, rulebook) = (question.skill.knows_nim_sums(), &question.task.rulebook());
    let why_lost = |position: Position| {
        let reason = if sums { tell::reason(rulebook, &position) } else { String::new() };
        paragraph([say!(feedback.leaves_lost, position = tell::name(rulebook, &position)), reason])
    };
    let worked = match (question.task.plain(), answer, question.task.board()) {
        (Task::Move(..) | Task::MoveIfAny(..), Answer::Moves(takes), Some((position, _))) => takes
            .first()
            .and_then(|take| take.on(rulebook, position))
            .map_or_else(|| solution::because(rulebook, position, sums), why_lost),
        (Task::AddHeap(..), &Answer::Number(heap), Some((position, _))) => {
            why_lost(position.with(heap.into()))
        }
        (Task::AllMoves(..), Answer::Moves(takes), _) => {
            say!(verdict.winning_moves, count = takes.len())
        }
        (Task::Verdicts(..), _, Some((position, _))) => solution::because(rulebook, position, sums),
        (
            Task::Verdicts(..)
            | Task::Grid(..)
            | Task::Tree(..)
            | Task::Strip(..)
            | Task::Values(_)
            | Task::Graph(_),
            ..,
        ) => say!(feedback.all_labels),
        (Task::Beat(..), ..) if is_first => say!(feedback.flawless),
        (Task::Beat(..), ..) => say!(feedback.beaten),
        (&Task::Counterexample(rule, _), Answer::Heaps(position), _) => {
            apart!(Nim, facts(rule, position))
        }
        _ => solution::conclusion(question),
    };
    html! { (worked) @if let Some(why) = &question.wording.why { " " (why) } }
}

/// What is true of `position`, as far as it bears on `rule`.
pub(super) fn facts(rule: FalseRule, position: &Position) -> String {
    let ending = rule.ending();
    let under = |ending| {
        say!(
            feedback.under,
            ending = explain::ending(ending),
            verdict = explain::verdict(position, ending)
        )
    };
    match rule {
        FalseRule::MisereReverses => paragraph(Ending::BOTH.map(under)),
        FalseRule::MisereFollowsSum => {
            paragraph([say!(feedback.sum_is, sum = position.nim_sum()), under(ending)])
        }
        _ => paragraph(
            [explain::verdict(position, ending)]
                .into_iter()
                .chain(explain::moves(position, ending)),
        ),
    }
}

/// Why leaving `position` loses: the perfect opponent's answer to it.
fn punishment(rulebook: &Rulebook, position: &Position) -> String {
    let reply = Level::Perfect
        .reply(rulebook, position, 0)
        .map(|next| (tell::taking(rulebook, position, &next), next));
    let reply = match reply {
        None => say!(feedback.took_the_last),
        Some((Some(mv), next)) if next.is_over() => say!(feedback.reply_ends, count = mv.taken()),
        Some((Some(mv), next)) => say!(
            feedback.reply,
            count = mv.taken(),
            heap = explain::heap(mv.heap()),
            position = next
        ),
        Some((None, next)) => say!(
            feedback.other_reply,
            phrase = tell::phrase(rulebook, position, &next),
            position = tell::name(rulebook, &next)
        ),
    };
    paragraph([say!(feedback.leaves_won, position = tell::name(rulebook, position)), reply])
}

fn complaint(question: &Question, answer: &Answer, fault: &Fault) -> Markup {
    let (task, rulebook) = (&question.task, &question.task.rulebook());
    let start = task.board().map(|(position, _)| position.clone()).unwrap_or_default();
    let named = |position: &Position| name(rulebook, position);
    let why = |place: u8| {
        question.wording.lines.get(usize::from(place)).and_then(|line| line.why.as_ref())
    };
    let sentence = match *fault {
        Fault::Unfit => say!(feedback.unfit),
        Fault::Mislabelled(ref position, count) => {
            let wrong = if task.positions().len() > 1 {
                say!(feedback.labels, count, position = named(position))
            } else {
                String::new()
            };
            let truth = match rulebook.best(position) {
                _ if rulebook.is_over(position) => {
                    say!(feedback.no_move, verdict = explain::outcome(rulebook.outcome(position)))
                }
                Some(next) => say!(feedback.really_won, next = named(&next)),
                None => paragraph([
                    say!(feedback.really_lost),
                    solution::reason(rulebook, position, question.skill.knows_nim_sums()),
                ]),
            };
            paragraph([wrong, truth])
        }
        Fault::LosingMove(ref left) if matches!(answer, Answer::Moves(takes) if takes.len() > 1) => {
            let phrase = tell::phrase(rulebook, &start, left);
            paragraph([say!(feedback.one_of_them, phrase), punishment(rulebook, left)])
        }
        Fault::LosingMove(ref position) | Fault::StillWon(ref position) => {
            punishment(rulebook, position)
        }
        Fault::WrongValue(place) => {
            apart!(Subtraction, super::values::complaint(task, answer, place))
        }
        Fault::MissedWin => say!(feedback.missed_win),
        Fault::MissingMoves => say!(feedback.missing_moves),
        Fault::WrongColumn(power) => match (task, answer) {
            (Task::ToBinary(number), Answer::Number(given)) => {
                say!(feedback.digits_make, given, number, power)
            }
            (Task::FromBinary(_), Answer::Number(given)) => {
                say!(feedback.written, given, digits = format!("{given:b}"), power)
            }
            (Task::SumNumber(numbers), Answer::Number(given))
                if given.to_string() == format!("{:b}", numbers.nim_sum()) =>
            {
                say!(feedback.in_binary)
            }
            (Task::SumDigits(numbers) | Task::SumNumber(numbers), &Answer::Number(given)) => {
                let (digit, count) = (
                    u8::from(nimbook_engine::binary::has(given.into(), power)),
                    numbers.ones_in_column(power),
                );
                say!(feedback.column, digit, power, count)
            }
            _ => String::new(),
        },
        Fault::WrongStarter if rulebook.outcome(&start) == Outcome::Won => {
            say!(feedback.should_start, position = named(&start))
        }
        Fault::WrongStarter => say!(feedback.should_wait, position = named(&start)),
        Fault::Threw(ref turn) => punishment(rulebook, &turn.after),
        Fault::Unfinished => say!(feedback.unfinished),
        Fault::NoBlunder(ref turn) if turn.judgement == Judgement::Winning => {
            say!(feedback.was_winning, position = named(&turn.after))
        }
        Fault::NoBlunder(ref turn) => say!(feedback.was_hopeless, position = named(&turn.before)),
        Fault::TooFewHeaps => say!(feedback.too_few_heaps),
        Fault::RuleSilent => say!(feedback.rule_silent),
        Fault::RuleHolds => match (task, answer) {
            (&Task::Counterexample(rule, _), Answer::Heaps(position)) => {
                paragraph([say!(feedback.rule_holds), apart!(Nim, facts(rule, position))])
            }
            _ => say!(feedback.rule_holds),
        },
        Fault::FalseStep(step) => {
            return html! { (say!(feedback.false_step, step = letter(step.into()))) @if let Some(why) = why(step) { " " (why) } };
        }
        Fault::TooEarly(step, needed) => {
            say!(feedback.too_early, step = letter(step.into()), needed = letter(needed.into()))
        }
        Fault::MissingSteps => say!(feedback.missing_steps),
        Fault::WrongOption(option) => {
            return why(option)
                .map_or_else(|| say!(feedback.other_option).render(), Render::render);
        }
    };
    sentence.render()
}

/// The game in which a wrong answer meets the perfect opponent, if it leads to one.
pub fn consequence(task: &Task, answer: &Answer) -> Option<Duel> {
    let position = match task.mark(answer).err()? {
        Fault::Threw(turn) => turn.after,
        Fault::LosingMove(position)
        | Fault::StillWon(position)
        | Fault::Mislabelled(position, _) => position,
        Fault::WrongStarter => task.board()?.0.clone(),
        _ => return None,
    };
    // The reader takes the side that they believed in, which is the side that loses.
    let game = Game::under(task.rulebook(), position);
    let side: Player = game.favourite();
    (!game.is_over()).then(|| Duel::new(game, Some(Computer::perfect(side))))
}
