//! The list of widgets, and the two ways into it: from a chapter and from a page.

use maud::{Markup, html};
use serde::Deserializer;

use crate::{Claims, Spec, View, Widget, games, guess, steppers, tables, turn, widget::head};

macro_rules! catalogue {
    ($($kind:literal => $spec:ty,)*) => {
        /// The name of every kind of widget, as written after a chapter's opening fence.
        pub const KINDS: &[&str] = &[$($kind),*];

        /// Reads and checks a spec. Gives its drawing, unless it has faults or its kind is unknown.
        pub fn prepare<'de, D: Deserializer<'de>>(
            kind: &str,
            spec: D,
            claims: &mut Claims,
        ) -> Result<Option<Drawing>, D::Error> {
            Ok(match kind {
                $($kind => draw::<$spec>(serde::Deserialize::deserialize(spec)?, claims),)*
                _ => None,
            })
        }

        /// Starts a widget from the JSON in its `data-spec`.
        pub fn start(kind: &str, json: &str) -> Option<Box<dyn Widget>> {
            match kind {
                $($kind => Some(Box::new(serde_json::from_str::<$spec>(json).ok()?.start()?)),)*
                _ => None,
            }
        }
    };
}

catalogue! {
    "game" => games::game::GameSpec,
    "replay" => games::replay::ReplaySpec,
    "proof" => games::proof::ProofSpec,
    "binary" => steppers::binary::Binary,
    "truth-table" => steppers::truth_table::TruthTable,
    "xor" => steppers::xor::Xor,
    "find-move" => steppers::find_move::FindMove,
    "powers" => steppers::powers::Powers,
    "cases" => steppers::cases::Cases,
    "all-ones" => steppers::all_ones::AllOnes,
    "two-strategies" => steppers::two_strategies::TwoStrategies,
    "sum-table" => tables::sum_table::SumTableSpec,
    "grid" => tables::grid::GridSpec,
    "two-endings" => tables::two_endings::TwoEndingsSpec,
    "safe-positions" => tables::safe_positions::SafePositionsSpec,
    "guess" => guess::GuessSpec,
    "turn" => turn::TurnSpec,
}

/// A widget as the page first shows it.
#[derive(Debug)]
pub struct Drawing {
    /// The title to use if the author gave none.
    pub title: String,
    view: View,
    figure: Markup,
}

fn draw<S: Spec>(spec: S, claims: &mut Claims) -> Option<Drawing> {
    let faults = claims.faults.len();
    spec.check(claims);
    if claims.faults.len() > faults {
        return None;
    }
    let title = spec.title();
    let Some(widget) = spec.start() else {
        claims.fault(
            &[],
            "this widget passed its checks but cannot start, which is a bug in nimbook",
        );
        return None;
    };
    Some(Drawing { title, view: widget.view(), figure: S::figure(&widget) })
}

impl Drawing {
    /// The widget's root element, holding its opening view and its still figure.
    pub fn root(&self, kind: &str, id: &str, title: &str, json: &str) -> Markup {
        let [(_, position), (_, rule), (_, turn)] = self.view.attributes();
        html! {
            div.widget id=(id) role="group" aria-label=(title) data-widget=(kind) data-spec=(json)
                data-position=[position] data-rule=[rule] data-turn=[turn] {
                (self.view.live(title))
                div.still { (head(title, "")) (self.figure) }
            }
        }
    }
}
