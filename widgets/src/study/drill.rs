//! The `practice` page: endless fresh problems, from the weakest skill unless the reader picks one.

use maud::{Markup, html};
use nimbook_course::{
    Moment, Skill, Task, Work,
    homework::Student,
    progress::{self, Practice},
};
use nimbook_engine::Random;
use serde::{Deserialize, Serialize};

use super::keeping;
use crate::{
    Action, Claims, Spec, View, Widget, World,
    exercise::{Exercise, Question, Sheet, skill_name},
    parts::controls::{Button, select, status},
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
    current: Option<(Skill, Sheet)>,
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
fn examples(World { shelf, outline, .. }: &World, skill: Skill) -> Vec<&Exercise> {
    let (mut met, mut first) = (Vec::new(), None);
    for (chapter, _, listing) in outline.listings() {
        let Some(exercise) = &listing.exercise else { continue };
        if exercise.fresh && exercise.question.skill == skill {
            met.extend(progress::has_read(shelf, &chapter.page).then_some(exercise));
            first = first.or(Some(exercise));
        }
    }
    if met.is_empty() { Vec::from_iter(first) } else { met }
}

/// The skill most in need of practice. One that the reader has not yet met comes after all others.
fn weakest(world: &World, skills: &[Skill]) -> Option<Skill> {
    let World { shelf, outline, .. } = world;
    skills.iter().copied().min_by_key(|&skill| {
        let own = || {
            outline.listings().filter(move |(_, _, listing)| {
                listing.exercise.as_ref().is_some_and(|exercise| exercise.question.skill == skill)
            })
        };
        let strength =
            progress::strength(shelf, skill, own().map(|(_, _, listing)| listing.id.as_str()));
        let met = strength.is_some()
            || own().any(|(chapter, ..)| progress::has_read(shelf, &chapter.page));
        (!met, strength.unwrap_or(UNTRIED), Practice::load(shelf, skill).count)
    })
}

impl Drilling {
    /// Starts afresh for whoever is at the computer, on the problem that they had in hand.
    fn sit_down(&mut self, world: &World) {
        let problem = progress::note::<Problem>(&world.shelf, PROBLEM).flatten();
        let sheet = |(skill, task, work)| (skill, Sheet::new(Question::plain(task, skill), work));
        *self = Self {
            skills: Skill::ALL
                .into_iter()
                .filter(|&skill| !examples(world, skill).is_empty())
                .collect(),
            wanted: self.wanted,
            current: problem.map(sheet),
            visit: (world.now, world.chance),
            student: Student::seated(&world.shelf),
            ..Self::default()
        };
    }

    fn next(&mut self, world: &mut World) {
        if let Some((skill, sheet)) =
            self.current.take().filter(|(_, sheet)| sheet.is_begun() && !sheet.is_right())
        {
            progress::put_note::<Problem>(&mut world.shelf, PROBLEM, &None);
            // A problem that was tried and then left counts against its skill.
            if sheet.work().is_begun() {
                Practice::record_in(&mut world.shelf, self.visit, skill, 0);
            }
        }
        let skill = self
            .wanted
            .filter(|skill| self.skills.contains(skill))
            .or_else(|| weakest(world, &self.skills));
        self.current = skill.and_then(|skill| {
            let mut random = Random::new(world.chance.into());
            let task = random.pick(&examples(world, skill))?.question.task.variant(random.number());
            Some((skill, Sheet::new(Question::plain(task, skill), Work::default())))
        });
    }
}

impl Widget for Drilling {
    fn update(&mut self, action: Action, world: &mut World) {
        if self.current.is_none() || self.student != Student::seated(&world.shelf) {
            self.sit_down(world);
        }
        let asked = match &action {
            Action::Visit(fragment) => fragment.strip_prefix("skill="),
            _ => action.sets("skill"),
        };
        if let Some(name) = asked {
            self.wanted = Skill::ALL.into_iter().find(|skill| skill.name() == name);
        }
        let is_wanted = |(skill, sheet): &(Skill, Sheet)| {
            asked.is_none() || (self.wanted == Some(*skill) && sheet.is_begun())
        };
        if action == Action::Shuffle || !self.current.as_ref().is_some_and(is_wanted) {
            self.next(world);
        }
        let Some((skill, sheet)) = &mut self.current else { return };
        let is_changed = sheet.update(&action, world);
        sheet.keep_game("game", &mut world.shelf);
        if is_changed && sheet.is_right() {
            Practice::record_in(&mut world.shelf, self.visit, *skill, sheet.points());
            self.solved += 1;
        }
        // Only the tab that the reader is working in has a say.
        if sheet.is_begun() && (is_changed || action == Action::Submit) {
            let problem = (*skill, sheet.question().task.clone(), sheet.work().clone());
            progress::put_note(
                &mut world.shelf,
                PROBLEM,
                &Some(problem).filter(|_| !sheet.is_right()),
            );
        }
        self.warning = keeping::warning(&world.shelf);
    }

    fn view(&self) -> View {
        let Some((skill, sheet)) = &self.current else {
            return View { body: status(say!(practice.nothing)), ..View::default() };
        };
        let next = Button::new(Action::Shuffle, say!(practice.next));
        let view =
            sheet.view(false, html! { @if sheet.is_right() { (next.main()) } @else { (next) } });
        let named = self.skills.iter().map(|&skill| (skill.name(), skill_name(skill)));
        let options: Vec<_> = [("", say!(practice.weakest))].into_iter().chain(named).collect();
        let body = html! {
            div.bar.above {
                (select("skill", &say!(progress.skill), self.wanted.map_or("", Skill::name), &options))
                p.aside { (say!(practice.solved, count = self.solved)) }
            }
            (view.body)
            (self.warning)
        };
        View { note: noted([skill_name(*skill), view.note]), body, ..view }
    }

    fn pause(&self) -> Option<u16> {
        self.current.as_ref()?.1.pause()
    }

    fn address(&self) -> Option<String> {
        Some(self.wanted.map(|skill| format!("skill={}", skill.name())).unwrap_or_default())
    }
}
