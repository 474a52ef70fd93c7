//! The key `take` of a `rules` block: which amounts a move may take from a heap of each size.

use std::sync::LazyLock;

use dashu_int::IBig;
use dashu_ratio::RBig;
use nimbook_engine::games::own::{LARGEST_HEAP, Moves};
use regex::{Captures, Regex};
use serde::Deserialize;
use toml::Spanned;

use super::own_games::Fault;
use crate::{arithmetic::Notation, pattern::pattern};

/// A remainder that is the whole left side of a comparison.
static REMAINDER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^n *(?:mod|%) *(\d+) *([=≠<>≤≥])"));

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    expecting = "write an amount as a number, or as a formula in n such as \"n / 2\""
)]
pub enum Amount {
    Fixed(i64),
    Formula(String),
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "write a number, a formula such as \"n / 2\", \"divisors\", or a table with `amount` \
        or with `from` and `to`, and if need be `when` and `round` (\"down\" or \"up\")"
)]
pub enum Take {
    Plain(Amount),
    Qualified(Qualified),
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Qualified {
    amount: Option<Amount>,
    from: Option<Amount>,
    to: Option<Amount>,
    round: Option<Round>,
    when: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Round {
    Down,
    Up,
}

pub fn moves(takes: &Spanned<Vec<Spanned<Take>>>) -> Result<Moves, Fault> {
    let mut left = vec![0; LARGEST_HEAP as usize + 1];
    for take in takes.get_ref() {
        let rule = match take.get_ref() {
            Take::Plain(amount) => {
                Qualified { amount: Some(amount.clone()), ..Qualified::default() }
            }
            Take::Qualified(rule) => rule.clone(),
        };
        let mut is_used = false;
        for heap in 1..=LARGEST_HEAP {
            for amount in rule.amounts(heap).map_err(|message| (take.span(), message))? {
                left[heap as usize] |= 1 << (heap - amount);
                is_used = true;
            }
        }
        if !is_used {
            return Err((
                take.span(),
                format!("this is no move in any heap of up to {LARGEST_HEAP}"),
            ));
        }
    }
    match takes.get_ref().is_empty() {
        true => Err((takes.span(), "this game has no move".into())),
        false => Ok(Moves::Heap(left)),
    }
}

/// A notation in which `n` is the size of the heap.
fn with_heap(heap: u64) -> Notation {
    Notation { macros: [("n".into(), format!("({heap})"))].into(), ..Notation::default() }
}

impl Qualified {
    /// All that it lets a move take from this heap.
    fn amounts(&self, heap: u64) -> Result<Vec<u64>, String> {
        let all = 1..=heap;
        let value = |amount: &Amount| amount.value(heap).map(|value| self.rounded(value));
        let (least, most) = match (&self.amount, &self.from, &self.to) {
            _ if !self.applies(heap)? => return Ok(Vec::new()),
            (Some(Amount::Formula(word)), None, None) if word == "divisors" => {
                return Ok(all.filter(|&amount| heap.is_multiple_of(amount)).collect());
            }
            (Some(amount), None, None) => (value(amount)?, value(amount)?),
            (None, from, Some(to)) => (from.as_ref().map_or(Ok(RBig::ONE), value)?, value(to)?),
            _ => return Err("give either `amount`, or `from` and `to`".into()),
        };
        Ok(all.filter(|&amount| (&least..=&most).contains(&&amount.into())).collect())
    }

    fn rounded(&self, value: RBig) -> RBig {
        match self.round {
            None => value,
            Some(Round::Down) => value.floor().into(),
            Some(Round::Up) => value.ceil().into(),
        }
    }

    fn applies(&self, heap: u64) -> Result<bool, String> {
        let comparison = match self.when.as_deref().map(str::trim) {
            None => return Ok(true),
            Some("even") => return Ok(heap.is_multiple_of(2)),
            Some("odd") => return Ok(!heap.is_multiple_of(2)),
            Some(text) => {
                text.replace("<=", "≤").replace(">=", "≥").replace("!=", "≠").replace("==", "=")
            }
        };
        let comparison = REMAINDER.replace_all(&comparison, |found: &Captures<'_>| {
            let remainder = found[1].parse().ok().and_then(|divisor| heap.checked_rem(divisor));
            remainder.map_or(found[0].into(), |it| format!("{it} {}", &found[2]))
        });
        let report = with_heap(heap).check(&comparison);
        match report.left_alone.is_none() && report.claims.checked > 0 {
            true => Ok(report.claims.faults.is_empty()),
            false => {
                Err(r#"`when` must be "even", "odd", or a comparison such as "n > 10" or "n mod 3 = 0""#.into())
            }
        }
    }
}

impl Amount {
    fn value(&self, heap: u64) -> Result<RBig, String> {
        let (value, is_fixed) = match self {
            Self::Fixed(number) => (IBig::from(*number).into(), true),
            Self::Formula(formula) => {
                let value = with_heap(heap).value(formula).map_err(|_| {
                    format!("cannot work out `{formula}` for a heap of {heap}. Use numbers, n, + - * / ^ and brackets, and the key `round` to round")
                })?;
                (value, !formula.contains('n'))
            }
        };
        match value {
            _ if is_fixed && value <= RBig::ZERO => {
                Err("a move must take at least 1, or the game can loop".into())
            }
            _ if is_fixed && value > LARGEST_HEAP.into() => {
                Err(format!("a heap holds at most {LARGEST_HEAP}; for all of it, write \"n\""))
            }
            value => Ok(value),
        }
    }
}
