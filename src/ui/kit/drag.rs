//! How a widget learns that something is being dragged, from any control of the window.

use std::any::Any;

use iced::advanced::widget::{Id, Operation};
use iced::{Point, Rectangle};

use super::description::Placed;

/// A press that has gone further than a slip.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Drag {
    pub(in crate::ui) from: Placed,
    pub(in crate::ui) point: Point,
}

impl Drag {
    /// Let go where it began, it is a press after all.
    pub(in crate::ui) fn has_left(&self) -> bool {
        !self.from.bounds.contains(self.point)
    }
}

/// The walk that brings up to date every `Option<Drag>` that a widget offers to `Operation::custom`.
pub(super) struct Announcement(pub(super) Option<Drag>);

impl Operation for Announcement {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        if let Some(drag) = state.downcast_mut::<Option<Drag>>() {
            drag.clone_from(&self.0);
        }
    }
}
