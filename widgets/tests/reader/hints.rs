//! Hints are true, use only what has been taught, and keep the answer for the last.

use std::collections::BTreeSet;

use nimbook_course::{Skill, Task};
use nimbook_engine::{Ending, Position, Ruleset};
use nimbook_widgets::exercise::Question;

use crate::{
    book,
    judge::Judge,
    notes::{HELP, Help},
    sentences::{self, Sentence, without_tags},
    truth::{expect_none, falsehoods},
};

fn expect_of_all(test: impl Fn(&Help) -> bool) {
    expect_none(HELP.iter().filter(|help| !test(help)).map(ToString::to_string));
}

#[test]
fn every_sentence_of_every_hint_is_true_of_the_board() {
    expect_none(HELP.iter().filter_map(|help| {
        let notes = help.notes.iter();
        let keys =
            Vec::from_iter(notes.flat_map(|note| falsehoods(&help.question.task, None, note)));
        (!keys.is_empty()).then(|| format!("{keys:?} in {help}"))
    }));
}

/// Whether a sentence settles what the task asks.
fn tells(said: &Sentence, task: &Task) -> bool {
    let asked =
        [task.positions(), Vec::from_iter(task.board().map(|board| board.0.clone()))].concat();
    match (said.key, task.plain()) {
        // Which move went wrong is still open.
        ("verdict.won" | "verdict.lost", Task::Blunder(..)) => false,
        ("method.first_lost", _) => {
            let left = asked.iter().flat_map(|heap| Judge::of(task).options(heap));
            left.chain(asked.clone()).any(|heap| said.numbers("heaps").contains(&heap.largest()))
        }
        ("lasker.nudge" | "kayles.nudge" | "grundy.nudge", Task::Move(..) | Task::AllMoves(..)) => {
            false
        }
        ("lasker.nudge" | "kayles.nudge" | "grundy.nudge", _) => {
            asked.iter().any(|position| position.tidied().sizes().len() == 1)
        }
        ("method.choice", &Task::Choice(options, _)) => options <= 2,
        ("method.order", Task::Order(steps)) => steps.iter().flatten().all(|&needs| needs == 0),
        ("method.to_binary", _) => said.number("left") == 0,
        (
            "values.in_order" | "values.stuck" | "values.reaches",
            Task::Values(_) | Task::Graph(_) | Task::Mex(_),
        ) => false,
        (key, _) => !["nudge", "method", "subtraction"].iter().any(|part| key.contains(part)),
    }
}

/// Whether a table or a board has its nim-sum filled in.
fn shows_a_sum(html: &str) -> bool {
    let after = |label| html.split(label).skip(1);
    after("Nim-sum ").chain(after(">⊕ ")).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

#[test]
fn no_hint_but_the_last_gives_the_answer() {
    expect_of_all(|help| {
        help.notes[..2].iter().all(|note| {
            !shows_a_sum(note)
                && !sentences::read(note).iter().any(|said| tells(said, &help.question.task))
        })
    });
}

#[test]
fn an_authors_nudge_names_no_position_that_wins() {
    for exercise in book::blocks().iter().map(|block| book::exercise(block)) {
        let (question, judge) = (&exercise.question, Judge::of(&exercise.question.task));
        let help = Help::new(&exercise.id, question, None, question.task.clone());
        let winning = question.task.board().map_or(Vec::new(), |(from, _)| judge.winning(from));
        let nudge = without_tags(&help.notes[0]);
        assert!(winning.iter().all(|next| !nudge.contains(&next.to_string())), "{help}");
        assert!(!shows_a_sum(&help.notes[0]) && !nudge.contains(&question.key()), "{help}");
    }
}

#[test]
fn help_uses_only_what_has_been_taught() {
    expect_of_all(|Help { question, notes, .. }| {
        let text = notes.each_ref().map(|note| without_tags(note).to_lowercase());
        let lacks = |notes: &[String], words: &[&str]| {
            !words.iter().any(|word| notes.concat().contains(word))
        };
        let is_play = question.task.ending().is_some()
            && !matches!(
                question.task.plain(),
                Task::Value(_) | Task::Values(_) | Task::Counterexample(..)
            );
        let asks_for_verdicts =
            !question.task.positions().is_empty() || matches!(question.task, Task::Blunder(..));
        match question.skill {
            Skill::Rules
                if is_play && !asks_for_verdicts && !lacks(&text[..2], &["lost", "(1, 2, 3)"]) =>
            {
                false
            }
            Skill::Rules | Skill::Backwards | Skill::TakeAway if is_play => {
                lacks(&text, &["nim-sum", "column", "mex", "value"])
            }
            Skill::Disguises => lacks(&text, &["mex", "value"]),
            _ => true,
        }
    });
}

#[test]
fn help_with_adding_a_heap_asks_for_no_move() {
    expect_of_all(|help| {
        !matches!(help.question.task, Task::AddHeap(..))
            || help.question.skill != Skill::Backwards
            || !sentences::prose(&help.notes[0]).contains("move")
    });
}

/// Whether a text gives each winning move once.
fn lists_every_move(task: &Task, html: &str) -> bool {
    let said = sentences::read(html);
    let moves = said.iter().filter(|said| matches!(said.key, "verdict.take" | "verdict.play"));
    let moves = Vec::from_iter(moves.map(|said| format!("{said:?}")));
    let count = Judge::of(task).winning(task.board().expect("a board").0).len();
    moves.len() == count && BTreeSet::from_iter(moves).len() == count
}

fn asks_for_moves(task: &Task) -> bool {
    matches!(
        task.plain(),
        Task::Move(..) | Task::MoveIfAny(..) | Task::AllMoves(..) | Task::Beat(..)
    )
}

#[test]
fn a_solution_gives_each_winning_move_once() {
    expect_of_all(|Help { question, notes, .. }| {
        !asks_for_moves(&question.task) || lists_every_move(&question.task, &notes[2])
    });
}

#[test]
fn a_teachers_key_gives_each_winning_move_once() {
    let many = [
        Task::Move(Position::new([8, 10]), Ending::Normal).within(&Ruleset::Kayles),
        Task::Beat(Position::new([9, 12, 8]), Ending::Normal),
    ];
    for task in &many {
        let key = Question::plain(task.clone(), Skill::Play).key();
        assert!(
            lists_every_move(task, &key) && falsehoods(task, None, &key).is_empty(),
            "{task:?}: {key}"
        );
    }
}
