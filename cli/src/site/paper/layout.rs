//! Puts a book together: title page, contents, parts, chapters, answers and index.

use std::collections::BTreeMap;

use anyhow::Result;
use lol_html::{element, html_content::ContentType};
use maud::{Markup, PreEscaped, html};
use nimbook_widgets::{page::printed_parts, printed};

use super::{
    Edition, Manuscript, Text,
    answers::FOLDED,
    edition::Paper,
    index::{Index, glossary_terms},
    markup::{attribute, attributes, plain, without},
    next_id,
    references::{Places, References, on_page},
};
use crate::site::html::{rewrite, spans};

const CONTENTS: &str = "site-part-contents";
const INDEX: &str = "site-part-index";
/// What is for a screen alone.
const UNPRINTED: &str = r#".on-screen, .veil, [data-widget="continue"]"#;

/// The page on which each id falls.
#[derive(Clone, Debug, PartialEq)]
pub enum PageNumbers {
    /// Before a first printing, when all that matters is the room that they take.
    Guessed,
    Found(BTreeMap<String, u32>),
}

impl PageNumbers {
    pub fn of(&self, id: &str) -> Option<u32> {
        match self {
            Self::Guessed => Some(50),
            Self::Found(pages) => pages.get(id).copied(),
        }
    }
}

/// A line of the contents.
#[derive(Clone)]
pub struct Bookmark {
    pub title: String,
    pub id: String,
    pub within: Vec<Bookmark>,
}

impl Bookmark {
    fn new(title: impl Into<String>, id: impl Into<String>) -> Self {
        Self { title: title.into(), id: id.into(), within: Vec::new() }
    }
}

/// A chapter as one edition has it.
struct Printed<'a> {
    text: &'a Text,
    html: String,
    sections: Vec<Bookmark>,
}

impl Printed<'_> {
    fn bookmark(&self) -> Bookmark {
        let own = Bookmark::new(self.text.chapter.name(), &self.text.id);
        Bookmark { within: self.sections.clone(), ..own }
    }

    fn answers_id(&self) -> String {
        format!("{}-answers", self.text.id)
    }
}

/// One edition of a book, ready for its page numbers.
pub struct Volume<'a> {
    manuscript: &'a Manuscript,
    edition: Edition,
    chapters: Vec<Printed<'a>>,
    /// Only a PDF has these, since they need page numbers.
    finding: Option<(References<'a>, Index)>,
}

impl Manuscript {
    /// The whole book for the site's print page, which cannot know its page numbers.
    pub fn without_numbers(&self) -> Result<String> {
        let texts = self.texts.iter().filter(|text| !text.is_tool);
        let chapters =
            texts.map(|text| Printed { text, html: text.html.clone(), sections: Vec::new() });
        let (edition, chapters) = (Edition::default(), chapters.collect());
        let volume = Volume { manuscript: self, edition, chapters, finding: None };
        volume.html(&PageNumbers::Found(BTreeMap::new()))
    }

    pub fn volume(&self, edition: &Edition) -> Result<Volume<'_>> {
        let places = Places::new(&self.texts)?;
        let unprinted =
            if edition.has_answers() { UNPRINTED.into() } else { format!("{UNPRINTED}, {FOLDED}") };
        let (mut chapters, mut printed) = (Vec::new(), Vec::new());
        for text in edition.choose(self, &places)? {
            let html = without(&text.html, &unprinted)?;
            printed.extend(attributes(&html, "[id]", "id")?.into_iter().chain([text.id.clone()]));
            chapters.push(Printed { text, sections: sections(&html)?, html });
        }
        // A glossary that is left out still says what the terms are.
        let glossary = self.texts.iter().map(|text| glossary_terms(&text.html));
        let glossary = glossary.collect::<Result<Vec<_>>>()?.concat();
        let mut indexed = Vec::new();
        for Printed { text, html, .. } in &mut chapters {
            indexed.extend((!text.is_for_teachers(&places)?).then_some(html));
        }
        let index = Index::new(&glossary, &self.imprint.index, indexed)?;
        let finding = Some((References { places, printed: printed.into_iter().collect() }, index));
        Ok(Volume { manuscript: self, edition: edition.clone(), chapters, finding })
    }
}

fn sections(html: &str) -> Result<Vec<Bookmark>> {
    let headings = spans(html, "h2[id]")?.into_iter();
    headings
        .map(|it| Ok(Bookmark::new(plain(&html[it.content.clone()])?, attribute(html, &it, "id")?)))
        .collect()
}

impl Volume<'_> {
    /// The runs of chapters, each with its part if that gets a page. An edition of one part has no need of it.
    fn parts(&self) -> Vec<(Option<Bookmark>, &[Printed<'_>])> {
        let runs = self.chapters.chunk_by(|one, other| one.text.part == other.text.part);
        let has_several = runs.clone().filter(|run| run[0].text.part.is_some()).count() > 1;
        let part = |run: &[Printed<'_>]| {
            let title = run[0].text.part.as_ref().filter(|_| has_several)?;
            let own = Bookmark::new(title, format!("{}-part", run[0].text.id));
            Some(Bookmark { within: run.iter().map(Printed::bookmark).collect(), ..own })
        };
        runs.map(|run| (part(run), run)).collect()
    }

    /// The chapters that have answers at the back.
    fn answered(&self) -> impl Iterator<Item = &Printed<'_>> {
        self.chapters.iter().filter(|it| self.edition.has_answers() && !it.text.answers.is_empty())
    }

    /// The answers, if there are any, and the index. One chapter alone is a handout, and has no index.
    fn back(&self) -> [Option<Bookmark>; 2] {
        let ([_, answers], [index, _]) = (printed_parts(), printed::index());
        let chapters =
            self.answered().map(|it| Bookmark::new(it.text.chapter.name(), it.answers_id()));
        let answers = Bookmark {
            within: chapters.collect(),
            ..Bookmark::new(answers, next_id(&self.manuscript.texts))
        };
        let has_index = self.finding.as_ref().is_some_and(|(_, index)| !index.is_empty());
        [
            Some(answers).filter(|answers| !answers.within.is_empty()),
            (has_index && self.chapters.len() > 1).then(|| Bookmark::new(index, INDEX)),
        ]
    }

    pub fn bookmarks(&self) -> Vec<Bookmark> {
        let [contents, _] = printed_parts();
        let contents = (self.chapters.len() > 1).then(|| Bookmark::new(contents, CONTENTS));
        let body = self.parts().into_iter().flat_map(|(part, chapters)| match part {
            Some(part) => vec![part],
            None => chapters.iter().map(Printed::bookmark).collect(),
        });
        contents.into_iter().chain(body).chain(self.back().into_iter().flatten()).collect()
    }

    pub fn html(&self, numbers: &PageNumbers) -> Result<String> {
        let mut book = Vec::from_iter((self.chapters.len() > 1).then(|| self.contents(numbers)));
        for (part, chapters) in self.parts() {
            book.extend(part.map(|part| part_page(&part, numbers)));
            for chapter in chapters {
                book.push(self.chapter(chapter, numbers)?);
            }
        }
        let [answers, index] = self.back();
        if let Some(heading) = answers {
            book.push(self.answers(&heading, numbers)?);
        }
        if let Some((heading, (_, index))) = index.zip(self.finding.as_ref()) {
            let [_, key] = printed::index();
            let list = html! { h1 { (heading.title) } p { (key) } (index.html(numbers)) };
            book.push(html! { section.part.index id=(INDEX) style={ "page:" (INDEX) } { (list) } });
        }
        let book = String::from_iter(book.into_iter().map(Markup::into_string));
        Ok(self.opening()? + &book + &self.manuscript.frame[1])
    }

    /// The page up to its first chapter, with this edition's styles and title page.
    fn opening(&self) -> Result<String> {
        let authors = &self.manuscript.imprint.authors;
        let styles = html! { style { (PreEscaped(self.page_styles())) } };
        let title_page = html! {
            @if !authors.is_empty() { p.authors { (printed::authors(authors)) } }
            @if !self.edition.has_answers() { p.edition { (printed::no_answers()) } }
        };
        let handlers = [("head", styles), ("header.cover", title_page)].map(|(selector, more)| {
            element!(selector, move |element| {
                element.append(&more.0, ContentType::Html);
                Ok(())
            })
        });
        // lol_html appends at an end tag, and both of these have theirs before the chapters.
        rewrite(&self.manuscript.frame[0], handlers.into(), &[])
    }

    /// The size of the paper, and a kind of page for each running head.
    fn page_styles(&self) -> String {
        let title = &self.manuscript.imprint.title;
        let chapters = self.chapters.iter().map(|Printed { text, .. }| {
            (text.id.clone(), text.part.as_ref().unwrap_or(title), text.chapter.name())
        });
        let back = self.back().into_iter().flatten().map(|it| (it.id, title, it.title));
        let heads = chapters.chain(back).map(|(id, left, right)| {
            let [left, right] = [left, &right].map(|words| css_string(words));
            format!("@page {id}{{@top-left{{content:{left}}}@top-right{{content:{right}}}}}")
        });
        let size = self.edition.paper.map(|paper| match paper {
            Paper::A4 => "@page{size:A4}".into(),
            Paper::Letter => "@page{size:letter}".into(),
        });
        size.into_iter().chain(heads).collect()
    }

    fn contents(&self, numbers: &PageNumbers) -> Markup {
        let [contents, _] = printed_parts();
        html! {
            div.contents {
                h2 id=(CONTENTS) { a.header href={ "#" (CONTENTS) } { (contents) } }
                @for (part, chapters) in self.parts() {
                    div {
                        @if let Some(part) = part { b { (line(&part, numbers)) } }
                        @for chapter in chapters { (line(&chapter.bookmark(), numbers)) }
                    }
                }
                div { @for part in self.back().iter().flatten() { (line(part, numbers)) } }
            }
        }
    }

    fn with_references(&self, html: &str, numbers: &PageNumbers) -> Result<Markup> {
        Ok(PreEscaped(match &self.finding {
            Some((references, _)) => references.spell_out(html, numbers)?,
            None => html.into(),
        }))
    }

    fn chapter(&self, printed: &Printed<'_>, numbers: &PageNumbers) -> Result<Markup> {
        let (Text { id, chapter, .. }, answers) = (printed.text, printed.answers_id());
        let number = css_string(format!("{} ", chapter.number).trim_start());
        let is_answered = self.answered().any(|it| it.text.id == *id);
        Ok(html! {
            section.part id=(id) style={ "page:" (id) ";--number:" (number) } {
                // Even where no contents lead here, the bookmark needs this place's page.
                a hidden href={ "#" (id) } {}
                (self.with_references(&printed.html, numbers)?)
                @if let Some(page) = numbers.of(&answers).filter(|_| is_answered) {
                    p.onward { a href={ "#" (answers) } { (printed::answers_on(page)) } }
                }
            }
        })
    }

    fn answers(&self, heading: &Bookmark, numbers: &PageNumbers) -> Result<Markup> {
        Ok(html! {
            section.part.answers id=(heading.id) style={ "page:" (heading.id) } {
                a hidden href={ "#" (heading.id) } {}
                h1 { (heading.title) }
                @for chapter in self.answered() {
                    h2 id=(chapter.answers_id()) { (chapter.text.chapter.name()) }
                    @for answer in &chapter.text.answers {
                        (PreEscaped("<p>"))
                        a href={ "#" (answer.question) } {
                            strong { (PreEscaped(&answer.name)) }
                            @if let Some(page) = numbers.of(&answer.question) { " " span.reference { "(" (on_page(page)) ")" } }
                        }
                        " " (self.with_references(&without(&answer.html, UNPRINTED)?, numbers)?)
                    }
                }
            }
        })
    }
}

/// A title, and its page at the end of a row of dots.
fn line(bookmark: &Bookmark, numbers: &PageNumbers) -> Markup {
    html! { a.listed href={ "#" (bookmark.id) } data-page=[numbers.of(&bookmark.id)] { span { (bookmark.title) } } }
}

/// A part's title, over its chapters and their sections.
fn part_page(part: &Bookmark, numbers: &PageNumbers) -> Markup {
    html! {
        section.part.part-title id=(part.id) {
            h1 { (part.title) }
            @for chapter in &part.within {
                (line(chapter, numbers))
                @if !chapter.within.is_empty() {
                    p { @for section in &chapter.within { a href={ "#" (section.id) } data-page=[numbers.of(&section.id)] { (section.title) } " " } }
                }
            }
        }
    }
}

/// Any text as a string in CSS, which is safe inside a `style` element too.
fn css_string(text: &str) -> String {
    let escape = |sign: char| match sign.is_alphanumeric() || " .,:".contains(sign) {
        true => sign.to_string(),
        false => format!("\\{:x} ", u32::from(sign)),
    };
    format!("'{}'", String::from_iter(text.chars().map(escape)))
}
