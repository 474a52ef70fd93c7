//! The nudge and the method for Nim, in no more theory than the reader has met.

use maud::{Markup, Render, html};
use nimbook_engine::{Ending, Position, Reason, binary};

use super::hints::{self, Asked, Goal};
use crate::{
    parts::columns::{Columns, place_values},
    syllabus::Knows,
    words::paragraph,
};

/// Whether the nim-sum is the way to the winning move here.
pub fn follows_sum(position: &Position, ending: Ending) -> bool {
    matches!(position.as_nim().reason(ending), Reason::Balanced | Reason::Unbalanced { .. })
}

pub fn nudge(asked: &Asked<'_>) -> String {
    let position = &asked.positions[0];
    match (asked.knows, asked.game.ending()) {
        (Knows::Rules, _) => say!(nudge.rules),
        (Knows::Backwards, _) if asked.goal == Goal::AddHeap => say!(nudge.add_heap, position),
        (Knows::Backwards, _) => say!(nudge.small, position),
        (Knows::NimSums | Knows::Values, Ending::Misere) => say!(nudge.large_heaps, position),
        (Knows::NimSums | Knows::Values, Ending::Normal) => {
            let largest = position.largest();
            say!(
                nudge.binary,
                position,
                count = binary::width(largest),
                columns = place_values(largest)
            )
        }
    }
}

pub fn method(asked: &Asked<'_>) -> Markup {
    let (position, ending) = (&asked.positions[0], asked.game.ending());
    match asked.knows {
        Knows::Rules => by_counting(asked, ending).render(),
        Knows::Backwards => by_mirror(asked, ending).render(),
        Knows::NimSums | Knows::Values => {
            html! { (by_theorem(asked, position, ending)) @if follows_sum(position, ending) { (Columns::unsummed(position)) } }
        }
    }
}

/// The method for a reader who has Bouton's theorems.
fn by_theorem(asked: &Asked<'_>, position: &Position, ending: Ending) -> String {
    let (is_misere, large) = (ending == Ending::Misere, position.large_heaps().count());
    let condition = if is_misere { say!(method.two_large) } else { String::new() };
    match asked.goal {
        Goal::Verdict if is_misere => say!(method.misere_verdict),
        Goal::Verdict => say!(method.verdict),
        Goal::AddHeap if is_misere && large == 0 => {
            paragraph([say!(method.misere_verdict), say!(method.try_heaps)])
        }
        Goal::AddHeap => say!(method.add_heap),
        Goal::Beat if is_misere => {
            paragraph([say!(method.misere_verdict), say!(method.misere_beat)])
        }
        Goal::Beat => say!(method.beat),
        Goal::Move | Goal::MoveIfAny | Goal::AllMoves if is_misere && large < 2 => {
            paragraph([say!(method.ones), asked.use_of_moves()])
        }
        Goal::AllMoves => paragraph([condition, say!(method.all_moves)]),
        Goal::Move | Goal::MoveIfAny => {
            paragraph([condition, say!(method.winning_move), asked.use_of_moves()])
        }
    }
}

/// The method for a reader who has only the rules, and has not heard of lost positions.
fn by_counting(asked: &Asked<'_>, ending: Ending) -> String {
    if asked.goal == Goal::AddHeap
        || asked.positions.iter().any(|position| position.large_heaps().count() > 1)
    {
        return say!(method.play_out);
    }
    if asked.goal == Goal::Verdict
        && asked.positions.iter().all(|position| position.large_heaps().count() == 0)
    {
        return paragraph([say!(method.singles), say!(method.odd_takes_last)]);
    }
    let aim = match ending {
        Ending::Normal => say!(method.last_is_yours),
        Ending::Misere => say!(method.last_is_theirs),
    };
    paragraph([say!(method.singles), aim, asked.use_of_moves()])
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
fn by_mirror(asked: &Asked<'_>, ending: Ending) -> String {
    let positions = asked.positions;
    let is_known = |position: &Position| matches!(untwinned(position).sizes(), [] | [1, 2, 3]);
    let is_settled = |position: &Position| match asked.goal {
        Goal::AddHeap => is_known(&position.with(position.nim_sum())),
        Goal::AllMoves => {
            position.as_nim().balancing_moves().all(|mv| is_known(&position.after(mv)))
        }
        Goal::Verdict | Goal::Move | Goal::MoveIfAny | Goal::Beat => {
            is_known(position) || position.moves().any(|mv| is_known(&position.after(mv)))
        }
    };
    if ending == Ending::Misere || !positions.iter().all(is_settled) {
        return match asked.goal == Goal::AddHeap {
            true => paragraph([hints::labelling_rule(asked.game), say!(method.try_heaps)]),
            false => hints::backwards(asked),
        };
    }
    let has_company = positions.iter().any(|position| position.tidied().sizes().len() > 2);
    let twins = if has_company { say!(method.twins) } else { String::new() };
    let is_adding = asked.goal == Goal::AddHeap;
    let known = match asked.goal == Goal::AllMoves
        || positions
            .iter()
            .any(|position| untwinned(position).sizes().len() + usize::from(is_adding) > 2)
    {
        true => say!(method.known),
        false => say!(method.mirror),
    };
    let aim = if is_adding { say!(method.try_heaps) } else { say!(method.leave_one) };
    paragraph([twins, known, aim, asked.use_of_moves()])
}
