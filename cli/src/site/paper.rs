//! Makes a book of mdBook's print page: a title, contents, the chapters, and the answers at the back.

use std::sync::LazyLock;

use maud::{Markup, PreEscaped, html};
use nimbook_widgets::{Chapter, Outline, page::printed_parts};
use regex::{Captures, Regex};

use crate::chapter::pattern;

pub const PAGE: &str = "print.html";
/// What mdBook puts between two chapters.
const BREAK: &str = r#"<div style="break-before: page; page-break-before: always;"></div>"#;
/// Where the template has the chapters start and end.
const MARKERS: [&str; 2] = ["<!-- chapters -->", "<!-- end of chapters -->"];

/// A question in the prose that opens with its name in bold, and the answer folded under it.
static FOLDED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?s)(<p>(<strong>[^<]*</strong>)(?:[^<]|<[^/]|</[^p])*</p>)\s*<details class="answer">\s*<summary>[^<]*</summary>\s*<p>(.*?)</details>"#,
    )
});
static CHIP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<button class="chip"[^>]*>(.*?)</button>"#));

/// Takes the chapter's folded answers out of its text, and gives them after its exercises' answers.
fn answers(chapter: &Chapter, text: &mut String) -> Markup {
    let mut folded = String::new();
    let keep_question = |found: &Captures<'_>| {
        folded += &format!("<p>{} {}", &found[2], &found[3]);
        found[1].to_owned()
    };
    *text = FOLDED.replace_all(text, keep_question).into_owned();
    html! {
        @if !chapter.exercises.is_empty() || !folded.is_empty() { h2 { (chapter.name()) } }
        @for (place, exercise) in chapter.exercises.iter().filter_map(|listing| listing.exercise.as_ref()).enumerate() {
            p { strong { (chapter.label(place)) } " " (exercise.question.answer()) }
        }
        (PreEscaped(folded))
    }
}

/// The page with only the chapters that are `printed`. One whose template has no markers stays as it is.
pub fn bind(page: &str, outline: &Outline, printed: impl Fn(&Chapter) -> bool) -> Option<String> {
    let (before, rest) = page.split_once(MARKERS[0])?;
    let (texts, after) = rest.split_once(MARKERS[1])?;
    let texts = Some(Vec::from_iter(texts.split(BREAK)))
        .filter(|texts| texts.len() == outline.chapters.len())?;
    let mut chapters: Vec<_> = outline
        .chapters
        .iter()
        .zip(texts)
        .filter(|(chapter, _)| printed(chapter))
        .map(|(chapter, text)| (chapter, text.to_owned()))
        .collect();
    let answers: String =
        chapters.iter_mut().map(|(chapter, text)| answers(chapter, text).into_string()).collect();
    let [contents, back] = printed_parts();
    let names = chapters
        .iter()
        .map(|(chapter, _)| chapter.name())
        .chain((!answers.is_empty()).then(|| back.clone()));
    let book = html! {
        div.contents {
            h2 #site-part-contents { (contents) }
            @for (place, name) in names.enumerate() { a href={ "#site-part-" (place) } { span { (name) } } }
        }
        @for (place, (chapter, text)) in chapters.iter().enumerate() {
            section.part id={ "site-part-" (place) } style=[(!chapter.number.is_empty()).then(|| format!("--number:'{} '", chapter.number))] { (PreEscaped(text)) }
        }
        @if !answers.is_empty() { section.part.answers id={ "site-part-" (chapters.len()) } { h1 { (back) } (PreEscaped(answers)) } }
    };
    Some(format!("{before}{}{after}", book.into_string()))
}

/// Positions cannot be opened on paper.
pub fn without_controls(page: &str) -> String {
    CHIP.replace_all(page, r#"<span class="chip">$1</span>"#)
        .replace(r#"<details class="answer">"#, r#"<details class="answer" open>"#)
}
