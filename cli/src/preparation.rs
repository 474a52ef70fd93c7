//! What comes before a book's chapters are expanded: its words, its settings, and each chapter's text.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use anyhow::Result;
use mdbook_driver::{book::Chapter, config::Config};
use regex::Regex;

use crate::{
    arithmetic::{Decimal, Notation},
    book::Folder,
    chapter::Expander,
    error::Source,
    katex_settings, language,
    pattern::pattern,
    syllabus,
};

static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\{\{\s*#(?:include|rustdoc_include|playground)\s+([^:}\s]+)"));

/// Makes the book's words and its syllabus those of all that is drawn from now on.
pub fn settle(folder: &Folder, config: &Config, expander: &mut Expander) -> Result<()> {
    let language = config.book.language.as_deref().unwrap_or("en");
    language::read(folder, language)?.install();
    let (syllabus, anchors) = syllabus::read(folder)?;
    syllabus.install();
    let (formulas, macros) = katex_settings::read(folder, config, expander.is_guest)?;
    expander.formulas = formulas;
    expander.notation = Notation { macros, decimal: Decimal::of(language) };
    expander.findings.links.extend(anchors);
    expander.sources = folder.root().join(&config.book.src);
    Ok(())
}

/// A chapter's `text`, with the way back to its own file and to those that it includes.
pub fn source(folder: &Folder, config: &Config, chapter: &Chapter, text: String) -> Arc<Source> {
    let own = config.book.src.join(chapter.source_path.as_deref().unwrap_or(Path::new("")));
    let (name, mut files, mut origins) = (folder.name(&own), vec![own], Vec::new());
    let mut read = 0;
    while let Some(file) = files.get(read).cloned() {
        read += 1;
        // mdBook has reported any file that cannot be read.
        let Ok(Some(saved)) = folder.source(&file) else { continue };
        for include in INCLUDE.captures_iter(&saved.text) {
            let included = beside(&file, &include[1]);
            if !files.contains(&included) {
                files.push(included);
            }
        }
        origins.push(saved);
    }
    match &origins[..] {
        [saved, ..] if saved.text == text => saved.clone(),
        _ => Arc::new(Source { name, text, origins }),
    }
}

/// The file that `path` names from within `file`, without any `..` that can be taken out.
fn beside(file: &Path, path: &str) -> PathBuf {
    let mut whole = file.with_file_name("");
    for part in Path::new(path) {
        match part.to_str() {
            Some(".") => {}
            Some("..") if whole.file_name().is_some() => _ = whole.pop(),
            _ => whole.push(part),
        }
    }
    whole
}
