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
    fn line(&self) -> usize {
        self.source.text.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count() + 1
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem { place: Some(self.clone()), message: message.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source.name, self.line())
    }
}

#[derive(Debug)]
pub struct Problem {
    pub place: Option<Place>,
    pub message: String,
}

impl fmt::Display for Problem {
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
pub struct Problems(pub Vec<Problem>);

impl std::error::Error for Problems {}

impl fmt::Display for Problems {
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

/// Any error, as the person at the terminal should see it.
pub fn describe(error: &anyhow::Error) -> String {
    match error.downcast_ref::<Problems>() {
        Some(problems) => problems.to_string(),
        None => format!("error: {error:#}"),
    }
}
