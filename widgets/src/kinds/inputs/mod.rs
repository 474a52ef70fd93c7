//! Where an answer takes shape before it is checked. The inputs here serve several kinds.

pub mod digits;
pub mod labels;
pub mod marks;
pub mod number;
pub mod options;
pub mod playing;
pub mod values;

use maud::Markup;
use nimbook_course::Answer;

use super::KindView;
use crate::{action::Action, play::duel::Duel};

pub trait Input {
    fn update(&mut self, action: &Action);

    /// The reader has pressed "check". Gives the answer to mark, or else what is still missing.
    fn confirm(&mut self) -> Result<Answer, String>;

    /// The answer so far. It can be changed while the exercise is `open`.
    fn view(&self, open: bool) -> Markup;

    /// What someone with a pencil needs.
    fn on_paper(&self) -> Markup;

    fn check_label(&self) -> String {
        say!(exercise.check)
    }

    /// The game that is being played here.
    fn duel(&self) -> Option<&Duel> {
        None
    }

    /// While that game waits for the reader: the question of their next move, and its solution. Hints are then for that.
    fn next_move(&self) -> Option<(Box<dyn KindView>, Answer)> {
        None
    }
}
