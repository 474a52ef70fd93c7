//! What an author can write between `{{` and `}}`.

use std::{cell::RefCell, collections::BTreeMap};

use maud::{Markup, html};
use nimbook_engine::{Ending, Outcome, Position, Rulebook, Ruleset, laws::Law, parse_number};
use nimbook_entry::entered_by;
use nimbook_widgets::{Claims, Label, describe, game_name, page, typing, written as shown};
use serde::{Deserialize, de::IntoDeserializer, de::value::Error};

use super::{
    Expander, Passage,
    own_games::{self, OwnGames},
};
use crate::{error::Place, solve::refusal};

thread_local! {
    /// What each law has come to. Laws are part of this program, so `serve` need run each only once.
    static TRIED: RefCell<BTreeMap<String, Option<Position>>> = RefCell::default();
}

/// The game that a directive names with `in GAME` and `misere`, and the rest of its words.
fn game<'t>(text: &'t str, games: &OwnGames) -> Result<(Option<Rulebook>, Vec<&'t str>), String> {
    let (endings, mut words): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| Ending::named(word).is_some());
    let ending = match endings[..] {
        [] => Ending::Normal,
        [name] => Ending::named(name).unwrap_or_default(),
        _ => return Err("name the ending only once".into()),
    };
    let mut game = Some(Ruleset::Nim);
    if let Some(place) = words.windows(2).rposition(|pair| pair[0] == "in") {
        game = games.named(&words.drain(place..place + 2).skip(1).collect::<String>())?;
    }
    Ok((game.map(|game| Rulebook::new(game, ending)), words))
}

/// A position whose moves can be tried, even if it has none or is too large to be drawn.
fn read(rulebook: &Rulebook, text: &str) -> Result<Position, String> {
    let position = own_games::position(rulebook.ruleset(), text)?;
    let is_end = rulebook.rules().fits(&position) && rulebook.is_over(&position);
    // Bouton's theorems judge any move at once.
    let has_formula = *rulebook.ruleset() == Ruleset::Nim;
    if has_formula || is_end {
        Ok(position)
    } else {
        describe::fits(rulebook, &position).map(|()| position)
    }
}

impl Expander {
    /// The directive's HTML and its words for search, or why it cannot be read.
    pub(super) fn directive(
        &mut self,
        text: &str,
        place: &Place,
        passage: &Passage<'_>,
        claims: &mut Claims,
    ) -> Result<(Markup, String), String> {
        // A game whose own block is faulty has been reported there.
        let (Some(rulebook), words) = &game(text, &self.games)? else {
            return Ok((Markup::default(), String::new()));
        };
        let written = |text: &str| own_games::position(rulebook.ruleset(), text);
        let is_name = own_games::has_names(rulebook.ruleset())
            && (words.len() == 1 || written(&words.join(" ")).is_ok());
        let (name, rest) = match words.split_first().filter(|_| !is_name) {
            Some((name, rest)) if name.starts_with(char::is_alphabetic) => (*name, rest.join(" ")),
            _ => ("position", words.join(" ")),
        };
        let mut chip = |position: Position| {
            if matches!(passage.in_block, Some("exercise" | "blank")) {
                return (page::closed_chip(rulebook, &position), words_for(rulebook, &position));
            }
            let (chip, entered) = entered_by(|| page::chip(rulebook, &position));
            self.pages.entry(passage.page.into()).or_default().entries.extend(entered);
            self.named
                .entry((
                    rulebook.ruleset().clone(),
                    rulebook.ending(),
                    rulebook.rules().tidied(&position),
                ))
                .or_insert_with(|| place.clone());
            (chip, words_for(rulebook, &position))
        };
        let solved = |position: &Position| {
            rulebook
                .ruleset()
                .solve(position, rulebook.ending())
                .map_err(|cause| refusal(rulebook, cause))
        };

        if let Some(claim) = named::<Outcome>(name) {
            let position = written(&rest)?;
            if read(rulebook, &rest).is_ok() {
                claims.verdict(&[], rulebook, &position, claim);
            } else {
                let truth = solved(&position)?.outcome;
                claims.require(&[], truth == claim, || {
                    let (position, game) =
                        (shown(rulebook, &position), game_name(rulebook.ruleset()));
                    format!("{position} is {} in {game}, not {name}", truth.name())
                });
            }
            return Ok(chip(position));
        }
        if let Some(claim) = named::<Label>(name) {
            let (from, to) = rest
                .split_once("->")
                .or(rest.split_once('→'))
                .ok_or("write a move as `3 4 5 -> 1 4 5`")?;
            let (from, to) = (read(rulebook, from)?, written(to)?);
            if let Some(next) = claims.legal(&[], rulebook, &from, &to) {
                claims.label(&[], rulebook, [&from, &next], claim);
            }
            let ((from, before), (to, after)) = (chip(from), chip(to));
            return Ok((html! { (from) " → " (to) }, format!("{before} → {after}")));
        }
        match (name, rest.split_once('=')) {
            ("position", _) => Ok(chip(written(&rest)?)),
            ("moves", Some((position, count))) => {
                let count = number(count)?;
                claims.move_count(&[], rulebook, &read(rulebook, position)?, count);
                Ok((html! { (count) }, count.to_string()))
            }
            ("value", Some((position, claim))) => {
                let (position, claim) = (written(position)?, number(claim)?);
                let value = solved(&position)?.value;
                let value =
                    value.ok_or("this position has no Grundy value that can be worked out")?;
                claims.require(&[], value == claim.into(), || {
                    let (position, game) =
                        (shown(rulebook, &position), game_name(rulebook.ruleset()));
                    format!("the Grundy value of {position} in {game} is {value}, not {claim}")
                });
                Ok((html! { (claim) }, claim.to_string()))
            }
            ("moves" | "value", None) => Err(format!("write the claim as `{name} 3 5 7 = 3`")),
            ("minutes", _) => {
                let minutes = number(&rest)?;
                self.pages.entry(passage.page.into()).or_default().minutes =
                    minutes.min(999) as u32;
                Ok((page::minutes(minutes), String::new()))
            }
            ("test", _) => self.test(text.trim().trim_start_matches("test").trim(), claims),
            ("chapter", _) => {
                Err("name a chapter's file as SUMMARY.md does: `chapter rules.md`".into())
            }
            ("untested", _) if rest.is_empty() => {
                self.findings.left_alone.push(place.problem("no law tests this statement"));
                Ok(Default::default())
            }
            _ => Err(format!(
                "`{name}` means nothing here. Write heaps alone, or begin with won, lost, winning, losing, \
                 blunder, hopeless, forced, moves, value, blank, held, screen, paper, end, minutes, chapter, test or untested"
            )),
        }
    }

    fn test(&mut self, name: &str, claims: &mut Claims) -> Result<(Markup, String), String> {
        let counterexample = TRIED
            .with_borrow(|tried| tried.get(name).cloned())
            .or_else(|| Some(Law::named(name)?.counterexample(&mut self.referees)));
        let counterexample = counterexample.ok_or_else(|| {
            format!(
                "there is no law `{name}`; the laws are {}. For a statement that none of them tests, write `{{{{untested}}}}`",
                Vec::from_iter(Law::all().map(|law| law.name)).join(", ")
            )
        })?;
        TRIED.with_borrow_mut(|tried| tried.insert(name.into(), counterexample.clone()));
        claims.require(&[], counterexample.is_none(), || {
            format!("the referee refutes `{name}` on {}", counterexample.unwrap_or_default())
        });
        Ok((page::tested(name), String::new()))
    }
}

/// A position for search.
fn words_for(rulebook: &Rulebook, position: &Position) -> String {
    shown(rulebook, position).trim_matches(['(', ')']).into()
}

/// The value that a word has in a widget's spec, so that prose and specs share one vocabulary.
pub(super) fn named<'a, T: Deserialize<'a>>(word: &'a str) -> Option<T> {
    T::deserialize(IntoDeserializer::<Error>::into_deserializer(word)).ok()
}

fn number(text: &str) -> Result<u64, String> {
    parse_number(text).map_err(|error| typing::parse_error(&error))
}
