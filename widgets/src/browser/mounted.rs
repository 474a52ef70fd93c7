//! A widget joined to its element: events in; redraws, timers and effects out.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use nimbook_course::token;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, window};

use super::{Session, callback, events, find, focus, host, listen, misses, number, set};
use crate::{
    Action, Effect, File, RECORDS, Widget,
    keeping::{COPIED, NOT_COPIED},
    markup::Drawn,
};

/// How long a widget that has more to do goes on before it is redrawn, in milliseconds.
const WORKING: f64 = 30.0;

pub struct Mounted {
    root: Element,
    /// The part of it that is redrawn.
    live: Option<Element>,
    /// The attributes last given to the root.
    attributes: RefCell<[(&'static str, Option<String>); 6]>,
    widget: RefCell<Box<dyn Widget>>,
    session: Rc<Session>,
    /// How many times the pause has been started. A timer from an earlier time does nothing.
    pauses: Cell<u32>,
    drawn: RefCell<Drawn>,
    /// The checksum of what the build has drawn, which usually needs no change. The first redraw takes it.
    built: Cell<Option<u32>>,
    title: String,
}

pub fn mount(root: Element, widget: Box<dyn Widget>, session: &Rc<Session>) {
    let keeps_address = widget.address().is_some();
    let this = Rc::new(Mounted {
        built: Cell::new(number(&root, "data-drawn")),
        title: root.get_attribute("aria-label").unwrap_or_default(),
        live: find(&root, ".live"),
        attributes: RefCell::default(),
        root,
        widget: RefCell::new(widget),
        session: session.clone(),
        pauses: Cell::new(0),
        drawn: RefCell::default(),
    });
    session.keep_fresh(this.clone());
    listen(&this.root, "click", misses::answer);
    this.on(&this.root, "click", events::clicked);
    this.on(&this.root, "copy", events::copied);
    this.on(&this.root, "input", events::changed);
    this.on(&this.root, "submit", events::submitted);
    this.on(&this.root, "keydown", events::entered);
    listen(&this.root, "keydown", focus::rove);
    for event in ["change", "drop"] {
        let receiver = this.clone();
        listen(&this.root, event, move |event| {
            find(&receiver.root, "[type=file]")?;
            let picker = super::target(event, ".picker")
                .and_then(|label| find(&label, "input")?.get_attribute("name"));
            let largest = receiver.widget.borrow().largest_file();
            host::read(event, largest as f64, receiver.receive(picker.unwrap_or_default()));
            Some(())
        });
    }
    this.act(Action::Refresh);
    if let (true, Some(window), Some(visit)) = (keeps_address, window(), events::visited()) {
        let follower = this.clone();
        listen(&window, "hashchange", move |_| {
            follower.act(events::visited()?);
            // A link to a place in the page must not cost the widget its address.
            find(&follower.root.owner_document()?.document_element()?, ":target")?;
            follower
                .widget
                .borrow()
                .address()
                .filter(|own| !own.is_empty())
                .map(|own| host::address(&own))
        });
        this.act(visit);
    }
    set(&this.root, "data-ready", Some(""));
}

impl Mounted {
    fn on(self: &Rc<Self>, target: &EventTarget, event: &str, read: fn(&Event) -> Option<Action>) {
        let this = Rc::clone(self);
        listen(target, event, move |event| this.act(read(event)?));
    }

    pub fn act(self: &Rc<Self>, action: Action) -> Option<()> {
        // The address stays as the reader gave it until they do something, damaged or not.
        let by_reader = !matches!(action, Action::Visit(_) | Action::Refresh);
        if matches!(action, Action::Set { .. }) {
            // The field has changed, even if the widget's view has not.
            self.drawn.take();
        }
        let effects = self.session.change(|context| {
            let (mut widget, start) = (self.widget.borrow_mut(), js_sys::Date::now());
            widget.update(action, context);
            while widget.pause() == Some(0) && js_sys::Date::now() - start < WORKING {
                widget.update(Action::Tick, context);
            }
            if by_reader && context.shelf.has_changes() {
                host::persist();
            }
        });
        let records = self.widget.borrow_mut().take_records();
        if let Some(records) = records {
            host::records(records, self.receive(RECORDS.into()));
        }
        self.draw();
        self.wait();
        self.session.settle();
        effects.into_iter().for_each(|effect| self.perform(effect));
        self.widget
            .borrow()
            .address()
            .filter(|_| by_reader)
            .map(|fragment| host::address(&fragment))
    }

    fn perform(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Save(name, bytes) => host::save(&name, &bytes),
            Effect::Copy(text) => {
                let [done, failed] = [COPIED, NOT_COPIED].map(|result| {
                    let this = Rc::clone(self);
                    callback(move || _ = this.act(Action::Command(result.into(), 0)))
                });
                host::copy(&text, done, failed);
            }
            Effect::Print(html) => host::print(&html),
            Effect::Fetch(paths) => host::fetch(paths, self.receive(String::new())),
            Effect::Complete => {
                let this = Rc::clone(self);
                self.session.complete(move || _ = this.act(Action::Refresh));
            }
        }
    }

    /// A function that hands files to the widget.
    fn receive(self: &Rc<Self>, picker: String) -> JsValue {
        let this = Rc::clone(self);
        let file = |file: host::Arrival| File {
            name: file.name(),
            bytes: file.bytes(),
            size: file.size() as u64,
        };
        let hand_over = Closure::once_into_js(move |files: Vec<host::Arrival>| {
            _ = this.act(Action::Files(picker, files.into_iter().map(file).collect()))
        });
        host::guard(hand_over).into()
    }

    fn draw(&self) -> Option<()> {
        let view = self.widget.borrow().view();
        let title = self.widget.borrow().own_title().unwrap_or_else(|| self.title.clone());
        let html = view.live(&title).into_string();
        let (live, old) = (self.live.as_ref()?, self.drawn.take());
        let is_built = self.built.take().map(|sum| sum == token::checksum(html.as_bytes()));
        if is_built == Some(false) {
            // The page's script must know that what was pressed before now was something else.
            set(&self.root, "data-drawn", None);
        }
        let edit = &mut |path: &[u32], edit, text: &str| host::edit(live, path, edit as u8, text);
        self.drawn.replace(if is_built == Some(true) {
            Drawn::new(html)
        } else if old.is(&html) {
            old
        } else {
            focus::keeping(live, || old.change(html, edit))
        });
        let [position, rule, turn, status] = view.attributes();
        let outcome = ("data-outcome", self.widget.borrow().outcome().map(|it| it.name().into()));
        let attributes = [position, rule, turn, status, outcome, ("aria-label", Some(title))];
        for (was, now) in self.attributes.borrow_mut().iter_mut().zip(attributes) {
            if *was != now {
                set(&self.root, now.0, now.1.as_deref());
                *was = now;
            }
        }
        Some(())
    }

    /// Starts the widget's pause afresh, so that no timer outlives the state that asked for it.
    fn wait(self: &Rc<Self>) -> Option<()> {
        let this_pause = self.pauses.get() + 1;
        self.pauses.set(this_pause);
        let pause = self.widget.borrow().pause()?;
        let this = Rc::clone(self);
        let tick = callback(move || {
            if this.pauses.get() == this_pause {
                this.act(Action::Tick);
            }
        });
        _ = window()?.set_timeout_with_callback_and_timeout_and_arguments_0(
            tick.unchecked_ref(),
            pause.into(),
        );
        Some(())
    }
}
