//! A book's `[preprocessor.katex]`, which holds without the mdbook-katex program.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use mdbook_driver::config::Config;
use mdbook_katex::{cfg::KatexConfig, render::get_macro_path};

use crate::{
    arithmetic::Macros,
    book::{Folder, SETTINGS},
    chapter::{Formulas, MARKS},
    error::{BookErrors, Place},
};

const TABLE: &str = "preprocessor.katex";
/// MathML alone looks poor in Chromium, and HTML alone is silent to screen readers.
const BOTH_OUTPUTS: &str = "htmlAndMathml";

/// How the book typesets its formulas, and its macros. A guest brings no stylesheet for them.
pub fn read(folder: &Folder, config: &Config, is_guest: bool) -> Result<(Formulas, Macros)> {
    let unusable = || format!("cannot use [{TABLE}] in {}", folder.name(Path::new(SETTINGS)));
    // The crate's `get_config` would fall back on the defaults in silence.
    let own: Option<KatexConfig> = config.get(TABLE).with_context(unusable)?;
    let (is_configured, mut settings) = (own.is_some(), own.unwrap_or_default());
    if is_guest && !is_configured {
        settings.output = "mathml".into();
    } else if is_guest && settings.output == "html"
        || !config.contains_key(&format!("{TABLE}.output"))
    {
        settings.output = BOTH_OUTPUTS.into();
    }
    let delimiters = [&settings.block_delimiter, &settings.inline_delimiter];
    let are_whole = delimiters.iter().all(|it| !it.left.is_empty() && !it.right.is_empty());
    ensure!(are_whole, "{}: a delimiter is empty", unusable());
    let macros = match get_macro_path("", &settings.macros) {
        Some(file) => macros(folder, &file).with_context(unusable)?,
        None => Macros::new(),
    };
    Ok((Formulas::new(settings, is_configured, &macros), macros))
}

/// The crate's own loader keeps what it reads to itself, and panics at a bad line.
fn macros(folder: &Folder, file: &Path) -> Result<Macros> {
    let source = folder.source(file)?;
    let source = source.with_context(|| format!("there is no file {}", folder.name(file)))?;
    let (mut macros, mut errors, mut start) = (Macros::new(), Vec::new(), 0);
    for line in source.text.split('\n') {
        let place = Place { source: source.clone(), span: start..start + line.len() };
        start += line.len() + 1;
        match line.split_once(':') {
            _ if !line.starts_with('\\') => {}
            // A book may define the marks, for the sake of mdbook-katex itself.
            Some((name, _)) if MARKS.contains(&name.trim_end()) => {}
            Some((name, body)) => _ = macros.insert(name.trim_end().into(), body.into()),
            None => errors.push(place.problem(r"write a macro as `\xor:{\oplus}`, with a colon")),
        }
    }
    if errors.is_empty() { Ok(macros) } else { Err(BookErrors(errors).into()) }
}
