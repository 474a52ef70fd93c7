//! Sentences outside a browser: English, with a book's own words laid over it.

use std::{cell::RefCell, collections::BTreeMap};

use nimbook_course::token::checksum;
use toml::Value;

use super::{
    built,
    template::{self, ARTICLES, MARK, OTHER_PLURAL, PLURAL, SUFFIXES},
};

/// CLDR's names for the forms of a plural, in its order.
const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// One sentence of the interface.
#[derive(Debug)]
pub struct Sentence {
    /// Its section and name, such as `board.take`.
    pub key: &'static str,
    names: &'static [&'static str],
    english: &'static str,
    note: &'static str,
}

thread_local!(static CURRENT: RefCell<Language> = RefCell::default());

impl Sentence {
    #[doc(hidden)]
    pub const fn new(
        key: &'static str,
        names: &'static [&'static str],
        english: &'static str,
        note: &'static str,
    ) -> Self {
        Self { key, names, english, note }
    }

    /// Lets `read` see its template in the current language.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> T) -> T {
        let own = CURRENT.with_borrow(|language| language.templates.get(self.key).cloned());
        read(own.as_deref().unwrap_or(self.english))
    }

    /// What a translator is given: the English, its plural if it has a count, and any advice.
    /// Gives nothing for what the build fills in.
    #[doc(hidden)]
    pub fn for_translator(&self) -> Option<(String, Option<String>, &'static str)> {
        let names = Vec::from_iter(self.names.iter().map(|name| format!("{{{name}}}")));
        let names = Vec::from_iter(names.iter().map(|name| name as _));
        let words = super::filled(self.english, &names);
        let (one, other) = words.split_once(PLURAL).unwrap_or((&words, &words));
        let plural = self.names.contains(&"count").then(|| other.into());
        (!self.key.starts_with("built.")).then(|| (one.into(), plural, self.note))
    }
}

/// The sentences that a book has words of its own for. The default has none.
#[derive(Debug, Default)]
pub struct Language {
    templates: BTreeMap<&'static str, String>,
    /// The categories that whole numbers fall into, unless they do so as in English.
    categories: Option<Vec<&'static str>>,
    is_hungarian: bool,
}

impl Language {
    /// A language's code without its region, in small letters: `pt` for `pt-BR`.
    #[doc(hidden)]
    pub fn general(code: &str) -> String {
        code.split(['-', '_']).next().unwrap_or_default().to_lowercase()
    }

    /// One with the grammar of the language `code`. `plurals` has the CLDR category of each count
    /// below 200, and a larger count goes by its last two digits.
    #[doc(hidden)]
    pub fn with_grammar(code: &str, plurals: &[&str]) -> Self {
        let mut language = Self { is_hungarian: Self::general(code) == "hu", ..Self::default() };
        language.templates.insert(built::code.key, code.replace('_', "-"));
        let in_english = |(count, category)| category == &["other", "one"][usize::from(count == 1)];
        if !plurals.iter().enumerate().all(in_english) {
            let used = Vec::from_iter(CATEGORIES.into_iter().filter(|it| plurals.contains(it)));
            let place = |category| used.iter().position(|it| it == category).unwrap_or_default();
            let table = plurals.iter().map(|category| place(category).to_string());
            language.templates.insert(built::plurals.key, table.collect());
            language.categories = Some(used);
        }
        language
    }

    /// Adds the words for the sentence `key`, which must be among those `known` and have the same values.
    pub fn add(&mut self, key: &str, words: &Value, known: &[&Sentence]) -> Result<(), String> {
        let sentence = known
            .iter()
            .find(|sentence| sentence.key == key)
            .ok_or_else(|| format!("the interface has no sentence `{key}`"))?;
        let mut forms = self
            .forms(words)
            .ok_or_else(|| format!("`{key}` must be some text, or a table of `one` and `other`"))?;
        let named = forms.iter().flat_map(|form| template::braced(form));
        let names = Vec::from_iter(named.chain(words.is_table().then_some("count")));
        let marks = Vec::from_iter(ARTICLES.into_iter().chain(SUFFIXES.split(' ')));
        let marks = if self.is_hungarian { &marks[..] } else { &[] };
        match names.iter().find(|name| !sentence.names.contains(name) && !marks.contains(name)) {
            Some(name) if self.is_hungarian && name.starts_with('-') => {
                return Err(format!("`{key}` has {{{name}}}, but the suffixes are {SUFFIXES}"));
            }
            Some(name) => return Err(format!("`{key}` has no value {{{name}}}")),
            None => {}
        }
        // English may use a count only to choose a form, which another language need not.
        let is_shown = |place: u8| sentence.english.contains(char::from(place));
        if let Some((_, name)) = (1..)
            .zip(sentence.names)
            .find(|&(place, name)| is_shown(place) && !names.contains(name))
        {
            return Err(format!("`{key}` has lost its value {{{name}}}"));
        }
        if forms.iter().all(|form| *form == forms[0]) {
            forms.truncate(1);
        }
        let between = if self.categories.is_some() { OTHER_PLURAL } else { PLURAL };
        let marked = marks.iter().fold(forms.join(&between.to_string()), |words, mark| {
            words.replace(&format!("{{{mark}}}"), &format!("{MARK}{mark}{MARK}"))
        });
        self.templates.insert(sentence.key, template::template(marked, sentence.names));
        Ok(())
    }

    /// The form for each category. A table must have `other`, which stands in for any that it lacks.
    fn forms<'a>(&self, words: &'a Value) -> Option<Vec<&'a str>> {
        let Some(table) = words.as_table() else { return Some(vec![words.as_str()?]) };
        let other =
            table.get("other").filter(|_| table.keys().all(|it| CATEGORIES.contains(&&**it)))?;
        let categories = self.categories.as_deref().unwrap_or(&["one", "other"]);
        categories.iter().map(|&category| table.get(category).unwrap_or(other).as_str()).collect()
    }

    /// Makes this the language of all that the thread says from now on.
    pub fn install(self) {
        CURRENT.set(self);
    }

    /// Whether the current language needs the code for articles and suffixes.
    #[doc(hidden)]
    pub fn has_marks() -> bool {
        CURRENT.with_borrow(|it| it.templates.values().any(|template| template.contains(MARK)))
    }

    /// Gives the current language a translation of some words in an author's own game.
    #[doc(hidden)]
    pub fn add_own_words(original: &str, translation: &str) {
        let entry = format!("\n{} {translation}", checksum(original.as_bytes()));
        CURRENT
            .with_borrow_mut(|it| *it.templates.entry(built::own_words.key).or_default() += &entry);
    }
}
