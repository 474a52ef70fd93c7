//! The list of the kinds of exercise. A new kind is a line here, with its files in this folder and in `widgets/src/kinds`.

/// Hands the list of kinds to another macro. Each line names a module and the kind's type in it.
///
/// A stored task may name its kind by that module, so a module is never renamed, and
/// `reading` and `written` are [taken](crate::activity).
#[doc(hidden)]
#[macro_export]
macro_rules! with_kinds {
    ($then:ident) => {
        $then! {
            verdict::Verdict,
            moves::Moves,
            add_heap::AddHeap,
            binary::Binary,
            nim_sum::NimSum,
            grid::Grid,
            tree::Tree,
            beat::Beat,
            blunder::Blunder,
            counterexample::Counterexample,
            order::Order,
            choice::Choice,
            strip::Strip,
            values::Values,
            graph::Graph,
            value::Value,
            mex::Mex,
            choices::Choices,
            number::Number,
        }
    };
}
