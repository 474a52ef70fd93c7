//! What goes into a page's head once its text is known: its title, description, address and security policy.

use anyhow::Result;
use data_encoding::BASE64;
use lol_html::{element, html_content::ContentType};
use maud::Render;
use sha2::{Digest, Sha256};

use super::{Purpose, about::About, html, origins::Origins, sitemap};

/// About as many characters as search engines and link previews show.
const LONGEST_DESCRIPTION: usize = 200;

/// What is known of a page. One that is no chapter has only the book's title.
pub struct Subject<'a> {
    /// The chapter's own page, of which `index.html` may be a copy.
    pub page: Option<&'a str>,
    pub about: Option<&'a About>,
    pub book_title: Option<&'a str>,
}

pub fn complete(
    page: &str,
    subject: &Subject<'_>,
    purpose: Purpose<'_>,
    origins: &Origins,
) -> Result<String> {
    let policy = policy(page, purpose, origins)?;
    let (mut handlers, markers) = (Vec::new(), [("policy", policy.as_str())]);
    match purpose {
        // Most link previews need the picture's whole address.
        Purpose::Publishing(Some(url)) if url.starts_with("http") => {
            handlers.push(element!(r#"meta[property="og:image"]"#, move |meta| {
                let path = meta.get_attribute("content").unwrap_or_default();
                if let Some(asset) = path.trim_start_matches(['.', '/']).strip_prefix("assets/") {
                    meta.set_attribute("content", &format!("{url}assets/{asset}"))?;
                }
                Ok(())
            }));
        }
        Purpose::Publishing(_) => {}
        Purpose::Editing => handlers.push(element!("script[data-offline]", |script| {
            script.remove_attribute("data-offline");
            Ok(())
        })),
    }
    if let Some((site, own)) = purpose.whole_address().zip(subject.page) {
        let address = sitemap::address(site, own);
        let tags = maud::html! { link rel="canonical" href=(address); meta property="og:url" content=(address); };
        handlers.push(element!("head > title", move |title| {
            title.after(&tags.0, ContentType::Html);
            Ok(())
        }));
    }
    if let Some(own) = subject.about.and_then(|about| about.title.as_ref()) {
        let whole = subject.book_title.map_or(own.clone(), |book| format!("{own} - {book}"));
        handlers.push(element!("head > title", move |title| {
            title.set_inner_content(&whole, ContentType::Text);
            Ok(())
        }));
        handlers.push(element!(r#"meta[property="og:title"]"#, move |meta| {
            Ok(meta.set_attribute("content", &own.render().0)?)
        }));
    }
    let stated = subject.about.and_then(|about| about.description.as_ref());
    if let Some(text) = stated.map(|text| text.render().0).or(opening(page)?) {
        handlers.push(element!(
            r#"meta[name="description"], meta[property="og:description"]"#,
            move |meta| { Ok(meta.set_attribute("content", &text)?) }
        ));
    }
    html::rewrite(page, handlers, &markers)
}

/// Forbids origins that the book does not allow, and any inline script but those that the page has now.
fn policy(page: &str, purpose: Purpose<'_>, origins: &Origins) -> Result<String> {
    let hash = |script: &str| format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(script)));
    let inline = match purpose {
        Purpose::Publishing(_) => {
            let scripts =
                html::spans(page, "script")?.into_iter().map(|script| &page[script.content]);
            scripts.filter(|script| !script.is_empty()).map(hash).collect()
        }
        // The server adds a script that reloads the page.
        Purpose::Editing => String::from(" 'unsafe-inline'"),
    };
    let own = origins.sources();
    let policy = format!(
        "default-src {own}; script-src {own} 'wasm-unsafe-eval'{inline}; style-src {own} 'unsafe-inline'; \
         img-src {own} data:; font-src {own} data:; base-uri 'self'; form-action 'self'; object-src 'none'"
    );
    Ok(maud::html! { meta http-equiv="Content-Security-Policy" content=(policy); }.into_string())
}

/// The start of the page's first real paragraph.
fn opening(page: &str) -> Result<Option<String>> {
    for paragraph in html::spans(page, "main p:not([class]):not([id])")? {
        let whole = html::text(&page[paragraph.content])?;
        if whole.len() > 40 {
            return Ok(Some(shortened(&whole)));
        }
    }
    Ok(None)
}

fn shortened(paragraph: &str) -> String {
    let mut text = String::new();
    for word in paragraph.split_whitespace() {
        if text.len() + word.len() > LONGEST_DESCRIPTION {
            text += "…";
            break;
        }
        text = text + " " + word;
    }
    text.trim().into()
}
