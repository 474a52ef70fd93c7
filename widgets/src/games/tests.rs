//! What must hold of every game in the list, tried along random games from its openings.

use std::collections::BTreeSet;

use maud::Render;
use nimbook_engine::{Ending, Game, Position, Random, Referee, Rulebook, Ruleset};

use super::{name::GameName, openings, scene::Scene, view_of};
use crate::parts::heap_board::Access;

fn games() -> impl Iterator<Item = (Ruleset, Position)> {
    openings().map(|(name, start)| (Ruleset::named(name).expect(name), Position::new(start)))
}

/// Each game, with each position that some random games pass through.
fn positions() -> impl Iterator<Item = (Ruleset, Vec<Position>)> {
    games().map(|(game, start)| {
        let (rules, mut random, mut positions) = (game.rules(), Random::new(1), Vec::new());
        for _ in 0..4 {
            let play = |position: &Position| {
                random.pick(&Vec::from_iter(&rules.options(position))).cloned()
            };
            positions.extend(std::iter::successors(Some(start.clone()), play).take(30));
        }
        (game, positions)
    })
}

#[test]
fn every_opening_can_be_played_and_is_offered_for_a_wrong_name() {
    let refusal = GameName::try_from(String::from("chess")).unwrap_err();
    for (game, start) in games() {
        assert!(Rulebook::new(game.clone(), Ending::Normal).fits(&start), "{game}");
        assert!(refusal.contains(&format!(" {game}")), "{game}: {refusal}");
    }
}

#[test]
fn every_move_has_presses_of_its_own_on_cells_that_are_drawn() {
    for (game, positions) in positions() {
        let (rules, view) = (game.rules(), view_of(&game));
        for position in &positions {
            let lanes = view.lanes(&positions[0], position);
            let drawn =
                Vec::from_iter(lanes.iter().flat_map(|it| &it.cells).filter_map(|it| it.id));
            let mut seen = BTreeSet::new();
            for next in rules.options(position) {
                let (cells, _) = view.gesture(position, &next);
                let is_drawn = !cells.is_empty() && cells.iter().all(|cell| drawn.contains(cell));
                assert!(is_drawn && seen.insert(cells), "{game}: {position} to {next}");
            }
        }
    }
}

#[test]
fn no_theory_disagrees_with_the_referee() {
    for (game, positions) in positions().filter(|(game, _)| !game.rules().can_loop()) {
        for ending in Ending::BOTH {
            let mut referee = Referee::of(game.rules(), ending);
            for position in &positions {
                let theory = game.rules().verdict(position, ending);
                assert!(
                    theory.is_none() || theory == referee.search(position),
                    "{game}: {position} {ending:?}"
                );
            }
        }
    }
}

/// What the board says about moving, after these presses.
fn how_to_move(scene: Scene<'_>, picks: &[usize]) -> String {
    let html = Scene { picks, ..scene }.render().into_string();
    let line = html.split_once("aria-live=\"polite\">").and_then(|(_, rest)| rest.split_once('<'));
    line.map(|(line, _)| line.to_owned()).unwrap_or_default()
}

#[test]
fn a_board_always_says_how_to_move_and_half_way_says_how_to_go_on() {
    for (game, positions) in positions() {
        let (rulebook, view) = (Rulebook::new(game.clone(), Ending::Normal), view_of(&game));
        for position in positions.iter().take(12) {
            let still = || Scene { start: &positions[0], ..Scene::still(&rulebook, position) };
            let open = || Scene { access: Access::Open, ..still() };
            assert_eq!(how_to_move(still(), &[]), "", "{game}");
            assert_eq!(how_to_move(open(), &[]), view.words().how, "{game}");
            let presses = Vec::from_iter(
                rulebook.options(position).iter().map(|next| view.gesture(position, next).0),
            );
            if let Some(longer) = presses.iter().find(|cells| cells.len() > 1) {
                let said = how_to_move(open(), &longer[..1]);
                assert!(said.starts_with("Now "), "{game}: {said}");
                let can_stop = presses.contains(&longer[..1].to_vec());
                assert_eq!(said.contains("“Make this move”"), can_stop, "{game}: {said}");
                // An exercise's board has no such button.
                let said = how_to_move(Scene { is_answer: true, ..open() }, &longer[..1]);
                assert!(!said.contains("Make this move"), "{game}: {said}");
            }
        }
    }
}

#[test]
fn counters_that_change_heaps_leave_one_and_arrive_in_the_other() {
    for (game, before, after, moved, arrived) in [
        ("staircase", &[1, 3][..], &[3, 1][..], 2, 2),
        ("lasker", &[2, 5, 4], &[2, 1, 4], 4, 0),
        ("lasker", &[2, 5, 4], &[2, 2, 3, 4], 3, 3),
        ("grundy", &[3, 7, 5], &[3, 6, 1, 5], 1, 1),
    ] {
        let rulebook = Rulebook::new(Ruleset::named(game).expect(game), Ending::Normal);
        let mut played = Game::under(rulebook, Position::new(before));
        played.play_to(&Position::new(after));
        let html = Scene::of(&played, Access::Open).render().into_string();
        let counts = ["gone moved", "counter arrives"].map(|class| html.matches(class).count());
        assert_eq!(counts, [moved, arrived], "{game}: {after:?}");
    }
}
