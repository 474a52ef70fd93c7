//! The race to a goal, played without a browser.

use nimbook_widgets::{Action, Claims, Context, Heading, Widget, registry};
use serde_json::json;

struct Race(Box<dyn Widget>);

impl Race {
    /// `None` if the build refuses these keys.
    fn new(goal: usize, step: usize, level: &str) -> Option<Self> {
        let block = json!({ "goal": goal, "step": step, "level": level });
        let heading = Heading { id: "race", title: None };
        let prepared = registry::prepare("race", heading, block, &mut Claims::default());
        Some(Self(registry::start("race", &prepared.expect("a spec")?.spec).expect("it starts")))
    }

    fn bachets(level: &str) -> Self {
        Self::new(100, 10, level).expect("sound keys")
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        actions.into_iter().for_each(|action| self.0.update(action, &mut Context::default()));
        self
    }

    /// Makes the reader's move, and lets the computer reply.
    fn reach(&mut self, total: usize) -> &mut Self {
        self.act([Action::Pick(total), Action::Tick])
    }

    /// The numbers on the board that have this class.
    fn squares(&self, class: &str) -> Vec<usize> {
        let html = self.0.view().body.into_string();
        let number = |rest: &str| rest.split(['>', '<']).nth(1)?.parse().ok();
        html.split(&format!("<button class=\"{class}\"")).skip(1).filter_map(number).collect()
    }

    fn total(&self) -> usize {
        [self.squares("yours"), self.squares("computers")].concat().into_iter().max().unwrap_or(0)
    }

    fn says(&self, words: &str) -> bool {
        let html = self.0.view().body.into_string();
        html.split_once("role=\"status\"").expect("a status").1.contains(words)
    }

    /// Adds 1 on every turn, to the end. Gives the total before and after each move of the computer.
    fn creep(&mut self) -> Vec<(usize, usize)> {
        let mut moves = Vec::new();
        while self.0.view().turn == Some("reader") {
            let before = self.total() + 1;
            moves.push((before, self.reach(before).total()));
        }
        moves
    }
}

#[test]
fn bachets_totals_beat_each_opponent_in_turn() {
    let mut race = Race::bachets("beginner");
    for opponent in ["Beginner computer", "Improver computer", "Perfect computer"] {
        assert_eq!(race.0.view().note, opponent);
        (1..=100).step_by(11).for_each(|total| _ = race.reach(total));
        assert!(race.says("You win!") && race.0.pause().is_none());
        race.act([Action::Harder]);
    }
}

#[test]
fn the_perfect_opponent_wins_every_race_that_it_can() {
    for (goal, step) in [(100, 10), (30, 6), (21, 3), (20, 4), (3, 2)] {
        for opening in (1..=step).filter(|opening| (goal - opening) % (step + 1) != 0) {
            let mut race = Race::new(goal, step, "perfect").expect("sound keys");
            race.reach(opening).creep();
            assert!(race.says("The computer wins."));
            assert!(race.squares("computers").iter().all(|total| (goal - total) % (step + 1) == 0));
        }
    }
}

#[test]
fn a_weaker_opponent_misses_wins_only_beyond_its_sight() {
    for (level, sees_from) in [("beginner", 90), ("improver", 79)] {
        let mut race = Race::bachets(level);
        let moves = Vec::from_iter((0..10).flat_map(|_| race.act([Action::Restart]).creep()));
        assert!(moves.iter().all(|&(from, to)| from == 100 || (1..=10).contains(&(to - from))));
        let missed = moves.iter().filter(|&(from, to)| from % 11 != 1 && to % 11 != 1);
        let latest = missed.map(|&(from, _)| from).max().expect("a missed win");
        assert!((sees_from - 11..sees_from).contains(&latest), "{level} missed a win at {latest}");
    }
}

#[test]
fn a_number_that_no_move_reaches_is_refused_in_words() {
    let mut race = Race::bachets("perfect");
    race.reach(5);
    for number in [5, 12, 23, 100] {
        race.reach(number);
        assert!(race.says(&format!("You cannot go from 12 to {number}.")));
        assert!(race.says("Choose a number from 13 to 22."));
        assert_eq!(race.squares("near"), Vec::from_iter(13..=22));
    }
}

#[test]
fn the_reader_cannot_move_for_the_computer_or_skip_an_opponent() {
    let mut race = Race::bachets("beginner");
    race.act([Action::Pick(4), Action::Pick(6), Action::Harder]);
    assert_eq!((race.total(), race.squares("near")), (4, vec![]));
    assert_eq!(race.0.view().note, "Beginner computer");
}

#[test]
fn undo_takes_back_the_readers_move_but_not_the_computers_opening() {
    let mut race = Race::bachets("perfect");
    assert_eq!(race.act([Action::Swap, Action::Tick]).reach(2).squares("computers"), [1, 12]);
    race.act([Action::Undo, Action::Undo, Action::Tick]);
    assert_eq!((race.squares("computers"), race.squares("yours")), (vec![1], vec![]));
}

#[test]
fn a_race_must_fit_the_board_and_offer_a_choice() {
    for (goal, step) in [(101, 10), (0, 0), (100, 1), (10, 10), (100, usize::MAX)] {
        assert!(Race::new(goal, step, "perfect").is_none(), "{goal} by {step}");
    }
}
