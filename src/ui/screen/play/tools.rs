//! What the Tools menu does to a game.

use super::remark::Remark;
use super::{State, Tutor, view, wording};
use crate::engine::Position;
use crate::game::{Filter, Help, Hint, Move};
use crate::ui::input::{Command, Tool};
use crate::ui::state::{Action, Prompt, Question, Session};

impl State {
    pub(super) fn accepts_tool(&self, tool: &Tool) -> bool {
        let (game, markup) = (&self.game, self.game.board().markup());
        match tool {
            _ if !self.has_tools || game.is_paused() => false,
            Tool::SolutionPath | Tool::CopyPicture => true,
            Tool::CopyPosition(form) => form.holds(game.puzzle().givens()),
            Tool::CopyHint => matches!(self.tutor, Tutor::Showing(..)),
            Tool::WipeDrawings => game.is_live() && markup.iter().any(|mark| mark.is_drawing()),
            Tool::Symmetry(_) => false,
            _ => game.is_live(),
        }
    }

    pub(super) fn tools_in_use(&self) -> Vec<Command> {
        let pairs = (self.game.board().markup().filter() == Some(Filter::Pairs)).then_some(Tool::Pairs);
        pairs.into_iter().chain([Tool::Mode(self.mode())]).map(Command::Tool).collect()
    }

    pub(super) fn use_tool(&mut self, tool: Tool, session: &Session) -> Action {
        let (puzzle, board) = (self.game.puzzle(), self.game.board());
        match tool {
            Tool::StepsNow => match Hint::position(puzzle, &board.digits(), &board.notes()) {
                Ok(position) => return self.ask(Help::Hint, Some(position)),
                // The mistake comes first, and a hint shows it.
                Err(_) => self.hint(session),
            },
            Tool::SolutionPath => return self.ask(Help::Watch, None),
            Tool::Mode(mode) => self.toggle_mode(mode),
            Tool::Pairs => self.take(Move::Filter(Filter::Pairs), session),
            Tool::SelectAll => self.select(board.size().cells().collect(), self.entry.selected),
            Tool::WipeDrawings => self.take(Move::WipeDrawings(board.size().cells().collect()), session),
            Tool::Checkpoints => return Prompt::Checkpoints(board.markup().checkpoints().cloned().collect()).into(),
            Tool::SetCheckpoint(name) => {
                self.game.set_checkpoint(name);
                self.remark(Remark::CheckpointSet);
            }
            Tool::ReturnTo(checkpoint) => {
                self.change(|game| game.return_to(&checkpoint));
                self.remark(Remark::Returned);
            }
            Tool::CopyPosition(form) => return Action::CopyText(form.write(puzzle.givens(), &board.standing())),
            Tool::CopyHint if let Tutor::Showing(hint, _) = &self.tutor => {
                return Action::CopyText(hint.text(wording(&self.game, session), self.prefers_notation(session)));
            }
            Tool::CopyPicture => return view::snapshot(self, session).map_or(Action::None, Action::CopyPicture),
            Tool::CopyHint | Tool::Practise | Tool::Order | Tool::Symmetry(_) => {}
        }
        Action::None
    }

    fn ask(&mut self, help: Help, position: Option<Position>) -> Action {
        self.game.take_help(help);
        self.tutor = Tutor::Silent;
        Action::Analyse(Box::new(Question {
            puzzle: self.game.puzzle().clone(),
            position,
            has_game: self.game.is_live(),
        }))
    }

    pub(super) fn prefers_notation(&self, session: &Session) -> bool {
        self.has_tools && session.preferences().notation
    }

    /// The tools come and go with their switch, and automatic notes begin by filling the board.
    pub(super) fn follow_preferences(&mut self, session: &Session) {
        self.has_tools = session.has_tools_at(self.game.board().size());
        if !self.has_tools {
            self.pen = Default::default();
        }
        let keeps_notes = self.has_tools && session.preferences().automatic_notes && !self.game.is_paused();
        if !std::mem::replace(&mut self.keeps_notes, keeps_notes) && keeps_notes {
            self.game.play(Move::FillNotes);
        }
    }

    /// Makes a move. With automatic notes, one that changes a digit brings the notes up to date too.
    pub(in crate::ui) fn take(&mut self, play: Move, session: &Session) {
        let board = self.game.board();
        let is_automatic = session.has_tools_at(board.size()) && session.preferences().automatic_notes;
        let refills = is_automatic && board.after(&play).digits() != board.digits();
        self.change(|game| game.play(if refills { Move::All(vec![play, Move::FillNotes]) } else { play }));
    }
}
