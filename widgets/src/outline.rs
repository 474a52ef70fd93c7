//! The book's chapters and exercises, as each page carries them.

use nimbook_course::Mistake;
use serde::{Deserialize, Serialize};

use crate::{kinds::question::Exercise, syllabus};

/// The book as one page sees it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    /// This page, from the site's root.
    pub here: String,
    /// Every page, in order.
    pub chapters: Vec<Chapter>,
}

/// One page of the book.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chapter {
    /// Its address, from the site's root.
    pub page: String,
    /// Its name in the contents.
    pub title: String,
    /// Its number with a full stop, such as `4.`, or nothing if it is not a lesson.
    pub number: String,
    /// How long it takes to read.
    pub minutes: u32,
    /// Its exercises, in order.
    pub exercises: Vec<Listing>,
}

/// An exercise's place in the outline.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    /// The author's id.
    pub id: String,
    /// The exercise itself, which only a page that needs them all carries.
    pub exercise: Option<Exercise>,
}

impl Outline {
    /// The outline for the page `here`, with or without the exercises themselves.
    pub fn for_page(&self, here: &str, with_exercises: bool) -> Self {
        let listing = |Listing { id, exercise }: &Listing| Listing {
            id: id.clone(),
            exercise: exercise.as_ref().filter(|_| with_exercises).cloned(),
        };
        let chapter = |Chapter { page, title, number, minutes, exercises }: &Chapter| Chapter {
            page: page.clone(),
            title: title.clone(),
            number: number.clone(),
            minutes: *minutes,
            exercises: exercises.iter().map(listing).collect(),
        };
        Self { here: here.into(), chapters: self.chapters.iter().map(chapter).collect() }
    }

    /// The way from this page to the site's root.
    pub fn root(&self) -> String {
        "../".repeat(self.here.matches('/').count())
    }

    /// The chapter with this address.
    pub fn chapter(&self, page: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.page == page)
    }

    /// A link from this page to a page or a place in one, if the book has that page.
    pub fn link(&self, target: &str) -> Option<String> {
        self.chapter(target.split('#').next()?).map(|_| self.root() + target)
    }

    /// A link from this page to the section that treats a mistaken rule, if the book has one.
    pub fn section(&self, mistake: Mistake) -> Option<String> {
        self.link(syllabus::current().section(mistake)?)
    }

    /// Every exercise, with its chapter and its place there.
    pub fn listings(&self) -> impl Iterator<Item = (&Chapter, usize, &Listing)> + Clone {
        self.chapters.iter().flat_map(|chapter| {
            (0..).zip(&chapter.exercises).map(move |(place, listing)| (chapter, place, listing))
        })
    }

    /// Every exercise that this page carries.
    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> + Clone {
        self.listings().filter_map(|(_, _, listing)| listing.exercise.as_ref())
    }
}

impl Chapter {
    /// Its number and title.
    pub fn name(&self) -> String {
        format!("{} {}", self.number, self.title).trim().to_owned()
    }

    /// The ids of its exercises.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.exercises.iter().map(|listing| listing.id.as_str())
    }

    /// The number of its exercise at `place`, such as `4.2`.
    pub fn label(&self, place: usize) -> String {
        format!("{}{}", self.number, place + 1)
    }

    /// The address of its exercise `id`, from the site's root.
    pub fn address(&self, id: &str) -> String {
        format!("{}#{id}", self.page)
    }
}
