//! Every public item of the first release, with its type. Code that was written against it must
//! go on compiling, so this list never loses a line.
#![allow(deprecated, clippy::type_complexity)]

use nimbook_course::*;
use nimbook_engine as engine;

#[test]
fn every_released_item_is_still_public() {
    let _: usize = assignment::MOST_ITEMS;
    let _: usize = assignment::LONGEST_TITLE;
    let _: usize = assignment::LONGEST_DIRECTIONS;

    let _: fn(assignment::Assignment) -> (String, Option<Date>, String, u32) =
        |it| (it.title, it.due, it.directions, it.serial);
    let _: fn(assignment::Assignment) -> Vec<assignment::Item> = |it| it.items;
    let _: fn(&assignment::Assignment) -> u32 = assignment::Assignment::id;
    let _: fn(&assignment::Assignment, &str) -> u64 = assignment::Assignment::seed;
    let _: fn(&assignment::Assignment) -> String = assignment::Assignment::fragment;
    let _: fn(&str) -> Result<assignment::Assignment, token::Damage> =
        assignment::Assignment::from_link;
    let _: fn(&assignment::Assignment) -> bool = assignment::Assignment::is_sound;
    let _: fn(&'static assignment::Assignment) -> Option<&'static str> =
        assignment::Assignment::address;

    let _: fn(assignment::Item) -> (Task, bool) = |it| (it.task, it.fresh);
    let _: fn(&str, Task, bool) -> assignment::Item = assignment::Item::new;
    let _: fn(&assignment::Item, &str) -> bool = assignment::Item::is;
    let _: fn(&assignment::Item, u64) -> Task = assignment::Item::task_for;
    let _: fn(&str) -> u64 = assignment::name_key;
    let _: usize = conjecture::SEARCHED_HEAPS;
    let _: u64 = conjecture::SEARCHED_SIZE;

    let _: fn(u64) -> conjecture::Condition = conjecture::Condition::EvenColumn;
    let _ = [
        conjecture::Condition::EvenTotal,
        conjecture::Condition::PairOff,
        conjecture::Condition::LargestIsSum,
        conjecture::Condition::ThreeHeaps,
        conjecture::Condition::EvenHeaps,
        conjecture::Condition::Twins,
        conjecture::Condition::EvenSmallest,
        conjecture::Condition::EvenLeftmost,
        conjecture::Condition::EvenColumns,
    ];
    let _: [conjecture::Condition; 7] = conjecture::Condition::PLAIN;
    let _: [conjecture::Condition; 5] = conjecture::Condition::BINARY;
    let _: fn(conjecture::Condition, &engine::Position) -> bool = conjecture::Condition::holds;

    let _: fn(conjecture::Clause) -> (bool, bool, conjecture::Condition) =
        |it| (it.or, it.not, it.condition);

    let _: fn(conjecture::Conjecture) -> Vec<conjecture::Clause> = |it| it.0;
    let _: fn(&conjecture::Conjecture, &engine::Position) -> engine::Outcome =
        conjecture::Conjecture::predicts;
    let _: fn(&conjecture::Conjecture) -> Option<engine::Position> =
        conjecture::Conjecture::smallest_counterexample;

    let _: fn(homework::Student) -> (String, u32) = |it| (it.name, it.tag);
    let _: fn(&Shelf) -> Option<homework::Student> = homework::Student::seated;
    let _: fn(&Shelf, &str) -> Option<homework::Student> = homework::Student::named;
    let _: fn(&homework::Student, &Shelf) -> Vec<homework::Homework> = homework::Student::homework;
    let _: fn(&homework::Student, &mut Shelf, &Assignment) -> homework::Homework =
        homework::Student::begin;
    let _: fn(&mut Shelf) = homework::Student::leave;
    let _: fn(&homework::Student, &mut Shelf) = homework::Student::erase;

    let _: fn(homework::Homework) -> (Assignment, homework::Student) =
        |it| (it.assignment, it.student);
    let _: fn(&Shelf) -> Option<homework::Homework> = homework::Homework::current;
    let _: fn(&mut Shelf) = homework::Homework::put_away;
    let _: fn(&homework::Homework, usize) -> Option<Task> = homework::Homework::task;
    let _: fn(&homework::Homework, &Shelf) -> Vec<Work> = homework::Homework::work;
    let _: fn(&homework::Homework, &Shelf, usize) -> Work = homework::Homework::work_on;
    let _: fn(&homework::Homework, &Shelf, usize) -> Option<(bool, u8)> =
        homework::Homework::standing;
    let _: fn(&homework::Homework, &mut Shelf, usize, &Work) = homework::Homework::store;
    let _: fn(&homework::Homework, &Shelf) -> (u32, u32) = homework::Homework::score;
    let _: fn(&homework::Homework, &Shelf, Moment) -> HandIn = homework::Homework::hand_in;
    let _: fn(&mut homework::Homework, &mut Shelf, &HandIn) -> Result<(), homework::Mismatch> =
        homework::Homework::restore;
    let _: fn(&mut homework::Homework, &mut Shelf) = homework::Homework::note_copied;
    let _: fn(&homework::Homework, &Shelf) -> Option<bool> = homework::Homework::copy_is_current;

    let _ = [homework::Mismatch::Assignment, homework::Mismatch::Name];

    let _: fn(progress::Entry) -> (Task, u32, Work, bool) =
        |it| (it.task, it.round, it.work, it.done);
    let _: fn(&Shelf, &str) -> Option<progress::Entry> = progress::Entry::load;
    let _: fn(&mut progress::Entry, &mut Shelf, &str) = progress::Entry::store;
    let _: fn(&str, &Task, u32, bool) -> progress::Entry = progress::Entry::fresh;
    let _: fn(&Shelf, &str) -> bool = progress::is_done;
    let _: fn(&Shelf, std::str::Lines<'static>) -> (usize, usize) = progress::tally;

    let _: fn(progress::Place) -> (String, String, String) = |it| (it.page, it.anchor, it.section);
    let _: fn(&Shelf) -> Option<progress::Place> = progress::Place::load;
    let _: fn(&progress::Place, &mut Shelf) = progress::Place::store;
    let _: fn(&Shelf, &str) -> bool = progress::has_read;
    let _: fn(&Shelf, engine::Level, engine::Ending) -> bool = progress::has_beaten;
    let _: fn(&mut Shelf, engine::Level, engine::Ending) = progress::record_win;

    let _: fn(progress::Practice) -> u32 = |it| it.count;
    let _: fn(&Shelf, Skill) -> progress::Practice = progress::Practice::load;
    let _: fn(&mut Shelf, Skill, u8) = progress::Practice::record;
    let _: fn(&Shelf, Skill, std::str::Lines<'static>) -> Option<u32> = progress::strength;
    let _: fn(&mut Shelf) = progress::reset;
    let _: fn(&Shelf) -> String = progress::save;

    let _: fn(usize) -> progress::Refusal = progress::Refusal::Line;
    let _ = [progress::Refusal::NotProgress, progress::Refusal::Newer, progress::Refusal::CutShort];
    let _: fn(&mut Shelf, &str) -> Result<usize, progress::Refusal> = progress::restore;

    let _ = [token::Damage::Broken, token::Damage::Newer];
    let _: fn(&u8) -> Vec<u8> = token::seal;
    let _: fn(&[u8]) -> Result<u8, token::Damage> = token::unseal;
    let _: fn(&u8) -> String = token::write;
    let _: fn(&u8) -> String = token::write_legibly;
    let _: fn(&str) -> Result<u8, token::Damage> = token::read;
    let _: fn(&[u8]) -> u32 = token::checksum;
    let _: fn(&u8) -> u32 = token::digest;
    let _: fn(&str) -> bool = token::is_whole;

    let _: fn(u64) -> Answer = Answer::Lost;
    let _: fn(Vec<Take>) -> Answer = Answer::Moves;
    let _: fn(u16) -> Answer = Answer::Number;
    let _: fn(bool, Vec<Take>) -> Answer =
        |reader_starts, moves| Answer::Game { reader_starts, moves };
    let _: fn(engine::Position) -> Answer = Answer::Heaps;
    let _: fn(Vec<u8>) -> Answer = Answer::Steps;
    let _: fn([bool; 2]) -> Answer = Answer::lost;
    let _: fn(&Answer, usize) -> bool = Answer::calls_lost;
    let _: u64 = LARGEST_HEAP;
    let _: usize = MOST_HEAPS;

    let _: fn(&engine::Rulebook, &engine::Position, &engine::Position) -> Take = Take::of;
    let _: fn(Take, &engine::Rulebook, &engine::Position) -> Option<engine::Position> = Take::on;

    let _: fn(Assignment) -> (String, Option<Date>, String, u32) =
        |it| (it.title, it.due, it.directions, it.serial);
    let _: fn(Assignment) -> Vec<assignment::Item> = |it| it.items;
    let _: fn(&Assignment) -> u32 = Assignment::id;
    let _: fn(&Assignment, &str) -> u64 = Assignment::seed;
    let _: fn(&Assignment) -> String = Assignment::fragment;
    let _: fn(&str) -> Result<Assignment, token::Damage> = Assignment::from_link;
    let _: fn(&Assignment) -> bool = Assignment::is_sound;
    let _: fn(&'static Assignment) -> Option<&'static str> = Assignment::address;

    let _: fn(Date) -> (u16, u8, u8) = |it| (it.0, it.1, it.2);
    let _: fn(&str) -> Option<Date> = Date::parse;
    let _: fn(Date) -> bool = Date::exists;

    let _: fn(Moment) -> (Date, u16) = |it| (it.0, it.1);

    let _ = [
        FalseRule::EvenTotal,
        FalseRule::LargestIsSum,
        FalseRule::Neighbours,
        FalseRule::OneWinningMove,
        FalseRule::LargestHeapWins,
        FalseRule::MisereReverses,
        FalseRule::MisereFollowsSum,
        FalseRule::LeaveOne,
    ];
    let _: fn(FalseRule) -> engine::Ending = FalseRule::ending;
    let _: fn(FalseRule, &engine::Position) -> Option<bool> = FalseRule::holds;
    let _: fn(FalseRule, usize) -> Option<engine::Position> = FalseRule::smallest_counterexample;

    let _: fn(HandIn) -> (u32, String, u32, Moment) =
        |it| (it.assignment, it.name, it.writer, it.made);
    let _: fn(HandIn) -> Vec<Work> = |it| it.work;
    let _: fn(&HandIn) -> String = HandIn::code;
    let _: fn(&str) -> Vec<(usize, Result<HandIn, token::Damage>)> = HandIn::find;
    let _: fn(&HandIn, &Assignment) -> bool = HandIn::answers;
    let _: usize = LONGEST_NAME;

    let _: fn(engine::Position, usize) -> Fault = Fault::Mislabelled;
    let _: fn(engine::Position) -> Fault = Fault::LosingMove;
    let _: fn(engine::Position) -> Fault = Fault::StillWon;
    let _: fn(u64) -> Fault = Fault::WrongColumn;
    let _: fn(engine::Turn) -> Fault = Fault::Threw;
    let _: fn(engine::Turn) -> Fault = Fault::NoBlunder;
    let _: fn(u8) -> Fault = Fault::FalseStep;
    let _: fn(u8, u8) -> Fault = Fault::TooEarly;
    let _: fn(u8) -> Fault = Fault::WrongOption;
    let _: fn(usize) -> Fault = Fault::WrongValue;
    let _ = [
        Fault::Unfit,
        Fault::MissedWin,
        Fault::MissingMoves,
        Fault::WrongStarter,
        Fault::Unfinished,
        Fault::TooFewHeaps,
        Fault::RuleSilent,
        Fault::RuleHolds,
        Fault::MissingSteps,
    ];

    let _ = [
        Mistake::EvenTotal,
        Mistake::LargestIsSum,
        Mistake::Carrying,
        Mistake::TakeTheSum,
        Mistake::OneWinningMove,
        Mistake::WrongPlayer,
        Mistake::MisereReverses,
        Mistake::ZeroToTheEnd,
        Mistake::AsInNim,
    ];

    let _: fn(&Shelf, &str) -> Option<u8> = Shelf::get;
    let _: fn(&mut Shelf, &str, &u8) = Shelf::put;
    let _: fn(&'static Shelf, &'static str) -> Option<&'static str> = Shelf::text;
    let _: fn(&mut Shelf, &str) = Shelf::remove;
    let _: fn(&mut Shelf, &str) = Shelf::remove_all;
    let _: fn(&mut Shelf) -> bool = Shelf::sweep;
    let _: fn(&Shelf, &str) -> Vec<String> = Shelf::keys;
    let _: fn(&Shelf, &str) -> String = Shelf::listing;
    let _: &str = Shelf::ASIDE;
    let _: fn(&mut Shelf) -> Vec<(String, Option<String>)> = Shelf::take_changes;

    let _ = [
        Skill::History,
        Skill::Rules,
        Skill::Backwards,
        Skill::Binary,
        Skill::NimSum,
        Skill::Verdict,
        Skill::Move,
        Skill::Play,
        Skill::Misere,
        Skill::Proof,
        Skill::TakeAway,
        Skill::Disguises,
        Skill::Values,
        Skill::Splitting,
        Skill::NewIdeas,
    ];
    let _: [Skill; 15] = Skill::ALL;
    let _: fn(Skill) -> &'static str = Skill::name;
    let _: fn(Skill) -> bool = Skill::knows_nim_sums;

    let _ = [Flaw::Size, Flaw::Kind, Flaw::NoAnswer, Flaw::Game];

    let _: fn(Vec<engine::Position>, engine::Ending) -> Task = Task::Verdicts;
    let _: fn(engine::Position, engine::Ending) -> Task = Task::Move;
    let _: fn(engine::Position, engine::Ending) -> Task = Task::MoveIfAny;
    let _: fn(engine::Position, engine::Ending) -> Task = Task::AllMoves;
    let _: fn(engine::Position, engine::Ending) -> Task = Task::AddHeap;
    let _: fn(u16) -> Task = Task::ToBinary;
    let _: fn(u16) -> Task = Task::FromBinary;
    let _: fn(engine::Position) -> Task = Task::SumDigits;
    let _: fn(engine::Position) -> Task = Task::SumNumber;
    let _: fn(u8, u8, engine::Ending) -> Task = Task::Grid;
    let _: fn(engine::Position, engine::Ending) -> Task = Task::Tree;
    let _: fn(engine::Position, engine::Ending) -> Task = Task::Beat;
    let _: fn(engine::Position, engine::Ending, Vec<Take>) -> Task = Task::Blunder;
    let _: fn(FalseRule, u8) -> Task = Task::Counterexample;
    let _: fn(Vec<Option<u16>>) -> Task = Task::Order;
    let _: fn(u8, u8) -> Task = Task::Choice;
    let _: fn(engine::Ruleset, Box<Task>) -> Task = Task::In;
    let _: fn(u8, engine::Ending) -> Task = Task::Strip;
    let _: fn(u8) -> Task = Task::Values;
    let _: fn(Vec<u16>) -> Task = Task::Graph;
    let _: fn(engine::Position) -> Task = Task::Value;
    let _: fn(engine::Position) -> Task = Task::Mex;
    let _: fn(&Task, &Answer) -> Result<(), Fault> = Task::mark;
    let _: fn(&Task, &Answer) -> Option<Mistake> = Task::diagnose;
    let _: fn(&'static Task) -> &'static Task = Task::plain;
    let _: fn(Task, &engine::Ruleset) -> Task = Task::within;
    let _: fn(&Task) -> engine::Rulebook = Task::rulebook;
    let _: fn(&Task) -> bool = Task::is_beyond;
    let _: fn(&Task) -> Vec<engine::Piece> = Task::pieces;
    let _: fn(&Task) -> Vec<u64> = Task::values;
    let _: fn(&'static Task) -> Option<(&'static engine::Position, engine::Ending)> = Task::board;
    let _: fn(&Task) -> Option<engine::Ending> = Task::ending;
    let _: fn(&Task) -> Vec<engine::Position> = Task::positions;
    let _: fn(&Task) -> Vec<(usize, engine::Position)> = Task::tree;
    let _: fn(&Task, Option<&Answer>) -> Option<engine::Game> = Task::game;
    let _: fn(&Task) -> Result<(), Flaw> = Task::validate;
    let _: fn(&Task) -> Option<Answer> = Task::solution;
    let _: fn(&Task) -> bool = Task::can_vary;
    let _: fn(&Task, u64) -> Task = Task::variant;
    let _: fn(&Task, u64) -> Option<Task> = Task::generated;
    let _: u8 = FULL_MARKS;

    let _ = [Help::None, Help::Nudge, Help::Method, Help::Solution];

    let _: fn(&mut Work, &Task, Answer) = Work::attempt;
    let _: fn(&mut Work, &Task) = Work::ask;
    let _: fn(&'static Work) -> &'static [Answer] = Work::answers;
    let _: fn(&'static Work) -> Option<&'static Answer> = Work::last;
    let _: fn(&Work) -> u8 = Work::attempts;
    let _: fn(&Work) -> Help = Work::help;
    let _: fn(&Work) -> bool = Work::is_begun;
    let _: fn(&Work, &Task) -> bool = Work::is_right;
    let _: fn(&Work, &Task) -> u8 = Work::points;
    let _: fn(&Work, &Task) -> Vec<Mistake> = Work::mistakes;
    let _: fn(&mut Work, &Work, &Task) = Work::merge;
}
