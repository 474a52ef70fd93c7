//! The list of the widgets that are about Nim alone.

use crate::{games, lab, steppers, tables, turn};

catalogue! {
    Nim {
        "turn" => turn::TurnSpec,
    }
    Backwards {
        "cases" => steppers::cases::Cases,
        "grid" => tables::grid::GridSpec,
    }
    Lab {
        "lab" => lab::LabSpec,
    }
    Binary {
        "binary" => steppers::binary::Binary,
        "truth-table" => steppers::truth_table::TruthTable,
        "xor" => steppers::xor::Xor,
        "sum-table" => tables::sum_table::SumTableSpec,
    }
    Proofs {
        "proof" => games::proof::ProofSpec,
    }
    Strategy {
        "find-move" => steppers::find_move::FindMove,
        "powers" => steppers::powers::Powers,
        "safe-positions" => tables::safe_positions::SafePositionsSpec,
        "ladder" => games::ladder::LadderSpec,
    }
    Misere {
        "all-ones" => steppers::all_ones::AllOnes,
        "two-strategies" => steppers::two_strategies::TwoStrategies,
        "two-endings" => tables::two_endings::TwoEndingsSpec,
    }
}
