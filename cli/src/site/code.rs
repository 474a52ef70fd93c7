//! Highlights fenced code when the site is built, so that readers load no highlighter.

use std::sync::LazyLock;

use anyhow::Result;
use maud::html;
use syntect::{
    easy::ScopeRegionIterator,
    parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet},
};

use super::{html::spans, paper::markup};

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

/// How scopes start, and the class of each in `code.css`. The first that fits holds.
const CLASSES: [(&str, &str); 8] = [
    ("comment", "comment"),
    ("string", "string p0"),
    ("constant", "constant p2"),
    ("keyword.operator", ""),
    ("keyword", "keyword p3"),
    ("storage", "keyword p3"),
    ("entity.name", "name p1"),
    ("support", "name p1"),
];

pub fn highlight(page: &str) -> Result<String> {
    let mut page = page.to_owned();
    for code in spans(&page, r#"pre > code[class^="language-"]"#)?.into_iter().rev() {
        let classes = markup::attribute(&page, &code, "class")?;
        let language = classes.trim_start_matches("language-").split(' ').next();
        let Some(syntax) = language.and_then(|it| SYNTAXES.find_syntax_by_token(it)) else {
            continue;
        };
        // mdBook marks the lines that an author hides.
        let shown = super::html::text(&markup::without(&page[code.content.clone()], ".boring")?)?;
        let coloured = coloured(&html_escape::decode_html_entities(&shown), syntax)?;
        page.replace_range(code.content, &coloured);
    }
    Ok(page)
}

fn coloured(code: &str, syntax: &SyntaxReference) -> Result<String> {
    let classes = CLASSES.map(|(scope, class)| (Scope::new(scope), class));
    let (mut state, mut stack) = (ParseState::new(syntax), ScopeStack::new());
    let mut runs: Vec<(&str, String)> = Vec::new();
    for line in code.split_inclusive('\n') {
        for (text, change) in ScopeRegionIterator::new(&state.parse_line(line, &SYNTAXES)?, line) {
            stack.apply(change)?;
            let fits = |start: &Scope| stack.as_slice().iter().any(|it| start.is_prefix_of(*it));
            let class = classes.iter().find(|(start, _)| start.as_ref().is_ok_and(fits));
            let class = class.map_or("", |(_, class)| class);
            match runs.last_mut() {
                _ if text.is_empty() => {}
                Some((last, run)) if *last == class => *run += text,
                _ => runs.push((class, text.into())),
            }
        }
    }
    let html = html! {
        @for (class, run) in runs { @if class.is_empty() { (run) } @else { span class=(class) { (run) } } }
    };
    Ok(html.into_string())
}
