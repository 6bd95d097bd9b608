//! Typing in a puzzle, with a light that tells how many solutions it has.

mod light;
mod view;

use super::entry::{self, DigitEntry, Intent};
use super::event::{Event, Status, commands_where};
use super::setter::{self, Outcome, Setter};
use crate::engine::{Cell, CellSet, Grid, Size, Symmetry};
use crate::game::Board;
use crate::record::Origin;
use crate::ui::input::{Command, Key, Tool};
use crate::ui::state::{Action, Question, Session};
use crate::ui::work::{Job, PuzzleSource};
use crate::words::say;
use light::{Light, Solutions};

#[derive(Debug)]
pub(in crate::ui) struct State {
    grid: Grid,
    is_unsaved: bool,
    undo: Vec<Grid>,
    redo: Vec<Grid>,
    entry: DigitEntry,
    light: Light,
    /// That of the givens which the setter wants.
    symmetry: Symmetry,
    /// Every empty cell shows the digits that it can still take.
    shows_openings: bool,
    /// While rules are being set, it has the panel and the keys.
    setter: Option<Setter>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Entry(entry::Message),
    Setter(setter::Message),
    Size(Size),
    Play,
}

impl State {
    pub(in crate::ui) fn new(grid: Grid) -> Self {
        Self {
            grid,
            is_unsaved: false,
            undo: Vec::new(),
            redo: Vec::new(),
            entry: DigitEntry::default(),
            light: Light::default(),
            symmetry: Symmetry::None,
            shows_openings: false,
            setter: None,
        }
    }

    /// The grid, if it has changed since it was last taken.
    pub(in crate::ui) fn take_draft(&mut self) -> Option<Grid> {
        std::mem::take(&mut self.is_unsaved).then(|| self.grid.clone())
    }

    pub(in crate::ui) fn replace(&mut self, grid: Grid) {
        if grid != self.grid {
            let before = self.show(grid);
            self.undo.push(before);
            self.redo.clear();
        }
    }

    fn show(&mut self, grid: Grid) -> Grid {
        if grid.size() != self.grid.size() {
            self.entry = DigitEntry::default();
            self.setter.iter_mut().for_each(|setter| *setter = Setter::default());
        }
        (self.light, self.is_unsaved) = (Light::default(), true);
        std::mem::replace(&mut self.grid, grid)
    }

    fn board(&self) -> Board {
        Board::showing(&Grid::under(self.grid.rules().clone()), &self.grid, &[])
    }

    fn is_blank(&self) -> bool {
        self.grid == Grid::empty(self.grid.size())
    }

    pub(super) fn update(&mut self, message: Message, _: &Session) -> Action {
        match message {
            Message::Entry(message) => {
                let intent = self.entry.update(message, &self.board());
                self.carry_out(intent);
            }
            Message::Setter(message) => self.set_rules(|setter, grid| setter.update(message, grid.rules())),
            Message::Size(size) if size != self.grid.size() => self.replace(Grid::empty(size)),
            Message::Play if self.is_playable() => {
                return Action::Run(Job::Start(PuzzleSource::Givens(self.grid.clone()), Origin::Typed));
            }
            Message::Size(_) | Message::Play => {}
        }
        Action::None
    }

    fn carry_out(&mut self, intent: Option<Intent>) {
        let mut grid = self.grid.clone();
        match intent {
            Some(Intent::Digit(candidate) | Intent::Note(candidate)) => grid.set(candidate.cell, Some(candidate.digit)),
            Some(Intent::Erase(cell)) => {
                self.partners(cell).iter().for_each(|partner| _ = grid.set(partner, None));
                grid.set(cell, None)
            }
            Some(Intent::Shift { from, to }) => {
                grid.set(from, None);
                grid.set(to, self.grid.get(from))
            }
            None => return,
        };
        self.replace(grid);
    }

    /// The cells that are given together with this one, itself included.
    fn partners(&self, cell: Cell) -> CellSet {
        self.symmetry.orbit(cell, self.grid.size())
    }

    /// The empty cells that break the symmetry.
    fn wanted_partners(&self) -> CellSet {
        let is_given = |cell| self.grid.get(cell).is_some();
        self.grid.size().cells().filter(|&cell| !is_given(cell) && self.partners(cell).iter().any(is_given)).collect()
    }

    fn set_rules(&mut self, act: impl FnOnce(&mut Setter, &Grid) -> Outcome) {
        match self.setter.as_mut().map(|setter| act(setter, &self.grid)) {
            Some(Outcome::Changed(rules)) => {
                let about = self.grid.rules().about().cloned().unwrap_or_default();
                self.replace(self.grid.with_rules(rules.described(&about)));
            }
            Some(Outcome::Closed) => self.setter = None,
            Some(Outcome::Unchanged) | None => {}
        }
    }

    fn is_playable(&self) -> bool {
        matches!(self.light.solutions, Solutions::One(..)) && self.grid.empty_count() > 0
    }

    /// Typing moves on by itself, so a puzzle can be copied row by row, with 0 or Space for an empty cell.
    fn key(&mut self, key: Key, session: &Session) -> Action {
        let (size, index) = (self.grid.size(), self.grid.size().index(self.entry.selected));
        match key {
            Key::Enter => return self.update(Message::Play, session),
            Key::Erase if self.grid.get(self.entry.selected).is_none() => {
                self.entry.aim(size.cell(index.saturating_sub(1)))
            }
            _ => {}
        }
        let intent = self.entry.key(if key == Key::Space { &Key::Zero } else { &key }, &self.board());
        self.carry_out(intent);
        if intent.is_some() && key != Key::Erase {
            let partners = self.partners(self.entry.selected);
            // Once its partners are filled, typing goes on after the first of them.
            let first = partners.iter().next().map_or(index, |first| size.index(first));
            let wanted = (partners & self.wanted_partners()).iter().next();
            self.entry.aim(wanted.unwrap_or(size.cell((first + 1).min(size.area() - 1))));
        }
        Action::None
    }

    fn accepts(&self, command: &Command, session: &Session) -> bool {
        let has_tools = session.has_tools_at(self.grid.size());
        match command {
            Command::Notes | Command::Tool(Tool::Symmetry(_)) => has_tools,
            Command::Tool(Tool::SolutionPath) => has_tools && self.is_playable(),
            Command::Erase => self.setter.is_none(),
            Command::SetRules => true,
            Command::Undo => !self.undo.is_empty(),
            Command::Redo => !self.redo.is_empty(),
            Command::Reset | Command::Watch => !self.is_blank(),
            Command::Keep => self.is_playable(),
            _ => false,
        }
    }

    fn command(&mut self, command: Command) -> Action {
        match command {
            Command::Tool(Tool::SolutionPath) if let Solutions::One(puzzle, _) = &self.light.solutions => {
                return Action::Analyse(Box::new(Question { puzzle: puzzle.clone(), position: None, has_game: false }));
            }
            Command::Tool(Tool::Symmetry(symmetry)) => self.symmetry = symmetry,
            Command::Notes => self.shows_openings ^= true,
            Command::Erase => self.carry_out(Some(Intent::Erase(self.entry.selected))),
            Command::SetRules => self.setter = self.setter.is_none().then(Setter::default),
            Command::Reset => self.replace(Grid::empty(self.grid.size())),
            Command::Undo => {
                let left = self.undo.pop().map(|grid| self.show(grid));
                self.redo.extend(left);
            }
            Command::Redo => {
                let left = self.redo.pop().map(|grid| self.show(grid));
                self.undo.extend(left);
            }
            _ => {}
        }
        Action::None
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) if self.setter.is_some() => self.set_rules(|setter, grid| setter.key(&key, grid.rules())),
            Event::Escape if self.setter.is_some() => {
                self.set_rules(|setter, grid| setter.key(&Key::Escape, grid.rules()))
            }
            Event::Key(key) => return self.key(key, session),
            Event::Escape if self.entry.held.take().is_some() => {}
            Event::Command(command) => return self.command(command),
            Event::Finished(done) => self.light.finished(done, &self.grid),
            Event::Stopped if self.light.solutions == Solutions::Checking => self.light.solutions = Solutions::Unknown,
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let is_choosing = self.setter.as_ref().is_some_and(Setter::is_choosing);
        Status {
            title: Some(say!(session.language(), "editor-title")),
            commands: commands_where(|command| self.accepts(command, session)),
            has_tools: session.has_tools_at(self.grid.size()),
            tools_in_use: vec![Tool::Symmetry(self.symmetry).into()],
            job: self.light.wanted_job(&self.grid).filter(|_| !self.is_blank()),
            puzzle: (!self.is_blank()).then(|| self.grid.clone()),
            phase: self.setter.as_ref().map_or(0, |setter| 1 + usize::from(setter.is_choosing())),
            starts_focused: is_choosing,
            takes_arrows: !is_choosing,
            ..Status::default()
        }
    }
}
