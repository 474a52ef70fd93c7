//! A row of single heaps, each with its label.

use maud::{Markup, html};

/// `class` says how to pick out the heap of each size.
pub fn strip(labels: &[String], class: &dyn Fn(usize) -> &'static str) -> Markup {
    html! {
        div.tray.strip role="list" {
            @for (size, label) in labels.iter().enumerate() {
                span.(class(size)) role="listitem" { small { (size) } " " b { (label) } }
            }
        }
    }
}
