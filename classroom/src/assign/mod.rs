//! The `assign` page: choosing exercises, and getting them to a class.

mod classes;
mod paper;
mod reference;
mod routes;
mod view;

use std::{collections::BTreeSet, rc::Rc};

use maud::{Markup, html};
use nimbook_course::{
    Assignment, Date, Store,
    activity::{Activity, MOST_WRITTEN},
    assignment::{Item, LONGEST_DIRECTIONS, LONGEST_INSTRUCTIONS, LONGEST_TITLE, MOST_ITEMS},
    token::DecodeError,
};
use nimbook_widgets::{
    Action, Claims, Context, Effect, File, Outline, Spec, View, Widget, assignable,
    keeping::{self, title},
    study::HOMEWORK_PAGE,
    words::paragraph,
};
use serde::{Deserialize, Serialize};

use self::reference::Reference;
use crate::{library::Library, scorm};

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
    instructions: String,
    same_numbers: bool,
    /// The pages to be read, and the ids of the chosen exercises and problems.
    chosen: BTreeSet<String>,
    /// The assignment that was opened for editing. It keeps its items until others are chosen.
    opened: Option<Assignment>,
    /// The assignment as students may have it: as it was last opened, copied, printed or packed.
    issued: Option<Assignment>,
    /// Whether the teacher has said that a new title, date or directions are for that same assignment.
    is_editing: bool,
    library: Library,
    /// What has to wait until the library has opened, and the games and kinds have loaded.
    early: Vec<Action>,
    /// The class that it is for.
    class: Option<u32>,
    /// The assignment of that class that it is a retake of.
    retake_of: Option<u32>,
    new_class: String,
    /// Whether it began as a stored assignment, so that its work is chosen already.
    is_reopened: bool,
    /// Whether the link that is on its way to the clipboard is that of another assignment.
    is_copying_other: bool,
    /// The name of the route that is on show, and the first of its due dates.
    route: Option<String>,
    route_due: String,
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

/// The empty form needs no game and no kind of exercise, so the page loads them only for something more.
fn needs_tasks(action: &Action, shelf: &Store) -> bool {
    match action {
        Action::Visit(fragment) => !fragment.is_empty(),
        Action::Refresh | Action::Files(..) => Library::reads_books(action, shelf),
        _ => true,
    }
}

/// Where to hand in, and any instructions, as [`Assignment::directions`] holds them.
fn directions(destination: &str, instructions: &str) -> String {
    format!("{}\n{}", destination.trim(), instructions.trim()).trim_end().into()
}

fn within_limits(assignment: Assignment) -> Result<Assignment, String> {
    let is_over = |text: &str, limit| text.chars().count() > limit;
    Err(match assignment.items.len() {
        0 => say!(assign.nothing_chosen),
        count if count > MOST_ITEMS => say!(assign.too_many, limit = MOST_ITEMS),
        _ if assignment.count(Activity::Written) > MOST_WRITTEN => {
            say!(assign.too_many_written, limit = MOST_WRITTEN)
        }
        _ if is_over(&assignment.title, LONGEST_TITLE) => {
            say!(assign.long_title, limit = LONGEST_TITLE)
        }
        _ if is_over(assignment.destination(), LONGEST_DIRECTIONS) => {
            say!(assign.long_directions, limit = LONGEST_DIRECTIONS)
        }
        _ if is_over(assignment.instructions(), LONGEST_INSTRUCTIONS) => {
            say!(assign.long_instructions, limit = LONGEST_INSTRUCTIONS)
        }
        _ => return Ok(assignment),
    })
}

impl Setting {
    /// Everything that can be set, in the book's order, by the name that it is chosen under.
    fn items(&self, is_wanted: &dyn Fn(&str) -> bool, same_numbers: bool) -> Vec<(String, Item)> {
        let (book, mut items) = (assignable::current(), Vec::new());
        for chapter in &self.outline.chapters {
            let lesson = book.lesson(&chapter.page);
            items.extend(
                lesson.filter(|it| is_wanted(&it.page)).map(|it| (it.page.clone(), it.item())),
            );
            let exercises =
                chapter.exercises.iter().filter_map(|listing| listing.exercise.as_ref());
            for it in exercises.filter(|it| is_wanted(&it.id)) {
                let item = Item::new(&it.id, it.question.task.clone(), it.fresh && !same_numbers);
                items.push((it.id.clone(), item));
            }
            let problems = lesson.into_iter().flat_map(|lesson| &lesson.problems);
            items.extend(
                problems
                    .filter(|it| is_wanted(&it.id))
                    .map(|it| (it.id.clone(), Item::written(&it.id))),
            );
        }
        items
    }

    /// What an assignment has chosen, and whether everyone has the same numbers.
    fn choices(&self, assignment: &Assignment) -> (BTreeSet<String>, bool) {
        let chosen = self.items(&|id| assignment.items.iter().any(|item| item.is(id)), false);
        let same = assignment.items.iter().all(|item| !item.fresh)
            && chosen.iter().any(|(_, it)| it.fresh);
        let mut ids = BTreeSet::new();
        ids.extend(chosen.into_iter().map(|(id, _)| id));
        (ids, same)
    }

    fn open(&mut self, assignment: Assignment) {
        (self.chosen, self.same_numbers) = self.choices(&assignment);
        (self.title, self.directions) = (assignment.title.clone(), assignment.destination().into());
        (self.serial, self.due) =
            (assignment.serial, assignment.due.map(|due| due.to_string()).unwrap_or_default());
        (self.instructions, self.pasted) = (assignment.instructions().into(), String::new());
        (self.issued, self.is_editing, self.route) = (Some(assignment.clone()), false, None);
        self.is_reopened = self.library.revision(assignment.id()).is_some();
        self.follow(assignment.id());
        self.opened = Some(assignment);
    }

    /// Makes what is in the form a new assignment.
    fn renew(&mut self, serial: u32) {
        (self.serial, self.issued, self.retake_of) = (serial, None, None);
    }

    /// Opens a link, or gives the chosen exercises the numbers that a printed reference stands for.
    fn open_pasted(&mut self) -> Result<(), String> {
        let Some(reference) = Reference::read(&self.pasted) else {
            return read_link(&self.pasted).map(|assignment| self.open(assignment));
        };
        let assignment = self.assignment().ok().and_then(|chosen| reference.applied_to(chosen));
        self.serial = assignment.ok_or_else(|| say!(assign.other_reference))?.serial;
        (self.pasted, self.news) = (String::new(), say!(assign.same_reference));
        self.issue().map(drop)
    }

    /// The assignment, for handing out. From now on it has a mark book.
    fn issue(&mut self) -> Result<Assignment, String> {
        let assignment = self.assignment()?;
        self.file(&assignment, self.retake_of);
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
                let chosen = self.items(&|id| self.chosen.contains(id), self.same_numbers);
                chosen.into_iter().map(|(_, item)| item).collect()
            }
        };
        let (title, due) = (self.title.trim().to_owned(), Date::parse(&self.due));
        let directions = directions(&self.directions, &self.instructions);
        let assignment = Assignment { title, due, directions, serial: self.serial, items };
        match due.is_none() && !self.due.is_empty() {
            true => Err(say!(assign.bad_date)),
            false => within_limits(assignment),
        }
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
            "instructions" => self.instructions = value.into(),
            "new-class" => self.new_class = value.into(),
            "route-due" => self.route_due = value.into(),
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
        // The platform keeps the marks, so it needs no mark book.
        let assignment = self.assignment()?;
        (self.issued, self.is_editing) = (Some(assignment.clone()), false);
        let package = scorm::package(&assignment, &site)?;
        let name = format!("{} (SCORM).zip", title(&assignment));
        self.news = paragraph([keeping::download_news(&name), say!(scorm.packed)]);
        Ok(Effect::Save(name, package))
    }

    fn act(&mut self, action: &Action, chance: u32) -> Result<Option<Effect>, String> {
        if let Some(news) = keeping::copy_news(action) {
            self.news = news;
            // The link on show may have been copied by hand.
            let is_shown = self.assignment().is_ok_and(|it| self.confusable(&it).is_none());
            return if is_shown && !std::mem::take(&mut self.is_copying_other) {
                self.issue().map(|_| None)
            } else {
                Ok(None)
            };
        }
        match (action, action.command().0) {
            (Action::Set { name, value }, _) if name == "class" => {
                self.choose_class(u32::from_str_radix(value, 16).ok(), chance)
            }
            (Action::Set { name, value }, _) => self.set(name, value),
            (Action::Visit(fragment), _) => self.visit(fragment, chance)?,
            (Action::Submit, _) if !self.pasted.trim().is_empty() => self.open_pasted()?,
            (_, "open") => self.open_pasted()?,
            (Action::Submit, _) | (_, "new-class") => self.add_class(chance)?,
            (_, "set-route") => self.set_route(chance)?,
            (_, "leave-route") => self.route = None,
            (_, "keep") => self.news = self.issue().map(|assignment| self.kept(&assignment))?,
            (_, "start-afresh") => self.start_afresh(chance),
            (_, "copy-stored") => {
                return Ok(self.stored_link(action.command().1 as u32).map(Effect::Copy));
            }
            (Action::Files(_, files), _) => return self.pack(files).map(Some),
            (_, "preview") => self.previewing ^= true,
            (_, "edit-this") => self.is_editing = true,
            (_, "copy-as-new") => {
                self.renew(chance);
                self.news = say!(assign.now_new);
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
        }
        let was_open = self.library.is_open();
        self.early.push(action);
        let lacks_tasks =
            !context.is_complete && self.early.iter().any(|it| needs_tasks(it, &context.shelf));
        if lacks_tasks {
            context.effects.push(Effect::Complete);
        } else {
            self.early.retain_mut(|it| {
                !self.library.update(it, &mut context.shelf) && *it != Action::Tick
            });
        }
        if lacks_tasks || !self.library.is_open() {
            // A field must go on showing what is typed into it.
            if let Some(Action::Set { name, value }) = self.early.last().cloned() {
                self.set(&name, &value);
            }
            return;
        }
        if !was_open {
            self.recall_class();
        }
        for action in std::mem::take(&mut self.early) {
            self.news.clear();
            self.problem =
                self.act(&action, context.chance).map(|it| context.effects.extend(it)).err();
            self.store_edit();
        }
        self.read_books();
    }

    fn own_title(&self) -> Option<String> {
        self.issued.as_ref().filter(|_| self.route.is_none()).map(title)
    }

    fn pause(&self) -> Option<u16> {
        self.unread().map(|_| 0)
    }

    fn take_records(&mut self) -> Option<Vec<String>> {
        self.library.take_request()
    }

    fn view(&self) -> View {
        View { body: self.draw(), ..View::default() }
    }

    fn address(&self) -> Option<String> {
        for action in &self.early {
            if let Action::Visit(fragment) = action {
                return Some(fragment.clone());
            }
        }
        // A reload must not settle what the teacher has been asked.
        let fragment = |now: Assignment| self.filing(self.confusable(&now).unwrap_or(&now), false);
        let route = self.route.as_ref().map(|name| format!("route={name}"));
        Some(route.or(self.assignment().ok().map(fragment)).unwrap_or_default())
    }
}
