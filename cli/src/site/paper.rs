//! Makes a book of mdBook's print page: a title, contents, the chapters, and the answers at the back.

use anyhow::Result;
use lol_html::element;
use maud::{Markup, PreEscaped, html};
use nimbook_widgets::{Chapter, Outline, page::printed_parts};

use super::html::{marker, rewrite, spans};

pub const PAGE: &str = "print.html";
/// What mdBook puts between two chapters.
const BREAK: &str = r#"div[style="break-before: page; page-break-before: always;"]"#;

/// Takes out each answer that is folded under a question with its name in bold, and gives them with those names.
fn unfold(text: &mut String) -> Result<String> {
    let (paragraphs, names) = (spans(text, "p")?, spans(text, "p > strong")?);
    let mut answers = Vec::new();
    for fold in spans(text, "details.answer")?.into_iter().rev() {
        let end = text[..fold.whole.start].trim_end().len();
        let question = paragraphs.iter().find(|paragraph| paragraph.whole.end == end);
        let name =
            question.and_then(|it| names.iter().find(|name| name.whole.start == it.content.start));
        let first =
            paragraphs.iter().find(|paragraph| fold.content.contains(&paragraph.whole.start));
        if let (Some(name), Some(first)) = (name, first) {
            let answer = &text[first.content.start..fold.content.end];
            answers.insert(0, format!("<p>{} {answer}", &text[name.whole.clone()]));
            text.replace_range(end..fold.whole.end, "");
        }
    }
    Ok(answers.concat())
}

/// The answers to a chapter's exercises, and then those that were `folded` in its text.
fn answers(chapter: &Chapter, folded: String) -> Markup {
    html! {
        @if !chapter.exercises.is_empty() || !folded.is_empty() { h2 { (chapter.name()) } }
        @for (place, exercise) in chapter.exercises.iter().filter_map(|listing| listing.exercise.as_ref()).enumerate() {
            p { strong { (chapter.label(place)) } " " (exercise.question.answer()) }
        }
        (PreEscaped(folded))
    }
}

/// The page with only the chapters that are `printed`. One whose template has no markers stays as it is.
pub fn bind(page: &str, outline: &Outline, printed: impl Fn(&Chapter) -> bool) -> Result<String> {
    let (Some(first), Some(last)) = (marker(page, "chapters")?, marker(page, "end of chapters")?)
    else {
        return Ok(page.into());
    };
    let (before, after) = (&page[..first.start], &page[last.end..]);
    let breaks = spans(page, BREAK)?.into_iter().map(|it| it.whole);
    let bounds = Vec::from_iter([first].into_iter().chain(breaks).chain([last]));
    if bounds.len() != outline.chapters.len() + 1 || !bounds.is_sorted_by_key(|bound| bound.start) {
        return Ok(page.into());
    }
    let (mut chapters, mut all_answers) = (Vec::new(), String::new());
    for (chapter, ends) in
        outline.chapters.iter().zip(bounds.windows(2)).filter(|(it, _)| printed(it))
    {
        let mut text = page[ends[0].end..ends[1].start].to_owned();
        all_answers += &answers(chapter, unfold(&mut text)?).into_string();
        chapters.push((chapter, text));
    }
    let answers = all_answers;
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
    Ok(format!("{before}{}{after}", book.into_string()))
}

/// Positions cannot be opened on paper.
pub fn without_controls(page: &str) -> Result<String> {
    let chips = element!("button.chip", |chip| {
        for name in ["type", "aria-expanded", "aria-label", "data-open"] {
            chip.remove_attribute(name);
        }
        Ok(chip.set_tag_name("span")?)
    });
    let folds = element!("details.answer", |fold| Ok(fold.set_attribute("open", "")?));
    rewrite(page, vec![chips, folds], &[])
}
