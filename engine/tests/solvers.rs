//! The theorems, held against the referee and against published values.

use nimbook_engine::{Ending, Outcome, Position, Reason, Referee, binary};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use serde_json::{Value, from_value};

fn published(section: &str) -> Value {
    let text = include_str!("../../tests/reference/nim.json");
    serde_json::from_str::<Value>(text).expect("the reference values are JSON")[section].take()
}

#[test]
fn theorems_and_referee_agree_on_up_to_five_heaps_of_up_to_seven() {
    for ending in Ending::BOTH {
        let mut referee = Referee::new(ending);
        let mut compared = 0;
        for position in (0..=5).flat_map(|heaps| Position::all(heaps, 7)) {
            assert_eq!(position.as_nim().outcome(ending), referee.outcome(&position), "{position}");
            assert_eq!(position.as_nim().winning_moves(ending), referee.winning_moves(&position));
            compared += 1;
        }
        assert_eq!(compared, 1 + 8 + 64 + 512 + 4096 + 32768);
    }
}

#[test]
fn both_solvers_give_the_published_verdicts_and_moves() {
    for case in from_value::<Vec<Value>>(published("positions")).unwrap() {
        let position: Position = from_value(case["heaps"].clone()).unwrap();
        let ending: Ending = from_value(case["rule"].clone()).unwrap();
        let expected: Vec<Position> = from_value(case["winning_moves"].clone()).unwrap();
        let mut referee = Referee::new(ending);
        for (outcome, moves) in [
            (position.as_nim().outcome(ending), position.as_nim().winning_moves(ending)),
            (referee.outcome(&position), referee.winning_moves(&position)),
        ] {
            assert_eq!(outcome, Outcome::lost_if(case["winner"] == "second"), "{position}");
            let reached: Vec<_> = moves.into_iter().map(|mv| position.after(mv)).collect();
            assert_eq!(reached, expected);
        }
    }
}

#[test]
fn both_solvers_give_the_published_nim_sums() {
    let table: Vec<Vec<u64>> =
        from_value(published("nim_sum_table")["antidiagonals"].take()).unwrap();
    let mut cases: Vec<(Vec<u64>, u64)> = Vec::new();
    for (diagonal, row) in (0..).zip(table) {
        cases.extend((0..).zip(row).map(|(k, sum)| (vec![k, diagonal - k], sum)));
    }
    for case in from_value::<Vec<Value>>(published("nim_sums")).unwrap() {
        cases.push((from_value(case["of"].clone()).unwrap(), case["is"].as_u64().unwrap()));
    }
    let mut referee = Referee::new(Ending::Normal);
    for (mut heaps, sum) in cases {
        assert_eq!(binary::nim_sum(heaps.clone()), sum);
        // The nim-sum is the heap that makes the position lost. Six heaps are beyond a search.
        if heaps.len() <= 3 {
            heaps.push(sum);
            assert_eq!(referee.outcome(&Position::new(heaps)), Outcome::Lost);
        }
    }
}

#[test]
fn the_reason_names_the_case_of_the_theorem() {
    let reason = |sizes: &[u64], ending| Position::new(sizes).as_nim().reason(ending);
    assert_eq!(reason(&[0, 0], Ending::Misere), Reason::Over);
    assert_eq!(reason(&[2, 2], Ending::Misere), Reason::Balanced);
    assert_eq!(reason(&[1, 1, 1], Ending::Normal), Reason::Unbalanced { sum: 1 });
    assert_eq!(reason(&[1, 0, 1], Ending::Misere), Reason::OnlyOnes { ones: 2 });
    let heap = Position::new([1, 3]).heap(1).unwrap();
    assert_eq!(reason(&[1, 3], Ending::Misere), Reason::OneLargeHeap { heap, ones: 1 });
}

#[test]
fn the_largest_heaps_do_not_overflow() {
    let position = Position::new([u64::MAX, u64::MAX, u64::MAX]);
    assert_eq!(position.total(), 3 * u128::from(u64::MAX));
    assert_eq!(position.as_nim().winning_moves(Ending::Misere).len(), 3);
    assert_eq!(binary::powers(u64::MAX).count(), 64);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1901), ..Default::default() })]

    #[test]
    fn winning_moves_of_huge_heaps_leave_lost_positions(
        sizes in vec(prop_oneof![0..3u64, any::<u64>()], 1..40),
    ) {
        let position = Position::new(sizes);
        for ending in Ending::BOTH {
            let moves = position.as_nim().winning_moves(ending);
            let won = position.as_nim().outcome(ending) == Outcome::Won;
            prop_assert_eq!(moves.is_empty(), !won || position.is_over());
            for mv in moves {
                prop_assert_eq!(position.after(mv).as_nim().outcome(ending), Outcome::Lost);
            }
        }
    }
}
