//! From the bytes of a class list to its tables.

use encoding_rs::Encoding;

use crate::intake::{
    archive::Room,
    cell, encoding, headings,
    kind::Kind,
    page,
    refusal::Refusal,
    table::{self, Row},
    workbook::{self, Sheet},
};

/// The sheets of a workbook, or any other file as one sheet; and the encoding, if it is plain text.
pub fn sheets(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
    names_in_codes: &[&str],
) -> Result<(Vec<Sheet>, Option<&'static Encoding>), String> {
    let mut room = Room::new();
    let kind = Kind::of(bytes, &mut room);
    let chosen =
        chosen.or_else(|| kind.as_ref().err().and_then(|_| encoding::wide(bytes, names_in_codes)));
    let kind = match kind {
        // UTF-16 without a byte-order mark looks like no text until the teacher or the codes say that it is.
        Err(Refusal::NotText) if chosen.is_some() => Kind::Text,
        kind => kind?,
    };
    match kind {
        Kind::Archive(_) => Err(say!(roster.archive)),
        Kind::Workbook(format) => Ok((workbook::sheets(bytes, format, &mut room)?, None)),
        Kind::Document(xml) => Ok((vec![sheet(&String::from_utf8_lossy(&xml))?], None)),
        Kind::Text => {
            let chosen = chosen.unwrap_or_else(|| encoding::matching(bytes, names_in_codes));
            let (text, used, _) = chosen.decode(bytes);
            Ok((vec![sheet(&text)?], Some(used)))
        }
    }
}

fn sheet(text: &str) -> Result<Sheet, Refusal> {
    let mut rows = if page::is_page(text) {
        // Each paragraph both starts and ends a line.
        table::delimited(page::without_tags(text).replace("\n\n", "\n").trim_start_matches('\n'))?
    } else {
        table::delimited(text)?
    };
    if let [line] = &rows[..]
        && is_whole_class(line)
    {
        let row = |(number, cell): (_, &str)| Row { number, cells: vec![cell.into()] };
        rows = (1..).zip(line.filled()).map(row).collect();
    }
    Ok(Sheet { name: String::new(), rows })
}

/// Whether the only line of a list names several students. "Lee, Sam" is one.
fn is_whole_class(line: &Row) -> bool {
    line.filled().all(|text| cell::is_name(text) && headings::listed(text).is_none())
        && (line.filled().count() > 2 || line.filled().all(|text| text.contains(' ')))
}
