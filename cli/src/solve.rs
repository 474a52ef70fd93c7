//! `nimbook solve`: a position explained in words, or as JSON.

use std::io::Write;

use anyhow::{Result, anyhow};
use nimbook_engine::{Ending, Outcome, Position, Reason, binary};
use nimbook_widgets::explain;

#[derive(clap::Args)]
pub struct Question {
    /// Whoever takes the last counter loses
    #[arg(long)]
    misere: bool,
    /// The game to solve
    #[arg(long, value_name = "G", value_enum, default_value_t = Game::Nim)]
    game: Game,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    /// The heaps, each from 0 to 2^64 − 1, with spaces or commas between them
    #[arg(value_name = "HEAP", required = true)]
    heaps: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Nim,
}

impl Question {
    pub fn answer(&self, out: &mut impl Write) -> Result<()> {
        let position = explain::read(&self.heaps.join(" ")).map_err(|problem| anyhow!(problem))?;
        let ending = if self.misere { Ending::Misere } else { Ending::Normal };
        match (self.game, self.json) {
            (Game::Nim, true) => json(&position, ending, out)?,
            (Game::Nim, false) => words(&position, ending, out)?,
        }
        Ok(out.flush()?)
    }
}

/// Written a move at a time: many heaps can have as many winning moves, each as long as the position.
fn json(position: &Position, ending: Ending, out: &mut impl Write) -> Result<()> {
    let winner = if position.outcome(ending) == Outcome::Won { "first" } else { "second" };
    let reason = serde_json::to_string(&explain::reason(position, ending))?;
    let (sum, rule) = (position.nim_sum(), ending.name());
    write!(
        out,
        r#"{{"heaps": {:?}, "rule": "{rule}", "winner": "{winner}", "nim_sum": {sum}, "#,
        position.sizes()
    )?;
    if ending == Ending::Normal {
        write!(out, r#""grundy": {sum}, "#)?;
    }
    write!(out, r#""reason": {reason}, "winning_moves": ["#)?;
    for (index, mv) in position.winning_moves(ending).into_iter().enumerate() {
        write!(out, "{}{:?}", if index == 0 { "" } else { ", " }, position.after(mv).sizes())?;
    }
    Ok(writeln!(out, "]}}")?)
}

fn words(position: &Position, ending: Ending, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{}. {}\n", explain::ending(ending), explain::verdict(position, ending))?;
    table(position, out)?;
    writeln!(out)?;
    if matches!(position.reason(ending), Reason::OnlyOnes { .. } | Reason::OneLargeHeap { .. }) {
        writeln!(out, "{}", explain::nim_sum_is_no_guide())?;
    }
    writeln!(out, "{}", explain::reason(position, ending))?;
    for sentence in explain::moves(position, ending) {
        writeln!(out, "{sentence}")?;
    }
    Ok(())
}

/// The heaps in binary above their nim-sum. Place values are given while they fit a terminal.
fn table(position: &Position, out: &mut impl Write) -> Result<()> {
    let largest = position.largest();
    let sum_label = format!("{} {}", explain::nim_sum_label(), position.nim_sum());
    let margin = sum_label.chars().count().max(largest.to_string().len());
    let headed = largest < 1024;
    let width = if headed { largest.to_string().len() + 1 } else { 1 };
    let cells = |cell: &dyn Fn(u64) -> u64| -> String {
        binary::columns(largest).map(|power| format!("{:>width$}", cell(power))).collect()
    };
    let digits = |number| cells(&|power| binary::has(number, power).into());
    if headed {
        writeln!(out, "  {:margin$} |{}", "", cells(&|power| power))?;
    }
    for &size in position.sizes() {
        writeln!(out, "  {size:>margin$} |{}", digits(size))?;
    }
    writeln!(out, "  {}+{}", "-".repeat(margin + 1), "-".repeat(digits(0).len()))?;
    Ok(writeln!(out, "  {sum_label:>margin$} |{}", digits(position.nim_sum()))?)
}
