//! What an author can write between `{{` and `}}`.

use maud::{Markup, html};
use nimbook_engine::{
    Ending, Outcome, Position,
    laws::{LAWS, Law, Referees},
    parse_number,
};
use nimbook_widgets::{Claims, Label, explain, page};
use serde::{Deserialize, de::IntoDeserializer, de::value::Error};

use super::{Expander, Passage};
use crate::problem::Place;

impl Expander {
    /// The directive's HTML and its words for search, or why it cannot be read.
    pub(super) fn directive(
        &mut self,
        text: &str,
        place: &Place,
        passage: &Passage<'_>,
        claims: &mut Claims,
    ) -> Result<(Markup, String), String> {
        let (endings, words): (Vec<_>, Vec<_>) =
            text.split_whitespace().partition(|word| Ending::named(word).is_some());
        let ending = match endings[..] {
            [] => Ending::Normal,
            [name] => Ending::named(name).unwrap_or_default(),
            _ => return Err("name the ending only once".into()),
        };
        let (name, rest) = match words.split_first() {
            Some((name, rest)) if name.starts_with(char::is_alphabetic) => (*name, rest.join(" ")),
            _ => ("position", words.join(" ")),
        };
        let mut chip = |position: Position| {
            if passage.in_exercise {
                return (page::closed_chip(&position, ending), position.joined(", "));
            }
            self.named.entry((position.tidied(), ending)).or_insert_with(|| place.clone());
            (page::chip(&position, ending), position.joined(", "))
        };

        if let Some(claim) = named::<Outcome>(name) {
            let position = explain::read(&rest)?;
            claims.verdict(&[], &position, ending, claim);
            return Ok(chip(position));
        }
        if let Some(claim) = named::<Label>(name) {
            let (from, to) = rest
                .split_once("->")
                .or(rest.split_once('→'))
                .ok_or("write a move as `3 4 5 -> 1 4 5`")?;
            let (from, to) = (explain::read(from)?, explain::read(to)?);
            if let Some(mv) = claims.legal(&[], &from, &to) {
                claims.label(&[], &from, mv, ending, claim);
            }
            let ((from, before), (to, after)) = (chip(from), chip(to));
            return Ok((html! { (from) " → " (to) }, format!("{before} → {after}")));
        }
        match name {
            "position" => Ok(chip(explain::read(&rest)?)),
            "moves" => {
                let (position, count) =
                    rest.split_once('=').ok_or("write the claim as `moves 3 5 7 = 3`")?;
                let count = number(count)?;
                claims.move_count(&[], &explain::read(position)?, ending, count);
                Ok((html! { (count) }, count.to_string()))
            }
            "minutes" => {
                let minutes = number(&rest)?;
                self.pages.entry(passage.page.into()).or_default().minutes =
                    minutes.min(999) as u32;
                Ok((page::minutes(minutes), String::new()))
            }
            "test" => {
                test(text.trim().trim_start_matches("test").trim(), claims, &mut self.referees)
            }
            _ => Err(format!(
                "`{name}` means nothing here. Write heaps alone, or begin with won, lost, winning, losing, \
             blunder, hopeless, forced, moves, minutes or test"
            )),
        }
    }
}

fn test(
    name: &str,
    claims: &mut Claims,
    referees: &mut Referees,
) -> Result<(Markup, String), String> {
    let law = Law::named(name).ok_or_else(|| {
        let known: Vec<_> = LAWS.iter().map(|law| law.name).collect();
        format!("there is no law `{name}`; the laws are {}", known.join(", "))
    })?;
    let counterexample = law.counterexample(referees);
    claims.require(&[], counterexample.is_none(), || {
        format!("the referee refutes `{name}` on {}", counterexample.unwrap_or_default())
    });
    Ok((page::tested(name), String::new()))
}

/// The value that a word has in a widget's spec, so that prose and specs share one vocabulary.
fn named<'a, T: Deserialize<'a>>(word: &'a str) -> Option<T> {
    T::deserialize(IntoDeserializer::<Error>::into_deserializer(word)).ok()
}

fn number(text: &str) -> Result<u64, String> {
    parse_number(text).map_err(|error| explain::parse_error(&error))
}
