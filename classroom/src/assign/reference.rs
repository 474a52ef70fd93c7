//! The short reference on a worksheet, which leads back to its numbers.

use std::fmt;

use nimbook_course::Assignment;

/// An assignment's serial number, and enough of its id to notice other exercises.
#[derive(Clone, Copy, PartialEq)]
pub struct Reference(u64);

impl Reference {
    pub fn of(assignment: &Assignment) -> Self {
        Self(u64::from(assignment.serial) << 16 | u64::from(assignment.id() as u16))
    }

    /// Reads `1A2B-3C4D-5E6F`, in either case and with any spacing.
    pub fn read(text: &str) -> Option<Self> {
        let digits = text.replace(|c: char| !c.is_alphanumeric(), "");
        u64::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 12).map(Self)
    }

    /// The assignment that this stands for, if it has the exercises of `chosen`.
    pub fn applied_to(self, chosen: Assignment) -> Option<Assignment> {
        Some(Assignment { serial: (self.0 >> 16) as u32, ..chosen })
            .filter(|found| Self::of(found) == self)
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [high, middle, low] = [32, 16, 0].map(|shift| (self.0 >> shift) as u16);
        write!(f, "{high:04X}-{middle:04X}-{low:04X}")
    }
}
