//! What every widget is: a spec that starts it, a state that actions change, and a view.

use maud::{Markup, PreEscaped, Render, html};
use nimbook_engine::{Ending, Piece, Position};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Action, Claims, File, World};

/// What an author writes in a widget's fenced block, apart from `id` and `title`.
pub trait Spec: Serialize + DeserializeOwned {
    /// Whether the page must carry every exercise of the book in its [`Outline`](crate::Outline).
    const NEEDS_EXERCISES: bool = false;

    /// The state that this spec starts.
    type Widget: Widget + 'static;

    /// The title of a block that gives none.
    fn title(&self) -> String;

    /// The pieces that it needs beside that of its kind.
    fn pieces(&self) -> Vec<Piece> {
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
    fn update(&mut self, action: Action, world: &mut World);

    /// What to show now.
    fn view(&self) -> View;

    /// If the widget is waiting for [`Action::Tick`], how many milliseconds to wait.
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

    /// The size in bytes of the largest file that is read for it.
    fn largest_file(&self) -> u64 {
        File::LARGEST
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

/// The keys whose values are Markdown. Every [`Prose`] field must be named by one of them.
pub const PROSE_KEYS: [&str; 5] = ["say", "end", "ask", "why", "hint"];

/// An author's sentence. It is Markdown in the chapter, and the build has made it HTML.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prose(String);

impl Prose {
    /// The sentence without its tags, good enough to measure.
    pub(crate) fn bare(&self) -> String {
        self.0
            .split('<')
            .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))
            .collect()
    }
}

impl From<String> for Prose {
    fn from(plain: String) -> Self {
        Self(plain.render().into_string())
    }
}

impl Render for Prose {
    fn render(&self) -> Markup {
        PreEscaped(self.0.clone())
    }
}
