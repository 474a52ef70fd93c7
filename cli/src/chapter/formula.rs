//! Typesets formulas with mdbook-katex.

use std::{cell::RefCell, collections::HashMap, sync::LazyLock};

use mdbook_katex::cfg::KatexConfig;
use regex::Regex;

use super::pattern;
use crate::warnings;

thread_local! {
    /// KaTeX is the slowest part of a build, and `serve` meets the same formulas at every save.
    static TYPESET: RefCell<HashMap<(String, bool), String>> = RefCell::default();
}

pub struct Formulas {
    config: KatexConfig,
    inline: katex::Opts,
    display: katex::Opts,
}

impl Default for Formulas {
    fn default() -> Self {
        // MathML alone looks poor in Chromium, and HTML alone is silent to screen readers.
        let config =
            KatexConfig { output: "htmlAndMathml".into(), no_css: true, ..KatexConfig::default() };
        let (inline, display) =
            config.build_opts_from_macros([(r"\wrong".into(), "#1".into())].into());
        Self { config, inline, display }
    }
}

impl Formulas {
    /// The formula as HTML, or KaTeX's complaint.
    pub fn render(&self, tex: &str, display: bool) -> Result<String, String> {
        let key = (tex.to_owned(), display);
        if let Some(html) = TYPESET.with_borrow(|typeset| typeset.get(&key).cloned()) {
            return Ok(html);
        }
        let options = if display { &self.display } else { &self.inline };
        let render =
            || mdbook_katex::render(tex, options.clone(), self.config.build_extra_opts(), display);
        let (html, complaints) = warnings::during(render);
        if let Some(complaint) = complaints.first() {
            let cause = complaint
                .split_once("parse error: ")
                .map_or(complaint.as_str(), |(_, cause)| cause);
            let cause =
                cause.split(" at position").next().unwrap_or(cause).trim_end_matches([')', '"']);
            return Err(format!("KaTeX rejects this formula: {}", cause.replace(r"\\", r"\")));
        }
        // A long display scrolls sideways on a phone, and the keyboard must be able to scroll it.
        let html =
            html.replacen(r#"class="katex-display""#, r#"class="katex-display" tabindex="0""#, 1);
        TYPESET.with_borrow_mut(|typeset| typeset.insert(key, html.clone()));
        Ok(html)
    }
}

/// A rough reading of a formula, for search results.
pub fn as_text(tex: &str) -> String {
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\\(begin|end)\{\w+\}|\\[a-zA-Z]+|\\.|[{}&]"));
    let signs = [
        (r"\oplus", "⊕"),
        (r"\ne ", "≠ "),
        (r"\times", "×"),
        (r"\dots", "…"),
        (r"\cdots", "…"),
        ("_2", "₂"),
    ];
    let text =
        signs.into_iter().fold(tex.to_owned(), |text, (command, sign)| text.replace(command, sign));
    MARKUP.replace_all(&text, "").into_owned()
}
