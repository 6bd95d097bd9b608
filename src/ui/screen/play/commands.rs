//! What the Game and Edit commands do to a game.

use super::remark::Remark;
use super::{State, Tutor};
use crate::engine::{Candidate, CellSet};
use crate::game::{CellCheck, Check, Effect, Game, Help, Move};
use crate::record::{Origin, Outcome};
use crate::ui::input::{Command, Mode};
use crate::ui::screen::entry::Intent;
use crate::ui::screen::slides::Turn;
use crate::ui::state::{Action, Prompt, Session};

impl State {
    pub(super) fn accepts(&self, command: &Command) -> bool {
        let game = &self.game;
        match command {
            Command::Undo => game.can_undo(),
            Command::Redo => game.can_redo(),
            Command::Reset => game.can_reset() || game.ending().is_some(),
            Command::Pause => game.ending().is_none(),
            Command::Keep => !matches!(self.origin, Origin::File { .. }),
            Command::Watch => !game.is_paused(),
            Command::Tool(tool) => self.accepts_tool(tool),
            Command::Part => matches!(self.tutor, Tutor::Showing(..)),
            Command::ClearNotes if game.board().markup().has_corner_marks() => game.is_live(),
            Command::ClearNotes => {
                game.is_live() && game.board().squares().any(|(_, square)| square.is_open() && !square.notes.is_empty())
            }
            Command::Notes | Command::Erase | Command::FillNotes | Command::BackToCorrect => game.is_live(),
            Command::Check | Command::CheckCell | Command::Hint | Command::Solve => game.is_live(),
            _ => false,
        }
    }

    pub(super) fn obey(&mut self, command: Command, session: &Session) -> Action {
        match command {
            Command::Check => return self.check(session),
            Command::CheckCell => return self.check_cell(session),
            Command::Solve => return Prompt::Solve.into(),
            Command::Hint => self.hint(session),
            Command::Pause => self.game.set_paused(!self.game.is_paused()),
            Command::Tool(tool) => return self.use_tool(tool, session),
            Command::Part => self.turn(Turn::Part, session),
            Command::Notes => self.toggle_mode(Mode::Notes),
            Command::Erase if self.has_tools && self.wipe(session) => {}
            Command::Erase => self.carry_out(Some(Intent::Erase(self.entry.selected)), session),
            Command::Undo => self.change(Game::undo),
            Command::Redo => self.change(Game::redo),
            Command::FillNotes => self.change(|game| game.play(Move::FillNotes)),
            Command::ClearNotes => self.change(|game| game.play(Move::ClearNotes)),
            Command::BackToCorrect if !self.grants_help() => {}
            Command::BackToCorrect => self.remark = Some(Remark::WentBack(self.change(Game::back_to_correct))),
            Command::Reset if self.finish.is_some() => {
                *self =
                    Self::new(self.player.clone(), self.game.puzzle().clone(), self.origin.clone(), self.level, None);
            }
            Command::Reset => {
                self.change(Game::reset);
                (self.remark, self.keeps_notes) = (Some(Remark::Reset), false);
            }
            _ => {}
        }
        Action::None
    }

    pub(super) fn hint(&mut self, session: &Session) {
        match self.tutor {
            Tutor::Silent => {
                if self.grants_help() {
                    self.game.take_help(Help::Hint);
                    self.pen.others = CellSet::EMPTY;
                    (self.tutor, self.remark) = (Tutor::Thinking, None);
                }
            }
            Tutor::Thinking => {}
            Tutor::Showing(..) => self.turn(Turn::Forward, session),
        }
    }

    pub(super) fn turn(&mut self, turn: Turn, session: &Session) {
        let Tutor::Showing(hint, slides) = &mut self.tutor else { return };
        if !self.game.is_live() {
            return;
        }
        if !slides.turn(turn) {
            // A player who has understood can answer straight from the pad.
            return slides.figure().and_then(|figure| figure.target).into_iter().for_each(|cell| self.entry.aim(cell));
        }
        let effect = hint.effect();
        self.tutor = Tutor::Silent;
        if let Effect::Erase(cell) | Effect::Place(Candidate { cell, .. }) = effect {
            self.entry.aim(cell);
        }
        if let Some(play) = Move::of(effect, session.preferences().clear_notes) {
            self.take(play, session);
        }
    }

    fn check(&mut self, session: &Session) -> Action {
        self.tutor = Tutor::Silent;
        match self.game.check() {
            Check::Right => return self.conclude(Outcome::Done, session),
            Check::Unfinished { left } => self.remark(Remark::Unfinished(left)),
            Check::Wrong { cells, again } => {
                self.remark(Remark::Wrong(cells));
                if !again {
                    return Action::Record(self.attempt(Outcome::Tried, session));
                }
            }
        }
        Action::None
    }

    pub(super) fn check_cell(&mut self, session: &Session) -> Action {
        if !self.grants_help() {
            return Action::None;
        }
        let cell = self.entry.selected;
        self.tutor = Tutor::Silent;
        let remark = match self.game.check_cell(cell) {
            CellCheck::Won => return self.conclude(Outcome::Done, session),
            CellCheck::Empty => Remark::NothingToCheck,
            CellCheck::Fixed => Remark::Fixed,
            CellCheck::Locked(digit) => Remark::Locked(digit),
            CellCheck::Removed(digit) => Remark::Removed(digit),
        };
        self.remark(remark);
        Action::None
    }

    pub(in crate::ui) fn reveal(&mut self, session: &Session) -> Action {
        if !self.game.is_live() || self.has_help_limit() {
            return Action::None;
        }
        self.game.reveal();
        self.conclude(Outcome::Revealed, session)
    }
}
