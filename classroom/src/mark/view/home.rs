//! The first place: every class, and the mark books that have none.

use maud::{Markup, html};
use nimbook_widgets::{
    names::date,
    parts::controls::{Button, file_picker},
    study::title,
    words::noted,
};

use super::{link_to, one_field_form};
use crate::mark::{Marking, Place};

impl Marking {
    pub(super) fn home(&self) -> Markup {
        let classes = self.library.classes();
        let mut books =
            Vec::from_iter(self.shown().into_iter().map(|id| (id, self.library.summary(id))));
        books.sort_by_key(|(_, it)| it.map(|it| (it.assignment.due, &it.assignment.title)));
        html! {
            div {
                h2.place tabindex="-1" data-attend=[self.has_moved.then_some("home")] { (say!(home.classes)) }
                @if classes.is_empty() { p { (say!(home.no_classes)) } }
                ul.plain.cards {
                    @for class in &classes {
                        @let students = class.members().iter().filter(|it| !it.has_left).count();
                        li {
                            (link_to(Place::Class(class.id()), class.name()))
                            small { (noted([say!(home.students, count = students), say!(home.assignments, count = class.assignments().len())])) }
                        }
                    }
                }
                (one_field_form("new-class", &say!(class.new_name), self.field("new-class"), Button::command("new-class", say!(class.add))))
            }
            div {
                @if !books.is_empty() {
                    h2 { (say!(home.books)) }
                    ul.plain.cards {
                        @for (id, summary) in books {
                            @match summary {
                                Some(it) => li {
                                    (link_to(Place::Book(id), title(&it.assignment)))
                                    small { (noted(it.assignment.due.map(date).into_iter().chain([say!(home.entries, count = it.entries)]))) }
                                },
                                None if self.library.is_unread(id) => {}
                                None => li { small { (say!(mark.unreadable)) } },
                            }
                        }
                    }
                }
            }
            div { @if !classes.is_empty() || !self.shown().is_empty() { h2 { (say!(home.hand_ins)) } (self.gathering()) } @else { (self.strays()) } }
            h2 { (say!(home.elsewhere)) }
            (self.link_form())
            div.bar.options { (file_picker("book", &say!(mark.open_book), true)) (Button::command("demonstrate", say!(mark.demonstrate))) }
        }
    }

    pub(super) fn link_form(&self) -> Markup {
        one_field_form(
            "link",
            &say!(mark.link),
            self.field("link"),
            Button::command("open", say!(assign.open)),
        )
    }
}
