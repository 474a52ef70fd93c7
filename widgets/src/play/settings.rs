//! The form in which a reader chooses their own game.

use maud::{Markup, html};
use nimbook_course::{LARGEST_HEAP, MOST_HEAPS};
use nimbook_engine::{Ending, Level, Position, Ruleset};

use super::setup::Setup;
use crate::{
    action::Action,
    games::{openings, view_of},
    names,
    parts::controls::{Button, NumbersField, checkbox, select, select_ending},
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

pub fn form((setup, heaps): &(Setup, NumbersField)) -> Markup {
    let computers = Level::ALL.map(|level| (level.name(), names::level(level)));
    let opponents = [&computers[..], &[(PERSON, say!(game.person))]].concat();
    let opponent = if setup.two_people { PERSON } else { setup.level.name() };
    let starters = [("reader", say!(duel.you)), ("computer", say!(duel.computer))];
    let starter = starters[usize::from(setup.computer_first)].0;
    let offered = openings().filter_map(|(name, _)| Ruleset::named(name));
    let (mut games, chosen) = (Vec::from_iter(offered.map(option)), setup.game.to_string());
    if games.iter().all(|(name, _)| *name != chosen) {
        games.push(option(setup.game.clone()));
    }
    let view = view_of(&setup.game);
    let has_theory = view.reason(&setup.rulebook(), &setup.heaps).is_some();
    let limits = Some(view.words().limits).filter(|limits| !limits.is_empty());
    html! {
        div.settings {
            div.bar {
                @if has_theory { (checkbox("columns", &say!(game.show_columns), setup.columns)) }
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
