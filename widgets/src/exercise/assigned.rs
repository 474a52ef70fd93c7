//! An exercise as an item of the seated student's homework.

use maud::{Markup, html};
use nimbook_course::{Store, Task, Work, homework::Homework};

use crate::{
    action::Action,
    context::{Context, Effect},
    keeping,
    kinds::question::Exercise,
    parts::controls::Button,
};

pub trait Assigned {
    /// The student's tag and the assignment's id.
    fn owner(&self) -> (u32, u32);

    /// The assignment's title.
    fn title(&self) -> String;

    /// The name under which half a game is kept.
    fn game_name(&self) -> String;

    /// The student's numbers, and their work on them.
    fn load(&self, store: &Store) -> Option<(Task, Work)>;

    fn store(&self, store: &mut Store, work: &Work);

    /// Offers homework that the browser cannot keep as a code, since leaving the page would lose it.
    fn rescue(&self, action: &Action, context: &mut Context) -> Markup;
}

pub fn find(store: &Store, exercise: &Exercise) -> Option<Box<dyn Assigned>> {
    let (homework, place) = Homework::setting(store, &exercise.id, &exercise.question.task)?;
    Some(Box::new(Item { homework, place }))
}

struct Item {
    homework: Homework,
    place: usize,
}

impl Assigned for Item {
    fn owner(&self) -> (u32, u32) {
        (self.homework.student.tag, self.homework.id())
    }

    fn title(&self) -> String {
        keeping::title(&self.homework.assignment)
    }

    fn game_name(&self) -> String {
        keeping::game_name(&self.homework, self.place)
    }

    fn load(&self, store: &Store) -> Option<(Task, Work)> {
        let work = self.homework.work_on(store, self.place);
        Some((self.homework.task_of(self.place, &work)?, work))
    }

    fn store(&self, store: &mut Store, work: &Work) {
        self.homework.store(store, self.place, work);
    }

    fn rescue(&self, action: &Action, context: &mut Context) -> Markup {
        let code = self.homework.hand_in(&context.shelf, context.now).code();
        context.effects.extend((action.command().0 == "copy").then(|| Effect::Copy(code.clone())));
        html! {
            div.note.bad.unkept role="alert" data-unsaved {
                p.ask { (say!(keeping.take_code)) }
                (keeping::code(&code))
                div.bar.options { (Button::command("copy", say!(homework.copy))) p.aside { (keeping::copy_news(action).unwrap_or_default()) } }
            }
        }
    }
}
