//! What refers to what in a linked module, as the linker's relocations record it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use anyhow::{Context, Result, ensure};
use wasmparser::{
    DataKind, ExternalKind, KnownCustom, Linking, Name, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

/// A function by its index, or a constant or variable by its symbol's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Function(u32),
    Data(u32),
}

/// Each function that `entry!` has made, with the path of its entry.
pub type Gates = BTreeMap<Item, String>;

#[derive(Default)]
pub struct Graph<'a> {
    /// Each function's symbol, which outlasts the renumbering that the bindings bring.
    pub names: BTreeMap<Item, &'a str>,
    /// The addresses of each constant. Variables are not here, since only the core may set them up.
    pub constants: BTreeMap<Item, Range<usize>>,
    /// How many bytes each item takes.
    pub sizes: BTreeMap<Item, usize>,
    pub exports: Vec<Item>,
    /// The symbol of each constant.
    symbols: BTreeMap<Item, &'a str>,
    references: BTreeMap<Item, Vec<Item>>,
}

/// Where things lie in the file.
#[derive(Default)]
struct Layout<'a> {
    /// Where each section's content starts.
    sections: Vec<usize>,
    /// Where each data segment's content starts, in the file and in memory.
    segments: Vec<(usize, usize)>,
    /// The first segment's name, which is the one for constants if there are any.
    first_segment: &'a str,
    items: Vec<(Item, Range<usize>)>,
    symbols: Vec<SymbolInfo<'a>>,
    /// The symbol that each place in the file refers to.
    relocations: BTreeMap<usize, u32>,
}

impl<'a> Graph<'a> {
    /// Reads a module that was linked with `--emit-relocs`. The code at the `silenced` places refers to nothing.
    pub fn read(module: &'a [u8], silenced: &BTreeSet<usize>) -> Result<Self> {
        let (mut graph, mut layout, mut functions) = (Self::default(), Layout::default(), 0);
        for payload in Parser::new(0).parse_all(module) {
            let payload = payload?;
            layout.sections.extend(payload.as_section().map(|(_, range)| range.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = Some(export?).filter(|it| it.kind == ExternalKind::Func);
                        graph.exports.extend(export.map(|export| Item::Function(export.index)));
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    layout.items.push((Item::Function(functions), body.range()));
                    functions += 1;
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        let address = address(&segment.kind).context("a segment has no address")?;
                        layout.segments.push((segment.range.end - segment.data.len(), address));
                    }
                }
                Payload::CustomSection(section) => graph.note(section.as_known(), &mut layout)?,
                _ => {}
            }
        }
        layout.relocations.retain(|place, _| !silenced.contains(place));
        graph.connect(&mut layout);
        graph.forget_locations(&layout, module);
        let distinct = BTreeSet::from_iter(graph.names.values());
        ensure!(distinct.len() == graph.names.len(), "two functions have one name");
        Ok(graph)
    }

    fn note(&mut self, section: KnownCustom<'a>, layout: &mut Layout<'a>) -> Result<()> {
        match section {
            KnownCustom::Name(parts) => {
                for part in parts {
                    let Name::Function(names) = part? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.names.insert(Item::Function(naming.index), naming.name);
                    }
                }
            }
            KnownCustom::Linking(parts) => {
                for part in parts {
                    match part? {
                        Linking::SymbolTable(symbols) => {
                            layout.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                        Linking::SegmentInfo(segments) => {
                            let first = segments.into_iter().next().transpose()?;
                            layout.first_segment = first.map_or("", |segment| segment.name);
                        }
                        _ => {}
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = layout.sections[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    // One kind names a type, and all the others a symbol.
                    let entry = Some(entry?).filter(|it| it.ty != RelocationType::TypeIndexLeb);
                    layout
                        .relocations
                        .extend(entry.map(|it| (start + it.offset as usize, it.index)));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn connect(&mut self, layout: &mut Layout<'a>) {
        for (index, symbol) in (0..).zip(&layout.symbols) {
            let SymbolInfo::Data { symbol: Some(data), name, .. } = symbol else { continue };
            // Variables that start as zeros have no segment in the file.
            let Some(&(place, address)) = layout.segments.get(data.index as usize) else {
                continue;
            };
            let from =
                |start| start + data.offset as usize..start + (data.offset + data.size) as usize;
            layout.items.push((Item::Data(index), from(place)));
            if (data.index, layout.first_segment) == (0, ".rodata") {
                self.constants.insert(Item::Data(index), from(address));
                self.symbols.insert(Item::Data(index), name);
            }
        }
        let item_of = |(_, &symbol): (_, &u32)| match layout.symbols[symbol as usize] {
            SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
            SymbolInfo::Data { .. } => Some(Item::Data(symbol)),
            _ => None,
        };
        for (item, bytes) in &layout.items {
            let referred = layout.relocations.range(bytes.clone()).filter_map(item_of);
            self.references.insert(*item, referred.collect());
            self.sizes.insert(*item, bytes.len());
        }
    }

    /// Nothing counts as reaching the constants that say where in the source a panic would be.
    fn forget_locations(&mut self, layout: &Layout<'_>, module: &[u8]) {
        let files =
            layout.items.iter().filter(|(_, bytes)| module[bytes.clone()].ends_with(b".rs\0"));
        let files: BTreeSet<Item> = files.map(|&(item, _)| item).collect();
        let is_location =
            |item: &&Item| matches!(self.references[item][..], [file] if files.contains(&file));
        let locations: BTreeSet<Item> =
            self.constants.keys().filter(is_location).copied().collect();
        for referred in self.references.values_mut() {
            referred.retain(|other| !locations.contains(other));
        }
    }

    pub fn gates(&self) -> Gates {
        let entry = |symbol: &str| {
            Some(
                demangled(symbol).strip_prefix("nimbook_entry::gate::<")?.split_once(',')?.0.into(),
            )
        };
        self.names.iter().filter_map(|(&item, symbol)| Some((item, entry(symbol)?))).collect()
    }

    /// The path and the address of a `static` constant.
    pub fn static_constant(&self, item: &Item) -> Option<(String, usize)> {
        let symbol = self.symbols.get(item).filter(|symbol| symbol.starts_with("_R"))?;
        Some((demangled(symbol), self.constants[item].start))
    }

    /// All that `roots` lead to, short of the items at which the search `ends`.
    pub fn reach(
        &self,
        roots: impl IntoIterator<Item = Item>,
        ends: impl Fn(&Item) -> bool,
    ) -> BTreeSet<Item> {
        let (mut waiting, mut reached) = (Vec::from_iter(roots), BTreeSet::new());
        while let Some(item) = waiting.pop() {
            // Imports and variables that start as zeros take no bytes, and have no home to find.
            if let Some(referred) = self.references.get(&item)
                && !ends(&item)
                && reached.insert(item)
            {
                waiting.extend(referred);
            }
        }
        reached
    }
}

fn demangled(symbol: &str) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol))
}

/// Where in memory a segment goes.
pub fn address(segment: &DataKind<'_>) -> Option<usize> {
    let DataKind::Active { offset_expr, .. } = segment else { return None };
    let Ok(Operator::I32Const { value }) = offset_expr.get_operators_reader().read() else {
        return None;
    };
    value.try_into().ok()
}
