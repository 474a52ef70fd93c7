//! How each kind of exercise is written, asked, helped and corrected: a module for each kind in the course's list.

mod grundy_values;
pub mod inputs;
pub mod keys;
mod labels;
pub mod question;
mod reasons;

use maud::{Markup, Render};
use nimbook_course::{
    Answer,
    kinds::{self, Numbers},
};
use nimbook_engine::{Game, Position};
use nimbook_entry::entry;

use self::{inputs::Input, keys::Keys, question::Posed};

/// What a reader is told about a wrong answer.
pub struct Correction {
    /// What is wrong, without the right answer.
    pub words: Markup,
    /// A position that the reader has misjudged, which they may play out against the perfect opponent.
    pub misjudged: Option<Position>,
}

impl From<String> for Correction {
    fn from(sentence: String) -> Self {
        Self { words: sentence.render(), misjudged: None }
    }
}

/// A kind of exercise as authors, readers and teachers meet it.
pub trait KindView {
    /// The values of a block's `kind` that give this one.
    fn names() -> &'static [&'static str]
    where
        Self: Sized;

    /// Whether a block is of this kind.
    fn reads(keys: &Keys<'_>) -> bool
    where
        Self: Sized,
    {
        Self::names().contains(&keys.kind)
    }

    /// What its numbers may be, for an author who has gone outside that.
    fn limits() -> &'static str
    where
        Self: Sized;

    /// Takes its numbers from a block.
    fn read(keys: &mut Keys<'_>) -> Option<Self>
    where
        Self: Sized;

    /// The title of an exercise that has none of its own.
    fn title(&self) -> String;

    /// About how long it takes.
    fn minutes(&self) -> u32;

    /// What the reader must do.
    fn instruction(&self) -> String;

    /// Where the answer takes shape, holding `last` if there has been one.
    fn input(&self, posed: &Posed<'_>, last: Option<&Answer>) -> Box<dyn Input>;

    /// The first hint: where to look.
    fn nudge(&self, posed: &Posed<'_>) -> String;

    /// The second: how to do it, without the answer.
    fn method(&self, posed: &Posed<'_>) -> Markup;

    /// The third: the way to `solution`.
    fn working(&self, posed: &Posed<'_>, solution: &Answer) -> Markup;

    /// Why a right answer is right. It may have been the first try.
    fn praise(&self, posed: &Posed<'_>, answer: &Answer, is_first: bool) -> String;

    /// What is wrong with an answer. Gives nothing if it is right, or no answer to this task at all.
    fn correction(&self, posed: &Posed<'_>, answer: &Answer) -> Option<Correction>;

    /// What an answer says, right or wrong, for a teacher.
    fn describe(&self, posed: &Posed<'_>, answer: &Answer) -> Option<String>;

    /// The answer for a key, where that is more than one right answer described.
    fn key(&self, posed: &Posed<'_>, solution: &Answer) -> String {
        self.describe(posed, solution).unwrap_or_default()
    }

    /// Whether it cannot be asked without its author's words.
    fn needs_words(&self) -> bool {
        false
    }

    /// The game that an answer played, in a kind whose answers are games.
    fn played(&self, _: &Posed<'_>, _: &Answer) -> Option<Game> {
        None
    }

    /// Whether an answer is sound so far and not yet finished, and so is no attempt.
    fn is_under_way(&self, _: &Posed<'_>, _: &Answer) -> bool {
        false
    }
}

macro_rules! define_views {
    ($($module:ident :: $Kind:ident,)*) => {
        $(mod $module;)*

        pub fn view_of(numbers: &Numbers) -> &dyn KindView {
            match numbers {
                $(Numbers::$Kind(numbers) => entry!(kinds::$module::$Kind, numbers as &dyn KindView),)*
            }
        }

        /// Every value of a block's `kind`.
        pub fn names() -> Vec<&'static str> {
            [$(kinds::$module::$Kind::names()),*].concat()
        }

        /// The numbers in a block, with the limits of its kind.
        pub fn read(keys: &mut Keys<'_>) -> Option<(Numbers, &'static str)> {
            $(if kinds::$module::$Kind::reads(keys) {
                return Some((kinds::$module::$Kind::read(keys)?.into(), kinds::$module::$Kind::limits()));
            })*
            None
        }
    };
}

nimbook_course::with_kinds!(define_views);
