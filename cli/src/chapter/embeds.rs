//! The examples that get a page of their own, `embed/ID.html`, for a frame on another site.

use std::rc::Rc;

use maud::Markup;
use nimbook_entry::entered_by;
use nimbook_widgets::{Claims, Context, Heading, Outline, embedding, registry};
use toml::de::Deserializer;

use super::{Needs, kinds};

pub const FOLDER: &str = "embed/";
/// The game whose address says what is played.
const PLAY: &str = "play";
const ANY_GAME: &str = "start = [3, 4, 5]\ncontrols = \"full\"";

pub struct Embed {
    /// Its own page, from the site's root.
    pub address: String,
    /// The chapter that it is from, and the anchor there.
    pub from: (String, String),
    pub title: String,
    /// The widget, with addresses as its chapter has them.
    pub html: String,
    pub needs: Needs,
}

/// The page for a widget, if it is an example. A match is kept in the address of its own page.
pub fn address(kind: &str, id: &str) -> Option<String> {
    let suffix = if id == PLAY { ".example" } else { "" };
    (registry::is_example(kind) && kind != "match").then(|| format!("{FOLDER}{id}{suffix}.html"))
}

/// A widget's root, with the link to its page.
pub fn linked(root: &str, address: &str) -> String {
    let inside = root.strip_suffix("</div>").unwrap_or(root);
    format!("{inside}{}</div>", embedding::link(address).into_string())
}

/// `embed/play.html`, which every book has.
pub fn any_game(outline: &Outline) -> Option<Embed> {
    let (heading, block) = (Heading { id: PLAY, title: None }, Deserializer::parse(ANY_GAME).ok()?);
    let prepared = kinds::prepare("game", heading, block, &mut Claims::default()).ok()??;
    let page = outline.chapter("play.html").map_or("index.html", |chapter| &chapter.page);
    let mut context =
        Context { outline: Rc::new(outline.for_page(page, false)), ..Context::default() };
    let title = prepared.title.clone();
    let ([root, _], entries): ([Markup; 2], _) = entered_by(|| {
        kinds::start("game", &prepared.spec);
        prepared.root("game", PLAY, &mut context)
    });
    Some(Embed {
        address: format!("{FOLDER}{PLAY}.html"),
        from: (page.into(), String::new()),
        title,
        html: root.into_string(),
        needs: Needs { entries, ..Needs::default() },
    })
}
