//! Marking one question across the class, by keyboard.

use maud::{Markup, PreEscaped, html};
use nimbook_course::{FULL_MARKS, activity::Activity};
use nimbook_widgets::parts::controls::Button;

use crate::{
    MarkBook, Results,
    items::Listed,
    mark::{
        Marking,
        decide::{LONGEST_COMMENT, answered},
    },
};

impl Marking {
    /// A button for each question that somebody has answered. It opens at the first answer that is still to mark.
    pub(super) fn written(
        &self,
        book: &MarkBook,
        results: &Results,
        items: &[Listed<'_>],
    ) -> Markup {
        let questions =
            items.iter().enumerate().filter(|(_, it)| it.item.activity() == Activity::Written);
        html! {
            @for (item, listed) in questions {
                @let rows = answered(book, results, item);
                @let unmarked = Vec::from_iter(rows.iter().filter(|&&row| results.rows[row].unmarked.contains(&item)));
                @if let Some(&first) = unmarked.first().copied().or(rows.first()) {
                    @let open = |label| Button::command("answer", label).value(first * items.len() + item);
                    div.note.bar.who {
                        p { b { (listed.name()) } " · " (say!(written.marked, marked = rows.len() - unmarked.len(), count = rows.len())) }
                        (if unmarked.is_empty() { open(say!(written.review)) } else { open(say!(written.mark)).main() })
                    }
                }
            }
        }
    }

    pub(super) fn question(
        &self,
        book: &MarkBook,
        results: &Results,
        items: &[Listed<'_>],
    ) -> Option<Markup> {
        let (place, row, item) = self.looked_at()?;
        let (writing, rows) = (row.writing(book, item)?, answered(book, results, item));
        let number = rows.iter().position(|&other| other == place)?;
        let previous = rows[number.saturating_sub(1)] * items.len() + item;
        let comment = self.field_or("comment", row.comment(book, item).unwrap_or_default().0);
        let state = match (row.points[item], row.unmarked.contains(&item)) {
            (None, _) => say!(written.not_marked),
            (Some(points), true) => say!(written.changed, points),
            (Some(points), false) => say!(written.has_points, points, full = FULL_MARKS),
        };
        Some(html! {
            section.panel.answers aria-label=(items[item].name()) data-unsaved[self.has_draft()] {
                div.bar.who { h2 { (items[item].name()) } (Button::command("close", say!(student.close))) }
                @if let Some(problem) = &items[item].problem {
                    div.question { (PreEscaped(&problem.question)) }
                    @if !problem.answer.is_empty() { details.fold { summary { (say!(written.model)) } div.model { (PreEscaped(&problem.answer)) } } }
                }
                div #mark-answer { div id={ "mark-answer-" (place) } {
                    h3 { bdi { (results.label(row)) } " " small { (say!(written.place, number = number + 1, count = rows.len())) } }
                    p.note.words dir="auto" tabindex="0" { (writing.text) }
                    p.aside { (state) }
                } }
                form.entry {
                    label.field.short {
                        span { (say!(written.points, full = FULL_MARKS)) }
                        input type="text" inputmode="numeric" name="written-points" value=(self.field("written-points")) autocomplete="off"
                            enterkeyhint="next" aria-describedby="mark-answer" data-attend=(place * items.len() + item);
                    }
                    label.field.long {
                        span { (say!(written.comment)) }
                        input type="text" name="comment" value=(comment) maxlength=(LONGEST_COMMENT) autocomplete="off" enterkeyhint="next";
                    }
                }
                div.bar.options {
                    (Button::command("next-answer", if number + 1 < rows.len() { say!(written.next) } else { say!(written.last) }).main())
                    (Button::command("answer", say!(written.previous)).value(previous).enabled(number > 0).repeatable())
                }
                p.aside { (say!(written.keys)) }
            }
        })
    }
}
