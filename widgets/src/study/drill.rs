//! The `practice` page: endless fresh problems, from the weakest skill unless the reader picks one.

use maud::{Markup, html};
use nimbook_course::{
    Skill, Work,
    progress::{self, Practice},
};
use nimbook_engine::Random;
use serde::{Deserialize, Serialize};

use crate::{
    Action, Claims, Spec, View, Widget, World,
    exercise::{Exercise, Question, Sheet, skill_name},
    parts::controls::{Button, select, status},
    words::noted,
};

/// The strength assumed for a skill that has not been tried: after real weaknesses, before strengths.
const UNTRIED: u32 = 70;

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

fn examples(world: &World, skill: Skill) -> Vec<&Exercise> {
    world
        .outline
        .exercises()
        .filter(|exercise| exercise.fresh && exercise.question.skill == skill)
        .collect()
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
    fn next(&mut self, world: &mut World) {
        // A problem that was tried and then left counts against its skill.
        if let Some((skill, _)) =
            self.current.take().filter(|(_, sheet)| sheet.work().is_begun() && !sheet.is_right())
        {
            Practice::record(&mut world.shelf, skill, 0);
        }
        self.skills =
            Skill::ALL.into_iter().filter(|&skill| !examples(world, skill).is_empty()).collect();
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
        let asked = match &action {
            Action::Visit(fragment) => fragment.strip_prefix("skill="),
            _ => action.sets("skill"),
        };
        if let Some(name) = asked {
            self.wanted = Skill::ALL.into_iter().find(|skill| skill.name() == name);
        }
        if asked.is_some() || action == Action::Shuffle || self.current.is_none() {
            self.next(world);
        }
        if let Some((skill, sheet)) = &mut self.current
            && sheet.update(&action, world)
            && sheet.is_right()
        {
            Practice::record(&mut world.shelf, *skill, sheet.points());
            self.solved += 1;
        }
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
