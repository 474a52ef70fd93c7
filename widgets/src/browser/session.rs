//! One open page: the [`World`] that its widgets share, kept in step with the browser's storage.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use nimbook_course::{Date, Moment, Shelf, token};
use web_sys::{Element, Storage, window};

use super::{find, frame, host, listen, mounted::Mounted};
use crate::{
    Action, Effect, World,
    study::platform::{self, Launch},
};

pub struct Session {
    page: Element,
    world: RefCell<World>,
    storage: Option<Storage>,
    /// What this book's keys start with. It holds the site's path, so books on one host stay apart.
    prefix: String,
    /// Whether the shelf holds something that storage has refused.
    unsaved: Cell<bool>,
    widgets: RefCell<Vec<Rc<Mounted>>>,
}

impl Session {
    pub fn open(page: Element) -> Rc<Self> {
        let address = host::root();
        let platform = host::platform().map(|from| Launch {
            link: from.link(),
            name: from.student(),
            id: from.id(),
            code: from.code(),
        });
        let outline = find(&page, "[data-outline]")
            .and_then(|holder| token::read(&holder.get_attribute("data-outline")?).ok());
        let prefix = format!("nimbook:/{}:", address.splitn(4, '/').nth(3).unwrap_or_default());
        let world = World {
            outline: Rc::new(outline.unwrap_or_default()),
            address,
            platform,
            ..World::default()
        };
        let (unsaved, widgets) = Default::default();
        let this = Rc::new(Self {
            page,
            world: RefCell::new(world),
            storage: host::storage(),
            prefix,
            unsaved,
            widgets,
        });
        if this.storage.is_none()
            && find(&this.page, "[data-exercise], [data-widget=progress], [data-widget=homework]")
                .is_some()
        {
            this.notice(&say!(notice.blocked));
        }
        this.reload();
        // Another tab has written, or this page has come back from the browser's history.
        this.on("storage", Self::reload);
        this.on("pageshow", Self::reload);
        this
    }

    /// Keeps the reader's place from now on. It measures the page, so it waits until the widgets are ready.
    pub fn follow(self: &Rc<Self>) {
        self.mark_place();
        self.on("scroll", Self::mark_place);
    }

    fn on(self: &Rc<Self>, event: &str, handle: fn(&Self)) {
        let this = Rc::clone(self);
        window().inspect(|window| {
            listen(window, event, move |_| {
                handle(&this);
                None
            });
        });
    }

    pub fn notice(&self, text: &str) {
        frame::notice(&self.page, text);
    }

    /// Has a widget refreshed whenever something else changes what is stored.
    pub fn keep_fresh(&self, widget: Rc<Mounted>) {
        self.widgets.borrow_mut().push(widget);
    }

    /// Lets `act` change the world, stores what it has changed, and gives what it wants done.
    pub fn change(&self, act: impl FnOnce(&mut World)) -> Vec<Effect> {
        let world = &mut *self.world.borrow_mut();
        (world.now, world.chance) = (now(), (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        act(world);
        let changes = world.shelf.take_changes();
        if !changes.is_empty() {
            self.store(&changes);
            frame::draw(&self.page, world);
            if let Some((platform, report)) =
                host::platform().and_then(|to| Some((to, platform::report(world)?)))
            {
                platform.report(&report.code, report.score, report.complete);
            }
        }
        std::mem::take(&mut world.effects)
    }

    /// Stops at the first refusal, so that nothing is removed that could not be set aside.
    fn store(&self, changes: &[(String, Option<String>)]) {
        let Some(storage) = &self.storage else { return };
        let written = changes.iter().try_for_each(|(key, value)| match value {
            Some(value) => storage.set_item(&(self.prefix.clone() + key), value),
            None => storage.remove_item(&(self.prefix.clone() + key)),
        });
        if written.is_err() && !self.unsaved.replace(true) {
            self.notice(&say!(notice.full));
        }
    }

    fn stored(&self) -> Option<Shelf> {
        let storage = self.storage.as_ref().filter(|_| !self.unsaved.get())?;
        let entry = |index| {
            let key = storage.key(index).ok()??;
            Some((key.strip_prefix(&self.prefix)?.to_owned(), storage.get_item(&key).ok()??))
        };
        Some((0..storage.length().ok()?).filter_map(entry).collect())
    }

    fn reload(&self) {
        let Some(shelf) = self.stored() else { return };
        self.change(|world| {
            world.shelf = shelf;
            if world.shelf.sweep() {
                self.notice(&say!(notice.damaged));
            }
            frame::draw(&self.page, world);
        });
        for widget in self.widgets.borrow().iter() {
            widget.act(Action::Refresh);
        }
    }

    fn mark_place(&self) {
        self.change(|world| {
            _ = frame::place(&self.page, &world.outline).map(|place| place.store(&mut world.shelf))
        });
    }
}

fn now() -> Moment {
    let now = js_sys::Date::new_0();
    let date = Date(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8);
    Moment(date, (now.get_hours() * 60 + now.get_minutes()) as u16)
}
