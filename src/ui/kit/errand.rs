//! What a screen reader asks for, and the walk that takes it to the widget that it is meant for.
//!
//! A walk cannot send messages, so a widget keeps what it was given until its next event.

use std::any::Any;

use iced::advanced::widget::operation::{Focusable, Scrollable, TextInput};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use super::description::{Description, Role};
use super::focus::scroll_to_show;
use super::inventory::ask_for_descriptions;
use super::outline::Markup;
use crate::ui::input::ControlId;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Errand {
    Do(Deed, ControlId),
    /// Scrolls to what was laid out here.
    Show(Rectangle),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Deed {
    Focus,
    Press,
    /// Replaces a field's text.
    Type(String),
    Slide(usize),
}

/// Reports a control and, through `within`, its contents. Returns what is asked of it.
pub(in crate::ui) fn present(
    operation: &mut dyn Operation,
    bounds: Rectangle,
    description: &mut Description,
    within: impl FnOnce(&mut dyn Operation),
) -> Option<Deed> {
    let mut asked: Option<Deed> = None;
    operation.custom(None, bounds, description);
    within(operation);
    operation.custom(None, bounds, &mut asked);
    operation.custom(None, bounds, &mut Markup::Close);
    asked
}

struct ToShow(Option<Rectangle>);

/// For a widget that does its own scrolling.
pub(super) fn wanted_in_view(operation: &mut dyn Operation) -> Option<Rectangle> {
    let mut wanted = ToShow(None);
    operation.custom(None, Rectangle::default(), &mut wanted);
    wanted.0
}

pub(super) struct Delivery {
    errand: Errand,
    is_at_the_control: bool,
    focusables: usize,
    pub(super) moves_focus: bool,
    /// The control's place in the Tab order, if it has one.
    pub(super) tab_place: Option<usize>,
}

impl Delivery {
    pub(super) fn new(errand: Errand) -> Self {
        Self { errand, is_at_the_control: false, focusables: 0, moves_focus: false, tab_place: None }
    }
}

impl Operation for Delivery {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        ask_for_descriptions(state);
        match &self.errand {
            Errand::Show(bounds) => state.downcast_mut().into_iter().for_each(|ToShow(wanted)| *wanted = Some(*bounds)),
            Errand::Do(deed, id) => {
                if let Some(description) = state.downcast_ref::<Description>() {
                    self.is_at_the_control = description.id == *id;
                    // A picked cell gets the keys, so no button may keep them.
                    self.moves_focus |=
                        self.is_at_the_control && (*deed == Deed::Focus || description.role == Role::Cell);
                } else if let Some(asked) = state.downcast_mut::<Option<Deed>>() {
                    *asked = std::mem::take(&mut self.is_at_the_control).then(|| deed.clone());
                }
            }
        }
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, _: &mut dyn Focusable) {
        self.tab_place = self.tab_place.or(self.is_at_the_control.then_some(self.focusables));
        self.focusables += 1;
    }

    fn text_input(&mut self, _: Option<&Id>, _: Rectangle, field: &mut dyn TextInput) {
        if self.is_at_the_control && matches!(self.errand, Errand::Do(Deed::Type(_), _)) {
            field.move_cursor_to_end();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        view: Rectangle,
        content: Rectangle,
        by: Vector,
        area: &mut dyn Scrollable,
    ) {
        if let Errand::Show(bounds) = self.errand {
            scroll_to_show(bounds, view, content, by, area);
        }
    }
}
