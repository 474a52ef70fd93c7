//! Ready-made courses, whose assignments are all set at once.

use maud::{Markup, html};
use nimbook_course::{Assignment, Date};
use nimbook_widgets::{
    assignable::{self, Route},
    names::date,
    parts::controls::{Button, text_field},
    study::size,
    words::noted,
};

use super::{Setting, directions, within_limits};

fn named(name: &str) -> Option<Route> {
    assignable::current().routes.iter().find(|route| route.name == name).cloned()
}

impl Setting {
    pub(super) fn show_route(&mut self, name: &str) -> Result<(), String> {
        self.route = Some(named(name).ok_or_else(|| say!(route.unknown))?.name);
        Ok(())
    }

    /// A route's assignments, with the dates and the place to hand in that the teacher has given.
    fn stages(&self, route: &Route, serial: u32) -> Vec<Assignment> {
        let mut next = Date::parse(&self.route_due);
        let stages = route.assignments.iter().map(|stage| {
            let items = self.items(&|id| stage.work.iter().any(|it| it == id), false);
            let later = next.map(|due| (0..route.days_apart).fold(due, |due, _| due.next()));
            Assignment {
                title: stage.title.clone(),
                due: std::mem::replace(&mut next, later),
                directions: directions(&self.directions, &stage.instructions),
                serial,
                items: items.into_iter().map(|(_, item)| item).collect(),
            }
        });
        stages.collect()
    }

    pub(super) fn set_route(&mut self, chance: u32) -> Result<(), String> {
        let Some(route) = self.route.as_deref().and_then(named) else { return Ok(()) };
        if !self.new_class.trim().is_empty() {
            self.add_class(chance)?;
        }
        let stages = self.stages(&route, chance).into_iter().map(within_limits);
        for assignment in stages.collect::<Result<Vec<_>, _>>()? {
            self.file(&assignment, None);
        }
        self.start_afresh(chance.wrapping_add(1));
        self.news = say!(route.done, count = route.assignments.len());
        Ok(())
    }

    /// The route that is on show.
    pub(super) fn route(&self) -> Option<Markup> {
        let route = named(self.route.as_ref()?)?;
        Some(html! {
            h2 tabindex="-1" data-attend=(route.name) { (route.title) }
            ol.plain.assignments {
                @for assignment in self.stages(&route, 0) {
                    @let due = assignment.due.map(|due| say!(term.due, date = date(due)));
                    li { div {
                        b { (assignment.title) }
                        p.aside { (noted(due.into_iter().chain([size(&assignment), say!(route.minutes, minutes = self.minutes(&assignment).0)]))) }
                    } }
                }
            }
            div.fields.below {
                label.field { span { (say!(route.first_due)) } input type="date" name="route-due" value=(self.route_due) autocomplete="off"; }
                (text_field("directions", &say!(assign.directions), &self.directions))
            }
            div.bar {
                (Button::command("set-route", say!(route.set, count = route.assignments.len())).main())
                (Button::command("leave-route", say!(route.leave)))
            }
            p.aside { (say!(route.then)) }
        })
    }

    pub(super) fn routes(&self) -> Markup {
        let book = assignable::current();
        html! {
            @if !book.routes.is_empty() {
                p.aside { (say!(route.offer)) @for (place, route) in book.routes.iter().enumerate() { (if place == 0 { " " } else { " · " }) a href={ "#route=" (route.name) } { (route.title) } } }
            }
        }
    }
}
