//! One of the teacher's pages, open in a browser.

use std::rc::Rc;

use nimbook_classroom::MarkBook;
use nimbook_course::token;
use nimbook_widgets::{Action, Context, Effect, File, Outline, Widget};

pub use crate::storage::Browser;

pub struct Tab {
    browser: Rc<Browser>,
    context: Context,
    widget: Box<dyn Widget>,
}

impl Tab {
    pub fn open(kind: &str, browser: &Rc<Browser>, outline: Outline) -> Self {
        let widget = nimbook_classroom::start(kind, &token::write(&())).expect("a widget");
        let context = Context { outline: outline.into(), ..Context::default() };
        let mut tab = Self { browser: browser.clone(), context, widget };
        tab.hear_of_storage();
        tab
    }

    pub fn marking(browser: &Rc<Browser>) -> Self {
        Self::open("mark", browser, Outline::default())
    }

    /// What a page does when it opens, and when another tab has written.
    pub fn hear_of_storage(&mut self) -> &mut Self {
        self.context.shelf.read_from(&*self.browser);
        self.act(Action::Refresh)
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.context.chance = self.context.chance.wrapping_add(0x9e37_79b9);
        let was_unkept = self.context.shelf.unkept();
        self.widget.update(action, &mut self.context);
        self.context.shelf.write_to(&*self.browser);
        match self.widget.pause() {
            _ if self.context.shelf.unkept() != was_unkept => self.act(Action::Refresh),
            Some(_) => self.act(Action::Tick),
            None => self,
        }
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
        let file = |&(name, text): &(&str, &str)| File {
            name: name.into(),
            size: text.len() as u64,
            bytes: Some(text.into()),
        };
        self.act(Action::Files(String::new(), files.iter().map(file).collect()))
    }

    pub fn html(&self) -> String {
        self.widget.view().body.into_string()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.html().contains(text)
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
