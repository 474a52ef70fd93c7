//! `embed/ID.html`: one example alone, for a frame on another site.

use anyhow::Result;
use maud::{DOCTYPE, PreEscaped, html};
use nimbook_widgets::{Outline, embedding, page::frame_words};

use super::{
    Purpose,
    assets::Assets,
    head::{self, Subject},
    html::rewrite,
    links,
    origins::Origins,
    theme::Theme,
};
use crate::chapter::{Drawn, embeds::Embed};

/// What every such page of a book shares.
pub struct Frame<'a> {
    pub outline: &'a Outline,
    pub assets: &'a Assets,
    pub theme: &'a Theme,
    pub title: &'a str,
    /// The book's language and its direction.
    pub language: (&'a str, &'a str),
    pub purpose: Purpose<'a>,
    pub origins: &'a Origins,
}

impl Frame<'_> {
    pub fn page(&self, embed: Embed) -> Result<String> {
        let Embed { from: (page, anchor), title, html, needs, .. } = embed;
        let words = frame_words();
        let words = |name| words.iter().find(|(key, _)| *key == name).map_or("", |(_, it)| it);
        let chapter = self.outline.chapter(&page).filter(|_| !anchor.is_empty());
        let back = ["../", &page, if anchor.is_empty() { "" } else { "#" }, &anchor].concat();
        let drawn = Drawn { needs, is_tool: true, ..Drawn::plain(self.outline, &page) };
        let whole = html! {
            (DOCTYPE)
            html lang=(self.language.0) dir=(self.language.1) style={ "--loading: " (serde_json::json!(words("loading"))) } {
                head {
                    meta charset="utf-8";
                    (PreEscaped("<!-- policy -->"))
                    title { (title) }
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="robots" content="noindex";
                    link rel="icon" href="data:,";
                    script data-wasm="../assets/bundle.wasm" { (PreEscaped(self.theme.script("early.js", "early.js"))) }
                    @for sheet in ["book", "letters", "extra", "embed"] { link rel="stylesheet" href={ "../assets/" (sheet) ".css" }; }
                    @for script in ["embed", "bundle"] { script defer src={ "../assets/" (script) ".js" } {} }
                }
                body {
                    main data-outline=(PreEscaped(drawn.outline_attribute())) data-chapter={ "../" (page) } {
                        h1.unseen { (title) }
                        p #site-trouble.note.bad role="alert" hidden { (words("not_loaded")) }
                        (PreEscaped(rewrite(&html, ["href", "src"].map(|it| links::moved(it, &page, "../")).into(), &[])?))
                        div #site-notices role="alert" data-stopped=(words("stopped")) {}
                        p.way-back { (embedding::way_back(&back, chapter.map_or("", |it| &it.title), self.title)) }
                        (embedding::offer())
                    }
                }
            }
        };
        let linked = self.assets.link(&whole.into_string(), &drawn, false)?;
        let subject = Subject { page: None, about: None, book_title: None };
        head::complete(&linked, &subject, self.purpose, self.origins)
    }
}
