//! The `progress` page: what is done, by chapter and by skill, and the file that keeps it.

use maud::{Markup, html};
use nimbook_course::{
    Store,
    homework::Student,
    progress::{self, Entry, Practice, RestoreError},
};
use nimbook_engine::{Ending, Level};
use serde::{Deserialize, Serialize};

use crate::{
    action::Action,
    claims::Claims,
    context::{Context, Effect},
    file::File,
    keeping::{self},
    names,
    parts::{
        controls::{Button, confirmation, file_picker, problem, scrolling, status},
        standing::{Standing, percent, ring},
    },
    syllabus::{self, Topic},
    widget::{Spec, View, Widget},
    words::noted,
};

/// A `progress` block.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overview {
    /// The address of the book's ladder from the site's root, if it has one.
    ladder: Option<String>,
}

/// The report, and what the reader is doing with it.
#[derive(Default)]
pub struct Report {
    ladder: Option<String>,
    tables: Markup,
    /// How many damaged values have been set aside.
    aside: usize,
    /// Where progress is stored, and whose it is.
    keeping: Markup,
    /// Whether it lasts only for a visit to a learning platform.
    is_on_platform: bool,
    resetting: bool,
    news: String,
    problem: Option<String>,
}

impl Spec for Overview {
    type Widget = Report;
    const NEEDS_EXERCISES: bool = true;

    fn title(&self) -> String {
        say!(progress.title)
    }

    fn check(&self, _: &mut Claims) {}

    fn start(self) -> Option<Report> {
        Some(Report { ladder: self.ladder, ..Report::default() })
    }

    fn figure(_: &Report) -> Markup {
        html! { p { (say!(progress.on_paper)) } }
    }
}

fn standing(store: &Store, id: &str) -> Standing {
    match Entry::load(store, id) {
        Some(entry) if entry.done => Standing::Done,
        Some(entry) if entry.work.is_begun() => Standing::Begun,
        _ => Standing::Untried,
    }
}

fn by_chapter(Context { shelf: store, outline, .. }: &Context) -> Markup {
    let (done, count) =
        progress::tally(store, outline.listings().map(|(_, _, listing)| listing.id.as_str()));
    html! {
        p.total { (ring(done, count)) b { (percent(done, count)) "%" } span { (say!(standing.ring, done, count)) } }
        h2 { (say!(progress.by_chapter)) }
        @for chapter in outline.chapters.iter().filter(|chapter| !chapter.exercises.is_empty()) {
            @let (done, count) = progress::tally(store, chapter.ids());
            div.chapter {
                p { (ring(done, count)) a href={ (outline.root()) (chapter.page) } { (chapter.name()) } }
                div.pills {
                    @for (place, id) in chapter.ids().enumerate() {
                        (standing(store, id).link(&chapter.label(place), &(outline.root() + &chapter.address(id))))
                    }
                }
            }
        }
    }
}

fn by_skill(Context { shelf: store, outline, .. }: &Context) -> Markup {
    let row = |topic: &Topic| {
        let skill = topic.skill();
        let exercises = || outline.exercises().filter(|exercise| exercise.question.skill == skill);
        let ids = || exercises().map(|exercise| exercise.id.as_str());
        let (done, count) = progress::tally(store, ids());
        let practice = outline
            .link(&format!("practice.html#skill={}", topic.name))
            .filter(|_| exercises().any(|exercise| exercise.fresh));
        html! {
            @if count > 0 {
                tr {
                    th scope="row" { @if let Some(link) = practice { a href=(link) { (topic.title) } } @else { (topic.title) } }
                    td { (done) "/" (count) }
                    td { (Practice::load(store, skill).count) }
                    td {
                        @match progress::strength(store, skill, ids()) {
                            Some(strength) => { span.meter style={ "--done:" (strength) "%" } { (strength) "%" } }
                            None => (say!(progress.untried)),
                        }
                    }
                }
            }
        }
    };
    let table = html! {
        table.moves.skills {
            thead { tr { @for heading in [say!(progress.skill), say!(progress.done), say!(progress.practised), say!(progress.strength)] { th scope="col" { (heading) } } } }
            tbody { @for topic in &syllabus::current().skills { (row(topic)) } }
        }
    };
    html! { h2 { (say!(progress.by_skill)) } (scrolling(&say!(progress.by_skill), table)) p.aside { (say!(progress.strength_means)) } }
}

fn on_the_ladder(Context { shelf: store, outline, .. }: &Context, address: &str) -> Markup {
    let opponents = Level::ALL.into_iter().flat_map(|level| Ending::BOTH.map(|rule| (level, rule)));
    let beaten =
        Vec::from_iter(opponents.filter(|&(level, rule)| progress::has_beaten(store, level, rule)));
    html! {
        h2 { a href={ (outline.root()) (address) } { (say!(ladder.title)) } }
        p { (if beaten.is_empty() { say!(progress.none_beaten) } else { say!(progress.beaten, count = beaten.len()) }) }
        div.pills {
            @for (level, rule) in beaten { span.pill.done { (noted([names::level(level), names::ending(rule)])) " ✓" } }
        }
    }
}

fn restore(
    file: &File,
    Context { shelf: store, outline, .. }: &mut Context,
) -> Result<String, String> {
    let refused = |cause| say!(progress.refused, name = file.name, cause);
    let text = file.text().map_err(refused)?;
    let pages = Vec::from_iter(outline.chapters.iter().map(|chapter| chapter.page.as_str()));
    let count = progress::restore_in(store, &text, &pages).map_err(|refusal| {
        refused(match refusal {
            RestoreError::NotProgress => say!(progress.not_progress),
            RestoreError::Newer => say!(progress.newer),
            RestoreError::Line(line) => say!(progress.bad_line, line),
            RestoreError::CutShort => say!(progress.cut_short),
        })
    })?;
    Ok(say!(progress.restored, count))
}

fn where_kept(Context { shelf: store, platform, .. }: &Context) -> Markup {
    html! {
        @match (platform, store.unkept()) {
            (Some(_), _) => { p { (say!(progress.on_platform)) } }
            (None, Some(_)) => (keeping::warning(store)),
            (None, None) => { p { (say!(progress.kept_here)) } }
        }
        @if let Some(student) = Student::seated(store).filter(|_| platform.is_none()) { p { (say!(progress.whose, name = student.name)) } }
    }
}

impl Widget for Report {
    fn update(&mut self, action: Action, context: &mut Context) {
        let (command, was_resetting) = (action.command().0, self.resetting);
        if action != Action::Refresh {
            (self.resetting, self.news, self.problem) = (command == "reset", String::new(), None);
        }
        match (&action, command) {
            (Action::Files(_, files), _) => {
                match files.first().map(|file| restore(file, context)) {
                    Some(Ok(news)) => self.news = news,
                    refusal => self.problem = refusal.and_then(Result::err),
                }
            }
            (_, "save") => {
                let name = format!("nimbook-progress-{}.txt", context.now.0);
                self.news = keeping::download_news(&name);
                keeping::note_saved(context);
                context.effects.push(Effect::Save(name, progress::save(&context.shelf).into()));
            }
            (_, "save-damaged") => context.effects.push(Effect::Save(
                "nimbook-damaged.txt".into(),
                context.shelf.listing(Store::ASIDE).into(),
            )),
            (_, "really-reset") if was_resetting => {
                progress::reset(&mut context.shelf);
                self.news = say!(progress.was_reset);
            }
            _ => {}
        }
        self.tables = html! {
            (by_chapter(context))
            @if let Some(address) = &self.ladder { (on_the_ladder(context, address)) }
            (by_skill(context))
        };
        (self.keeping, self.is_on_platform) = (where_kept(context), context.platform.is_some());
        self.aside = context.shelf.keys(Store::ASIDE).len();
    }

    fn view(&self) -> View {
        let body = html! {
            (self.tables)
            h2 { (say!(progress.keeping)) }
            (self.keeping)
            div.bar {
                (Button::command("save", say!(progress.save)).main())
                (file_picker("progress", &say!(progress.restore), false))
                @if !self.is_on_platform { (Button::command("reset", say!(progress.reset))) }
            }
            @if self.resetting { (confirmation(&say!(progress.sure), Button::command("really-reset", say!(progress.really_reset)))) }
            (problem(self.problem.as_ref()))
            (status(&self.news))
            @if self.aside > 0 {
                div.note { p.ask { (say!(progress.aside, count = self.aside)) } div.bar { (Button::command("save-damaged", say!(progress.save_damaged))) } }
            }
        };
        View { body, ..View::default() }
    }
}
