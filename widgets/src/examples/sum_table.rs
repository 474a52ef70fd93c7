//! Every nim-sum of two numbers below 16.

use maud::{Markup, html};
use nimbook_engine::binary;
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::Context,
    parts::{
        columns::{Columns, colour},
        controls::status,
        squares::{Square, SquareFace, Squares},
    },
    widget::{Spec, View, Widget},
};

const LARGEST: u64 = 15;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SumTableSpec {}

pub struct SumTable {
    picked: Square,
}

impl Spec for SumTableSpec {
    type Widget = SumTable;

    fn title(&self) -> String {
        say!(sums.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<SumTable> {
        Some(SumTable { picked: Square(5, 7) })
    }

    fn figure(_: &SumTable) -> Markup {
        table(None)
    }
}

fn table(picked: Option<Square>) -> Markup {
    let picked_sum = picked.map(|square| square.position().nim_sum());
    Squares { caption: say!(sums.caption), largest: LARGEST, picked }.view(&|square| {
        let sum = square.position().nim_sum();
        let colour = binary::leading(sum).map_or("zero", colour);
        let same = if picked_sum == Some(sum) { " same" } else { "" };
        SquareFace { text: sum.to_string(), label: None, class: format!("{colour}{same}") }
    })
}

impl Widget for SumTable {
    fn update(&mut self, action: Action, _: &mut Context) {
        if let Action::Pick(index) = action {
            self.picked = Square::numbered(index, LARGEST).unwrap_or(self.picked);
        }
    }

    fn view(&self) -> View {
        let Square(row, column) = self.picked;
        let sum = self.picked.position().nim_sum();
        let body = html! {
            (table(Some(self.picked)))
            p.caption.if-narrow { (say!(sums.slide)) }
            (status(say!(sums.picked, row, column, sum)))
            div.tray { (Columns { largest: LARGEST, ..Columns::summing(&[row, column]) }) }
        };
        View { note: say!(sums.note), body, ..View::default() }
    }
}
