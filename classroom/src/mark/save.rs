//! What leaves the page: exports, saved classes and mark books, and reports on paper.

use nimbook_widgets::{
    Action, Effect, keeping,
    study::{HOMEWORK_PAGE, title},
    words::paragraph,
};

use super::{Marking, Panel};
use crate::{
    MarkBook,
    export::{self, Export, Format},
    library::Owner,
};

impl Marking {
    pub(super) fn hand_over(&mut self, action: &Action) -> Result<Option<Effect>, String> {
        if let Some(news) = keeping::copy_news(action) {
            self.news = news;
        }
        let file = match action.command() {
            ("export", format) => {
                self.export(Format::ALL.get(format).copied().unwrap_or(Format::Csv))?
            }
            ("save", _) => self.owner().map(|owner| self.save(owner)).transpose()?.flatten(),
            ("rescue", place) => {
                let owner = self.library.at_risk().get(place).copied();
                owner.map(|owner| self.save(owner)).transpose()?.flatten()
            }
            ("copy-link", id) => {
                let fragment = self.library.summary(id as u32).map(|it| it.assignment.fragment());
                return Ok(
                    fragment.map(|it| Effect::Copy(format!("{}{HOMEWORK_PAGE}#{it}", self.site)))
                );
            }
            ("print", _) => return Ok(self.reports(None).map(|pages| Effect::Print(pages.into()))),
            ("print-one", _) => {
                let Some(Panel::Report(seat)) = self.panel else { return Ok(None) };
                return Ok(self.reports(Some(seat)).map(|page| Effect::Print(page.into())));
            }
            _ => None,
        };
        Ok(file.map(|(name, Export { bytes, warning })| {
            self.news = paragraph([keeping::download_news(&name), warning]);
            Effect::Save(name, bytes)
        }))
    }

    fn export(&self, format: Format) -> Result<Option<(String, Export)>, String> {
        let class = self.term.class.as_ref().map(|class| class.name());
        let (name, export) = match (self.results(), class) {
            (Some((book, results)), _) => {
                let name = [class.unwrap_or_default(), &title(&book.assignment)].join(" ");
                (name, export::write(format, book, results, &self.outline)?)
            }
            (None, Some(class)) => (class.into(), export::write_term(format, &self.term)?),
            (None, None) => return Ok(None),
        };
        let platform = ["", "", " (Moodle)", " (Canvas)"][format as usize];
        Ok(Some((format!("{}{platform}.csv", name.trim()), export)))
    }

    fn save(&mut self, owner: Owner) -> Result<Option<(String, Export)>, String> {
        let saved = match owner {
            Owner::Book(id) => self
                .stored(id)
                .map(|book| (say!(mark.file, title = title(&book.assignment)), book.save())),
            Owner::Class(id) => self.library.class(id).map(|class| {
                let books = class.assignments().into_iter().filter_map(|id| self.library.token(id));
                (say!(class.file, name = class.name(), date = self.now.0), class.save(books))
            }),
        };
        let Some((name, text)) = saved else { return Ok(None) };
        if text.len() as u64 > MarkBook::LARGEST_FILE {
            return Err(say!(class.too_large, limit = MarkBook::LARGEST_FILE >> 20));
        }
        self.library.note_filed(owner);
        Ok(Some((name, Export { bytes: text.into(), warning: String::new() })))
    }
}
