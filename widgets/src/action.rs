//! Everything that can happen to a widget.

use crate::file::File;

/// Something that the reader, the clock or the address bar did.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    /// Chose a counter.
    Take {
        /// The heap, counted from 0.
        heap: usize,
        /// How many counters to take.
        count: u64,
    },
    /// One step on.
    Next,
    /// One step back.
    Back,
    /// Straight to this step.
    Jump(usize),
    /// Back to how the page had it.
    Restart,
    /// Back to the text's game, where the reader left it.
    Rejoin,
    /// Back to the reader's last choice.
    Undo,
    /// Asked for help.
    Hint,
    /// Let the other side start.
    Swap,
    /// Took on the next stronger opponent.
    Harder,
    /// Asked for other heaps.
    Shuffle,
    /// Chose this option or square.
    Pick(usize),
    /// Changed a field. A checkbox's value is `on` or empty.
    Set {
        /// The field's name.
        name: String,
        /// What it holds now.
        value: String,
    },
    /// Sent the form.
    Submit,
    /// The pause that the widget asked for is over.
    Tick,
    /// The page was opened with, or moved to, this fragment.
    Visit(String),
    /// Pressed a button that is the widget's own affair, with this `data-action` and `data-value`.
    Command(String, usize),
    /// Files have come through the picker of this name. Dropped and fetched ones have no name.
    Files(String, Vec<File>),
    /// The page has opened, or something else has changed what is stored.
    Refresh,
}

impl Action {
    /// The actions that a button can carry. Its `data-action` is the variant's name.
    fn of_buttons(value: usize) -> [Self; 11] {
        use Action::*;
        [Next, Back, Jump(value), Restart, Rejoin, Undo, Hint, Swap, Harder, Shuffle, Pick(value)]
    }

    /// The action of a button with this `data-action` and `data-value`.
    pub fn of_button(name: &str, value: usize) -> Self {
        let known = Self::of_buttons(value).into_iter().find(|action| action.name() == name);
        known.unwrap_or_else(|| Self::Command(name.into(), value))
    }

    /// The name and value of a [`Action::Command`], or an empty name.
    pub fn command(&self) -> (&str, usize) {
        match self {
            Self::Command(name, value) => (name, *value),
            _ => ("", 0),
        }
    }

    /// What the field `field` now holds, if that is what changed.
    pub fn sets(&self, field: &str) -> Option<&str> {
        match self {
            Self::Set { name, value } if name == field => Some(value),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.into()
    }

    pub(crate) fn value(&self) -> Option<usize> {
        match *self {
            Self::Jump(value) | Self::Pick(value) => Some(value),
            _ => None,
        }
    }

    /// Where this action leads from `step`, in a sequence that ends at `last`.
    pub fn step(&self, step: usize, last: usize) -> usize {
        match *self {
            Self::Next => last.min(step + 1),
            Self::Back => step.saturating_sub(1),
            Self::Jump(to) => last.min(to),
            Self::Restart => 0,
            _ => step,
        }
    }
}
