//! A game being played.

mod card;
mod commands;
pub(in crate::ui) mod demo;
mod ending;
mod marking;
mod pen;
mod remark;
mod speech;
mod stage_card;
mod strip;
mod task;
mod tools;
mod view;

use std::path::Path;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::audible::Chime;
use super::entry::{self, DigitEntry, Intent};
use super::event::{Event, Status, commands_where};
use super::naming::game_name;
use super::slides::{Slides, Turn};
use crate::class::TaskId;
use crate::engine::{Grid, Level, Puzzle};
use crate::game::{Game, Help, Hint, Journal, Move, PuzzleKind};
use crate::record::{Attempt, Nickname, Origin, SavedGame};
use crate::sound::Cue;
use crate::ui::board::Pick;
use crate::ui::input::{Command, Key};
use crate::ui::state::{Action, Session};
use crate::ui::work::{Done, Job};
use crate::words::Wording;
use demo::Demo;
use pen::Pen;
use remark::Remark;

#[derive(Debug)]
pub(in crate::ui) struct State {
    pub(in crate::ui) game: Game,
    player: Nickname,
    origin: Origin,
    level: Option<Level>,
    terms: Terms,
    entry: DigitEntry,
    pen: Pen,
    has_tools: bool,
    /// Automatic notes have been filled in.
    keeps_notes: bool,
    remark: Option<Remark>,
    chime: Option<Chime>,
    tutor: Tutor,
    demo: Demo,
    finish: Option<Finish>,
    /// The latest attempt recorded here, whose mark goes with the puzzle if it is kept.
    judged: Option<Box<(Attempt, Journal)>>,
    saved: Saved,
    now: Instant,
}

#[derive(Debug)]
struct Finish {
    at: Instant,
    attempt: Attempt,
    /// The best unaided time before this one: on this game if it is a file's, or else at this size and level.
    earlier_best: Option<Duration>,
}

/// What the teacher has set for this puzzle. Its givens decide, however it was opened.
#[derive(Debug, Default)]
struct Terms {
    /// It is kept after the win that closes the task.
    task: Option<TaskId>,
    help_limit: Option<u32>,
}

/// The most that a running clock may be ahead of its save. A logout gives the window no chance to save it.
const UNSAVED_TIME: Duration = Duration::from_secs(30);

/// What the store has of this game.
#[derive(Debug, Clone, Copy)]
enum Saved {
    /// What was read from it. Until the player moves, even the time that passes is not worth writing.
    AsRead {
        revision: usize,
    },
    AsWritten {
        revision: usize,
        time: Duration,
    },
    /// Its origin has changed.
    Outdated,
}

#[derive(Debug, Default)]
enum Tutor {
    #[default]
    Silent,
    Thinking,
    Showing(Hint, Slides),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Entry(entry::Message),
    Pick(Pick),
    Turn(Turn),
    ShowWrong,
    Next,
    Replay,
    /// Any press or key in a first game.
    Stirred,
}

impl State {
    pub(in crate::ui) fn new(
        player: Nickname,
        puzzle: Puzzle,
        origin: Origin,
        level: Option<Level>,
        save: Option<&SavedGame>,
    ) -> Self {
        let resumed =
            save.map(|save| Game::restore(puzzle.clone(), save.journal.clone())).filter(|game| game.ending().is_none());
        // A pasted puzzle that is already being played stays the game that it was.
        let origin = save.filter(|_| origin == Origin::Typed).map_or(origin, |save| save.origin.clone());
        let remark = resumed.as_ref().map(|_| Remark::Resumed);
        let game = resumed.unwrap_or_else(|| Game::new(puzzle));
        Self {
            saved: Saved::AsRead { revision: game.revision() },
            level: level.or(save.and_then(|save| save.level)).filter(|_| origin.stage().is_none()),
            game,
            player,
            origin,
            terms: Terms::default(),
            entry: DigitEntry::default(),
            pen: Pen::default(),
            has_tools: false,
            keeps_notes: false,
            remark,
            chime: None,
            tutor: Tutor::Silent,
            demo: Demo::default(),
            finish: None,
            judged: None,
            now: Instant::now(),
        }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Entry(message) => self.enter(message, session),
            Message::Turn(turn) => self.turn(turn, session),
            Message::ShowWrong if self.game.is_live() && self.grants_help() => {
                self.game.show_wrong();
                self.remark = Some(Remark::WrongShown);
            }
            Message::Pick(pick) if self.game.is_live() => {
                self.remark.take_if(|remark| remark.is_passing());
                self.pick(pick, session);
            }
            Message::ShowWrong | Message::Pick(_) => {}
            Message::Next => return self.next(session),
            Message::Replay => return self.replay(),
            Message::Stirred => self.demo.interrupt(self.now),
        }
        Action::None
    }

    fn enter(&mut self, message: entry::Message, session: &Session) {
        if self.game.is_live() {
            self.remark.take_if(|remark| remark.is_passing());
            if !self.press_with_pen(message, session) {
                let intent = self.entry.update(message, self.game.board());
                self.carry_out(intent, session);
            }
        }
    }

    fn carry_out(&mut self, intent: Option<Intent>, session: &Session) {
        let play = match intent {
            None => return,
            Some(_) if !self.game.board().square(self.entry.selected).is_open() => {
                return self.remark(Remark::Fixed);
            }
            Some(Intent::Digit(candidate)) => Move::Place { candidate, sweep: session.preferences().clear_notes },
            Some(Intent::Note(candidate)) => Move::ToggleNote(candidate),
            Some(Intent::Erase(cell)) => Move::Erase(cell),
            Some(Intent::Shift { from, to }) => Move::Shift { from, to, sweep: session.preferences().clear_notes },
        };
        self.take(play, session);
        self.entry.held = self.entry.held.filter(|&digit| self.entry.notes || self.game.board().left(digit) > 0);
    }

    /// What was said about the board no longer holds once it changes.
    fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game.board().clone();
        let result = change(&mut self.game);
        if *self.game.board() != before {
            (self.remark, self.tutor) = (None, Tutor::Silent);
            self.sound(Cue::of_change(&before.digits(), &self.game.board().digits()));
        }
        result
    }

    fn remark(&mut self, remark: Remark) {
        self.remark = Some(remark);
        self.sound(remark.cue());
    }

    fn sound(&mut self, cue: Option<Cue>) {
        self.chime = cue.map(Chime::new).or(self.chime);
    }

    pub(in crate::ui) fn set_present(&mut self, is_present: bool) {
        self.game.set_away(!is_present);
    }

    /// The game, if it has changed since it was last saved. A running clock is a change only now and then.
    pub(in crate::ui) fn take_save(&mut self) -> Option<SavedGame> {
        let (revision, time) = (self.game.revision(), self.game.time());
        let is_saved = match self.saved {
            Saved::AsRead { revision: read } => read == revision,
            Saved::AsWritten { revision: written, time: then } => {
                let is_near = self.game.is_running() && time.abs_diff(then) < UNSAVED_TIME;
                written == revision && (then == time || is_near)
            }
            Saved::Outdated => false,
        };
        if is_saved || revision == 0 || self.game.ending().is_some() {
            return None;
        }
        self.saved = Saved::AsWritten { revision, time };
        Some(SavedGame {
            player: self.player.clone(),
            origin: self.origin.clone(),
            givens: self.game.puzzle().givens().clone(),
            level: self.level,
            journal: self.game.journal().clone(),
            saved_at: Timestamp::now(),
        })
    }

    /// Carries on from a save in which another window has played this game further.
    pub(in crate::ui) fn catch_up(&mut self, saves: &[SavedGame]) {
        let (puzzle, journal) = (self.game.puzzle(), self.game.journal());
        let further = saves.iter().find(|save| save.givens == *puzzle.givens() && save.journal.is_ahead_of(journal));
        if further.is_some() {
            let (player, origin, entry) = (self.player.clone(), self.origin.clone(), self.entry.clone());
            *self = Self { entry, ..Self::new(player, puzzle.clone(), origin, self.level, further) };
        }
    }

    pub(in crate::ui) fn rename(&mut self, player: &Nickname) {
        self.player = player.clone();
        self.judged.iter_mut().for_each(|judged| judged.0.player = player.clone());
    }

    /// Watching the computer solve this puzzle shows its answer.
    pub(in crate::ui) fn watched(&mut self) {
        self.game.take_help(Help::Watch);
    }

    /// Makes this a game of a file, if it has these givens. Returns the attempt whose mark the file should get.
    pub(in crate::ui) fn kept(&mut self, givens: &Grid, origin: Origin) -> Option<Box<(Attempt, Journal)>> {
        if self.game.puzzle().givens() != givens {
            return None;
        }
        (self.origin, self.saved) = (origin.clone(), Saved::Outdated);
        self.judged.as_mut()?.0.origin = origin;
        self.judged.clone()
    }

    pub(in crate::ui) fn file_moved(&mut self, from: &Path, to: &Path) {
        if let Origin::File { path, .. } = &mut self.origin
            && path == from
        {
            (*path, self.saved) = (to.to_owned(), Saved::Outdated);
        }
    }

    fn hint_job(&self, session: &Session) -> Job {
        let board = self.game.board();
        Job::Hint {
            puzzle: self.game.puzzle().clone(),
            digits: board.digits(),
            notes: board.notes(),
            taught: session.taught(self.origin.stage()),
        }
    }

    fn title(&self, session: &Session) -> String {
        let by_origin = || game_name(&self.origin, self.game.puzzle().givens(), self.level, session.language());
        self.title_in_task(session).unwrap_or_else(by_origin)
    }

    fn way_back(&self) -> Command {
        match (self.task(), self.origin.stage()) {
            (Some(_), _) => Command::Task,
            (None, Some(_)) => Command::Path,
            (None, None) => Command::Games,
        }
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        match key {
            Key::Enter if self.finish.is_some() => return self.next(session),
            Key::Enter | Key::Space if self.game.is_paused() => self.game.set_paused(false),
            _ if !self.game.is_live() => {}
            Key::Enter => return self.check_cell(session),
            Key::PageUp => self.turn(Turn::Back, session),
            Key::PageDown => self.turn(Turn::Page, session),
            _ => {
                self.remark.take_if(|remark| remark.is_passing());
                if !(self.has_tools && self.key_with_pen(&key, session)) {
                    let intent = self.entry.key(&key, self.game.board());
                    self.carry_out(intent, session);
                }
            }
        }
        Action::None
    }

    fn is_untouched(&self) -> bool {
        self.game.revision() == 0 && self.entry == DigitEntry::default()
    }

    fn close(&mut self) -> bool {
        !matches!(std::mem::take(&mut self.tutor), Tutor::Silent) || self.entry.held.take().is_some() || self.pen.lift()
    }

    fn tick(&mut self, now: Instant, session: &Session) {
        self.now = now;
        self.game.tick(now);
        self.follow_terms(session);
        self.follow_preferences(session);
        self.demo.tick(now, &self.game, session);
    }

    /// It gives way to a hint, and to a check's verdict.
    pub(in crate::ui) fn demo_scene(&self) -> Option<demo::Scene> {
        let is_quiet = matches!(self.tutor, Tutor::Silent) && self.remark.is_none_or(Remark::is_passing);
        self.demo.scene(self.now, &self.game).filter(|_| is_quiet)
    }

    fn pace(&self) -> Option<Duration> {
        match self.ripple() {
            Some(ripple) if ripple.progress < 1.0 => Some(Duration::from_millis(30)),
            _ => self.demo.pace(self.now, &self.game).or(self.game.is_running().then_some(Duration::from_secs(1))),
        }
    }

    fn wanted_job(&self, session: &Session) -> Option<Job> {
        match self.tutor {
            Tutor::Thinking => Some(self.hint_job(session)),
            // A nearly full board must set no best time for its level.
            _ if self.origin.stage().is_some() => None,
            _ => self.level.is_none().then(|| Job::Grade(self.game.puzzle().clone())),
        }
    }

    fn finished(&mut self, done: Done, session: &Session) {
        match done {
            Done::Graded(level) => self.level = Some(level),
            Done::Hint(hint) if matches!(self.tutor, Tutor::Thinking) => {
                let slides = Slides::new(hint.frames_in(wording(&self.game, session), self.prefers_notation(session)));
                self.tutor = Tutor::Showing(hint, slides);
                self.sound(Some(Cue::Hint));
            }
            _ => {}
        }
    }

    fn reword(&mut self, session: &Session) {
        let in_notation = self.prefers_notation(session);
        if let Tutor::Showing(hint, slides) = &mut self.tutor {
            slides.reword(hint.frames_in(wording(&self.game, session), in_notation));
        }
    }

    fn kind(&self) -> PuzzleKind {
        PuzzleKind::like(self.game.puzzle().givens(), self.level)
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) => return self.key(key, session),
            Event::Escape if self.close() => {}
            Event::Command(command) => return self.obey(command, session),
            Event::Tick(now) => self.tick(now, session),
            Event::Finished(done) => self.finished(done, session),
            Event::Stopped if matches!(self.tutor, Tutor::Thinking) => self.tutor = Tutor::Silent,
            Event::Reload => self.reword(session),
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status {
            title: Some(self.title(session)),
            commands: commands_where(|command| self.accepts(command)),
            has_tools: self.has_tools,
            tools_in_use: self.tools_in_use(),
            pace: self.pace(),
            job: self.wanted_job(session),
            puzzle: Some(self.game.puzzle().givens().clone()),
            kind: Some(self.kind()),
            path_stage: self.origin.stage(),
            way_back: Some(self.way_back()),
            speech: self.speech(session),
            chime: self.chime,
            phase: usize::from(self.finish.is_some()),
            takes_arrows: self.finish.is_none(),
            ..Status::default()
        }
    }
}

fn wording(game: &Game, session: &Session) -> Wording {
    session.look().under(game.board().rules()).wording(game.board().size())
}
