//! The `assign` page: choosing exercises, and getting them to a class.

mod paper;
mod reference;
mod view;

use std::{collections::BTreeSet, rc::Rc};

use maud::{Markup, html};
use nimbook_course::{
    Assignment, Date,
    assignment::{Item, LONGEST_DIRECTIONS, LONGEST_TITLE, MOST_ITEMS},
    token::DecodeError,
};
use nimbook_widgets::{
    Action, Claims, Context, Effect, File, Outline, Spec, View, Widget,
    keeping::{self, title},
    study::HOMEWORK_PAGE,
    words::paragraph,
};
use serde::{Deserialize, Serialize};

use self::reference::Reference;
use crate::scorm;

/// An `assign` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assign {}

/// The form, as the teacher has filled it in.
#[derive(Default)]
pub struct Setting {
    outline: Rc<Outline>,
    site: String,
    serial: u32,
    title: String,
    due: String,
    directions: String,
    same_numbers: bool,
    /// The ids of the chosen exercises.
    chosen: BTreeSet<String>,
    /// The assignment that was opened for editing. It keeps its items until others are chosen.
    opened: Option<Assignment>,
    /// The assignment as students may have it: as it was last opened, copied, printed or packed.
    issued: Option<Assignment>,
    /// Whether the teacher has said that a new title, date or directions are for that same assignment.
    is_editing: bool,
    pasted: String,
    names: String,
    previewing: bool,
    news: String,
    problem: Option<String>,
}

impl Spec for Assign {
    type Widget = Setting;
    const NEEDS_EXERCISES: bool = true;

    fn title(&self) -> String {
        say!(assign.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Setting> {
        Some(Setting::default())
    }

    fn figure(_: &Setting) -> Markup {
        html! { p { (say!(assign.on_paper)) } }
    }
}

/// The assignment in a link, or what is wrong with the link.
pub fn read_link(link: &str) -> Result<Assignment, String> {
    Assignment::from_link(link).map_err(|damage| match damage {
        DecodeError::Newer => say!(assign.newer_link),
        DecodeError::Broken if link.contains("set=") => say!(assign.broken_link),
        DecodeError::Broken => say!(assign.no_link),
    })
}

impl Setting {
    /// What an assignment has chosen, and whether everyone has the same numbers.
    fn choices(&self, assignment: &Assignment) -> (BTreeSet<String>, bool) {
        let chosen = self
            .outline
            .exercises()
            .filter(|exercise| assignment.items.iter().any(|item| item.is(&exercise.id)));
        let same = assignment.items.iter().all(|item| !item.fresh)
            && chosen.clone().any(|exercise| exercise.fresh);
        (chosen.map(|exercise| exercise.id.clone()).collect(), same)
    }

    fn open(&mut self, link: &str) -> Result<(), String> {
        let assignment = read_link(link)?;
        (self.chosen, self.same_numbers) = self.choices(&assignment);
        (self.title, self.directions) = (assignment.title.clone(), assignment.directions.clone());
        (self.serial, self.due) =
            (assignment.serial, assignment.due.map(|due| due.to_string()).unwrap_or_default());
        (self.opened, self.pasted) = (Some(assignment), String::new());
        self.issue().map(drop)
    }

    /// Opens a link, or gives the chosen exercises the numbers that a printed reference stands for.
    fn open_pasted(&mut self) -> Result<(), String> {
        let Some(reference) = Reference::read(&self.pasted) else {
            return self.open(&self.pasted.clone());
        };
        let assignment = self.assignment().ok().and_then(|chosen| reference.applied_to(chosen));
        self.serial = assignment.ok_or_else(|| say!(assign.other_reference))?.serial;
        (self.pasted, self.news) = (String::new(), say!(assign.same_reference));
        self.issue().map(drop)
    }

    /// The assignment, for handing out.
    fn issue(&mut self) -> Result<Assignment, String> {
        let assignment = self.assignment()?;
        (self.issued, self.is_editing) = (Some(assignment.clone()), false);
        Ok(assignment)
    }

    /// The assignment that students may have, if `assignment` would be taken for it and the teacher has not said that it should.
    fn confusable(&self, assignment: &Assignment) -> Option<&Assignment> {
        let issued = self.issued.as_ref().filter(|_| !self.is_editing)?;
        (issued.id() == assignment.id() && issued != assignment).then_some(issued)
    }

    /// The assignment as it stands, or what is still wrong with it.
    fn assignment(&self) -> Result<Assignment, String> {
        let items = match self
            .opened
            .as_ref()
            .filter(|opened| self.choices(opened) == (self.chosen.clone(), self.same_numbers))
        {
            Some(opened) => opened.items.clone(),
            None => {
                let chosen =
                    self.outline.exercises().filter(|exercise| self.chosen.contains(&exercise.id));
                chosen
                    .map(|exercise| {
                        Item::new(
                            &exercise.id,
                            exercise.question.task.clone(),
                            exercise.fresh && !self.same_numbers,
                        )
                    })
                    .collect()
            }
        };
        let (title, directions, due) = (
            self.title.trim().to_owned(),
            self.directions.trim().to_owned(),
            Date::parse(&self.due),
        );
        Err(match items.len() {
            0 => say!(assign.nothing_chosen),
            count if count > MOST_ITEMS => say!(assign.too_many, limit = MOST_ITEMS),
            _ if title.chars().count() > LONGEST_TITLE => {
                say!(assign.long_title, limit = LONGEST_TITLE)
            }
            _ if directions.chars().count() > LONGEST_DIRECTIONS => {
                say!(assign.long_directions, limit = LONGEST_DIRECTIONS)
            }
            _ if due.is_none() && !self.due.is_empty() => say!(assign.bad_date),
            _ => return Ok(Assignment { title, due, directions, serial: self.serial, items }),
        })
    }

    fn page(&self) -> String {
        format!("{}{}", self.site, self.outline.here)
    }

    fn link(&self, page: &str, assignment: &Assignment) -> String {
        format!("{}{page}#{}", self.site, assignment.fragment())
    }

    fn set(&mut self, name: &str, value: &str) {
        let on = !value.is_empty();
        let ids: Vec<&str> = match name.split_once(':') {
            Some(("chapter", page)) => {
                self.outline.chapter(page).into_iter().flat_map(|chapter| chapter.ids()).collect()
            }
            Some((_, id)) => vec![id],
            None => Vec::new(),
        };
        for id in ids {
            if on {
                self.chosen.insert(id.into())
            } else {
                self.chosen.remove(id)
            };
        }
        match name {
            "title" => self.title = value.into(),
            "due" => self.due = value.into(),
            "directions" => self.directions = value.into(),
            "own-numbers" => self.same_numbers = !on,
            "pasted" => self.pasted = value.into(),
            "names" => self.names = value.into(),
            _ => {}
        }
    }

    /// The site's list of files arrives first, and then the files on it.
    fn pack(&mut self, files: &[File]) -> Result<Effect, String> {
        let unfetched = |file: &File| say!(scorm.unfetched, path = file.name);
        let site = files.iter().map(|file| {
            Ok((file.name.as_str(), file.bytes.as_deref().ok_or_else(|| unfetched(file))?))
        });
        let site: Vec<_> = site.collect::<Result<_, String>>()?;
        if let [(scorm::LISTING, listing)] = site[..] {
            self.news = say!(scorm.packing);
            return Ok(Effect::Fetch(
                String::from_utf8_lossy(listing).lines().map(str::to_owned).collect(),
            ));
        }
        let assignment = self.issue()?;
        let package = scorm::package(&assignment, &site)?;
        let name = format!("{} (SCORM).zip", title(&assignment));
        self.news = paragraph([keeping::download_news(&name), say!(scorm.packed)]);
        Ok(Effect::Save(name, package))
    }

    fn act(&mut self, action: &Action, chance: u32) -> Result<Option<Effect>, String> {
        if let Some(news) = keeping::copy_news(action) {
            self.news = news;
            return self.issue().map(|_| None);
        }
        match (action, action.command().0) {
            (Action::Set { name, value }, _) => self.set(name, value),
            (Action::Visit(fragment), _) if fragment.contains('=') => self.open(fragment)?,
            (Action::Submit, _) => self.open_pasted()?,
            (Action::Files(_, files), _) => return self.pack(files).map(Some),
            (_, "preview") => self.previewing ^= true,
            (_, "edit-this") => self.is_editing = true,
            (_, "copy-as-new") => {
                (self.serial, self.issued, self.news) = (chance, None, say!(assign.now_new));
            }
            (_, "copy") => {
                let assignment = self.issue()?;
                return Ok(Some(Effect::Copy(self.link(HOMEWORK_PAGE, &assignment))));
            }
            (_, "scorm") => return Ok(Some(Effect::Fetch(vec![scorm::LISTING.into()]))),
            (_, what @ ("worksheets" | "key")) => {
                let assignment = self.issue()?;
                let sheets = paper::print(
                    &assignment,
                    &self.outline,
                    &self.names,
                    &self.page(),
                    what == "key",
                )?;
                return Ok(Some(Effect::Print(sheets.into())));
            }
            _ => {}
        }
        Ok(None)
    }
}

impl Widget for Setting {
    fn update(&mut self, action: Action, context: &mut Context) {
        if action == Action::Refresh {
            (self.outline, self.site) = (context.outline.clone(), context.address.clone());
            if self.chosen.is_empty() && self.opened.is_none() {
                self.serial = context.chance;
            }
            return;
        }
        self.news.clear();
        self.problem =
            self.act(&action, context.chance).map(|effect| context.effects.extend(effect)).err();
    }

    fn view(&self) -> View {
        View { body: self.draw(), ..View::default() }
    }

    fn address(&self) -> Option<String> {
        // A reload must not settle what the teacher has been asked.
        let fragment = |now: Assignment| self.confusable(&now).unwrap_or(&now).fragment();
        Some(self.assignment().map(fragment).unwrap_or_default())
    }
}
