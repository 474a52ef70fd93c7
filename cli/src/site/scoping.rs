//! Confines the theme's CSS to the widgets, for a page whose look is someone else's.

use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use lightningcss::{
    rules::{CssRule, CssRuleList},
    stylesheet::{ParserOptions, PrinterOptions, StyleSheet},
    traits::ToCss,
};
use regex::{Captures, Regex};

use super::styles;
use crate::pattern::pattern;

/// What has the theme's variables. They have no weight, so a book can set its own.
const ROOTS: &str = ":where([data-widget],[data-nimbook],.passage)";
/// The id, which nothing has, gives every rule the same weight more: that of `guest/before.css`.
const INSIDE: &str = ":is(#nimbook,[data-widget],[data-nimbook],[data-widget] *,[data-nimbook] *)";
/// A passage holds its author's text, which keeps the book's look.
const PASSAGE: &str = ":is(#nimbook,.passage,.passage>*)";

static OF_PASSAGES: LazyLock<Regex> = LazyLock::new(|| pattern(r"\.passage|\.on-|\[data-held"));
static PSEUDO_ELEMENT: LazyLock<Regex> = LazyLock::new(|| pattern("::|:before|:after|$"));
static REM: LazyLock<Regex> = LazyLock::new(|| pattern(r"([\d.]+)rem\b"));

pub fn scoped(css: &str) -> Result<String> {
    let flat = styles::lower(css);
    let sheet = StyleSheet::parse(&flat, ParserOptions::default()).map_err(|it| anyhow!("{it}"))?;
    rules(&sheet.rules)
}

fn text(part: &impl ToCss) -> Result<String> {
    Ok(part.to_css_string(PrinterOptions { minify: true, ..PrinterOptions::default() })?)
}

/// mdBook's rem is 10 pixels, where the theme's is 16.
fn rescaled(css: &str) -> String {
    let rescale =
        |rem: &Captures<'_>| format!("{}rem", rem[1].parse().unwrap_or(0.0) * 16.0 / 10.0_f64);
    REM.replace_all(css, rescale).into_owned()
}

fn rules(list: &CssRuleList<'_>) -> Result<String> {
    let rule = |rule: &CssRule<'_>| {
        let (opening, inner) = match rule {
            CssRule::Style(style) => {
                let selectors = style.selectors.0.iter().map(text).collect::<Result<Vec<_>>>()?;
                let selectors = Vec::from_iter(selectors.iter().filter_map(|it| selector(it)));
                (selectors.join(","), rescaled(&text(&style.declarations)?))
            }
            // Here a rem is the browser's own.
            CssRule::Media(media) => {
                (format!("@media {}", text(&media.query)?), rules(&media.rules)?)
            }
            CssRule::Supports(it) => {
                (format!("@supports {}", text(&it.condition)?), rules(&it.rules)?)
            }
            CssRule::Container(it) => {
                let whole = text(it)?;
                (rescaled(whole.split('{').next().unwrap_or_default()), rules(&it.rules)?)
            }
            other => return Ok(rescaled(&text(other)?)),
        };
        Ok(if opening.is_empty() || inner.is_empty() {
            String::new()
        } else {
            format!("{opening}{{{inner}}}\n")
        })
    };
    list.0.iter().map(rule).collect()
}

/// A selector that reaches only what is ours, unless it is for the page around.
fn selector(selector: &str) -> Option<String> {
    let is_for_page = ["[data-theme", ".site-", "#site-contents", "#site-homework"];
    if selector == ":root" {
        return Some(ROOTS.into());
    } else if is_for_page.iter().any(|part| selector.contains(part)) {
        return None;
    }
    let scope = if OF_PASSAGES.is_match(selector) { PASSAGE } else { INSIDE };
    let (subject, pseudo) = selector.split_at(PSEUDO_ELEMENT.find(selector)?.start());
    Some(format!("{subject}{scope}{pseudo}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_is_confined_and_keeps_its_size() {
        let css = ":root{--gap:.5rem} .site-bar{top:0} \
                   @media (width>=64rem){p{ & a::before,& b{margin:1rem} }}";
        let inner = format!("p a{INSIDE}:before,p b{INSIDE}{{margin:1.6rem}}\n");
        let expected = format!("{ROOTS}{{--gap:0.8rem}}\n@media (width>=64rem){{{inner}}}\n");
        assert_eq!(scoped(css).expect("sound CSS"), expected);
    }
}
