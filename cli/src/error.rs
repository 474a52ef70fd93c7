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

    fn line(&self) -> usize {
        self.source.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn problem(&self, message: impl Into<String>) -> BookError {
        BookError { place: Some(self.clone()), message: message.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source.name, self.line())
    }
}

#[derive(Debug)]
pub struct BookError {
    pub place: Option<Place>,
    pub message: String,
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
