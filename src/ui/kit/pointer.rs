//! Reads the mouse and the finger as a small hand means them, before any control hears of them.
//!
//! A press that slips a little stays where it began. The second half of a double press is not passed on,
//! whatever lies under it by then.

use std::time::{Duration, Instant};

use iced::mouse::{self, Cursor};
use iced::{Event, Point, touch, window};

use super::description::Placed;
use super::drag::Drag;
use crate::ui::input::Key;

/// How far the pointer may stray from where a press began, and how near a second press is the same one.
const SLIP: f32 = 14.0;
/// The longest gap within a double press.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Pointer {
    /// By the latest event. iced's own cursor runs ahead of the events when several arrive at once.
    position: Option<Point>,
    down: Option<Press>,
    last: Option<Release>,
}

struct Press {
    finger: Option<touch::Finger>,
    origin: Point,
    control: Option<Placed>,
    has_strayed: bool,
    /// It is the second half of a double press, though it may yet become a drag.
    is_echo: bool,
}

struct Release {
    press: Press,
    point: Point,
    time: Instant,
}

/// What the controls are to make of an event.
pub(super) struct Reading {
    /// `None` if they are not to hear it.
    pub(super) cursor: Option<Cursor>,
    pub(super) drag: Option<Drag>,
}

enum Motion {
    Down,
    Move,
    Up,
    Lost,
}

impl Motion {
    fn of(event: &Event) -> Option<(Self, Option<touch::Finger>, Option<Point>)> {
        Some(match *event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => (Self::Down, None, None),
            Event::Mouse(mouse::Event::CursorMoved { position }) => (Self::Move, None, Some(position)),
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)) => (Self::Up, None, None),
            Event::Touch(touch::Event::FingerPressed { id, position }) => (Self::Down, Some(id), Some(position)),
            Event::Touch(touch::Event::FingerMoved { id, position }) => (Self::Move, Some(id), Some(position)),
            Event::Touch(touch::Event::FingerLifted { id, position }) => (Self::Up, Some(id), Some(position)),
            Event::Touch(touch::Event::FingerLost { id, .. }) => (Self::Lost, Some(id), None),
            Event::Window(window::Event::Unfocused) => (Self::Lost, None, None),
            _ => return None,
        })
    }
}

impl Release {
    /// Whether a new press is only the second half of this one.
    fn is_echoed_by(&self, origin: Point, control: Option<&Placed>, now: Instant) -> bool {
        let is_near = [self.press.origin, self.point].iter().any(|point| point.distance(origin) <= SLIP);
        let is_echo = match (&self.press.control, control) {
            (Some(first), Some(second)) if first.description.id == second.description.id => {
                !(first.description.repeats && second.description.repeats)
            }
            _ => is_near,
        };
        is_echo && now.saturating_duration_since(self.time) < DOUBLE_PRESS
    }
}

impl Pointer {
    /// `control_at` is asked only when a press begins.
    pub(super) fn read(
        &mut self,
        event: &Event,
        cursor: Cursor,
        now: Instant,
        control_at: impl FnOnce(Point) -> Option<Placed>,
    ) -> Reading {
        if let Event::Keyboard(event) = event
            && let Some(key) = Key::of(event)
        {
            return self.interrupt(&key, cursor);
        }
        let Some((motion, finger, position)) = Motion::of(event) else { return self.reading(Some(cursor)) };
        let leader = self.down.as_ref().and_then(|press| press.finger);
        if leader.zip(finger).is_some_and(|(leader, finger)| leader != finger) {
            // A second finger, or the side of a hand.
            return self.reading(None);
        }
        self.position = position.or(self.position);
        let Some(point) = self.position.or(cursor.position()) else { return self.reading(Some(cursor)) };
        let heard = Some(Cursor::Available(point));
        if let Some(press) = &mut self.down {
            press.has_strayed |= press.origin.distance(point) > SLIP;
        }
        match motion {
            Motion::Down => {
                let control = control_at(point);
                let is_echo = self.last.as_ref().is_some_and(|last| last.is_echoed_by(point, control.as_ref(), now));
                self.down = Some(Press { finger, origin: point, control, has_strayed: false, is_echo });
                self.reading(heard.filter(|_| !is_echo))
            }
            Motion::Move => self.reading(heard.filter(|_| self.pin().is_none())),
            Motion::Up => {
                let is_echo = self.down.as_ref().is_some_and(|press| press.is_echo && !press.has_strayed);
                let reading = self.reading(heard.filter(|_| !is_echo));
                let press = self.down.take().filter(|_| !reading.drag.as_ref().is_some_and(Drag::has_left));
                self.last = press.map(|press| Release { press, point, time: now });
                reading
            }
            Motion::Lost => {
                self.down = None;
                self.reading(Some(cursor))
            }
        }
    }

    /// A key calls a drag off, which is all that Escape then does. The next press is a new one however soon it comes.
    fn interrupt(&mut self, key: &Key, cursor: Cursor) -> Reading {
        self.last = None;
        let was_dragging = self.down.take_if(|press| press.has_strayed).is_some();
        self.reading(Some(cursor).filter(|_| !(was_dragging && *key == Key::Escape)))
    }

    /// A new zoom gives the same place on the screen other coordinates.
    pub(super) fn rescale(&mut self, factor: f32) {
        let last = self.last.iter_mut().flat_map(|last| [&mut last.point, &mut last.press.origin]);
        for point in self.position.iter_mut().chain(last).chain(self.down.as_mut().map(|press| &mut press.origin)) {
            *point = Point::new(point.x * factor, point.y * factor);
        }
    }

    /// Where the pointer counts as being, while a press has not strayed.
    fn pin(&self) -> Option<Point> {
        self.down.as_ref().filter(|press| !press.has_strayed).map(|press| press.origin)
    }

    pub(super) fn drag(&self) -> Option<Drag> {
        let from = self.down.as_ref().filter(|press| press.has_strayed)?.control.as_ref()?;
        Some(Drag { from: from.clone(), point: self.position? })
    }

    fn reading(&self, cursor: Option<Cursor>) -> Reading {
        Reading { cursor: cursor.map(|cursor| self.pin().map_or(cursor, Cursor::Available)), drag: self.drag() }
    }
}
