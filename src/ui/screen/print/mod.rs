//! Worksheets: the choices, and a preview that follows them.

mod view;

use std::sync::Arc;

use super::{Face, Sort};
use crate::engine::{Grid, Seed};
use crate::record::Symbols;
use crate::ui::Element;
use crate::ui::input::Key;
use crate::ui::state::{Action, Purpose, Session};
use crate::ui::work::{Document, Done, Job, Order, Proof, SheetPuzzles};
use crate::words::{Language, say};
use crate::worksheet::{Paper, PerPage, Style};

const MOST_PUZZLES: usize = 600;

#[derive(Debug)]
pub(in crate::ui) struct State {
    source: Source,
    sort: Sort,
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
    page: usize,
    proof: Option<Arc<Proof>>,
    /// Why there is no proof of the latest order.
    problem: Option<String>,
    /// The latest order failed or was stopped, and is not tried again until a choice changes.
    is_stopped: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Source {
    Fresh,
    File,
    Current,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Source(Source),
    Sort(Sort),
    Count(String),
    First(String),
    Title(String),
    Paper(Paper),
    PerPage(PerPage),
    Style(Style),
    Answers(bool),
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
            source: if current.is_some() { Source::Current } else { Source::Fresh },
            sort: Sort::usual(session),
            seed: session.seed,
            per_page: if current.is_some() { PerPage::One } else { PerPage::Four },
            current,
            count: "4".to_owned(),
            first: "1".to_owned(),
            title: say!(session.language(), "print-default-title"),
            paper: Paper::A4,
            style,
            answers: false,
            page: 0,
            proof: None,
            problem: None,
            is_stopped: false,
        }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        let digits = |text: String| text.chars().filter(char::is_ascii_digit).take(8).collect::<String>();
        self.is_stopped = false;
        match message {
            Message::Source(source) => {
                let games = session
                    .library()
                    .filter(|_| source == Source::File)
                    .map(|library| library.games.entries.len().min(24));
                self.count = games.map_or(self.count.clone(), |games| games.to_string());
                (self.source, self.page) = (source, 0);
            }
            Message::Sort(sort) => (self.sort, self.seed) = (sort, session.seed),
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
            Message::Page(page) => self.page = page,
            Message::Save => {
                let save = |proof: &Arc<Proof>| Action::Choose(Purpose::Save(Document::Worksheet(proof.clone())));
                return self.current_proof(session).map_or(Action::None, save);
            }
        }
        Action::None
    }

    fn order(&self, session: &Session) -> Order {
        let count = number(&self.count);
        let puzzles = match (self.source, &self.current, session.library()) {
            (Source::Current, Some(givens), _) => SheetPuzzles::One(givens.clone()),
            (Source::File, _, Some(library)) => {
                let numbered = (1..).zip(&library.games.entries).skip(number(&self.first) - 1).take(count);
                SheetPuzzles::Games(
                    numbered.filter_map(|(number, entry)| Some((number, entry.grid.clone().ok()?))).collect(),
                )
            }
            _ => SheetPuzzles::Fresh { sort: self.sort, count, seed: self.seed },
        };
        let Self { paper, per_page, style, answers, page, .. } = *self;
        Order {
            puzzles,
            title: self.title.clone(),
            paper,
            per_page,
            style,
            answers,
            language: session.language(),
            page,
        }
    }

    /// The proof, if it is of the choices as they stand.
    fn current_proof(&self, session: &Session) -> Option<&Arc<Proof>> {
        self.proof.as_ref().filter(|proof| proof.order == self.order(session))
    }
}

impl Face for State {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a> {
        view::view(self, session)
    }

    fn title(&self, language: Language) -> Option<String> {
        Some(say!(language, "print-title"))
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        let page = self.proof.as_ref().map_or(0, |proof| proof.page);
        match key {
            Key::Enter => self.update(Message::Save, session),
            Key::PageUp => self.update(Message::Page(page.saturating_sub(1)), session),
            Key::PageDown => self.update(Message::Page(page + 1), session),
            _ => Action::None,
        }
    }

    fn wants(&self, session: &Session) -> Option<Job> {
        let is_due = !self.is_stopped && self.current_proof(session).is_none();
        is_due.then(|| Job::Print(Box::new(self.order(session)), self.proof.clone()))
    }

    fn finished(&mut self, done: Done, _: &Session) {
        match done {
            Done::Proof(Ok(proof)) => (self.proof, self.problem) = (Some(proof), None),
            Done::Proof(Err(problem)) => (self.problem, self.is_stopped) = (Some(problem), true),
            _ => {}
        }
    }

    fn stopped(&mut self) {
        self.is_stopped = true;
    }
}
