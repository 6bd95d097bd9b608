//! The strong player's gestures: sweeping over cells, adding one with a key held, and pointing at a note.

use iced::keyboard::{self, Modifiers};
use iced::{Event, Point, mouse, touch};

use super::geometry::Geometry;
use super::notes::Notes;
use super::scene::Scene;
use crate::engine::{Candidate, Cell};

/// A sweep takes a cell only this far inside it, so that a diagonal one misses those beside it.
const RIM: f32 = 0.12;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Pick {
    Add(Cell),
    Toggle(Cell),
    /// With the right button, where a note stands or would stand.
    Note(Candidate),
    /// With the left button, while notes are what is marked.
    Candidate(Candidate),
}

#[derive(Default)]
pub(super) struct Picking {
    held: Modifiers,
    is_sweeping: bool,
}

impl Picking {
    pub(super) fn is_sweeping(&self) -> bool {
        self.is_sweeping
    }

    /// `None` leaves the event its usual meaning.
    pub(super) fn read(
        &mut self,
        event: &Event,
        point: Option<Point>,
        is_dragging: bool,
        scene: &Scene<'_>,
        geometry: Geometry,
    ) -> Option<Pick> {
        let under = point.and_then(|point| geometry.cell_at(point));
        let note = || Some(Candidate { cell: under?, digit: Notes::of(under?, scene, geometry).digit_at(point?) });
        match event {
            Event::Keyboard(keyboard::Event::ModifiersChanged(held)) => self.held = *held,
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right)) => return note().map(Pick::Note),
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                let is_adding = self.held.command() || self.held.shift();
                let is_free = |cell| scene.held.is_none() && scene.movable_digit(cell).is_none();
                self.is_sweeping = under.is_some_and(|cell| is_adding || is_free(cell));
                return match under? {
                    cell if self.held.command() => Some(Pick::Toggle(cell)),
                    cell if is_adding => Some(Pick::Add(cell)),
                    _ => note().filter(|&note| scene.picks_notes && scene.board.has_note(note)).map(Pick::Candidate),
                };
            }
            Event::Mouse(mouse::Event::CursorMoved { .. }) | Event::Touch(touch::Event::FingerMoved { .. })
                if self.is_sweeping && is_dragging =>
            {
                let is_inside = |&cell: &Cell| {
                    point.is_some_and(|point| geometry.cell(cell).shrink(geometry.pitch * RIM).contains(point))
                };
                return under.filter(is_inside).filter(|&cell| !scene.is_selected(cell)).map(Pick::Add);
            }
            _ => {}
        }
        None
    }
}
