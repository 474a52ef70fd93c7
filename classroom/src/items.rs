//! An assignment's items, joined to the exercises that the book has now.

use nimbook_course::{Assignment, Skill, Task, assignment::Item};
use nimbook_widgets::{
    Outline,
    exercise::{Exercise, Question},
};

pub struct Listed<'a> {
    pub item: &'a Item,
    /// Its number in the book, such as `6.2`, or its place in the assignment if it has left the book.
    pub label: String,
    pub exercise: Option<&'a Exercise>,
    /// Its address, from the site's root.
    pub address: Option<String>,
}

pub fn list<'a>(assignment: &'a Assignment, outline: &'a Outline) -> Vec<Listed<'a>> {
    let listed = |(place, item): (usize, &'a Item)| match outline
        .listings()
        .find(|(_, _, listing)| item.is(&listing.id))
    {
        Some((chapter, place, listing)) => Listed {
            item,
            label: chapter.label(place),
            exercise: listing.exercise.as_ref(),
            address: Some(chapter.address(&listing.id)),
        },
        None => Listed { item, label: format!("#{}", place + 1), exercise: None, address: None },
    };
    assignment.items.iter().enumerate().map(listed).collect()
}

impl Listed<'_> {
    /// The question as the student with this seed has it.
    pub fn question(&self, seed: u64) -> Question {
        self.worded(self.item.task_for(seed))
    }

    pub fn worded(&self, task: Task) -> Question {
        match self.exercise {
            Some(exercise) => exercise.on(task),
            None => Question::plain(task, Skill::named("verdict")),
        }
    }

    /// Its number and title.
    pub fn name(&self) -> String {
        let title = self.exercise.map_or_else(
            || self.worded(self.item.task.clone()).kind(),
            |exercise| exercise.title.clone(),
        );
        format!("{} {title}", self.label)
    }
}
