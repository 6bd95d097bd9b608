//! Lays out one page: its heading, its grids and its foot.

use super::board::{self, Area};
use super::drawing::{INK, Path, Pen, SOFT_INK, Shape};
use super::font::Weight;
use super::sheet::{Paper, PerPage, Style, Worksheet};
use crate::engine::{Puzzle, Size};
use crate::pictures::Look;
use crate::words::{Language, say};

const MARGIN: f32 = 46.0;
const GUTTER: f32 = 26.0;
const LABEL_HEIGHT: f32 = 20.0;
const TITLE: Pen = Pen { size: 24.0, weight: Weight::Bold, colour: INK };
const LONG_TITLE: Pen = Pen { size: 16.0, ..TITLE };
const LABEL: Pen = Pen { size: 11.0, ..TITLE };
const BODY: Pen = Pen { size: 12.0, weight: Weight::Regular, colour: INK };
const FOOT: Pen = Pen { size: 8.5, weight: Weight::Regular, colour: SOFT_INK };

type Labelled = (String, Puzzle);

pub(super) fn draw(sheet: &Worksheet, index: usize) -> Vec<Shape> {
    let (is_key, per_page, place) = match index.checked_sub(sheet.puzzle_pages()) {
        Some(place) if sheet.answers => (true, sheet.answers_per_page(), place),
        _ => (false, sheet.per_page, index),
    };
    let puzzles = sheet.puzzles.chunks(per_page.count()).nth(place).unwrap_or_default();
    let mut page = Page { sheet, shapes: Vec::new(), y: MARGIN, room: room(sheet.paper) };
    page.title();
    if is_key {
        page.paragraph(&say!(sheet.language, "worksheet-answers"), LONG_TITLE);
    } else {
        page.name_and_date();
        page.rules(puzzles);
    }
    page.grids(puzzles, per_page, is_key);
    page.foot(index);
    page.shapes
}

pub(super) fn has_room_for(title: &str, paper: Paper) -> bool {
    let fits = |lines: Vec<String>| lines.len() <= 2 && lines.iter().all(|line| LONG_TITLE.width(line) <= room(paper));
    title.len() < 1000 && fits(LONG_TITLE.wrap(title, room(paper)))
}

fn room(paper: Paper) -> f32 {
    paper.points().0 - 2.0 * MARGIN
}

struct Page<'a> {
    sheet: &'a Worksheet,
    shapes: Vec<Shape>,
    /// How far down the page is filled.
    y: f32,
    /// The width between the margins.
    room: f32,
}

impl Page<'_> {
    fn title(&mut self) {
        let lines = self.sheet.heading_lines();
        let fitting = lines.iter().map(|line| TITLE.fitting(line, self.room - 1.0).size).fold(TITLE.size, f32::min);
        let pen = if lines.len() > 2 { LONG_TITLE } else { Pen { size: fitting.max(LONG_TITLE.size), ..TITLE } };
        lines.iter().for_each(|line| self.paragraph(line, pen));
    }

    fn paragraph(&mut self, sentence: &str, pen: Pen) {
        for line in pen.wrap(sentence, self.room) {
            self.shapes.push(pen.write(&line, MARGIN, self.y + pen.size));
            self.y += pen.size * 1.4;
        }
    }

    fn name_and_date(&mut self) {
        let language = self.sheet.language;
        let baseline = self.y + 26.0;
        let fields = [(say!(language, "worksheet-name"), 0.0, 0.62), (say!(language, "worksheet-date"), 0.66, 1.0)];
        for (word, from, to) in fields {
            let x = MARGIN + self.room * from;
            let line = format!("M{} {}H{}", x + BODY.width(&word) + 6.0, baseline + 2.0, MARGIN + self.room * to);
            self.shapes.extend([BODY.write(&word, x, baseline), Path::lines(line, SOFT_INK, 0.6)]);
        }
        self.y = baseline + 16.0;
    }

    /// One sentence and, where there are pictures, a row of them to copy from.
    fn rules(&mut self, puzzles: &[Labelled]) {
        let Worksheet { style, language, .. } = *self.sheet;
        let sizes = || puzzles.iter().map(|(_, puzzle)| puzzle.size());
        let (Some(smallest), Some(largest)) = (sizes().min(), sizes().max()) else { return };
        let sentence = match (style.at(smallest), style.at(largest)) {
            (Style::Pictures, Style::Pictures) => say!(language, "worksheet-rules-pictures"),
            (Style::Pictures, _) => say!(language, "worksheet-rules-mixed-pictures"),
            _ if smallest == largest => number_rules(largest, language),
            _ => say!(language, "worksheet-rules-mixed"),
        };
        self.paragraph(&sentence, BODY);
        if let Some(size) = sizes().filter(|&size| style.at(size) != Style::Numbers).max() {
            let side = 36.0;
            for digit in size.digits() {
                let place = Area { x: MARGIN - 4.0 + digit.index() as f32 * (side + 4.0), y: self.y + 2.0, side };
                self.shapes.extend(board::symbol(digit, Look::Solid, style, place));
            }
            self.y += side;
        }
    }

    fn grids(&mut self, puzzles: &[Labelled], per_page: PerPage, is_key: bool) {
        let (columns, rows) = per_page.columns_and_rows();
        let top = self.y + 14.0;
        let slot_height = (self.sheet.paper.points().1 - MARGIN - top) / rows as f32;
        let slot_width = (self.room - GUTTER * (columns - 1) as f32) / columns as f32;
        let side = slot_width.min(slot_height - LABEL_HEIGHT - 15.0);
        let spare_height = (slot_height - LABEL_HEIGHT - side).min(2.0 * GUTTER);
        for (index, (label, puzzle)) in puzzles.iter().enumerate() {
            let x = MARGIN + (index % columns) as f32 * (slot_width + GUTTER) + (slot_width - side) / 2.0;
            let y = top + (index / columns) as f32 * (LABEL_HEIGHT + side + spare_height) + LABEL_HEIGHT;
            let shown = if is_key { puzzle.solution() } else { puzzle.givens() };
            self.shapes.push(LABEL.fitting(label, side).write(label, x, y - 7.0));
            self.shapes.extend(board::draw(shown, puzzle.givens(), self.sheet.style, Area { x, y, side }));
        }
    }

    fn foot(&mut self, index: usize) {
        let language = self.sheet.language;
        let baseline = self.sheet.paper.points().1 - MARGIN + 14.0;
        let number = say!(language, "worksheet-page", page = index + 1, pages = self.sheet.page_count());
        self.shapes.push(FOOT.write(&say!(language, "app-name"), MARGIN, baseline));
        self.shapes.push(FOOT.write(&number, MARGIN + self.room - FOOT.width(&number), baseline));
    }
}

fn number_rules(size: Size, language: Language) -> String {
    let last = size.digits().last().map(|digit| digit.to_string()).unwrap_or_default();
    if size <= Size::Nine {
        say!(language, "worksheet-rules-numbers", last = last)
    } else {
        say!(language, "worksheet-rules-letters", last = last)
    }
}
