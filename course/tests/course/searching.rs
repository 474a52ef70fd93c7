//! Searches are remembered, and nothing that is stored or sent may depend on which came before.

use nimbook_course::{Task, TaskError};
use nimbook_engine::{Ending::Misere, Ruleset};

use crate::heaps;

fn task(game: &str, position: &str) -> Task {
    Task::Move(heaps(position), Misere).within(&Ruleset::named(game).expect("a game"))
}

#[test]
fn a_task_too_large_for_one_search_is_refused_even_after_a_search_of_most_of_it() {
    let game = "nim+subtract:1,3,4+wythoff";
    assert_eq!(task(game, "15 15 11 11").validate(), Ok(()));
    assert_eq!(task(game, "17 15 11 11").validate(), Err(TaskError::Size));
    assert_eq!(task(game, "15 15 11 11").validate(), Ok(()));
}

#[test]
fn a_variant_is_the_same_whatever_was_searched_before() {
    let game = "nim+nim+nim+nim";
    // The first position that this seed draws is too large for one search, but not for a second.
    let variant = move || task(game, "14 14 14 14").variant(35);
    let alone = std::thread::spawn(variant).join().unwrap();
    assert_eq!(task(game, "12 12 12 13").validate(), Ok(()));
    assert_eq!(variant(), alone);
}
