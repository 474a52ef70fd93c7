//! A widget at build time: checked, and waiting for the rest of the book before it is drawn.

use maud::{Markup, html};
use nimbook_course::token;
use nimbook_engine::Piece;
use serde::de::DeserializeOwned;

use crate::{Action, Claims, Spec, View, Widget, World, exercise::Exercise};

/// The keys that every block has.
#[derive(Clone, Copy, Debug)]
pub struct Heading<'a> {
    /// The widget's id.
    pub id: &'a str,
    /// Its title, if the author gave one.
    pub title: Option<&'a str>,
}

/// What an author writes in a block. For most widgets that is the [`Spec`] itself.
pub trait Authored: DeserializeOwned {
    /// What the page carries.
    type Spec: Spec;

    /// The spec, unless the block has faults that leave none.
    fn resolve(self, heading: Heading<'_>, claims: &mut Claims) -> Option<Self::Spec>;

    /// The spec as an exercise, if it is one.
    fn exercise(_: &Self::Spec) -> Option<Exercise> {
        None
    }
}

impl<S: Spec> Authored for S {
    type Spec = Self;

    fn resolve(self, _: Heading<'_>, _: &mut Claims) -> Option<Self> {
        Some(self)
    }
}

/// Gives a widget's opening view and its still figure.
type Draw = Box<dyn FnOnce(&mut World) -> (View, Markup)>;

/// A widget that has passed its checks.
pub struct Prepared {
    /// Its title.
    pub title: String,
    /// Its spec, as the page carries it.
    pub spec: String,
    /// The exercise that it is, if it is one.
    pub exercise: Option<Exercise>,
    /// See [`Spec::NEEDS_EXERCISES`].
    pub needs_exercises: bool,
    /// Whether it is what its page is for, so that the page is nothing on paper.
    pub is_tool: bool,
    /// The pieces that its page must load.
    pub pieces: Vec<Piece>,
    draw: Draw,
}

impl Prepared {
    /// Checks a block whose kind is in `piece`. Gives nothing if it has faults.
    pub fn new<A: Authored>(
        block: A,
        piece: Piece,
        heading: Heading<'_>,
        claims: &mut Claims,
    ) -> Option<Self> {
        let faults = claims.faults.len();
        let spec = block.resolve(heading, claims)?;
        spec.check(claims);
        if claims.faults.len() > faults {
            return None;
        }
        let title = heading.title.map_or_else(|| spec.title(), str::to_owned);
        let (exercise, pieces) = (A::exercise(&spec), [vec![piece], spec.pieces()].concat());
        // An exercise's spec holds its author's reasons, which the page must not give away.
        let token =
            if exercise.is_some() { token::write(&spec) } else { token::write_legibly(&spec) };
        let Some(mut widget) = spec.start() else {
            claims.fault(
                &[],
                "this widget passed its checks but cannot start, which is a bug in nimbook",
            );
            return None;
        };
        let is_tool = A::Spec::NEEDS_EXERCISES || widget.address().is_some();
        let draw = move |world: &mut World| {
            widget.update(Action::Refresh, world);
            (widget.view(), A::Spec::figure(&widget))
        };
        Some(Self {
            title,
            spec: token,
            exercise,
            needs_exercises: A::Spec::NEEDS_EXERCISES,
            is_tool,
            pieces,
            draw: Box::new(draw),
        })
    }

    /// The widget's root element, holding its opening view and its still figure, and the root for paper.
    pub fn root(self, kind: &str, id: &str, world: &mut World) -> [Markup; 2] {
        let (view, figure) = (self.draw)(world);
        let live = view.live(&self.title);
        let [(_, position), (_, rule), (_, turn), (_, status)] = view.attributes();
        let still = html! { div.still { div.head { b { (self.title) } } (figure) } };
        let printed = html! { div.widget id=(id) role="group" aria-label=(self.title) data-widget=(kind) { (still) } };
        let root = html! {
            div.widget id=(id) role="group" aria-label=(self.title) data-widget=(kind) data-spec=(self.spec)
                data-position=[position] data-rule=[rule] data-turn=[turn]
                data-exercise[status.is_some()] data-status=[status]
                data-drawn=(token::checksum(live.0.as_bytes())) {
                (live)
                (still)
            }
        };
        [root, printed]
    }
}
