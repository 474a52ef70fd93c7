//! The `practice` page: endless fresh problems, from the weakest skill unless the reader picks one.

use maud::{Markup, html};
use nimbook_course::{
    Moment, Skill, Task, Work,
    homework::Student,
    progress::{self, Practice},
};
use nimbook_engine::Random;
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    exercise::Attempt,
    keeping::{self},
    kinds::question::{Exercise, Question},
    parts::controls::{Button, select, status},
    syllabus::{self, Topic},
    widget::{Spec, View, Widget},
    words::noted,
};

/// The strength assumed for a skill that has not been tried: after real weaknesses, before strengths.
const UNTRIED: u32 = 70;

/// The note that holds a problem which has been begun, so that it outlasts a reload.
const PROBLEM: &str = "problem";
type Problem = Option<(Skill, Task, Work)>;

/// A `practice` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {}

/// The problem in hand.
#[derive(Default)]
pub struct Drilling {
    /// The skills that have fresh problems.
    skills: Vec<Skill>,
    wanted: Option<Skill>,
    current: Option<(Skill, Attempt)>,
    solved: u32,
    /// When this visit began and a number drawn for it, under which its results are stored.
    visit: (Moment, u32),
    /// Who is practising, if they have given a name.
    student: Option<Student>,
    /// What to say if the results will not last.
    warning: Markup,
}

impl Spec for Drill {
    type Widget = Drilling;
    const NEEDS_EXERCISES: bool = true;

    fn title(&self) -> String {
        say!(practice.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Drilling> {
        Some(Drilling::default())
    }

    fn figure(_: &Drilling) -> Markup {
        html! { p { (say!(practice.on_paper)) } }
    }
}

/// The exercises of a skill to make problems from: those that the reader has met, or else the first.
fn examples(Context { shelf: store, outline, .. }: &Context, skill: Skill) -> Vec<&Exercise> {
    let (mut met, mut first) = (Vec::new(), None);
    for (chapter, _, listing) in outline.listings() {
        let Some(exercise) = &listing.exercise else { continue };
        if exercise.fresh && exercise.question.skill == skill {
            met.extend(progress::has_read(store, &chapter.page).then_some(exercise));
            first = first.or(Some(exercise));
        }
    }
    if met.is_empty() { Vec::from_iter(first) } else { met }
}

/// The skill most in need of practice. One that the reader has not yet met comes after all others.
fn weakest(context: &Context, skills: &[Skill]) -> Option<Skill> {
    let Context { shelf: store, outline, .. } = context;
    skills.iter().copied().min_by_key(|&skill| {
        let own = || {
            outline.listings().filter(move |(_, _, listing)| {
                listing.exercise.as_ref().is_some_and(|exercise| exercise.question.skill == skill)
            })
        };
        let strength =
            progress::strength(store, skill, own().map(|(_, _, listing)| listing.id.as_str()));
        let met = strength.is_some()
            || own().any(|(chapter, ..)| progress::has_read(store, &chapter.page));
        (!met, strength.unwrap_or(UNTRIED), Practice::load(store, skill).count)
    })
}

impl Drilling {
    /// Starts afresh for whoever is at the computer, on the problem that they had in hand.
    fn sit_down(&mut self, context: &Context) {
        let problem = progress::note::<Problem>(&context.shelf, PROBLEM).flatten();
        let attempt =
            |(skill, task, work)| (skill, Attempt::new(Question::plain(task, skill), work));
        *self = Self {
            skills: syllabus::current()
                .skills
                .iter()
                .map(Topic::skill)
                .filter(|&skill| !examples(context, skill).is_empty())
                .collect(),
            wanted: self.wanted,
            current: problem.map(attempt),
            visit: (context.now, context.chance),
            student: Student::seated(&context.shelf),
            ..Self::default()
        };
    }

    fn wanted_name(&self) -> Option<String> {
        Some(syllabus::current().topic(self.wanted?)?.name.clone())
    }

    fn next(&mut self, context: &mut Context) {
        if let Some((skill, attempt)) =
            self.current.take().filter(|(_, attempt)| attempt.is_begun() && !attempt.is_right())
        {
            progress::put_note::<Problem>(&mut context.shelf, PROBLEM, &None);
            // A problem that was tried and then left counts against its skill.
            if attempt.work().is_begun() {
                Practice::record_in(&mut context.shelf, self.visit, skill, 0);
            }
        }
        let skill = self
            .wanted
            .filter(|skill| self.skills.contains(skill))
            .or_else(|| weakest(context, &self.skills));
        self.current = skill.and_then(|skill| {
            let mut random = Random::new(context.chance.into());
            let task =
                random.pick(&examples(context, skill))?.question.task.variant(random.number());
            Some((skill, Attempt::new(Question::plain(task, skill), Work::default())))
        });
    }
}

impl Widget for Drilling {
    fn update(&mut self, action: Action, context: &mut Context) {
        if self.current.is_none() || self.student != Student::seated(&context.shelf) {
            self.sit_down(context);
        }
        let asked = match &action {
            Action::Visit(fragment) => fragment.strip_prefix("skill="),
            _ => action.sets("skill"),
        };
        if let Some(name) = asked {
            self.wanted = Some(Skill::named(name))
                .filter(|&skill| syllabus::current().topic(skill).is_some());
        }
        let is_wanted = |(skill, attempt): &(Skill, Attempt)| {
            asked.is_none() || (self.wanted == Some(*skill) && attempt.is_begun())
        };
        if action == Action::Shuffle || !self.current.as_ref().is_some_and(is_wanted) {
            self.next(context);
        }
        let Some((skill, attempt)) = &mut self.current else { return };
        let is_changed = attempt.update(&action, context);
        attempt.keep_game("game", &mut context.shelf);
        if is_changed && attempt.is_right() {
            Practice::record_in(&mut context.shelf, self.visit, *skill, attempt.points());
            self.solved += 1;
        }
        // Only the tab that the reader is working in has a say.
        if attempt.is_begun() && (is_changed || action == Action::Submit) {
            let problem = (*skill, attempt.question().task.clone(), attempt.work().clone());
            progress::put_note(
                &mut context.shelf,
                PROBLEM,
                &Some(problem).filter(|_| !attempt.is_right()),
            );
        }
        self.warning = keeping::warning(&context.shelf);
    }

    fn view(&self) -> View {
        let Some((skill, attempt)) = &self.current else {
            return View { body: status(say!(practice.nothing)), ..View::default() };
        };
        let next = Button::new(Action::Shuffle, say!(practice.next));
        let view = attempt
            .view(false, html! { @if attempt.is_right() { (next.main()) } @else { (next) } });
        let syllabus = syllabus::current();
        let named = self
            .skills
            .iter()
            .filter_map(|&skill| syllabus.topic(skill))
            .map(|topic| (&*topic.name, topic.title.clone()));
        let options: Vec<_> = [("", say!(practice.weakest))].into_iter().chain(named).collect();
        let body = html! {
            div.bar.above {
                (select("skill", &say!(progress.skill), &self.wanted_name().unwrap_or_default(), &options))
                p.aside { (say!(practice.solved, count = self.solved)) }
            }
            (view.body)
            (self.warning)
        };
        let title = syllabus.topic(*skill).map(|topic| topic.title.clone());
        View { note: noted([title.unwrap_or_default(), view.note]), body, ..view }
    }

    fn pause(&self) -> Option<u16> {
        self.current.as_ref()?.1.pause()
    }

    fn address(&self) -> Option<String> {
        Some(self.wanted_name().map(|name| format!("skill={name}")).unwrap_or_default())
    }
}
