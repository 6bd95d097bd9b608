//! One page on a child: the path, the tasks, what is hard, and the latest games.

use jiff::ZonedDateTime;

use super::drawing::{Artwork, Leaf, Path, Pen, SOFT_INK};
use super::error::WorksheetError;
use super::flow::{BODY, FOOT, Flow, LABEL, MARGIN, SUBTITLE, TITLE};
use super::sheet::Paper;
use super::{font, name, pdf};
use crate::class::{Difficulty, Standing, Summary, Task, TaskProgress};
use crate::game::{Land, STAR};
use crate::record::{Attempt, Outcome};
use crate::words::{self, Language, Tell, say};

const HEADING: Pen = Pen { size: 13.0, ..TITLE };
const CELL: Pen = Pen { size: 10.0, ..BODY };
const HEADING_HEIGHT: f32 = 34.0;
const ROW_HEIGHT: f32 = 16.5;
const MOST_TASKS: usize = 7;
const MOST_TECHNIQUES: usize = 4;

pub(crate) fn report_pdf(
    summary: &Summary<'_>,
    now: &ZonedDateTime,
    paper: Paper,
    language: Language,
) -> Result<Vec<u8>, WorksheetError> {
    pdf::write(say!(language, "report-title"), paper, language, [draw(summary, now, paper, language)])
}

pub(super) fn draw(summary: &Summary<'_>, now: &ZonedDateTime, paper: Paper, language: Language) -> Leaf {
    let mut flow = Flow::new(paper);
    head(&mut flow, summary, language);
    path(&mut flow, summary, language);
    tasks(summary, language).draw(&mut flow, MOST_TASKS, language);
    difficulties(summary, language).draw(&mut flow, MOST_TECHNIQUES, language);
    let rows_left = (flow.bottom() - flow.y - HEADING_HEIGHT) / ROW_HEIGHT - 1.0;
    games(summary, now, language).draw(&mut flow, rows_left as usize, language);
    flow.foot(&words::date(now.date(), language), language);
    flow.leaf
}

/// A file's or a class's name may be in any script, and is not worth refusing the page for.
fn write(flow: &mut Flow, words: &str, pen: Pen, (x, room): (f32, f32), baseline: f32) {
    let words = words.replace(|symbol| !font::has(symbol), "?");
    flow.add([pen.fitting(&words, room).write(&words, x, baseline)]);
}

fn head(flow: &mut Flow, summary: &Summary<'_>, language: Language) {
    let (child, sticker) = (&summary.row.child, 56.0);
    let place = (MARGIN, flow.room - sticker - 12.0);
    if name::is_printable(child.name.as_str()) {
        write(flow, child.name.as_str(), TITLE, place, MARGIN + TITLE.size);
    } else {
        flow.add([Path::lines(format!("M{MARGIN} {}h260", MARGIN + TITLE.size + 2.0), SOFT_INK, 0.6)]);
    }
    let title = say!(language, "report-title");
    let parts = [title.as_str(), summary.class_name, child.group.as_ref().map_or("", |group| group.as_str())];
    let line = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    write(flow, &line, Pen { colour: SOFT_INK, ..BODY }, place, MARGIN + 45.0);
    let origin = (MARGIN + flow.room - sticker, MARGIN);
    flow.leaf.artwork.push(Artwork { svg: summary.row.stage.sticker(), origin, width: sticker });
    flow.y += 50.0;
}

fn heading(flow: &mut Flow, words: &str) {
    flow.y += HEADING_HEIGHT;
    let rule = format!("M{MARGIN} {}h{}", flow.y - 2.0, flow.room);
    flow.add([HEADING.write(words, MARGIN, flow.y - 8.0), Path::lines(rule, SOFT_INK, 0.8)]);
}

fn path(flow: &mut Flow, summary: &Summary<'_>, language: Language) {
    const LANDS_ABREAST: usize = 6;
    let (row, stage) = (&summary.row, summary.row.stage);
    heading(flow, &say!(language, "report-path"));
    let signpost = say!(language, "path-signpost", number = stage.number(), title = stage.title(language));
    write(flow, &format!("{} · {signpost}", stage.land().title(language)), BODY, (MARGIN, flow.room), flow.y + 16.0);
    flow.y += 26.0;

    let step = (flow.room + 10.0) / LANDS_ABREAST as f32;
    for lands in summary.lands().collect::<Vec<_>>().chunks(LANDS_ABREAST) {
        for (index, &land) in lands.iter().enumerate() {
            land_bar(flow, summary, land, (MARGIN + index as f32 * step, step - 10.0), language);
        }
        flow.y += 44.0;
    }

    let totals = [
        (say!(language, "report-stars"), row.stars.to_string()),
        (Standing::DoneAlone.tell(language), row.won_alone.to_string()),
        (Standing::DoneWithHelp.tell(language), row.won_with_help.to_string()),
        (say!(language, "sheet-help"), row.help.to_string()),
        (say!(language, "report-time"), words::duration(row.time)),
    ];
    for (index, (label, figure)) in totals.iter().enumerate() {
        let place = (MARGIN + index as f32 * step, step - 6.0);
        write(flow, figure, SUBTITLE, place, flow.y + 20.0);
        write(flow, label, FOOT, place, flow.y + 32.0);
    }
    flow.y += 34.0;
}

/// The land's name, a bar of the stars won there, and their count.
fn land_bar(flow: &mut Flow, summary: &Summary<'_>, land: Land, (x, width): (f32, f32), language: Language) {
    const WON: [u8; 3] = [0xA3, 0x5F, 0x00];
    const TO_WIN: [u8; 3] = [0xDD; 3];
    let ((won, all), y) = (summary.stars_in(land), flow.y);
    let pen = if land == summary.row.stage.land() { Pen { size: CELL.size, ..LABEL } } else { CELL };
    write(flow, &land.title(language), pen, (x, width), y + 10.0);
    let bar =
        |share: f32, colour| Path::lines(format!("M{} {}h{}", x + 3.0, y + 19.0, (width - 6.0) * share), colour, 6.0);
    flow.add([Some(bar(1.0, TO_WIN)), (won > 0).then(|| bar(won as f32 / all as f32, WON))].into_iter().flatten());
    flow.leaf.artwork.push(Artwork { svg: STAR, origin: (x, y + 26.5), width: 10.0 });
    write(flow, &format!("{won} / {all}"), FOOT, (x + 13.0, width), y + 35.0);
}

struct Section {
    heading: String,
    /// Each with its share of the page's width.
    columns: Vec<(String, f32)>,
    /// The most telling first.
    rows: Vec<Vec<String>>,
    if_empty: String,
}

impl Section {
    fn draw(self, flow: &mut Flow, most: usize, language: Language) {
        let all = self.rows.len();
        let some_of = || say!(language, "report-some-of", heading = &self.heading, shown = most, all = all);
        heading(flow, &if all > most { some_of() } else { self.heading.clone() });
        let line = |flow: &mut Flow, cells: &[String], pen: Pen| {
            let mut x = MARGIN;
            flow.y += ROW_HEIGHT;
            for (cell, (_, share)) in cells.iter().zip(&self.columns) {
                write(flow, cell, pen, (x, flow.room * share - 8.0), flow.y - 4.0);
                x += flow.room * share;
            }
        };
        if self.rows.is_empty() {
            flow.y += ROW_HEIGHT;
            return write(flow, &self.if_empty, CELL, (MARGIN, flow.room), flow.y - 2.0);
        }
        line(flow, &self.columns.iter().map(|(title, _)| title.clone()).collect::<Vec<_>>(), FOOT);
        self.rows.iter().take(most).for_each(|cells| line(flow, cells, CELL));
    }
}

fn tasks(summary: &Summary<'_>, language: Language) -> Section {
    let row = |(task, progress): &(&Task, TaskProgress)| {
        let due = task.due.map_or_else(|| "–".to_owned(), |due| words::date(due, language));
        let done = format!("{} / {}", progress.done(), progress.puzzles.len());
        vec![task.title(language), due, progress.standing.tell(language), done]
    };
    Section {
        heading: say!(language, "report-tasks"),
        columns: vec![
            (say!(language, "report-task"), 0.28),
            (say!(language, "report-due"), 0.27),
            (say!(language, "report-now"), 0.22),
            (say!(language, "mark-done"), 0.23),
        ],
        rows: summary.tasks.iter().rev().map(row).collect(),
        if_empty: say!(language, "report-no-tasks"),
    }
}

fn difficulties(summary: &Summary<'_>, language: Language) -> Section {
    let row = |&Difficulty { technique, games, .. }: &Difficulty| {
        let (plain, usual) = (technique.plain_name(language), technique.tell(language));
        vec![if plain == usual { usual } else { format!("{plain} ({usual})") }, games.to_string()]
    };
    Section {
        heading: say!(language, "report-hard"),
        columns: vec![(say!(language, "report-technique"), 0.55), (say!(language, "report-games"), 0.45)],
        rows: summary.difficulties.iter().map(row).collect(),
        if_empty: say!(language, "report-nothing-hard"),
    }
}

fn games(summary: &Summary<'_>, now: &ZonedDateTime, language: Language) -> Section {
    let row = |(attempt, kind): (&Attempt, String)| {
        let result = match attempt.outcome {
            Outcome::Done if attempt.is_unaided_win() => Standing::DoneAlone.tell(language),
            Outcome::Done => Standing::DoneWithHelp.tell(language),
            Outcome::Tried | Outcome::Revealed => say!(language, "scores-revealed"),
        };
        let date = words::date(now.time_zone().to_datetime(attempt.finished_at).date(), language);
        vec![kind, date, result, words::duration(attempt.time), attempt.help.to_string()]
    };
    Section {
        heading: say!(language, "scores-recent"),
        columns: vec![
            (say!(language, "sheet-puzzle"), 0.28),
            (say!(language, "sheet-finished"), 0.27),
            (say!(language, "sheet-outcome"), 0.22),
            (say!(language, "report-time"), 0.1),
            (say!(language, "sheet-help"), 0.145),
        ],
        rows: summary.games(language).map(row).collect(),
        if_empty: say!(language, "report-no-games"),
    }
}
