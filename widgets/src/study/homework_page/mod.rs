//! The `homework` page, which an assignment's link opens: a name, a checklist, and the code to hand in.

mod signing;
mod view;
mod writing;

use maud::{Markup, html};
use nimbook_course::{
    Assignment, HandIn, Skill,
    activity::Activity,
    homework::{Homework, Student},
    progress,
    token::DecodeError,
};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::{Context, Effect},
    exercise::Attempt,
    keeping::{self, title},
    kinds::question::Question,
    widget::{Spec, View, Widget},
};

/// The page that assignments' links point to.
pub const HOMEWORK_PAGE: &str = "homework.html";

/// A `homework` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HomeworkSpec {}

/// What the page is waiting to be told.
#[derive(Default)]
enum Asking {
    #[default]
    Nothing,
    /// Which of these earlier students has just typed their name, or brought this code.
    Which(Vec<Student>, Option<HandIn>),
    /// Whether a code under another name is the seated student's.
    Theirs(HandIn),
    /// Whether the written answer at this place is finished.
    Finish(usize),
    Erase,
}

/// The page's state. What is stored is read afresh after every action.
#[derive(Default)]
pub struct HomeworkPage {
    /// The assignment on show: the link's, or else the current one.
    assignment: Option<Assignment>,
    name: String,
    pasted: String,
    asking: Asking,
    /// Who was at the computer after the last action. A question to them is not one to anybody else.
    student: Option<Student>,
    /// An exercise that cannot be done in its chapter, opened here instead, and its place in the assignment.
    stray: Option<(usize, Attempt)>,
    news: String,
    problem: Option<String>,
    page: Markup,
}

impl Spec for HomeworkSpec {
    type Widget = HomeworkPage;
    const NEEDS_EXERCISES: bool = true;

    fn title(&self) -> String {
        say!(homework.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<HomeworkPage> {
        Some(HomeworkPage::default())
    }

    fn figure(_: &HomeworkPage) -> Markup {
        html! { p { (say!(homework.on_paper)) } }
    }
}

impl HomeworkPage {
    /// The seated student's copy of the assignment on show, if it is their current one.
    fn homework(&self, context: &Context) -> Option<Homework> {
        Homework::current(&context.shelf).filter(|homework| {
            Some(homework.assignment.id()) == self.assignment.as_ref().map(Assignment::id)
        })
    }

    fn begin(&mut self, student: &Student, context: &mut Context) -> Option<Homework> {
        (self.name, self.pasted, self.stray) = Default::default();
        Some(student.begin(&mut context.shelf, self.assignment.as_ref()?))
    }

    fn visit(&mut self, fragment: &str, context: &mut Context) -> Result<(), String> {
        if !fragment.contains(['=', '%', '&']) && !fragment.starts_with("set") {
            return Ok(());
        }
        self.assignment = None;
        let assignment = self.assignment.insert(Assignment::from_link(fragment).map_err(
            |damage| match damage {
                DecodeError::Broken => say!(homework.broken_link),
                DecodeError::Newer => say!(homework.newer_link),
            },
        )?);
        // Someone who has begun it carries on. Anyone else is first asked who they are.
        let has_begun = |student: &Student| {
            student
                .homework(&context.shelf)
                .iter()
                .any(|homework| homework.assignment.id() == assignment.id())
        };
        if let Some(student) = Student::seated(&context.shelf).filter(has_begun) {
            self.begin(&student, context);
        }
        Ok(())
    }

    fn hand_over(&mut self, as_file: bool, context: &mut Context) -> Option<()> {
        let mut homework = self.homework(context)?;
        let hand_in = homework.hand_in(&context.shelf, context.now);
        let (title, name, code) = (title(&homework.assignment), &hand_in.name, hand_in.code());
        if as_file {
            let file = format!("{title} - {name}.txt");
            homework.note_copied(&mut context.shelf);
            self.news = keeping::download_news(&file);
            context.effects.push(Effect::Save(file, say!(homework.file, title, name, code).into()));
        } else {
            context.effects.push(Effect::Copy(code));
        }
        Some(())
    }

    fn act(&mut self, action: &Action, context: &mut Context) -> Result<(), String> {
        let student = Student::seated(&context.shelf);
        match (action, action.command(), std::mem::take(&mut self.asking)) {
            (Action::Visit(fragment), ..) => self.visit(fragment, context)?,
            (Action::Submit, ..) if student.is_none() => self.give_name(context)?,
            (Action::Files(_, files), ..) => {
                files.iter().try_for_each(|file| self.restore(&file.text()?, context))?
            }
            (_, ("restore", _), _) => self.restore(&self.pasted.clone(), context)?,
            (_, ("that-is-me", place), Asking::Which(students, code)) => students
                .get(place)
                .map_or(Ok(()), |student| self.go_on_as(student, code, context))?,
            (_, ("namesake", _), Asking::Which(_, code)) => self.begin_as_new(code, context)?,
            (_, ("it-is-mine", _), Asking::Theirs(code)) => {
                student.map_or(Ok(()), |student| self.go_on_as(&student, Some(code), context))?
            }
            (_, ("resume", _), _) => _ = student.and_then(|student| self.begin(&student, context)),
            (_, ("switch", place), _) => {
                if let Some((student, homework)) = student.and_then(|student| {
                    Some((
                        student.clone(),
                        student.homework(&context.shelf).into_iter().nth(place)?,
                    ))
                }) {
                    self.assignment = Some(homework.assignment);
                    self.begin(&student, context);
                }
            }
            (_, ("finish", place), _) => self.asking = Asking::Finish(place),
            (_, ("really-finish", _), Asking::Finish(place)) => {
                self.homework(context)
                    .and_then(|it| writing::finish(&it, &mut context.shelf, place));
                self.news = say!(homework.finished);
            }
            (Action::Set { name, value }, ..) => {
                let place = name.strip_prefix(writing::FIELD).and_then(|place| place.parse().ok());
                if let Some((homework, place)) = self.homework(context).zip(place) {
                    writing::type_in(&homework, &mut context.shelf, place, value);
                }
            }
            (_, ("put-away", _), _) => Homework::put_away(&mut context.shelf),
            (_, ("not-me", _), _) => {
                Student::leave(&mut context.shelf);
                self.pasted.clear();
            }
            (_, ("erase", _), _) => self.asking = Asking::Erase,
            (_, ("really-erase", _), Asking::Erase) => {
                student.iter().for_each(|student| student.erase(&mut context.shelf));
                self.news = say!(homework.erased);
            }
            (_, (how @ ("copy" | "save"), _), _) => _ = self.hand_over(how == "save", context),
            (_, (keeping::COPIED, _), _) => {
                self.homework(context)
                    .iter_mut()
                    .for_each(|homework| homework.note_copied(&mut context.shelf));
                self.news = say!(homework.copied);
            }
            (_, (keeping::NOT_COPIED, _), _) => return Err(say!(keeping.not_copied)),
            _ => {}
        }
        Ok(())
    }

    fn work_on_stray(&mut self, action: &Action, context: &mut Context) -> Option<()> {
        let Some(homework) = self.homework(context) else { return self.stray.take().map(drop) };
        let opened =
            Some(action.command()).filter(|(name, _)| *name == "stray").map(|(_, place)| place);
        let place = opened.or(self.stray.as_ref().map(|(place, _)| *place))?;
        let work = homework.work_on(&context.shelf, place);
        let item = homework
            .assignment
            .items
            .get(place)
            .filter(|it| it.activity() == Activity::Exercise)?;
        let task = homework.task_of(place, &work)?;
        let question = match context.outline.exercises().find(|exercise| item.is(&exercise.id)) {
            Some(exercise) => exercise.on(task),
            None => Question::plain(task, Skill::named("verdict")),
        };
        self.stray.take_if(|(open, _)| *open != place);
        let (_, attempt) =
            self.stray.get_or_insert_with(|| (place, Attempt::new(question.clone(), work.clone())));
        attempt.show(question, work);
        attempt.set_counts(true);
        if attempt.update(action, context) {
            homework.store(&mut context.shelf, place, attempt.work());
            tick_off(&homework, context);
        }
        attempt.keep_game(&keeping::game_name(&homework, place), &mut context.shelf);
        Some(())
    }
}

/// Counts what is solved in some homework as done in the student's progress too.
fn tick_off(homework: &Homework, Context { shelf: store, outline, .. }: &mut Context) {
    for (place, item) in homework.assignment.items.iter().enumerate() {
        if homework.standing(store, place).is_some_and(|(right, _)| right)
            && let Some(exercise) = outline.exercises().find(|exercise| item.is(&exercise.id))
        {
            progress::record_done(store, &exercise.id, &exercise.question.task);
        }
    }
}

impl Widget for HomeworkPage {
    fn update(&mut self, action: Action, context: &mut Context) {
        if self.student != Student::seated(&context.shelf) {
            (self.asking, self.stray, self.pasted, self.news) = Default::default();
        }
        if let Some(name) = action.sets("name") {
            name.clone_into(&mut self.name);
        } else if let Some(pasted) = action.sets("pasted") {
            pasted.clone_into(&mut self.pasted);
        } else if action == Action::Refresh {
            context
                .platform
                .as_ref()
                .and_then(|launch| launch.begin_attempt(&mut context.shelf, context.chance));
            let current = Homework::current(&context.shelf).filter(|_| self.problem.is_none());
            self.assignment =
                self.assignment.take().or(current.map(|homework| homework.assignment));
        } else {
            self.news.clear();
            self.problem = self.act(&action, context).err();
        }
        self.work_on_stray(&action, context);
        progress::note_reading(&mut context.shelf);
        self.student = Student::seated(&context.shelf);
        self.page = self.draw(context);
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
