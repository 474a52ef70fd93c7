//! Version 3 of the formats, which holds what version 1 has no place for.

use nimbook_course::{
    Answer, Assignment, Date, HandIn, Moment, Task, TaskError, Work,
    assignment::Item,
    kinds::{Problem, blunder::Blunder},
    token::{self, DecodeError},
    wire::move_number,
};
use nimbook_engine::{Ending::Normal, Game, Judgement, Rulebook, Ruleset};

use crate::heaps;

fn rulebook(name: &str) -> Rulebook {
    Rulebook::new(Ruleset::named(name).expect("a game"), Normal)
}

/// A game with thousands of moves, whose last option from the start is a blunder.
fn long_blunder() -> Task {
    let (game, start) = (rulebook("moore:3"), heaps("9 9 9 9 8"));
    let mut played = Game::under(game.clone(), start.clone());
    played.play_to(&game.options(&start).pop().expect("a move"));
    let turn = &played.turns()[0];
    assert_eq!(turn.judgement, Judgement::Blunder);
    let numbers = Blunder { moves: vec![move_number(&game, &start, &turn.after)], start }.into();
    Problem { game, numbers, generator: 0 }.task()
}

fn assignment() -> Assignment {
    let within = |name, task: Task| task.within(rulebook(name).ruleset());
    let items = vec![
        Item::new("sum", within("kayles+nim", Task::Move(heaps("5 3"), Normal)), true),
        Item::new("moves", within("moore:3", Task::AllMoves(heaps("9 9 9 8 7"), Normal)), false),
        Item::new("game", within("moore:3", Task::Beat(heaps("9 9 9 8 7"), Normal)), false),
        Item::new("blunder", long_blunder(), false),
        Item::new("words", Task::Mex(heaps("0 1")), false),
    ];
    Assignment { title: "Version 3".into(), serial: 3, items, ..Assignment::default() }
}

fn hand_in() -> HandIn {
    let (assignment, name) = (assignment(), "Made-up Student");
    let mut work = vec![Work::default(); assignment.items.len()];
    for (item, work) in assignment.items.iter().zip(&mut work) {
        let task = item.task_for(assignment.seed(name));
        let answers = match item.is("words") {
            true => vec![Answer::Numeral("-3/4".into()), Answer::Text("kettő".into())],
            false => Vec::from_iter(task.solution()),
        };
        answers.into_iter().for_each(|answer| work.attempt(&task, answer));
    }
    HandIn {
        assignment: assignment.id(),
        name: name.into(),
        writer: 3,
        made: Moment(Date(2027, 2, 1), 0),
        work,
    }
}

#[test]
fn a_version_three_link_and_code_open_and_mark_as_they_always_have() {
    let set = Assignment::from_link(include_str!("../../../tests/frozen/3/link.txt")).unwrap();
    let code = HandIn::find(include_str!("../../../tests/frozen/3/code.txt")).remove(0).1.unwrap();
    assert!(set == assignment() && code == hand_in() && code.answers(&set));
    assert_eq!((set.version(), code.version()), (3, 3));
    let marks = set.items.iter().zip(&code.work);
    let points = marks.map(|(item, work)| work.points(&item.task_for(set.seed(&code.name))));
    assert_eq!(Vec::from_iter(points), [4, 4, 4, 4, 0]);
    assert!(matches!(set.items[3].task.plain(), Task::Named(_)));
    assert!(
        matches!(code.work[1].last(), Some(Answer::LongMoves(moves)) if moves.iter().any(|&mv| mv > 1000))
    );
    assert!(matches!(code.work[2].last(), Some(Answer::LongGame(..))));
}

#[test]
fn version_one_is_written_wherever_it_suffices() {
    let set = crate::assignment();
    assert!(set.fragment().ends_with("&v=1") && assignment().fragment().ends_with("&v=3"));
    for Item { task, .. } in set.items {
        assert_eq!(task.open().unwrap().task(), task);
    }
    assert_eq!([65_535, 65_536].map(|number| Answer::of_number(number).version()), [1, 3]);
    assert_eq!(Answer::of_number(u64::MAX).number(), Some(u64::MAX));
}

#[test]
fn a_later_kind_or_generator_is_carried_unchanged_and_reported_as_newer() {
    let bytes = token::seal(&long_blunder());
    let name = bytes.windows(7).position(|word| word == b"blunder").unwrap();
    // The generator's number follows the name.
    for (place, byte) in [(name, b'p'), (name + 7, 1)] {
        let mut later = bytes[..bytes.len() - 4].to_vec();
        later[place] = byte;
        later.extend(token::checksum(&later).to_le_bytes());
        let task: Task = token::unseal(&later).unwrap();
        assert_eq!((token::seal(&task), task.validate()), (later, Err(TaskError::Kind)));
        let set = Assignment { items: vec![Item::new("later", task, false)], ..assignment() };
        assert_eq!(Assignment::from_link(&set.fragment()), Err(DecodeError::Newer));
    }
}
