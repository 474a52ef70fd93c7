//! Sentences in a browser, where each piece of the program brings those that it says.

use std::{cell::RefCell, hint::black_box};

/// One sentence of the interface. It is known by its address, and so must take up a byte.
#[derive(Debug)]
pub struct Sentence(#[expect(dead_code)] u8);

// In the order of their addresses.
thread_local!(static TEMPLATES: RefCell<Vec<(u32, String)>> = const { RefCell::new(Vec::new()) });

impl Sentence {
    #[doc(hidden)]
    pub const fn new() -> Self {
        Self(0)
    }

    /// Lets `read` see its template.
    pub fn read<T>(&self, read: impl FnOnce(&str) -> T) -> T {
        let address = std::ptr::from_ref(black_box(self)).addr() as u32;
        TEMPLATES.with_borrow(|templates| {
            let place = templates.binary_search_by_key(&address, |(address, _)| *address);
            read(&templates[place.expect("the piece that says a sentence has brought it")].1)
        })
    }
}

/// Takes a template that has come with a piece.
pub fn add(address: u32, template: String) {
    TEMPLATES.with_borrow_mut(|templates| {
        let place = templates.partition_point(|(other, _)| *other < address);
        templates.insert(place, (address, template));
    });
}
