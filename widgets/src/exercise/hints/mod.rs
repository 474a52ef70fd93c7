//! Help in three steps, worked out for the board in front of the reader: a nudge, the method, the solution.
//!
//! Only the solution gives the answer. So which sentence is chosen never depends on a verdict that is asked for.

mod beyond;
mod nim;

use maud::{Markup, Render, html};
use nimbook_course::{Help, Task};
use nimbook_engine::{Position, Rulebook, apart};

use super::{
    Question,
    question::{letter, name},
    solution,
};
use crate::{
    explain,
    games::duel::Duel,
    words::{listed, paragraph},
};

/// Every step of help up to `help`. During a `duel`, it is help with the next move.
pub fn view(question: &Question, duel: Option<&Duel>, help: Help) -> Markup {
    if duel.is_some_and(|duel| !duel.is_open()) {
        return Markup::default();
    }
    let next_move = duel.map(Duel::game).map(|game| {
        let task = Task::Move(game.position().clone(), game.ending());
        Question::plain(task.within(game.rulebook().ruleset()), question.skill)
    });
    let question = next_move.as_ref().unwrap_or(question);
    let step = |label: String, content: Markup| html! { div.note { b { (label) } " " (content) } };
    html! {
        @if help >= Help::Nudge { (step(say!(hint.nudge), nudge(question))) }
        @if help >= Help::Method { (step(say!(hint.method), method(question))) }
        @if help == Help::Solution { (step(say!(hint.solution), solution::view(question))) }
    }
}

/// The positions that a task asks about, unless it asks about a whole table, tree or game of them.
fn subjects(task: &Task) -> &[Position] {
    match task.plain() {
        Task::Verdicts(positions, _) => positions,
        Task::Tree(..) | Task::Blunder(..) => &[],
        _ => task.board().map_or(&[], |(position, _)| std::slice::from_ref(position)),
    }
}

fn nudge(question: &Question) -> Markup {
    let task = &question.task;
    let sentence = match (&question.wording.hint, task.plain()) {
        (Some(hint), _) => return hint.render(),
        (_, Task::Order(_)) => say!(nudge.order),
        (_, Task::Choice(..)) => say!(nudge.choice),
        (_, Task::Blunder(position, ..)) => {
            say!(nudge.blunder, position = name(&task.rulebook(), position))
        }
        (_, Task::Grid(..) | Task::Tree(..) | Task::Strip(..)) => {
            say!(nudge.from_the_end, verdict = at_the_end(&task.rulebook()))
        }
        _ if task.is_beyond() => beyond::nudge(question),
        _ => apart!(Nim, nim::nudge(question)),
    };
    sentence.render()
}

fn method(question: &Question) -> Markup {
    let task = &question.task;
    let sentence = match *task.plain() {
        Task::Order(ref steps) => {
            let free = Vec::from_iter((0..steps.len()).filter(|&step| steps[step] == Some(0)));
            match free.len() < steps.iter().flatten().count() {
                true => say!(
                    method.order,
                    count = free.len(),
                    steps = listed(free.iter().copied().map(letter))
                ),
                false => say!(method.each_step),
            }
        }
        Task::Choice(..=2, _) => say!(method.each_option),
        Task::Choice(options, right) => {
            let wrong = usize::from((right + 1) % options);
            let why = question.wording.lines.get(wrong).and_then(|line| line.why.as_ref());
            return html! { (say!(method.choice, option = letter(wrong))) @if let Some(why) = why { " " (why) } };
        }
        Task::Blunder(ref position, ..) => {
            paragraph([crate::tell::verdict(&task.rulebook(), position), say!(method.blunder)])
        }
        _ if task.is_beyond() => beyond::method(question),
        _ => return apart!(Nim, nim::method(question)),
    };
    sentence.render()
}

/// The verdict for a player who has no move.
fn at_the_end(rulebook: &Rulebook) -> String {
    explain::outcome(Position::default().outcome(rulebook.ending()))
}

/// The method that needs no theory, and so holds in every game under either ending.
fn backwards(task: &Task) -> String {
    let rulebook = &task.rulebook();
    let cases =
        subjects(task).first().map(|position| (position, solution::cases(rulebook, position)));
    let cases = cases.filter(|(_, cases)| (2..=solution::MOST_CASES).contains(&cases.len()));
    let options = cases.map(|(position, cases)| {
        let cases = listed(cases.iter().map(|case| name(rulebook, case)));
        say!(method.options, position = name(rulebook, position), cases)
    });
    let usage =
        if matches!(task.plain(), Task::Verdicts(..)) { String::new() } else { use_of_moves(task) };
    paragraph([
        say!(method.backwards, verdict = at_the_end(rulebook)),
        usage,
        options.unwrap_or_default(),
    ])
}

/// How a way to find winning moves answers this kind of task.
fn use_of_moves(task: &Task) -> String {
    match task.plain() {
        Task::Verdicts(..) => say!(method.lost_if_none),
        Task::MoveIfAny(..) => say!(method.say_if_none),
        Task::AllMoves(..) => say!(method.find_all),
        Task::Beat(..) => say!(method.start_if_any),
        _ => String::new(),
    }
}
