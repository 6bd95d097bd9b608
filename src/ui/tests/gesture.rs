//! What a mouse or a finger does, on a clock that only gestures move.

use std::cell::Cell;
use std::time::{Duration, Instant};

use iced::{Event, Point, mouse, touch};

thread_local!(static NOW: Cell<Instant> = Cell::new(Instant::now()));

pub(super) fn clock() -> Instant {
    NOW.get()
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Limb {
    Mouse,
    Finger,
}

#[derive(Clone)]
pub(super) struct Gesture {
    limb: Limb,
    /// Each with the time before it, and where the pointer then is.
    steps: Vec<(Duration, Event, Point)>,
    pause: Duration,
    point: Point,
}

const FINGER: touch::Finger = touch::Finger(0);

impl Gesture {
    /// It begins long after whatever came before.
    pub(super) fn by(limb: Limb) -> Self {
        Self { limb, steps: Vec::new(), pause: Duration::from_secs(2), point: Point::ORIGIN }
    }

    pub(super) fn after(self, millis: u64) -> Self {
        Self { pause: Duration::from_millis(millis), ..self }
    }

    fn then(mut self, point: Point, by_mouse: mouse::Event, by_finger: touch::Event) -> Self {
        let event = match self.limb {
            Limb::Mouse => Event::Mouse(by_mouse),
            Limb::Finger => Event::Touch(by_finger),
        };
        self.steps.push((std::mem::take(&mut self.pause), event, point));
        Self { point, ..self }
    }

    pub(super) fn to(self, position: Point) -> Self {
        self.then(position, mouse::Event::CursorMoved { position }, touch::Event::FingerMoved { id: FINGER, position })
    }

    pub(super) fn down(self, position: Point) -> Self {
        let there = if matches!(self.limb, Limb::Mouse) { self.to(position) } else { self };
        let by_finger = touch::Event::FingerPressed { id: FINGER, position };
        there.then(position, mouse::Event::ButtonPressed(mouse::Button::Left), by_finger)
    }

    pub(super) fn up(self) -> Self {
        let position = self.point;
        let by_finger = touch::Event::FingerLifted { id: FINGER, position };
        self.then(position, mouse::Event::ButtonReleased(mouse::Button::Left), by_finger)
    }

    pub(super) fn press(self, point: Point) -> Self {
        self.down(point).up()
    }

    pub(super) fn play(self, mut deliver: impl FnMut(Event, mouse::Cursor)) {
        for (pause, event, point) in self.steps {
            NOW.set(NOW.get() + pause);
            deliver(event, mouse::Cursor::Available(point));
        }
    }
}
