//! An exercise that asks for a Grundy value has the answer that `nimbook solve` prints.

use nimbook_course::{Answer, Task, TaskError};
use nimbook_engine::{Ending::Normal, Position, Referee, Ruleset};

use crate::heaps;

#[test]
fn in_every_game_the_exercise_the_solver_and_the_referee_give_one_value() {
    for (name, position) in [
        ("subtract:1,3,4", "11 13"),
        ("nimble", "2 5 8"),
        ("turtles", "0 1 1 0 1"),
        ("staircase", "2 1 3"),
        ("lasker", "2 5"),
        ("kayles", "1 11"),
        ("grundy", "12"),
        ("wythoff", "9 7"),
        ("nim+subtract:1,3,4+wythoff", "2 4 3 2"),
        ("moore:1", "3 4 6"),
        ("moore:2", "3 5 6"),
        ("moore:2", "1 1 1"),
        ("moore:2", "4 4 4 4 4"),
        ("moore:3", "1 2 3 4"),
    ] {
        let (game, position) = (Ruleset::named(name).unwrap(), heaps(position));
        let value = Referee::of(game.rules(), Normal).value(&position);
        let task = Task::Value(position.clone()).within(&game);
        assert_eq!(task.validate(), Ok(()), "{name} {position}");
        assert_eq!(task.solution(), Some(Answer::Number(value as u16)), "{name} {position}");
        assert_eq!(game.solve(&position, Normal).unwrap().value, Some(value.into()));
        assert_eq!(task.variant(1).validate(), Ok(()), "{name} {position}");
    }
}

#[test]
fn every_position_of_moores_nim_that_fits_an_exercise_has_a_value() {
    for game in [Ruleset::Moore(2), Ruleset::Moore(3)] {
        for position in Position::all(5, 9).filter(|position| position.sizes().is_sorted()) {
            let task = Task::Value(position).within(&game);
            assert_ne!(task.validate(), Err(TaskError::NoAnswer), "{task:?}");
        }
    }
}
