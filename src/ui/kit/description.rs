//! What each control is, for whoever cannot look at it: tests, and screen readers.

use iced::Rectangle;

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
    pub(in crate::ui) unseen: Unseen,
}

/// What only a screen reader is told of a control.
#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::ui) struct Unseen {
    /// What is read in place of its name, its value and the words on it.
    pub(in crate::ui) words: Option<String>,
    /// The keys work on it while no control has the focus.
    pub(in crate::ui) is_current: bool,
    /// A change of its value or its switch is spoken, wherever the focus is.
    pub(in crate::ui) is_tracked: bool,
    pub(in crate::ui) takes_focus: bool,
    /// A slider's highest value.
    pub(in crate::ui) last: usize,
    pub(in crate::ui) caret: Caret,
}

/// The ends of a field's selection, counted in `char`s. They are equal if nothing is selected.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(in crate::ui) struct Caret {
    pub(in crate::ui) anchor: usize,
    pub(in crate::ui) focus: usize,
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
            unseen: Unseen::default(),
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
