//! Marking against the referee, which knows only the rules.
#![allow(deprecated, reason = "the released methods must go on giving these answers")]

use nimbook_course::{
    Answer, FalseRule, Fault, Take, Task, TaskError, Work,
    conjecture::{Clause, Condition, Conjecture},
};
use nimbook_engine::{
    Ending::{self, Misere, Normal},
    Outcome, Position, Referee,
};

use crate::{examples::generators, heaps, moves};

const SEEDS: u64 = 2000;

/// Every answer worth trying, with whether the referee accepts it.
fn judged(task: &Task, referee: &mut Referee) -> Vec<(Answer, bool)> {
    let mut lost = |position: &Position| referee.outcome(position) == Outcome::Lost;
    let numbers = |limit: u16, right: u64| {
        (0..limit).map(|given| (Answer::Number(given), right == given.into())).collect()
    };
    match task {
        Task::Verdicts(positions, _) => {
            let right = Answer::lost(positions.iter().map(lost));
            (0..1 << positions.len())
                .map(|bits| (Answer::Lost(bits), Answer::Lost(bits) == right))
                .collect()
        }
        Task::Move(position, _) | Task::MoveIfAny(position, _) => {
            let none = (Answer::Moves(Vec::new()), lost(position));
            position
                .moves()
                .map(|mv| (Answer::Moves(vec![mv.into()]), lost(&position.after(mv))))
                .chain([none])
                .collect()
        }
        Task::AllMoves(position, _) => {
            let wins: Vec<Take> =
                position.moves().filter(|&mv| lost(&position.after(mv))).map(Take::from).collect();
            // The right set, with any one move put in or taken out.
            let toggled = position.moves().map(Take::from).map(|take| match wins.contains(&take) {
                true => wins.iter().copied().filter(|&other| other != take).collect(),
                false => [&wins[..], &[take]].concat(),
            });
            toggled
                .map(|takes| (Answer::Moves(takes), false))
                .chain([(Answer::Moves(wins.clone()), true)])
                .collect()
        }
        Task::AddHeap(position, _) => {
            (1..=31).map(|heap| (Answer::Number(heap), lost(&position.with(heap.into())))).collect()
        }
        Task::Blunder(..) => {
            let game = task.game(None).expect("a legal game");
            (0..)
                .zip(game.turns())
                .map(|(place, turn)| {
                    (Answer::Number(place), !lost(&turn.before) && !lost(&turn.after))
                })
                .collect()
        }
        Task::Beat(position, _) => {
            let (reader_starts, mut moves, mut answers) = (!lost(position), Vec::new(), Vec::new());
            answers
                .push((Answer::Game { reader_starts: !reader_starts, moves: Vec::new() }, false));
            loop {
                let so_far = Answer::Game { reader_starts, moves: moves.clone() };
                let now = task.game(Some(&so_far)).expect("a legal game").position().clone();
                answers.push((so_far, now.is_over()));
                let (good, bad): (Vec<_>, Vec<_>) =
                    now.moves().partition(|&mv| lost(&now.after(mv)));
                answers.extend(bad.into_iter().map(|mv| {
                    (
                        Answer::Game { reader_starts, moves: [&moves[..], &[mv.into()]].concat() },
                        false,
                    )
                }));
                let Some(&mv) = good.last() else { return answers };
                moves.push(mv.into());
            }
        }
        &(Task::ToBinary(number) | Task::FromBinary(number)) => numbers(256, number.into()),
        // The nim-sum is the one heap that makes the others lost.
        Task::SumDigits(sizes) | Task::SumNumber(sizes) => {
            numbers(64, (0..).find(|&heap| lost(&sizes.with(heap))).expect("a sum"))
        }
        _ => unreachable!("{task:?} has no generator"),
    }
}

#[test]
fn marking_agrees_with_the_referee_on_every_move_of_every_variant() {
    let mut referees = Ending::BOTH.map(Referee::new);
    for example in generators() {
        for seed in 0..SEEDS {
            let task = example
                .generated(seed)
                .unwrap_or_else(|| panic!("{example:?} gives nothing for {seed}"));
            assert_eq!(task.validate(), Ok(()), "{task:?}");
            let answers = judged(&task, &mut referees[task.ending().unwrap_or_default() as usize]);
            assert!(answers.iter().any(|(_, right)| *right), "{task:?}");
            for (answer, right) in answers {
                assert_eq!(task.mark(&answer).is_ok(), right, "{task:?} {answer:?}");
            }
        }
    }
}

#[test]
fn where_won_would_be_a_good_guess_half_the_variants_are_lost() {
    for example in generators()
        .into_iter()
        .filter(|task| matches!(task, Task::Verdicts(..) | Task::MoveIfAny(..) | Task::Beat(..)))
    {
        let is_lost = |task: Task| {
            let position =
                task.board().map(|(position, _)| position.clone()).or(task.positions().pop());
            position.unwrap().outcome(task.ending().unwrap()) == Outcome::Lost
        };
        let lost = (0..SEEDS).filter(|&seed| is_lost(example.variant(seed))).count();
        assert!((900..1100).contains(&lost), "{example:?}: {lost}");
    }
}

#[test]
fn any_valid_order_is_a_proof() {
    let proof = Task::Order(vec![Some(0b1100), None, Some(0), Some(0)]);
    for (order, marking) in [
        (&[2, 3, 0][..], Ok(())),
        (&[3, 2, 0], Ok(())),
        (&[2, 0, 3], Err(Fault::TooEarly(0, 3))),
        (&[2, 3, 0, 1], Err(Fault::FalseStep(1))),
        (&[2, 3], Err(Fault::MissingSteps)),
        (&[2, 2, 3], Err(Fault::Unfit)),
    ] {
        assert_eq!(proof.mark(&Answer::Steps(order.into())), marking, "{order:?}");
    }
}

#[test]
fn any_valid_counterexample_is_accepted() {
    let mut referee = Referee::new(Normal);
    for position in Position::all(3, 7).skip(1) {
        let refutes = position.total() % 2 == 0 && referee.outcome(&position) == Outcome::Won;
        assert_eq!(
            Task::Counterexample(FalseRule::EvenTotal, 1).mark(&Answer::Heaps(position)).is_ok(),
            refutes
        );
    }
    for (rule, position, marking) in [
        (FalseRule::Neighbours, "6 1 5", Ok(())),
        (FalseRule::Neighbours, "1 4 5", Err(Fault::RuleHolds)),
        (FalseRule::Neighbours, "1 4 7", Err(Fault::RuleSilent)),
        (FalseRule::LargestIsSum, "1 3 4", Ok(())),
        (FalseRule::OneWinningMove, "13 12 8", Ok(())),
        (FalseRule::LargestHeapWins, "3 4 5", Ok(())),
        (FalseRule::MisereReverses, "2 2", Ok(())),
        (FalseRule::MisereFollowsSum, "1 1 1", Ok(())),
        (FalseRule::LeaveOne, "1 3", Ok(())),
        (FalseRule::LeaveOne, "1 1 3", Err(Fault::RuleHolds)),
    ] {
        assert_eq!(
            Task::Counterexample(rule, 1).mark(&Answer::Heaps(heaps(position))),
            marking,
            "{rule:?} {position}"
        );
    }
}

#[test]
fn a_task_without_an_answer_is_refused() {
    assert_eq!(Task::Move(heaps("1 2 3"), Normal).validate(), Err(TaskError::NoAnswer));
    assert_eq!(Task::AddHeap(heaps("4 4"), Normal).validate(), Err(TaskError::NoAnswer));
    assert_eq!(Task::Order(vec![Some(2), Some(1)]).validate(), Err(TaskError::NoAnswer));
    assert_eq!(Task::Blunder(heaps("1 1"), Misere, Vec::new()).validate(), Err(TaskError::Game));
    assert_eq!(Task::Tree(heaps("31 31 31"), Normal).validate(), Err(TaskError::Size));
}

#[test]
fn each_retry_and_hint_costs_a_point_and_the_solution_costs_all() {
    let task = Task::Move(heaps("3 4 5"), Normal);
    for (deeds, points) in [
        ("r", 4),
        ("1r", 3),
        ("11r", 3),
        ("hr", 3),
        ("1hr", 2),
        ("12hhr", 1),
        ("hhhr", 0),
        ("1", 0),
        ("r1hhh", 4),
    ] {
        let mut work = Work::default();
        for deed in deeds.chars() {
            match deed {
                'h' => work.ask(&task),
                'r' => work.attempt(&task, moves("3 4 5", &["1 4 5"])),
                heap => work.attempt(&task, moves("3 4 5", &[&format!("3 {heap} 5")])),
            }
        }
        assert_eq!(work.points(&task), points, "{deeds}");
    }
}

#[test]
fn the_lab_finds_the_smallest_counterexample_and_none_to_boutons_rule() {
    use Condition::*;
    let guess = |clauses: &[(bool, bool, Condition)]| {
        Conjecture(
            clauses.iter().map(|&(or, not, condition)| Clause { or, not, condition }).collect(),
        )
    };
    for (clauses, smallest) in [
        (&[(false, false, EvenTotal)][..], Some("2")),
        (&[(false, false, PairOff)], Some("1 2 3")),
        (
            &[(false, false, PairOff), (true, false, LargestIsSum), (false, true, Twins)],
            Some("1 3 4"),
        ),
        (
            &[
                (false, false, EvenColumn(1)),
                (false, false, EvenColumn(2)),
                (false, false, EvenColumn(4)),
            ],
            Some("8"),
        ),
        (
            &[EvenColumn(1), EvenColumn(2), EvenColumn(4), EvenLeftmost]
                .map(|even| (false, false, even)),
            // As many counters as (8, 16, 16), in fewer heaps.
            Some("16 24"),
        ),
        (&[(false, false, EvenColumns)], None),
    ] {
        assert_eq!(guess(clauses).smallest_counterexample(), smallest.map(heaps));
    }
}

#[test]
fn the_lab_refutes_a_guess_that_is_wrong_on_any_one_kind_of_position_on_a_board() {
    let conditions = [&Condition::PLAIN[..], &Condition::BINARY].concat();
    let (mut random, mut kinds) =
        (nimbook_engine::Random::new(1), std::collections::BTreeMap::new());
    for _ in 0..100_000 {
        let (count, largest) = (1 + random.below(8), 1 + random.below(31));
        let position: Position = (0..count).map(|_| 1 + random.below(largest)).collect();
        kinds.insert(Vec::from_iter(conditions.iter().map(|one| one.holds(&position))), position);
    }
    // Bouton's rule, "or exactly like this position" where that is won.
    for (holds, position) in kinds.iter().filter(|(_, position)| position.nim_sum() != 0) {
        let like = conditions.iter().zip(holds).enumerate();
        let like = like.map(|(place, (&condition, holds))| Clause {
            or: place == 0,
            not: !holds,
            condition,
        });
        let bouton = Clause { or: false, not: false, condition: Condition::EvenColumns };
        assert!(
            Conjecture([bouton].into_iter().chain(like).collect())
                .smallest_counterexample()
                .is_some(),
            "{position}"
        );
    }
    assert!(kinds.len() > 200);
}
