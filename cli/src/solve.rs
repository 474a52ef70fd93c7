//! `nimbook solve`: a position explained in words, or as JSON.

use std::io::Write;

use anyhow::{Result, anyhow};
use nimbook_engine::{
    Ending, Outcome, Position, Reason, Referee, Rulebook, Ruleset,
    beyond::{self, OutOfReach, Solution},
    binary,
};
use nimbook_widgets::{GameName, explain, tell, words::listed};

#[derive(clap::Args)]
pub struct Question {
    /// Whoever takes the last counter loses
    #[arg(long)]
    misere: bool,
    /// The game: nim, subtract:1,3,4, kayles, lasker, grundy, wythoff, moore:K, or any other of the book
    #[arg(long, value_name = "G", default_value = "nim", value_parser = |name: &str| GameName::try_from(name.to_owned()))]
    game: GameName,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    /// The heaps, each from 0 to 2^64 − 1, with spaces or commas between them
    #[arg(value_name = "HEAP", required = true)]
    heaps: Vec<String>,
}

impl Question {
    pub fn answer(&self, out: &mut impl Write) -> Result<()> {
        let position = explain::read(&self.heaps.join(" ")).map_err(|problem| anyhow!(problem))?;
        let ending = if self.misere { Ending::Misere } else { Ending::Normal };
        match (&self.game.0, self.json) {
            (Ruleset::Nim, true) => json(&position, ending, out)?,
            (Ruleset::Nim, false) => words(&position, ending, out)?,
            (game, as_json) => {
                let rulebook = Rulebook::new(game.clone(), ending);
                let solution = beyond::solve(game, &position, ending)
                    .map_err(|cause| anyhow!(refusal(&rulebook, cause)))?;
                if as_json {
                    other_json(&rulebook, &position, &solution, out)
                } else {
                    other_words(&rulebook, &position, &solution, out)
                }?;
            }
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

/// Why a position is not solved.
pub fn refusal(rulebook: &Rulebook, cause: OutOfReach) -> String {
    let game = rulebook.ruleset();
    match cause {
        OutOfReach::Shape if *game == Ruleset::Wythoff => {
            "wythoff is played with exactly two heaps".into()
        }
        OutOfReach::Shape => format!(
            "{game} is solved only for positions that fit its board. {}",
            tell::limits(rulebook)
        ),
        OutOfReach::Heap(limit) => format!(
            "no period of {game} has been proved, so its heaps are solved only up to {limit}"
        ),
        OutOfReach::Search if game.is_endless(rulebook.ending()) => format!(
            "in misère play {game} can go on for ever, so neither player can force a win. It is solved only in normal play."
        ),
        OutOfReach::Search => format!(
            "only a search can solve this position of {game} in misère play, and it would pass the limit of {} moves. Try fewer or smaller heaps.",
            Referee::MOST_MOVES
        ),
    }
}

fn other_json(
    rulebook: &Rulebook,
    position: &Position,
    solution: &Solution,
    out: &mut impl Write,
) -> Result<()> {
    let winner = if solution.outcome == Outcome::Won { "first" } else { "second" };
    let (game, rule, heaps, sum) =
        (rulebook.ruleset(), rulebook.ending().name(), position.sizes(), position.nim_sum());
    write!(
        out,
        r#"{{"game": "{game}", "heaps": {heaps:?}, "rule": "{rule}", "winner": "{winner}", "nim_sum": {sum}, "#
    )?;
    if let Some(value) = solution.value {
        write!(out, r#""grundy": {value}, "#)?;
    }
    let moves = Vec::from_iter(solution.moves.iter().map(Position::sizes));
    Ok(writeln!(
        out,
        r#""winning_moves": {moves:?}, "all_moves_listed": {}}}"#,
        solution.is_complete
    )?)
}

fn other_words(
    rulebook: &Rulebook,
    position: &Position,
    solution: &Solution,
    out: &mut impl Write,
) -> Result<()> {
    /// How many moves are shown, where they are too many to list.
    const SOME: usize = 10;
    writeln!(out, "{}. {}", tell::terms(rulebook), tell::rule(rulebook))?;
    writeln!(out, "{position} is {} for the player to move.", solution.outcome.name())?;
    match (solution.value, &solution.heap_values[..]) {
        (Some(value), values @ [_, _, ..]) => writeln!(
            out,
            "The heaps have the Grundy values {}, whose nim-sum is {value}.",
            listed(values)
        )?,
        (Some(value), _) => writeln!(out, "Its Grundy value is {value}.")?,
        (None, _) => {}
    }
    match (solution.moves.len(), solution.is_complete) {
        (0, _) => writeln!(out, "There is no winning move.")?,
        (1, _) => writeln!(out, "There is one winning move. It leaves:")?,
        (count, true) => writeln!(out, "There are {count} winning moves. They leave:")?,
        (count, false) => writeln!(
            out,
            "There are more than {count} winning moves, too many to list. Some of them leave:"
        )?,
    }
    for next in solution.moves.iter().take(if solution.is_complete { usize::MAX } else { SOME }) {
        writeln!(out, "  {next}")?;
    }
    Ok(())
}
