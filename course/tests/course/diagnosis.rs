//! A mistaken rule is named where the answer fits it, and only there.

use nimbook_course::{Answer, Mistake::*, Task};
use nimbook_engine::Ending::{Misere, Normal};

use crate::{heaps, moves};

#[test]
fn each_mistaken_rule_is_recognised_in_a_move() {
    for (ending, from, to, mistake) in [
        (Normal, "3 4 5", "3 4 3", Some(TakeTheSum)),
        (Normal, "3 5 8", "3 5 0", Some(TakeTheSum)),
        (Normal, "1 3 9", "1 3 4", Some(LargestIsSum)),
        (Normal, "1 4", "1 3", Some(EvenTotal)),
        (Misere, "1 1 2", "1 1 0", Some(ZeroToTheEnd)),
        (Normal, "3 4 5", "3 1 5", None),
        (Normal, "3 4 5", "1 4 5", None),
        (Misere, "1 1 5", "1 1 3", None),
    ] {
        let found = Task::Move(heaps(from), ending).diagnose(&moves(from, &[to]));
        assert_eq!(found, mistake, "{from} to {to}");
    }
}

#[test]
fn each_mistaken_rule_is_recognised_in_verdicts() {
    for (ending, positions, labels, mistake) in [
        (Normal, &["1 3", "2 3"][..], "LW", Some(EvenTotal)),
        (Normal, &["1 3 4", "3 5 6"], "LW", Some(LargestIsSum)),
        (Normal, &["2 2", "3 4 5"], "WL", Some(WrongPlayer)),
        (Misere, &["2 2"], "W", Some(MisereReverses)),
        (Misere, &["1 1 1", "2 2"], "WL", Some(ZeroToTheEnd)),
        (Normal, &["3 5 6"], "W", None),
        (Normal, &["2 3", "2 2", "1 4"], "LLW", None),
    ] {
        let task =
            Task::Verdicts(positions.iter().map(|position| heaps(position)).collect(), ending);
        assert_eq!(
            task.diagnose(&Answer::lost(labels.chars().map(|label| label == 'L'))),
            mistake,
            "{positions:?}"
        );
    }
}

#[test]
fn only_the_ordinary_sum_is_called_carrying() {
    let task = Task::SumNumber(heaps("5 7"));
    let named: Vec<_> =
        (0..64).filter(|&given| task.diagnose(&Answer::Number(given)) == Some(Carrying)).collect();
    assert_eq!(named, [12]);
}

#[test]
fn only_stopping_at_one_good_move_is_called_believing_in_one() {
    let diagnose =
        |to: &[&str]| Task::AllMoves(heaps("13 12 8"), Normal).diagnose(&moves("13 12 8", to));
    assert_eq!(diagnose(&["4 12 8"]), Some(OneWinningMove));
    assert_eq!(diagnose(&["4 12 8", "13 5 8"]), None);
}
