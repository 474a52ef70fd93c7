//! One of the teacher's pages, open in a browser.

use std::{cell::Cell, rc::Rc};

use nimbook_classroom::MarkBook;
use nimbook_course::{Date, Moment, token};
use nimbook_widgets::{Action, Context, Effect, File, Outline, RECORDS, Widget};

pub use crate::browser::Browser;
use crate::browser::Records;

thread_local!(static OPENED: Cell<u32> = const { Cell::new(0) });

pub struct Tab {
    browser: Rc<Browser>,
    seen: Records,
    pub context: Context,
    widget: Box<dyn Widget>,
}

pub fn file(name: &str, bytes: &[u8]) -> File {
    File { name: name.into(), size: bytes.len() as u64, bytes: Some(bytes.into()) }
}

impl Tab {
    pub fn open(kind: &str, browser: &Rc<Browser>, outline: Outline) -> Self {
        let widget = nimbook_classroom::start(kind, &token::write(&())).expect("a widget");
        // Each tab draws other numbers.
        let chance = OPENED.replace(OPENED.get() + 1);
        let context = Context {
            outline: outline.into(),
            chance,
            now: Moment(Date(2027, 2, 1), 0),
            ..Context::default()
        };
        let mut tab = Self { browser: browser.clone(), seen: Records::new(), context, widget };
        tab.hear_of_storage();
        tab
    }

    pub fn marking(browser: &Rc<Browser>) -> Self {
        Self::open("mark", browser, Outline::default())
    }

    /// What a page does when it opens, and when another tab has written.
    pub fn hear_of_storage(&mut self) -> &mut Self {
        self.context.shelf.read_from(&self.browser.local);
        self.act(Action::Refresh)
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.context.chance = self.context.chance.wrapping_add(0x9e37_79b9);
        let mut next = Some(action);
        while let Some(action) = next {
            self.widget.update(action, &mut self.context);
            if self.context.effects.extract_if(.., |it| *it == Effect::Complete).count() > 0 {
                self.context.is_complete = true;
                self.widget.update(Action::Refresh, &mut self.context);
            }
            self.context.shelf.write_to(&self.browser.local);
            let answer =
                self.widget.take_records().map(|it| self.browser.exchange(&mut self.seen, &it));
            let answer = answer.map(|files| Action::Files(RECORDS.into(), files));
            next = answer.or(self.widget.pause().map(|_| Action::Tick));
        }
        self
    }

    pub fn visit(&mut self, fragment: &str) -> &mut Self {
        self.act(Action::Visit(fragment.into()))
    }

    /// The fragment of the first link that has this text.
    pub fn link(&self, text: &str) -> String {
        let html = self.html().replace("<bdi>", "").replace("</bdi>", "");
        let (before, _) = html
            .split_once(&format!(">{text}</a>"))
            .unwrap_or_else(|| panic!("no {text} in {html}"));
        before.rsplit('#').next().unwrap_or_default().trim_end_matches('"').replace("&amp;", "&")
    }

    /// Follows a link within the page.
    pub fn follow(&mut self, text: &str) -> &mut Self {
        self.visit(&self.link(text))
    }

    /// Chooses the option that starts with `option`, in the first list whose label has `label` in it.
    pub fn choose(&mut self, label: &str, option: &str) -> &mut Self {
        let html = self.html();
        let labelled = html.split("<label").find(|it| {
            it.contains("<select")
                && it.split("<select").next().is_some_and(|it| it.contains(label))
        });
        let list = labelled.unwrap_or_else(|| panic!("no {label} in {html}"));
        let after = |text: &str, start: &str| {
            Some(text.rsplit_once(start)?.1.split('"').next()?.to_owned())
        };
        let (before, _) = list
            .split_once("</select>")
            .and_then(|(it, _)| it.split_once(&format!(">{option}")))
            .unwrap_or_else(|| panic!("no {option} in {list}"));
        self.set(
            &after(before, "name=\"").expect("a name"),
            &after(before, "value=\"").expect("a value"),
        )
    }

    pub fn command(&mut self, name: &str, value: usize) -> &mut Self {
        self.act(Action::of_button(name, value))
    }

    /// Presses the first button that has this label.
    pub fn press(&mut self, label: &str) -> &mut Self {
        let html = self.html().replace("<bdi>", "").replace("</bdi>", "");
        let (before, _) = html
            .split_once(&format!(">{label}</button>"))
            .unwrap_or_else(|| panic!("no {label} in {html}"));
        let tag = before.rsplit('<').next().unwrap_or_default();
        let attribute = |name: &str| tag.split_once(&format!("{name}=\""))?.1.split('"').next();
        let value = attribute("data-value").map_or(0, |value| value.parse().expect("a number"));
        match attribute("data-action") {
            Some(name) => self.command(name, value),
            None => self.act(Action::Submit),
        }
    }

    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.act(Action::Set { name: name.into(), value: value.into() })
    }

    pub fn drop_files(&mut self, files: &[(&str, &str)]) -> &mut Self {
        let files = files.iter().map(|(name, text)| file(name, text.as_bytes()));
        self.act(Action::Files(String::new(), files.collect()))
    }

    pub fn choose_list(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.act(Action::Files("roster".into(), vec![file(name, bytes.as_ref())]))
    }

    pub fn html(&self) -> String {
        self.widget.view().body.into_string()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.html().contains(text)
    }

    #[track_caller]
    pub fn says(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no “{text}” in {}", self.html());
        self
    }

    pub fn address(&self) -> String {
        self.widget.address().unwrap_or_default()
    }

    /// What a button saves, copies or prints.
    pub fn output(&mut self, label: &str) -> String {
        match self.press(label).context.effects.pop() {
            Some(Effect::Save(_, bytes)) => String::from_utf8(bytes).expect("text"),
            Some(Effect::Copy(text) | Effect::Print(text)) => text,
            other => panic!("{label} gave {other:?}"),
        }
    }

    pub fn file(&mut self) -> String {
        self.output("Save to a file")
    }

    pub fn book(&mut self) -> MarkBook {
        MarkBook::open(&self.file()).expect("a mark book").expect("a whole one")
    }

    /// Gives a student a total of the teacher's own.
    pub fn give(&mut self, name: &str, total: &str) -> &mut Self {
        self.press(name).set("mark", total).press("Override")
    }

    /// A student's line of the spreadsheet.
    pub fn line(&mut self, name: &str) -> String {
        self.output("Spreadsheet")
            .lines()
            .find(|line| line.starts_with(name))
            .expect("a line")
            .into()
    }
}
