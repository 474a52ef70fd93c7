//! The form in which a reader chooses their own game.

use maud::{Markup, html};
use nimbook_course::{LARGEST_HEAP, MOST_HEAPS};
use nimbook_engine::{Ending, Level};

use super::setup::Setup;
use crate::{
    Action,
    parts::controls::{Button, Entry, checkbox, select, select_ending},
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

/// Applies a changed field, and says whether that makes it a different game.
pub fn change(setup: &mut Setup, name: &str, value: &str) -> bool {
    match name {
        "rule" => setup.ending = Ending::named(value).unwrap_or(setup.ending),
        "first" => setup.computer_first = value == "computer",
        "opponent" => {
            setup.two_people = value == PERSON;
            setup.level = Level::named(value).unwrap_or(setup.level);
        }
        "columns" => setup.columns = !value.is_empty(),
        "values" => setup.values = !value.is_empty(),
        _ => {}
    }
    matches!(name, "rule" | "first" | "opponent")
}

pub fn view(setup: &Setup, heaps: &Entry) -> Markup {
    let computers = Level::ALL.map(|level| (level.name(), level_name(level)));
    let opponents = [&computers[..], &[(PERSON, say!(game.person))]].concat();
    let opponent = if setup.two_people { PERSON } else { setup.level.name() };
    let starters = [("reader", say!(duel.you)), ("computer", say!(duel.computer))];
    let starter = starters[usize::from(setup.computer_first)].0;
    html! {
        div.settings {
            div.bar {
                (checkbox("columns", &say!(game.show_columns), setup.columns))
                (checkbox("values", &say!(game.show_values), setup.values))
            }
            div.bar {
                (select_ending(setup.ending))
                (select("opponent", &say!(game.opponent), opponent, &opponents))
                @if !setup.two_people { (select("first", &say!(game.starter), starter, &starters)) }
            }
            (heaps.view(&say!(game.heaps, heaps = MOST_HEAPS, largest = LARGEST_HEAP), &say!(game.start)))
            div.bar { (Button::new(Action::Shuffle, say!(game.shuffle))) }
        }
    }
}
