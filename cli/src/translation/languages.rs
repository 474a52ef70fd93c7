//! The languages that a book has.

use std::{ffi::OsString, sync::Arc};

use anyhow::{Context, Result};
use icu_locale_core::Locale;
use mdbook_driver::config::Config;

use super::{Catalog, Plurals, interface};
use crate::{
    book::{Folder, TRANSLATIONS, translation_file},
    litter,
};

/// One language of a book.
#[derive(Clone)]
pub struct BookLanguage {
    pub code: String,
    /// Whether the chapters are written in it. Then its catalog has only the interface.
    pub is_original: bool,
    pub catalog: Option<Arc<Catalog>>,
}

impl BookLanguage {
    /// The language of the chapters, without its catalog.
    pub fn original_of(config: &Config) -> Self {
        let code = config.book.language.clone().unwrap_or_else(|| "en".into());
        Self { code, is_original: true, catalog: None }
    }

    /// The same with its catalog, if the book has one.
    pub fn original(folder: &Folder, config: &Config) -> Result<Self> {
        let original = Self::original_of(config);
        match is_ours(config) {
            true => original.with_catalog(folder),
            false => Ok(original),
        }
    }

    fn with_catalog(self, folder: &Folder) -> Result<Self> {
        let catalog =
            folder.source(&translation_file(&self.code))?.map(Catalog::read).transpose()?;
        Ok(Self { catalog: catalog.map(Arc::new), ..self })
    }

    /// The original, and then each translation.
    pub fn all(folder: &Folder) -> Result<Vec<Self>> {
        let config = folder.config()?;
        let mut all = vec![Self::original(folder, &config)?];
        let mut codes = codes_of_files(folder);
        codes.retain(|code| *code != all[0].code && is_ours(&config));
        for code in codes {
            Plurals::of(&code)
                .with_context(|| format!("rename {}", folder.name(&translation_file(&code))))?;
            all.push(Self { code, is_original: false, catalog: None }.with_catalog(folder)?);
        }
        Ok(all)
    }

    /// The one that `--lang` names, or else the original.
    pub fn named(folder: &Folder, code: Option<&str>) -> Result<Self> {
        let config = folder.config()?;
        match code.filter(|code| !is_same(code, &Self::original_of(&config).code)) {
            Some(_) => Self::among(&Self::all(folder)?, code).cloned(),
            None => Self::original(folder, &config),
        }
    }

    /// The same from [`Self::all`].
    pub fn among<'a>(all: &'a [Self], code: Option<&str>) -> Result<&'a Self> {
        let code = code.unwrap_or(&all[0].code);
        let codes = Vec::from_iter(all.iter().map(|it| it.code.as_str())).join(", ");
        let found = all.iter().find(|it| is_same(&it.code, code));
        found.with_context(|| format!("the book is not in `{code}`; it is in {codes}. `nimbook translate` starts a translation"))
    }

    /// A code as the book already spells it, or else as the standard does: `pt-BR` for `PT_br`.
    pub fn code_for(folder: &Folder, config: &Config, typed: &str) -> String {
        let mut known = [Self::original_of(config).code].into_iter().chain(codes_of_files(folder));
        let standard = || Some(Locale::normalize(&typed.replace('_', "-")).ok()?.into_owned());
        known.find(|code| is_same(code, typed)).or_else(standard).unwrap_or_else(|| typed.into())
    }

    /// Where its pages are, within the whole site.
    pub fn folder(&self) -> String {
        if self.is_original { String::new() } else { format!("{}/", self.code) }
    }

    /// The code as HTML has it.
    pub fn tag(&self) -> String {
        self.code.replace('_', "-")
    }

    /// Its name in itself, or its code until that has been translated.
    pub fn name(&self) -> String {
        interface::name(self).unwrap_or_else(|| self.code.clone())
    }
}

fn is_same(code: &str, other: &str) -> bool {
    code.replace('_', "-").eq_ignore_ascii_case(&other.replace('_', "-"))
}

/// The languages that have a PO file, in order.
fn codes_of_files(folder: &Folder) -> Vec<String> {
    let files = litter::files_without(&folder.root().join(TRANSLATIONS)).flatten();
    let names = files.filter(|file| file.depth() == 1).map(|file| file.file_name().to_owned());
    let code = |name: OsString| Some(name.to_string_lossy().strip_suffix(".po")?.to_owned());
    let mut codes = Vec::from_iter(names.filter_map(code));
    codes.sort();
    codes
}

/// A book that mdbook-gettext translates has files in `po` that are that program's.
fn is_ours(config: &Config) -> bool {
    !config.contains_key("preprocessor.gettext")
}
