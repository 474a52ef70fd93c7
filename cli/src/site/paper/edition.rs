//! What goes into one printing of the book.

use anyhow::{Result, bail, ensure};

use super::{Manuscript, Text, markup::attributes, references::Places};

/// The teacher's own widgets.
const TEACHERS_TOOLS: &str = r#"[data-widget="assign"], [data-widget="mark"]"#;

/// The choices of `nimbook pack pdf`.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct Edition {
    /// For pdf: where the answers go [default: back]
    #[arg(long, value_name = "WHERE")]
    pub answers: Option<Answers>,
    /// For pdf: print only these pages, named as their files are, like rules,nim-sum
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub pages: Vec<String>,
    /// For pdf: the size of the paper [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    pub paper: Option<Paper>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Answers {
    /// At the back of the book
    Back,
    /// Nowhere, as for students. The pages for teachers are left out too, unless --pages names them
    None,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Edition {
    pub(super) fn has_answers(&self) -> bool {
        self.answers != Some(Answers::None)
    }

    /// The pages that it prints, in the book's order.
    pub(super) fn choose<'a>(
        &self,
        manuscript: &'a Manuscript,
        places: &Places<'_>,
    ) -> Result<Vec<&'a Text>> {
        let printable = manuscript.texts.iter().filter(|text| !text.is_tool);
        let names = Vec::from_iter(self.pages.iter().map(|name| bare(name)));
        for name in &names {
            let problem = match manuscript.texts.iter().find(|text| text.name() == *name) {
                Some(text) if text.is_tool => format!("`{name}` works only on a screen"),
                Some(_) => continue,
                None if name.is_empty() => "--pages has an empty name".into(),
                None => format!("the book has no page `{name}`"),
            };
            let choices = Vec::from_iter(printable.map(Text::name)).join(", ");
            bail!("{problem}. The pages that can be printed are: {choices}");
        }
        let mut chosen = Vec::new();
        for text in printable {
            let is_chosen = match names.is_empty() {
                true => self.has_answers() || !text.is_for_teachers(places)?,
                false => names.contains(&text.name()),
            };
            chosen.extend(is_chosen.then_some(text));
        }
        ensure!(!chosen.is_empty(), "this book has no page that can be printed");
        Ok(chosen)
    }
}

/// A page's name, without the ending that its file or its address has.
fn bare(name: &str) -> &str {
    let name = name.trim();
    name.strip_suffix(".html").or(name.strip_suffix(".md")).unwrap_or(name)
}

impl Text {
    fn name(&self) -> &str {
        bare(&self.chapter.page)
    }

    /// Whether it is neither a lesson nor the book's opening, and sends its reader to a teacher's tool.
    pub(super) fn is_for_teachers(&self, places: &Places<'_>) -> Result<bool> {
        if !self.chapter.number.is_empty() || places.is_first(self) {
            return Ok(false);
        }
        for address in attributes(&self.html, "a", "href")? {
            if let Some((text, _)) = places.find(&address).filter(|(text, _)| text.is_tool)
                && !attributes(&text.html, TEACHERS_TOOLS, "id")?.is_empty()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
