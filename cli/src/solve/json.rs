//! A solution as JSON.

use std::io::{self, Write};

use nimbook_engine::{Outcome, Ruleset};
use nimbook_widgets::solving::Explanation;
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
    reason: &'a str,
    winning_moves: Moves<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all_moves_listed: Option<bool>,
}

/// Written one at a time, since all of them together may not fit in memory.
struct Moves<'a>(&'a Explanation);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.winning().0.map(|next| next.sizes().to_vec()))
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

pub fn write(explanation: &Explanation, out: &mut impl Write) -> io::Result<()> {
    let Explanation { rulebook, position, solution, reason } = explanation;
    let other_game = Some(rulebook.ruleset()).filter(|game| **game != Ruleset::Nim);
    let report = Report {
        game: other_game.map(Ruleset::to_string),
        heaps: position.sizes(),
        rule: rulebook.ending().name(),
        winner: if solution.outcome == Outcome::Won { "first" } else { "second" },
        nim_sum: position.nim_sum(),
        grundy: solution.value,
        reason,
        winning_moves: Moves(explanation),
        all_moves_listed: other_game.map(|_| solution.is_complete),
    };
    report.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Spaced))?;
    writeln!(out)
}
