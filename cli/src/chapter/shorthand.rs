//! What an author may write in a block that a widget's spec has no words for: the book's own games,
//! the names of their positions, and formulas for numbers.

use std::ops::Range;

use nimbook_engine::Ruleset;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Expander, block::Located, own_games};
use crate::arithmetic::Notation;

/// The keys that hold a position, and those that hold a list of positions.
const POSITION: [&str; 3] = ["start", "heaps", "to"];
const POSITIONS: [&str; 2] = ["positions", "moves"];

type Value<'a> = Spanned<DeValue<'a>>;

/// A text or a number as it was written.
fn written(value: &DeValue<'_>) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => {
            i128::from_str_radix(number.as_str(), number.radix()).ok().map(|it| it.to_string())
        }
        DeValue::Float(number) => Some(number.as_str().into()),
        DeValue::Array(items) => items
            .iter()
            .map(|item| written(item.get_ref()))
            .collect::<Option<Vec<_>>>()
            .map(|it| it.join(" ")),
        _ => None,
    }
}

fn items<'v, 'a>(value: &'v mut Value<'a>) -> impl Iterator<Item = &'v mut Value<'a>> {
    match value.get_mut() {
        DeValue::Array(items) => items.iter_mut(),
        _ => Default::default(),
    }
}

fn tables<'v, 'a>(value: &'v mut Value<'a>) -> impl Iterator<Item = &'v mut DeTable<'a>> {
    items(value).filter_map(|item| match item.get_mut() {
        DeValue::Table(table) => Some(table),
        _ => None,
    })
}

impl Expander {
    /// Spells a block's shorthand out. Gives nothing if that has shown a fault.
    pub(super) fn spell_out(&mut self, spec: &mut DeTable<'_>, at: &Located<'_>) -> Option<()> {
        let faults = self.findings.problems.len();
        if let Some(game) = spec.get_mut("game") {
            let game = self.own_game(game, at)?;
            if own_games::has_names(&game) {
                self.name_positions(&game, spec, at);
            }
        }
        if spec.get("kind").and_then(|kind| kind.get_ref().as_str()) == Some("number") {
            spec.get_mut("answer").into_iter().for_each(|answer| self.work_out(answer, at));
            let replies = spec.get_mut("replies").into_iter().flat_map(tables);
            replies.filter_map(|reply| reply.get_mut("to")).for_each(|to| self.work_out(to, at));
        }
        (self.findings.problems.len() == faults).then_some(())
    }

    fn own_game(&mut self, value: &mut Value<'_>, at: &Located<'_>) -> Option<Ruleset> {
        // The spec's own reading reports what is not text.
        let Some(name) = value.get_ref().as_str() else { return Some(Ruleset::Nim) };
        let game = self.games.named(name);
        let game =
            game.map_err(|message| self.report(&at.place(Some(value.span())), message)).ok()??;
        *value.get_mut() = DeValue::String(game.to_string().into());
        Some(game)
    }

    fn name_positions(&mut self, game: &Ruleset, table: &mut DeTable<'_>, at: &Located<'_>) {
        for (key, value) in table.iter_mut() {
            match key.get_ref().as_ref() {
                key if POSITION.contains(&key) => self.name_position(game, value, at),
                key if POSITIONS.contains(&key) => {
                    items(value).for_each(|it| self.name_position(game, it, at))
                }
                _ => tables(value).for_each(|inner| self.name_positions(game, inner, at)),
            }
        }
    }

    fn name_position(&mut self, game: &Ruleset, value: &mut Value<'_>, at: &Located<'_>) {
        let span = value.span();
        match own_games::position(game, &written(value.get_ref()).unwrap_or_default()) {
            Ok(position) => *value.get_mut() = numbers(position.sizes(), span),
            Err(message) => self.report(&at.place(Some(span)), message),
        }
    }

    fn work_out(&mut self, value: &mut Value<'_>, at: &Located<'_>) {
        if self.unspoilt(value.span(), true, at).is_none() {
            return;
        }
        // TOML writes its own numbers with a point, in any language.
        let own = Notation::default();
        let notation = if value.get_ref().is_str() { &self.notation } else { &own };
        let formula = written(value.get_ref()).unwrap_or_default();
        match notation.value(formula.trim().trim_matches('$')) {
            Ok(number) => *value.get_mut() = DeValue::String(number.to_string().into()),
            Err(why) => self.report(
                &at.place(Some(value.span())),
                format!("cannot work out this number: {why}"),
            ),
        }
    }
}

/// A list of numbers, as if it had been written at `span`.
fn numbers<'a>(sizes: &[u64], span: Range<usize>) -> DeValue<'a> {
    // The crate makes an integer only by parsing one, and then borrows the text. A build has few.
    let number = |size: &u64| DeValue::parse(size.to_string().leak()).ok().map(Spanned::into_inner);
    DeValue::Array(
        sizes.iter().filter_map(number).map(|it| Spanned::new(span.clone(), it)).collect(),
    )
}
