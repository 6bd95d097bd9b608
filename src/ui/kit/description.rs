//! What each control is, for whoever cannot look at it: tests, and screen readers.

use std::any::Any;

use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use crate::ui::input::{Caption, ControlId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Role {
    Button,
    /// One of several, of which one is chosen.
    Choice,
    /// On while it is chosen.
    Switch,
    Tab,
    Menu,
    MenuItem,
    TextField,
    Slider,
    /// One square of a grid.
    Cell,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Description {
    pub(in crate::ui) id: ControlId,
    pub(in crate::ui) role: Role,
    pub(in crate::ui) name: String,
    pub(in crate::ui) state: ControlState,
    /// Two quick presses are meant as two. On any other control they count as one.
    pub(in crate::ui) repeats: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::ui) struct ControlState {
    pub(in crate::ui) is_enabled: bool,
    pub(in crate::ui) is_chosen: bool,
    pub(in crate::ui) is_focused: bool,
    /// What it holds or shows besides its name.
    pub(in crate::ui) value: String,
}

impl Description {
    pub(in crate::ui) fn new(role: Role, caption: Caption) -> Self {
        let state = ControlState { is_enabled: true, ..ControlState::default() };
        Self {
            id: caption.id,
            role,
            name: caption.text,
            state,
            repeats: matches!(role, Role::TextField | Role::Slider),
        }
    }

    pub(in crate::ui) fn with_value(mut self, value: impl Into<String>) -> Self {
        self.state.value = value.into();
        self
    }
}

/// A control, and where it is in the window. It may be scrolled out of view.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Placed {
    pub(in crate::ui) description: Description,
    pub(in crate::ui) bounds: Rectangle,
}

/// One walk of the widgets, which lists their controls in order.
#[derive(Default)]
pub(in crate::ui) struct Inventory {
    pub(in crate::ui) controls: Vec<Placed>,
    scrolled: Vector,
    /// How far the area whose children come next is scrolled.
    entering: Vector,
}

struct IsDescribing(bool);

/// For a widget with many parts to describe: the walks that move the focus have no use for them.
pub(in crate::ui) fn is_describing(operation: &mut dyn Operation) -> bool {
    let mut answer = IsDescribing(false);
    operation.custom(None, Rectangle::default(), &mut answer);
    answer.0
}

impl Operation for Inventory {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outside = self.scrolled;
        self.scrolled = outside + std::mem::take(&mut self.entering);
        operate(self);
        self.scrolled = outside;
    }

    fn scrollable(&mut self, _: Option<&Id>, _: Rectangle, _: Rectangle, scrolled: Vector, _: &mut dyn Scrollable) {
        self.entering = scrolled;
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(description) = state.downcast_ref::<Description>() {
            self.controls.push(Placed { description: description.clone(), bounds: bounds - self.scrolled });
        } else if let Some(IsDescribing(answer)) = state.downcast_mut() {
            *answer = true;
        }
    }

    /// A control reports its focus just after its description.
    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if let Some(control) = self.controls.last_mut() {
            control.description.state.is_focused = state.is_focused();
        }
    }
}
