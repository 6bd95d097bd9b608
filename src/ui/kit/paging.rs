//! Scrolling by keys, for text that has no control to take the focus.

use iced::advanced::widget::operation::Scrollable;
use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

/// A line or so of the last page stays in view.
const PAGE: f32 = 0.85;

pub(super) struct TurnPage {
    pub(super) backwards: bool,
}

impl Operation for TurnPage {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        _: Vector,
        area: &mut dyn Scrollable,
    ) {
        let y = view.height * if self.backwards { -PAGE } else { PAGE };
        area.scroll_by(AbsoluteOffset { x: 0.0, y }, view, content);
    }
}
