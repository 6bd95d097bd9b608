//! What a key press means, whatever the layout.

use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Modifiers};

use super::command::Command;
use super::habits::Habits;
use super::reading::Reading;
use super::shortcut::Shortcut;
use super::tool::Mode;
use crate::engine::{Digit, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum MenuKey {
    /// F10.
    Bar,
    /// With Alt.
    Letter(char),
    /// The Mac's Cmd and comma.
    Settings,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum WindowKey {
    Minimise,
    FullScreen,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Key {
    Arrow(Direction),
    /// An arrow with Shift or Ctrl, which adds to a selection.
    Extend(Direction),
    Digit(Digit),
    Note(Digit),
    /// A digit with Alt.
    Corner(Digit),
    /// A digit with Ctrl and Shift.
    Colour(Digit),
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
    Menu(MenuKey),
    Window(WindowKey),
    Command(Command),
    Read(Reading),
}

impl Key {
    pub(in crate::ui) fn of(event: &keyboard::Event) -> Option<Self> {
        Self::by(Habits::OF_SYSTEM, event)
    }

    pub(in crate::ui) fn by(habits: Habits, event: &keyboard::Event) -> Option<Self> {
        let is_held = matches!(event, keyboard::Event::KeyPressed { repeat: true, .. });
        Self::pressed(habits, event).filter(|key| !is_held || key.repeats())
    }

    /// A held Enter must not run on through one screen after another.
    fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Arrow(_)
                | Self::Extend(_)
                | Self::Tab { .. }
                | Self::PageUp
                | Self::PageDown
                | Self::Erase
                | Self::Command(Command::Undo | Command::Redo)
        )
    }

    fn pressed(habits: Habits, event: &keyboard::Event) -> Option<Self> {
        let keyboard::Event::KeyPressed { key, modified_key, physical_key, modifiers, .. } = event else { return None };
        let is_chord = modifiers.command() && !modifiers.alt();
        // Before the digits: French has its minus on the 6, and Swiss and Czech their plus on the 1.
        if let Some(zoom) = zoom_sign(modified_key).filter(|_| is_chord) {
            return Some(Self::Command(zoom));
        }
        if let Some(key) = Self::mac_sign(modified_key).filter(|_| is_chord && habits == Habits::Mac) {
            return Some(key);
        }
        if let Some(value) = digit_at(&PAD, *physical_key) {
            return Self::pad(value, modified_key, *modifiers);
        }
        // A key that is labelled with a digit means that digit. AZERTY's bare 1 types "&", so then its place counts.
        let value = typed_digit(modified_key).or(typed_digit(key)).or(digit_at(&TOP_ROW, *physical_key));
        if let Some(value) = value {
            let is_shifted = modifiers.shift() && !(modified_key != key && typed_digit(modified_key).is_some());
            return match (modifiers.alt(), modifiers.command()) {
                (true, true) => None,
                (true, false) => Digit::new(value).map(Self::Corner),
                (false, true) if is_shifted => Digit::new(value).map(Self::Colour),
                (false, _) => Some(Self::digit(value, is_chord || is_shifted)),
            };
        }
        match key.as_ref() {
            keyboard::Key::Named(named) => Self::named(named, *modifiers),
            keyboard::Key::Character(text) => {
                let letter = key.to_latin(*physical_key).or(text.chars().next())?;
                Self::character(letter.to_ascii_lowercase(), *modifiers, habits)
            }
            keyboard::Key::Unidentified => None,
        }
    }

    /// SudokuPad's Z, X, C and V mean something else first, and choose a mode where that has no use for them.
    pub(in crate::ui) fn spare_mode(&self, size: Size) -> Option<Mode> {
        match *self {
            Self::Read(Reading::Box) => Some(Mode::Digits),
            Self::Read(Reading::Row) => Some(Mode::Corner),
            Self::Digit(digit) if digit.to_char() == 'C' && !size.has_digit(digit) => Some(Mode::Notes),
            Self::Command(Command::SetRules) => Some(Mode::CellColour),
            _ => None,
        }
    }

    /// Whether the key keeps its meaning while a text field has the focus.
    pub(in crate::ui) fn outranks_typing(&self) -> bool {
        match self {
            Self::Escape | Self::Tab { .. } | Self::Menu(_) | Self::Window(_) => true,
            Self::Command(command) => {
                matches!(command, Command::Quit | Command::Open | Command::NewPuzzle | Command::Print)
            }
            _ => false,
        }
    }

    /// Whether it works on what a screen shows, so that no button should keep the focus.
    pub(in crate::ui) fn is_for_the_content(&self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Extend(_) | Self::Digit(_) | Self::Read(Reading::NextEmpty))
    }

    fn digit(value: u8, note: bool) -> Self {
        Digit::new(value).map_or(Self::Zero, if note { Self::Note } else { Self::Digit })
    }

    /// With Num Lock off, the pad moves about. Shift can turn a digit into such a key too, and then it means a note.
    fn pad(value: u8, modified_key: &keyboard::Key, modifiers: Modifiers) -> Option<Self> {
        match modified_key {
            _ if modifiers.alt() => None,
            _ if modifiers.shift() => Some(Self::digit(value, true)),
            keyboard::Key::Character(_) => Some(Self::digit(value, modifiers.command())),
            keyboard::Key::Named(named) => Self::named(*named, Modifiers::NONE),
            keyboard::Key::Unidentified => None,
        }
    }

    fn named(named: Named, modifiers: Modifiers) -> Option<Self> {
        let arrow = if modifiers.shift() || modifiers.command() { Self::Extend } else { Self::Arrow };
        Some(match named {
            Named::ArrowUp => arrow(Direction::Up),
            Named::ArrowDown => arrow(Direction::Down),
            Named::ArrowLeft => arrow(Direction::Left),
            Named::ArrowRight => arrow(Direction::Right),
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
            Named::F10 => Self::Menu(MenuKey::Bar),
            _ => return None,
        })
    }

    /// These go by what is typed, since many layouts need Shift for them.
    fn mac_sign(modified_key: &keyboard::Key) -> Option<Self> {
        match modified_key.as_ref() {
            keyboard::Key::Character(",") => Some(Self::Menu(MenuKey::Settings)),
            keyboard::Key::Character(".") => Some(Self::Escape),
            keyboard::Key::Character("?") => Some(Self::Command(Command::HowToPlay)),
            _ => None,
        }
    }

    fn character(letter: char, modifiers: Modifiers, habits: Habits) -> Option<Self> {
        let is_mac = habits == Habits::Mac;
        match (modifiers.command(), modifiers.alt()) {
            // Windows reports AltGr as both, and Option on macOS types accents.
            (true, true) => None,
            (false, true) => (!is_mac).then_some(Self::Menu(MenuKey::Letter(letter))),
            (true, false) if is_mac && letter == 'm' => Some(Self::Window(WindowKey::Minimise)),
            (true, false) if is_mac && letter == 'f' && modifiers.contains(Modifiers::CTRL | Modifiers::LOGO) => {
                Some(Self::Window(WindowKey::FullScreen))
            }
            (true, false) if letter == 'z' && modifiers.shift() => Some(Self::Command(Command::Redo)),
            (true, false) if letter == '=' => Some(Self::Command(Command::Larger)),
            (true, false) => Command::with_shortcut(Shortcut::Ctrl(letter), habits).map(Self::Command),
            (false, false) => match letter.to_digit(17) {
                Some(value) => Some(Self::digit(value as u8, modifiers.shift())),
                None => (Command::with_shortcut(Shortcut::Plain(letter), habits).map(Self::Command))
                    .or(Reading::with_letter(letter).map(Self::Read)),
            },
        }
    }
}

const TOP_ROW: [Code; 10] = {
    use Code::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
const PAD: [Code; 10] = {
    use Code::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

fn digit_at(keys: &[Code; 10], physical: Physical) -> Option<u8> {
    (0..).zip(keys).find(|&(_, &code)| physical == code).map(|(value, _)| value)
}

fn typed_digit(key: &keyboard::Key) -> Option<u8> {
    match key {
        keyboard::Key::Character(text) => text.parse().ok(),
        _ => None,
    }
}

fn zoom_sign(key: &keyboard::Key) -> Option<Command> {
    match key.as_ref() {
        keyboard::Key::Character("+" | "=") => Some(Command::Larger),
        keyboard::Key::Character("-") => Some(Command::Smaller),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: keyboard::Key, modified_key: keyboard::Key, code: Code, modifiers: Modifiers) -> Option<Key> {
        Key::by(Habits::Pc, &event(key, modified_key, code, modifiers))
    }

    fn event(key: keyboard::Key, modified_key: keyboard::Key, code: Code, modifiers: Modifiers) -> keyboard::Event {
        let (physical_key, location) = (Physical::Code(code), keyboard::Location::Standard);
        keyboard::Event::KeyPressed { key, modified_key, physical_key, location, modifiers, text: None, repeat: false }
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

    /// The keys from 1 to 0 of some layouts: bare, and with Shift.
    const TOP_ROWS: [(&str, &str); 8] = [
        ("1234567890", "!@#$%^&*()"),  // American
        ("&é\"'(-è_çà", "1234567890"), // French
        ("\"«»()@+-/*", "1234567890"), // Bépo
        ("1234567890", "+\"*ç%&/()="), // Swiss
        ("+ěščřžýáíé", "1234567890"),  // Czech
        ("123456789ö", "'\"+!%/=()Ö"), // Hungarian
        ("1234567890", "!'^+%&/()="),  // Turkish
        ("&[{}(=*)+]", "%753190246"),  // Programmer's Dvorak
    ];

    /// What each key of a row types, and what it means with these modifiers.
    fn meanings((bare, shifted): (&str, &str), modifiers: Modifiers) -> Vec<(char, Option<Key>)> {
        let codes = TOP_ROW.into_iter().cycle().skip(1);
        let meaning = |((bare, shifted), code): ((char, char), Code)| {
            let sign = if modifiers.shift() { shifted } else { bare };
            (sign, press(typed(&bare.to_string()), typed(&sign.to_string()), code, modifiers))
        };
        bare.chars().zip(shifted.chars()).zip(codes).map(meaning).collect()
    }

    #[test]
    fn ctrl_with_a_sign_zooms_and_with_a_digit_notes_wherever_they_sit() {
        for row in TOP_ROWS {
            let chords = [Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT];
            for (sign, meaning) in chords.into_iter().flat_map(|modifiers| meanings(row, modifiers)) {
                let expected = match sign {
                    '+' | '=' => Key::Command(Command::Larger),
                    '-' => Key::Command(Command::Smaller),
                    '1'..='9' => Key::Note(Digit::new(sign as u8 - b'0').unwrap()),
                    _ => continue,
                };
                assert_eq!(meaning, Some(expected), "{sign} of {row:?}");
            }
        }
    }

    #[test]
    fn a_typed_digit_is_that_digit_and_without_ctrl_nothing_zooms() {
        for row in TOP_ROWS {
            for (sign, meaning) in [Modifiers::NONE, Modifiers::SHIFT].into_iter().flat_map(|held| meanings(row, held))
            {
                match sign.to_digit(10) {
                    Some(value) => assert_eq!(meaning, Some(Key::digit(value as u8, false)), "{sign} of {row:?}"),
                    None => assert!(!matches!(meaning, Some(Key::Command(_))), "{sign} of {row:?}"),
                }
            }
        }
    }

    #[test]
    fn the_pad_follows_num_lock() {
        let keys: [(keyboard::Key, Option<Key>); 10] = [
            (Named::Insert.into(), None),
            (Named::End.into(), Some(Key::End)),
            (Named::ArrowDown.into(), Some(Key::Arrow(Direction::Down))),
            (Named::PageDown.into(), Some(Key::PageDown)),
            (Named::ArrowLeft.into(), Some(Key::Arrow(Direction::Left))),
            (keyboard::Key::Unidentified, None),
            (Named::ArrowRight.into(), Some(Key::Arrow(Direction::Right))),
            (Named::Home.into(), Some(Key::Home)),
            (Named::ArrowUp.into(), Some(Key::Arrow(Direction::Up))),
            (Named::PageUp.into(), Some(Key::PageUp)),
        ];
        for ((value, code), (bare, unlocked)) in (0..).zip(PAD).zip(keys) {
            let figure = || typed(&value.to_string());
            assert_eq!(press(bare.clone(), bare.clone(), code, Modifiers::NONE), unlocked);
            assert_eq!(press(bare.clone(), bare.clone(), code, Modifiers::COMMAND), unlocked);
            assert_eq!(press(bare.clone(), figure(), code, Modifiers::NONE), Some(Key::digit(value, false)));
            assert_eq!(press(bare.clone(), figure(), code, Modifiers::COMMAND), Some(Key::digit(value, true)));
            assert_eq!(press(bare.clone(), bare, code, Modifiers::SHIFT), Some(Key::digit(value, true)));
        }
    }

    #[test]
    fn a_french_mac_has_its_comma_and_its_question_mark_on_one_key() {
        let meaning = |sign, modifiers| {
            Key::by(Habits::Mac, &event(typed(","), typed(sign), Code::KeyM, Modifiers::COMMAND | modifiers))
        };
        assert_eq!(meaning(",", Modifiers::NONE), Some(Key::Menu(MenuKey::Settings)));
        assert_eq!(meaning("?", Modifiers::SHIFT), Some(Key::Command(Command::HowToPlay)));
    }

    #[test]
    fn shortcuts_work_on_a_layout_without_latin_letters() {
        assert_eq!(press(typed("я"), typed("я"), Code::KeyZ, Modifiers::COMMAND), Some(Key::Command(Command::Undo)));
    }
}
