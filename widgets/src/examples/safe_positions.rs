//! The lost positions worth knowing by heart. Each opens as a game.

use maud::{Markup, html};
use nimbook_engine::{Ending, Outcome, Position, Rulebook, parse_number};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::{
        Claims,
        Key::{Index, Name},
    },
    context::Context,
    names::{self},
    page,
    parts::controls::{select_ending, select_number, status},
    widget::{Spec, View, Widget},
    words::listed,
};

/// The largest value that the reader can give `n` or `m`.
const LARGEST_LETTER: u64 = 9;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct SafePositionsSpec {
    /// Lost under both endings.
    both: Vec<Position>,
    /// Lost in normal play and won in misère play.
    #[serde(default)]
    normal_only: Vec<Position>,
    /// Lost in misère play and won in normal play.
    #[serde(default)]
    misere_only: Vec<Position>,
    /// Families such as `n n m m`, lost under both endings whenever some heap is 2 or more.
    #[serde(default)]
    patterns: Vec<String>,
}

pub struct SafePositions {
    spec: SafePositionsSpec,
    ending: Ending,
    /// The values of `n` and `m`.
    letters: [u64; 2],
}

/// The member of a family for these values of `n` and `m`.
fn member(pattern: &str, [n, m]: [u64; 2]) -> Option<Position> {
    let heap = |word| match word {
        "n" => Some(n),
        "m" => Some(m),
        _ => parse_number(word).ok(),
    };
    pattern.split_whitespace().map(heap).collect()
}

impl Spec for SafePositionsSpec {
    type Widget = SafePositions;

    fn title(&self) -> String {
        say!(safe.title)
    }

    fn check(&self, claims: &mut Claims) {
        use Outcome::{Lost, Won};
        for (key, positions, outcomes) in [
            ("both", &self.both, [Lost, Lost]),
            ("normal-only", &self.normal_only, [Lost, Won]),
            ("misere-only", &self.misere_only, [Won, Lost]),
        ] {
            for (index, position) in positions.iter().enumerate() {
                for (ending, outcome) in Ending::BOTH.into_iter().zip(outcomes) {
                    claims.verdict(
                        &[Name(key), Index(index)],
                        &Rulebook::nim(ending),
                        position,
                        outcome,
                    );
                }
            }
        }
        for (index, pattern) in self.patterns.iter().enumerate() {
            let path = [Name("patterns"), Index(index)];
            let letters =
                (1..=LARGEST_LETTER).flat_map(|n| (1..=LARGEST_LETTER).map(move |m| [n, m]));
            let Some(members) =
                letters.map(|letters| member(pattern, letters)).collect::<Option<Vec<_>>>()
            else {
                claims.fault(
                    &path,
                    "write a pattern as numbers, `n` and `m` with spaces between them",
                );
                continue;
            };
            // With a heap of two or more, the two endings agree.
            let won = members.iter().find(|member| member.as_nim().outcome(Ending::Normal) == Won);
            claims.verdict(&path, &Rulebook::nim(Ending::Normal), won.unwrap_or(&members[0]), Lost);
        }
    }

    fn start(self) -> Option<SafePositions> {
        Some(SafePositions { spec: self, ending: Ending::Normal, letters: [3, 5] })
    }

    fn figure(widget: &SafePositions) -> Markup {
        html! { (widget.table()) p { (widget.changes()) } }
    }
}

impl SafePositions {
    fn entry(&self, position: &Position) -> Markup {
        let chip = page::chip(&Rulebook::nim(self.ending), position);
        html! {
            @match position.as_nim().outcome(self.ending) {
                Outcome::Lost => (chip),
                Outcome::Won => { s { (chip) } " " small { (say!(safe.not_safe)) } }
            }
        }
    }

    fn table(&self) -> Markup {
        let SafePositionsSpec { both, normal_only, misere_only, patterns } = &self.spec;
        let added = misere_only.iter().filter(|_| self.ending == Ending::Misere);
        let fixed =
            normal_only.iter().chain(added).chain(both).map(|position| (None, position.clone()));
        let families = patterns
            .iter()
            .filter_map(|pattern| Some((Some(pattern), member(pattern, self.letters)?)));
        let entries: Vec<_> = fixed.chain(families).collect();
        let most_heaps =
            entries.iter().map(|(_, position)| position.sizes().len()).max().unwrap_or(0);
        html! {
            table.safe { tbody {
                @for count in 1..=most_heaps {
                    @let row: Vec<_> = entries.iter().filter(|(_, position)| position.sizes().len() == count).collect();
                    @if !row.is_empty() {
                        tr {
                            th scope="row" { (say!(safe.heaps, count)) }
                            td { ul { @for (pattern, position) in row {
                                li { @if let Some(pattern) = pattern { i { (pattern) } " = " } (self.entry(position)) }
                            } } }
                        }
                    }
                }
            } }
        }
    }

    fn changes(&self) -> String {
        match (&self.spec.misere_only[..], &self.spec.normal_only[..]) {
            ([], []) => String::new(),
            (added, []) => say!(safe.adds, added = listed(added)),
            ([], removed) => say!(safe.removes, removed = listed(removed)),
            (added, removed) => {
                say!(safe.adds_and_removes, added = listed(added), removed = listed(removed))
            }
        }
    }
}

impl Widget for SafePositions {
    fn update(&mut self, action: Action, _: &mut Context) {
        let Action::Set { name, value } = action else { return };
        match (name.as_str(), Ending::named(&value), parse_number(&value)) {
            ("rule", Some(ending), _) => self.ending = ending,
            ("n", _, Ok(n @ 1..=LARGEST_LETTER)) => self.letters[0] = n,
            ("m", _, Ok(m @ 1..=LARGEST_LETTER)) => self.letters[1] = m,
            _ => {}
        }
    }

    fn view(&self) -> View {
        let body = html! {
            div.bar {
                (select_ending(self.ending))
                @if !self.spec.patterns.is_empty() {
                    @for (letter, value) in ["n", "m"].into_iter().zip(self.letters) {
                        (select_number(letter, letter, value, 1..=LARGEST_LETTER))
                    }
                }
            }
            (self.table())
            (status(if self.ending == Ending::Misere { self.changes() } else { say!(safe.invitation) }))
        };
        View { note: names::ending(self.ending), body, ..View::default() }
    }
}
