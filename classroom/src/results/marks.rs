//! Marks each code afresh, a few at a time.

use nimbook_course::{Mistake, activity::Activity};

use serde::{Deserialize, Serialize};

use crate::MarkBook;

/// How one student did on one item.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ItemMark {
    /// Its points, or nothing if it was not begun or is not an exercise.
    pub points: Option<u8>,
    pub mistakes: Vec<Mistake>,
}

/// The marking of a mark book's entries so far. An entry that cannot be marked has no cells.
#[derive(Debug, Default)]
pub struct Marks(pub(crate) Vec<Vec<ItemMark>>);

impl Marks {
    /// Marks up to `most` more entries.
    pub fn advance(&mut self, book: &MarkBook, most: usize) {
        let (assignment, id) = (&book.assignment, book.assignment.id());
        for entry in book.entries.iter().skip(self.0.len()).take(most) {
            let code =
                entry.content.as_ref().ok().filter(|code| {
                    code.assignment == id && code.work.len() == assignment.items.len()
                });
            self.0.push(code.map_or_else(Vec::new, |code| {
                let seed = assignment.seed(&code.name);
                let cells = assignment.items.iter().zip(&code.work).map(|(item, work)| {
                    let is_marked = work.is_begun() && item.activity() == Activity::Exercise;
                    let task = is_marked.then(|| item.task_of(work, seed));
                    task.map_or_else(ItemMark::default, |task| ItemMark {
                        points: Some(work.points(&task)),
                        mistakes: work.mistakes(&task),
                    })
                });
                cells.collect()
            }));
        }
    }

    /// All of a mark book's entries, marked at once.
    pub fn of(book: &MarkBook) -> Self {
        let mut marks = Self::default();
        marks.advance(book, usize::MAX);
        marks
    }
}
