//! Typing in a puzzle, with a light that tells how many solutions it has.

use std::borrow::Cow;

use iced::widget::row;
use lucide_icons::Icon;

use super::entry::{self, DigitEntry, Intent};
use super::event::{Event, Status, commands_where};
use super::setter::{self, Outcome, Setter};
use crate::engine::figure::Figure;
use crate::engine::{Cell, Digit, Grid, Level, Puzzle, Size, Verdict};
use crate::game::Board;
use crate::record::Origin;
use crate::ui::board::{BoardLayout, Breach, Pad, Strip, strip, tool};
use crate::ui::chrome::board_page;
use crate::ui::input::{Caption, Command, Key, caption};
use crate::ui::kit::{ButtonStyle, Urgency, button, icon};
use crate::ui::state::{Action, Output, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{Done, Job, PuzzleSource};
use crate::words::{Tell, say};

#[derive(Debug)]
pub(in crate::ui) struct State {
    grid: Grid,
    is_unsaved: bool,
    undo: Vec<Grid>,
    redo: Vec<Grid>,
    entry: DigitEntry,
    light: Light,
    /// While rules are being set, it has the panel and the keys.
    setter: Option<Setter>,
}

#[derive(Debug, Clone, PartialEq)]
enum Light {
    Checking,
    Unknown,
    NoSolution,
    /// Two solutions have these digits in this cell.
    Several(Cell, [Digit; 2]),
    One(Puzzle, Option<Level>),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Entry(entry::Message),
    Setter(setter::Message),
    Size(Size),
    Play,
}

impl Light {
    fn of(verdict: &Verdict, puzzle: Option<Puzzle>) -> Self {
        match (verdict, puzzle) {
            (_, Some(puzzle)) => Self::One(puzzle, None),
            (Verdict::NoSolution, _) => Self::NoSolution,
            (Verdict::Several(first, second), _) => {
                let digits = |cell| Some([first.get(cell)?, second.get(cell)?]).filter(|[a, b]| a != b);
                first.size().cells().find_map(|cell| Some(Self::Several(cell, digits(cell)?))).unwrap_or(Self::Unknown)
            }
            _ => Self::Unknown,
        }
    }
}

impl State {
    pub(in crate::ui) fn new(grid: Grid) -> Self {
        Self {
            grid,
            is_unsaved: false,
            undo: Vec::new(),
            redo: Vec::new(),
            entry: DigitEntry::default(),
            light: Light::Checking,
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
        (self.light, self.is_unsaved) = (Light::Checking, true);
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
            Some(Intent::Erase(cell)) => grid.set(cell, None),
            Some(Intent::Shift { from, to }) => {
                grid.set(from, None);
                grid.set(to, self.grid.get(from))
            }
            None => return,
        };
        self.replace(grid);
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
        matches!(self.light, Light::One(..)) && self.grid.empty_count() > 0
    }

    fn strip<'a>(&self, look: Look) -> Strip<'a, Output<Message>> {
        let (language, palette, wording) =
            (look.language, look.palette, look.under(self.grid.rules()).wording(self.grid.size()));
        let (tone, sign, text) = match &self.light {
            _ if self.is_blank() => return strip(None, say!(language, "editor-start"), Vec::new()),
            _ if let Some(breach) = self.breach(look) => (palette.wrong, Icon::CircleX, breach.words),
            Light::Checking => (palette.accent, Icon::Hourglass, say!(language, "editor-checking")),
            Light::Unknown => (palette.hint, Icon::CircleQuestionMark, say!(language, "ill-posed-gave-up")),
            Light::NoSolution => (palette.wrong, Icon::CircleX, say!(language, "editor-none")),
            Light::Several(_, [one, other]) => (
                palette.hint,
                Icon::Split,
                say!(language, "editor-several", one = wording.digit(*one), other = wording.digit(*other)),
            ),
            Light::One(..) if !self.is_playable() => (palette.hint, Icon::Eraser, say!(language, "editor-full")),
            Light::One(_, None) => (palette.right, Icon::CircleCheck, say!(language, "editor-one")),
            Light::One(_, Some(level)) => {
                (palette.right, Icon::CircleCheck, say!(language, "editor-one-graded", level = level.tell(language)))
            }
        };
        // It is checked after every digit, and to say so each time would drown the cell.
        let urgency = if self.light == Light::Checking { Urgency::Never } else { Urgency::News };
        strip(Some(tone), text, vec![icon(sign, 28.0).color(tone.ink).into()]).read(urgency)
    }

    fn breach(&self, look: Look) -> Option<Breach> {
        Breach::on(&self.grid, self.entry.selected, look.under(self.grid.rules()).wording(self.grid.size()))
    }

    fn digits_view<'a>(&self, look: Look, layout: BoardLayout) -> View<'a, Message> {
        let (language, board) = (look.language, self.board());
        let tool = |icon, command: Command| tool(look, icon, command.clone(), self.accepts(&command));
        let tools = vec![
            tool(Icon::Eraser, Command::Erase),
            tool(Icon::Undo2, Command::Undo),
            tool(Icon::RotateCcw, Command::Reset),
        ];
        let play = button(look, caption!(language, "welcome-play"))
            .icon(Icon::Play)
            .style(ButtonStyle::Primary)
            .on_press_if(self.is_playable(), Message::Play);
        let pad = Pad {
            tools,
            finish: vec![play, tool(Icon::Bookmark, Command::Keep)],
            ..self.entry.pad(look, layout, &board, Message::Entry)
        }
        .with_rules(&board);
        let doubt = match self.light {
            Light::Several(cell, _) if !self.is_blank() => {
                Some(Cow::Owned(Figure { target: Some(cell), ..Figure::default() }))
            }
            _ => None,
        };
        let grid =
            self.entry.board(look, Cow::Owned(board), layout, Message::Entry).errors(self.grid.clashes()).figure(doubt);
        let broken = self.breach(look).map(|breach| breach.area).unwrap_or_default();
        layout.arrange(grid.broken(broken), pad, self.strip(look))
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let (language, layout) = (look.language, BoardLayout::new(look, self.grid.size()));
        let is_tight = look.is_compact() || look.large_board;
        let sizes = Size::ALL.map(|size| {
            let name = if is_tight { size.side().to_string() } else { size.tell(language) };
            let chip = button(look, Caption::new(format!("size-{}", size.side()), name))
                .read_as(|_| size.tell(language))
                .choice(size == self.grid.size())
                .width(if is_tight { 36 } else { 72 })
                .padding(0);
            chip.on_press(Message::Size(size)).into()
        });
        let body = match &self.setter {
            Some(setter) => setter.view(look, layout, &self.grid).map(|output| output.map(Message::Setter)),
            None => self.digits_view(look, layout),
        };
        board_page(
            session,
            Command::Back.tell(language),
            say!(language, "editor-title"),
            Some(row(sizes).spacing(4).into()),
            body,
        )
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
            self.entry.aim(size.cell((index + 1).min(size.area() - 1)));
        }
        Action::None
    }

    fn accepts(&self, command: &Command) -> bool {
        match command {
            Command::Erase => self.setter.is_none(),
            Command::SetRules => true,
            Command::Undo => !self.undo.is_empty(),
            Command::Redo => !self.redo.is_empty(),
            Command::Reset | Command::Watch => !self.is_blank(),
            Command::Keep => self.is_playable(),
            _ => false,
        }
    }

    fn command(&mut self, command: Command) {
        match command {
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
    }

    fn wanted_job(&self) -> Option<Job> {
        match &self.light {
            Light::Checking if !self.is_blank() => Some(Job::Examine(self.grid.clone())),
            Light::One(puzzle, None) => Some(Job::Grade(puzzle.clone())),
            _ => None,
        }
    }

    fn finished(&mut self, done: Done) {
        match (done, &mut self.light) {
            (Done::Examined(grid, verdict, puzzle), light) if grid == self.grid => *light = Light::of(&verdict, puzzle),
            (Done::Graded(givens, graded), Light::One(_, level)) if givens == self.grid => *level = Some(graded),
            _ => {}
        }
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) if self.setter.is_some() => self.set_rules(|setter, grid| setter.key(&key, grid.rules())),
            Event::Escape if self.setter.is_some() => {
                self.set_rules(|setter, grid| setter.key(&Key::Escape, grid.rules()))
            }
            Event::Key(key) => return self.key(key, session),
            Event::Escape if self.entry.held.take().is_some() => {}
            Event::Command(command) => self.command(command),
            Event::Finished(done) => self.finished(done),
            Event::Stopped if self.light == Light::Checking => self.light = Light::Unknown,
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let is_choosing = self.setter.as_ref().is_some_and(Setter::is_choosing);
        Status {
            title: Some(say!(session.language(), "editor-title")),
            commands: commands_where(|command| self.accepts(command)),
            job: self.wanted_job(),
            puzzle: (!self.is_blank()).then(|| self.grid.clone()),
            phase: self.setter.as_ref().map_or(0, |setter| 1 + usize::from(setter.is_choosing())),
            starts_focused: is_choosing,
            takes_arrows: !is_choosing,
            ..Status::default()
        }
    }
}
