//! Where files come in, the questions that they raise, and how a class list was read.

use maud::{Markup, html};
use nimbook_widgets::parts::controls::{Button, file_picker, text_area};

use super::FEW;
use crate::{
    mark::{
        Marking, Place, Removal,
        list::{List, Preview},
    },
    names,
};

impl Marking {
    /// The place for hand-ins.
    pub(super) fn gathering(&self) -> Markup {
        let pasting = |label: String| html! { (text_area("pasted", &label, self.field("pasted"))) div.bar.options { (Button::command("add", say!(mark.add))) } };
        html! {
            div.drop {
                p.ask { (say!(mark.drop)) }
                div.bar { (file_picker("hand-ins", &say!(mark.choose_files), true)) }
                @if let Place::Book(_) = self.place {
                    div.below { (pasting(say!(mark.paste))) }
                } @else {
                    details.fold { summary { (say!(mark.paste)) } (pasting(say!(mark.pasted))) }
                }
            }
            div { (self.strays()) }
            div { (self.doubt_of_hand_ins()) }
        }
    }

    pub(super) fn doubt_of_hand_ins(&self) -> Markup {
        html! { @if let Some((file, false)) = self.doubtful.first() { (doubt(&say!(mark.no_codes, name = file.name))) } }
    }

    /// The hand-ins that have no mark book here.
    pub(super) fn strays(&self) -> Markup {
        let entries = || self.waiting.iter().flatten();
        let described = Vec::from_iter(entries().take(FEW + 1).map(|entry| entry.describe()));
        let has_code = entries().any(|entry| entry.content.is_ok());
        html! {
            @if !described.is_empty() {
                div.note.bad.waiting {
                    p.ask { (if has_code { say!(mark.waiting, count = entries().count()) } else { say!(mark.waiting_without_code, count = entries().count()) }) }
                    ul { @for entry in described.iter().take(FEW) { li { bdi { (entry) } } } @if described.len() > FEW { li { "…" } } }
                    div.bar.options {
                        @if matches!(self.place, Place::Book(_)) { a href="#" { (say!(mark.give_link)) } }
                        (Button::command("forget-waiting", say!(mark.forget)))
                    }
                }
            }
        }
    }

    /// The place for a class list.
    pub(super) fn list_intake(&self) -> Markup {
        let has_file = self.owner().is_some_and(|owner| self.library.has(&List::key(owner)));
        let own_list = self.book().map(|book| book.roster.len()).filter(|&count| count > 0);
        html! {
            div.bar.options {
                (file_picker("roster", &say!(mark.choose_roster), false))
                @if has_file && self.preview.is_none() { (Button::command("show-list", say!(mark.show_list))) }
                @if let Some(count) = own_list { (Button::command("no-roster", say!(mark.no_roster, count))) }
            }
            details.fold {
                summary { (say!(mark.paste_roster)) }
                (text_area("pasted-roster", &say!(mark.roster), self.field("pasted-roster")))
                div.bar.options { (Button::command("add-roster", say!(mark.use_roster))) }
            }
            div { @if let Some((file, true)) = self.doubtful.first() { (doubt(&say!(mark.has_codes, name = file.name))) } }
            div { @if let Some(preview) = &self.preview { (self.preview(preview)) } }
            @match &self.term.class {
                Some(_) => (self.confirm(&Removal::List, &say!(class.sure_of_list), say!(mark.really_no_roster))),
                None => (self.confirm(&Removal::List, &say!(mark.sure_of_roster), say!(mark.really_no_roster))),
            }
        }
    }

    fn preview(&self, Preview { list, reading }: &Preview) -> Markup {
        let absent = self.absent();
        html! {
            section.panel.list aria-labelledby="mark-list" {
                h3 #mark-list tabindex="-1" data-attend=[self.panel.is_none().then_some("list")] { (say!(mark.how_read, name = list.name)) }
                (reading.view())
                @if !absent.is_empty() {
                    div.note {
                        p.ask { (say!(class.absent, count = absent.len(), names = names::some(absent.iter().map(|(_, name)| *name), 2 * FEW))) }
                        div.bar { (Button::command("absent-left", say!(class.absent_left, count = absent.len()))) }
                    }
                }
                div.bar.options {
                    (Button::command("hide-list", say!(mark.list_is_right)).main())
                    @if !list.enrolment.joined.is_empty() { (Button::command("no-roster", say!(class.take_list_out))) }
                }
            }
        }
    }
}

fn doubt(question: &str) -> Markup {
    html! {
        div.note.bad role="alert" {
            p.ask { (question) }
            div.bar {
                (Button::command("as-list", say!(mark.as_list)))
                (Button::command("as-hand-ins", say!(mark.as_hand_ins)))
                (Button::command("leave-out", say!(mark.leave_out)))
            }
        }
    }
}
