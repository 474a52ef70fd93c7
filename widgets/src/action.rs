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
    /// Pressed a button that is the widget's own affair, with this `data-action` and `data-value`.
    Command(String, usize),
    /// Files have come through the picker of this name. Dropped and fetched ones have no name.
    Files(String, Vec<File>),
    /// The page has opened, or something else has changed what is stored.
    Refresh,
}

/// A file from outside the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its name or path.
    pub name: String,
    /// What it holds, unless it is larger than the widget takes, or could not be read.
    pub bytes: Option<Vec<u8>>,
    /// Its size in bytes.
    pub size: u64,
}

impl File {
    /// The size of the largest file that is read, in bytes.
    pub const LARGEST: u64 = 20 << 20;

    /// What the file holds, or why that is not known.
    pub fn contents(&self) -> Result<&[u8], String> {
        self.contents_up_to(Self::LARGEST)
    }

    fn contents_up_to(&self, largest: u64) -> Result<&[u8], String> {
        match &self.bytes {
            _ if self.size > largest => Err(say!(input.file_too_large, limit = largest >> 20)),
            Some(bytes) => Ok(bytes),
            None => Err(say!(input.file_unreadable)),
        }
    }

    /// The text of a file that this book saved, even if an editor has saved it again as UTF-16.
    pub fn text(&self) -> Result<String, String> {
        self.text_up_to(Self::LARGEST)
    }

    /// [`File::text`], with another limit on its size.
    pub fn text_up_to(&self, largest: u64) -> Result<String, String> {
        let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
        };
        Ok(match self.contents_up_to(largest)? {
            [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
            bytes => String::from_utf8_lossy(bytes).into_owned(),
        })
    }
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
    pub fn of_button(name: &str, value: usize) -> Self {
        let known = buttons(value).into_iter().find(|(known, _)| *known == name);
        known.map_or_else(|| Self::Command(name.into(), value), |(_, action)| action)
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
