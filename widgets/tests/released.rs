//! Every public item of the first release, with its type. Code that was written against it must
//! go on compiling, so this list never loses a line.
//!
//! `browser::run` exists only in WebAssembly, where `wasm/src/main.rs` names it.
#![allow(deprecated, clippy::type_complexity)]

use nimbook_course as course;
use nimbook_engine as engine;
use nimbook_widgets::*;

/// A widget written against the release gives these items, and may give the others.
#[derive(serde::Serialize, serde::Deserialize)]
struct Outside {}

impl Spec for Outside {
    type Widget = Self;
    fn title(&self) -> String {
        say!(outside.title)
    }
    fn check(&self, _: &mut Claims) {}
    fn start(self) -> Option<Self> {
        Some(self)
    }
    fn figure(_: &Self) -> maud::Markup {
        maud::Markup::default()
    }
}

impl Widget for Outside {
    fn update(&mut self, _: Action, _: &mut World) {}
    fn view(&self) -> View {
        View {
            note: String::new(),
            body: Self::figure(self),
            board: None,
            turn: None,
            status: None,
        }
    }
}

catalogue! { Core { "outside" => Outside, } }

/// Its sentences, as `say!` looks for them.
mod words {
    pub use nimbook_widgets::words::*;

    pub mod outside {
        #[expect(non_camel_case_types)]
        pub struct title {}

        impl title {
            pub fn text(self) -> String {
                "Outside".into()
            }
        }
    }
}

#[test]
fn every_released_item_is_still_public() {
    let _: fn(&str, &[&_]) -> String = words::fill;
    let _: fn(&str) -> String = words::plain;
    let _: fn(&'static _, &'static str, &'static str) -> &'static str = words::plural;
    let _: fn([u8; 2], &str) -> String = words::joined;
    let _: fn([u8; 2]) -> String = words::listed;
    let _: fn([String; 2]) -> String = words::paragraph;
    let _: fn([String; 2]) -> String = words::noted;
    let _: fn(&str) -> Option<Box<dyn Widget>> = catalogue::started::<exercise::Block>;
    let _: &[&str] = catalogue::KINDS;
    let _: fn(&str, Heading<'_>, toml::Table, &mut Claims) -> Result<Option<Prepared>, _> =
        catalogue::prepare;
    let _: fn(&str, &str) -> Option<Box<dyn Widget>> = catalogue::start;
    let _: &[&str] = beyond::KINDS;
    let _: fn(&str, Heading<'_>, toml::Table, &mut Claims) -> Result<Option<Prepared>, _> =
        beyond::prepare;
    let _: fn(&str, &str) -> Option<Box<dyn Widget>> = beyond::start;

    let _: Option<exercise::Block> = None;
    let _: fn(course::Mistake) -> String = exercise::mistake_name;
    let _: fn(course::Mistake) -> &'static str = exercise::mistake_section;

    let _: fn(exercise::Question) -> (course::Task, course::Skill) = |it| (it.task, it.skill);
    let _: fn(&exercise::Question, course::Mistake) -> bool = exercise::Question::could_show;
    let _: fn(course::Task, course::Skill) -> exercise::Question = exercise::Question::plain;
    let _: fn(&exercise::Question) -> bool = exercise::Question::is_wordless;
    let _: fn(&exercise::Question) -> String = exercise::Question::kind;
    let _: fn(&exercise::Question) -> maud::Markup = exercise::Question::on_paper;
    let _: fn(&exercise::Question) -> String = exercise::Question::key;
    let _: fn(&exercise::Question) -> maud::Markup = exercise::Question::answer;
    let _: fn(&exercise::Question, &course::Answer) -> String = exercise::Question::describe;
    let _: fn(&exercise::Question, &course::Answer, &Outline) -> maud::Markup =
        exercise::Question::marked;
    let _: fn(&exercise::Question, &course::Answer, usize) -> Option<maud::Markup> =
        exercise::Question::replay;

    let _: fn(exercise::Question, course::Work) -> exercise::Sheet = exercise::Sheet::new;
    let _: fn(&mut exercise::Sheet, exercise::Question, course::Work) = exercise::Sheet::show;
    let _: fn(&'static exercise::Sheet) -> &'static course::Work = exercise::Sheet::work;
    let _: fn(&exercise::Sheet) -> bool = exercise::Sheet::is_right;
    let _: fn(&exercise::Sheet) -> u8 = exercise::Sheet::points;
    let _: fn(&mut exercise::Sheet, &Action, &World) -> bool = exercise::Sheet::update;
    let _: fn(&exercise::Sheet, bool, maud::Markup) -> View = exercise::Sheet::view;
    let _: fn(&exercise::Sheet) -> Option<u16> = exercise::Sheet::pause;

    let _: fn(exercise::Exercise) -> (String, String, bool, exercise::Question) =
        |it| (it.id, it.title, it.fresh, it.question);
    let _: fn(&exercise::Exercise, course::Task) -> exercise::Question = exercise::Exercise::on;
    let _: fn(&exercise::Exercise) -> u32 = exercise::Exercise::minutes;
    let _: fn(course::Skill) -> String = exercise::skill_name;

    let _: Option<exercise::Answering> = None;
    let _: fn(&engine::ParseError) -> String = explain::parse_error;
    let _: fn(&str) -> Result<engine::Position, String> = explain::read;
    let _: fn(engine::Ending) -> String = explain::ending;
    let _: fn(engine::Outcome) -> String = explain::outcome;
    let _: fn(engine::Heap) -> String = explain::heap;
    let _: fn(&engine::Position, engine::Move) -> String = explain::advice;
    let _: fn(&engine::Position, engine::Ending) -> String = explain::verdict;
    let _: fn(&engine::Position, engine::Ending) -> String = explain::reason;
    let _: fn(&engine::Position) -> String = explain::balance;
    let _: fn(&'static engine::Position, engine::Ending) -> _ = explain::moves;
    let _: fn() -> String = explain::nim_sum_label;
    let _: fn() -> String = explain::nim_sum_is_no_guide;
    let _: fn(course::Date) -> String = explain::date;

    let _ = [
        markup::Edit::Whole,
        markup::Edit::Attributes,
        markup::Edit::Append,
        markup::Edit::Words,
        markup::Edit::Row,
    ];

    let _: fn(String) -> markup::Drawn = markup::Drawn::new;
    let _: fn(&markup::Drawn, &str) -> bool = markup::Drawn::is;
    let _: fn(markup::Drawn, String, &mut markup::Editor<'static>) -> markup::Drawn =
        markup::Drawn::change;
    let _: &[&str] = nim::KINDS;
    let _: fn(&str, Heading<'_>, toml::Table, &mut Claims) -> Result<Option<Prepared>, _> =
        nim::prepare;
    let _: fn(&str, &str) -> Option<Box<dyn Widget>> = nim::start;
    let _: fn(&engine::Rulebook, &engine::Position) -> maud::Markup = page::chip;
    let _: fn(&Setup) -> String = page::opened_title;
    let _: fn() -> maud::Markup = page::broken;
    let _: fn(u64) -> maud::Markup = page::minutes;
    let _: fn(&str) -> maud::Markup = page::tested;
    let _: fn(&engine::Rulebook, &engine::Position) -> maud::Markup = page::closed_chip;
    let _: fn(&str, &str) -> String = page::exercise_title;
    let _: fn() -> [String; 2] = page::printed_parts;

    let _: fn(Action, String) -> parts::controls::Button = parts::controls::Button::new;
    let _: fn(&'static str, String) -> parts::controls::Button = parts::controls::Button::command;
    let _: fn(parts::controls::Button, usize) -> parts::controls::Button =
        parts::controls::Button::value;
    let _: fn(parts::controls::Button) -> parts::controls::Button = parts::controls::Button::main;
    let _: fn(parts::controls::Button, bool) -> parts::controls::Button =
        parts::controls::Button::enabled;
    let _: fn(parts::controls::Button, bool) -> parts::controls::Button =
        parts::controls::Button::pressed;
    let _: fn(String) -> maud::Markup = parts::controls::status;
    let _: fn(String, [String; 2]) -> maud::Markup = parts::controls::roomy_status;
    let _: fn(usize, usize, bool) -> maud::Markup = parts::controls::stepping;
    let _: fn(&str, maud::Markup) -> maud::Markup = parts::controls::scrolling;
    let _: fn(&str, &str, &str, &[(String, String)]) -> maud::Markup = parts::controls::select;
    let _: fn(&str, &str, u64, std::ops::Range<u64>) -> maud::Markup =
        parts::controls::select_number;
    let _: fn(engine::Ending) -> maud::Markup = parts::controls::select_ending;
    let _: fn(&str, usize, String, bool, bool) -> maud::Markup = parts::controls::radio;
    let _: fn(&str, &str, bool) -> maud::Markup = parts::controls::file_picker;
    let _: fn(Option<&String>) -> maud::Markup = parts::controls::problem;
    let _: fn(&str, parts::controls::Button) -> maud::Markup = parts::controls::confirmation;
    let _: fn(&str, &str, &str) -> maud::Markup = parts::controls::text_field;
    let _: fn(&str, &str, &str) -> maud::Markup = parts::controls::text_area;
    let _: fn(&str, &str, bool) -> maud::Markup = parts::controls::checkbox;
    let _: fn(usize, usize) -> usize = parts::standing::percent;
    let _: fn(usize, usize) -> maud::Markup = parts::standing::ring;

    let _: fn(study::platform::Launch) -> (String, String, String, String) =
        |it| (it.link, it.name, it.id, it.code);
    let _: fn(&study::platform::Launch, &mut course::Shelf) -> Option<()> =
        study::platform::Launch::begin;

    let _: fn(study::platform::Report) -> (String, f64, bool) =
        |it| (it.code, it.score, it.complete);
    let _: fn(&World) -> Option<study::platform::Report> = study::platform::report;

    let _: Option<study::Bookmark> = None;
    let _: fn(&World) -> Option<maud::Markup> = study::bar;
    let _: fn() -> String = study::marking_rule;
    let _: fn(&course::Assignment) -> String = study::title;
    let _: &str = study::FOLDER_PAGE;
    let _: &[&str] = study::KINDS;
    let _: fn(&str, Heading<'_>, toml::Table, &mut Claims) -> Result<Option<Prepared>, _> =
        study::prepare;
    let _: fn(&str, &str) -> Option<Box<dyn Widget>> = study::start;
    let _: fn(&engine::Rulebook, &engine::Position) -> String = tell::name;
    let _: fn(&engine::Rulebook, &engine::Position) -> String = tell::bare;
    let _: fn(&engine::Rulebook) -> String = tell::terms;
    let _: fn(&engine::Rulebook) -> String = tell::rule;
    let _: fn(&engine::Rulebook) -> String = tell::limits;
    let _: fn(&engine::Rulebook) -> String = tell::how;
    let _: fn(&engine::Rulebook, &engine::Position, &engine::Position) -> Option<engine::Move> =
        tell::taking;
    let _: fn(&engine::Rulebook, &engine::Position, &engine::Position) -> String = tell::phrase;
    let _: fn(&engine::Rulebook, &engine::Position, &engine::Position) -> String = tell::advice;
    let _: fn(&engine::Rulebook, &engine::Position) -> String = tell::verdict;
    let _: fn(&engine::Rulebook, &engine::Position) -> String = tell::reason;
    let _: fn(&engine::Rulebook, &engine::Position) -> String = tell::moves;
    let _: fn(&engine::Rulebook, &engine::Position) -> Result<(), String> = tell::fits;
    let _: fn(&engine::Rulebook, &str) -> Result<engine::Position, String> = tell::read;

    let _: fn(usize, u64) -> Action = |heap, count| Action::Take { heap, count };
    let _: fn(usize) -> Action = Action::Jump;
    let _: fn(usize) -> Action = Action::Pick;
    let _: fn(String, String) -> Action = |name, value| Action::Set { name, value };
    let _: fn(String) -> Action = Action::Visit;
    let _: fn(String, usize) -> Action = Action::Command;
    let _: fn(String, Vec<File>) -> Action = Action::Files;
    let _ = [
        Action::Next,
        Action::Back,
        Action::Restart,
        Action::Rejoin,
        Action::Undo,
        Action::Hint,
        Action::Swap,
        Action::Harder,
        Action::Shuffle,
        Action::Submit,
        Action::Tick,
        Action::Refresh,
    ];
    let _: fn(&str, usize) -> Action = Action::of_button;
    let _: fn(&'static Action) -> (&'static str, usize) = Action::command;
    let _: fn(&'static Action, &'static str) -> Option<&'static str> = Action::sets;
    let _: fn(&Action, usize, usize) -> usize = Action::step;

    let _: fn(File) -> (String, Option<Vec<u8>>, u64) = |it| (it.name, it.bytes, it.size);
    let _: u64 = File::LARGEST;
    let _: fn(&'static File) -> Result<&'static [u8], String> = File::contents;
    let _: fn(&File) -> Result<String, String> = File::text;

    let _: fn(Claims) -> (usize, Vec<Fault>) = |it| (it.checked, it.faults);
    let _: fn(&mut Claims, &[Key], String) = Claims::fault;
    let _: fn(&mut Claims, &[Key], bool, fn() -> String) = Claims::require;
    let _: fn(&mut Claims, &'static str, &engine::Rulebook, &engine::Position) -> bool =
        Claims::fits_board;
    let _: fn(&mut Claims, &[Key], &engine::Rulebook, &engine::Position, engine::Outcome) =
        Claims::verdict;
    let _: fn(&mut Claims, &[Key], &engine::Rulebook, &engine::Position, u64) = Claims::move_count;
    let _: fn(
        &mut Claims,
        &[Key],
        &engine::Rulebook,
        &engine::Position,
        &engine::Position,
    ) -> Option<engine::Position> = Claims::legal;
    let _: fn(&mut Claims, &[Key], &engine::Rulebook, [&engine::Position; 2], Label) =
        Claims::label;

    let _: fn(Fault) -> (Vec<Key>, String) = |it| (it.path, it.message);

    let _: fn(&'static str) -> Key = Key::Name;
    let _: fn(usize) -> Key = Key::Index;

    let _ = [Label::Winning, Label::Losing, Label::Blunder, Label::Hopeless, Label::Forced];

    let _: fn(GameName) -> engine::Ruleset = |it| it.0;

    let _: fn(Setup) -> (engine::Ruleset, engine::Position, engine::Ending, bool) =
        |it| (it.game, it.heaps, it.ending, it.computer_first);
    let _: fn(Setup) -> (engine::Level, bool, bool, bool) =
        |it| (it.level, it.two_people, it.columns, it.values);
    let _: fn(Setup) -> Box<dyn Widget> = Setup::open;
    let _: fn(engine::Position, engine::Ending) -> Setup = Setup::new;
    let _: fn(&Setup) -> engine::Rulebook = Setup::rulebook;
    let _: fn(&Setup) -> String = Setup::link;
    let _: fn(&str) -> bool = Setup::is_link;
    let _: fn(&str, &engine::Position) -> Result<Setup, String> = Setup::from_link;

    let _: fn(Chapter) -> (String, String, String, u32) =
        |it| (it.page, it.title, it.number, it.minutes);
    let _: fn(Chapter) -> Vec<Listing> = |it| it.exercises;
    let _: fn(&Chapter) -> String = Chapter::name;
    let _: fn(&'static Chapter) -> _ = Chapter::ids;
    let _: fn(&Chapter, usize) -> String = Chapter::label;
    let _: fn(&Chapter, &str) -> String = Chapter::address;

    let _: fn(Listing) -> (String, Option<exercise::Exercise>) = |it| (it.id, it.exercise);

    let _: fn(Outline) -> (String, Vec<Chapter>) = |it| (it.here, it.chapters);
    let _: fn(&Outline, &str, bool) -> Outline = Outline::for_page;
    let _: fn(&Outline) -> String = Outline::root;
    let _: fn(&'static Outline, &'static str) -> Option<&'static Chapter> = Outline::chapter;
    let _: fn(&Outline, &str) -> Option<String> = Outline::link;
    let _: fn(&'static Outline) -> _ = Outline::listings;
    let _: fn(&'static Outline) -> _ = Outline::exercises;
    let _ = (<Outside as Authored>::resolve, <Outside as Authored>::exercise);
    let _: Option<<Outside as Authored>::Spec> = None;

    let _: fn(Heading<'static>) -> (&'static str, Option<&'static str>) = |it| (it.id, it.title);

    let _: fn(Prepared) -> (String, String, Option<exercise::Exercise>, bool) =
        |it| (it.title, it.spec, it.exercise, it.needs_exercises);
    let _: fn(Prepared) -> (bool, Vec<engine::Piece>) = |it| (it.is_tool, it.pieces);
    let _: fn(exercise::Block, engine::Piece, Heading<'_>, &mut Claims) -> Option<Prepared> =
        Prepared::new;
    let _: fn(Prepared, &str, &str, &mut World) -> [maud::Markup; 2] = Prepared::root;
    let _: [&str; 5] = PROSE_KEYS;

    let _: Option<Prose> = None;
    let _ = (<Outside as Spec>::NEEDS_EXERCISES, Outside::pieces);

    let _: fn(
        View,
    ) -> (
        String,
        maud::Markup,
        Option<(engine::Position, engine::Ending)>,
        Option<&'static str>,
    ) = |it| (it.note, it.body, it.board, it.turn);
    let _: fn(View) -> Option<&'static str> = |it| it.status;
    let _: fn(&'static View) -> [(&'static str, Option<String>); 4] = View::attributes;
    let _: fn(&View, &str) -> maud::Markup = View::live;
    let _ = (Outside::pause, Outside::address, KINDS, prepare::<toml::Table>, start);
    let _: Option<&markup::Editor<'_>> = None;

    let _: fn(String, Vec<u8>) -> Effect = Effect::Save;
    let _: fn(String) -> Effect = Effect::Copy;
    let _: fn(String) -> Effect = Effect::Print;
    let _: fn(Vec<String>) -> Effect = Effect::Fetch;
    let _ = Effect::Complete;

    let _: fn(World) -> (course::Shelf, std::rc::Rc<Outline>, String, course::Moment) =
        |it| (it.shelf, it.outline, it.address, it.now);
    let _: fn(World) -> (u32, Option<study::platform::Launch>, bool, Vec<Effect>) =
        |it| (it.chance, it.platform, it.is_complete, it.effects);
}
