//! The form in which a reader chooses their own game.

use maud::{Markup, html};
use nimbook_course::{LARGEST_HEAP, MOST_HEAPS};
use nimbook_engine::{Ending, Level, Position, Ruleset};

use super::setup::Setup;
use crate::{
    action::Action,
    games::{describe, openings, view_of},
    names,
    parts::controls::{Button, NumbersField, checkbox, select},
};

const PERSON: &str = "person";

fn option(game: Ruleset) -> (String, String) {
    (game.to_string(), view_of(&game).words().title)
}

/// Applies a changed field, and says whether that makes it a different game.
pub fn change(setup: &mut Setup, name: &str, value: &str) -> bool {
    match name {
        "rule" => setup.ending = Ending::named(value).unwrap_or(setup.ending),
        "game" => {
            let opening = openings().find(|(name, _)| *name == value);
            if let Some((game, (_, start))) = Ruleset::named(value).zip(opening) {
                (setup.game, setup.heaps) = (game, Position::new(start));
            }
        }
        "first" => setup.computer_first = value == "computer",
        "opponent" => {
            setup.two_people = value == PERSON;
            setup.level = Level::named(value).unwrap_or(setup.level);
        }
        "columns" => setup.columns = !value.is_empty(),
        "values" => setup.values = !value.is_empty(),
        _ => {}
    }
    matches!(name, "game" | "rule" | "first")
}

/// The choice of game, and of its ending.
pub fn game_and_ending(setup: &Setup) -> Markup {
    let offered = openings().filter_map(|(name, _)| Ruleset::named(name));
    let (mut games, chosen) = (Vec::from_iter(offered.map(option)), setup.game.to_string());
    if games.iter().all(|(name, _)| *name != chosen) {
        games.push(option(setup.game.clone()));
    }
    let endings = Ending::BOTH.map(|it| (it.name(), describe::ending(&setup.game, it)));
    html! {
        (select("game", &say!(game.which), &chosen, &games))
        (select("rule", &say!(controls.ending), setup.ending.name(), &endings))
    }
}

/// The label of the field for a game's position, and what to say under it.
pub fn position_words(game: &Ruleset) -> (String, Markup) {
    match view_of(game).words().limits {
        none if none.is_empty() => {
            (say!(game.heaps, heaps = MOST_HEAPS, largest = LARGEST_HEAP), html! {})
        }
        limits => (say!(game.position), html! { p.aside { (limits) } }),
    }
}

/// Lets a board that starts from `start` be as large as a wide screen allows, on a page that is all its own.
pub fn featured(start: &Position, board: Markup) -> Markup {
    html! { div.featured style={ "--heaps:" (start.sizes().len().max(3)) } { (board) } }
}

pub fn form((setup, heaps): &(Setup, NumbersField)) -> Markup {
    let computers = Level::ALL.map(|level| (level.name(), names::level(level)));
    let opponents = [&computers[..], &[(PERSON, say!(game.person))]].concat();
    let opponent = if setup.two_people { PERSON } else { setup.level.name() };
    let starters = [("reader", say!(duel.you)), ("computer", say!(duel.computer))];
    let starter = starters[usize::from(setup.computer_first)].0;
    let has_theory = view_of(&setup.game).reason(&setup.rulebook(), &setup.heaps).is_some();
    let (label, limits) = position_words(&setup.game);
    html! {
        div.settings {
            div.bar {
                @if has_theory { (checkbox("columns", &say!(game.show_columns), setup.columns)) }
                (checkbox("values", &say!(game.show_values), setup.values))
            }
            div.bar {
                (game_and_ending(setup))
                (select("opponent", &say!(game.opponent), opponent, &opponents))
                @if !setup.two_people { (select("first", &say!(game.starter), starter, &starters)) }
            }
            div.bar {
                (heaps.view(&label, &say!(game.start)))
                (Button::new(Action::Shuffle, say!(game.shuffle)))
            }
            (limits)
        }
    }
}
