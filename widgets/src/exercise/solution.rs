//! The worked solution, and the reasons that it shares with the reply to a right answer.

use maud::{Markup, Render, html};
use nimbook_course::{Answer, Task, conjecture::Condition};
use nimbook_engine::{Ending, Judgement, Outcome, Position, Reason, Rulebook, apart, binary};

use super::{Question, feedback, values};
use crate::{
    explain,
    games::scene::Scene,
    parts::columns::Columns,
    tell,
    words::{joined, listed, paragraph},
};

/// A position with more different moves than this is not argued move by move.
pub const MOST_CASES: usize = 12;

/// Whether the nim-sum is the way to the winning move here.
pub fn follows_sum(position: &Position, ending: Ending) -> bool {
    matches!(position.reason(ending), Reason::Balanced | Reason::Unbalanced { .. })
}

/// What the moves from `position` leave, without those that differ only in their layout.
pub fn cases(rulebook: &Rulebook, position: &Position) -> Vec<Position> {
    let mut cases: Vec<Position> = Vec::new();
    for next in rulebook.options(position) {
        let tidied = rulebook.rules().tidied(&next);
        if cases.len() <= MOST_CASES
            && cases.iter().all(|case| rulebook.rules().tidied(case) != tidied)
        {
            cases.push(next);
        }
    }
    cases
}

/// A position's verdict and its reason.
pub fn because(rulebook: &Rulebook, position: &Position, sums: bool) -> String {
    paragraph([tell::verdict(rulebook, position), reason(rulebook, position, sums)])
}

/// Why a position is won or lost, by the nim-sum or by looking at its moves.
pub fn reason(rulebook: &Rulebook, position: &Position, sums: bool) -> String {
    let theory = Some(tell::reason(rulebook, position)).filter(|reason| sums && !reason.is_empty());
    let by_hand = || {
        rulebook.best(position).map_or_else(
            || answers(rulebook, position),
            |next| tell::advice(rulebook, position, &next),
        )
    };
    theory.unwrap_or_else(by_hand)
}

/// The reply to each different move from a lost position.
fn answers(rulebook: &Rulebook, position: &Position) -> String {
    let can_mirror = rulebook.is_nim() && rulebook.ending() == Ending::Normal;
    if can_mirror && apart!(Nim, Condition::PairOff.holds(position)) {
        return say!(solution.mirror);
    }
    let reply = |case: &Position| {
        Some(format!(
            "{} → {}",
            tell::name(rulebook, case),
            tell::name(rulebook, &rulebook.best(case)?)
        ))
    };
    match cases(rulebook, position)
        .iter()
        .map(reply)
        .collect::<Option<Vec<_>>>()
        .filter(|replies| replies.len() <= MOST_CASES)
    {
        Some(replies) => say!(solution.replies, replies = joined(replies, "; ")),
        None => say!(solution.every_move_answered),
    }
}

/// The last line of the working, for the tasks that have only one answer.
pub fn conclusion(question: &Question) -> String {
    let rulebook = &question.task.rulebook();
    match *question.task.plain() {
        Task::Value(ref position) => tell::reason(rulebook, position),
        Task::Mex(_) => paragraph([
            apart!(Subtraction, values::premise(&question.task, 0)),
            say!(values.so, value = listed(question.task.values())),
        ]),
        Task::ToBinary(number) | Task::FromBinary(number) => {
            say!(
                binary.result,
                number,
                powers = joined(binary::powers(number.into()), " + "),
                digits = format!("{number:b}")
            )
        }
        Task::SumDigits(ref numbers) | Task::SumNumber(ref numbers) => explain::balance(numbers),
        Task::Blunder(..) => {
            let game = question.task.game(None);
            let mut turns = (1..).zip(game.iter().flat_map(|game| game.turns()));
            let found = turns.find(|(_, turn)| turn.judgement == Judgement::Blunder);
            let better = found.and_then(|(number, turn): (u32, _)| {
                Some((number, &turn.before, rulebook.best(&turn.before)?))
            });
            better.map_or_else(String::new, |(number, position, next)| {
                paragraph([
                    say!(solution.blunder, number, position = tell::name(rulebook, position)),
                    tell::advice(rulebook, position, &next),
                ])
            })
        }
        _ => String::new(),
    }
}

pub fn view(question: &Question) -> Markup {
    let (task, sums) = (&question.task, question.skill.knows_nim_sums());
    let rulebook = &task.rulebook();
    let table = |position: &Position, ending| match rulebook.is_nim() {
        _ if !sums => Markup::default(),
        true => {
            html! { @if follows_sum(position, ending) { (apart!(Nim, Columns::summing(position.sizes()).render())) } }
        }
        false => {
            html! { @if ending == Ending::Normal { div.below { (Scene { revealed: true, ..Scene::still(rulebook, position) }) } } }
        }
    };
    let board =
        task.board().filter(|_| !matches!(task.plain(), Task::Tree(..) | Task::Blunder(..)));
    let worked = match (task.plain(), board, task.solution()) {
        (Task::Value(_) | Task::Mex(_), ..) => conclusion(question).render(),
        (Task::Verdicts(positions, ending), ..) => html! {
            @for position in positions { (table(position, *ending)) p { (because(rulebook, position, sums)) } }
        },
        (Task::AddHeap(..), Some((position, ending)), Some(Answer::Number(heap))) => {
            let grown = position.with(heap.into());
            html! { (question.key()) (table(&grown, ending)) p { (because(rulebook, &grown, sums)) } }
        }
        (_, Some((position, ending)), _) => html! {
            (table(position, ending))
            p {
                @if rulebook.outcome(position) == Outcome::Lost { (because(rulebook, position, sums)) " " }
                @else if sums { (paragraph([tell::verdict(rulebook, position), tell::reason(rulebook, position)])) " " }
                (question.key())
                @if matches!(task.plain(), Task::Beat(..)) { " " (say!(solution.keep_on)) }
            }
        },
        (Task::SumDigits(numbers) | Task::SumNumber(numbers), ..) => {
            html! { (apart!(Nim, Columns::summing(numbers.sizes()).render())) p { (conclusion(question)) } }
        }
        (Task::ToBinary(_) | Task::FromBinary(_) | Task::Blunder(..), ..) => {
            conclusion(question).render()
        }
        (&Task::Counterexample(rule, _), _, Some(Answer::Heaps(position))) => {
            paragraph([question.key(), apart!(Nim, feedback::facts(rule, &position))]).render()
        }
        _ => question.key().render(),
    };
    html! { (worked) @if let Some(why) = &question.wording.why { " " (why) } }
}
