//! The answers that go to the back of the book.

use anyhow::Result;
use maud::Render;
use nimbook_widgets::Chapter;

use super::{from_the_root, markup::edited, without_controls};
use crate::site::html::{Span, rewrite, spans};

/// All the answers that stay in the text, such as those to guesses.
pub const FOLDED: &str = "details.answer";

pub struct Answer {
    /// The id of its question.
    pub question: String,
    /// The question's number or name, as HTML.
    pub name: String,
    /// What follows the name in its paragraph, that paragraph's end tag, and any more paragraphs.
    pub html: String,
}

impl Answer {
    /// The answer after a change to all of its HTML.
    pub fn map(self, change: impl Fn(&str) -> Result<String>) -> Result<Self> {
        Ok(Self { name: change(&self.name)?, html: change(&self.html)?, ..self })
    }
}

pub fn of_exercises(chapter: &Chapter) -> Result<Vec<Answer>> {
    let exercises = chapter.exercises.iter().filter_map(|listing| listing.exercise.as_ref());
    let answers = exercises.enumerate().map(|(place, exercise)| {
        let html = without_controls(&exercise.question.answer().0, &chapter.page)?;
        Ok(Answer {
            question: exercise.id.clone(),
            name: chapter.label(place).render().into(),
            html: rewrite(&html, vec![from_the_root("a[href]", &chapter.page)], &[])? + "</p>",
        })
    });
    answers.collect()
}

/// Takes out each answer that is folded under a question with its name in bold. The name gets an id
/// that starts with `prefix`.
pub fn unfold(html: &mut String, prefix: &str) -> Result<Vec<Answer>> {
    let (paragraphs, names) = (spans(html, "p")?, spans(html, "p > strong")?);
    let (mut answers, mut edits) = (Vec::new(), Vec::new());
    let folds = spans(html, FOLDED)?;
    // An answer inside another goes with that one.
    let is_outermost =
        |fold: &&Span| !folds.iter().any(|it| it.content.contains(&fold.whole.start));
    for fold in folds.iter().filter(is_outermost) {
        let end = html[..fold.whole.start].trim_end().len();
        let question = paragraphs.iter().find(|paragraph| paragraph.whole.end == end);
        let name =
            question.and_then(|it| names.iter().find(|name| name.whole.start == it.content.start));
        let first =
            paragraphs.iter().find(|paragraph| fold.content.contains(&paragraph.whole.start));
        let (Some(name), Some(first)) = (name, first) else { continue };
        let question = format!("{prefix}-question-{}", answers.len());
        let tagged = format!(r#"<span id="{question}">{}</span>"#, &html[name.whole.clone()]);
        edits.extend([(name.whole.clone(), tagged), (end..fold.whole.end, String::new())]);
        answers.push(Answer {
            question,
            name: html[name.content.clone()].into(),
            html: html[first.content.start..fold.content.end].into(),
        });
    }
    *html = edited(html, edits);
    Ok(answers)
}
