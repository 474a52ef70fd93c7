//! A solution as JSON.

use std::io::{self, Write};

use nimbook_engine::{Outcome, Position, Rulebook, Ruleset, Solution};
use nimbook_widgets::describe;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    heaps: &'a [u64],
    rule: &'a str,
    winner: &'a str,
    nim_sum: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    winning_moves: Moves<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_moves_listed: Option<bool>,
}

enum Moves<'a> {
    Listed(&'a [Position]),
    /// All of Nim's, made one at a time: many heaps can have as many, each as long as the position.
    OfNim(&'a Rulebook, &'a Position),
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Listed(moves) => serializer.collect_seq(moves.iter().map(Position::sizes)),
            Self::OfNim(rulebook, position) => {
                let moves = position.as_nim().winning_moves(rulebook.ending()).into_iter();
                serializer.collect_seq(moves.map(|mv| position.after(mv).sizes().to_vec()))
            }
        }
    }
}

/// One line, with a space after each comma and colon.
struct Spaced;

impl serde_json::ser::Formatter for Spaced {
    fn begin_array_value<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b", " })
    }

    fn begin_object_key<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.begin_array_value(out, is_first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

pub fn write(
    rulebook: &Rulebook,
    position: &Position,
    solution: &Solution,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut report = Report {
        game: None,
        heaps: position.sizes(),
        rule: rulebook.ending().name(),
        winner: if solution.outcome == Outcome::Won { "first" } else { "second" },
        nim_sum: position.nim_sum(),
        grundy: solution.value,
        reason: None,
        winning_moves: Moves::Listed(&solution.moves),
        all_moves_listed: None,
    };
    match rulebook.ruleset() {
        Ruleset::Nim => {
            report.reason = Some(describe::reason(rulebook, position));
            report.winning_moves = Moves::OfNim(rulebook, position);
        }
        game => {
            (report.game, report.all_moves_listed) =
                (Some(game.to_string()), Some(solution.is_complete))
        }
    }
    report.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Spaced))?;
    writeln!(out)
}
