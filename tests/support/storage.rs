//! A browser's storage, for the tests of several crates.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use nimbook_course::{Storage, Store};

#[derive(Default)]
pub struct Browser {
    pub values: RefCell<BTreeMap<String, String>>,
    /// How many more values it takes, if it is nearly full.
    pub room: Cell<Option<u32>>,
}

impl Storage for Browser {
    fn all(&self) -> Store {
        self.values.borrow().clone().into_iter().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        match (value, self.room.get()) {
            (None, _) => _ = self.values.borrow_mut().remove(key),
            (Some(_), Some(0)) => return false,
            (Some(value), room) => {
                self.room.set(room.map(|room| room - 1));
                self.values.borrow_mut().insert(key.into(), value.into());
            }
        }
        true
    }
}
