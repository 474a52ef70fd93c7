//! Turns links into what a reader of paper can follow: "the mirror (page 23)".

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use maud::{PreEscaped, html};
use nimbook_widgets::printed::Whereabouts;
use percent_encoding::percent_decode_str;

use super::{
    PageNumbers, Text,
    markup::{Edit, attribute, attributes, edited, plain},
};
use crate::site::{
    html::{Span, spans},
    links::OUTSIDE,
};

/// All links but those of headings to themselves, and those to and from footnotes.
const LINKS: &str = r##"a[href]:not(.header):not([href^="#footnote-"]):not([href^="#fr-"])"##;

/// Every place in the site that a link can lead to.
pub struct Places<'a> {
    texts: &'a [Text],
    /// The page that has each id.
    owners: BTreeMap<String, &'a Text>,
}

impl<'a> Places<'a> {
    pub fn new(texts: &'a [Text]) -> Result<Self> {
        let mut owners = BTreeMap::new();
        for text in texts {
            for id in attributes(&text.html, "[id]", "id")? {
                owners.entry(id).or_insert(text);
            }
        }
        Ok(Self { texts, owners })
    }

    pub fn is_first(&self, text: &Text) -> bool {
        self.texts.first().is_some_and(|first| first.id == text.id)
    }

    /// The page that an address on the print page leads to, and the id there.
    pub fn find(&self, address: &str) -> Option<(&'a Text, &str)> {
        let (path, id) = address.split_once('#').unwrap_or((address, ""));
        let [path, id] = [path, id].map(|it| percent_decode_str(it).decode_utf8_lossy());
        if path.is_empty() {
            return self.owners.get_key_value(&*id).map(|(id, &text)| (text, id.as_str()));
        }
        let text = self.texts.iter().find(|text| text.chapter.page == path)?;
        // mdBook numbers an id that an earlier chapter has too.
        let is_meant = |own: &str| {
            let renamed = own.rsplit_once('-').filter(|(_, count)| count.parse::<u32>().is_ok());
            own == id || renamed.is_some_and(|(name, _)| name == id)
        };
        let own = self.owners.iter().find(|(own, owner)| owner.id == text.id && is_meant(own));
        Some((text, own.map_or(&text.id, |(own, _)| own)))
    }
}

/// What the links of one edition lead to.
pub struct References<'a> {
    pub places: Places<'a>,
    /// The ids that are printed.
    pub printed: BTreeSet<String>,
}

impl References<'_> {
    /// Some HTML in which each link says where it leads.
    pub fn spell_out(&self, html: &str, numbers: &PageNumbers) -> Result<String> {
        let mut edits = Vec::new();
        for link in spans(html, LINKS)? {
            let (address, words) = (attribute(html, &link, "href")?, &html[link.content.clone()]);
            let said = plain(words)?;
            let (address, note) = match OUTSIDE.is_match(&address) {
                true => (Some(address.clone()), outside(&address, &said)),
                false => self.within(&address, numbers),
            };
            let [open, close] =
                if ends_brackets(&html[link.whole.end..]) { [", ", ""] } else { [" (", ")"] };
            let spelt = html! {
                (PreEscaped(words))
                @if let Some(note) = note { span.reference { (open) (note) (close) } }
            };
            edits.extend(repeated_word(html, &link, &said));
            edits.push(match address {
                Some(address) => (link.whole, html! { a href=(address) { (spelt) } }.into()),
                None => (link.whole, spelt.into()),
            });
        }
        Ok(edited(html, edits))
    }

    /// For a link within the site: its address in this edition, if it has one, and where it leads in words.
    fn within(&self, address: &str, numbers: &PageNumbers) -> (Option<String>, Option<String>) {
        match self.places.find(address).filter(|(text, _)| !text.is_tool) {
            None => (None, Some(Whereabouts::Website.words())),
            Some((text, _)) if !self.printed.contains(&text.id) => {
                (None, Some(Whereabouts::LeftOut(&text.chapter.number).words()))
            }
            Some((text, id)) => {
                let id = if self.printed.contains(id) { id } else { &text.id };
                (Some(format!("#{id}")), numbers.of(id).map(on_page))
            }
        }
    }
}

/// "page 41", which no line ends inside.
pub fn on_page(number: u32) -> String {
    Whereabouts::Page(number).words().replace(' ', "\u{a0}")
}

/// An address on another site as a reader would type it, unless the link's words give it already.
fn outside(address: &str, said: &str) -> Option<String> {
    let typed = address.split_once(':').map_or(address, |(_, rest)| rest).trim_matches('/');
    (!said.contains(typed)).then(|| typed.into())
}

/// Whether the text after a link closes brackets, in which more brackets would be clumsy.
fn ends_brackets(after: &str) -> bool {
    after.trim_start_matches('.').starts_with(')')
}

/// Takes out the word before a link that starts with the same word, as in "See [See the groups]".
fn repeated_word(html: &str, link: &Span, said: &str) -> Option<Edit> {
    let (first, _) = said.split_once(' ')?;
    let before = html[..link.whole.start].strip_suffix(' ')?.strip_suffix(first)?;
    before.ends_with([' ', '\n', '>', '(']).then(|| (before.len()..link.whole.start, String::new()))
}
