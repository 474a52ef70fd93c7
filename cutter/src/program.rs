//! The whole program after the bindings generator, read once into its parts.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use wasmparser::{
    ElementItems, ElementKind, Export, FuncType, FunctionBody, Global, Import, KnownCustom,
    MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
};

use crate::graph::address;

#[derive(Default)]
pub struct Program<'a> {
    pub types: Vec<FuncType>,
    /// They are all functions, and come first among them.
    pub imports: Vec<Import<'a>>,
    /// The type of each function.
    pub signatures: Vec<u32>,
    pub bodies: BTreeMap<u32, FunctionBody<'a>>,
    /// The functions that each function calls.
    pub calls: BTreeMap<u32, Vec<u32>>,
    /// Each function by its symbol.
    pub functions: BTreeMap<&'a str, u32>,
    /// The first is the table of functions.
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    pub start: Option<u32>,
    /// The function in each slot of the table.
    pub slots: BTreeMap<u32, u32>,
    /// What the memory starts with, by address.
    pub data: Vec<(usize, &'a [u8])>,
}

impl<'a> Program<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut program = Self::default();
        for payload in Parser::new(0).parse_all(bytes) {
            program.add(payload?)?;
        }
        Ok(program)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => self.types = all(types.into_iter_err_on_gc_types())?,
            Payload::ImportSection(imports) => {
                for import in all(imports.into_imports())? {
                    let TypeRef::Func(signature) = import.ty else {
                        bail!("only functions can be imported")
                    };
                    self.signatures.push(signature);
                    self.imports.push(import);
                }
            }
            Payload::FunctionSection(signatures) => self.signatures.extend(all(signatures)?),
            Payload::TableSection(tables) => {
                self.tables.extend(all(tables)?.iter().map(|table| table.ty))
            }
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => self.globals = all(globals)?,
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(segments) => {
                for segment in all(segments)? {
                    let (
                        ElementKind::Active { offset_expr, .. },
                        ElementItems::Functions(functions),
                    ) = (segment.kind, segment.items)
                    else {
                        bail!("the table is filled in an unknown way");
                    };
                    let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
                    else {
                        bail!("a slot of the table is not constant");
                    };
                    self.slots.extend((value.cast_unsigned()..).zip(all(functions)?));
                }
            }
            Payload::CodeSectionEntry(body) => {
                let function = (self.imports.len() + self.bodies.len()) as u32;
                let calls = self.calls.entry(function).or_default();
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        calls.push(function_index);
                    }
                }
                self.bodies.insert(function, body);
            }
            Payload::DataSection(segments) => {
                for segment in all(segments)? {
                    self.data.push((
                        address(&segment.kind).context("a segment has no address")?,
                        segment.data,
                    ));
                }
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(parts) = section.as_known() else { return Ok(()) };
                for part in parts {
                    let Name::Function(names) = part? else { continue };
                    self.functions.extend(all(names)?.iter().map(|it| (it.name, it.index)));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

pub fn all<T>(
    items: impl IntoIterator<Item = wasmparser::Result<T>>,
) -> wasmparser::Result<Vec<T>> {
    items.into_iter().collect()
}
