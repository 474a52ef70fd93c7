//! The boards of the games beyond Nim, and the widgets of their theory.

mod boards;
pub(crate) mod graph;
mod heap_values;
mod lanes;
mod queens;
pub(crate) mod strip;

pub(crate) use self::boards::board;

catalogue! {
    Subtraction { "heap-values" => heap_values::HeapValues, }
    Sums { "graph" => graph::GraphSpec, }
    Queens { "queens" => queens::Queens, }
}
