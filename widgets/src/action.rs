//! Everything that can happen to a widget.

/// Something that the reader, the clock or the address bar did.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// The `data-action` of each action that a button can carry.
fn buttons(value: usize) -> [(&'static str, Action); 11] {
    [
        ("next", Action::Next),
        ("back", Action::Back),
        ("jump", Action::Jump(value)),
        ("restart", Action::Restart),
        ("rejoin", Action::Rejoin),
        ("undo", Action::Undo),
        ("hint", Action::Hint),
        ("swap", Action::Swap),
        ("harder", Action::Harder),
        ("shuffle", Action::Shuffle),
        ("pick", Action::Pick(value)),
    ]
}

impl Action {
    /// The action of a button with this `data-action` and `data-value`.
    pub fn of_button(name: &str, value: usize) -> Option<Self> {
        buttons(value).into_iter().find(|(known, _)| *known == name).map(|(_, action)| action)
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        let buttons = buttons(self.value().unwrap_or_default());
        buttons.into_iter().find(|(_, action)| action == self).map(|(name, _)| name)
    }

    pub(crate) fn value(&self) -> Option<usize> {
        match *self {
            Self::Jump(value) | Self::Pick(value) => Some(value),
            _ => None,
        }
    }

    /// Where this action leads from `step`, in a sequence that ends at `last`.
    pub(crate) fn step(&self, step: usize, last: usize) -> usize {
        match *self {
            Self::Next => last.min(step + 1),
            Self::Back => step.saturating_sub(1),
            Self::Jump(to) => last.min(to),
            Self::Restart => 0,
            _ => step,
        }
    }
}
