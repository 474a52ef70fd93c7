//! How each skill has gone from one assignment to the next.

use nimbook_course::FULL_MARKS;
use nimbook_widgets::{Outline, syllabus};

use super::{Line, Mark, Term};
use crate::{
    MarkBook,
    items::{self, Listed},
    results::rounded,
};

/// One skill over the term. Shares are of the points in the exercises that were tried, in hundredths of a per cent.
#[derive(Clone)]
pub struct Trend {
    pub title: String,
    /// For each column of the grid, the share, if any exercise of this skill was tried.
    pub shares: Vec<Option<u32>>,
    pub overall: u32,
}

/// For each column of the grid, the place in the syllabus of each item's skill, if it counts.
#[derive(Default)]
pub struct Skills(Vec<Vec<Option<usize>>>);

impl Term {
    pub(super) fn skills(&self, outline: &Outline) -> Skills {
        let syllabus = syllabus::current();
        let of_book = |(book, _): (&MarkBook, _)| {
            let skill = |(place, listed): (u32, Listed<'_>)| {
                let skill =
                    listed.exercise.filter(|_| !book.dropped.contains(&place))?.question.skill;
                syllabus.skills.iter().position(|topic| topic.skill() == skill)
            };
            (0..).zip(items::list(&book.assignment, outline)).map(skill).collect()
        };
        Skills(self.books().map(of_book).collect())
    }

    /// The skills that these students have tried, the weakest first.
    pub(crate) fn trends<'a>(&self, lines: impl Iterator<Item = &'a Line>) -> Vec<Trend> {
        let (syllabus, books) = (syllabus::current(), Vec::from_iter(self.books()));
        // Points and tries, by skill and column.
        let mut tallies = vec![vec![(0, 0); books.len()]; syllabus.skills.len()];
        for line in lines {
            for (column, cell) in line.cells.iter().enumerate() {
                let (Some(row), Mark::Percent(_)) = (cell.row, cell.mark) else { continue };
                for (&points, &skill) in
                    books[column].1.rows[row].points.iter().zip(&self.skills.0[column])
                {
                    if let (Some(points), Some(skill)) = (points, skill) {
                        let (sum, tries) = &mut tallies[skill][column];
                        (*sum, *tries) = (*sum + u64::from(points), *tries + 1);
                    }
                }
            }
        }
        let share = |(sum, tries): (u64, u64)| rounded(10_000 * sum, tries * u64::from(FULL_MARKS));
        let trends = syllabus.skills.iter().zip(tallies).filter_map(|(topic, tally)| {
            let overall =
                share(tally.iter().fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1)))?;
            Some(Trend {
                title: topic.title.clone(),
                shares: tally.into_iter().map(share).collect(),
                overall,
            })
        });
        let mut trends = Vec::from_iter(trends);
        trends.sort_by_key(|trend| trend.overall);
        trends
    }
}
