//! The nudge and the method for tasks about Nim and binary, in no more theory than the reader has met.

use maud::{Markup, Render, html};
use nimbook_course::Task;
use nimbook_engine::{Ending, Position, binary};

use super::{Question, backwards, subjects, use_of_moves};
use crate::{
    exercise::solution::follows_sum,
    parts::columns::{Columns, Row},
    words::{listed, paragraph},
};

fn column_values(number: u64) -> String {
    listed(binary::columns(number))
}

pub fn nudge(question: &Question) -> String {
    let task = &question.task;
    match (task, subjects(task).first(), task.ending()) {
        (_, Some(_), _) if question.knows_only_rules() => say!(nudge.rules),
        (Task::AddHeap(..), Some(position), _) if !question.skill.knows_nim_sums() => {
            say!(nudge.add_heap, position)
        }
        (_, Some(position), _) if !question.skill.knows_nim_sums() => say!(nudge.small, position),
        (_, Some(position), Some(Ending::Misere)) => say!(nudge.large_heaps, position),
        (_, Some(position), _) => {
            say!(
                nudge.binary,
                position,
                count = binary::columns(position.largest()).count(),
                columns = column_values(position.largest())
            )
        }
        (&Task::ToBinary(number), ..) => say!(nudge.to_binary, number),
        (&Task::FromBinary(number), ..) => {
            say!(nudge.from_binary, columns = column_values(number.into()))
        }
        (Task::SumDigits(numbers) | Task::SumNumber(numbers), ..) => {
            say!(nudge.sum, columns = column_values(numbers.largest()))
        }
        (&Task::Counterexample(_, count), ..) => say!(nudge.counterexample, count),
        _ => String::new(),
    }
}

/// The numbers in binary, above a nim-sum that is still to be found.
fn unsummed(numbers: &Position) -> Columns {
    let blank = Row { label: "⊕ ?".into(), unknown: u64::MAX, ruled: true, ..Row::default() };
    Columns::new(numbers.sizes().iter().copied().map(Row::of).chain([blank]).collect(), 0)
}

pub fn method(question: &Question) -> Markup {
    let task = &question.task;
    let sentence = match (task, subjects(task).first().zip(task.ending())) {
        (_, Some((_, ending))) if question.knows_only_rules() => by_counting(task, ending),
        (_, Some((_, ending))) if !question.skill.knows_nim_sums() => by_mirror(task, ending),
        (_, Some((position, ending))) => {
            return html! { (by_theorem(task, position, ending)) @if follows_sum(position, ending) { (unsummed(position)) } };
        }
        (&Task::ToBinary(number), _) => {
            let power = binary::leading(number.into()).unwrap_or(0);
            match u64::from(number) - power {
                0 => say!(method.groups),
                left => say!(method.to_binary, power, left),
            }
        }
        (&Task::FromBinary(number), _) => {
            return html! { (say!(method.from_binary)) (Columns::new(vec![Row { label: "?".into(), ..Row::of(number.into()) }], 0)) };
        }
        (Task::SumDigits(_), _) => say!(method.sum_digits),
        (Task::SumNumber(numbers), _) => return html! { (say!(method.sum)) (unsummed(numbers)) },
        (Task::Grid(..), _) => paragraph([say!(method.grid), backwards(task)]),
        (Task::Tree(..), _) => paragraph([say!(method.tree), backwards(task)]),
        (&Task::Counterexample(rule, heaps), _) => {
            let smallest = rule.smallest_counterexample(heaps.into()).unwrap_or_default();
            // The exact bound would often leave only one position.
            say!(
                method.counterexample,
                count = smallest.sizes().len(),
                limit = smallest.largest() + 2
            )
        }
        _ => String::new(),
    };
    sentence.render()
}

/// The method for a reader who has Bouton's theorems.
fn by_theorem(task: &Task, position: &Position, ending: Ending) -> String {
    let (is_misere, large) = (ending == Ending::Misere, position.large_heaps().count());
    let condition = if is_misere { say!(method.two_large) } else { String::new() };
    match task {
        Task::Verdicts(..) if is_misere => say!(method.misere_verdict),
        Task::Verdicts(..) => say!(method.verdict),
        Task::AddHeap(..) if is_misere && large == 0 => {
            paragraph([say!(method.misere_verdict), say!(method.try_heaps)])
        }
        Task::AddHeap(..) => say!(method.add_heap),
        Task::Beat(..) if is_misere => {
            paragraph([say!(method.misere_verdict), say!(method.misere_beat)])
        }
        Task::Beat(..) => say!(method.beat),
        _ if is_misere && large < 2 => paragraph([say!(method.ones), use_of_moves(task)]),
        Task::AllMoves(..) => paragraph([condition, say!(method.all_moves)]),
        _ => paragraph([condition, say!(method.winning_move), use_of_moves(task)]),
    }
}

/// The method for a reader who has only the rules, and has not heard of lost positions.
fn by_counting(task: &Task, ending: Ending) -> String {
    if matches!(task, Task::AddHeap(..))
        || subjects(task).iter().any(|position| position.large_heaps().count() > 1)
    {
        return say!(method.play_out);
    }
    let aim = match ending {
        Ending::Normal => say!(method.last_is_yours),
        Ending::Misere => say!(method.last_is_theirs),
    };
    paragraph([say!(method.singles), aim, use_of_moves(task)])
}

/// The heaps that have no twin.
fn untwinned(position: &Position) -> Position {
    let tidied = position.tidied();
    tidied
        .sizes()
        .chunk_by(u64::eq)
        .filter(|same| same.len() % 2 == 1)
        .map(|same| same[0])
        .collect()
}

/// The method for a reader who has the mirror, twins and (1, 2, 3), where those are enough.
fn by_mirror(task: &Task, ending: Ending) -> String {
    let positions = subjects(task);
    let is_known = |position: &Position| matches!(untwinned(position).sizes(), [] | [1, 2, 3]);
    let is_settled = |position: &Position| match task {
        Task::AddHeap(..) => is_known(&position.with(position.nim_sum())),
        Task::AllMoves(..) => position.balancing_moves().all(|mv| is_known(&position.after(mv))),
        _ => is_known(position) || position.moves().any(|mv| is_known(&position.after(mv))),
    };
    if ending == Ending::Misere || !positions.iter().all(is_settled) {
        return match task {
            Task::AddHeap(..) => paragraph([
                say!(method.backwards, verdict = super::at_the_end(&task.rulebook())),
                say!(method.try_heaps),
            ]),
            _ => backwards(task),
        };
    }
    let has_company = positions.iter().any(|position| position.tidied().sizes().len() > 2);
    let twins = if has_company { say!(method.twins) } else { String::new() };
    let is_adding = matches!(task, Task::AddHeap(..));
    let known = match matches!(task, Task::AllMoves(..))
        || positions
            .iter()
            .any(|position| untwinned(position).sizes().len() + usize::from(is_adding) > 2)
    {
        true => say!(method.known),
        false => say!(method.mirror),
    };
    let aim = if is_adding { say!(method.try_heaps) } else { say!(method.leave_one) };
    paragraph([twins, known, aim, use_of_moves(task)])
}
