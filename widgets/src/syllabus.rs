//! What a book teaches and where: its `syllabus.toml`.

use std::{cell::RefCell, rc::Rc};

use nimbook_course::{Mistake, Skill};
use serde::{Deserialize, Serialize};

/// How much theory a reader has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Knows {
    /// Only how to play.
    Rules,
    /// Won and lost positions, and the mirror.
    Backwards,
    /// Bouton's theorems.
    NimSums,
    /// Grundy values.
    Values,
}

/// A book's skills, and the sections that treat mistaken rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Syllabus {
    /// In the order in which they are taught.
    pub skills: Vec<Topic>,
    /// At most one for each mistaken rule.
    #[serde(default)]
    pub sections: Vec<Section>,
}

/// A skill as a book teaches it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// What blocks and links call it.
    pub name: String,
    /// What readers are shown.
    pub title: String,
    /// The theory that its exercises' help may use.
    pub knows: Knows,
}

impl Topic {
    /// The skill, as exercises and stored practice have it.
    pub fn skill(&self) -> Skill {
        Skill::named(&self.name)
    }
}

/// Where a mistaken rule is treated.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    /// The rule.
    pub mistake: Mistake,
    /// A page and an anchor, from the site's root.
    pub at: String,
}

/// The course's own `syllabus.toml`, which serves any book that has none.
pub const OF_THE_COURSE: &str = include_str!("../../syllabus.toml");

thread_local!(static CURRENT: RefCell<Rc<Syllabus>> = RefCell::new(Syllabus::built_in().into()));

impl Syllabus {
    /// The course's. A browser has none until its page gives one.
    pub fn built_in() -> Self {
        match cfg!(target_arch = "wasm32") {
            true => Self::default(),
            false => toml::from_str(OF_THE_COURSE).expect("the course's syllabus is sound"),
        }
    }

    /// Makes this the syllabus of all that the thread draws from now on.
    pub fn install(self) {
        CURRENT.set(self.into());
    }

    /// The entry for a skill. Stored work may name one that the book no longer has.
    pub fn topic(&self, skill: Skill) -> Option<&Topic> {
        self.skills.iter().find(|topic| topic.skill() == skill)
    }

    /// The address of the section that treats a mistaken rule.
    pub fn section(&self, mistake: Mistake) -> Option<&str> {
        self.sections.iter().find(|section| section.mistake == mistake).map(|section| &*section.at)
    }
}

/// The syllabus of the book that is being built or read.
pub fn current() -> Rc<Syllabus> {
    CURRENT.with_borrow(Rc::clone)
}
