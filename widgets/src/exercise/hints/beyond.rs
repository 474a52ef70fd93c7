//! The nudge and the method for tasks beyond Nim.

use nimbook_course::Task;
use nimbook_engine::{Ending, Outcome, Position, Ruleset, apart};

use super::{Question, backwards, subjects, use_of_moves};
use crate::{
    exercise::values,
    games::scene::{GameBoard, board_of},
    tell,
    words::{listed, paragraph},
};

/// The board of the task's game, if its theory holds under this ending and the reader has met it.
fn theory(question: &Question) -> Option<Box<dyn GameBoard>> {
    let rulebook = question.task.rulebook();
    board_of(&rulebook)
        .filter(|_| rulebook.ending() == Ending::Normal && question.skill.knows_nim_sums())
}

pub fn nudge(question: &Question) -> String {
    let (task, rulebook) = (&question.task, question.task.rulebook());
    // These games' own nudges list the values of single heaps.
    let would_tell =
        matches!(rulebook.ruleset(), Ruleset::Lasker | Ruleset::Kayles | Ruleset::Grundy)
            && subjects(task)
                .iter()
                .any(|position| position.large_heaps().count() + position.ones() == 1);
    match (task.plain(), theory(question)) {
        (Task::Values(_) | Task::Graph(_) | Task::Mex(_), _) => say!(nudge.mex),
        (Task::Value(position), _) if values::parts(&rulebook, position).is_none() => {
            say!(nudge.mex)
        }
        (Task::Value(_), None) => say!(nudge.parts),
        (Task::Verdicts(..) | Task::MoveIfAny(..) | Task::Beat(..), Some(_)) if would_tell => {
            say!(subtraction.values)
        }
        (_, Some(board)) => board.words().help[0].clone(),
        (_, None) => say!(nudge.backwards),
    }
}

pub fn method(question: &Question) -> String {
    let (task, rulebook) = (&question.task, &question.task.rulebook());
    match (task.plain(), theory(question), rulebook.ruleset()) {
        (Task::Strip(..), ..) => paragraph([say!(method.strip), backwards(task)]),
        (Task::Values(_) | Task::Graph(_) | Task::Mex(_), ..) => {
            let premise = apart!(Subtraction, values::premise(task, task.values().len() / 2));
            let how =
                if matches!(task, Task::Mex(_)) { say!(method.mex) } else { say!(method.value) };
            paragraph([how, values::splits(task), premise])
        }
        (Task::Value(position), ..) if values::parts(rulebook, position).is_some() => {
            say!(method.parts)
        }
        (Task::Value(_), ..) => paragraph([say!(method.value), values::splits(task)]),
        (_, Some(board), _) => {
            let worth = subjects(task).first().and_then(|position| {
                let heaps = listed(values::parts(rulebook, position)?.sizes());
                Some(say!(method.worth, position = tell::name(rulebook, position), heaps))
            });
            paragraph([
                board.words().help[1].clone(),
                use_of_moves(task),
                worth.unwrap_or_default(),
            ])
        }
        (_, None, Ruleset::Subtract(takes))
            if subjects(task).iter().all(|heap| heap.sizes().len() == 1) =>
        {
            // No heap that is asked about, or that a move can leave, is given away.
            let least = subjects(task).iter().map(Position::largest).min().unwrap_or(0);
            let below = least.saturating_sub(takes.last().copied().unwrap_or(0)).min(least * 2 / 3);
            let lost = Vec::from_iter(
                (0..below)
                    .filter(|&heap| rulebook.outcome(&Position::new([heap])) == Outcome::Lost),
            );
            let first = (!lost.is_empty())
                .then(|| say!(method.first_lost, count = lost.len(), heaps = listed(&lost)));
            paragraph([say!(method.lost_heaps), use_of_moves(task), first.unwrap_or_default()])
        }
        _ => backwards(task),
    }
}
