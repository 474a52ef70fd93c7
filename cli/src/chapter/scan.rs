//! Finds the pieces of a chapter that the build cares about, with their places.

use std::{ops::Range, sync::LazyLock};

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};
use regex::Regex;

use super::{kinds, pattern};

pub enum Token {
    Formula {
        tex: String,
        display: bool,
    },
    /// Arithmetic with ⊕ written as plain text.
    Sum(String),
    /// What stands between `{{` and `}}`.
    Directive(String, Setting),
    Block(Block),
    Picture(Block),
    Link(String),
    /// Something that would slip past the checks as it is written.
    Mistake(String),
}

/// Where a directive stands. Two with the same setting can enclose something between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Setting {
    /// Whether it is a paragraph by itself.
    pub is_alone: bool,
    /// Where the paragraph, cell, quotation or other element around it starts.
    within: Option<usize>,
}

/// A widget's fenced block.
pub struct Block {
    pub kind: String,
    pub body: String,
    /// Where each run of the body starts, in the body and in the chapter. In a list or a quotation
    /// the runs are not next to each other.
    runs: Vec<(usize, usize)>,
}

impl Block {
    /// The place in the chapter of a stretch of the body.
    pub fn locate(&self, span: Range<usize>) -> Option<Range<usize>> {
        let outside = |offset| {
            let (inside, outside) = self.runs.iter().rfind(|(start, _)| *start <= offset)?;
            Some(outside + offset - inside)
        };
        Some(outside(span.start)?..outside(span.end)?)
    }
}

/// mdBook's Markdown, with formulas.
pub const MARKDOWN: Options = Options::ENABLE_MATH
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_GFM);

static IN_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    let sum = r"[-\d(⊕+−×][-\d ()⊕+−×=≠<>₂]*[=≠<>][-\d ()⊕+−×=≠<>₂]*";
    pattern(&format!(
        r"\{{\{{(?<directive>[^{{}}]*)\}}\}}|(?<open>\{{\{{)|(?<tex>\\oplus|\$ [^$]*\d[^$]*[=<>][^$]* \$)|(?<sum>{sum})"
    ))
});
static IN_HTML: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?s)<!--.*?-->|<script.*?</script>|<style.*?</style>|(?<unread>\{\{|\$[^$\n]+\$)|\s(?:href|src)="(?<link>[^"]*)""#,
    )
});
static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^>\s*\*\*[^*]*\b(theorem|lemma|corollary|rule|law|fact)s?\b[^*]*\*\*")
});
static NAMES_TEST: LazyLock<Regex> = LazyLock::new(|| pattern(r"\{\{\s*test\b"));
static ONE_DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\{\{[^{}]*\}\}$"));
static QUOTE_MARKS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\n[\s>]*"));

type Pieces = Vec<(Range<usize>, Token)>;

/// The pieces of `text`, in order.
pub fn pieces(text: &str) -> Pieces {
    let mut pieces = Pieces::new();
    let mut events = Parser::new_ext(text, MARKDOWN).into_offset_iter().peekable();
    // Where each element that is open starts, and whether it is a paragraph.
    let mut open = Vec::new();
    while let Some((event, mut span)) = events.next() {
        match &event {
            Event::Start(Tag::CodeBlock(_)) => {}
            Event::Start(tag) => open.push((span.start, *tag == Tag::Paragraph)),
            Event::End(_) => _ = open.pop(),
            _ => {}
        }
        match event {
            Event::InlineMath(tex) => {
                pieces.push((span, Token::Formula { tex: tex.into_string(), display: false }))
            }
            Event::DisplayMath(tex) => {
                pieces.push((span, Token::Formula { tex: tex.into_string(), display: true }))
            }
            Event::Text(_) => {
                while let Some((_, more)) =
                    events.next_if(|(event, _)| matches!(event, Event::Text(_) | Event::SoftBreak))
                {
                    span.end = more.end;
                }
                let is_alone = open.last() == Some(&(span.start, true))
                    && matches!(events.peek(), Some((Event::End(_), _)))
                    && ONE_DIRECTIVE.is_match(&text[span.clone()]);
                let within = open.iter().rev().nth(is_alone.into()).map(|&(start, _)| start);
                in_text(text, span, Setting { is_alone, within }, &mut pieces);
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => in_html(text, span, &mut pieces),
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                pieces.push((span, Token::Link(dest_url.into_string())));
            }
            Event::Start(Tag::BlockQuote(_)) => pieces.extend(untested(text, span)),
            Event::Start(Tag::CodeBlock(fence)) => {
                let mut block =
                    Block { kind: String::new(), body: String::new(), runs: Vec::new() };
                for (event, run) in
                    events.by_ref().take_while(|(event, _)| *event != Event::End(TagEnd::CodeBlock))
                {
                    if let Event::Text(text) = event {
                        block.runs.push((block.body.len(), run.start));
                        block.body += &text;
                    }
                }
                if let CodeBlockKind::Fenced(kind) = fence {
                    pieces.extend(
                        fenced(Block { kind: kind.trim().into(), ..block })
                            .map(|piece| (span, piece)),
                    );
                }
            }
            _ => {}
        }
    }
    pieces
}

fn fenced(block: Block) -> Option<Token> {
    if kinds::all().contains(&block.kind.as_str()) {
        return Some(Token::Block(block));
    }
    if block.kind == "picture" {
        return Some(Token::Picture(block));
    }
    let has_id = block.body.parse::<toml::Table>().is_ok_and(|table| table.contains_key("id"));
    let is_listing = ["", "toml", "text", "ini"].contains(&block.kind.as_str());
    (has_id && !is_listing).then(|| {
        Token::Mistake(format!(
            "there is no widget `{}`; the widgets are {}",
            block.kind,
            kinds::all().join(", ")
        ))
    })
}

fn in_text(text: &str, run: Range<usize>, setting: Setting, pieces: &mut Pieces) {
    for found in IN_TEXT.captures_iter(&text[run.clone()]) {
        let whole = found.get_match();
        let span = run.start + whole.start()..run.start + whole.end();
        let piece = match found.name("directive") {
            _ if text[..span.start].ends_with('\\') => continue,
            Some(directive) => {
                Token::Directive(QUOTE_MARKS.replace_all(directive.as_str(), " ").into(), setting)
            }
            None if found.name("open").is_some() => {
                Token::Mistake(r"this `{{` has no `}}`; to print it, write `\{{`".into())
            }
            None if found.name("tex").is_some() => Token::Mistake(
                "this is not read as a formula: put `$` tight against both of its ends".into(),
            ),
            None if whole.as_str().contains('⊕') => Token::Sum(whole.as_str().into()),
            None => continue,
        };
        pieces.push((span, piece));
    }
}

fn in_html(text: &str, html: Range<usize>, pieces: &mut Pieces) {
    for found in IN_HTML.captures_iter(&text[html.clone()]) {
        let span = html.start + found.get_match().start()..html.start + found.get_match().end();
        if let Some(link) = found.name("link") {
            pieces.push((span, Token::Link(link.as_str().replace("&amp;", "&"))));
        } else if found.name("unread").is_some() {
            let advice =
                "formulas and positions are not read inside HTML; leave a blank line after the tag";
            pieces.push((span, Token::Mistake(advice.into())));
        }
    }
}

/// A quotation that opens as a theorem or rule does, and names no test.
fn untested(text: &str, quote: Range<usize>) -> Option<(Range<usize>, Token)> {
    let name = STATEMENT
        .find(&text[quote.clone()])
        .filter(|_| !NAMES_TEST.is_match(&text[quote.clone()]))?;
    let advice = "a theorem or rule must name the law that tests it, as in `{{test bouton}}`";
    Some((quote.start..quote.start + name.end(), Token::Mistake(advice.into())))
}
