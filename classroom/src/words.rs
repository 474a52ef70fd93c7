//! The sentences of the teacher's pages, which live in `words/en.toml`.
#![allow(non_camel_case_types)]

use nimbook_widgets::words::{fill, plain, plural};

include!(concat!(env!("OUT_DIR"), "/words.rs"));
