//! An explanation as lines of text.

use std::io::{self, Write};

use nimbook_engine::{Position, Ruleset, binary};
use nimbook_widgets::{describe, names, solving::Explanation, words::paragraph};

/// The verdict, the reason and the winning moves, and for Nim, Bouton's table.
pub fn write(explanation: &Explanation, out: &mut impl Write) -> io::Result<()> {
    let Explanation { rulebook, position, reason, .. } = explanation;
    writeln!(out, "{}", paragraph([describe::terms(rulebook) + ".", describe::rule(rulebook)]))?;
    writeln!(out, "{} {}\n", explanation.winner(), explanation.verdict())?;
    if *rulebook.ruleset() == Ruleset::Nim {
        table(position, out)?;
        writeln!(out)?;
    }
    writeln!(out, "{reason}")?;
    let mut lines = explanation.move_count().into_iter().chain(explanation.moves());
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

/// The heaps in binary above their nim-sum. Place values are given while they fit a terminal.
fn table(position: &Position, out: &mut impl Write) -> io::Result<()> {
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
    writeln!(out, "  {sum_label:>margin$} |{}", digits(position.nim_sum()))
}
