//! Where no theory speaks, the referee does, and what neither knows is not called lost.

use std::rc::Rc;

use nimbook_engine::{Ending, Outcome, Position, Referee, Rulebook, Rules, Ruleset};

/// Take one counter, or half of an even heap.
struct Halving;

impl Rules for Halving {
    fn options(&self, position: &Position) -> Vec<Position> {
        let heap = position.largest();
        let left = [heap.checked_sub(1), (heap > 2 && heap.is_multiple_of(2)).then_some(heap / 2)];
        left.into_iter().flatten().map(|left| Position::new([left])).collect()
    }

    fn fits(&self, position: &Position) -> bool {
        position.largest() <= 20
    }

    fn hidden_heaps(&self, _: &Position) -> Option<Position> {
        None
    }
}

#[test]
fn a_game_with_no_theory_gets_its_values_from_the_referee() {
    let mut referee = Referee::of(Rc::new(Halving), Ending::Normal);
    let values = [0, 1, 2, 3, 4, 5, 6, 21]
        .map(|heap| Halving.grundy_value(&Position::new([heap]), &mut referee));
    assert_eq!(values, [Some(0), Some(1), Some(0), Some(1), Some(2), Some(0), Some(2), None]);
}

#[test]
fn a_position_past_the_limit_of_a_search_has_no_verdict_and_is_not_lost() {
    let (rulebook, heap) =
        (Rulebook::new(Ruleset::Subtract(vec![1, 2, 3]), Ending::Misere), Position::new([400_000]));
    assert_eq!(rulebook.verdict(&heap), None);
    assert_eq!(rulebook.outcome(&heap), Outcome::Won);
}
