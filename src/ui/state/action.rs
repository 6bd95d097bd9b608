use std::path::PathBuf;

use super::purpose::Purpose;
use crate::engine::{Grid, Level, Position, Puzzle, Rules, Technique};
use crate::game::{Checkpoint, Journal, Lesson, Move, Stage, Standing};
use crate::record::{Attempt, Nickname, Origin, Player};
use crate::sound::Silence;
use crate::store::StoreError;
use crate::ui::board::Snapshot;
use crate::ui::input::{Caption, Command};
use crate::ui::work::{ClassRequest, Document, ExportedPuzzles, Job, Request};

/// What a screen asks of the root. It is plain data: only the root makes tasks.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Action {
    None,
    Command(Command),
    Run(Job),
    /// Cancels the work in the background.
    Stop,
    Ask(Request),
    /// A refusal is shown as a problem, and a change comes back as a reload. [`Purpose::ClassFolder`] asks for a folder.
    Class(ClassRequest),
    Show(Prompt),
    /// Does this once the PIN is given, or at once if there is none.
    Guarded(Box<Action>),
    Choose(Purpose),
    /// Uses a path as if a file dialog had returned it; `confirmed` if replacing a file there is agreed.
    UsePath {
        purpose: Purpose,
        path: PathBuf,
        confirmed: bool,
    },
    /// Opens a file in whatever program the desktop has for it.
    Launch(PathBuf),
    Open(Box<Destination>, Resume),
    Record(Box<(Attempt, Journal)>),
    /// The player has agreed to see the solution.
    Reveal,
    /// The player has agreed to lose their unfinished game of this puzzle.
    Discard(Grid),
    /// Carries on with a stage's unfinished game, or opens its lesson if that is due, or else plays it.
    EnterStage(Stage),
    /// Starts a new puzzle of a stage.
    PlayStage(Stage),
    /// Opens a stage's lesson.
    StudyStage(Stage),
    Study(Lesson),
    Learnt(Lesson),
    Practise(Technique),
    /// Opens the steps of a puzzle, or those of a position in it.
    Analyse(Box<Question>),
    /// Goes back to the game, and makes this move in it.
    TakeBack(Box<Move>),
    CopyText(String),
    CopyPicture(Snapshot),
    /// Send it guarded, as [`Command::Room`] does.
    EnterRoom,
    DismissNotice,
    /// Reads the configuration again, or else plays without it.
    Configure {
        with_defaults: bool,
    },
    Exit,
}

impl Action {
    pub(in crate::ui) fn guarded(action: impl Into<Self>) -> Self {
        Self::Guarded(Box::new(action.into()))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Question {
    pub(in crate::ui) puzzle: Puzzle,
    /// `None` asks for the whole path.
    pub(in crate::ui) position: Option<Position>,
    /// A game waits behind the answer.
    pub(in crate::ui) has_game: bool,
}

/// A screen that starts from what the player has stored.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Destination {
    Game {
        puzzle: Puzzle,
        origin: Origin,
        level: Option<Level>,
    },
    /// A game that goes on from where someone else's stands.
    Position {
        puzzle: Puzzle,
        origin: Origin,
        standing: Standing,
    },
    Editor {
        pasted: Option<Grid>,
    },
}

impl Destination {
    pub(in crate::ui) fn givens(&self) -> Option<&Grid> {
        if let Self::Game { puzzle, .. } | Self::Position { puzzle, .. } = self { Some(puzzle.givens()) } else { None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Resume {
    /// The save at this place, counting from the latest, if there is any.
    Save(usize),
    Nothing,
}

impl Resume {
    pub(in crate::ui) const LATEST: Self = Self::Save(0);
}

/// What must be answered before anything else.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Prompt {
    Problem(String),
    Silence(Silence),
    About,
    Keys,
    Rules(Rules),
    Checkpoints(Vec<Checkpoint>),
    Solve,
    /// What would be done, what that means, and the deed.
    Confirm(Caption, String, Box<Action>),
    Discard(Grid),
    QuitUnsaved(StoreError),
    /// What is stored could not be read, which does not mean that there is nothing.
    Unread(StoreError, Box<Destination>),
    Profile(Player),
    Remove(Nickname),
    RemovedPlayers,
    Erase(Nickname),
    /// Asks for the PIN before this. [`Action::Guarded`] shows it when it is due.
    Unlock(Box<Action>),
    /// Sets a PIN, or offers to change or remove the one that there is. Show it guarded.
    PinSettings,
    NewPin,
    /// Stands in for a file dialog that the desktop lacks.
    Path(Purpose),
    Replace(Document, PathBuf),
    Saved(PathBuf),
    Keep(Grid),
    Export(ExportedPuzzles),
}

impl Prompt {
    pub(in crate::ui) fn confirm(deed: Caption, consequence: String, action: Action) -> Action {
        Self::Confirm(deed, consequence, Box::new(action)).into()
    }
}

impl From<Prompt> for Action {
    fn from(prompt: Prompt) -> Self {
        Self::Show(prompt)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
