//! Shows how a class list was read, with a field for each thing that the teacher can correct.

use maud::{Markup, html};
use nimbook_widgets::parts::controls::{scrolling, select};

use super::{
    Column, Corrections, Reading,
    report::{DETAILS, SHOWN, detail, numbered, role, why},
};
use crate::intake::encoding::OFFERED;

/// Columns further right than this get a field only if they are used. They are a term's marks.
const MOST_FIELDS: usize = 12;
/// The most rows in doubt that are shown one by one.
const MOST_DOUBTS: usize = 200;

const ROLES: [(&str, Column); 10] = [
    ("unused", Column::Other),
    ("name", Column::Name),
    ("given", Column::Given),
    ("family", Column::Family),
    ("part", Column::NamePart),
    ("email", Column::Email),
    ("username", Column::Username),
    ("id-number", Column::IdNumber),
    ("canvas-id", Column::CanvasId),
    ("section", Column::Section),
];

impl Reading {
    pub(crate) fn view(&self) -> Markup {
        let columns = &self.table.layout.columns.0;
        let (near, far): (Vec<_>, Vec<_>) = (0..columns.len())
            .partition(|&place| place < MOST_FIELDS || columns[place] != Column::Other);
        html! {
            div.list-reading {
                @if self.people().is_empty() {
                    p.note.bad { (say!(list.point_at_names)) }
                } @else {
                    p { (self.summary()) @if self.depends_on_codes() { " " (say!(list.check_spelling)) } }
                    (scrolling(&say!(list.first_rows), self.first_rows()))
                }
                div.list-fields {
                    (self.file_fields())
                    @for place in near { (self.column_field(place)) }
                }
                @if !far.is_empty() {
                    details {
                        summary { (say!(list.more_columns)) }
                        div.list-fields { @for place in far { (self.column_field(place)) } }
                    }
                }
                (self.doubts())
            }
        }
    }

    fn first_rows(&self) -> Markup {
        let people = &self.people()[..self.people().len().min(SHOWN)];
        let is_used =
            |&column: &Column| people.iter().any(|(_, it)| !detail(it, column).is_empty());
        let columns = Vec::from_iter([Column::Name].into_iter().chain(DETAILS).filter(is_used));
        html! {
            table {
                thead { tr {
                    th scope="col" { (say!(list.row_heading)) }
                    @for &column in &columns { th scope="col" { (role(column)) } }
                } }
                tbody { @for (number, person) in people { tr {
                    th scope="row" { (number) }
                    @for &column in &columns { td { (detail(person, column)) } }
                } } }
            }
        }
    }

    fn file_fields(&self) -> Markup {
        let unoffered = self.encoding.filter(|own| !OFFERED.contains(own));
        let encodings =
            OFFERED.into_iter().chain(unoffered).map(|it| (it.name(), it.name().into()));
        let sheets = (1..=self.sheets.len()).map(|it| (it.to_string(), self.sheet_name(it)));
        let rows = self.table.top.iter().map(|row| (row.number.to_string(), numbered(row)));
        let rows = Vec::from_iter([("0".into(), say!(list.none))].into_iter().chain(rows));
        let heading_row = self.table.headings.as_ref().map_or(0, |row| row.number);
        html! {
            @if let Some(encoding) = self.encoding {
                (select("list:encoding", &say!(list.encoding), encoding.name(), &Vec::from_iter(encodings)))
            }
            @if self.sheets.len() > 1 {
                (select("list:sheet", &say!(list.sheet), &self.table.sheet.to_string(), &Vec::from_iter(sheets)))
            }
            (select("list:headings", &say!(list.heading_row), &heading_row.to_string(), &rows))
        }
    }

    fn column_field(&self, place: usize) -> Markup {
        let own = self.table.layout.columns.0[place];
        let chosen = ROLES.iter().find(|(_, column)| *column == own).map_or("", |(value, _)| value);
        let options = ROLES.map(|(value, column)| (value, role(column)));
        select(&format!("list:column:{place}"), &self.column_name(place), chosen, &options)
    }

    fn doubts(&self) -> Markup {
        let doubts = &self.table.sorted.doubts;
        let options = [("out", say!(list.leave_out)), ("in", say!(list.keep))];
        html! {
            // With no names at all, every row is left out for the one reason.
            @if !doubts.is_empty() && self.table.layout.columns.has_names() {
                ul aria-label=(say!(list.doubts)) {
                    @for doubt in doubts.iter().take(MOST_DOUBTS) { li {
                        @if doubt.name.is_some() {
                            @let chosen = if doubt.is_kept { "in" } else { "out" };
                            (select(&format!("list:row:{}", doubt.row.number), &why(doubt), chosen, &options))
                        } @else {
                            (why(doubt))
                        }
                    } }
                    @if doubts.len() > MOST_DOUBTS {
                        li { (say!(list.more_doubts, count = doubts.len() - MOST_DOUBTS)) }
                    }
                }
            }
        }
    }

    /// The corrections after a change to one of the view's fields.
    pub(crate) fn corrected(&self, name: &str, value: &str) -> Option<Corrections> {
        let mut said = self.corrections.clone();
        match Vec::from_iter(name.strip_prefix("list:")?.split(':'))[..] {
            ["encoding"] if Corrections::is_encoding(value) => said.encoding = Some(value.into()),
            // What was said of one sheet does not hold for another.
            ["sheet"] => {
                said = Corrections { sheet: Some(value.parse().ok()?), ..Default::default() }
            }
            ["headings"] => said.heading_row = Some(value.parse().ok()?),
            ["column", place] => {
                let &(_, column) = ROLES.iter().find(|(own, _)| *own == value)?;
                if column != Column::Other && !column.is_name_part() {
                    said.columns.retain(|_, earlier| *earlier != column);
                }
                said.columns.insert(place.parse().ok()?, column);
            }
            ["row", number] => {
                let (number, doubts) = (number.parse().ok()?, &self.table.sorted.doubts);
                let name = doubts.iter().find(|doubt| doubt.row.number == number)?.name.clone()?;
                said.students.remove(&name);
                said.students.extend((value == "in").then_some(name));
            }
            _ => return None,
        }
        if self.sheets.len() > 1 {
            // A correction must not make another sheet look the likelier.
            said.sheet.get_or_insert(self.table.sheet);
        }
        Some(said)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(list: &str, corrections: &Corrections) -> Reading {
        Reading::new(list.as_bytes(), corrections, &[]).unwrap()
    }

    #[test]
    fn each_field_of_the_view_corrects_the_reading() {
        let list = "Kurs,Wer\nNim,<b>Ann\nNim,Date";
        let mut reading = read(list, &Corrections::default());
        for (name, value) in [
            ("list:encoding", "windows-1250"),
            ("list:headings", "1"),
            ("list:column:0", "name"),
            ("list:column:1", "name"),
            ("list:row:3", "in"),
        ] {
            assert!(reading.view().0.contains(&format!("name=\"{name}\"")), "{name}");
            reading = read(list, &reading.corrected(name, value).unwrap());
            assert!(reading.view().0.contains(&format!("value=\"{value}\" selected")), "{name}");
        }
        assert!(reading.view().0.contains("<td>&lt;b&gt;Ann</td>"));
        assert!(reading.people().len() == 2 && !reading.depends_on_codes());
        assert_eq!(reading.corrected("list:encoding", "klingon"), None);
    }

    #[test]
    fn next_terms_export_has_the_same_shape_and_another_list_has_not() {
        let shape = |list| read(list, &Corrections::default()).shape();
        assert_eq!(
            shape("Name,Email,Essay\nAnn Lee,,3"),
            shape("Name,Email,Nim,Quiz\nBo Kim,,1,2")
        );
        assert_eq!(shape("Ikaslea\nAnn Lee"), shape("Ikaslea\nBo Kim"));
        assert_ne!(shape("Ikaslea\nAnn Lee"), shape("Ann Lee\nBo Kim"));
        assert_ne!(shape("Name,Email\nAnn Lee,"), shape("Email,Name\n,Ann Lee"));
    }
}
