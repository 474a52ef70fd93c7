//! The list of the widgets that are about Nim alone.

use crate::{games, lab, steppers, tables, turn};

catalogue! {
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
    "turn" => turn::TurnSpec,
    "lab" => lab::LabSpec,
    "ladder" => games::ladder::LadderSpec,
}
