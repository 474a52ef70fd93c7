//! When two spellings are one name, by Unicode's compatibility forms and case folding.

use std::collections::BTreeMap;

use unicase::UniCase;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_width::UnicodeWidthChar;

use super::spaced;

/// Text without letter case or full-width forms. Its accents stay.
pub(super) fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let plain = String::from_iter(spaced(text).replace(['’', '‘', 'ʼ', '´'], "'").nfkc());
    // Turkish pairs İ with i and I with ı, and a list does not say whether it is Turkish.
    let folded = UniCase::new(plain).to_folded_case().replace("i\u{307}", "i").replace('ı', "i");
    folded.nfkc().collect()
}

/// Whether this is a character of Chinese, Japanese or Korean, whose names need no spaces.
pub(super) fn is_syllable(c: char) -> bool {
    c.width() == Some(2)
}

/// The runs of letters in some text. Each syllable is a word by itself.
pub(super) fn split(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for run in text.split(|c: char| !c.is_alphabetic() && !is_combining_mark(c)) {
        if run.contains(is_syllable) {
            words.extend(run.chars().map(String::from));
        } else if !run.is_empty() {
            words.push(run.to_owned());
        }
    }
    words
}

/// The words of some text, in small letters and with their accents.
pub fn folded_words(text: &str) -> Vec<String> {
    split(&fold(text))
}

/// Two names are the same if they have one of these in common.
fn forms(name: &str) -> Vec<String> {
    let name = fold(name);
    let is_gap = |c: char| c.is_whitespace() || ",、・·".contains(c);
    let mut words = Vec::from_iter(name.split(is_gap).filter(|word| !word.is_empty()));
    if !name.contains(is_syllable) {
        words.sort_unstable();
        return Vec::from_iter((!words.is_empty()).then(|| words.join(" ")));
    }
    // Without spaces, the order of the syllables matters, but the family name may be at either end.
    let as_written = words.concat();
    words.reverse();
    vec![as_written, words.concat()]
}

/// Finds a name in a list, whatever its case, width, spacing and order of words.
#[derive(Debug, Default)]
pub struct Lookup(BTreeMap<String, Vec<usize>>);

impl Lookup {
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut places = BTreeMap::<_, Vec<_>>::new();
        for (place, name) in names.into_iter().enumerate() {
            forms(name.as_ref())
                .into_iter()
                .for_each(|form| places.entry(form).or_default().push(place));
        }
        Self(places)
    }

    /// The places of those who have this name, in order.
    pub fn places(&self, name: &str) -> Vec<usize> {
        let forms = forms(name);
        let mut places =
            Vec::from_iter(forms.iter().filter_map(|form| self.0.get(form)).flatten().copied());
        places.sort_unstable();
        places.dedup();
        places
    }

    pub fn contains(&self, name: &str) -> bool {
        !self.0.is_empty() && forms(name).iter().any(|form| self.0.contains_key(form))
    }
}
