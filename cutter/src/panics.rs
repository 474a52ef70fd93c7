//! Makes a panic trap at once. In a browser it ends in a trap anyway, and its message goes nowhere.

use std::collections::BTreeSet;

use anyhow::Result;
use wasmparser::{Operator, Parser, Payload};

/// The code of the instruction that traps.
const UNREACHABLE: u8 = 0x00;

/// Fills with traps each run of instructions that can only end in one, and gives the places filled.
///
/// Nothing moves, so the linker's relocations still hold for all other places.
pub fn silence(module: &mut [u8]) -> Result<BTreeSet<usize>> {
    let mut filled = BTreeSet::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CodeSectionEntry(body) = payload? else { continue };
        let mut operators = body.get_operators_reader()?;
        let mut run = operators.original_position();
        while !operators.eof() {
            match operators.read_with_offset()? {
                (Operator::Unreachable, place) => filled.extend(run..place),
                (operator, _) if branches(&operator) => run = operators.original_position(),
                _ => {}
            }
        }
    }
    filled.iter().for_each(|&place| module[place] = UNREACHABLE);
    Ok(filled)
}

/// Whether control can leave or join a run at this instruction. The target has no exceptions.
fn branches(operator: &Operator<'_>) -> bool {
    use Operator::*;
    matches!(
        operator,
        Block { .. }
            | Loop { .. }
            | If { .. }
            | Else
            | End
            | Br { .. }
            | BrIf { .. }
            | BrTable { .. }
            | Return
            | ReturnCall { .. }
            | ReturnCallIndirect { .. }
    )
}
