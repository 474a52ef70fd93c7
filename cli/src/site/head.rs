//! What goes into a page's head once its text is known: its description and its security policy.

use std::sync::LazyLock;

use data_encoding::BASE64;
use maud::html;
use regex::Regex;
use sha2::{Digest, Sha256};

use super::Purpose;
use crate::chapter::pattern;

static INLINE_SCRIPT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?s)<script[^>]*>(.*?)</script>"));
static PARAGRAPH: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)<p>(.*?)</p>"));
static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"<[^>]*>"));
static DESCRIPTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(name="description"|property="og:description") content="[^"]*""#));

static PICTURE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"property="og:image" content="[./]*assets/"#));

/// About as many characters as search engines and link previews show.
const LONGEST_DESCRIPTION: usize = 200;

pub fn complete(page: &str, purpose: Purpose<'_>) -> String {
    let page = page.replacen("<!-- policy -->", &policy(page, purpose), 1);
    let page = match purpose {
        // Most link previews need the picture's whole address.
        Purpose::Publishing(Some(url)) if url.starts_with("http") => PICTURE
            .replace(&page, |_: &regex::Captures<'_>| {
                format!(r#"property="og:image" content="{url}assets/"#)
            })
            .into_owned(),
        Purpose::Publishing(_) => page,
        Purpose::Editing => page.replacen(" data-offline", "", 1),
    };
    match opening(&page) {
        Some(text) => DESCRIPTION
            .replace_all(&page, |found: &regex::Captures<'_>| {
                format!(r#"{} content="{text}""#, &found[1])
            })
            .into_owned(),
        None => page,
    }
}

/// Forbids other origins, and any inline script but those that the page has now.
fn policy(page: &str, purpose: Purpose<'_>) -> String {
    let hash = |script: regex::Captures<'_>| {
        format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(&script[1])))
    };
    let inline = match purpose {
        Purpose::Publishing(_) => INLINE_SCRIPT
            .captures_iter(page)
            .filter(|script| !script[1].is_empty())
            .map(hash)
            .collect(),
        // The server adds a script that reloads the page.
        Purpose::Editing => String::from(" 'unsafe-inline'"),
    };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{inline}; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; font-src 'self' data:; base-uri 'self'; form-action 'self'; object-src 'none'"
    );
    html! { meta http-equiv="Content-Security-Policy" content=(policy); }.into_string()
}

/// The start of the page's first real paragraph, escaped for an attribute.
fn opening(page: &str) -> Option<String> {
    let (_, main) = page.split_once("<main")?;
    let mut paragraphs = PARAGRAPH
        .captures_iter(main.split("</main>").next()?)
        .map(|found| TAG.replace_all(&found[1], "").into_owned());
    let paragraph = paragraphs.find(|text| text.len() > 40)?;
    let mut text = String::new();
    for word in paragraph.split_whitespace() {
        if text.len() + word.len() > LONGEST_DESCRIPTION {
            text += "…";
            break;
        }
        text = text + " " + word;
    }
    Some(text.trim().replace('"', "&quot;"))
}
