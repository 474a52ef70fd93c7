//! Makes one piece's module, by taking from the whole program all that the piece does not hold.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use nimbook_engine::Piece;
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, Function, FunctionBuilder,
    FunctionId, FunctionKind, GlobalKind, ImportKind, ImportedFunction, InstrSeqBuilder, LocalId,
    Module, ModuleConfig, ir::Value,
};

use super::Plan;

/// Constants this close together share a segment, whose heading would be longer than the gap.
const SMALL_GAP: usize = 8;
/// The core is loaded first, so it can bridge a wider gap with zeros, which compress.
const ZEROS: usize = 200;

/// Something that one module gives another, by its index in the whole program.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shared {
    Function(usize),
    Table(usize),
    Memory(usize),
    Global(usize),
}

/// The short name of everything that the modules written so far import.
#[derive(Default)]
pub struct Links(BTreeMap<Shared, String>);

pub fn write(program: &[u8], piece: Piece, plan: &Plan<'_>, links: &mut Links) -> Result<Vec<u8>> {
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let mut module = config.parse(program)?;
    let customs = Vec::from_iter(module.customs.iter().map(|(id, _)| id));
    customs.into_iter().for_each(|id| _ = module.customs.delete(id));

    let ids: BTreeMap<_, _> =
        module.funcs.iter().filter_map(|it| Some((it.name.clone()?, it.id()))).collect();
    let gates = plan.gates.iter().map(|name| ids.get(*name).copied().context("a gate is missing"));
    let gates = gates.collect::<Result<Vec<_>>>()?;
    let is_own = |function: &&Function| match (&function.kind, function.name.as_deref()) {
        (FunctionKind::Local(_), Some(name)) if plan.whole.functions.contains(name) => {
            plan.shares[&piece].functions.contains(name)
        }
        // An import, or something that the bindings have added.
        _ => piece == Piece::Core,
    };
    let mut own: BTreeSet<_> = module.funcs.iter().filter(is_own).map(Function::id).collect();
    // The core has a stand-in for each gate.
    own.extend(gates.iter().filter(|_| piece == Piece::Core));

    fill_table(&mut module, piece, &own, &gates)?;
    keep_constants(&mut module, piece, plan)?;
    if piece != Piece::Core {
        import_the_rest(&mut module, &own);
    }
    export(&mut module, piece, &own, links);
    walrus::passes::gc::run(&mut module);
    if piece != Piece::Core {
        name_imports(&mut module, links)?;
    }
    Ok(module.emit_wasm())
}

/// Leaves in the table only the piece's own functions, and adds a slot for each gate.
fn fill_table(
    module: &mut Module,
    piece: Piece,
    own: &BTreeSet<FunctionId>,
    gates: &[FunctionId],
) -> Result<()> {
    let table = module.tables.main_function_table()?.context("the program has no table")?;
    let mut slots = BTreeMap::new();
    for id in std::mem::take(&mut module.tables.get_mut(table).elem_segments) {
        let segment = module.elements.get(id);
        let (ElementKind::Active { offset, .. }, ElementItems::Functions(functions)) =
            (&segment.kind, &segment.items)
        else {
            bail!("the table is filled in an unknown way");
        };
        slots.extend((number(offset)?..).zip(functions.iter().copied()));
        module.elements.delete(id);
    }

    let first = module.tables.get(table).initial as usize;
    let size = (first + gates.len()) as u64;
    (module.tables.get_mut(table).initial, module.tables.get_mut(table).maximum) =
        (size, Some(size));
    for (slot, &gate) in (first..).zip(gates) {
        if piece == Piece::Core {
            let signature = module.funcs.get(gate).ty();
            rewrite(module, gate, |body, arguments| {
                arguments.iter().for_each(|&argument| _ = body.local_get(argument));
                body.i32_const(slot as i32).call_indirect(signature, table);
            });
        } else {
            slots.insert(slot, gate);
        }
    }

    let slots = Vec::from_iter(slots.into_iter().filter(|(_, function)| own.contains(function)));
    for run in slots.chunk_by(|(one, _), (next, _)| one + 1 == *next) {
        let functions =
            ElementItems::Functions(run.iter().map(|&(_, function)| function).collect());
        let id = module
            .elements
            .add(ElementKind::Active { table, offset: constant(run[0].0) }, functions);
        module.tables.get_mut(table).elem_segments.insert(id);
    }
    Ok(())
}

/// Gives a function another body, which `write` makes from its arguments.
fn rewrite(
    module: &mut Module,
    function: FunctionId,
    write: impl FnOnce(&mut InstrSeqBuilder<'_>, &[LocalId]),
) {
    let (params, results) = module.types.params_results(module.funcs.get(function).ty());
    let (params, results) = (params.to_vec(), results.to_vec());
    let arguments = Vec::from_iter(params.iter().map(|&kind| module.locals.add(kind)));
    let mut builder = FunctionBuilder::new(&mut module.types, &params, &results);
    write(&mut builder.func_body(), &arguments);
    module.funcs.get_mut(function).kind = FunctionKind::Local(builder.local_func(arguments));
}

/// Leaves only the piece's own constants. The core also keeps whatever is not a known constant.
fn keep_constants(module: &mut Module, piece: Piece, plan: &Plan<'_>) -> Result<()> {
    let segments = Vec::from_iter(module.data.iter().map(|segment| segment.id()));
    for id in segments {
        let mut bytes = std::mem::take(&mut module.data.get_mut(id).value);
        let DataKind::Active { memory, ref offset } = module.data.get(id).kind else {
            bail!("the memory is filled in an unknown way");
        };
        let start = number(offset)?;
        module.data.delete(id);
        module.memories.get_mut(memory).data_segments.remove(&id);

        let mut kept = vec![piece == Piece::Core; bytes.len()];
        for (ranges, keep) in
            [(&plan.whole.constants, false), (&plan.shares[&piece].constants, true)]
        {
            for range in ranges {
                let here = range.start.wrapping_sub(start)..range.end.wrapping_sub(start);
                kept.get_mut(here).unwrap_or_default().fill(keep);
            }
        }
        let places = Vec::from_iter((0..bytes.len()).filter(|&place| kept[place]));
        let gap = if piece == Piece::Core { ZEROS } else { SMALL_GAP };
        if piece == Piece::Core {
            bytes.iter_mut().zip(&kept).filter(|(_, kept)| !**kept).for_each(|(byte, _)| *byte = 0);
        }
        for run in places.chunk_by(|one, next| next - one <= gap) {
            let (from, to) = (run[0], run[run.len() - 1]);
            let kind = DataKind::Active { memory, offset: constant(start + from) };
            let id = module.data.add(kind, bytes[from..=to].into());
            module.memories.get_mut(memory).data_segments.insert(id);
        }
    }
    Ok(())
}

/// Turns all but the piece's own functions into imports, which have no names yet.
fn import_the_rest(module: &mut Module, own: &BTreeSet<FunctionId>) {
    let Module { imports, exports, funcs, tables, memories, globals, start, .. } = module;
    (*imports, *exports, *start) = Default::default();
    for function in funcs.iter_mut().filter(|function| !own.contains(&function.id())) {
        let (import, ty) = (imports.add("", "", function.id()), function.ty());
        function.kind = FunctionKind::Import(ImportedFunction { import, ty });
    }
    for table in tables.iter_mut() {
        table.import = Some(imports.add("", "", table.id()));
    }
    for memory in memories.iter_mut() {
        memory.import = Some(imports.add("", "", memory.id()));
    }
    for id in Vec::from_iter(globals.iter().map(|global| global.id())) {
        globals.get_mut(id).kind = GlobalKind::Import(imports.add("", "", id));
    }
}

/// Exports what later modules have asked for, if this one has it.
fn export(module: &mut Module, piece: Piece, own: &BTreeSet<FunctionId>, links: &Links) {
    let mut held: Vec<(Shared, ExportItem)> =
        own.iter().map(|&id| (Shared::Function(id.index()), id.into())).collect();
    if piece == Piece::Core {
        held.extend(
            module.tables.iter().map(|it| (Shared::Table(it.id().index()), it.id().into())),
        );
        held.extend(
            module.memories.iter().map(|it| (Shared::Memory(it.id().index()), it.id().into())),
        );
        held.extend(
            module.globals.iter().map(|it| (Shared::Global(it.id().index()), it.id().into())),
        );
    }
    let mut asked =
        Vec::from_iter(held.into_iter().filter_map(|(key, item)| Some((links.0.get(&key)?, item))));
    asked.sort_by_key(|&(name, _)| name);
    asked.into_iter().for_each(|(name, item)| _ = module.exports.add(name, item));
}

fn name_imports(module: &mut Module, links: &mut Links) -> Result<()> {
    for import in module.imports.iter_mut() {
        let shared = match import.kind {
            ImportKind::Function(id) => Shared::Function(id.index()),
            ImportKind::Table(id) => Shared::Table(id.index()),
            ImportKind::Memory(id) => Shared::Memory(id.index()),
            ImportKind::Global(id) => Shared::Global(id.index()),
            ImportKind::Tag(_) => bail!("pieces cannot share exceptions"),
        };
        let next = links.0.len();
        import.name = links.0.entry(shared).or_insert_with(|| next.to_string()).clone();
    }
    Ok(())
}

fn number(expression: &ConstExpr) -> Result<usize> {
    let &ConstExpr::Value(Value::I32(number)) = expression else {
        bail!("an offset is not constant")
    };
    Ok(number.try_into()?)
}

fn constant(number: usize) -> ConstExpr {
    ConstExpr::Value(Value::I32(number as i32))
}
