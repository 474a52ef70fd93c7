//! Exercises that only a search can answer.

use allocation_counter::measure;
use nimbook_course::Task;
use nimbook_engine::{Ending::Misere, Position, Referee, Ruleset};

fn game(name: &str) -> Ruleset {
    Ruleset::named(name).expect("a game")
}

#[test]
fn an_exercise_is_checked_solved_and_marked_without_searching_again() {
    for (name, heaps) in
        [("nim+subtract:1,3,4+wythoff", &[9, 9, 9, 9][..]), ("subtract:1,3,4", &[20; 4])]
    {
        let position = Position::new(heaps);
        let search = measure(|| _ = Referee::of(game(name).rules(), Misere).search(&position));
        let task = Task::Beat(position, Misere).within(&game(name));
        let whole = measure(|| {
            assert_eq!(task.validate(), Ok(()));
            assert!(task.accepts(&task.solution().unwrap()));
        });
        assert!(whole.count_total < 3 * search.count_total, "{name}: {whole:?} {search:?}");
    }
}

#[test]
fn the_variants_of_an_exercise_share_their_search() {
    let task = Task::Move(Position::new([4, 7, 5, 2]), Misere).within(&game("nim+nim+wythoff"));
    let vary = || (0..16).for_each(|seed| assert!(task.generated(seed).is_some()));
    let [first, again] = [measure(vary), measure(vary)];
    assert!(10 * again.count_total < first.count_total, "{first:?} {again:?}");
}

#[test]
fn searches_of_ever_more_games_take_no_more_memory() {
    let search = |takes: std::ops::Range<u64>| {
        for take in takes {
            let task = Task::Move(Position::new([9, 9, 9]), Misere);
            _ = task.within(&Ruleset::Subtract(vec![1, take])).validate();
        }
    };
    let [few, many] = [100..150, 200..700].map(|takes| measure(|| search(takes)).bytes_max);
    assert!(many <= 2 * few, "{few} {many}");
}
