//! Moving the keyboard focus among the controls of one layer.

use std::any::Any;
use std::ops::Range;

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Scrollable, TextInput};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use super::description::Description;
use crate::ui::input::Direction;

/// Where the controls are, in Tab order.
#[derive(Default)]
pub(super) struct TabOrder {
    /// Which controls each scrolling area holds.
    areas: Vec<Range<usize>>,
    /// Whether the children that come next are those of the last area.
    is_entering: bool,
    controls: Vec<Rectangle>,
    focused: Option<usize>,
    first_field: Option<usize>,
    current: Option<usize>,
    /// Whether the control that has just described itself is current.
    is_at_current: bool,
}

impl Operation for TabOrder {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let entered = std::mem::take(&mut self.is_entering).then(|| self.areas.len() - 1);
        operate(self);
        entered.into_iter().for_each(|area| self.areas[area].end = self.controls.len());
    }

    fn scrollable(&mut self, _: Option<&Id>, _: Rectangle, _: Rectangle, _: Vector, _: &mut dyn Scrollable) {
        self.areas.push(self.controls.len()..self.controls.len());
        self.is_entering = true;
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if state.is_focused() {
            self.focused = Some(self.controls.len());
        }
        self.current = self.current.or(self.is_at_current.then_some(self.controls.len()));
        self.controls.push(bounds);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        if let Some(description) = state.downcast_ref::<Description>() {
            self.is_at_current = description.unseen.is_current;
        }
    }

    fn text_input(&mut self, _: Option<&Id>, _: Rectangle, _: &mut dyn TextInput) {
        self.first_field.get_or_insert(self.controls.len());
    }
}

impl TabOrder {
    /// Where typing should begin: the first text field, or else the first control. A page begins with its list.
    pub(super) fn start(&self, is_page: bool) -> Option<usize> {
        let in_list = self.areas.first().filter(|held| is_page && !held.is_empty()).map(|held| held.start);
        self.first_field.filter(|&index| index < self.controls.len()).or(in_list).or(self.next(false))
    }

    /// The current control, if none has the focus.
    pub(super) fn unclaimed(&self) -> Option<usize> {
        self.current.filter(|_| self.focused.is_none())
    }

    pub(super) fn next(&self, backwards: bool) -> Option<usize> {
        let last = self.controls.len().checked_sub(1)?;
        Some(match (self.focused, backwards) {
            (Some(index), false) if index < last => index + 1,
            (Some(index), true) if index > 0 => index - 1,
            (_, false) => 0,
            (_, true) => last,
        })
    }

    /// The nearest control that way, preferring one in line with the focused one.
    pub(super) fn towards(&self, direction: Direction) -> Option<usize> {
        let Some(from) = self.focused.map(|index| self.controls[index]) else { return self.next(false) };
        let distance = |to: Rectangle| {
            let (right, down) = (to.x - (from.x + from.width), to.y - (from.y + from.height));
            let (left, up) = (from.x - (to.x + to.width), from.y - (to.y + to.height));
            let (ahead, aside) = match direction {
                Direction::Left => (left, up.max(down)),
                Direction::Right => (right, up.max(down)),
                Direction::Up => (up, left.max(right)),
                Direction::Down => (down, left.max(right)),
            };
            let is_vertical = matches!(direction, Direction::Up | Direction::Down);
            let weight = if is_vertical { 0.1 } else { 100.0 };
            (ahead >= -1.0).then_some(ahead + weight * aside.max(0.0))
        };
        let reachable = self.controls.iter().enumerate().filter_map(|(index, &to)| Some((index, distance(to)?)));
        reachable.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index).or(self.focused)
    }

    /// The operation that focuses one control, or none, and scrolls to it.
    pub(super) fn choose(&self, index: Option<usize>) -> impl Operation + use<> {
        Choose {
            target: index.map(|index| (index, self.controls[index])),
            seen: 0,
            areas: self.areas.clone().into_iter(),
        }
    }
}

struct Choose {
    target: Option<(usize, Rectangle)>,
    seen: usize,
    areas: std::vec::IntoIter<Range<usize>>,
}

impl Operation for Choose {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.target.is_some_and(|(index, _)| index == self.seen) {
            state.focus()
        } else {
            state.unfocus()
        }
        self.seen += 1;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        scrolled: Vector,
        state: &mut dyn Scrollable,
    ) {
        let held = self.areas.next().unwrap_or_default();
        if let Some((_, bounds)) = self.target.filter(|(index, _)| held.contains(index)) {
            scroll_to_show(bounds, view, content, scrolled, state);
        }
    }
}

/// Scrolls an area as little as shows these bounds, if they are among its content.
pub(super) fn scroll_to_show(
    bounds: Rectangle,
    view: Rectangle,
    content: Rectangle,
    scrolled: Vector,
    area: &mut dyn Scrollable,
) {
    if content.contains(bounds.center()) {
        let top = bounds.y - content.y;
        let offset = scrolled.y.max(top + bounds.height - view.height).min(top);
        area.scroll_to(AbsoluteOffset { x: None, y: Some(offset) });
    }
}
