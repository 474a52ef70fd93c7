//! What every widget is: a spec that starts it, a state that actions change, and a view.

use maud::{Markup, html};
use nimbook_engine::{Ending, Outcome, Position};
use serde::{Serialize, de::DeserializeOwned};

use crate::{action::Action, claims::Claims, context::Context, file::File};

/// See [`Widget::take_records`].
pub const RECORDS: &str = "records";

/// What an author writes in a widget's fenced block, apart from `id` and `title`.
pub trait Spec: Serialize + DeserializeOwned {
    /// Whether the page must carry every exercise of the book in its [`Outline`](crate::Outline).
    const NEEDS_EXERCISES: bool = false;

    /// The state that this spec starts.
    type Widget: Widget + 'static;

    /// The title of a block that gives none.
    fn title(&self) -> String;

    /// Has no effect.
    #[deprecated = "the build derives the pieces"]
    #[allow(deprecated)]
    fn pieces(&self) -> Vec<nimbook_engine::Piece> {
        Vec::new()
    }

    /// Tests everything that the spec asserts. Runs at build time only.
    fn check(&self, claims: &mut Claims);

    /// The opening state. A spec that passed its check always has one.
    fn start(self) -> Option<Self::Widget>;

    /// The whole example as a still picture, for paper and for readers without scripts.
    fn figure(widget: &Self::Widget) -> Markup;
}

/// A widget's state.
pub trait Widget {
    /// Responds to an action. One that makes no sense in this state changes nothing.
    fn update(&mut self, action: Action, context: &mut Context);

    /// What to show now.
    fn view(&self) -> View;

    /// If the widget is waiting for [`Action::Tick`], how many milliseconds to wait. With 0, it has more
    /// work to do, and may get several before it is redrawn.
    fn pause(&self) -> Option<u16> {
        None
    }

    /// The fragment that the page's address should have, if this widget keeps its state there.
    fn address(&self) -> Option<String> {
        None
    }

    /// The title to show in place of the author's, which no longer fits what the reader has chosen.
    fn own_title(&self) -> Option<String> {
        None
    }

    /// The verdict that it gives, which its root has as `data-outcome`.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// The size in bytes of the largest file that is read for it.
    fn largest_file(&self) -> u64 {
        File::LARGEST
    }

    /// What it wants written to the teacher's database, which holds more than [`Context::shelf`] can.
    ///
    /// Keys and values alternate, and an empty value erases. An empty list asks what others have
    /// written. The answer is [`Action::Files`] from the picker [`RECORDS`], with a file for each record
    /// that the widget has not seen: without bytes if it is gone, and without a name if nothing was written.
    #[doc(hidden)]
    fn take_records(&mut self) -> Option<Vec<String>> {
        None
    }
}

/// A widget's appearance at one moment.
#[derive(Debug, Default)]
pub struct View {
    /// The small print beside the title.
    pub note: String,
    /// Everything under the title.
    pub body: Markup,
    /// What the board shows, if there is one.
    pub board: Option<(Position, Ending)>,
    /// Who moves, during play: `reader`, `computer` or `over`.
    pub turn: Option<&'static str>,
    /// How an exercise stands: `open`, `right` or `wrong`.
    pub status: Option<&'static str>,
}

impl View {
    /// The attributes that the widget's root must have, or must not have where they are `None`.
    pub fn attributes(&self) -> [(&'static str, Option<String>); 4] {
        let board = self.board.as_ref();
        [
            ("data-position", board.map(|(position, _)| position.joined(","))),
            ("data-rule", board.map(|(_, ending)| ending.name().to_owned())),
            ("data-turn", self.turn.map(str::to_owned)),
            ("data-status", self.status.map(str::to_owned)),
        ]
    }

    /// The part of the widget that is redrawn.
    pub fn live(&self, title: &str) -> Markup {
        html! {
            div.live {
                div.head {
                    b { (title) }
                    span { (self.note) }
                    button.enlarge type="button" data-enlarge aria-label=(say!(controls.full_screen)) {}
                }
                (self.body)
            }
        }
    }
}
