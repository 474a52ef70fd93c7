//! The `homework` page, which an assignment's link opens: a name, a checklist, and the code to hand in.

mod signing;
mod view;

use maud::{Markup, html};
use nimbook_course::{
    Assignment, HandIn, Skill,
    homework::{Homework, Student},
    progress,
    token::Damage,
};
use serde::{Deserialize, Serialize};

use super::{keeping, title};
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
    /// Which of these earlier students has just typed their name, or brought this code.
    Which(Vec<Student>, Option<HandIn>),
    /// Whether a code under another name is the seated student's.
    Theirs(HandIn),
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
    /// Who was at the computer after the last action. A question to them is not one to anybody else.
    student: Option<Student>,
    /// An exercise that cannot be done in its chapter, opened here instead, and its place in the assignment.
    stray: Option<(usize, Sheet)>,
    news: String,
    problem: Option<String>,
    page: Markup,
}

impl Spec for Folder {
    type Widget = Desk;
    const NEEDS_EXERCISES: bool = true;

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

    fn hand_over(&mut self, as_file: bool, world: &mut World) -> Option<()> {
        let mut homework = self.homework(world)?;
        let hand_in = homework.hand_in(&world.shelf, world.now);
        let (title, name, code) = (title(&homework.assignment), &hand_in.name, hand_in.code());
        if as_file {
            let file = format!("{title} - {name}.txt");
            homework.note_copied(&mut world.shelf);
            self.news = keeping::download_news(&file);
            world.effects.push(Effect::Save(file, say!(homework.file, title, name, code).into()));
        } else {
            world.effects.push(Effect::Copy(code));
        }
        Some(())
    }

    fn act(&mut self, action: &Action, world: &mut World) -> Result<(), String> {
        let student = Student::seated(&world.shelf);
        match (action, action.command(), std::mem::take(&mut self.asking)) {
            (Action::Visit(fragment), ..) => self.visit(fragment, world)?,
            (Action::Submit, ..) if student.is_none() => self.give_name(world)?,
            (Action::Files(_, files), ..) => {
                files.iter().try_for_each(|file| self.restore(&file.text()?, world))?
            }
            (_, ("restore", _), _) => self.restore(&self.pasted.clone(), world)?,
            (_, ("that-is-me", place), Asking::Which(students, code)) => {
                students.get(place).map_or(Ok(()), |student| self.go_on_as(student, code, world))?
            }
            (_, ("namesake", _), Asking::Which(_, code)) => self.begin_as_new(code, world)?,
            (_, ("it-is-mine", _), Asking::Theirs(code)) => {
                student.map_or(Ok(()), |student| self.go_on_as(&student, Some(code), world))?
            }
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
            (_, ("not-me", _), _) => {
                Student::leave(&mut world.shelf);
                self.pasted.clear();
            }
            (_, ("erase", _), _) => self.asking = Asking::Erase,
            (_, ("really-erase", _), Asking::Erase) => {
                student.iter().for_each(|student| student.erase(&mut world.shelf));
                self.news = say!(homework.erased);
            }
            (_, (how @ ("copy" | "save"), _), _) => _ = self.hand_over(how == "save", world),
            (_, (keeping::COPIED, _), _) => {
                self.homework(world)
                    .iter_mut()
                    .for_each(|homework| homework.note_copied(&mut world.shelf));
                self.news = say!(homework.copied);
            }
            (_, (keeping::NOT_COPIED, _), _) => return Err(say!(keeping.not_copied)),
            _ => {}
        }
        Ok(())
    }

    fn work_on_stray(&mut self, action: &Action, world: &mut World) -> Option<()> {
        let Some(homework) = self.homework(world) else { return self.stray.take().map(drop) };
        let opened =
            Some(action.command()).filter(|(name, _)| *name == "stray").map(|(_, place)| place);
        let place = opened.or(self.stray.as_ref().map(|(place, _)| *place))?;
        let work = homework.work_on(&world.shelf, place);
        let (item, task) = (homework.assignment.items.get(place)?, homework.task_of(place, &work)?);
        let question = match world.outline.exercises().find(|exercise| item.is(&exercise.id)) {
            Some(exercise) => exercise.on(task),
            None => Question::plain(task, Skill::Verdict),
        };
        self.stray.take_if(|(open, _)| *open != place);
        let (_, sheet) =
            self.stray.get_or_insert_with(|| (place, Sheet::new(question.clone(), work.clone())));
        sheet.show(question, work);
        sheet.set_counts(true);
        if sheet.update(action, world) {
            homework.store(&mut world.shelf, place, sheet.work());
            tick_off(&homework, world);
        }
        sheet.keep_game(&keeping::game_name(&homework, place), &mut world.shelf);
        Some(())
    }
}

/// Counts what is solved in some homework as done in the student's progress too.
fn tick_off(homework: &Homework, World { shelf, outline, .. }: &mut World) {
    for (place, item) in homework.assignment.items.iter().enumerate() {
        if homework.standing(shelf, place).is_some_and(|(right, _)| right)
            && let Some(exercise) = outline.exercises().find(|exercise| item.is(&exercise.id))
        {
            progress::record_done(shelf, &exercise.id, &exercise.question.task);
        }
    }
}

impl Widget for Desk {
    fn update(&mut self, action: Action, world: &mut World) {
        if self.student != Student::seated(&world.shelf) {
            (self.asking, self.stray, self.pasted, self.news) = Default::default();
        }
        if let Some(name) = action.sets("name") {
            name.clone_into(&mut self.name);
        } else if let Some(pasted) = action.sets("pasted") {
            pasted.clone_into(&mut self.pasted);
        } else if action == Action::Refresh {
            world
                .platform
                .as_ref()
                .and_then(|launch| launch.begin_attempt(&mut world.shelf, world.chance));
            let current = Homework::current(&world.shelf).filter(|_| self.problem.is_none());
            self.assignment =
                self.assignment.take().or(current.map(|homework| homework.assignment));
        } else {
            self.news.clear();
            self.problem = self.act(&action, world).err();
        }
        self.work_on_stray(&action, world);
        self.student = Student::seated(&world.shelf);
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
