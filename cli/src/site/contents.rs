//! The table of contents, written into each page so that it needs no script.

use maud::{Markup, html};
use mdbook_driver::book::BookItem;
use nimbook_widgets::{Outline, parts::standing::ring};

use crate::files::page_of;

pub fn list(items: &[BookItem], outline: &Outline) -> Markup {
    html! {
        ol {
            @for item in items {
                @match item {
                    BookItem::PartTitle(title) => { li.part { (title) } }
                    BookItem::Separator => { li.rule aria-hidden="true" {} }
                    BookItem::Chapter(chapter) => {
                        li {
                            @match chapter.path.as_deref().and_then(|path| outline.chapter(&page_of(path))) {
                                Some(listed) => {
                                    a href={ (outline.root()) (listed.page) } aria-current=[(listed.page == outline.here).then_some("page")] {
                                        (listed.name())
                                        @if !listed.exercises.is_empty() { (ring(0, listed.exercises.len())) }
                                    }
                                }
                                None => { span { (chapter.name) } }
                            }
                            @if !chapter.sub_items.is_empty() { (list(&chapter.sub_items, outline)) }
                        }
                    }
                }
            }
        }
    }
}
