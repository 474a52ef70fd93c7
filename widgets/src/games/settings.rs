//! The form in which a reader chooses their own game.

use std::cell::RefCell;

use maud::{Markup, html};
use nimbook_course::{LARGEST_HEAP, MOST_HEAPS};
use nimbook_engine::{Ending, Level, Position, Ruleset};

use super::{scene::board_of, setup::Setup};
use crate::{
    Action,
    parts::{
        controls::{Button, Entry, checkbox, select, select_ending},
        kept::Kept,
    },
};

const PERSON: &str = "person";

/// The opponent's name.
pub fn level_name(level: Level) -> String {
    match level {
        Level::Beginner => say!(game.beginner),
        Level::Improver => say!(game.improver),
        Level::Perfect => say!(game.perfect),
    }
}

/// The games on offer, each with a position to start from.
const GAMES: &[(&str, &[u64])] = &[
    ("nim", &[3, 4, 5]),
    ("subtract:1,2,3", &[21]),
    ("subtract:1,3,4", &[11, 13]),
    ("nimble", &[2, 5, 8]),
    ("northcott", &[1, 8, 2, 6, 3, 5]),
    ("turtles", &[0, 1, 1, 0, 1, 0, 0, 1]),
    ("staircase", &[2, 1, 4, 2, 3]),
    ("lasker", &[2, 5, 7]),
    ("kayles", &[1, 11]),
    ("grundy", &[12]),
    ("wythoff", &[9, 7]),
    ("moore:2", &[3, 5, 6, 7]),
    ("nim+subtract:1,3,4+wythoff", &[4, 10, 5, 2]),
];

/// Where a game other than Nim starts if nobody says.
pub fn usual_start(game: &Ruleset) -> Option<Position> {
    if let Ruleset::Sum(parts) = game {
        return Some(parts.iter().flat_map(|part| &[7, 5][..part.width()]).copied().collect());
    }
    let same = |name: &str| {
        Ruleset::named(name)
            .is_some_and(|other| std::mem::discriminant(&other) == std::mem::discriminant(game))
    };
    GAMES[1..].iter().find(|(name, _)| same(name)).map(|&(_, start)| Position::new(start))
}

fn game_name(game: Ruleset) -> (String, String) {
    let title = board_of(&nimbook_engine::Rulebook::new(game.clone(), Ending::Normal))
        .map(|board| board.words().title);
    (game.to_string(), title.unwrap_or_else(|| say!(game.nim)))
}

/// Applies a changed field, and says whether that makes it a different game.
pub fn change(setup: &mut Setup, name: &str, value: &str) -> bool {
    match name {
        "rule" => setup.ending = Ending::named(value).unwrap_or(setup.ending),
        "game" => {
            if let Some((game, start)) = GAMES
                .iter()
                .find(|(name, _)| *name == value)
                .and_then(|&(name, start)| Some((Ruleset::named(name)?, start)))
            {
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

/// No move changes the form, so its drawing is kept.
pub fn view(setup: &Setup, heaps: &Entry) -> Markup {
    thread_local!(static LAST: RefCell<Kept<(Setup, Entry)>> = RefCell::default());
    LAST.with_borrow_mut(|last| last.drawing((setup.clone(), heaps.clone()), form))
}

fn form((setup, heaps): &(Setup, Entry)) -> Markup {
    let computers = Level::ALL.map(|level| (level.name(), level_name(level)));
    let opponents = [&computers[..], &[(PERSON, say!(game.person))]].concat();
    let opponent = if setup.two_people { PERSON } else { setup.level.name() };
    let starters = [("reader", say!(duel.you)), ("computer", say!(duel.computer))];
    let starter = starters[usize::from(setup.computer_first)].0;
    thread_local!(static OFFERED: Vec<(String, String)> = GAMES.iter().filter_map(|(name, _)| Ruleset::named(name)).map(game_name).collect());
    let (mut games, chosen) = (OFFERED.with(Vec::clone), setup.game.to_string());
    if games.iter().all(|(name, _)| *name != chosen) {
        games.push(game_name(setup.game.clone()));
    }
    let limits = board_of(&setup.rulebook()).map(|board| board.words().limits);
    html! {
        div.settings {
            div.bar {
                (checkbox("columns", &say!(game.show_columns), setup.columns))
                (checkbox("values", &say!(game.show_values), setup.values))
            }
            div.bar {
                (select("game", &say!(game.which), &chosen, &games))
                (select_ending(setup.ending))
                (select("opponent", &say!(game.opponent), opponent, &opponents))
                @if !setup.two_people { (select("first", &say!(game.starter), starter, &starters)) }
            }
            (heaps.view(&if limits.is_some() { say!(game.position) } else { say!(game.heaps, heaps = MOST_HEAPS, largest = LARGEST_HEAP) }, &say!(game.start)))
            @if let Some(limits) = limits { p.aside { (limits) } }
            div.bar { (Button::new(Action::Shuffle, say!(game.shuffle))) }
        }
    }
}
