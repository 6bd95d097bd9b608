//! Worksheets: the choices, and a preview that follows them.

mod view;

use std::sync::Arc;

use super::event::{Event, Status};
use super::paper::Previewing;
use crate::engine::{Grid, Seed};
use crate::game::{PuzzleKind, Stage};
use crate::record::Symbols;
use crate::ui::input::Key;
use crate::ui::state::{Action, Purpose, Session};
use crate::ui::work::{Document, Done, Job, Preview, SheetPuzzles, SheetSettings};
use crate::words::say;
use crate::worksheet::{Paper, PerPage, Style};

const MOST_PUZZLES: usize = 600;

#[derive(Debug)]
pub(in crate::ui) struct State {
    contents: Contents,
    kind: PuzzleKind,
    stage: Stage,
    seed: Seed,
    /// The puzzle that was on screen when Print was asked for.
    current: Option<Grid>,
    count: String,
    first: String,
    title: String,
    paper: Paper,
    per_page: PerPage,
    style: Style,
    answers: bool,
    cut_outs: bool,
    /// New puzzles are of mixed levels, in order and with their ratings.
    is_booklet: bool,
    page: usize,
    previewing: Previewing,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Contents {
    Fresh,
    Stage,
    File,
    Current,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Contents(Contents),
    Kind(PuzzleKind),
    Stage(Stage),
    Count(String),
    First(String),
    Title(String),
    Paper(Paper),
    PerPage(PerPage),
    Style(Style),
    Answers(bool),
    CutOuts(bool),
    Booklet(bool),
    Page(usize),
    Save,
}

fn number(text: &str) -> usize {
    text.parse().unwrap_or(1).max(1)
}

impl State {
    pub(in crate::ui) fn new(session: &Session, current: Option<Grid>) -> Self {
        let style = match session.preferences().symbols {
            Symbols::Numbers => Style::Numbers,
            Symbols::Pictures => Style::Pictures,
            Symbols::Both => Style::Both,
        };
        Self {
            contents: if current.is_some() { Contents::Current } else { Contents::Fresh },
            kind: session.usual_kind(),
            stage: session.progress.current(),
            seed: session.seed,
            per_page: if current.is_some() { PerPage::One } else { PerPage::Four },
            current,
            count: "4".to_owned(),
            first: "1".to_owned(),
            title: say!(session.language(), "print-default-title"),
            paper: Paper::A4,
            style,
            answers: false,
            cut_outs: false,
            is_booklet: false,
            page: 0,
            previewing: Previewing::default(),
        }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        let digits = |text: String| text.chars().filter(char::is_ascii_digit).take(8).collect::<String>();
        self.previewing.is_stopped = false;
        match message {
            Message::Contents(contents) => {
                let games = session
                    .library()
                    .filter(|_| contents == Contents::File)
                    .map(|library| library.games.entries.len().min(24));
                self.count = games.map_or(self.count.clone(), |games| games.to_string());
                (self.contents, self.page) = (contents, 0);
                if contents == Contents::Stage {
                    self.style = Style::of_stage(self.stage);
                }
            }
            Message::Kind(kind) => (self.kind, self.seed) = (kind, session.seed),
            Message::Stage(stage) => {
                if stage.has_pictures() != self.stage.has_pictures() {
                    self.style = Style::of_stage(stage);
                }
                self.stage = stage;
            }
            Message::Count(text) if number(&digits(text.clone())) > MOST_PUZZLES => {
                self.count = MOST_PUZZLES.to_string()
            }
            Message::Count(text) => self.count = digits(text),
            Message::First(text) => self.first = digits(text),
            Message::Title(title) => self.title = title,
            Message::Paper(paper) => self.paper = paper,
            Message::PerPage(per_page) => self.per_page = per_page,
            Message::Style(style) => self.style = style,
            Message::Answers(answers) => self.answers = answers,
            Message::CutOuts(cut_outs) => self.cut_outs = cut_outs,
            Message::Booklet(is_booklet) => self.is_booklet = is_booklet,
            Message::Page(page) => self.page = page,
            Message::Save => {
                let save = |preview: &Arc<Preview>| Action::Choose(Purpose::Save(Document::Worksheet(preview.clone())));
                return self.current_preview(session).map_or(Action::None, save);
            }
        }
        Action::None
    }

    fn settings(&self, session: &Session) -> SheetSettings {
        let count = number(&self.count);
        let puzzles = match (self.contents, &self.current, session.library()) {
            (Contents::Current, Some(givens), _) => SheetPuzzles::One(givens.clone()),
            (Contents::File, _, Some(library)) => {
                let numbered = (1..).zip(&library.games.entries).skip(number(&self.first) - 1).take(count);
                SheetPuzzles::Games(
                    numbered.filter_map(|(number, entry)| Some((number, entry.grid.clone().ok()?))).collect(),
                )
            }
            (Contents::Stage, ..) => SheetPuzzles::Stage { stage: self.stage, count, seed: self.seed },
            _ if self.is_booklet => SheetPuzzles::Booklet { kind: self.kind, count, seed: self.seed },
            _ => SheetPuzzles::Fresh { kind: self.kind, count, seed: self.seed },
        };
        let Self { paper, per_page, style, answers, cut_outs, page, .. } = *self;
        SheetSettings {
            puzzles,
            title: self.title.clone(),
            paper,
            per_page,
            style,
            answers,
            cut_outs,
            language: session.language(),
            page,
        }
    }

    /// The preview, if it is of the choices as they stand.
    fn current_preview(&self, session: &Session) -> Option<&Arc<Preview>> {
        self.previewing.preview.as_ref().filter(|preview| preview.settings == self.settings(session))
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        let page = self.previewing.preview.as_ref().map_or(0, |preview| preview.page);
        match key {
            Key::Enter => self.update(Message::Save, session),
            Key::PageUp => self.update(Message::Page(page.saturating_sub(1)), session),
            Key::PageDown => self.update(Message::Page(page + 1), session),
            _ => Action::None,
        }
    }

    fn wanted_job(&self, session: &Session) -> Option<Job> {
        let is_due = !self.previewing.is_stopped && self.current_preview(session).is_none();
        is_due.then(|| Job::Print(Box::new(self.settings(session)), self.previewing.preview.clone()))
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) => return self.key(key, session),
            Event::Finished(Done::Preview(outcome)) => self.previewing.take(outcome),
            Event::Stopped => self.previewing.is_stopped = true,
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status {
            title: Some(say!(session.language(), "print-title")),
            job: self.wanted_job(session),
            ..Status::default()
        }
    }
}
