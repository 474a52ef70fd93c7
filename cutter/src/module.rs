//! Writes each piece's module from the parts of the whole program.

use std::{
    collections::{BTreeMap, BTreeSet},
    convert::Infallible,
    ops::Range,
};

use anyhow::{Context, Result};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, FunctionSection, GlobalSection, ImportSection, MemorySection, Module, RefType,
    StartSection, TableSection, TableType, TypeSection,
    reencode::{self, Reencode},
};
use wasmparser::{ExternalKind, Operator};

use crate::{
    graph::{Gates, Graph, Item},
    order,
    plan::Share,
    program::{Program, all},
};

/// Constants this close together share a segment, whose heading would be longer than the gap.
const SMALL_GAP: usize = 8;
/// The core is loaded first, so it can bridge a wider gap with zeros, which compress.
const ZEROS: usize = 200;
/// The name of the core's table of the functions that pieces import. An export for each would take three times the bytes.
const LENT: &str = "!";
/// Each of those is imported under the one character whose code is this plus its place in the table.
const FIRST_LENT: u32 = 256;

/// What the pieces agree on.
struct Links<'a> {
    program: &'a Program<'a>,
    /// Each function's place in the order in which they are written, which is also its name between pieces.
    ranks: BTreeMap<u32, u32>,
    /// The slot of each gate.
    gates: BTreeMap<u32, u32>,
    /// The functions that the pieces written so far import.
    wanted: BTreeSet<u32>,
    /// The core's functions that any piece imports, in the order of its table of them.
    lent: Vec<u32>,
}

pub fn write_all(
    program: &Program<'_>,
    graph: &Graph<'_>,
    gates: &Gates,
    shares: &[Share],
) -> Result<Vec<Vec<u8>>> {
    let function = |item: &Item| program.functions.get(graph.names.get(item)?).copied();
    let first_slot = program.tables.first().context("the program has no table")?.initial as u32;
    let mut by_entry = Vec::from_iter(gates);
    by_entry.sort_by_key(|&(_, entry)| entry);
    let gates: BTreeMap<_, _> =
        by_entry.into_iter().filter_map(|(gate, _)| function(gate)).zip(first_slot..).collect();

    let defined = |share: &Share| -> BTreeSet<u32> {
        share
            .items
            .iter()
            .filter_map(function)
            .filter(|it| program.bodies.contains_key(it))
            .collect()
    };
    let mut ranks = BTreeMap::new();
    for own in shares.iter().map(|share| Vec::from_iter(defined(share))) {
        let bodies = Vec::from_iter(own.iter().map(|it| program.bodies[it].as_bytes()));
        order::by_likeness(&bodies).into_iter().for_each(|place| rank(&mut ranks, own[place]));
    }
    (0..program.signatures.len() as u32).for_each(|function| rank(&mut ranks, function));
    let in_pieces: BTreeSet<u32> = shares[1..].iter().flat_map(defined).collect();
    let called = in_pieces.iter().filter_map(|function| program.calls.get(function)).flatten();
    let of_core = called.filter(|&it| !in_pieces.contains(it) && !gates.contains_key(it));
    let mut lent = Vec::from_iter(BTreeSet::from_iter(of_core.copied()));
    lent.sort_by_key(|function| ranks[function]);
    let mut links = Links { program, ranks, gates, wanted: BTreeSet::new(), lent };
    let constants = |share: &Share| {
        Vec::from_iter(share.items.iter().filter_map(|item| graph.constants.get(item)))
    };
    // Backwards, so that each module knows what later ones import from it.
    let mut modules = Vec::new();
    for share in shares[1..].iter().rev() {
        let data = data(program, &[], &constants(share), false);
        modules.push(Writer::new(&mut links, defined(share), false).write(&data)?);
    }
    let data =
        data(program, &Vec::from_iter(graph.constants.values()), &constants(&shares[0]), true);
    let core = core_functions(&links, defined(&shares[0]), &in_pieces);
    modules.push(Writer::new(&mut links, core, true).write(&data)?);
    modules.reverse();
    Ok(modules)
}

/// Gives a function the next rank, unless it has one.
fn rank(ranks: &mut BTreeMap<u32, u32>, function: u32) {
    let next = ranks.len() as u32;
    ranks.entry(function).or_insert(next);
}

/// The core's own functions, with its imports and whatever the bindings have added.
fn core_functions(
    links: &Links<'_>,
    own: BTreeSet<u32>,
    in_pieces: &BTreeSet<u32>,
) -> BTreeSet<u32> {
    let program = links.program;
    let exports =
        program.exports.iter().filter(|it| it.kind == ExternalKind::Func).map(|it| it.index);
    let wanted = links.wanted.difference(in_pieces).copied();
    let mut waiting =
        Vec::from_iter(own.into_iter().chain(exports).chain(program.start).chain(wanted));
    let mut reached = BTreeSet::new();
    while let Some(function) = waiting.pop() {
        if !links.gates.contains_key(&function) && reached.insert(function) {
            waiting.extend(program.calls.get(&function).into_iter().flatten());
        }
    }
    reached
}

/// The segments that hold the `own` constants. The core also has all that is none of the `known` ones.
fn data(
    program: &Program<'_>,
    known: &[&Range<usize>],
    own: &[&Range<usize>],
    is_core: bool,
) -> DataSection {
    let mut section = DataSection::new();
    for &(start, bytes) in &program.data {
        let mut kept = vec![is_core; bytes.len()];
        for (ranges, keep) in [(known, false), (own, true)] {
            for range in ranges {
                // The bindings generator may have split a segment, or dropped its zeros.
                let [from, to] =
                    [range.start, range.end].map(|at| at.saturating_sub(start).min(bytes.len()));
                kept[from..to].fill(keep);
            }
        }
        let places = Vec::from_iter((0..bytes.len()).filter(|&place| kept[place]));
        for run in
            places.chunk_by(|one, next| next - one <= if is_core { ZEROS } else { SMALL_GAP })
        {
            let byte = |place: usize| if kept[place] || !is_core { bytes[place] } else { 0 };
            let offset = ConstExpr::i32_const((start + run[0]) as i32);
            section.active(0, &offset, (run[0]..run[run.len() - 1] + 1).map(byte));
        }
    }
    section
}

/// One module in the making, which numbers its functions and types afresh.
struct Writer<'a, 'b> {
    links: &'b mut Links<'a>,
    is_core: bool,
    /// Its functions in order, the imported ones first.
    functions: Vec<u32>,
    imported: usize,
    numbers: BTreeMap<u32, u32>,
    types: Vec<u32>,
}

impl Reencode for Writer<'_, '_> {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        Ok(self.numbers[&function])
    }

    fn type_index(&mut self, signature: u32) -> Result<u32, reencode::Error> {
        let known = self.types.iter().position(|&other| other == signature);
        self.types.extend(known.is_none().then_some(signature));
        Ok(known.unwrap_or(self.types.len() - 1) as u32)
    }
}

impl<'a, 'b> Writer<'a, 'b> {
    fn new(links: &'b mut Links<'a>, own: BTreeSet<u32>, is_core: bool) -> Self {
        let program = links.program;
        let calls = own.iter().filter_map(|function| program.calls.get(function)).flatten();
        let all: BTreeSet<_> =
            calls.filter(|it| !links.gates.contains_key(it)).chain(&own).copied().collect();
        let is_defined = |it: &u32| own.contains(it) && program.bodies.contains_key(it);
        let mut functions = Vec::from_iter(all);
        functions.sort_by_key(|it| (is_defined(it), links.ranks[it]));
        let imported = functions.partition_point(|it| !is_defined(it));
        let numbers = functions.iter().copied().zip(0..).collect();
        Self { links, is_core, functions, imported, numbers, types: Vec::new() }
    }

    /// The short name by which one piece gives a function to another.
    fn name(&self, function: u32) -> String {
        let place = self.links.lent.iter().position(|&lent| lent == function);
        if let Some(name) = place.and_then(|place| char::from_u32(FIRST_LENT + place as u32)) {
            return name.into();
        }
        let digits = std::iter::successors(Some(self.links.ranks[&function]), |rest| {
            Some(rest / 90).filter(|&rest| rest > 0)
        });
        digits.map(|rest| char::from(b'#' + (rest % 90) as u8)).collect()
    }

    fn signature(&mut self, function: u32) -> Result<u32> {
        Ok(self.type_index(self.links.program.signatures[function as usize])?)
    }

    fn write(mut self, data: &DataSection) -> Result<Vec<u8>> {
        let (mut imports, mut exports) = (ImportSection::new(), ExportSection::new());
        let (mut signatures, mut code) = (FunctionSection::new(), CodeSection::new());
        for (function, number) in self.functions.clone().into_iter().zip(0..) {
            let (signature, is_imported) =
                (self.signature(function)?, (number as usize) < self.imported);
            if !is_imported {
                signatures.function(signature);
                code.function(&self.body(function)?);
            } else if self.is_core {
                let import = self.links.program.imports[function as usize];
                imports.import(import.module, import.name, EntityType::Function(signature));
            } else {
                imports.import("", &self.name(function), EntityType::Function(signature));
                self.links.wanted.insert(function);
                continue;
            }
            if self.links.wanted.contains(&function) && !self.is_core {
                exports.export(&self.name(function), ExportKind::Func, number);
            }
        }
        let (tables, memories, globals) = self.share_state(&mut imports, &mut exports)?;

        let (program, mut types) = (self.links.program, TypeSection::new());
        for signature in self.types.clone() {
            types.ty().func_type(&self.func_type(program.types[signature as usize].clone())?);
        }
        let mut module = Module::new();
        module.section(&types).section(&imports).section(&signatures);
        module.section(&tables).section(&memories).section(&globals).section(&exports);
        if let Some(start) = program.start.filter(|_| self.is_core) {
            module.section(&StartSection { function_index: self.numbers[&start] });
        }
        module.section(&self.slots()).section(&code).section(data);
        Ok(module.finish())
    }

    /// A function's code, in which a call to a gate goes through its slot.
    fn body(&mut self, function: u32) -> Result<wasm_encoder::Function> {
        let body = &self.links.program.bodies[&function];
        let mut written = self.new_function_with_parsed_locals(body)?;
        let mut operators = all(body.get_operators_reader()?)?;
        operators.dedup_by(|next, last| *last == Operator::Unreachable && next == last);
        for operator in operators {
            match operator {
                Operator::Call { function_index: gate } if self.links.gates.contains_key(&gate) => {
                    let (slot, signature) = (self.links.gates[&gate], self.signature(gate)?);
                    written.instructions().i32_const(slot as i32).call_indirect(0, signature);
                }
                operator => _ = written.instruction(&self.instruction(operator)?),
            }
        }
        Ok(written)
    }

    /// The core defines and exports the tables, the memory and the globals. The others import them.
    fn share_state(
        &mut self,
        imports: &mut ImportSection,
        exports: &mut ExportSection,
    ) -> Result<(TableSection, MemorySection, GlobalSection)> {
        let program = self.links.program;
        let (mut tables, mut memories, mut globals) =
            (TableSection::new(), MemorySection::new(), GlobalSection::new());
        let mut state: Vec<(ExportKind, u32, EntityType)> = Vec::new();
        for (&table, index) in program.tables.iter().zip(0..) {
            let mut table = self.table_type(table)?;
            if index == 0 {
                table.minimum += self.links.gates.len() as u64;
                table.maximum = Some(table.minimum);
            }
            tables.table(table);
            state.push((ExportKind::Table, index, table.into()));
        }
        for (&memory, index) in program.memories.iter().zip(0..) {
            memories.memory(self.memory_type(memory)?);
            state.push((ExportKind::Memory, index, self.memory_type(memory)?.into()));
        }
        for (global, index) in program.globals.iter().zip(0..) {
            self.parse_global(&mut globals, global.clone())?;
            state.push((ExportKind::Global, index, self.global_type(global.ty)?.into()));
        }
        // No function's name has an exclamation mark.
        let named = (0..).map(|place| format!("!{place}")).zip(state);
        if !self.is_core {
            named.for_each(|(name, (.., entity))| _ = imports.import("", &name, entity));
            return Ok(Default::default());
        }
        named.for_each(|(name, (kind, index, _))| _ = exports.export(&name, kind, index));
        let size = self.links.lent.len() as u64;
        exports.export(LENT, ExportKind::Table, tables.len());
        tables.table(TableType {
            element_type: RefType::FUNCREF,
            minimum: size,
            maximum: Some(size),
            table64: false,
            shared: false,
        });
        for &export in &program.exports {
            self.parse_export(exports, export)?;
        }
        Ok((tables, memories, globals))
    }

    /// Fills the slots of the piece's own functions and gates.
    fn slots(&self) -> ElementSection {
        let gates = self.links.gates.iter().map(|(&gate, &slot)| (slot, gate));
        let mut slots = self.links.program.slots.clone();
        slots.extend(gates);
        let is_own = |&number: &u32| self.is_core || number as usize >= self.imported;
        let own =
            |(slot, function)| Some((slot, self.numbers.get(&function).copied().filter(is_own)?));
        let mut section = ElementSection::new();
        for run in Vec::from_iter(slots.into_iter().filter_map(own))
            .chunk_by(|(one, _), (next, _)| one + 1 == *next)
        {
            let functions = Elements::Functions(run.iter().map(|&(_, number)| number).collect());
            section.active(None, &ConstExpr::i32_const(run[0].0 as i32), functions);
        }
        if self.is_core {
            let lent = self.links.lent.iter().map(|function| self.numbers[function]).collect();
            let table = self.links.program.tables.len() as u32;
            section.active(Some(table), &ConstExpr::i32_const(0), Elements::Functions(lent));
        }
        section
    }
}
