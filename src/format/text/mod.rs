//! The one tolerant reader of text: games files, puzzles on one line, and grids of rows, framed or not.
//!
//! Each line is a whole puzzle, a row, a rule or prose. Rows are kept until the end, since what an empty field or a
//! line of dashes means depends on the rest of the file, and are then stacked into grids.

mod blanks;
mod label;
mod margin;
mod one_line;
mod quick;
mod row;
mod sheet_error;
mod stack;
mod stray;
pub(super) mod symbol;
mod tidy;
mod words;

pub(super) use self::blanks::commonest;
pub(super) use self::label::without_markup;
pub(super) use self::one_line::WIDEST_ROW;
use self::row::{Break, Row};
use self::stack::Found;
use self::stray::StrayMarks;
use super::apps::{link, solo};
use super::checks::Haul;
use super::error::Cause;
use super::layout::{Evidence, HEADER, ROWS_COMMENT, swapped};
use super::lines::{Line, lines};
use super::marks::{Parts, mentions_a_mark};
use super::states::{self, Form};
use super::variants::{self, OnLine, f_puzzles};
use super::{Collection, Entry, FormatError, Kind, Layout, Marks, Reading, Source, position};
use crate::engine::{Grid, Size};

/// A puzzle that a strict reader has found, and whose lines are not read again.
pub(super) struct Block {
    pub(super) entry: Entry,
    pub(super) last_line: usize,
    pub(super) form: Form,
}

/// `blocks` are in the order of the text.
pub(super) fn read(text: &str, blocks: Vec<Block>, layout: Option<Layout>) -> Result<Collection, FormatError> {
    let mut scan = Scan::default();
    let mut blocks = blocks.into_iter().peekable();
    let mut objects = f_puzzles::objects(text).peekable();
    let (mut last_taken, mut object_end) = (0, 0);
    for line in lines(text) {
        let block = blocks.next_if(|block| block.entry.line == line.number);
        let line_end = line.start + line.text.len();
        let mut is_in_object = line.start < object_end;
        while let Some(place) = objects.next_if(|place| place.start < line_end) {
            (is_in_object, object_end) = (true, place.end);
            let is_last = objects.peek().is_none_or(|next| next.start >= line_end);
            let rest = text.get(place.end..line_end).filter(|_| is_last).unwrap_or_default();
            scan.whole(line.number, vec![f_puzzles::read(&text[place.clone()])], Parts::of(rest).marks);
            scan.entries
                .last_mut()
                .into_iter()
                .for_each(|entry| entry.stand(|_| f_puzzles::standing(&text[place.clone()])));
            scan.haul.check()?;
        }
        match block {
            _ if is_in_object => {}
            Some(Block { entry, last_line, form }) => {
                last_taken = last_line;
                scan.add_block(Found { entry, form });
            }
            None if line.number > last_taken => scan.line(line),
            None => {}
        }
        scan.haul.check()?;
    }
    let mut collection = scan.finish(layout);
    if let (Kind::Other(Source::SadMan), [entry]) = (collection.kind, &mut collection.entries[..]) {
        entry.stand(|givens| Some(position::of_sadman(text, givens.size())));
    }
    Ok(collection)
}

#[derive(Default)]
struct Scan {
    /// The puzzles that stand on one line.
    entries: Vec<Entry>,
    /// The lines of those that follow a sentence.
    quoted: Vec<usize>,
    /// One has stood since the last puzzle or row.
    after_sentence: bool,
    blocks: Vec<Found>,
    rows: Vec<Row>,
    stray_marks: Vec<StrayMarks>,
    /// What has stood since the last row.
    before: Break,
    /// Our first line or a mark has been seen.
    ours: bool,
    layout: Option<Layout>,
    source: Option<Source>,
    /// Inside a SadMan section other than `[Puzzle]`.
    skipping: bool,
    /// The first link in a sentence that holds no puzzle, which is reported if nothing else does.
    mentioned_link: Option<Entry>,
    haul: Haul,
}

impl Scan {
    fn add(&mut self, entry: Entry) {
        self.haul.add(&entry);
        self.quoted.extend(std::mem::take(&mut self.after_sentence).then_some(entry.line));
        self.entries.push(entry);
        self.before = Break::Prose;
    }

    fn add_block(&mut self, block: Found) {
        self.haul.add(&block.entry);
        self.blocks.extend((!self.skipping).then_some(block));
        self.before = Break::Prose;
    }

    fn pass(&mut self, parting: Break) {
        self.before = self.before.max(parting);
    }

    fn line(&mut self, Line { number, text, .. }: Line<'_>) {
        let trimmed = text.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '"');
        if self.section(trimmed) || self.skipping {
            self.pass(Break::Prose);
        } else if let Some(grid) = quick::grid(text.as_bytes()) {
            return self.add(Entry::unmarked(number, Ok(grid)));
        } else if let Some((givens, standing)) = position::of_sukaku(trimmed) {
            return self.add(Entry::unmarked(number, Ok(givens)).standing_at(|_| Some(standing)));
        } else if let Some((cells, spacing)) = quick::row(text.as_bytes()) {
            self.add_row(Row::new(number, self.before, cells, spacing));
        } else if let Some(OnLine { grids, end }) = variants::read_line(text) {
            self.whole(number, grids, Parts::of(&text[end..]).marks);
        } else if let Some(row) = sheet_error::flagged(text).filter(|_| !mentions_a_mark(text)) {
            self.cells(number, &row, Some(Marks::default()));
        } else if trimmed.starts_with('#') || trimmed.starts_with("//") {
            self.comment(trimmed);
        } else {
            let Parts { body, marks, .. } = Parts::of(text);
            let grids = solo::read_id(trimmed).map_or_else(|| link::read(body), |grid| vec![grid]);
            if !grids.is_empty() {
                self.whole(number, grids, marks);
            } else if let Some(cause) = self.empty_link(number, body) {
                self.whole(number, vec![Err(cause)], marks);
            } else {
                self.cells(number, body, marks);
            }
        }
        if let Some(entry) = self.entries.iter_mut().rev().take_while(|entry| entry.line == number).last() {
            entry.stand(|givens| position::of_line(text, givens));
        }
    }

    /// Why the link that a line starts with holds no puzzle. Beside one, or after other words, it only names a source.
    fn empty_link(&mut self, line: usize, body: &str) -> Option<Cause> {
        let words = body.contains('/').then(|| body.split_whitespace())?;
        let (place, cause) =
            words.enumerate().find_map(|(place, word)| Some((place, f_puzzles::link::why_empty(word)?)))?;
        if place > 0 {
            self.mentioned_link.get_or_insert(Entry::unmarked(line, Err(cause)));
            return None;
        }
        let has_puzzle = one_line::read(body).iter().flatten().any(|grid| grid.empty_count() > 0);
        (!has_puzzle).then_some(cause)
    }

    fn add_row(&mut self, row: Row) {
        self.ours |= row.marks.as_ref().is_some_and(|marks| !marks.is_empty());
        row.marks.iter().for_each(|marks| self.haul.add_marks(marks));
        self.rows.push(row);
        (self.before, self.after_sentence) = (Break::None, false);
    }

    /// Follows SadMan's sections, and tells whether the line starts one.
    fn section(&mut self, line: &str) -> bool {
        let name = line.trim_end().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let Some(name) = name.filter(|name| name.len() > 2 && name.chars().all(char::is_alphabetic)) else {
            return false;
        };
        let is = |section: &str| name.eq_ignore_ascii_case(section);
        let is_puzzle = is("puzzle");
        // Some files give the puzzle first, with no heading.
        if is_puzzle || ["state", "pencilmarks", "colours"].into_iter().any(is) {
            self.source = Some(Source::SadMan);
        }
        self.skipping = self.source == Some(Source::SadMan) && !is_puzzle && !self.ours;
        true
    }

    fn comment(&mut self, line: &str) {
        self.ours |= says(line, HEADER);
        if says(line, ROWS_COMMENT) {
            self.layout = Some(Layout::Rows);
        }
        self.pass(Break::Blank);
    }

    fn cells(&mut self, line: usize, body: &str, marks: Option<Marks>) {
        let body = symbol::to_ascii(body);
        let body = &*symbol::with_dots_for_nothing(without_markup(&body));
        if body.trim_matches(' ').is_empty() {
            return self.pass_line(line, body, marks, Break::Blank);
        }
        let grids = one_line::read(body);
        if !grids.is_empty() {
            self.after_sentence |= body.split_once(": ").is_some_and(|(words, _)| !words.contains(char::is_numeric));
            return self.whole(line, grids, marks.filter(|_| !(self.ours && mentions_a_mark(body))));
        }
        match Row::read(body, line, self.before) {
            Some(row) if row.is_rule() => {
                if body.trim_start().starts_with("*--") {
                    self.source.get_or_insert(Source::SimpleSudoku);
                }
                self.pass(Break::Rule);
            }
            Some(row) if row.cells.len() > WIDEST_ROW => match one_line::from_row(&row) {
                Some(grid) => self.whole(line, vec![grid], marks),
                // A long rule may part bands as well as puzzles.
                None if row.is_hollow() => self.pass(Break::Blank),
                None => self.pass(Break::Prose),
            },
            Some(row) => {
                let lacks_colon = row.has_remark && row.cells.len() == Size::Four.side() && mentions_a_mark(body);
                self.add_row(Row { marks: marks.filter(|_| !lacks_colon), ..row });
            }
            None => self.pass_line(line, body, marks, Break::Prose),
        }
    }

    /// Passes a line without cells. Marks on it count unless they end a sentence, as in `Well done: Ada`.
    fn pass_line(&mut self, line: usize, body: &str, marks: Option<Marks>, parting: Break) {
        if marks.is_some_and(|marks| !marks.is_empty()) && !body.trim_end().ends_with(char::is_alphabetic) {
            let last_cells = self.rows.last().map(|row| row.line).max(self.entries.last().map(|entry| entry.line));
            let has_title = body.contains(char::is_alphanumeric);
            self.stray_marks.push(StrayMarks { line, follows_game: !has_title && last_cells == Some(line - 1) });
        }
        self.after_sentence |= body.contains([':', '.', ',', '?', '!']);
        self.pass(parting);
    }

    fn whole(&mut self, line: usize, grids: Vec<Result<Grid, Cause>>, marks: Option<Marks>) {
        self.pass(Break::Prose);
        for grid in grids {
            if self.haul.check().is_err() {
                break;
            }
            self.ours |= marks.as_ref().is_some_and(|marks| !marks.is_empty());
            self.add(Entry::unmarked(line, grid).with_marks(marks.clone()));
        }
    }

    fn finish(mut self, layout: Option<Layout>) -> Collection {
        let mut found = margin::grids(self.rows);
        let is_games = self.ours || (self.blocks.is_empty() && are_hand_written_games(&found, &self.entries));
        found.append(&mut self.blocks);
        let reading = settle_layout(&mut found, layout.or(self.layout), self.ours);
        let quoted = self.quoted.iter().map(|&line| (line, Form::Quoted));
        let forms =
            found.iter().map(|found| (found.entry.line, found.form)).chain(quoted).filter(|_| !is_games).collect();

        let mut entries = self.entries;
        if !found.is_empty() {
            entries.extend(found.into_iter().map(|found| found.entry));
            entries.sort_by_key(|entry| entry.line);
        }
        if is_games {
            self.stray_marks.iter().for_each(|marks| marks.report(&mut entries));
            return Collection { entries, kind: Kind::Games, reading, caveats: Vec::new() };
        }
        entries.extend(self.mentioned_link.filter(|_| entries.is_empty()));
        let source = self.source.unwrap_or(Source::Text);
        let caveats = states::fold(&mut entries, &forms, source);
        Collection { entries, kind: Kind::Other(source), reading, caveats }
    }
}

/// Whether a comment has the wanted words, whatever its case, spaces and signs.
pub(super) fn says(comment: &str, wanted: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|symbol| symbol.is_alphanumeric()).map(|symbol| symbol.to_ascii_lowercase())
    }
    letters(comment).eq(letters(wanted))
}

/// Decides what the lines of the plain 4x4 games hold, and turns them if that is boxes.
fn settle_layout(found: &mut [Found], asked: Option<Layout>, ours: bool) -> Reading {
    let evidence = match found.iter().any(|found| found.form == Form::PlainFour { is_own_form: true }) {
        _ if ours => Evidence::Ours,
        true => Evidence::OwnForm,
        false => Evidence::OtherForm,
    };
    let plain = found.iter().filter(|found| found.form.is_plain_four());
    let reading = Reading::of(plain.flat_map(|found| &found.entry.grid), asked, evidence);
    if reading.layout() == Layout::Boxes {
        let plain = found.iter_mut().filter(|found| found.form.is_plain_four());
        plain.flat_map(|found| &mut found.entry.grid).for_each(|grid| *grid = swapped(grid));
    }
    reading
}

/// Whether a file without our first line or a mark is a games file all the same, by its plain four-line games.
fn are_hand_written_games(found: &[Found], one_liners: &[Entry]) -> bool {
    let mut readable = found.iter().filter(|found| found.entry.grid.is_ok()).peekable();
    match readable.peek() {
        Some(_) => readable.all(|found| found.form.is_plain_four()),
        None => one_liners.is_empty() && !found.is_empty() && found.iter().all(|found| found.form.is_plain_four()),
    }
}
