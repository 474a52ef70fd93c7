//! Matches, played without a browser.

use nimbook_engine::{Position, Random};

use super::{Match, MatchSpec, OTHER};
use crate::{Action, Context, Spec, Widget, games::openings};

const ANNA_AND_BELA: &str = "heaps=1,2&games=3&player1=Anna&player2=B%C3%A9la";

fn act(widget: &mut Match, actions: impl IntoIterator<Item = Action>) {
    actions.into_iter().for_each(|action| widget.update(action, &mut Context::default()));
}

fn visit(link: &str) -> Match {
    let (game, rule) = Default::default();
    let mut widget = MatchSpec { game, start: Position::new([3, 5, 7]), rule }.start().unwrap();
    act(&mut widget, [Action::Visit(link.into())]);
    widget
}

fn take(heap: usize, count: u64) -> Action {
    Action::Take { heap, count }
}

fn set(name: &str, value: &str) -> Action {
    Action::Set { name: name.into(), value: value.into() }
}

/// From (1, 2), in normal play.
fn starter_wins() -> [Action; 3] {
    [take(1, 1), take(0, 1), take(1, 1)]
}

fn starter_loses() -> [Action; 2] {
    [take(0, 1), take(1, 2)]
}

fn html(widget: &Match) -> String {
    widget.view().body.into_string()
}

fn score(widget: &Match) -> [usize; 2] {
    widget.series.as_ref().unwrap().score()
}

#[test]
fn the_start_alternates_and_the_first_to_a_majority_wins() {
    let mut widget = visit(ANNA_AND_BELA);
    for (starter, after) in [("Anna", [1, 0]), ("Béla", [1, 1]), ("Anna", [2, 1])] {
        assert!(html(&widget).contains(&format!("{starter} to move.")));
        act(&mut widget, starter_wins().into_iter().chain([Action::Next]));
        assert_eq!(score(&widget), after);
    }
    assert!(html(&widget).contains("Anna wins the match, 2–1!"));
    act(&mut widget, [Action::Restart]);
    assert!(score(&widget) == [0, 0] && html(&widget).contains("Béla to move."));
}

#[test]
fn a_match_stops_as_soon_as_it_is_decided() {
    let mut widget = visit(&format!("{ANNA_AND_BELA}&rule=misere"));
    act(&mut widget, starter_wins().into_iter().chain([Action::Next]).chain(starter_loses()));
    assert!(html(&widget).contains("Béla wins the match, 2–0!"));
    let decided = widget.address();
    act(&mut widget, [Action::Next]);
    assert_eq!(widget.address(), decided);
}

#[test]
fn there_are_no_aids_and_only_the_last_move_can_be_taken_back() {
    let mut widget = visit(ANNA_AND_BELA);
    let opening = html(&widget);
    act(&mut widget, [Action::Hint, Action::Next, set("columns", "on"), set("values", "on")]);
    assert_eq!(html(&widget), opening);
    act(&mut widget, starter_wins());
    assert!(score(&widget) == [1, 0] && !html(&widget).contains("review"));
    act(&mut widget, [Action::Restart, Action::Undo, Action::Undo]);
    assert_eq!((score(&widget), widget.view().board.unwrap().0), ([0, 0], Position::new([0, 1])));
}

#[test]
fn the_address_brings_back_every_moment_of_a_match_of_any_game() {
    let mut random = Random::new(1);
    for (game, _) in openings() {
        let mut widget = visit(&format!("game={game}&player1=A%26B&player2=%23C%3D&first=2"));
        for _ in 0..30 {
            let series = widget.series.as_mut().expect(game);
            let now = series.duel.game();
            match random.pick(&Vec::from_iter(&now.rulebook().options(now.position()))) {
                Some(next) => series.duel.play(next),
                None => series.update(&Action::Next),
            }
            assert_eq!(html(&visit(&widget.address().unwrap())), html(&widget), "{game}");
        }
    }
}

#[test]
fn a_link_of_version_one_opens_as_it_always_has() {
    let link = include_str!("../../../../tests/frozen/1/match-link.txt").trim();
    let widget = visit(link.split_once('#').unwrap().1);
    assert_eq!((score(&widget), widget.view().board.unwrap().0), ([1, 1], Position::new([1, 1])));
    assert!(html(&widget).contains("Béla to move."));
}

#[test]
fn a_link_without_names_asks_for_them_and_keeps_its_game() {
    let mut widget = visit("game=kayles&heaps=2,3&rule=misere&games=5");
    act(&mut widget, [set("player1", " <b>Zoë\u{202e}\n K ")]);
    let link = "heaps=2,3&rule=misere&game=kayles&games=5";
    assert_eq!(widget.address().unwrap(), link);
    act(&mut widget, [Action::Submit]);
    let names = "&player1=%3Cb%3EZo%C3%AB+K&player2=Player+2";
    assert_eq!(widget.address().unwrap(), [link, names].concat());
    assert!(html(&widget).contains("&lt;b&gt;Zoë K to move."));
}

#[test]
fn the_form_loses_no_match_until_another_starts() {
    let mut widget = visit(ANNA_AND_BELA);
    act(&mut widget, starter_wins());
    let (before, other) = (html(&widget), || Action::Command(OTHER.into(), 0));
    act(&mut widget, [other(), set("player2", "Anna"), Action::Submit]);
    assert!(html(&widget).contains("different names"));
    assert_eq!(html(&visit(&widget.address().unwrap())), before);
    act(&mut widget, [Action::Rejoin]);
    assert_eq!(html(&widget), before);
    act(&mut widget, [other(), Action::Submit]);
    assert_eq!(score(&widget), [0, 0]);
}

#[test]
fn a_damaged_link_names_its_cause() {
    let mut played = visit(ANNA_AND_BELA);
    act(&mut played, starter_wins());
    let played = played.address().unwrap();
    for (link, cause) in [
        ("games=4", "1, 3, 5, 7, 9"),
        ("first=3", "1, 2"),
        ("show=values", "“show”"),
        ("games=3&games=5", "twice"),
        ("new=1&v=2", "version “2”"),
        ("game=northcott&rule=misere", "for ever"),
        (&format!("player1={}", "x".repeat(31)), "at most 30"),
        (&played[..played.len() - 1], "starts again at 0–0"),
        (&played.replace("normal", "misere"), "starts again at 0–0"),
    ] {
        assert!(html(&visit(link)).contains(cause), "{link}");
    }
}
