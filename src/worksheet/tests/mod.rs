mod class;
pub(crate) mod samples;
mod variants;

use super::drawing::{Shape, Text};
use super::*;
use crate::engine::Puzzle;
use crate::words::Language;

fn sheet(count: usize) -> Worksheet {
    let puzzle = Puzzle::new(".42.3....1.....4".parse().unwrap()).unwrap();
    let puzzles = (1..=count).map(|number| (format!("Game {number}"), puzzle.clone())).collect();
    Worksheet {
        title: "Class 2b".to_owned(),
        paper: Paper::A4,
        per_page: PerPage::Four,
        cut_outs: false,
        answers: false,
        language: Language::English,
        handouts: vec![Handout { name: None, style: Style::Numbers, puzzles }],
    }
}

fn styled(style: Style, count: usize) -> Worksheet {
    let mut sheet = sheet(count);
    sheet.handouts[0].style = style;
    sheet
}

fn shapes(sheet: &Worksheet, page: usize) -> Vec<Shape> {
    sheet.pages_from(page).next().unwrap()
}

fn texts(sheet: &Worksheet, page: usize) -> Vec<Text> {
    let text = |shape| if let Shape::Text(text) = shape { Some(text) } else { None };
    shapes(sheet, page).into_iter().filter_map(text).collect()
}

fn numerals(sheet: &Worksheet, page: usize) -> String {
    texts(sheet, page).into_iter().map(|text| text.words).filter(|words| words.len() == 1).collect()
}

#[test]
fn answers_follow_on_pages_of_their_own() {
    let sheet = Worksheet { answers: true, ..sheet(5) };
    assert_eq!(sheet.page_count(), 3);
    assert_eq!(numerals(&sheet, 0), "42314".repeat(4));
    assert_eq!(numerals(&sheet, 1), "42314");
    assert_eq!(numerals(&sheet, 2), "1423324141322314".repeat(5));
}

#[test]
fn pictures_replace_or_carry_the_numerals() {
    assert_eq!(numerals(&styled(Style::Pictures, 1), 0), "");
    assert_eq!(numerals(&styled(Style::Both, 1), 0), ["1234", "42314"].concat());
}

#[test]
fn all_text_stays_on_the_paper() {
    for (paper, per_page) in [Paper::A4, Paper::Letter].into_iter().flat_map(|p| PerPage::ALL.map(|n| (p, n))) {
        let sheet = Worksheet { paper, per_page, title: "A very long title ".repeat(6), ..sheet(6) };
        assert_eq!(sheet.check(), Ok(()));
        let (width, height) = paper.points();
        for Text { words, origin: (x, y), pen } in texts(&sheet, 0) {
            assert!(x > 28.0 && x + pen.width(&words) < width - 28.0 && y < height - 28.0, "{words}");
        }
    }
}

#[test]
fn a_title_keeps_its_lines_and_a_tab_parts_words() {
    let lines = |title: &str| -> Vec<String> {
        let sheet = Worksheet { title: title.to_owned(), ..sheet(1) };
        assert_eq!(sheet.check(), Ok(()));
        texts(&sheet, 0)
            .into_iter()
            .filter(|text| text.pen.size >= 16.0 && text.words.len() > 1)
            .map(|text| text.words)
            .collect()
    };
    for line_break in ["\n", "\r\n", "\r", "\n\n", " \u{2028}", "\u{B}", "\u{C}", "\u{85}"] {
        assert_eq!(lines(&format!("Week 1{line_break}Class\t2b\n")), ["Week 1", "Class 2b"], "{line_break:?}");
    }
    assert_eq!(lines("\n\t"), ["Sudoku"]);
    assert_eq!(lines("a\nb\nc\nd\ne"), ["a b c d e"]);
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let titled = |title: &str| Worksheet { title: title.to_owned(), ..sheet(1) }.pdf().map(drop);
    assert_eq!(titled("Übung (2) \\ <Задача>"), Ok(()));
    assert_eq!(titled("数独 数"), Err(WorksheetError::Unprintable("数 独".to_owned())));
    assert_eq!(titled(&"word ".repeat(60)), Err(WorksheetError::LongTitle));
    assert_eq!(sheet(0).pdf(), Err(WorksheetError::NoPuzzles));
}

#[test]
fn the_pdf_embeds_its_fonts_and_holds_no_bitmap() {
    let pdf = styled(Style::Both, 5).pdf().unwrap();
    let text = String::from_utf8_lossy(&pdf).replace(' ', "");
    assert!(text.starts_with("%PDF") && text.contains("/Count2") && !text.contains("/Subtype/Image"));
    assert_eq!(text.matches("/FontFile2").count(), 2);
}

#[test]
fn the_preview_is_well_formed_and_has_every_shape() {
    let sheet = Worksheet { title: "<b> & \"c\"".to_owned(), ..styled(Style::Both, 2) };
    let svg = sheet.preview(0);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let paths = document.descendants().filter(|node| node.attribute("d").is_some_and(|data| data.starts_with('M')));
    assert_eq!(paths.count(), shapes(&sheet, 0).len());
}
