//! What stands around an example that has a page to itself, for a frame on another site.

use maud::{Markup, html};

/// The link from an example to that page.
pub fn link(address: &str) -> Markup {
    html! { a.embed href=(address) { (say!(embed.link)) } }
}

/// The way back from the frame to the book.
pub fn way_back(address: &str, chapter: &str, book: &str) -> Markup {
    let words = match chapter.is_empty() || book.is_empty() {
        true => say!(embed.from, name = [chapter, book].concat()),
        false => say!(embed.from_chapter, chapter, book),
    };
    html! { a #embed-back href=(address) target="_blank" rel="noopener" { (words) } }
}

/// What someone sees who opens the page by itself. Its script writes the code.
pub fn offer() -> Markup {
    html! {
        section #embed-offer {
            h2 { (say!(embed.heading)) }
            p { (say!(embed.how)) }
            label.field { span { (say!(embed.code)) } textarea.code readonly rows="4" {} }
            div.bar.options {
                button.main type="button" { (say!(embed.copy)) }
                p.aside role="status" data-copied=(say!(keeping.copied)) data-failed=(say!(keeping.not_copied)) {}
            }
        }
    }
}
