//! The menu bar, by mouse and by keyboard. iced has none of its own.

mod items;
mod shortcut;
mod switches;
mod view;

use crate::ui::input::{Command, Direction, Key, MenuKey};
use crate::ui::state::{OwnMessage, Session};
use items::Item;
pub(in crate::ui) use items::List;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Open(List),
    Point(usize),
    Choose(usize),
    Close,
}

impl OwnMessage for Message {}

#[derive(Debug, Default)]
pub(in crate::ui) struct Menu {
    open: Option<List>,
    pointed: Option<usize>,
}

/// What a menu needs to know of the app.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Context<'a> {
    pub(in crate::ui) session: &'a Session,
    pub(in crate::ui) applies: &'a dyn Fn(&Command) -> bool,
}

impl Context<'_> {
    fn is_enabled(self, item: &Item) -> bool {
        match item {
            Item::Command(command) => (self.applies)(command),
            Item::Submenu(list) => list.items(self.session).iter().any(|item| self.is_enabled(item)),
            Item::Rule => false,
        }
    }
}

impl Menu {
    pub(in crate::ui) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(in crate::ui) fn update(&mut self, message: Message, context: Context<'_>) -> Option<Command> {
        match message {
            Message::Open(list) => *self = Self { open: Some(list), pointed: None },
            Message::Point(index) => self.pointed = Some(index),
            Message::Close => *self = Self::default(),
            Message::Choose(index) => {
                match self
                    .open?
                    .items(context.session)
                    .into_iter()
                    .nth(index)
                    .filter(|item| context.is_enabled(item))?
                {
                    Item::Command(command) => {
                        *self = Self::default();
                        return Some(command);
                    }
                    Item::Submenu(list) => self.enter(list, context),
                    Item::Rule => {}
                }
            }
        }
        None
    }

    pub(in crate::ui) fn key(&mut self, key: Key, context: Context<'_>) -> Option<Command> {
        match (key, self.open) {
            (Key::Menu(MenuKey::Letter(letter)), _) => self.enter(List::with_letter(letter, context.session)?, context),
            (Key::Menu(MenuKey::Settings), _) => self.enter(List::View, context),
            (Key::Menu(MenuKey::Bar), None) => self.enter(List::File, context),
            (Key::Escape | Key::Arrow(Direction::Left), Some(list)) if list.root() != list => {
                self.enter(list.root(), context)
            }
            (Key::Escape | Key::Menu(MenuKey::Bar), _) => *self = Self::default(),
            (Key::Enter | Key::Space, Some(_)) => return self.update(Message::Choose(self.pointed?), context),
            (Key::Arrow(direction), Some(list)) => self.steer(direction, list, context),
            (Key::Command(command), _) => {
                *self = Self::default();
                return Some(command);
            }
            _ => {}
        }
        None
    }

    fn enter(&mut self, list: List, context: Context<'_>) {
        *self = Self {
            open: Some(list),
            pointed: list.items(context.session).iter().position(|item| context.is_enabled(item)),
        };
    }

    fn steer(&mut self, direction: Direction, list: List, context: Context<'_>) {
        let items = list.items(context.session);
        let enabled = || (0..items.len()).filter(|&index| context.is_enabled(&items[index]));
        let bar = List::bar(context.session);
        let place = bar.iter().take_while(|&&other| other != list.root()).count();
        let beside = |step: usize| bar[(place + step) % bar.len()];
        match (direction, self.pointed.and_then(|index| items.get(index))) {
            (Direction::Down, _) => {
                self.pointed = enabled().find(|&index| Some(index) > self.pointed).or(enabled().next())
            }
            (Direction::Up, _) => {
                self.pointed = enabled().rfind(|&index| Some(index) < self.pointed).or(enabled().next_back())
            }
            (Direction::Right, Some(&Item::Submenu(list))) => self.enter(list, context),
            (Direction::Right, _) => self.enter(beside(1), context),
            (Direction::Left, _) => self.enter(beside(bar.len() - 1), context),
        }
    }
}
