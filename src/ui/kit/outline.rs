//! A layer as a screen reader meets it: controls and words, in their groups and in reading order.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use iced::Rectangle;
use iced::advanced::widget::Operation;

use super::description::Description;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Entry {
    pub(in crate::ui) part: Part,
    /// In the window. It may be scrolled out of view.
    pub(in crate::ui) bounds: Rectangle,
    /// Where it was laid out, if scrolling can bring it into view.
    pub(in crate::ui) unscrolled: Option<Rectangle>,
    pub(in crate::ui) children: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Part {
    Control(Description),
    /// It stands for whatever is within it.
    Text(String, Manner),
    Group(Grouping, String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Grouping {
    Section,
    Dialog,
    MenuBar,
    Menu,
    /// A list of which only the rows in view exist.
    List,
    /// Rows of words.
    Table,
    /// Rows of cells that can be picked.
    Grid,
    Row,
}

/// How words are read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::ui) struct Manner {
    pub(in crate::ui) is_heading: bool,
    pub(in crate::ui) urgency: Urgency,
    /// The same words are spoken again once this differs.
    pub(in crate::ui) occasion: u64,
}

/// When words are spoken without being asked for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ui) enum Urgency {
    #[default]
    Never,
    /// When they appear or change, but not with a new screen.
    Change,
    /// Also with a new screen.
    News,
    /// As news, after all the rest.
    Afterword,
    /// As an afterword, but only the first time that the screen reader meets them.
    Once,
}

impl From<Urgency> for Manner {
    fn from(urgency: Urgency) -> Self {
        Self { urgency, ..Self::default() }
    }
}

impl Manner {
    pub(in crate::ui) fn on(self, occasion: impl Hash) -> Self {
        Self { occasion: BuildHasherDefault::<DefaultHasher>::default().hash_one(occasion), ..self }
    }
}

/// What a widget offers to `Operation::custom` around its contents.
pub(super) enum Markup {
    Open(Part),
    Close,
}

/// Makes whatever `within` reports the children of a part.
pub(in crate::ui) fn enclose(
    operation: &mut dyn Operation,
    bounds: Rectangle,
    part: Part,
    within: impl FnOnce(&mut dyn Operation),
) {
    operation.custom(None, bounds, &mut Markup::Open(part));
    within(operation);
    operation.custom(None, bounds, &mut Markup::Close);
}

/// The entries of a walk that is under way.
#[derive(Default)]
pub(super) struct Outline {
    pub(super) entries: Vec<Entry>,
    /// The innermost last.
    open: Vec<Entry>,
}

impl Outline {
    pub(super) fn open(&mut self, entry: Entry) {
        self.open.push(entry);
    }

    pub(super) fn close(&mut self) {
        let closed = self.open.pop();
        self.open.last_mut().map_or(&mut self.entries, |parent| &mut parent.children).extend(closed);
    }

    pub(super) fn open_control(&mut self) -> Option<&mut Description> {
        if let Part::Control(description) = &mut self.open.last_mut()?.part { Some(description) } else { None }
    }

    pub(super) fn is_in_a_list(&self) -> bool {
        self.open.iter().any(|entry| matches!(entry.part, Part::Group(Grouping::List, _)))
    }
}
