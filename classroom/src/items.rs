//! An assignment's items, joined to the exercises, chapters and problems that the book has now.

use nimbook_course::{Assignment, Skill, Task, activity::Activity, assignment::Item};
use nimbook_widgets::{
    Outline,
    assignable::{self, Problem},
    exercise::{Exercise, Question},
};

pub struct Listed<'a> {
    pub item: &'a Item,
    /// Its short name, such as `6.2`, `Reading 6` or `Written 1`. An exercise that has left the book has its place in the assignment.
    pub label: String,
    pub exercise: Option<&'a Exercise>,
    /// The problem that it sets, if it is a written answer.
    pub problem: Option<Problem>,
    /// The title of the chapter or the problem that it sets.
    title: String,
    /// Its address, from the site's root.
    pub address: Option<String>,
}

pub fn list<'a>(assignment: &'a Assignment, outline: &'a Outline) -> Vec<Listed<'a>> {
    let (book, mut written) = (assignable::current(), 0);
    let listed = |(place, item): (usize, &'a Item)| {
        let (exercise, problem, title, address) = Default::default();
        let label = format!("#{}", place + 1);
        let mut listed = Listed { item, label, exercise, problem, title, address };
        match item.activity() {
            Activity::Exercise => {
                if let Some((chapter, place, listing)) =
                    outline.listings().find(|(.., it)| item.is(&it.id))
                {
                    (listed.label, listed.exercise) =
                        (chapter.label(place), listing.exercise.as_ref());
                    listed.address = Some(chapter.address(&listing.id));
                }
            }
            Activity::Reading => {
                let chapter = outline.chapters.iter().find(|chapter| item.is(&chapter.page));
                let number = chapter.map_or(&*listed.label, |it| it.number.trim_end_matches('.'));
                listed.label = say!(item.reading, number);
                listed.title = chapter.map(|chapter| chapter.title.clone()).unwrap_or_default();
                listed.address = chapter.map(|chapter| chapter.page.clone());
            }
            Activity::Written => {
                written += 1;
                listed.label = say!(item.written, number = written);
                if let Some((lesson, problem)) = book.problem(item) {
                    (listed.title, listed.problem) = (problem.title.clone(), Some(problem.clone()));
                    listed.address = Some(format!("{}#{}", lesson.page, problem.id));
                }
            }
        }
        listed
    };
    assignment.items.iter().enumerate().map(listed).collect()
}

impl Listed<'_> {
    /// An exercise's question, as the student with this seed has it.
    pub fn question(&self, seed: u64) -> Question {
        self.worded(self.item.task_for(seed))
    }

    pub fn worded(&self, task: Task) -> Question {
        match self.exercise {
            Some(exercise) => exercise.on(task),
            None => Question::plain(task, Skill::named("verdict")),
        }
    }

    /// Its label and title.
    pub fn name(&self) -> String {
        match (self.item.activity(), self.exercise) {
            (_, Some(exercise)) => format!("{} {}", self.label, exercise.title),
            (Activity::Exercise, None) => {
                format!("{} {}", self.label, self.worded(self.item.task.clone()).kind())
            }
            _ if self.title.is_empty() => self.label.clone(),
            _ => say!(item.titled, label = self.label, title = self.title),
        }
    }
}
