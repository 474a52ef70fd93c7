//! What an author says of a page in the comment that opens it: its title, its description and words for search.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use serde::Deserialize;
use toml::Spanned;

use crate::{
    chapter::{Findings, Link},
    error::{Place, Source},
    pattern::pattern,
};

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct About {
    /// For the browser's tab and for search engines, in place of the page's name in the contents.
    pub title: Option<String>,
    pub description: Option<String>,
    /// More words by which search finds the page.
    #[serde(default)]
    pub search: String,
    /// The same for the section that holds each anchor.
    #[serde(default)]
    pub search_at: BTreeMap<Spanned<String>, String>,
}

/// The comments of a book, by their pages.
pub type Abouts = BTreeMap<String, About>;

impl About {
    /// Reads the comment that opens `page`, if there is one, and gives its length too.
    pub fn read(source: &Arc<Source>, page: &str, findings: &mut Findings) -> (Self, usize) {
        let place = |span: Range<usize>| Place { source: source.clone(), span };
        let mut comment = None;
        for found in pattern(r"(?ms)^<!-- *about *\n(.*?)(-->|\z)").captures_iter(&source.text) {
            let (whole, before) = (found.get_match(), &source.text[..found.get_match().start()]);
            let fault = match () {
                // It is an example, in a listing.
                () if before.matches("```").count() % 2 == 1 => continue,
                () if !before.trim().is_empty() => "an `about` comment must open its page",
                () if found[2].is_empty() => "this comment has no `-->`",
                () => {
                    comment = found.get(1).map(|body| (body, whole.end()));
                    continue;
                }
            };
            findings.problems.push(place(whole.start()..whole.start() + 4).problem(fault));
        }
        let Some((body, length)) = comment else { return Default::default() };
        let within = |span: Range<usize>| place(body.start() + span.start..body.start() + span.end);
        let mut about = toml::from_str::<Self>(body.as_str()).unwrap_or_else(|error| {
            let message = error.message().trim().replace("unknown field", "unknown key");
            findings.problems.push(within(error.span().unwrap_or_default()).problem(message));
            Self::default()
        });
        for text in [&mut about.title, &mut about.description] {
            text.take_if(|text| text.trim().is_empty());
        }
        findings.links.extend(about.search_at.keys().map(|anchor| Link {
            page: page.into(),
            target: format!("#{}", anchor.get_ref()),
            place: within(anchor.span()),
        }));
        (about, length)
    }
}
