//! A widget joined to its element: events in, redraws and timers out.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement, window};

use super::{find, focus, listen, number, set, target};
use crate::{Action, Widget};

#[wasm_bindgen]
extern "C" {
    /// Changes `element` as little as possible to match `html`. See `theme/js/patch.js`.
    #[wasm_bindgen(js_name = nimbookPatch)]
    fn patch(element: &Element, html: &str);
}

struct Mounted {
    root: Element,
    widget: RefCell<Box<dyn Widget>>,
    timer: Cell<Option<i32>>,
}

pub fn mount(root: Element, widget: Box<dyn Widget>) {
    let keeps_address = widget.address().is_some();
    let this = Rc::new(Mounted { root, widget: RefCell::new(widget), timer: Cell::new(None) });
    this.on(&this.root, "click", clicked);
    this.on(&this.root, "input", |event| changed(&target(event, "[name]")?));
    this.on(&this.root, "submit", |event| {
        event.prevent_default();
        Some(Action::Submit)
    });
    listen(&this.root, "keydown", focus::rove);

    // A quick reader may have filled in a field while the WebAssembly was loading.
    for action in super::all(&this.root, "input[type=text]").iter().filter_map(changed) {
        this.widget.borrow_mut().update(action);
    }
    if let (true, Some(window)) = (keeps_address, window()) {
        this.on(&window, "hashchange", |_| visited());
        if let Some(action) = visited() {
            this.widget.borrow_mut().update(action);
        }
    }
    this.draw();
    this.wait();
    set(&this.root, "data-ready", Some(""));
}

fn clicked(event: &Event) -> Option<Action> {
    let button = target(event, "button:not([aria-disabled])")?;
    match button.get_attribute("data-action") {
        Some(name) => Action::of_button(&name, number(&button, "data-value").unwrap_or_default()),
        None => Some(Action::Take {
            heap: number(&button, "data-heap")?,
            count: number(&button, "data-take")?,
        }),
    }
}

fn changed(field: &Element) -> Option<Action> {
    let value = match field.dyn_ref::<HtmlInputElement>() {
        Some(input) if input.type_() == "checkbox" && !input.checked() => String::new(),
        Some(input) => input.value(),
        None => field.dyn_ref::<HtmlSelectElement>()?.value(),
    };
    Some(Action::Set { name: field.get_attribute("name")?, value })
}

fn visited() -> Option<Action> {
    Some(Action::Visit(window()?.location().hash().ok()?.trim_start_matches('#').to_owned()))
}

impl Mounted {
    fn on(
        self: &Rc<Self>,
        target: &web_sys::EventTarget,
        event: &str,
        read: fn(&Event) -> Option<Action>,
    ) {
        let this = Rc::clone(self);
        listen(target, event, move |event| this.act(read(event)?));
    }

    fn act(self: &Rc<Self>, action: Action) -> Option<()> {
        // The address stays as the reader gave it until they do something, damaged or not.
        let from_address = matches!(action, Action::Visit(_));
        self.widget.borrow_mut().update(action);
        self.draw();
        self.wait();
        let address = self.widget.borrow().address().filter(|_| !from_address)?;
        let history = window()?.history().ok()?;
        history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{address}"))).ok()
    }

    fn draw(&self) -> Option<()> {
        let view = self.widget.borrow().view();
        let html = view.live(&self.root.get_attribute("aria-label")?).into_string();
        let live = find(&self.root, ".live")?;
        focus::keeping(&live, || patch(&live, &html));
        for (name, value) in view.attributes() {
            set(&self.root, name, value.as_deref());
        }
        Some(())
    }

    /// Starts the widget's pause afresh, so that no timer outlives the state that asked for it.
    fn wait(self: &Rc<Self>) -> Option<()> {
        let window = window()?;
        if let Some(timer) = self.timer.take() {
            window.clear_timeout_with_handle(timer);
        }
        let pause = self.widget.borrow().pause()?;
        let this = Rc::clone(self);
        let tick = Closure::once_into_js(move || _ = this.act(Action::Tick));
        let timer = window.set_timeout_with_callback_and_timeout_and_arguments_0(
            tick.unchecked_ref(),
            pause.into(),
        );
        self.timer.set(timer.ok());
        Some(())
    }
}
