//! Which commands apply at one moment.

use super::App;
use crate::ui::board::seating;
use crate::ui::input::{Command, Tool};
use crate::ui::screen::{Screen, Status};
use crate::ui::style::Look;

pub(super) struct Available {
    has_player: bool,
    has_store: bool,
    has_library: bool,
    can_go_back: bool,
    has_class_child: bool,
    /// The puzzle on the screen has a limit on help, so its whole answer is not shown.
    has_help_limit: bool,
    /// A worksheet's preview has an answer key, to any game of the file.
    may_print: bool,
    is_in_room: bool,
    takes_names: bool,
    is_read: bool,
    look: Look,
    screen: Status,
}

impl App {
    pub(super) fn available(&self) -> Available {
        let has_player = self.session.current.is_some();
        let is_home = matches!(self.screens.current, Screen::Library(_));
        let screen = self.status();
        let help_limit = screen.puzzle.as_ref().and_then(|givens| self.session.schoolwork.help_limit(givens));
        Available {
            has_player,
            has_store: self.worker.is_some(),
            has_library: self.session.library().is_some(),
            can_go_back: self.screens.has_one_behind() || (has_player && !is_home),
            has_class_child: self.session.child().is_some(),
            has_help_limit: help_limit.is_some(),
            may_print: screen.is_for_teacher || !self.session.schoolwork.has_help_limits(),
            is_in_room: self.is_in_room(),
            takes_names: self.takes_names(),
            is_read: self.is_read(),
            look: self.session.look(),
            screen,
        }
    }
}

impl Available {
    pub(super) fn has(&self, command: &Command) -> bool {
        use Command as C;
        match command {
            C::Quit | C::Keys | C::About | C::Symbols(_) | C::Appearance(_) | C::Language(_) => true,
            C::LargeBoard | C::ShowClock | C::ShowClashes | C::SweepNotes => true,
            C::Switch(_) | C::ShowTools | C::AutomaticNotes | C::Labels | C::Notation => true,
            C::Tool(Tool::Practise | Tool::Order) => self.has_player,
            C::Tool(Tool::SetCheckpoint(_) | Tool::ReturnTo(_)) => self.has(&Tool::Checkpoints.into()),
            C::SayAgain => self.look.can_repeat || self.is_read,
            C::Larger => self.look.zoom < seating::most_zoom(self.look),
            C::Smaller => self.look.zoom.smaller().is_some(),
            C::Open | C::OpenFile(_) => self.has_store,
            C::Print => self.has_store && self.may_print,
            C::Room => self.has_store && !self.is_in_room,
            C::Paste if self.is_in_room => self.takes_names,
            C::Back => self.can_go_back,
            C::TypeIn | C::SwitchPlayer | C::Games | C::NewPuzzle | C::Learn | C::Scores => self.has_player,
            C::Path | C::Calendar | C::Today | C::Paste | C::HowToPlay => self.has_player,
            C::Task => self.has_class_child,
            C::Solve | C::Watch | C::Tool(Tool::StepsNow | Tool::SolutionPath) if self.has_help_limit => false,
            C::Export => self.screen.puzzle.is_some() || self.has_library,
            C::Rules => self.screen.rules().is_some(),
            C::Copy => self.screen.puzzle.is_some(),
            _ => self.screen.commands.contains(command),
        }
    }
}
