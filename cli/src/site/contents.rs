//! The table of contents, written into each page so that it needs no script.

use maud::{Markup, html};
use mdbook_driver::book::{Book, BookItem};

use super::page_of;

/// Where the page template wants the contents.
const MARKER: &str = "<!-- contents -->";

pub fn insert(page: &str, book: &Book, path: &str) -> String {
    let to_root = "../".repeat(path.matches('/').count());
    page.replacen(MARKER, &list(&book.items, path, &to_root).into_string(), 1)
}

fn list(items: &[BookItem], current: &str, to_root: &str) -> Markup {
    html! {
        ol {
            @for item in items {
                @match item {
                    BookItem::PartTitle(title) => { li.part { (title) } }
                    BookItem::Separator => { li.rule aria-hidden="true" {} }
                    BookItem::Chapter(chapter) => {
                        @let name = html! { @if let Some(number) = &chapter.number { (number) " " } (chapter.name) };
                        li {
                            @match chapter.path.as_deref().map(page_of) {
                                Some(page) => {
                                    a href={ (to_root) (page) } aria-current=[(page == current).then_some("page")] { (name) }
                                }
                                None => { span { (name) } }
                            }
                            @if !chapter.sub_items.is_empty() { (list(&chapter.sub_items, current, to_root)) }
                        }
                    }
                }
            }
        }
    }
}
