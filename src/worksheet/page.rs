//! Lays out one page: its heading, its grids and its foot.

use super::board::{self, Area};
use super::cut_outs::Tray;
use super::drawing::{Path, Pen, SOFT_INK, Shape};
use super::flow::{BODY, Flow, GUTTER, LABEL, LABEL_HEIGHT, MARGIN, SUBTITLE, TITLE, room};
use super::rules::Legend;
use super::sheet::{Contents, Paper, Slot, Style, Worksheet};
use crate::engine::Size;
use crate::pictures::Look;
use crate::words::{Language, Statement, say, statements};

/// The most of a puzzle's height that its rules in words may take.
const WORDS_SHARE: f32 = 0.38;
const CAPTION_SIZE: f32 = 9.0;

/// `number` and `count` are for its foot.
pub(super) fn draw(sheet: &Worksheet, contents: &Contents<'_>, number: usize, count: usize) -> Vec<Shape> {
    let language = sheet.language;
    let has_pictures = contents.slots.iter().any(|slot| slot.style != Style::Numbers);
    let has_cut_outs = sheet.cut_outs && has_pictures && !contents.is_key;
    let mut flow = Flow::new(sheet.paper);
    title(&mut flow, &sheet.heading_lines());
    if contents.is_key {
        flow.paragraph(&say!(language, "worksheet-answers"), SUBTITLE);
    } else {
        name_and_date(&mut flow, contents.name, language);
        if has_cut_outs {
            flow.paragraph(&say!(language, "worksheet-rules-cut-outs"), BODY);
        } else {
            rules(&mut flow, &contents.slots, language);
        }
    }
    let captions = if contents.is_key { Vec::new() } else { variant_rules(&mut flow, &contents.slots, language) };
    grids(&mut flow, contents, &captions, has_cut_outs);
    flow.foot(&say!(language, "worksheet-page", page = number, pages = count), language);
    flow.leaf.shapes
}

pub(super) fn has_room_for(title: &str, paper: Paper) -> bool {
    let fits = |lines: Vec<String>| lines.len() <= 2 && lines.iter().all(|line| SUBTITLE.width(line) <= room(paper));
    title.len() < 1000 && fits(SUBTITLE.wrap(title, room(paper)))
}

fn title(flow: &mut Flow, lines: &[String]) {
    let fitting = lines.iter().map(|line| TITLE.fitting(line, flow.room - 1.0).size).fold(TITLE.size, f32::min);
    let pen = if lines.len() > 2 { SUBTITLE } else { Pen { size: fitting.max(SUBTITLE.size), ..TITLE } };
    lines.iter().for_each(|line| flow.paragraph(line, pen));
}

fn name_and_date(flow: &mut Flow, name: Option<&str>, language: Language) {
    let baseline = flow.y + 26.0;
    let fields =
        [(say!(language, "worksheet-name"), name, 0.0, 0.62), (say!(language, "worksheet-date"), None, 0.66, 1.0)];
    for (word, entry, from, to) in fields {
        let x = MARGIN + flow.room * from;
        let (start, end) = (x + BODY.width(&word) + 6.0, MARGIN + flow.room * to);
        let line = format!("M{start} {}H{end}", baseline + 2.0);
        flow.add([BODY.write(&word, x, baseline), Path::lines(line, SOFT_INK, 0.6)]);
        let pen = Pen { size: 18.0, ..TITLE };
        flow.add(entry.map(|entry| pen.fitting(entry, end - start - 4.0).write(entry, start + 4.0, baseline - 3.0)));
    }
    flow.y = baseline + 16.0;
}

/// One sentence and, where there are pictures, a row of them to copy from.
fn rules(flow: &mut Flow, slots: &[Slot<'_>], language: Language) {
    let size = |slot: &&Slot<'_>| slot.puzzle.size();
    let (Some(smallest), Some(largest)) = (slots.iter().min_by_key(size), slots.iter().max_by_key(size)) else {
        return;
    };
    let sentence = match (smallest.style, largest.style) {
        (Style::Pictures, Style::Pictures) => say!(language, "worksheet-rules-pictures"),
        (Style::Pictures, _) => say!(language, "worksheet-rules-mixed-pictures"),
        _ if size(&smallest) == size(&largest) => number_rules(size(&largest), language),
        _ => say!(language, "worksheet-rules-mixed"),
    };
    flow.paragraph(&sentence, BODY);
    if let Some(slot) = slots.iter().filter(|slot| slot.style != Style::Numbers).max_by_key(size) {
        let side = 36.0;
        for digit in slot.puzzle.size().digits() {
            let place = Area { x: MARGIN - 4.0 + digit.index() as f32 * (side + 4.0), y: flow.y + 2.0, side };
            flow.add(board::symbol(digit, Look::Solid, slot.style, place));
        }
        flow.y += side;
    }
}

/// Writes them once if the page's puzzles have the same. Otherwise returns what must stand below each grid.
fn variant_rules(flow: &mut Flow, slots: &[Slot<'_>], language: Language) -> Vec<Vec<Statement>> {
    let each: Vec<_> = slots.iter().map(|slot| statements(slot.puzzle.givens().rules(), language)).collect();
    let Some(shared) = each.first().filter(|&first| each.iter().all(|other| other == first)) else { return each };
    let legend = Legend::fitting(shared, BODY.size, (flow.room, (flow.bottom() - flow.y) * WORDS_SHARE));
    flow.add(legend.draw(MARGIN, flow.y + 2.0));
    flow.y += legend.height();
    Vec::new()
}

fn grids(flow: &mut Flow, contents: &Contents<'_>, captions: &[Vec<Statement>], has_cut_outs: bool) {
    let (columns, rows) = contents.per_page.columns_and_rows();
    let top = flow.y + 14.0;
    let slot_width = (flow.room - GUTTER * (columns - 1) as f32) / columns as f32;
    let slot_height = |tray_height: f32| (flow.bottom() - tray_height - top) / rows as f32;
    let fitted =
        |caption: &Vec<Statement>| Legend::fitting(caption, CAPTION_SIZE, (slot_width, slot_height(0.0) * WORDS_SHARE));
    let captions: Vec<Legend> = captions.iter().map(fitted).collect();
    let around = LABEL_HEIGHT + captions.iter().map(Legend::height).fold(0.0, f32::max);
    let largest_side = |tray_height: f32| slot_width.min(slot_height(tray_height) - around - 15.0);

    // The pictures are as large as the cells, so the two share what room there is.
    let mut side = largest_side(0.0);
    let tray = |side: f32| has_cut_outs.then(|| Tray::of(&contents.slots, side, flow.room));
    let tray_height = |side: f32| tray(side).map_or(0.0, |tray| tray.height());
    while side > largest_side(tray_height(side)) {
        side -= 1.0;
    }

    let spare_height = (slot_height(tray_height(side)) - around - side).min(2.0 * GUTTER);
    let tray = tray(side).map(|tray| tray.draw(flow.bottom()));
    for (index, Slot { label, puzzle, style }) in contents.slots.iter().enumerate() {
        let left = MARGIN + (index % columns) as f32 * (slot_width + GUTTER);
        let x = left + (slot_width - side) / 2.0;
        let y = top + (index / columns) as f32 * (around + side + spare_height) + LABEL_HEIGHT;
        let shown = if contents.is_key { puzzle.solution() } else { puzzle.givens() };
        flow.add([LABEL.fitting(label, side).write(label, x, y - 7.0)]);
        flow.add(board::draw(shown, puzzle.givens(), *style, Area { x, y, side }));
        flow.add(captions.get(index).into_iter().flat_map(|caption| caption.draw(left, y + side + 6.0)));
    }
    flow.add(tray.into_iter().flatten());
}

fn number_rules(size: Size, language: Language) -> String {
    let last = size.digits().last().map(|digit| digit.to_string()).unwrap_or_default();
    if size <= Size::Nine {
        say!(language, "worksheet-rules-numbers", last = last)
    } else {
        say!(language, "worksheet-rules-letters", last = last)
    }
}
