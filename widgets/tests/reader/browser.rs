//! Storage and open pages, joined as a browser joins them.

use std::{cell::Cell, rc::Rc};

use nimbook_widgets::{Action, Context, Outline, Widget};

use crate::{book, sentences::without_tags};

pub use crate::storage::Browser;

pub struct Page {
    pub browser: Rc<Browser>,
    pub context: Context,
    pub widgets: Vec<Box<dyn Widget>>,
}

thread_local!(static CHANCE: Cell<u32> = const { Cell::new(0) });

impl Page {
    /// A page with widgets of one kind.
    pub fn open(browser: &Rc<Browser>, outline: &Rc<Outline>, kind: &str, blocks: &[&str]) -> Self {
        let widgets = blocks.iter().map(|block| book::widget(kind, block)).collect();
        let context = Context { outline: outline.clone(), ..Context::default() };
        let mut page = Self { browser: browser.clone(), context, widgets };
        page.hear_of_storage();
        page
    }

    /// A page with one widget, in a browser of its own.
    pub fn alone(kind: &str, block: &str) -> Self {
        Self::open(&Rc::default(), &Rc::default(), kind, &[block])
    }

    /// What a page does when it opens, and when another tab has written.
    pub fn hear_of_storage(&mut self) {
        self.context.shelf.read_from(&*self.browser);
        self.context.shelf.write_to(&*self.browser);
        (0..self.widgets.len()).for_each(|widget| self.act_on(widget, Action::Refresh));
    }

    pub fn act_on(&mut self, widget: usize, action: Action) {
        CHANCE.set(CHANCE.get().wrapping_add(0x9e37_79b9));
        self.context.chance = CHANCE.get();
        let was_unkept = self.context.shelf.unkept();
        self.widgets[widget].update(action, &mut self.context);
        self.context.shelf.write_to(&*self.browser);
        if self.context.shelf.unkept() != was_unkept {
            (0..self.widgets.len()).for_each(|widget| self.act_on(widget, Action::Refresh));
        }
    }

    /// Acts on the first widget, and waits for the computer's move.
    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) -> &mut Self {
        for action in actions {
            self.act_on(0, action);
            while self.widgets[0].pause().is_some() {
                self.act_on(0, Action::Tick);
            }
        }
        self
    }

    pub fn html(&self, widget: usize) -> String {
        self.widgets[widget].view().live("").into_string()
    }

    /// The first widget's words.
    pub fn text(&self) -> String {
        without_tags(&self.html(0))
    }

    /// The heaps on the first widget's board.
    pub fn heaps(&self) -> String {
        self.widgets[0].view().board.expect("a board").0.joined(",")
    }
}

pub fn press(command: &str) -> Action {
    Action::of_button(command, 0)
}

pub fn set(name: &str, value: impl ToString) -> Action {
    Action::Set { name: name.into(), value: value.to_string() }
}

pub fn take(heap: usize, count: u64) -> Action {
    Action::Take { heap, count }
}

/// What stands between the first `start` and the next `end`.
pub fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}
