//! Reads where things fell in a browser's PDF, and gives it its author and its bookmarks.

use std::collections::BTreeMap;

use anyhow::Result;
use lopdf::{Dictionary, Document, Object, ObjectId, dictionary, text_string};
use nimbook_widgets::printed;
use percent_encoding::percent_decode;

use crate::{
    book::Imprint,
    site::paper::{Bookmark, PageNumbers},
};

pub struct Pdf {
    document: Document,
    /// Where each id lies that something links to.
    destinations: BTreeMap<String, Object>,
}

impl Pdf {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let document = Document::load_mem(bytes)?;
        let named = document.catalog()?.get_deref(b"Dests", &document)?.as_dict()?.iter();
        let destinations = named
            .map(|(id, place)| (percent_decode(id).decode_utf8_lossy().into(), place.clone()))
            .collect();
        Ok(Self { document, destinations })
    }

    pub fn page_numbers(&self) -> PageNumbers {
        let pages = self.document.get_pages().into_iter().map(|(number, page)| (page, number));
        let pages = BTreeMap::from_iter(pages);
        let number = |(id, place): (&String, &Object)| {
            let page = place.as_array().ok()?.first()?.as_reference().ok()?;
            Some((id.clone(), *pages.get(&page)?))
        };
        PageNumbers::Found(self.destinations.iter().filter_map(number).collect())
    }

    /// The finished file. The browser's own bookmarks would lose the space wherever a heading wraps.
    pub fn finish(mut self, imprint: &Imprint, bookmarks: &[Bookmark]) -> Result<Vec<u8>> {
        let root = self.document.new_object_id();
        let mut outline = self.add_bookmarks(bookmarks, root);
        outline.set("Type", "Outlines");
        self.document.set_object(root, outline);
        let catalog = self.document.catalog_mut()?;
        catalog.set("Outlines", root);
        catalog.set("PageMode", "UseOutlines");

        let info = self.document.trailer.get(b"Info")?.as_reference()?;
        let info = self.document.get_dictionary_mut(info)?;
        let facts = [
            ("Title", &imprint.title),
            ("Author", &printed::authors(&imprint.authors)),
            ("Subject", &imprint.description),
        ];
        for (name, fact) in facts.into_iter().filter(|(_, fact)| !fact.is_empty()) {
            info.set(name, text_string(fact));
        }
        info.set("Creator", text_string("nimbook"));

        let mut bytes = Vec::new();
        self.document.save_to(&mut bytes)?;
        Ok(bytes)
    }

    /// Adds one level of bookmarks, closed, and gives the entries by which their `parent` holds them.
    fn add_bookmarks(&mut self, bookmarks: &[Bookmark], parent: ObjectId) -> Dictionary {
        let placed = bookmarks.iter().filter_map(|bookmark| {
            let place = self.destinations.get(&bookmark.id)?.clone();
            Some((self.document.new_object_id(), bookmark, place))
        });
        let placed = Vec::from_iter(placed);
        let ids = Vec::from_iter(placed.iter().map(|&(id, ..)| id));
        for (at, (id, bookmark, place)) in placed.into_iter().enumerate() {
            let mut item = self.add_bookmarks(&bookmark.within, id);
            if let Ok(count) = item.get(b"Count").and_then(Object::as_i64) {
                item.set("Count", -count);
            }
            item.set("Title", text_string(&bookmark.title));
            item.set("Parent", parent);
            item.set("Dest", place);
            for (name, neighbour) in [("Prev", ids[..at].last()), ("Next", ids.get(at + 1))] {
                neighbour.into_iter().for_each(|&neighbour| item.set(name, neighbour));
            }
            self.document.set_object(id, item);
        }
        match ids.first().zip(ids.last()) {
            Some((&first, &last)) => {
                dictionary! { "First" => first, "Last" => last, "Count" => ids.len() as i64 }
            }
            None => Dictionary::new(),
        }
    }
}
