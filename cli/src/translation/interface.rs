//! The interface in a book's language. Its words come from the translation built into the program,
//! then from the book's `po/LANG.po`, and last from its `words/LANG.toml`.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use anyhow::{Result, ensure};
use nimbook_widgets::words::{Language, Sentence, braced, sort_key};
use toml::{Spanned, Value};
use unicode_normalization::UnicodeNormalization;

use super::{BookLanguage, Catalog, Entry, Message, Plurals, faithful::lost_number};
use crate::{
    arithmetic::Decimal,
    book::{self, Folder, WORDS},
    error::{BookErrors, Place, Source},
    starter,
};

type Sections =
    std::collections::BTreeMap<String, std::collections::BTreeMap<String, Spanned<Value>>>;

/// Sentences that are lists of words or of examples, whose numbers a language may change.
const LISTS: [&str; 2] = ["search.", "printed."];

/// Every sentence of the interface.
pub fn sentences() -> Vec<&'static Sentence> {
    [nimbook_widgets::words::SENTENCES, nimbook_classroom::SENTENCES].concat()
}

/// Those that are translated, as a PO file has them.
pub fn messages() -> Vec<(&'static Sentence, Message)> {
    let message = |sentence: &'static Sentence| {
        let (original, plural, note) = sentence.for_translator()?;
        let (context, note) = (Some(sentence.key.into()), note.into());
        Some((
            sentence,
            Message {
                context,
                original,
                plural,
                note,
                is_of_interface: true,
                ..Message::default()
            },
        ))
    };
    sentences().into_iter().filter_map(message).collect()
}

/// The course's own translation of a sentence, which serves every book.
pub fn built_in(code: &str, message: &Message) -> Option<(&'static Catalog, &'static Entry)> {
    static HUNGARIAN: LazyLock<Option<Catalog>> = LazyLock::new(|| {
        let (name, text) = ("the built-in hu.po".into(), book::plain(&starter::hungarian()));
        Catalog::read(Arc::new(Source { name, text, origins: Vec::new() })).ok()
    });
    let is_hungarian = Language::general(code) == "hu";
    // Its note says who translated the course, which is not true of another book.
    let is_shared = message.is_of_interface && message.context.as_deref() != Some("edition.note");
    entry_in((is_hungarian && is_shared).then(|| HUNGARIAN.as_ref())??, message)
}

fn entry_in<'a>(catalog: &'a Catalog, message: &Message) -> Option<(&'a Catalog, &'a Entry)> {
    let entry = catalog.find(message.context.as_deref(), &message.original)?;
    (entry.item.msgid_plural == message.plural).then_some((catalog, entry))
}

fn entry<'a>(language: &'a BookLanguage, message: &Message) -> Option<(&'a Catalog, &'a Entry)> {
    let own = language.catalog.as_deref().and_then(|catalog| entry_in(catalog, message));
    own.or_else(|| built_in(&language.code, message))
}

/// What a language calls itself.
pub fn name(language: &BookLanguage) -> Option<String> {
    let (_, message) = messages().into_iter().find(|(it, _)| it.key == "edition.name")?;
    let own = entry(language, &message).and_then(|(_, entry)| entry.item.msgstr.first().cloned());
    own.or(is_english(&language.code).then_some(message.original))
}

pub(super) fn is_english(code: &str) -> bool {
    Language::general(code) == "en"
}

/// Makes the program speak the language that `--lang` names, as the book in this folder or the course has it.
pub fn speak(code: &str) -> Result<()> {
    let folder = Folder::of_mdbook(Path::new(""));
    let catalog = folder.source(&book::translation_file(code))?.map(Catalog::read).transpose()?;
    let language =
        BookLanguage { code: code.into(), is_original: true, catalog: catalog.map(Arc::new) };
    let (words, messages) = read(&folder, &language)?;
    ensure!(
        is_english(code) || messages.iter().any(|it| it.is_translated),
        "nimbook has no words in `{code}`. It has en and hu, and any language in this folder's `po` or `words`"
    );
    words.install();
    Ok(())
}

/// The words that the book has for a language, and how each sentence stands. The rest stay English.
pub fn read(folder: &Folder, of_book: &BookLanguage) -> Result<(Language, Vec<Message>)> {
    let (code, known, mut errors) = (&of_book.code, sentences(), Vec::new());
    // A book may call its language anything.
    let plurals = Plurals::of(code).or_else(|_| Plurals::of("en"))?;
    let (mut language, forms) = (Language::with_grammar(code, &plurals.table()), plurals.forms());
    if Decimal::of(code) == Decimal::Comma {
        language.add("number.decimal_mark", &",".into(), &known).map_err(anyhow::Error::msg)?;
    }
    let mut messages = messages();
    for (sentence, message) in &mut messages {
        let Some((catalog, entry)) = entry(of_book, message) else { continue };
        let added = words(message, entry, &forms)
            .and_then(|it| language.add(sentence.key, &it, &[sentence]));
        errors.extend(added.err().map(|fault| catalog.place(entry).problem(fault)));
        message.is_translated = true;
    }
    if let Some(source) = folder.source(&Path::new(WORDS).join(format!("{code}.toml")))? {
        let known = Vec::from_iter(messages.iter().map(|(sentence, _)| *sentence));
        for (section, sentences) in crate::error::read_toml::<Sections>(&source)? {
            for (name, words) in sentences {
                let (key, span) = (format!("{section}.{name}"), words.span());
                let added = language.add(&key, words.get_ref(), &known);
                errors.extend(
                    added.err().map(|fault| Place { source: source.clone(), span }.problem(fault)),
                );
                let same = messages.iter_mut().filter(|(sentence, _)| sentence.key == key);
                same.for_each(|(_, message)| message.is_translated = true);
            }
        }
    }
    match errors.is_empty() {
        true => Ok((language, messages.into_iter().map(|(_, message)| message).collect())),
        false => Err(BookErrors(errors).into()),
    }
}

/// An entry's translation as `words/LANG.toml` would have it, if each form has all that it needs.
fn words(message: &Message, entry: &Entry, forms: &[(&str, Vec<usize>)]) -> Result<Value, String> {
    let (given, key) = (&entry.item.msgstr, message.context.as_deref().unwrap_or_default());
    let last = given.iter().last().map_or("", String::as_str);
    let original = message.plural.as_ref().unwrap_or(&message.original);
    if let Some(fault) =
        lost_number(original, last).filter(|_| !LISTS.iter().any(|it| key.starts_with(it)))
    {
        return Err(fault);
    } else if message.plural.is_none() {
        return Ok(last.into());
    } else if given.len() < forms.len()
        || given.iter().take(forms.len()).any(|it| it.trim().is_empty())
    {
        let names = Vec::from_iter(forms.iter().map(|(name, _)| *name)).join(", ");
        return Err(format!("`{key}` needs a form for each plural of this language: {names}"));
    }
    let mut table =
        toml::Table::from_iter([("other".into(), given[forms.len() - 1].clone().into())]);
    for ((category, counts), form) in forms.iter().zip(given) {
        // Only a form that is for 1 alone may leave out what the English for 1 leaves out.
        let original = if counts[..] == [1] { &message.original } else { original };
        let is_needed = |name: &str| name != "count" || counts.len() > 1;
        if let Some(name) =
            braced(original).find(|name| is_needed(name) && braced(form).all(|it| it != *name))
        {
            return Err(format!(
                "`{key}` has lost its value {{{name}}} in the form for `{category}`"
            ));
        }
        table.insert((*category).into(), form.clone().into());
    }
    Ok(table.into())
}

/// A name as it is sorted: word by word, in the current language's alphabet, without punctuation.
pub fn alphabetical(name: &str) -> Vec<u32> {
    let name = String::from_iter(name.to_lowercase().nfc());
    sort_key(&name, |sign| sign.nfd().next().filter(|&it| it.is_alphanumeric() || it == ' '))
}
