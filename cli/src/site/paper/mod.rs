//! The book on paper. mdBook's print page is taken apart into a [`Manuscript`], and each
//! [`Edition`] of that is put together again as a volume.

mod answers;
mod edition;
mod index;
mod layout;
pub(super) mod markup;
mod references;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::Result;
use lol_html::element;
use mdbook_driver::book::{Book, BookItem};
use nimbook_widgets::{Chapter, Outline};

use self::answers::Answer;
pub use self::{
    edition::Edition,
    layout::{Bookmark, PageNumbers},
};
use super::{
    html::{Handler, marker, rewrite, spans},
    links,
};
use crate::{book::Imprint, files::page_of};

pub const PAGE: &str = "print.html";
/// What mdBook puts between two chapters.
const BREAK: &str = r#"div[style="break-before: page; page-break-before: always;"]"#;

/// All that could be printed.
pub struct Manuscript {
    /// The print page's HTML before its chapters and after them.
    frame: [String; 2],
    imprint: Imprint,
    texts: Vec<Text>,
}

/// One page of the site.
struct Text {
    chapter: Chapter,
    /// The id that its start has on paper.
    id: String,
    /// The title of the part that it is in.
    part: Option<String>,
    /// Whether it is there only to be used, and so is never printed.
    is_tool: bool,
    html: String,
    answers: Vec<Answer>,
}

impl Manuscript {
    /// Takes the print page apart, unless its template has no markers. `fill` fills its slots.
    pub(super) fn read(
        page: &str,
        (book, outline, imprint): (&Book, &Outline, Imprint),
        is_tool: impl Fn(&Chapter) -> bool,
        fill: impl Fn(&str) -> String,
    ) -> Result<Option<Self>> {
        let (Some(first), Some(last)) =
            (marker(page, "chapters")?, marker(page, "end of chapters")?)
        else {
            return Ok(None);
        };
        let frame = [page[..first.start].into(), page[last.end..].into()];
        let breaks = spans(page, BREAK)?.into_iter().map(|it| it.whole);
        let bounds = Vec::from_iter([first].into_iter().chain(breaks).chain([last]));
        if bounds.len() != outline.chapters.len() + 1 || !bounds.is_sorted_by_key(|it| it.start) {
            return Ok(None);
        }
        let (parts, mut texts) = (parts(book), Vec::new());
        for (chapter, ends) in outline.chapters.iter().zip(bounds.windows(2)) {
            let id = match is_tool(chapter) {
                true => format!("site-tool-{}", texts.len()),
                false => next_id(&texts),
            };
            let mut html = page[ends[0].end..ends[1].start].to_owned();
            let mut answers = answers::of_exercises(chapter)?;
            for answer in answers::unfold(&mut html, &id)? {
                answers.push(answer.map(|html| without_controls(&fill(html), &chapter.page))?);
            }
            texts.push(Text {
                part: parts.get(&chapter.page).map(|&title| title.into()),
                is_tool: is_tool(chapter),
                html: without_controls(&fill(&html), &chapter.page)?,
                chapter: chapter.clone(),
                id,
                answers,
            });
        }
        Ok(Some(Self { frame, imprint, texts }))
    }

    pub fn imprint(&self) -> &Imprint {
        &self.imprint
    }
}

/// The id of what is printed after these pages.
fn next_id(texts: &[Text]) -> String {
    format!("site-part-{}", texts.iter().filter(|text| !text.is_tool).count())
}

/// The title of each numbered chapter's part, by the chapter's address.
fn parts(book: &Book) -> BTreeMap<String, &str> {
    let (mut parts, mut current) = (BTreeMap::new(), None);
    for item in book.iter() {
        match item {
            BookItem::PartTitle(title) => current = Some(title.as_str()),
            BookItem::Chapter(chapter) if chapter.number.is_some() => {
                parts.extend(chapter.path.as_deref().map(page_of).zip(current))
            }
            _ => {}
        }
    }
    parts
}

/// Some HTML of the chapter at `page`, with positions that do not open and answers that are not folded.
pub(super) fn without_controls(html: &str, page: &str) -> Result<String> {
    let chips = element!("button.chip", |chip| {
        for name in ["type", "aria-expanded", "aria-label", "data-open"] {
            chip.remove_attribute(name);
        }
        Ok(chip.set_tag_name("span")?)
    });
    let folds = element!("details.answer", |fold| Ok(fold.set_attribute("open", "")?));
    rewrite(html, vec![chips, folds, from_the_root(".widget a[href]", page)], &[])
}

/// Makes links that were written on `page` lead from the site's root. mdBook does so for those that it sees.
pub(super) fn from_the_root<'a>(links: &str, page: &'a str) -> Handler<'a> {
    element!(links, move |link| {
        let address = link.get_attribute("href").unwrap_or_default();
        let (path, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        match links::resolve(page, path) {
            Some(path) if !links::OUTSIDE.is_match(&address) => {
                Ok(link.set_attribute("href", &(path + fragment))?)
            }
            _ => Ok(()),
        }
    })
}
