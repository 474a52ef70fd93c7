//! Homework, practice and progress, where the school's random days do not reach.

use std::rc::Rc;

use nimbook_course::{
    Assignment, Skill, Storage,
    assignment::Item,
    progress::{self, Place, Practice},
};
use nimbook_widgets::{
    Action, File, Outline, keeping,
    study::platform::{self, Launch},
    words::{Language, SENTENCES},
};

use crate::{
    book,
    browser::{Browser, Page, between, press, set, take},
    sentences::numbers,
};

const SUM: &str =
    "id = 'sum'\nkind = 'sum'\nskill = 'nim-sum'\nfresh = true\nnumbers = [180, 200, 90]";
const OTHER_SUM: &str =
    "id = 'other'\nkind = 'sum'\nskill = 'nim-sum'\nfresh = true\nnumbers = [90, 120]";
const BEAT: &str = "id = 'beat'\nkind = 'beat'\nskill = 'play'\nfresh = true\nheaps = [2, 4, 7]";
const MISERE: &str =
    "id = 'late'\nkind = 'beat'\nskill = 'play'\nfresh = true\nrule = 'misere'\nheaps = [2, 4, 7]";

fn outline() -> Rc<Outline> {
    book::outline(&[
        ("one.html", &[SUM, OTHER_SUM, BEAT]),
        ("two.html", &[MISERE]),
        ("progress.html", &[]),
    ])
}

fn open(browser: &Rc<Browser>, kind: &str, block: &str) -> Page {
    Page::open(browser, &outline(), kind, &[block])
}

fn assignment() -> Assignment {
    let item =
        |block| Item::new(&book::exercise(block).id, book::exercise(block).question.task, true);
    Assignment { items: vec![item(SUM), item(OTHER_SUM)], ..Assignment::default() }
}

fn begin(browser: &Rc<Browser>, name: &str) -> Page {
    let mut desk = open(browser, "homework", "");
    desk.act([Action::Visit(assignment().fragment()), set("name", name), Action::Submit]);
    desk
}

fn question(page: &Page) -> String {
    between(&page.text(), "Find ", ", as").expect("a question").into()
}

fn solve(page: &mut Page) {
    let sum = numbers(&question(page)).into_iter().fold(0, |sum, number| sum ^ number);
    page.act([set("numbers", sum), Action::Submit]);
}

fn read(browser: &Rc<Browser>, page: &str) {
    let mut store = browser.all();
    Place { page: page.into(), anchor: String::new(), section: String::new() }.store(&mut store);
    store.write_to(&**browser);
}

fn code(desk: &Page) -> String {
    between(&desk.html(0), "rows=\"3\">", "<").expect("a code").into()
}

#[test]
fn a_strangers_code_is_refused_and_not_offered_as_ones_own() {
    let mut desk = begin(&Rc::default(), "Éva Kővári");
    desk.act([set("pasted", code(&begin(&Rc::default(), "Bence Szűcs"))), press("restore")]);
    assert!(desk.text().contains("belongs to Bence") && !desk.html(0).contains("it-is-mine"));
}

#[test]
fn a_code_that_adds_nothing_is_not_called_joined() {
    let mut desk = begin(&Rc::default(), "Anna");
    assert!(
        desk.act([set("pasted", code(&desk)), press("restore")])
            .text()
            .contains("holds nothing beyond")
    );
}

#[test]
fn a_code_counts_as_copied_only_when_the_browser_says_so() {
    let mut desk = begin(&Rc::default(), "Anna");
    assert!(!desk.act([press("copy")]).text().contains("Copied"));
    assert!(desk.act([press(keeping::NOT_COPIED)]).text().contains("not handed in yet"));
    assert!(desk.act([press(keeping::COPIED)]).text().contains("Copied"));
}

#[test]
fn a_question_about_erasing_lapses_when_another_tab_changes_student() {
    let browser = Rc::default();
    let mut first = begin(&browser, "Anna");
    first.act([press("erase")]);
    open(&browser, "homework", "").act([press("not-me")]);
    begin(&browser, "Bence");
    first.hear_of_storage();
    first.act([press("really-erase")]);
    assert_eq!(browser.all().keys("homework/").len(), 2);
}

#[test]
fn homework_is_done_on_its_own_page_where_nothing_can_be_stored() {
    let browser = Rc::<Browser>::default();
    browser.room.set(Some(0));
    let mut desk = begin(&browser, "Anna");
    solve(desk.act([press("stray")]));
    assert!(
        desk.text().contains("1 of 2 exercises done, for 4 of 8")
            && desk.text().contains("storage is full")
    );
}

#[test]
fn what_was_done_under_no_name_outlasts_a_students_erasing() {
    let browser = Rc::default();
    solve(&mut open(&browser, "exercise", SUM));
    let mut desk = begin(&browser, "Anna");
    solve(&mut open(&browser, "exercise", OTHER_SUM));
    assert!(open(&browser, "progress", "").text().contains("2 of 4 exercises done"));
    desk.hear_of_storage();
    desk.act([press("erase"), press("really-erase")]);
    assert!(open(&browser, "progress", "").text().contains("1 of 4 exercises done"));
}

#[test]
fn progress_is_reset_only_once_that_is_confirmed() {
    let browser = Rc::default();
    solve(&mut open(&browser, "exercise", SUM));
    assert!(
        open(&browser, "progress", "")
            .act([press("really-reset")])
            .text()
            .contains("1 of 4 exercises")
    );
}

#[test]
fn continue_leads_to_the_place_in_a_restored_file_that_is_further_on() {
    let [here, there] = [Rc::default(), Rc::default()];
    read(&there, "two.html");
    read(&here, "one.html");
    let bytes = progress::save(&there.all()).into_bytes();
    let file = File { name: "saved.txt".into(), size: bytes.len() as u64, bytes: Some(bytes) };
    open(&here, "progress", "").act([Action::Files("progress".into(), vec![file])]);
    assert!(open(&here, "continue", "").html(0).contains("two.html"));
}

#[test]
fn a_reader_with_enough_to_lose_is_prompted_until_they_save() {
    let blocks = [0, 1, 2, 3, 4].map(|number| SUM.replacen("'sum'", &format!("'sum{number}'"), 1));
    let blocks = blocks.each_ref().map(String::as_str);
    let (browser, outline) =
        (Rc::default(), book::outline(&[("one.html", &blocks), ("progress.html", &[])]));
    let progress = || Page::open(&browser, &outline, "progress", &[""]);
    for block in blocks {
        assert!(keeping::reminder(&progress().context).is_none());
        solve(&mut Page::open(&browser, &outline, "exercise", &[block]));
    }
    assert!(keeping::reminder(&progress().context).is_some());
    assert!(keeping::reminder(&progress().act([press("save")]).context).is_none());
}

#[test]
fn a_whole_game_goes_on_after_a_reload() {
    let browser = Rc::default();
    let mut page = open(&browser, "exercise", BEAT);
    page.act([set("starter", 0), Action::Submit, take(2, 1), Action::Submit]);
    let again = open(&browser, "exercise", BEAT);
    assert_ne!(page.heaps(), "2,4,7");
    assert_eq!((again.heaps(), again.widgets[0].view().turn), (page.heaps(), Some("reader")));
}

#[test]
fn a_practice_problem_that_is_begun_outlasts_a_reload_and_counts_once() {
    let browser = Rc::<Browser>::default();
    let practise = || {
        let mut page = open(&browser, "practice", "");
        page.act([Action::Visit("skill=nim-sum".into())]);
        page
    };
    let asked = question(practise().act([Action::Hint]));
    assert_eq!(question(&practise()), asked);
    solve(&mut practise());
    assert_ne!(question(&practise()), asked);
    assert_eq!(Practice::load(&browser.all(), Skill::NimSum).count, 1);
}

#[test]
fn practice_sets_only_what_has_been_met() {
    let browser = Rc::default();
    let sets_misere = || {
        let mut page = open(&browser, "practice", "");
        page.act([set("skill", "play")]);
        (0..20).any(|_| page.act([Action::Shuffle]).text().contains("Last counter loses"))
    };
    assert!(!sets_misere());
    read(&browser, "one.html");
    assert!(!sets_misere());
    read(&browser, "two.html");
    assert!(sets_misere());
}

/// An exercise in a package that a platform has opened with this code.
fn launch(code: &str, block: &str) -> Page {
    let launch = || Launch {
        link: assignment().fragment(),
        name: "Anna".into(),
        id: "s1".into(),
        code: code.into(),
    };
    let browser = Rc::default();
    let mut desk = open(&browser, "homework", "");
    desk.context.platform = Some(launch());
    assert!(desk.act([Action::Refresh]).html(0).contains("<bdi>Anna</bdi>"));
    let mut page = open(&browser, "exercise", block);
    page.context.platform = Some(launch());
    page
}

#[test]
fn a_platform_hears_only_of_changed_answers_and_of_no_score_before_the_first() {
    let mut page = launch("", SUM);
    assert!(platform::news(&mut page.context, "").is_none());
    assert!(
        platform::news(&mut page.act([Action::Hint]).context, "")
            .is_some_and(|(_, has_score)| !has_score)
    );
    solve(&mut page);
    let (report, has_score) = platform::news(&mut page.context, "").unwrap();
    assert_eq!((report.score, has_score), (37.5, true));
    assert!(platform::news(&mut page.context, "").is_none());
    assert!(platform::news(&mut launch(&report.code, SUM).context, &report.code).is_none());
}

#[test]
fn each_attempt_on_a_platform_has_new_numbers_and_keeps_them() {
    let mut page = launch("", SUM);
    assert_ne!(question(&launch("", SUM)), question(&page));
    let (report, _) = platform::news(&mut page.act([Action::Hint]).context, "").unwrap();
    assert_eq!(question(&launch(&report.code, SUM)), question(&page));
}

#[test]
fn a_report_is_merged_with_what_another_device_has_left_on_the_platform() {
    let (mut phone, mut laptop) = (launch("", SUM), launch("", OTHER_SUM));
    solve(&mut phone);
    solve(&mut laptop);
    let (first, _) = platform::news(&mut phone.context, "").unwrap();
    let (second, _) = platform::news(&mut laptop.context, &first.code).unwrap();
    assert_eq!((second.score, second.complete), (100.0, true));
    assert_eq!(launch(&second.code, SUM).widgets[0].view().status, Some("right"));
}

#[test]
fn reading_alone_is_complete_once_its_guesses_are_made_and_never_has_a_score() {
    let items = vec![Item::reading("one.html", ["why"].into_iter())];
    let link = Assignment { items, ..Assignment::default() }.fragment();
    let mut desk = open(&Rc::default(), "homework", "");
    desk.context.platform =
        Some(Launch { link, name: "Anna".into(), id: "s1".into(), code: String::new() });
    let context = &mut desk.act([Action::Refresh]).context;
    Place { page: "one.html".into(), anchor: String::new(), section: String::new() }
        .store(&mut context.shelf);
    for is_guessed in [false, true] {
        if is_guessed {
            progress::record_guess(&mut context.shelf, "why");
        }
        progress::note_reading(&mut context.shelf);
        let (report, has_score) = platform::news(context, "").unwrap();
        assert_eq!((report.complete, has_score), (is_guessed, false));
    }
}

#[test]
fn version_one_suspend_data_resumes_with_its_score() {
    let link = include_str!("../../../tests/frozen/1/link-whole-book.txt").into();
    let code = include_str!("../../../tests/frozen/1/suspend-data.txt").into();
    let mut desk = open(&Rc::default(), "homework", "");
    desk.context.platform =
        Some(Launch { link, name: "Kővári, Éva".into(), id: "s17".into(), code });
    let report = platform::report(&desk.act([Action::Refresh]).context).unwrap();
    assert_eq!(format!("{:.1}", report.score), "85.5");
}

#[test]
fn progress_in_a_package_does_not_claim_to_be_stored_in_the_browser() {
    let mut page = open(&Rc::default(), "progress", "");
    page.context.platform = launch("", SUM).context.platform;
    assert!(!page.act([Action::Refresh]).text().contains("stored in this browser"));
}

#[test]
fn a_guess_is_found_by_its_original_words_or_by_those_that_it_shows() {
    let mut german = Language::default();
    german.add("guess.lost", &"Verloren".into(), SENTENCES).unwrap();
    german.install();
    for stored in ["Lost for the player to move", "Verloren"] {
        let guess = "id = 'why'\nask = '?'\nwhy = '!'\nheaps = [1, 1]\nis = 'lost'";
        let mut page = Page::alone("guess", guess);
        progress::put_note(&mut page.context.shelf, "guess/why", &stored.to_owned());
        let html = page.act([Action::Refresh]).html(0);
        let pressed = between(&html, r#"aria-pressed="true""#, "<");
        assert!(pressed.is_some_and(|it| it.ends_with("Verloren")), "{stored}: {html}");
    }
}
