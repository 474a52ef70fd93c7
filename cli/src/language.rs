//! A book's own words for the interface: `words/LANGUAGE.toml`.

use std::{path::Path, sync::Arc};

use anyhow::Result;
use nimbook_widgets::words::{Language, Sentence};
use toml::{Spanned, Value};

use crate::{
    arithmetic::Decimal,
    book::{Folder, WORDS},
    error::{BookErrors, Place},
};

type Sections =
    std::collections::BTreeMap<String, std::collections::BTreeMap<String, Spanned<Value>>>;

/// Every sentence of the interface.
pub fn sentences() -> Vec<&'static Sentence> {
    [nimbook_widgets::words::SENTENCES, nimbook_classroom::SENTENCES].concat()
}

/// The words that the book has for its language. The rest stay English.
pub fn read(folder: &Folder, code: &str) -> Result<Language> {
    let mut language = Language::default();
    let known = sentences();
    if Decimal::of(code) == Decimal::Comma {
        language.add("number.decimal_mark", &",".into(), &known).map_err(anyhow::Error::msg)?;
    }
    let Some(source) = folder.source(&Path::new(WORDS).join(format!("{code}.toml")))? else {
        return Ok(language);
    };
    let mut errors = Vec::new();
    for (section, sentences) in crate::error::read_toml::<Sections>(&source)? {
        for (name, words) in sentences {
            if let Err(message) =
                language.add(&format!("{section}.{name}"), words.get_ref(), &known)
            {
                errors.push(
                    Place { source: Arc::clone(&source), span: words.span() }.problem(message),
                );
            }
        }
    }
    if errors.is_empty() { Ok(language) } else { Err(BookErrors(errors).into()) }
}
