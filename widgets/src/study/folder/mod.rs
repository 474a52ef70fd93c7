//! The `homework` page, which an assignment's link opens: a name, a checklist, and the code to hand in.

mod view;

use maud::{Markup, html};
use nimbook_course::{
    Assignment, HandIn, LONGEST_NAME, Skill,
    homework::{Homework, Mismatch, Student},
    token::Damage,
};
use serde::{Deserialize, Serialize};

use super::title;
use crate::{
    Action, Claims, Effect, Spec, View, Widget, World,
    exercise::{Question, Sheet},
};

/// The page that assignments' links point to.
pub const FOLDER_PAGE: &str = "homework.html";

/// A `homework` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folder {}

/// What the page is waiting to be told.
#[derive(Default)]
enum Asking {
    #[default]
    Nothing,
    /// Whether the name just typed belongs to this earlier student.
    SameStudent(Student),
    Erase,
}

/// The page's state. What is stored is read afresh after every action.
#[derive(Default)]
pub struct Desk {
    /// The assignment on show: the link's, or else the current one.
    assignment: Option<Assignment>,
    name: String,
    pasted: String,
    asking: Asking,
    /// An exercise that has left the book, opened here instead, and its place in the assignment.
    stray: Option<(usize, Sheet)>,
    news: String,
    problem: Option<String>,
    page: Markup,
}

impl Spec for Folder {
    type Widget = Desk;

    fn title(&self) -> String {
        say!(homework.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Desk> {
        Some(Desk::default())
    }

    fn figure(_: &Desk) -> Markup {
        html! { p { (say!(homework.on_paper)) } }
    }
}

impl Desk {
    /// The seated student's copy of the assignment on show, if it is their current one.
    fn homework(&self, world: &World) -> Option<Homework> {
        Homework::current(&world.shelf).filter(|homework| {
            Some(homework.assignment.id()) == self.assignment.as_ref().map(Assignment::id)
        })
    }

    fn begin(&mut self, student: &Student, world: &mut World) -> Option<Homework> {
        (self.name, self.pasted, self.stray) = Default::default();
        Some(student.begin(&mut world.shelf, self.assignment.as_ref()?))
    }

    fn visit(&mut self, fragment: &str, world: &mut World) -> Result<(), String> {
        if !fragment.contains(['=', '%', '&']) && !fragment.starts_with("set") {
            return Ok(());
        }
        self.assignment = None;
        let assignment = self.assignment.insert(Assignment::from_link(fragment).map_err(
            |damage| match damage {
                Damage::Broken => say!(homework.broken_link),
                Damage::Newer => say!(homework.newer_link),
            },
        )?);
        // Someone who has begun it carries on. Anyone else is first asked who they are.
        let has_begun = |student: &Student| {
            student
                .homework(&world.shelf)
                .iter()
                .any(|homework| homework.assignment.id() == assignment.id())
        };
        if let Some(student) = Student::seated(&world.shelf).filter(has_begun) {
            self.begin(&student, world);
        }
        Ok(())
    }

    fn give_name(&mut self, world: &mut World, is_new: bool) -> Result<(), String> {
        let name = crate::words::joined(
            self.name
                .split(|c: char| c.is_whitespace() || c.is_control())
                .filter(|word| !word.is_empty()),
            " ",
        );
        match (name.chars().count(), Student::named(&world.shelf, &name)) {
            (0, _) => return Err(say!(homework.no_name)),
            (count, _) if count > LONGEST_NAME => {
                return Err(say!(homework.long_name, limit = LONGEST_NAME));
            }
            (_, Some(earlier)) if !is_new => self.asking = Asking::SameStudent(earlier),
            _ => _ = self.begin(&Student { name, tag: world.chance }, world),
        }
        Ok(())
    }

    fn restore(&mut self, text: &str, world: &mut World) -> Result<(), String> {
        let code = match HandIn::find(text).pop() {
            Some((_, Ok(code))) => code,
            Some((_, Err(Damage::Newer))) => return Err(say!(homework.newer_code)),
            Some((_, Err(Damage::Broken))) => return Err(say!(homework.broken_code)),
            None => return Err(say!(homework.no_code)),
        };
        if !self.assignment.as_ref().is_some_and(|assignment| code.answers(assignment)) {
            return Err(say!(homework.other_assignment));
        }
        let own = Student { name: code.name.clone(), tag: code.writer };
        let mut homework =
            self.homework(world).or_else(|| self.begin(&own, world)).ok_or_else(String::new)?;
        homework.restore(&mut world.shelf, &code).map_err(|mismatch| match mismatch {
            Mismatch::Assignment => say!(homework.other_assignment),
            Mismatch::Name => say!(homework.other_name, name = code.name),
        })?;
        (self.pasted, self.news) = (String::new(), say!(homework.restored));
        Ok(())
    }

    fn hand_over(&mut self, as_file: bool, world: &mut World) -> Option<()> {
        let mut homework = self.homework(world)?;
        let hand_in = homework.hand_in(&world.shelf, world.now);
        homework.note_copied(&mut world.shelf);
        let (title, name, code) = (title(&homework.assignment), &hand_in.name, hand_in.code());
        let file = || {
            Effect::Save(
                format!("{title} - {name}.txt"),
                say!(homework.file, title, name, code).into(),
            )
        };
        world.effects.push(if as_file { file() } else { Effect::Copy(code.clone()) });
        self.news = if as_file { say!(homework.saved) } else { say!(homework.copied) };
        Some(())
    }

    fn act(&mut self, action: &Action, world: &mut World) -> Result<(), String> {
        let student = Student::seated(&world.shelf);
        match (action, action.command(), std::mem::take(&mut self.asking)) {
            (Action::Visit(fragment), ..) => self.visit(fragment, world)?,
            (Action::Submit, ..) if self.stray.is_none() => self.give_name(world, false)?,
            (Action::Files(_, files), ..) => {
                files.iter().try_for_each(|file| self.restore(&file.text()?, world))?
            }
            (_, ("restore", _), _) => self.restore(&self.pasted.clone(), world)?,
            (_, ("that-is-me", _), Asking::SameStudent(earlier)) => _ = self.begin(&earlier, world),
            (_, ("namesake", _), _) => self.give_name(world, true)?,
            (_, ("resume", _), _) => _ = student.and_then(|student| self.begin(&student, world)),
            (_, ("switch", place), _) => {
                if let Some((student, homework)) = student.and_then(|student| {
                    Some((student.clone(), student.homework(&world.shelf).into_iter().nth(place)?))
                }) {
                    self.assignment = Some(homework.assignment);
                    self.begin(&student, world);
                }
            }
            (_, ("put-away", _), _) => Homework::put_away(&mut world.shelf),
            (_, ("not-me", _), _) => Student::leave(&mut world.shelf),
            (_, ("erase", _), _) => self.asking = Asking::Erase,
            (_, ("really-erase", _), Asking::Erase) => {
                student.iter().for_each(|student| student.erase(&mut world.shelf));
                self.news = say!(homework.erased);
            }
            (_, (how @ ("copy" | "save"), _), _) => _ = self.hand_over(how == "save", world),
            _ => {}
        }
        Ok(())
    }

    fn work_on_stray(&mut self, action: &Action, world: &mut World) -> Option<()> {
        let Some(homework) = self.homework(world) else { return self.stray.take().map(drop) };
        if let ("stray", place) = action.command() {
            let question = Question::plain(homework.task(place)?, Skill::Verdict);
            self.stray = Some((place, Sheet::new(question, homework.work_on(&world.shelf, place))));
        }
        let (place, sheet) = self.stray.as_mut()?;
        sheet.update(action, world).then(|| homework.store(&mut world.shelf, *place, sheet.work()))
    }
}

impl Widget for Desk {
    fn update(&mut self, action: Action, world: &mut World) {
        if let Some(name) = action.sets("name") {
            name.clone_into(&mut self.name);
        } else if let Some(pasted) = action.sets("pasted") {
            pasted.clone_into(&mut self.pasted);
        } else if action == Action::Refresh {
            world.platform.as_ref().and_then(|launch| launch.begin(&mut world.shelf));
            let current = Homework::current(&world.shelf).filter(|_| self.problem.is_none());
            self.assignment =
                self.assignment.take().or(current.map(|homework| homework.assignment));
        } else {
            self.news.clear();
            self.problem = self.act(&action, world).err();
        }
        self.work_on_stray(&action, world);
        self.page = self.draw(world);
    }

    fn view(&self) -> View {
        View { body: self.page.clone(), ..View::default() }
    }

    fn pause(&self) -> Option<u16> {
        self.stray.as_ref()?.1.pause()
    }

    fn address(&self) -> Option<String> {
        Some(self.assignment.as_ref().map(Assignment::fragment).unwrap_or_default())
    }
}
