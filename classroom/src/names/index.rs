//! Finds the names in a list that resemble another, without comparing it with them all.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
};

use nimbook_course::token::checksum;

use super::{bare_words, resemble, slips};

/// So many names are simply compared, one by one.
const FEW: usize = 300;

#[derive(Debug)]
pub struct Index {
    /// The words of each name.
    names: Vec<Vec<String>>,
    /// The places of the names that have each word.
    places: BTreeMap<String, Vec<usize>>,
    /// The same, with each name under its rarest word alone.
    by_rarest: BTreeMap<String, Vec<usize>>,
    /// The words that have each of the [`remnants`]. Most lists never need it.
    by_remnant: OnceCell<BTreeMap<u32, Vec<String>>>,
}

impl Index {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let names = Vec::from_iter(names.map(bare_words));
        let [mut places, mut by_rarest] = <[BTreeMap<String, Vec<usize>>; 2]>::default();
        for (place, words) in names.iter().enumerate() {
            words.iter().for_each(|word| places.entry(word.clone()).or_default().push(place));
        }
        for (place, words) in names.iter().enumerate() {
            if let Some(rarest) = words.iter().min_by_key(|word| places[*word].len()) {
                by_rarest.entry(rarest.clone()).or_default().push(place);
            }
        }
        Self { names, places, by_rarest, by_remnant: OnceCell::new() }
    }

    /// The places of the names that resemble `name`. In a long list, they must also share a word with it.
    pub fn resembling(&self, name: &str) -> Vec<usize> {
        let words = bare_words(name);
        let sharing = || words.iter().filter_map(|word| self.places.get(word));
        let places: BTreeSet<usize> = if self.names.len() <= FEW {
            (0..self.names.len()).collect()
        } else if sharing().map(Vec::len).sum::<usize>() <= FEW {
            sharing().flatten().copied().collect()
        } else {
            let shares = |&place: &usize| self.names[place].iter().any(|word| words.contains(word));
            self.by_rare_words(&words).filter(shares).collect()
        };
        places.into_iter().filter(|&place| resemble(&words, &self.names[place])).collect()
    }

    /// Each word of the shorter name must be close to a word of the other, and so must its rarest.
    fn by_rare_words(&self, words: &[String]) -> impl Iterator<Item = usize> {
        let near = Vec::from_iter(words.iter().map(|word| self.near(word)));
        let count = |near: &&BTreeSet<&String>| {
            near.iter().map(|&word| self.places[word].len()).sum::<usize>()
        };
        let longer =
            near.iter().min_by_key(count).into_iter().flatten().map(|&word| &self.places[word]);
        let shorter = near.iter().flatten().filter_map(|&word| self.by_rarest.get(word));
        Vec::from_iter(longer.chain(shorter)).into_iter().flatten().copied()
    }

    /// The listed words that begin with `word`, that it begins with, or that may be a slip or two from it.
    fn near(&self, word: &str) -> BTreeSet<&String> {
        let by_remnant = self.by_remnant.get_or_init(|| {
            let mut words = BTreeMap::<u32, Vec<String>>::new();
            for word in self.places.keys() {
                remnants(word)
                    .into_iter()
                    .for_each(|remnant| words.entry(remnant).or_default().push(word.clone()));
            }
            words
        });
        let longer =
            self.places.range(word.to_owned()..).take_while(|(other, _)| other.starts_with(word));
        let shorter =
            word.char_indices().filter_map(|(end, _)| self.places.get_key_value(&word[..end]));
        let slipped = remnants(word).into_iter().filter_map(|remnant| by_remnant.get(&remnant));
        longer.chain(shorter).map(|(other, _)| other).chain(slipped.flatten()).collect()
    }
}

/// The checksums of what is left of a word's start without up to two letters. Two words that are
/// as many slips apart have one in common, which is how SymSpell finds spellings.
fn remnants(word: &str) -> BTreeSet<u32> {
    const START: usize = 12;
    let letters = Vec::from_iter(word.chars().take(START));
    // To drop the letter past the last is to drop none.
    let none = letters.len();
    let mut remnants = BTreeSet::new();
    for first in 0..=none {
        for second in if slips(word) > 1 { first } else { none }..=none {
            let kept = (0..).zip(&letters).filter(|&(place, _)| place != first && place != second);
            remnants.insert(checksum(String::from_iter(kept.map(|(_, letter)| letter)).as_bytes()));
        }
    }
    remnants
}
