//! The word NIM, which reads WIN when it is turned upside down.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    parts::controls::{Button, status},
    widget::{Spec, View, Widget},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurnSpec {}

pub struct Turn {
    turned: bool,
}

impl Spec for TurnSpec {
    type Widget = Turn;

    fn title(&self) -> String {
        say!(turn.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Turn> {
        Some(Turn { turned: false })
    }

    fn figure(_: &Turn) -> Markup {
        html! { div.tray.word { (word(false)) (word(true)) } p { (say!(turn.after)) } }
    }
}

impl Widget for Turn {
    fn update(&mut self, action: Action, _: &mut Context) {
        self.turned ^= action == Action::Next;
    }

    fn view(&self) -> View {
        let body = html! {
            div.tray.word { (word(self.turned)) }
            (status(if self.turned { say!(turn.after) } else { say!(turn.before) }))
            div.bar { (Button::new(Action::Next, say!(turn.button)).main()) }
        };
        View { body, ..View::default() }
    }
}

fn word(turned: bool) -> Markup {
    html! {
        svg.turned[turned] viewBox="0 0 200 80" role="img" aria-label=(if turned { say!(turn.win) } else { say!(turn.nim) }) {
            path d="M10 70V10l44 60V10M82 10v60M108 70l18-60 23 60 23-60 18 60" {}
        }
    }
}
