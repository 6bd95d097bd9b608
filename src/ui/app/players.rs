//! Following players who are renamed, removed, brought back or erased, here or in another window.

use iced::Task;

use super::App;
use super::message::Message;
use crate::record::{Nickname, Player};
use crate::store::NameChange;
use crate::ui::input::caption;
use crate::ui::screen::{Screens, welcome};
use crate::ui::state::{Action, Notice};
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

    /// A player has been removed or brought back.
    pub(super) fn moved_here(&mut self, player: &Nickname, cards: Vec<Player>) -> Task<Message> {
        let (language, name) = (self.session.language(), player.as_str());
        let followed = self.changed_here(player, None);
        self.session.set_cards(cards);
        let undo = Action::guarded(Action::Ask(Request::BringBack(player.clone())));
        self.announce(match self.session.is_removed(player) {
            true => Notice::news(say!(language, "removed-notice", name = name))
                .offering(caption!(language, "removed-undo"), undo),
            false => Notice::news(say!(language, "removed-is-back", name = name)),
        });
        followed
    }

    pub(super) fn erased_here(&mut self, player: &Nickname) -> Task<Message> {
        self.announce(Notice::news(say!(self.session.language(), "erased-notice", name = player.as_str())));
        self.changed_here(player, None)
    }

    fn announce(&mut self, notice: Notice) {
        self.session.notices.drop_news();
        self.session.notices.push(notice);
    }

    pub(super) fn cards_read(&mut self, cards: Vec<Player>) -> Task<Message> {
        let is_current = |card: &&Player| self.session.current.as_ref() == Some(&card.nickname);
        let removed = cards.iter().find(is_current).filter(|card| card.is_removed);
        let left = removed.map_or(Task::none(), |card| self.follow_name(&card.nickname, None));
        self.session.set_cards(cards);
        left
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

    fn follow(&mut self, change: &NameChange) -> Task<Message> {
        let Some(from) = self.session.taken_names().find(|name| change.concerns(name)).cloned() else {
            return Task::none();
        };
        let is_the_same = change.to.as_ref().is_some_and(|to| to.as_str() == from.as_str());
        if is_the_same { Task::none() } else { self.follow_name(&from, change.to.as_ref()) }
    }

    fn follow_name(&mut self, from: &Nickname, to: Option<&Nickname>) -> Task<Message> {
        let (language, mut left) = (self.session.language(), Task::none());
        if self.session.current.as_ref() == Some(from) {
            let told = match to {
                Some(to) => {
                    self.screens.games().for_each(|game| game.rename(to));
                    say!(language, "renamed-elsewhere", before = from.as_str(), name = to.as_str())
                }
                None => {
                    left = self.start_over(welcome::State::default());
                    say!(language, "removed-notice", name = from.as_str())
                }
            };
            self.session.notices.push(Notice::news(told));
        }
        let card = self.session.player_named(from).cloned();
        self.session.replace_card(from, card.zip(to.cloned()).map(|(card, nickname)| Player { nickname, ..card }));
        left
    }

    /// All that names players.
    fn read_again(&mut self) -> Task<Message> {
        Task::batch([self.ask(Request::History), self.refresh_saves(), self.perform(self.refresh())])
    }
}
