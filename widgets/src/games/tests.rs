//! What must hold of every game in the list, tried along random games from its openings.

use std::collections::BTreeSet;

use nimbook_engine::{Ending, Position, Random, Referee, Rulebook, Ruleset};

use super::{name::GameName, openings, view_of};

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
