//! Help in three steps: a nudge, the method, the solution. Only the last gives the answer.

use maud::{Markup, Render, html};
use nimbook_course::{Answer, Help};

use crate::kinds::{
    KindView,
    inputs::Input,
    question::{Posed, Question, Wording},
};

/// Every step of help up to `help`. During a game, it is help with the next move.
pub fn view(question: &Question, input: &dyn Input, help: Help) -> Markup {
    let (posed, unworded) = (question.posed(), Wording::default());
    match (help, input.duel(), input.next_move()) {
        (Help::None, ..) | (_, Some(_), None) => Markup::default(),
        (_, None, _) => steps(posed.view(), &posed, help, &|| question.task.solution()),
        (_, Some(_), Some((view, solution))) => {
            steps(&*view, &Posed { wording: &unworded, ..posed }, help, &|| Some(solution.clone()))
        }
    }
}

fn steps(
    view: &dyn KindView,
    posed: &Posed<'_>,
    help: Help,
    solution: &dyn Fn() -> Option<Answer>,
) -> Markup {
    let step = |label: String, content: Markup| html! { div.note { b { (label) } " " (content) } };
    html! {
        (step(say!(hint.nudge), posed.wording.hint.as_ref().map_or_else(|| view.nudge(posed).render(), Render::render)))
        @if help >= Help::Method { (step(say!(hint.method), posed.wording.method.as_ref().map_or_else(|| view.method(posed), Render::render))) }
        @if let Some(solution) = (help == Help::Solution).then(solution).flatten() {
            (step(say!(hint.solution), posed.with_why(view.working(posed, &solution))))
        }
    }
}
