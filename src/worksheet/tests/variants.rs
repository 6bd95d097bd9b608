//! Variants on paper.

use super::{shapes, sheet, texts};
use crate::engine::drawing::samples::{medley, small_killer};
use crate::engine::rules::About;
use crate::engine::{Grid, Puzzle};
use crate::words::Language;
use crate::worksheet::drawing::{Shape, Text};
use crate::worksheet::{PerPage, Style, Worksheet};

fn sheet_of(grids: &[Grid]) -> Worksheet {
    let mut sheet = sheet(0);
    sheet.handouts[0].puzzles =
        grids.iter().map(|grid| ("Game".to_owned(), Puzzle::new(grid.clone()).unwrap())).collect();
    sheet
}

fn words(sheet: &Worksheet, page: usize) -> String {
    texts(sheet, page).into_iter().map(|text| text.words).collect::<Vec<_>>().join(" ")
}

#[test]
fn rules_stand_once_if_all_puzzles_share_them_and_else_below_each() {
    let (killer, classic) = (small_killer(), ".42.3....1.....4".parse().unwrap());
    let told = |grids: &[Grid]| words(&sheet_of(grids), 0).matches("dashed cage").count();
    assert_eq!(told(&[killer.clone(), killer.clone()]), 1);
    assert_eq!(told(&[killer.clone(), classic, killer]), 2);
}

#[test]
fn a_killer_has_its_sums_and_numbers_even_on_a_sheet_of_pictures() {
    let mut sheet = Worksheet { answers: true, ..sheet_of(&[small_killer()]) };
    sheet.handouts[0].style = Style::Pictures;
    assert!(words(&sheet, 0).contains("Game 3 4 6 5 5 7 7 3 1"));
    assert!(words(&sheet, 1).contains("Game 3 4 6 5 5 7 7 3 1 2 3 4 3 4 1 2"));
}

#[test]
fn every_rule_is_in_grey_and_all_its_words_are_legible_and_on_the_paper() {
    for (language, per_page) in Language::ALL.into_iter().zip(PerPage::ALL.into_iter().cycle()) {
        let sheet = Worksheet { language, per_page, ..sheet_of(&[medley(), small_killer()]) };
        assert_eq!(sheet.page_count(), 2);
        for shape in shapes(&sheet, 0) {
            match shape {
                Shape::Path(path) => {
                    assert!(path.fill.into_iter().chain([path.line]).all(|[r, g, b]| r == g && g == b))
                }
                Shape::Text(Text { words, origin: (x, y), pen }) => {
                    assert!(x > 28.0 && x + pen.width(&words) < 567.0 && y < 814.0, "{words}");
                    assert!(words.len() < 9 || pen.size >= 6.0, "{words} at {}", pen.size);
                }
            }
        }
        assert!(sheet.pdf().is_ok());
    }
}

#[test]
fn a_setters_text_is_printed_whatever_it_holds_and_stays_on_the_paper() {
    let about = About { title: "数 Sums".to_owned(), author: "Ada".to_owned(), prose: "W".repeat(9000) };
    let grid = small_killer();
    let sheet = sheet_of(&[grid.with_rules(grid.rules().clone().described(&about))]);
    assert!(words(&sheet, 0).contains("? Sums · By Ada") && words(&sheet, 0).contains("W…") && sheet.pdf().is_ok());
    assert!(texts(&sheet, 0).iter().all(|text| text.origin.0 + text.pen.width(&text.words) < 567.0));
}
