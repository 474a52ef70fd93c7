//! Reads and rewrites the pages that mdBook has written, through `lol_html`.

use std::{borrow::Cow, cell::RefCell, ops::Range, rc::Rc};

use anyhow::Result;
use lol_html::{
    DocumentContentHandlers, ElementContentHandlers, RewriteStrSettings, Selector, doc_comments,
    doc_text, element, end_tag, html_content::ContentType,
};

/// What `lol_html::element!` makes.
pub type Handler<'a> = (Cow<'static, Selector>, ElementContentHandlers<'a>);

/// An author's HTML may be ambiguous, and that is no reason to refuse a book.
fn settings<'a>() -> RewriteStrSettings<'a, 'static> {
    RewriteStrSettings::new().with_strict(false)
}

/// The page after the `handlers`, with some HTML in place of each comment in `markers`.
pub fn rewrite<'a>(
    page: &str,
    handlers: Vec<Handler<'a>>,
    markers: &'a [(&str, &str)],
) -> Result<String> {
    let mut settings =
        handlers.into_iter().fold(settings(), RewriteStrSettings::append_element_content_handler);
    if !markers.is_empty() {
        settings = settings.append_document_content_handler(doc_comments!(|comment| {
            if let Some((_, html)) = markers.iter().find(|(name, _)| *name == comment.text().trim())
            {
                comment.replace(html, ContentType::Html);
            }
            Ok(())
        }));
    }
    Ok(lol_html::rewrite_str(page, settings)?)
}

/// The page after the `handlers`, and one for all of its text.
pub fn rewrite_with<'a>(
    page: &str,
    handlers: Vec<Handler<'a>>,
    text: DocumentContentHandlers<'a>,
) -> Result<String> {
    let settings =
        handlers.into_iter().fold(settings(), RewriteStrSettings::append_element_content_handler);
    Ok(lol_html::rewrite_str(page, settings.append_document_content_handler(text))?)
}

/// Where an element lies in a page.
#[derive(Clone)]
pub struct Span {
    pub whole: Range<usize>,
    pub content: Range<usize>,
}

/// Every element that matches `selector` and has an end tag, in the order in which they end.
pub fn spans(page: &str, selector: &str) -> Result<Vec<Span>> {
    let found = Rc::new(RefCell::new(Vec::new()));
    let note = element!(selector, |element| {
        let (found, start) = (Rc::clone(&found), element.source_location().bytes());
        element.on_end_tag(end_tag!(move |end| {
            let end = end.source_location().bytes();
            found
                .borrow_mut()
                .push(Span { whole: start.start..end.end, content: start.end..end.start });
            Ok(())
        }))
    });
    rewrite(page, vec![note], &[])?;
    Ok(found.take())
}

/// Where the first comment that says `name` lies.
pub fn marker(page: &str, name: &str) -> Result<Option<Range<usize>>> {
    let mut found = None;
    let note = doc_comments!(|comment| {
        if comment.text().trim() == name {
            found.get_or_insert(comment.source_location().bytes());
        }
        Ok(())
    });
    lol_html::rewrite_str(page, settings().append_document_content_handler(note))?;
    Ok(found)
}

/// Some HTML without its tags. It stays escaped.
pub fn text(html: &str) -> Result<String> {
    let mut text = String::new();
    let note = doc_text!(|chunk| {
        text += chunk.as_str();
        Ok(())
    });
    lol_html::rewrite_str(html, settings().append_document_content_handler(note))?;
    Ok(text)
}
