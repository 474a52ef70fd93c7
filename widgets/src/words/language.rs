//! Sentences outside a browser: English, with a book's own words laid over it.

use std::{cell::RefCell, collections::BTreeMap};

use super::template;

/// One sentence of the interface.
#[derive(Debug)]
pub struct Sentence {
    /// Its section and name, such as `board.take`.
    pub key: &'static str,
    names: &'static [&'static str],
    english: &'static str,
}

thread_local!(static CURRENT: RefCell<Language> = RefCell::default());

impl Sentence {
    #[doc(hidden)]
    pub const fn new(
        key: &'static str,
        names: &'static [&'static str],
        english: &'static str,
    ) -> Self {
        Self { key, names, english }
    }

    /// Lets `read` see its template in the current language.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> T) -> T {
        let own = CURRENT.with_borrow(|language| language.0.get(self.key).cloned());
        read(own.as_deref().unwrap_or(self.english))
    }
}

/// The sentences that a book has words of its own for. The default has none.
#[derive(Debug, Default)]
pub struct Language(BTreeMap<&'static str, String>);

impl Language {
    /// Adds the words for the sentence `key`, which must be among those `known` and have the same values.
    pub fn add(
        &mut self,
        key: &str,
        words: &toml::Value,
        known: &[&Sentence],
    ) -> Result<(), String> {
        let sentence = known
            .iter()
            .find(|sentence| sentence.key == key)
            .ok_or_else(|| format!("the interface has no sentence `{key}`"))?;
        let (names, template) = template::names(words)
            .zip(template::template(words, sentence.names))
            .ok_or_else(|| format!("`{key}` must be some text, or a table of `one` and `other`"))?;
        if let Some(name) = names.iter().find(|name| !sentence.names.contains(name)) {
            return Err(format!("`{key}` has no value {{{name}}}"));
        }
        // English may use a count only to choose a form, which another language need not.
        let is_shown = |place: u8| sentence.english.contains(char::from(place));
        if let Some((_, name)) = (1..)
            .zip(sentence.names)
            .find(|&(place, name)| is_shown(place) && !names.contains(name))
        {
            return Err(format!("`{key}` has lost its value {{{name}}}"));
        }
        self.0.insert(sentence.key, template);
        Ok(())
    }

    /// Makes this the language of all that the thread says from now on.
    pub fn install(self) {
        CURRENT.set(self);
    }
}
