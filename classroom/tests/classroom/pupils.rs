//! Made-up students, who answer well or badly.
#![allow(deprecated, reason = "they answer the released kinds, through the released methods")]

use nimbook_course::{
    Answer, Assignment, Date, HandIn, Moment, Task, Work,
    activity::{Activity, Writing},
    token,
};
use nimbook_engine::{Outcome, Random};

/// A likely wrong answer, or now and then by chance a right one.
fn slip(task: &Task, random: &mut Random) -> Answer {
    match (task, task.board()) {
        (Task::SumDigits(numbers) | Task::SumNumber(numbers), _) => {
            Answer::Number(numbers.total() as u16)
        }
        (Task::Beat(position, ending), _) => Answer::Game {
            reader_starts: position.outcome(*ending) == Outcome::Lost,
            moves: Vec::new(),
        },
        (Task::Move(..) | Task::MoveIfAny(..) | Task::AllMoves(..), Some((position, _))) => {
            let takes_the_sum =
                position.moves().filter(|mv| mv.taken() == position.nim_sum()).last();
            Answer::Moves(
                takes_the_sum.or(position.moves().next()).into_iter().map(Into::into).collect(),
            )
        }
        (Task::Verdicts(..) | Task::Grid(..) | Task::Tree(..), _) => {
            Answer::lost(task.positions().iter().map(|position| position.total() % 2 == 0))
        }
        (Task::Order(_), _) => Answer::Steps(vec![0, 1]),
        (Task::Counterexample(..), _) => Answer::Heaps([1, 1, 2, 2, 3].into_iter().collect()),
        _ => Answer::Number(1 + random.below(2) as u16),
    }
}

/// The work of a student who is right at once on about `skill` exercises in a hundred.
pub fn hand_in(assignment: &Assignment, name: &str, skill: u64) -> HandIn {
    let (seed, writer) = (assignment.seed(name), token::checksum(name.as_bytes()));
    let mut random = Random::new(seed);
    let work = assignment.items.iter().map(|item| {
        let (task, mut work) = (item.task_for(seed), Work::default());
        match item.activity() {
            Activity::Exercise => {}
            Activity::Written => {
                let text = "Each move changes one heap, so it changes the nim-sum. "
                    .repeat(4 + random.below(6) as usize);
                return Writing { text, is_final: true }.work();
            }
            Activity::Reading => {
                work.attempt(&task, Answer::Lost(1 | random.below(64)));
                return work;
            }
        }
        if random.below(100) >= skill {
            work.attempt(&task, slip(&task, &mut random));
            (0..random.below(3)).for_each(|_| work.ask(&task));
        }
        if random.below(100) < 50 + skill {
            task.solution().into_iter().for_each(|answer| work.attempt(&task, answer));
        }
        work
    });
    HandIn {
        assignment: assignment.id(),
        name: name.into(),
        writer,
        made: Moment(Date(2027, 1, 14), 1020),
        work: work.collect(),
    }
}
