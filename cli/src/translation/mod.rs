//! A book in another language, from `po/LANG.po`.
//!
//! A build asks its [`Translator`] for each passage as it meets it, and `nimbook translate` writes
//! down what a build asks for. So the file and the build cannot disagree about what a passage is.

mod catalog;
mod coverage;
mod data;
mod faithful;
mod glossary;
pub mod interface;
mod languages;
mod plurals;
mod prose;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::Arc,
};

pub use self::{
    catalog::{Catalog, Entry, FORMAT, FUZZY, is_fuzzy},
    coverage::Coverage,
    languages::BookLanguage,
    plurals::Plurals,
};
use crate::error::{BookError, Place, Source};

/// One passage that a translator is asked for.
#[derive(Clone, Default)]
pub struct Message {
    /// What tells it from others with the same words.
    pub context: Option<String>,
    pub original: String,
    pub plural: Option<String>,
    /// The file that it is in, within the book.
    pub file: String,
    pub note: String,
    pub is_of_interface: bool,
    pub is_translated: bool,
}

/// Gives a build each passage in its language. The default leaves all as it is.
#[derive(Default)]
pub struct Translator {
    /// The code of the language that it translates from, unless it is idle.
    original: String,
    catalog: Option<Arc<Catalog>>,
    /// The file that is being read, and its page.
    pub file: String,
    page: String,
    /// The labels of the links that it defines.
    labels: BTreeSet<String>,
    /// All that it has been asked for.
    pub messages: Vec<Message>,
    pub problems: Vec<BookError>,
    /// The translations given since [`Self::take_origin`], by their lines.
    given: BTreeMap<usize, String>,
    /// The plain texts that had none, and so must be marked with their language.
    pub left_plain: BTreeSet<String>,
    /// The formulas that the translation writes in its own way.
    formulas: BTreeSet<String>,
    /// On each page, the words of each blank, and its original words.
    blanks: BTreeMap<String, Vec<(String, String)>>,
    /// The original options of each guess.
    options: BTreeMap<String, Vec<String>>,
}

/// The text with one space for each run of spaces and line breaks. A no-break space stays.
pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_ascii_whitespace()).join(" ")
}

impl Translator {
    pub fn new(original: &str, language: &BookLanguage) -> Self {
        let original = if language.is_original { "" } else { original };
        Self { original: original.into(), catalog: language.catalog.clone(), ..Self::default() }
    }

    /// Counts the interface's sentences among its own. Any that it lacks are in English.
    pub fn add_interface(&mut self, sentences: Vec<Message>) {
        let is_original = interface::is_english(&self.original);
        let left = sentences.iter().filter(|it| !it.is_translated && is_original);
        self.left_plain.extend(left.map(|it| it.original.clone()));
        self.messages.extend(sentences);
    }

    pub fn is_idle(&self) -> bool {
        self.original.is_empty()
    }

    /// The code of the original's language.
    pub fn original(&self) -> &str {
        &self.original
    }

    fn look_up(
        &mut self,
        context: Option<&str>,
        original: &str,
        note: &str,
    ) -> Option<(String, Place)> {
        let catalog = self.catalog.as_deref();
        let found = catalog.and_then(|it| Some((it, it.find(context, original)?)));
        self.messages.push(Message {
            context: context.map(String::from),
            original: original.into(),
            file: self.file.clone(),
            note: note.into(),
            is_translated: found.is_some(),
            ..Message::default()
        });
        let (catalog, entry) = found?;
        let words = one_line(entry.item.msgstr.first_str()?);
        self.given.insert(catalog.line(entry), words.clone());
        Some((words, catalog.place(entry)))
    }

    fn place_of(&self, context: Option<&str>, original: &str) -> Option<Place> {
        let catalog = self.catalog.as_ref()?;
        Some(catalog.place(catalog.find(context, original)?))
    }

    /// The translation of some text that is not Markdown, if it has words and has one.
    fn plain(&mut self, context: Option<&str>, original: &str) -> Option<String> {
        self.noted_plain(context, original, "")
    }

    fn noted_plain(&mut self, context: Option<&str>, original: &str, note: &str) -> Option<String> {
        let has_decimals = || faithful::has_decimal_marks(original);
        if self.is_idle() || !(original.contains(char::is_alphabetic) || has_decimals()) {
            return None;
        }
        let Some((words, place)) = self.look_up(context, &one_line(original), note) else {
            self.left_plain.insert(original.into());
            return None;
        };
        self.problems
            .extend(faithful::lost_number(original, &words).map(|fault| place.problem(fault)));
        Some(words)
    }

    /// Translates a title or the like where it stands.
    pub fn replace(&mut self, text: &mut String) {
        if let Some(words) = self.plain(None, text) {
            *text = words;
        }
    }

    /// What to trace a fault to, among the translations that have been given since this was last asked.
    pub fn take_origin(&mut self) -> Option<Arc<Source>> {
        Some(self.catalog.as_ref()?.with_only(&mem::take(&mut self.given)))
    }

    /// Whether a formula is the translation's own, and so has its decimal mark.
    pub fn has_written(&self, tex: &str) -> bool {
        self.formulas.contains(tex)
    }

    /// The original words of the next blank on `page` that has these.
    pub fn take_original_blank(&mut self, page: &str, words: &str) -> Option<String> {
        let blanks = self.blanks.get_mut(page)?;
        Some(blanks.remove(blanks.iter().position(|(own, _)| own == words)?).1)
    }

    pub fn original_options(&self, guess: &str) -> Option<&[String]> {
        self.options.get(guess).map(Vec::as_slice)
    }
}
