//! A whole site, built in memory so that a failure leaves nothing half written.

mod about;
mod assets;
mod assignable;
mod body;
mod code;
mod contents;
mod destination;
mod embeds;
mod front_page;
pub mod guest;
mod head;
mod html;
mod links;
mod manifest;
mod offline;
mod options;
mod origins;
pub mod paper;
mod pieces;
mod scoping;
mod search;
mod sitemap;
mod styles;
mod template;
mod theme;

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use lol_html::{element, html_content::ContentType};
use mdbook_driver::{
    MDBook,
    book::Book,
    config::{BookConfig, TextDirection},
};
use mdbook_html::HtmlHandlebars;
use mdbook_renderer::{RenderContext, Renderer};
use nimbook_classroom::scorm::LISTING;
use nimbook_widgets::{Chapter, Outline};
use tempfile::TempDir;

use self::{
    about::{About, Abouts},
    assets::Assets,
    head::Subject,
    origins::Origins,
    paper::Manuscript,
    theme::Theme,
};
use crate::{
    book::{self, Folder},
    chapter::{Drawn, Expander, Findings, Numbers, embeds::FOLDER as EMBEDS},
    error::{BookError, BookErrors},
    files::{Files, page_of, read_folder, slashed},
    litter,
    pattern::pattern,
    preparation, warnings,
};

pub struct Site {
    pub files: Files,
    /// How many claims the build checked.
    pub claims: usize,
    /// What it did not judge, and why.
    pub left_alone: Vec<BookError>,
    /// What can be printed, unless the print page is off or its template has no markers.
    pub manuscript: Option<Manuscript>,
}

/// What a site is built for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// To be put on a host, at this path or address if that is known.
    Publishing(Option<&'a str>),
    /// To be served while it is edited. It is not kept for reading offline.
    Editing,
}

impl<'a> Purpose<'a> {
    /// The site's address, if its host is known too.
    fn whole_address(self) -> Option<&'a str> {
        let Self::Publishing(site_url) = self else { return None };
        site_url.filter(|url| url.starts_with("http"))
    }
}

/// A book as mdBook has written it, with slots still unfilled.
struct Rendered {
    book: Book,
    settings: BookConfig,
    files: Files,
    theme: Theme,
    abouts: Abouts,
    search: search::Settings,
}

impl Site {
    /// Checks and renders a book. The error for a faulty one holds all of its [`BookErrors`].
    pub fn build(folder: &Folder, purpose: Purpose<'_>) -> Result<Self> {
        let mut expander = Expander::default();
        let (rendered, logged) = warnings::during(|| render(folder, purpose, &mut expander));
        let Rendered { book, settings, mut files, theme, abouts, search } = rendered?;
        let (outline, mut drawn) = expander.draw(&book);
        let lessons = outline.chapters.iter().filter(|chapter| !chapter.number.is_empty());
        let lessons = lessons.filter_map(|Chapter { page, .. }| {
            let html = expander.slots.fill_for_paper(str::from_utf8(files.get(page)?).ok()?);
            Some(assignable::lesson(page, &html))
        });
        let (mut assignable, mut problems) =
            assignable::gather(folder, &settings.src, &outline, lessons.collect::<Result<_>>()?)?;

        let solvers = drawn.iter().filter(|(_, drawn)| drawn.solves).map(|(page, _)| page.clone());
        let solvers = Vec::from_iter(solvers);
        // The examples' own pages are not written yet, but a chapter may link to one.
        let mut targets = files.clone();
        targets.extend(expander.embeds.iter().map(|embed| (embed.address.clone(), Vec::new())));
        problems.extend(links::check(&expander.findings, &targets, &solvers, &assignable.routes)?);
        let origins = Origins::read(folder)?;
        problems.extend(origins.check(&expander.findings.sources));
        problems.extend(logged.into_iter().map(|message| BookError { place: None, message }));
        problems.append(&mut expander.findings.problems);
        if !problems.is_empty() {
            return Err(BookErrors(problems).into());
        }

        let mut assets = Assets::new(&theme, expander.slots.formulas())?;
        assignable.edition = assets.edition();
        if search.is_enabled() {
            let (settings, solver) = (&search, solvers.first().map(String::as_str));
            let index = search::Index {
                settings,
                outline: &outline,
                abouts: &abouts,
                files: &files,
                solver,
            };
            assets.add("search.js", index.script(&theme)?.into());
        }
        let mut manuscript = None;
        let first =
            outline.chapters.first().map(|chapter| chapter.page.as_str()).unwrap_or_default();
        for (path, file) in files.iter_mut().filter(|(path, _)| path.ends_with(".html")) {
            let Ok(page) = std::str::from_utf8(file) else { continue };
            let is_paper = path == paper::PAGE;
            // mdBook writes the first chapter again as the index, and adds pages of its own.
            let own = match drawn.get(path).or(drawn.get(first).filter(|_| path == "index.html")) {
                Some(own) => own,
                None => drawn.entry(path.clone()).or_insert(Drawn::plain(&outline, path)),
            };
            let contents = contents::list(&book.items, &own.outline).into_string();
            let carried = (!own.homework.is_empty())
                .then(|| assignable::attribute(&assignable, &own.homework));
            let page = code::highlight(page)?;
            let page =
                body::complete(&page, &contents, &own.outline_attribute(), carried.as_deref())?;
            let page = assets.link(&page, own, is_paper)?;
            let chapter = outline.chapter(&own.outline.here).map(|chapter| chapter.page.as_str());
            let about = chapter.and_then(|page| abouts.get(page));
            let subject = Subject { page: chapter, about, book_title: settings.title.as_deref() };
            let page = head::complete(&page, &subject, purpose, &origins)?;
            *file = match is_paper {
                true => {
                    let is_tool = |it: &Chapter| drawn.get(&it.page).is_none_or(|it| it.is_tool);
                    let fill = |html: &str| expander.slots.fill_for_paper(html);
                    let whole = (&book, &outline, folder.imprint()?);
                    manuscript = Manuscript::read(&page, whole, is_tool, fill)?;
                    match &manuscript {
                        Some(manuscript) => manuscript.without_numbers()?.into_bytes(),
                        None => paper::without_controls(&fill(&page), path)?.into_bytes(),
                    }
                }
                false => expander.slots.fill(&page).into_bytes(),
            };
        }
        if outline.chapter("index.html").is_none() {
            front_page::mend(&mut files, first)?;
        }
        let is_from_right = settings.realized_text_direction() == TextDirection::RightToLeft;
        let frame = embeds::Frame {
            outline: &outline,
            assets: &assets,
            theme: &theme,
            title: settings.title.as_deref().unwrap_or_default(),
            language: (
                settings.language.as_deref().unwrap_or("en"),
                if is_from_right { "rtl" } else { "ltr" },
            ),
            purpose,
            origins: &origins,
        };
        for embed in expander.embeds {
            files.entry(embed.address.clone()).or_insert(frame.page(embed)?.into());
        }
        assets.finish(&mut files);
        files.insert(LISTING.into(), Vec::new());
        let Findings { checked: claims, left_alone, .. } = expander.findings;
        let mut site = Self { files, claims, left_alone, manuscript };
        let listing: String = site.packable().iter().map(|(path, _)| format!("{path}\n")).collect();
        site.files.insert(LISTING.into(), listing.into());
        if let Some(address) = purpose.whole_address() {
            sitemap::add(&mut site.files, address, &outline);
        }
        if let Purpose::Publishing(_) = purpose {
            offline::add_worker(
                &mut site.files,
                &String::from_iter(theme.texts("worker/offline.js")),
            );
        }
        Ok(site)
    }

    /// The book's chapters and exercises, without rendering it.
    pub fn outline(folder: &Folder) -> Result<Outline> {
        let mut expander = Expander::without_formulas();
        let loaded = load(folder, &mut expander)?;
        let mut book = loaded.book.clone();
        expand(folder, &loaded, &mut book, &mut expander);
        Ok(expander.outline(&book))
    }

    /// The files that a SCORM package needs.
    pub fn packable(&self) -> Vec<(&str, &[u8])> {
        let needless = |path: &str| {
            path.starts_with('.')
                || [offline::WORKER, "404.html"].contains(&path)
                || [EMBEDS, "assets/embed-", "assets/preview-"]
                    .iter()
                    .any(|it| path.starts_with(it))
        };
        self.files
            .iter()
            .filter(|(path, _)| !needless(path))
            .map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
            .collect()
    }

    /// Adds some HTML to the end of every page.
    pub fn append_to_pages(&mut self, addition: &str) -> Result<()> {
        for (_, page) in self.files.iter_mut().filter(|(path, _)| path.ends_with(".html")) {
            let append = element!("body", |body| {
                body.append(addition, ContentType::Html);
                Ok(())
            });
            *page = html::rewrite(&String::from_utf8_lossy(page), vec![append], &[])?.into();
        }
        Ok(())
    }

    /// Writes the site into a new folder, or over an earlier build.
    pub fn write(&self, out: &Path) -> Result<()> {
        destination::write(&self.files, out)
    }
}

fn load(folder: &Folder, expander: &mut Expander) -> Result<MDBook> {
    let loaded = folder.load()?;
    preparation::settle(folder, &loaded.config, expander)?;
    Ok(loaded)
}

/// Expands every chapter and has mdBook render the result, with slots still unfilled.
fn render(folder: &Folder, purpose: Purpose<'_>, expander: &mut Expander) -> Result<Rendered> {
    let loaded = load(folder, expander)?;
    let renderer = HtmlHandlebars::new();
    let (mut book, _) = loaded.preprocess_book(&renderer)?;
    let abouts = expand(folder, &loaded, &mut book, expander);

    let scratch = TempDir::new()?;
    let (template, destination) = (scratch.path().join("theme"), scratch.path().join("site"));
    let theme = Theme::new(&folder.root().join(book::theme_folder(&loaded.config)))?;
    let mut config = loaded.config;
    options::warn_of_unused(&config, &theme);
    let (settings, search) = (config.book.clone(), search::Settings::take(&mut config)?);
    template::write(&theme, search.is_enabled(), &template)?;

    // mdBook would publish all that it finds beside the chapters, litter included, so it is given a copy.
    let (sources, copy) = (config.book.src.clone(), scratch.path().join("src"));
    litter::copy_without(&loaded.root.join(&sources), &copy)?;
    // mdBook leaves out an earlier site, which is among the sources if they are the book's whole folder.
    if let Ok(site) =
        loaded.root.join(&config.build.build_dir).strip_prefix(loaded.root.join(&sources))
    {
        config.build.build_dir = copy.join(site);
    }
    config.book.src.clone_from(&copy);
    config.set("output.html.theme", &template)?;
    // The theme names its own files by their content, and finds the icon by its hashed name.
    config.set("output.html.hash-files", true)?;
    // Otherwise a `rust` fence would call an outside playground.
    config.set("output.html.playground.runnable", false)?;
    match purpose {
        Purpose::Publishing(None) => {}
        Purpose::Publishing(Some(site_url)) => {
            let host = pattern("^https?://[^/]*");
            config.set("output.html.site-url", host.replace(site_url, ""))?;
        }
        Purpose::Editing => config.set("output.html.site-url", "/")?,
    }
    let has_edit_links = config.contains_key("output.html.edit-url-template");
    renderer.render(&RenderContext::new(loaded.root, book.clone(), config, &destination))?;

    let mut files = read_folder(&destination)?;
    // A link for editing a chapter must name its real folder.
    if has_edit_links {
        for (_, page) in files.iter_mut().filter(|(path, _)| path.ends_with(".html")) {
            *page =
                String::from_utf8_lossy(page).replace(&slashed(&copy), &slashed(&sources)).into();
        }
    }
    files.insert(assets::NOTICES.into(), Vec::new());
    Ok(Rendered { book, settings, files, theme, abouts, search })
}

fn expand(folder: &Folder, loaded: &MDBook, book: &mut Book, expander: &mut Expander) -> Abouts {
    let (mut abouts, numbers) = (Abouts::new(), Numbers::of(book));
    let mut sources = BTreeMap::new();
    for chapter in book.chapters() {
        let (text, missing) = numbers.follow(&book::plain(&chapter.content));
        let source = preparation::source(folder, &loaded.config, chapter, text);
        expander.findings.left_alone.extend(missing.iter().map(|file| BookError {
            place: None,
            message: format!(
                "{}: left out the text about {file}, which is no numbered chapter",
                source.name
            ),
        }));
        expander.learn_games(&source);
        sources.insert(chapter.path.clone(), source);
    }
    book.for_each_chapter_mut(|chapter| {
        let Some(page) = chapter.path.as_deref().map(page_of) else { return };
        let source = sources[&chapter.path].clone();
        let (about, comment) = About::read(&source, &page, &mut expander.findings);
        let comment = source.text[..comment].to_owned();
        chapter.content = expander.chapter(source, &page).replacen(&comment, "", 1);
        abouts.insert(page, about);
    });
    abouts
}
