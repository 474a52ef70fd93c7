//! A solution in words.

use std::io::Write;

use anyhow::Result;
use nimbook_engine::{Position, Reason, Rulebook, Solution, binary};
use nimbook_widgets::{describe, names, words::listed};

/// Bouton's table for Nim, and every winning move.
pub fn with_table(rulebook: &Rulebook, position: &Position, out: &mut impl Write) -> Result<()> {
    let (heaps, ending) = (position.as_nim(), rulebook.ending());
    writeln!(out, "{}. {}\n", describe::terms(rulebook), describe::verdict(rulebook, position))?;
    table(position, out)?;
    writeln!(out)?;
    if matches!(heaps.reason(ending), Reason::OnlyOnes { .. } | Reason::OneLargeHeap { .. }) {
        writeln!(out, "{}", describe::nim_sum_is_no_guide())?;
    }
    writeln!(out, "{}", describe::reason(rulebook, position))?;
    let moves = heaps.winning_moves(ending);
    if !position.is_over() {
        writeln!(out, "{}", describe::move_count(moves.len()))?;
    }
    for mv in moves {
        writeln!(out, "{}", describe::advice(rulebook, position, &position.after(mv)))?;
    }
    Ok(())
}

/// The heaps in binary above their nim-sum. Place values are given while they fit a terminal.
fn table(position: &Position, out: &mut impl Write) -> Result<()> {
    let largest = position.largest();
    let sum_label = format!("{} {}", names::nim_sum(), position.nim_sum());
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

/// The verdict, the Grundy values and the winning moves.
pub fn with_values(
    rulebook: &Rulebook,
    position: &Position,
    solution: &Solution,
    out: &mut impl Write,
) -> Result<()> {
    /// How many moves are shown, where they are too many to list.
    const SOME: usize = 10;
    writeln!(out, "{}. {}", describe::terms(rulebook), describe::rule(rulebook))?;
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
