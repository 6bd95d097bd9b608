//! The Print screen, and the files that a teacher saves.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use calamine::{Reader, Xlsx};
use iced::keyboard::key::Named;

use super::window::{GAMES, Window, folder_with};
use crate::class::samples::id;
use crate::engine::{Cancel, Seed};
use crate::game::{Land, Stage};
use crate::record::samples::name;
use crate::ui::input::Command;
use crate::ui::state::Action;
use crate::ui::work::{ChildPage, Document, Job, SheetPuzzles, SheetSettings};
use crate::words::Language;
use crate::worksheet::tests::samples::busy_class;
use crate::worksheet::{Certificate, Paper, PerPage, Style};

fn rendered(document: &Document, file: &str) -> Vec<u8> {
    document.render(Path::new(file), Language::English, &Cancel::new()).unwrap()
}

fn lines_of_csv(document: &Document) -> Vec<String> {
    let text = String::from_utf8(rendered(document, "a.CSV")).unwrap();
    text.strip_prefix('\u{FEFF}').unwrap().lines().map(str::to_owned).collect()
}

/// Each sheet's rows, with commas between the cells.
fn lines_of_workbook(document: &Document) -> Vec<Vec<String>> {
    let line = |row: &[calamine::Data]| row.iter().map(ToString::to_string).collect::<Vec<_>>().join(",");
    let sheets = Xlsx::new(Cursor::new(rendered(document, "a.xlsx"))).unwrap().worksheets();
    sheets.iter().map(|(_, cells)| cells.rows().map(line).collect()).collect()
}

#[test]
fn the_print_screen_offers_a_stage_and_its_pictures_to_cut_out() {
    let mut window = Window::with(GAMES);
    window.send(Command::Print);
    let mut saved_after = |ids: &[&str], file: &str| {
        ids.iter().chain(&["print-save"]).for_each(|id| window.click_id(id));
        window.give_path(file);
        window.press(Named::Escape);
        std::fs::read(window.path(file)).unwrap()
    };
    let plain = saved_after(&["print-stage", "print-stage-later"], "plain.pdf");
    assert!(saved_after(&["print-cut-outs"], "cut.pdf") != plain);
    assert!(saved_after(&["print-cut-outs"], "same.pdf") == plain);
    assert!(saved_after(&["print-stage-later"], "later.pdf") != plain);
    window.expect("Stage 3: 3 gaps · Meadow");
}

#[test]
fn a_class_has_sheets_at_each_child_s_stage_with_no_puzzle_twice() {
    let stages = [1, 1, 1, 15].map(|number| Stage::numbered(number).unwrap());
    let children = ["Ada", "Ben", "Cy", "Dan"].map(name).into_iter().zip(stages).collect();
    let settings = SheetSettings {
        puzzles: SheetPuzzles::Class { children, count: 100, seed: Seed::new(1) },
        title: String::new(),
        paper: Paper::A4,
        per_page: PerPage::Four,
        style: Style::Numbers,
        answers: false,
        cut_outs: false,
        language: Language::English,
        page: 0,
    };
    let sheet = settings.preview(None, &Cancel::new()).unwrap().worksheet;
    let different: std::collections::HashSet<_> = sheet.puzzles().map(|(_, puzzle)| puzzle.givens()).collect();
    assert_eq!(different.len(), 400);
    for (handout, stage) in sheet.handouts.iter().zip(stages) {
        assert_eq!(handout.style == Style::Pictures, stage == Stage::FIRST);
        assert!(handout.puzzles.iter().all(|(_, puzzle)| puzzle.givens().empty_count() == stage.gaps()));
    }
    assert_eq!(sheet.handouts[3].name.as_deref(), Some("Dan"));
}

#[test]
fn a_name_that_cannot_be_printed_is_named_and_the_file_is_still_saved() {
    let (mut window, folder) = (Window::open(folder_with(GAMES, "text")), tempfile::tempdir().unwrap());
    let certificate =
        Certificate { name: "李明".to_owned(), land: Land::Meadow, date: jiff::civil::date(2031, 1, 1) };
    let (document, path) = (Document::Certificates(vec![certificate], Paper::A4), folder.path().join("a.pdf"));
    window.send(Action::Run(Job::Render { document, path: path.clone(), confirmed: false }));
    assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));
    assert!(window.app.session.notices.on_show(Language::English).unwrap().text.contains("李明"));
}

#[test]
fn the_class_table_is_saved_as_csv_or_as_a_workbook() {
    let (class, work) = busy_class();
    let table = Document::ClassTable(Arc::new(class), Arc::new(work));
    let (csv, sheets) = (lines_of_csv(&table), lines_of_workbook(&table));
    assert!(csv.len() == 3 && csv[0].starts_with("player,"));
    assert!(csv[1].starts_with("Ada,Red,not started,11,30,30,20,10,10,1800,done with help,3,"), "{}", csv[1]);
    assert!(sheets[0][1].starts_with("Ada,Red,Not started,11,30,30,20,10,10,1800,Done with help,3,"), "{sheets:?}");
    assert_eq!(sheets[0][2].trim_end_matches(','), "Ben,,Not started,1,0,0,0,0,0,0");
}

#[test]
fn a_child_s_page_is_saved_as_csv_or_as_a_workbook() {
    let (class, work) = busy_class();
    let page = ChildPage { child: id(&class, "Ada"), class: Arc::new(class), work: Arc::new(work) };
    assert!(rendered(&Document::Report(page.clone(), Paper::Letter), "a.pdf").starts_with(b"%PDF"));
    let page = Document::ChildTable(page);
    assert_eq!(page.suggested_name(), "sudoku-Ada.xlsx");
    let csv = lines_of_csv(&page);
    assert_eq!(csv[1..3], ["Ada,stage,beach,,11,,,,", "Ada,stars,meadow,,24,24,,,"]);
    assert_eq!(csv[10], "Ada,task,Stage 1,done with help,3,3,,,2031-02-14");
    assert_eq!(csv.iter().filter(|line| line.starts_with("Ada,attempt,")).count(), 30);
    let sheets = lines_of_workbook(&page);
    assert_eq!([0, 1, 3].map(|sheet| sheets[sheet].len() - 1), [1, 9, 30]);
    assert!(sheets[1][9].starts_with("Stage 9,") && sheets[1][9].ends_with(",Not started,0,3"), "{}", sheets[1][9]);
}
