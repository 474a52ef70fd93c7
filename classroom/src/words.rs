//! The sentences of the teacher's pages. The English is in `words/en.toml`.
#![allow(non_camel_case_types, non_upper_case_globals)]

use nimbook_widgets::words::Sentence;

include!(concat!(env!("OUT_DIR"), "/words.rs"));
