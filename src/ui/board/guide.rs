//! Answering the keys that read a board. It changes nothing, so every screen with a board has it.

use super::scene::Scene;
use crate::engine::{Cell, House};
use crate::ui::input::{Key, Reading};
use crate::words::say;

#[derive(Default)]
pub(super) struct Guide {
    /// It goes with the next key.
    pub(super) answer: Option<String>,
    /// How many answers there have been, so that the same one is spoken again.
    pub(super) count: u64,
    /// What the key before asked for.
    last: Option<Asked>,
}

#[derive(Clone, Copy)]
enum Asked {
    House(Reading, House),
    WhichDigit,
}

impl Guide {
    /// Returns whether the key was answered, and so is not for the screen.
    pub(super) fn key(&mut self, key: &Key, scene: &Scene<'_>) -> bool {
        let (language, size) = (scene.look.language, scene.board.size());
        self.answer = match (key, self.last.take()) {
            (&(Key::Digit(digit) | Key::Note(digit)), Some(Asked::WhichDigit)) if size.has_digit(digit) => {
                Some(scene.tell_digit(digit))
            }
            (Key::Digit(_) | Key::Note(_) | Key::Zero | Key::Escape, Some(Asked::WhichDigit)) => {
                Some(say!(language, "reader-no-digit"))
            }
            (Key::Read(Reading::Where), _) => {
                self.last = Some(Asked::WhichDigit);
                Some(say!(language, "reader-which-digit"))
            }
            (Key::Read(Reading::NextEmpty), _) => {
                (scene.board.empty_count() == 0).then(|| say!(language, "reader-full"))
            }
            (&Key::Read(reading), last) => {
                let house = house_for(reading, last, scene);
                self.last = Some(Asked::House(reading, house));
                Some(scene.tell_house(house))
            }
            _ => None,
        };
        self.count += 1;
        self.answer.is_some()
    }
}

/// The picked cell's house. Pressed again, the key goes on to the next, which is the way round a board that has no cursor.
fn house_for(reading: Reading, last: Option<Asked>, scene: &Scene<'_>) -> House {
    let cell = scene.selected.unwrap_or(Cell::at(0, 0));
    let (kind, own): (fn(u8) -> House, _) = match reading {
        Reading::Row => (House::Row, cell.row()),
        Reading::Column => (House::Column, cell.column()),
        _ => (House::Box, scene.board.topology().box_of(cell).index()),
    };
    let index = match last {
        Some(Asked::House(before, house)) if before == reading => (house.index() + 1) % scene.board.size().side(),
        _ => own,
    };
    kind(index as u8)
}

/// Tells of the keys.
pub(super) fn introduction(scene: &Scene<'_>) -> String {
    let [row, column, square, digit] =
        [Reading::Row, Reading::Column, Reading::Box, Reading::Where].map(|reading| reading.letter().to_string());
    say!(scene.look.language, "reader-keys", row = row, column = column, square = square, digit = digit)
}
