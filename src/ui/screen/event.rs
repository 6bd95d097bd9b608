//! What passes between the root and whichever screen is showing.

use std::time::{Duration, Instant};

use super::audible::{Chime, Speech};
use crate::engine::{Grid, Rules};
use crate::game::{PuzzleKind, Stage};
use crate::ui::input::{self, Command, Key};
use crate::ui::state::Action;
use crate::ui::work::{Done, Job};

/// What the root tells a screen.
#[derive(Debug)]
pub(in crate::ui) enum Event {
    /// A key that no control took.
    Key(Key),
    /// Closes something within the screen, or else leaves it.
    Escape,
    /// One of those that its [`Status`] lists.
    Command(Command),
    /// The time, before and after every message.
    Tick(Instant),
    Finished(Done),
    /// Its background work was cancelled, and must not be wanted again until the player asks.
    Stopped,
    /// The session's players, games, history, class or preferences have changed.
    Reload,
}

impl Event {
    /// The answer of a screen that has no use for it.
    pub(super) fn passed_over(self) -> Action {
        if matches!(self, Self::Escape) { Command::Back.into() } else { Action::None }
    }
}

/// What a screen tells the root.
#[derive(Debug, Default)]
pub(in crate::ui) struct Status {
    /// For the window's title.
    pub(in crate::ui) title: Option<String>,
    /// The commands of its own that it can carry out now.
    pub(in crate::ui) commands: Vec<Command>,
    /// It is for a player who may want the Tools menu.
    pub(in crate::ui) has_tools: bool,
    pub(in crate::ui) tools_in_use: Vec<Command>,
    /// How often it needs a tick. `None` lets the program sleep.
    pub(in crate::ui) pace: Option<Duration>,
    /// Background work that it needs in its present state.
    pub(in crate::ui) job: Option<Job>,
    /// The givens that Copy, Export, Keep and Print would take.
    pub(in crate::ui) puzzle: Option<Grid>,
    /// The rules of its board, where that is not its puzzle's.
    pub(in crate::ui) rules: Option<Rules>,
    /// The size and level that Today's puzzle would have.
    pub(in crate::ui) kind: Option<PuzzleKind>,
    /// The stage that it plays or teaches.
    pub(in crate::ui) path_stage: Option<Stage>,
    /// Where Back leads if no screen is behind it. `None` is the games file.
    pub(in crate::ui) way_back: Option<Command>,
    pub(in crate::ui) speech: Option<Speech>,
    /// The latest cue that it has asked for.
    pub(in crate::ui) chime: Option<Chime>,
    /// Changes when its controls give way to others, which clears the focus.
    pub(in crate::ui) phase: usize,
    /// It is the teacher's: it follows the class live, and is told of trouble with the class's files.
    pub(in crate::ui) is_for_teacher: bool,
    pub(in crate::ui) starts_focused: bool,
    /// Whether the arrow keys are its own, and do not move the focus.
    pub(in crate::ui) takes_arrows: bool,
}

impl Status {
    /// The rules of the variant on show.
    pub(in crate::ui) fn rules(&self) -> Option<&Rules> {
        self.rules
            .as_ref()
            .or(self.puzzle.as_ref().map(Grid::rules))
            .filter(|rules| !rules.is_classic() || rules.about().is_some())
    }
}

/// Those of the commands that only a screen can carry out that it `accepts`.
pub(super) fn commands_where(accepts: impl Fn(&Command) -> bool) -> Vec<Command> {
    use Command::*;
    let game = [Keep, Pause, Reset, Check, CheckCell, Hint, Part, Solve, Watch];
    let edit = [Notes, Erase, Undo, Redo, BackToCorrect, FillNotes, ClearNotes, SetRules];
    game.into_iter().chain(edit).chain(input::Tool::of_screens().map(Tool)).filter(accepts).collect()
}
