//! The screen on show, and those that Back returns to.

use std::mem::{discriminant, replace};

use super::any::Screen;
use super::event::Event;
use super::{play, welcome};
use crate::engine::Grid;
use crate::ui::state::Session;

#[derive(Debug)]
pub(in crate::ui) struct Screens {
    pub(in crate::ui) current: Screen,
    /// The nearest last.
    behind: Vec<Screen>,
}

impl Default for Screens {
    fn default() -> Self {
        Self::only(welcome::State::default())
    }
}

impl Screens {
    /// A screen that has nothing behind it.
    pub(in crate::ui) fn only(screen: impl Into<Screen>) -> Self {
        Self { current: screen.into(), behind: Vec::new() }
    }

    /// Goes to a screen from which Back returns here. One of its kind that is behind already gives way to it.
    pub(in crate::ui) fn visit(&mut self, screen: impl Into<Screen>) {
        self.behind.push(replace(&mut self.current, screen.into()));
        let same_kind = self.behind.iter().position(|earlier| discriminant(earlier) == discriminant(&self.current));
        self.behind.truncate(same_kind.unwrap_or(self.behind.len()));
        // Back must not lead a child past the PIN.
        if !matches!(self.current, Screen::Replay(_)) {
            self.behind.retain(|earlier| !matches!(earlier, Screen::Room(_)));
        }
    }

    pub(in crate::ui) fn has_one_behind(&self) -> bool {
        !self.behind.is_empty()
    }

    pub(in crate::ui) fn back(&mut self, session: &Session) {
        if let Some(earlier) = self.behind.pop() {
            self.current = earlier;
            self.current.react(Event::Reload, session);
        }
    }

    /// The game on screen or behind it.
    pub(in crate::ui) fn games(&mut self) -> impl Iterator<Item = &mut play::State> {
        self.behind.iter_mut().chain([&mut self.current]).filter_map(|screen| match screen {
            Screen::Play(play) => Some(&mut **play),
            _ => None,
        })
    }

    /// Back must not lead into a game that is no longer saved.
    pub(in crate::ui) fn forget_game(&mut self, givens: &Grid) {
        self.behind.retain(|screen| !matches!(screen, Screen::Play(play) if play.game.puzzle().givens() == givens));
    }
}
