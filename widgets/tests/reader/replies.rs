//! Whatever the reader answers, the reply is true.

use nimbook_course::{Answer, Take, Task, Work};
use nimbook_engine::{Position, Random};
use nimbook_widgets::{
    Action, Context,
    exercise::{Attempt, Question},
};

use crate::{
    browser::{set, take},
    judge::{Judge, xor},
    notes::{QUESTIONS, reply, stages},
    sentences::prose,
    truth::{expect_none, falsehoods},
};

/// A few moves by chance, and those that the mistaken rules suggest.
fn moves(task: &Task, from: &Position, random: &mut Random) -> Vec<Take> {
    let options = Judge::of(task).options(from);
    let taking =
        |count: u64| options.iter().rfind(|next| next.total() + u128::from(count) == from.total());
    let zero = options.iter().find(|next| xor(next.sizes()) == 0);
    let emptiest = options.iter().min_by_key(|next| next.total());
    let by_chance = random.pick(&Vec::from_iter(&options));
    let chosen = [taking(1), taking(xor(from.sizes())), zero, emptiest, by_chance];
    chosen.into_iter().flatten().map(|next| Take::of(&task.rulebook(), from, next)).collect()
}

/// Answers that a reader can give, most of them wrong.
fn answers(task: &Task, random: &mut Random) -> Vec<Answer> {
    let right = task.solution().expect("an answer");
    let numbers =
        |numbers: &[u64]| numbers.iter().map(|&number| Answer::Number(number as u16)).collect();
    let mut answers: Vec<Answer> = match (task.plain(), &right) {
        (_, &Answer::Lost(lost)) => {
            let count = task.positions().len() as u64;
            let all = u64::MAX >> (64 - count);
            let last = 1 << (count - 1);
            [0, all, lost ^ all, lost ^ last, lost ^ 1 << random.below(count), lost ^ 2 & all]
                .map(Answer::Lost)
                .into()
        }
        (kind, Answer::Moves(takes)) => {
            let each = moves(task, task.board().expect("a board").0, random)
                .into_iter()
                .map(|take| vec![take]);
            let none = matches!(kind, Task::MoveIfAny(..)).then(Vec::new);
            let with_a_loser = moves(task, task.board().expect("a board").0, random)
                .into_iter()
                .find(|take| matches!(kind, Task::AllMoves(..)) && !takes.contains(take))
                .map(|take| [takes, &[take][..]].concat());
            each.chain(with_a_loser)
                .chain(takes.first().map(|&take| vec![take]))
                .chain(none)
                .map(Answer::Moves)
                .collect()
        }
        (_, &Answer::Game { reader_starts, .. }) => {
            let wrong_side = Answer::Game { reader_starts: !reader_starts, moves: Vec::new() };
            stages(task).into_iter().filter_map(|stage| stage.blunder).chain([wrong_side]).collect()
        }
        (Task::Blunder(_, _, moves), _) => (0..moves.len() as u16).map(Answer::Number).collect(),
        (&Task::Choice(options, _), _) => (0..options.into()).map(Answer::Number).collect(),
        (Task::AddHeap(position, _), _) => {
            numbers(&[1, 2, (position.total() as u64).min(31), 1 + random.below(31)])
        }
        (Task::SumDigits(all) | Task::SumNumber(all), _) => {
            let in_binary = format!("{:b}", all.nim_sum() % 32).parse().expect("digits");
            numbers(&[all.total() as u64, random.below(32), in_binary])
        }
        (Task::Value(position), _) => {
            let added = Judge::of(task).worth(position).iter().sum();
            numbers(&[0, 1, 6, added, xor(position.sizes()), random.below(12)])
        }
        (_, Answer::Number(_)) => numbers(&[1, random.below(8), random.below(128)]),
        (Task::Counterexample(..), _) => Position::all(3, 4)
            .filter(|heaps| !heaps.is_over() && heaps.sizes().is_sorted())
            .map(Answer::Heaps)
            .collect(),
        (_, Answer::Heaps(values)) => {
            let changed =
                values.heaps().map(|value| values.replacing(value.index(), &[random.below(4)]));
            changed.chain([(0..values.sizes().len() as u64).collect()]).map(Answer::Heaps).collect()
        }
        (kind, Answer::Steps(order)) => {
            let count = if let Task::Order(steps) = kind { steps.len() as u8 } else { 0 };
            let backwards = order.iter().rev().copied().collect();
            (0..count).map(|step| vec![step]).chain([backwards]).map(Answer::Steps).collect()
        }
        (task, _) => panic!("these tests have no wrong answers for {task:?}"),
    };
    answers.push(right);
    answers
        .iter()
        .enumerate()
        .filter(|(place, answer)| !answers[..*place].contains(answer))
        .map(|(_, answer)| answer.clone())
        .collect()
}

fn failure(name: &str, sheet: &Attempt, task: &Task, answer: &Answer) -> Option<String> {
    let reply = reply(sheet);
    let (keys, text) = (falsehoods(task, Some(answer), &reply), prose(&reply));
    (!keys.is_empty() || text.is_empty() && !sheet.is_right())
        .then(|| format!("{keys:?} in {name}, {task:?}, {answer:?}: {text}"))
}

#[test]
fn every_sentence_of_every_reply_is_true() {
    let (mut random, mut failures) = (Random::new(1), Vec::new());
    for (name, question @ Question { task, .. }) in QUESTIONS.iter() {
        for answer in answers(task, &mut random) {
            let mut work = Work::default();
            work.attempt(task, answer.clone());
            failures.extend(failure(name, &Attempt::new(question.clone(), work), task, &answer));
        }
    }
    expect_none(failures);
}

#[test]
fn every_reply_in_a_game_that_is_corrected_at_each_turn_is_true() {
    let (context, mut failures) = (Context::default(), Vec::new());
    for (name, question) in QUESTIONS.iter() {
        let task @ Task::Beat(start, _) = &question.task else { continue };
        let (judge, mut sheet) = (Judge::of(task), Attempt::new(question.clone(), Work::default()));
        let mut submit = |action: Action, answer: &Answer| {
            for action in [action, Action::Submit, Action::Tick, Action::Tick] {
                sheet.update(&action, &context);
            }
            failures.extend(failure(name, &sheet, task, answer));
        };
        let (side, mut moves) = (!judge.is_lost(start), Vec::new());
        for reader_starts in [!side, side] {
            submit(
                set("starter", u8::from(!reader_starts)),
                &Answer::Game { reader_starts, moves: Vec::new() },
            );
        }
        let game = |moves: &[Take]| Answer::Game { reader_starts: side, moves: moves.into() };
        while let Some(now) = task.game(Some(&game(&moves))).filter(|now| !now.is_over()) {
            let (good, bad): (Vec<_>, Vec<_>) =
                now.position().moves().partition(|&mv| judge.is_lost(&now.position().after(mv)));
            for &mv in bad.last().into_iter().chain(good.first()) {
                submit(
                    take(mv.heap().index(), mv.taken()),
                    &game(&[&moves[..], &[mv.into()]].concat()),
                );
            }
            moves.push(good[0].into());
        }
        assert!(sheet.is_right(), "{name}");
    }
    expect_none(failures);
}
