//! Following players who are renamed or removed, here or in another window.

use iced::Task;

use super::App;
use super::message::Message;
use crate::record::{Nickname, Player};
use crate::store::NameChange;
use crate::ui::screen::{Screens, welcome};
use crate::ui::state::Notice;
use crate::ui::work::Request;
use crate::words::say;

impl App {
    pub(super) fn changed_here(&mut self, from: &Nickname, to: Option<Player>) -> Task<Message> {
        if self.session.current.as_ref() == Some(from) {
            self.screens = Screens::default();
        }
        self.session.replace_card(from, to);
        self.read_again()
    }

    pub(super) fn changed_elsewhere(&mut self, changes: &[NameChange]) -> Task<Message> {
        if changes.is_empty() {
            return Task::none();
        }
        // A question may name a player as they were.
        self.chrome.dialog = None;
        let left = Task::batch(changes.iter().map(|change| self.follow(change)).collect::<Vec<_>>());
        Task::batch([left, self.ask(Request::Heed(changes.len())), self.ask(Request::Players), self.read_again()])
    }

    fn follow(&mut self, NameChange { from, to }: &NameChange) -> Task<Message> {
        let (language, mut left) = (self.session.language(), Task::none());
        if self.session.current.as_ref() == Some(from) {
            let told = match to {
                Some(to) => {
                    self.screens.games().for_each(|game| game.rename(to));
                    say!(language, "renamed-elsewhere", before = from.as_str(), name = to.as_str())
                }
                None => {
                    left = self.start_over(welcome::State::default());
                    say!(language, "removed-elsewhere", name = from.as_str())
                }
            };
            self.session.notices.push(Notice::news(told));
        }
        let card = self.session.player_named(from).cloned();
        self.session.replace_card(from, card.zip(to.clone()).map(|(card, nickname)| Player { nickname, ..card }));
        left
    }

    /// All that names players.
    fn read_again(&mut self) -> Task<Message> {
        Task::batch([self.ask(Request::History), self.refresh_saves(), self.perform(self.refresh())])
    }
}
