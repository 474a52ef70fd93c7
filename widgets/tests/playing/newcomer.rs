//! The course lets a newcomer win at once, and play in every chapter.

use std::{fs, path::Path};

use nimbook_engine::Random;
use nimbook_widgets::{Action, Context, Widget, registry};

use crate::widgets;

/// Plays at random, except for taking a last heap and for the page's tip: never leave just one.
fn wins_by_the_tip(game: &mut dyn Widget, random: &mut Random) -> bool {
    while game.view().turn != Some("over") {
        let position = game.view().board.expect("a board").0;
        let heaps_after = |mv: &_| position.after(*mv).tidied().sizes().len();
        let mut moves = Vec::from_iter(position.moves());
        if moves.iter().any(|mv| heaps_after(mv) == 0) {
            moves.retain(|mv| heaps_after(mv) == 0);
        } else if moves.iter().any(|mv| heaps_after(mv) > 1) {
            moves.retain(|mv| heaps_after(mv) > 1);
        }
        let mv = random.pick(&moves).expect("a move");
        let take = Action::Take { heap: mv.heap().index(), count: mv.taken() };
        for action in [take, Action::Tick, Action::Tick] {
            game.update(action, &mut Context::default());
        }
    }
    game.view().body.into_string().contains("You win!")
}

#[test]
fn one_tip_wins_the_first_game_within_three_tries() {
    let (kind, _, first) = widgets().find(|(_, id, _)| id.contains("\"first-game\"")).expect("it");
    let tries = Vec::from_iter((0..200).map(|reader| {
        let mut game = registry::start(&kind, &first.spec).expect("it starts");
        let mut random = Random::new(reader);
        (1..=3).find(|_| {
            let has_won = wins_by_the_tip(&mut *game, &mut random);
            game.update(Action::Restart, &mut Context::default());
            has_won
        })
    }));
    let within = |most| tries.iter().flatten().filter(|&&tries| tries <= most).count();
    assert!(within(1) >= 150 && within(3) >= 195, "{} and {} of 200", within(1), within(3));
}

#[test]
fn every_chapter_has_a_game() {
    let read = |name: &str| {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../src").join(name))
            .expect("a page")
    };
    let contents = read("SUMMARY.md");
    let chapters = contents.lines().filter_map(|line| line.strip_prefix("- ")?.split_once("]("));
    let without = Vec::from_iter(chapters.filter(|(_, file)| {
        let text = read(file.trim_end_matches(')'));
        !["```game", "```ladder"].iter().any(|fence| text.contains(fence))
    }));
    assert!(without.is_empty(), "{without:?}");
}
