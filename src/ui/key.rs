//! What a key press means, whatever the layout.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Modifiers};

use super::command::Command;
use crate::engine::Digit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Key {
    Arrow(Direction),
    Digit(Digit),
    Note(Digit),
    Zero,
    Erase,
    Enter,
    Space,
    Escape,
    Tab {
        backwards: bool,
    },
    PageUp,
    PageDown,
    Home,
    End,
    /// F10, or Alt with a letter.
    Menu(Option<char>),
    Command(Command),
}

impl Key {
    pub(super) fn of(event: &keyboard::Event) -> Option<Self> {
        let is_held = matches!(event, keyboard::Event::KeyPressed { repeat: true, .. });
        Self::pressed(event).filter(|key| !is_held || key.repeats())
    }

    /// A held Enter must not run on through one screen after another.
    fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Arrow(_)
                | Self::Tab { .. }
                | Self::PageUp
                | Self::PageDown
                | Self::Erase
                | Self::Command(Command::Undo | Command::Redo)
        )
    }

    fn pressed(event: &keyboard::Event) -> Option<Self> {
        let keyboard::Event::KeyPressed { key, modified_key, physical_key, modifiers, .. } = event else { return None };
        // Pad 1 arrives as End and AZERTY's 1 as "&", so the place of the key is asked first.
        if let Some(value) = digit_at(*physical_key).filter(|_| !modifiers.alt()) {
            let shifted_into_digit =
                modified_key != key && typed_digit(modified_key).is_some() && !is_pad(*physical_key);
            return Some(Self::digit(value, modifiers.command() || (modifiers.shift() && !shifted_into_digit)));
        }
        match key.as_ref() {
            keyboard::Key::Named(named) => Self::named(named, *modifiers),
            keyboard::Key::Character(text) => {
                let letter = key.to_latin(*physical_key).or(text.chars().next())?;
                Self::character(letter.to_ascii_lowercase(), *modifiers)
            }
            keyboard::Key::Unidentified => None,
        }
    }

    /// Whether the key keeps its meaning while a text field has the focus.
    pub(super) fn outranks_typing(&self) -> bool {
        match self {
            Self::Escape | Self::Tab { .. } | Self::Menu(_) => true,
            Self::Command(command) => {
                matches!(command, Command::Quit | Command::Open | Command::NewPuzzle | Command::Print)
            }
            _ => false,
        }
    }

    fn digit(value: u8, note: bool) -> Self {
        Digit::new(value).map_or(Self::Zero, if note { Self::Note } else { Self::Digit })
    }

    fn named(named: Named, modifiers: Modifiers) -> Option<Self> {
        Some(match named {
            Named::ArrowUp => Self::Arrow(Direction::Up),
            Named::ArrowDown => Self::Arrow(Direction::Down),
            Named::ArrowLeft => Self::Arrow(Direction::Left),
            Named::ArrowRight => Self::Arrow(Direction::Right),
            Named::Backspace | Named::Delete => Self::Erase,
            Named::Enter if modifiers.command() => Self::Command(Command::Check),
            Named::Enter => Self::Enter,
            Named::Space => Self::Space,
            Named::Escape => Self::Escape,
            Named::Tab => Self::Tab { backwards: modifiers.shift() },
            Named::PageUp => Self::PageUp,
            Named::PageDown => Self::PageDown,
            Named::Home => Self::Home,
            Named::End => Self::End,
            Named::F1 => Self::Command(Command::HowToPlay),
            Named::F10 => Self::Menu(None),
            _ => return None,
        })
    }

    fn character(letter: char, modifiers: Modifiers) -> Option<Self> {
        match (modifiers.command(), modifiers.alt()) {
            // Windows reports AltGr as both, and Option on macOS types accents.
            (true, true) => None,
            (false, true) => (!cfg!(target_os = "macos")).then_some(Self::Menu(Some(letter))),
            (true, false) if letter == 'z' && modifiers.shift() => Some(Self::Command(Command::Redo)),
            (true, false) if letter == '=' => Some(Self::Command(Command::Larger)),
            (true, false) => Command::with_shortcut(Shortcut::Ctrl(letter)).map(Self::Command),
            (false, false) => match letter.to_digit(17) {
                Some(value) => Some(Self::digit(value as u8, modifiers.shift())),
                None => Command::with_shortcut(Shortcut::Plain(letter)).map(Self::Command),
            },
        }
    }
}

/// The key that a menu item shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shortcut {
    Plain(char),
    Ctrl(char),
    Enter,
    CtrlEnter,
    F1,
}

const TOP_ROW: [Code; 10] = {
    use Code::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
const PAD: [Code; 10] = {
    use Code::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

fn digit_at(physical: Physical) -> Option<u8> {
    (0..).zip(TOP_ROW).chain((0..).zip(PAD)).find(|&(_, code)| physical == code).map(|(value, _)| value)
}

fn is_pad(physical: Physical) -> bool {
    PAD.into_iter().any(|code| physical == code)
}

fn typed_digit(key: &keyboard::Key) -> Option<u8> {
    match key {
        keyboard::Key::Character(text) => text.parse().ok(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: keyboard::Key, modified_key: keyboard::Key, code: Code, modifiers: Modifiers) -> Option<Key> {
        let (physical_key, location) = (Physical::Code(code), keyboard::Location::Standard);
        Key::of(&keyboard::Event::KeyPressed {
            key,
            modified_key,
            physical_key,
            location,
            modifiers,
            text: None,
            repeat: false,
        })
    }

    fn typed(text: &str) -> keyboard::Key {
        keyboard::Key::Character(text.into())
    }

    #[test]
    fn digits_are_found_on_any_layout() {
        let one = Digit::new(1).unwrap();
        assert_eq!(press(Named::End.into(), typed("1"), Code::Numpad1, Modifiers::NONE), Some(Key::Digit(one)));
        assert_eq!(press(typed("&"), typed("&"), Code::Digit1, Modifiers::NONE), Some(Key::Digit(one)));
        assert_eq!(press(typed("&"), typed("1"), Code::Digit1, Modifiers::SHIFT), Some(Key::Digit(one)));
        assert_eq!(press(typed("1"), typed("!"), Code::Digit1, Modifiers::SHIFT), Some(Key::Note(one)));
        assert_eq!(press(typed("1"), typed("1"), Code::Digit1, Modifiers::COMMAND), Some(Key::Note(one)));
        assert_eq!(press(typed("g"), typed("G"), Code::KeyG, Modifiers::NONE), Digit::new(16).map(Key::Digit));
    }

    #[test]
    fn shortcuts_work_on_a_layout_without_latin_letters() {
        assert_eq!(press(typed("я"), typed("я"), Code::KeyZ, Modifiers::COMMAND), Some(Key::Command(Command::Undo)));
    }
}
