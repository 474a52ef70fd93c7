//! Cuts one WebAssembly program into a module for each [`Piece`].
//!
//! The modules share the core's memory and table. A piece imports what it calls from those that it
//! needs, and the core calls into a piece through slots in the table, which the piece fills.

mod graph;
mod module;
mod panics;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use anyhow::{Result, ensure};
use nimbook_engine::Piece;

use self::graph::{Graph, Item};

/// What one module holds.
#[derive(Default)]
struct Share<'a> {
    functions: BTreeSet<&'a str>,
    constants: Vec<Range<usize>>,
}

/// Which piece holds what.
struct Plan<'a> {
    shares: BTreeMap<Piece, Share<'a>>,
    /// All that the linker made, whether or not a piece reaches it.
    whole: Share<'a>,
    /// The functions at which the program is cut, in the order of their slots.
    gates: Vec<&'a str>,
}

/// `linked` is the program with its relocations, and `bind` runs the bindings generator on it.
pub fn cut(
    mut linked: Vec<u8>,
    bind: impl FnOnce(&[u8]) -> Result<Vec<u8>>,
) -> Result<Vec<(Piece, Vec<u8>)>> {
    let silenced = panics::silence(&mut linked)?;
    let (graph, bound) = (Graph::read(&linked, &silenced)?, bind(&linked)?);
    let plan = plan(&graph)?;
    let mut links = module::Links::default();
    // Backwards, so that each module knows what later ones import from it.
    let pieces = Piece::ALL.into_iter().rev();
    pieces.map(|piece| Ok((piece, module::write(&bound, piece, &plan, &mut links)?))).collect()
}

fn plan<'a>(graph: &Graph<'a>) -> Result<Plan<'a>> {
    let distinct: BTreeSet<_> = graph.names.values().collect();
    ensure!(distinct.len() == graph.names.len(), "two functions have one name");
    let gates = graph.gates();
    let mut users: BTreeMap<Item, Vec<Piece>> = BTreeMap::new();
    for piece in Piece::ALL {
        graph
            .reach(piece, &gates)
            .into_iter()
            .for_each(|item| users.entry(item).or_default().push(piece));
    }
    let mut shares = BTreeMap::from(Piece::ALL.map(|piece| (piece, Share::default())));
    for (item, users) in &users {
        // Its home is the last piece that is loaded whenever one of its users is.
        let serves_all = |piece: &Piece| users.iter().all(|user| user.with_needs().contains(piece));
        let home = Piece::ALL.into_iter().rfind(serves_all).unwrap_or(Piece::Core);
        let share = shares.entry(home).or_default();
        share.functions.extend(graph.names.get(item));
        share.constants.extend(graph.constants.get(item).cloned());
    }
    for (piece, share) in &shares {
        ensure!(!share.functions.is_empty(), "no `apart!` names the piece {piece:?}");
    }
    let mut gates = Vec::from_iter(gates.iter().map(|(item, piece)| (piece, graph.names[item])));
    gates.sort_by_key(|&(piece, _)| piece);
    let whole = Share {
        functions: graph.names.values().copied().collect(),
        constants: graph.constants.values().cloned().collect(),
    };
    Ok(Plan { shares, whole, gates: gates.into_iter().map(|(_, name)| name).collect() })
}
