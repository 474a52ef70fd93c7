//! Cuts a page into the sections that search can lead to.

use std::iter::once;

use anyhow::Result;
use html_escape::decode_html_entities;
use lol_html::{element, html_content::ContentType};

use crate::site::{html, links};

/// What search must not find. Widgets are still slots, so their hints and answers are not here either.
const LEFT_OUT: &str = "script, style, template, svg, button, [hidden], details.answer, .footnote-reference, .on-paper";
/// The elements whose text does not run on into what follows.
const BLOCKS: &str = "p, li, dd, dt, td, th, br, div, pre, summary, figcaption, nimbook-slot[id]";

pub struct Section {
    /// The id of its heading. Text before the first heading has none.
    pub anchor: Option<String>,
    pub heading: String,
    pub text: String,
    /// Every id within it.
    pub ids: Vec<String>,
}

/// A section for each heading down to the level `deepest`, and for each term of a definition list.
pub fn of(page: &str, deepest: u8) -> Result<Vec<Section>> {
    let main = html::spans(page, "main")?.pop().map_or(page, |main| &page[main.content]);
    let handlers = vec![
        element!(LEFT_OUT, |element| {
            element.remove();
            Ok(())
        }),
        element!(BLOCKS, |block| {
            block.after(" ", ContentType::Text);
            Ok(())
        }),
    ];
    let main = html::rewrite(main, handlers, &[])?;
    let levels = (1..=deepest.clamp(1, 6)).map(|level| format!("h{level}[id], "));
    let mut headings = html::spans(&main, &(levels.collect::<String>() + "dt[id]"))?;
    // An author's own HTML may put one inside another.
    headings.sort_by_key(|heading| heading.whole.start);
    headings.dedup_by(|later, earlier| later.whole.start < earlier.whole.end);

    let ends = headings.iter().map(|heading| heading.whole.start).chain([main.len()]);
    let mut sections = Vec::new();
    for (heading, end) in once(0..0).chain(headings.iter().map(|it| it.whole.clone())).zip(ends) {
        let ids = links::ids(&main.as_bytes()[heading.start..end])?;
        let (text, heading) = (plain(&main[heading.end..end])?, &main[heading]);
        if !heading.is_empty() || !text.is_empty() {
            let anchor = ids.first().filter(|_| !heading.is_empty()).cloned();
            sections.push(Section { anchor, heading: plain(heading)?, text, ids });
        }
    }
    Ok(sections)
}

fn plain(markup: &str) -> Result<String> {
    Ok(Vec::from_iter(decode_html_entities(&html::text(markup)?).split_whitespace()).join(" "))
}
