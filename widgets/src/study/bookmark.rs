//! The way back to where the reader was last.

use maud::{Markup, html};
use nimbook_course::progress::Place;
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    widget::{Spec, View, Widget},
    words::noted,
};

/// A `continue` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {}

/// Where to go on, and what that place is called.
#[derive(Default)]
pub struct Marked {
    returning: bool,
    address: String,
    name: String,
}

impl Spec for Bookmark {
    type Widget = Marked;

    fn title(&self) -> String {
        say!(bookmark.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Marked> {
        Some(Marked::default())
    }

    fn figure(marked: &Marked) -> Markup {
        marked.view().body
    }
}

impl Widget for Marked {
    fn update(&mut self, _: Action, Context { shelf: store, outline, .. }: &mut Context) {
        let place =
            Place::load(store).and_then(|place| Some((outline.chapter(&place.page)?, place)));
        let first = outline.chapters.iter().find(|chapter| !chapter.number.is_empty());
        *self = match (place, first) {
            (Some((chapter, place)), _) => Self {
                returning: true,
                address: outline.root() + &chapter.address(&place.anchor),
                name: noted([chapter.name(), place.section]),
            },
            (None, Some(chapter)) => Self {
                returning: false,
                address: outline.root() + &chapter.page,
                name: chapter.name(),
            },
            (None, None) => Self::default(),
        };
    }

    fn view(&self) -> View {
        let lead = if self.returning { say!(bookmark.go_on) } else { say!(bookmark.begin) };
        View {
            body: html! { a.bookmark href=(self.address) { b { (lead) } " " span { (self.name) } } },
            ..View::default()
        }
    }
}
