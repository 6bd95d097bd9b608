//! Opening a game or the editor. What is stored is read at that moment, since another window may have changed it.

use iced::Task;

use super::App;
use super::message::Message;
use crate::engine::{Grid, Level, Puzzle, Size};
use crate::game::Move;
use crate::record::{Origin, SavedGame};
use crate::store::StoreError;
use crate::ui::input::caption;
use crate::ui::screen::{editor, play};
use crate::ui::state::{Action, Destination, Notice, Prompt, Resume};
use crate::ui::work::Request;
use crate::words::say;

impl App {
    /// Starts a puzzle, or resumes it if this player has left it unfinished.
    pub(super) fn play(&mut self, puzzle: Puzzle, origin: Origin, level: Option<Level>) -> Task<Message> {
        self.open(Destination::Game { puzzle, origin, level }, Resume::LATEST)
    }

    pub(super) fn open(&mut self, destination: Destination, resume: Resume) -> Task<Message> {
        let Some(player) = self.session.current.clone() else { return Task::none() };
        // Saved first, because the puzzle asked for may be the very one that is being played.
        let save = self.save_progress(false);
        // A question asked meanwhile was about another game.
        self.chrome.dialog = None;
        self.session.notices.drop_news();
        let request = match &destination {
            Destination::Game { puzzle, .. } | Destination::Position { puzzle, .. } => {
                Request::Saves(player, puzzle.givens().clone())
            }
            Destination::Editor { .. } => Request::Draft(player),
        };
        let opened = match resume {
            Resume::Nothing => self.arrive(destination, None, None),
            Resume::Save(place) => {
                self.opening = Some((destination, place));
                self.ask(request)
            }
        };
        Task::batch([save, opened])
    }

    pub(super) fn saves_read(&mut self, givens: &Grid, saves: Result<Vec<SavedGame>, StoreError>) -> Task<Message> {
        let Some((destination, place)) = self.opening.take_if(|(to, _)| to.givens() == Some(givens)) else {
            return Task::none();
        };
        let mut saves = match saves {
            Ok(saves) => saves,
            Err(error) => return self.perform(Prompt::Unread(error, Box::new(destination)).into()),
        };
        if let Some(as_left) = self.session.as_left.get(givens) {
            saves.iter_mut().for_each(|save| save.journal.take_later_time(as_left));
        }
        if saves.len() > 1 {
            let language = self.session.language();
            let other = Action::Open(Box::new(destination.clone()), Resume::Save((place + 1) % saves.len()));
            let notice = Notice::news(say!(language, "played-twice"));
            self.session.notices.push(notice.offering(caption!(language, "played-twice-other"), other));
        }
        self.arrive(destination, saves.get(place).or(saves.first()), None)
    }

    pub(super) fn draft_read(&mut self, draft: Result<Option<Grid>, StoreError>) -> Task<Message> {
        let Some((destination, _)) = self.opening.take_if(|(to, _)| to.givens().is_none()) else { return Task::none() };
        match draft {
            Ok(draft) => self.arrive(destination, None, draft),
            Err(error) => self.perform(Prompt::Unread(error, Box::new(destination)).into()),
        }
    }

    fn arrive(&mut self, destination: Destination, save: Option<&SavedGame>, draft: Option<Grid>) -> Task<Message> {
        let Some(player) = self.session.current.clone() else { return Task::none() };
        // What has been said since the player set out is about this screen.
        let news = self.session.notices.take_news();
        let arrived = match destination {
            Destination::Game { puzzle, origin, level } => {
                let number = if let Origin::File { number, .. } = origin { Some(number) } else { None };
                let is_listed = |&number: &usize| {
                    self.session.library().and_then(|library| library.givens(number)) == Some(puzzle.givens())
                };
                let listed = number.filter(is_listed);
                self.session.last_game = number.map_or(self.session.last_game, |number| number.saturating_sub(1));
                let shown = self.start_over(play::State::new(player, puzzle, origin, level, save));
                listed.into_iter().for_each(|number| self.session.offer_to_carry_on(number));
                shown
            }
            Destination::Position { puzzle, origin, standing } => {
                let mut game = play::State::new(player, puzzle, origin, None, save);
                // As a move, so that Undo brings the player's own game back.
                game.take(Move::Adopt(standing), &self.session);
                self.start_over(game)
            }
            Destination::Editor { pasted } => {
                let mut editor = editor::State::new(draft.unwrap_or_else(|| Grid::empty(Size::Nine)));
                // As an edit, so that Undo brings the draft back.
                pasted.into_iter().for_each(|grid| editor.replace(grid));
                self.visit(editor)
            }
        };
        news.into_iter().for_each(|notice| self.session.notices.push(notice));
        arrived
    }

    /// Asks what has become of the player's unfinished games.
    pub(super) fn refresh_saves(&self) -> Task<Message> {
        self.session.current.clone().map_or(Task::none(), |player| self.ask(Request::Unfinished(player)))
    }

    /// An open game takes up the moves that another window has added to it.
    pub(super) fn saves_refreshed(&mut self, saves: Vec<SavedGame>) {
        self.screens.games().for_each(|game| game.catch_up(&saves));
        self.session.set_saves(saves);
    }
}
