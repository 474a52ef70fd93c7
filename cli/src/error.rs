//! What is wrong with a book, and where.

use std::{fmt, ops::Range, sync::Arc};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, NamedSource, Report,
};

/// A file as the checks read it.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// If the text has been put together or changed, the files that it comes from.
    pub origins: Vec<Arc<Source>>,
}

/// A stretch of a file.
#[derive(Clone, Debug)]
pub struct Place {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Place {
    /// Where a TOML file last has this text in quotes, or else its start.
    pub fn of_value(source: &Arc<Source>, value: &str) -> Self {
        let start = source.text.rfind(&format!("\"{value}\"")).map_or(0, |quote| quote + 1);
        Self { source: source.clone(), span: start..start + value.len() * usize::from(start > 0) }
    }

    /// The same place in a file as it is saved: where its first line stands among the most of the same text.
    fn saved(&self) -> Self {
        let (text, Range { start, end }) = (&self.source.text, self.span.clone());
        let sought = text.get(start..end).and_then(|whole| whole.lines().next());
        let Some(sought) = sought.filter(|sought| !sought.is_empty()) else { return self.clone() };
        let copies = self.source.origins.iter().flat_map(|origin| {
            origin.text.match_indices(sought).map(move |(place, _)| (origin, place))
        });
        let measured = copies.map(|(origin, place)| {
            let before = text[..start].chars().rev().zip(origin.text[..place].chars().rev());
            let after = text[start..].chars().zip(origin.text[place..].chars());
            let [before, after] = [same_length(before), same_length(after)];
            (before + after, origin, place..place + after.min(end - start))
        });
        measured
            .max_by_key(|&(length, ..)| length)
            .map_or_else(|| self.clone(), |(_, source, span)| Self { source: source.clone(), span })
    }

    fn line(&self) -> usize {
        self.source.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn problem(&self, message: impl Into<String>) -> BookError {
        BookError { place: Some(self.saved()), message: message.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let saved = self.saved();
        write!(f, "{}:{}", saved.source.name, saved.line())
    }
}

/// For how many bytes two texts agree.
fn same_length(pairs: impl Iterator<Item = (char, char)>) -> usize {
    pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
}

#[derive(Debug)]
pub struct BookError {
    pub place: Option<Place>,
    pub message: String,
}

impl BookError {
    /// One line, for what is no error but was not judged.
    pub fn left_alone(&self) -> String {
        let Some(place) = &self.place else { return self.message.clone() };
        let quoted = place.source.text.get(place.span.clone()).unwrap_or_default();
        let quoted = Vec::from_iter(quoted.split_whitespace()).join(" ");
        format!("{place}: left alone {quoted}: {}", self.message)
    }
}

impl fmt::Display for BookError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(place) = &self.place else { return writeln!(f, "  × {}", self.message) };
        let diagnostic = MietteDiagnostic::new(format!("{place}: {}", self.message))
            .with_label(LabeledSpan::underline(place.span.clone()));
        let source = NamedSource::new(&place.source.name, place.source.text.clone());
        GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor())
            .with_wrap_lines(false)
            .with_context_lines(0)
            .render_report(f, Report::new(diagnostic).with_source_code(source).as_ref())
    }
}

/// Everything wrong with a book, in one error.
#[derive(Debug)]
pub struct BookErrors(pub Vec<BookError>);

impl std::error::Error for BookErrors {}

impl fmt::Display for BookErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut problems: Vec<_> = self.0.iter().collect();
        problems.sort_by_key(|problem| {
            problem.place.as_ref().map(|place| (&place.source.name, place.span.start))
        });
        for problem in &problems {
            writeln!(f, "{problem}")?;
        }
        match problems.len() {
            1 => write!(f, "error: the book has 1 problem"),
            count => write!(f, "error: the book has {count} problems"),
        }
    }
}

/// The content of a TOML file, or the place where it is wrong.
pub fn read_toml<T: serde::de::DeserializeOwned>(source: &Arc<Source>) -> Result<T, BookErrors> {
    toml::from_str(&source.text).map_err(|error| {
        let place = Place { source: source.clone(), span: error.span().unwrap_or_default() };
        BookErrors(vec![place.problem(error.message().trim())])
    })
}

/// Any error, as the person at the terminal should see it.
pub fn describe(error: &anyhow::Error) -> String {
    match error.downcast_ref::<BookErrors>() {
        Some(problems) => problems.to_string(),
        None => format!("error: {error:#}"),
    }
}
