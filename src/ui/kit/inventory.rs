//! One walk of the widgets, which lists their controls in order.

use std::any::Any;

use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use super::description::{Description, Placed};
use super::outline::{Entry, Manner, Markup, Outline, Part};

#[derive(Default)]
pub(in crate::ui) struct Inventory {
    pub(in crate::ui) controls: Vec<Placed>,
    /// Kept only for a screen reader.
    outline: Option<Outline>,
    /// That of the text that comes next.
    manner: Manner,
    /// `None` outside every scrolling area.
    scrolled: Option<Vector>,
    /// How far the area whose children come next is scrolled.
    entering: Option<Vector>,
}

struct IsDescribing(bool);

/// For a widget with many parts to describe: the walks that move the focus have no use for them.
pub(in crate::ui) fn is_describing(operation: &mut dyn Operation) -> bool {
    let mut answer = IsDescribing(false);
    operation.custom(None, Rectangle::default(), &mut answer);
    answer.0
}

/// For a walk that needs every part, with whatever a widget has offered it.
pub(super) fn ask_for_descriptions(offered: &mut dyn Any) {
    if let Some(IsDescribing(answer)) = offered.downcast_mut() {
        *answer = true;
    }
}

impl Inventory {
    /// One that also takes down the words and the groups.
    pub(super) fn outlining() -> Self {
        Self { outline: Some(Outline::default()), ..Self::default() }
    }

    pub(super) fn into_entries(self) -> Vec<Entry> {
        self.outline.unwrap_or_default().entries
    }

    fn open(&mut self, laid_out: Rectangle, part: impl FnOnce() -> Part) {
        let Some(outline) = &mut self.outline else { return };
        let unscrolled = (self.scrolled.is_some() || outline.is_in_a_list()).then_some(laid_out);
        let bounds = laid_out - self.scrolled.unwrap_or_default();
        outline.open(Entry { part: part(), bounds, unscrolled, children: Vec::new() });
    }

    fn close(&mut self) {
        self.outline.iter_mut().for_each(Outline::close);
    }
}

impl Operation for Inventory {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outside = self.scrolled;
        self.scrolled = self.entering.take().map(|entering| outside.unwrap_or_default() + entering).or(outside);
        operate(self);
        self.scrolled = outside;
    }

    fn scrollable(&mut self, _: Option<&Id>, _: Rectangle, _: Rectangle, scrolled: Vector, _: &mut dyn Scrollable) {
        self.entering = Some(scrolled);
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        let manner = std::mem::take(&mut self.manner);
        self.open(bounds, || Part::Text(text.to_owned(), manner));
        self.close();
    }

    fn custom(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        ask_for_descriptions(state);
        if let Some(description) = state.downcast_ref::<Description>() {
            let placed =
                Placed { description: description.clone(), bounds: bounds - self.scrolled.unwrap_or_default() };
            self.controls.push(placed);
            self.open(bounds, || Part::Control(description.clone()));
        } else if let Some(&manner) = state.downcast_ref::<Manner>() {
            self.manner = manner;
        } else if let Some(markup) = state.downcast_ref::<Markup>() {
            match markup {
                Markup::Open(part) => self.open(bounds, || part.clone()),
                Markup::Close => self.close(),
            }
        }
    }

    /// A control reports its focus just after its description.
    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        let listed = self.controls.last_mut().map(|control| &mut control.description);
        for description in listed.into_iter().chain(self.outline.as_mut().and_then(Outline::open_control)) {
            (description.state.is_focused, description.unseen.takes_focus) = (state.is_focused(), true);
        }
    }
}
