//! Telling a screen reader what the eye gets from the layout or from a picture. Without one, nothing is made.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme};

use super::outline::{Grouping, Manner, Part, Urgency, enclose};
use crate::ui::style::Look;

/// It has no state of its own, so the focus stays where it is when a screen reader comes or goes.
struct Annotated<'a, M> {
    inner: Element<'a, M>,
    part: Part,
}

fn annotated<'a, M: 'a>(look: Look, inner: Element<'a, M>, part: impl FnOnce() -> Part) -> Element<'a, M> {
    if look.has_reader { Element::new(Annotated { inner, part: part() }) } else { inner }
}

/// Things that belong together, under a name that may be empty.
pub(in crate::ui) fn group<'a, M: 'a>(
    look: Look,
    grouping: Grouping,
    name: &str,
    content: impl Into<Element<'a, M>>,
) -> Element<'a, M> {
    annotated(look, content.into(), || Part::Group(grouping, name.to_owned()))
}

/// Content that is read as these words. It must hold no control.
pub(in crate::ui) fn told<'a, M: 'a>(
    look: Look,
    manner: impl Into<Manner>,
    content: impl Into<Element<'a, M>>,
    words: impl FnOnce() -> String,
) -> Element<'a, M> {
    annotated(look, content.into(), || Part::Text(words(), manner.into()))
}

/// Content that says nothing which a screen reader is not told elsewhere.
pub(in crate::ui) fn unread<'a, M: 'a>(look: Look, content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    told(look, Urgency::Never, content, String::new)
}

impl<M> Widget<M, Theme, Renderer> for Annotated<'_, M> {
    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        enclose(operation, layout.bounds(), self.part.clone(), |operation| {
            self.inner.as_widget_mut().operate(tree, layout, renderer, operation)
        });
    }

    fn size(&self) -> Size<Length> {
        self.inner.as_widget().size()
    }

    fn size_hint(&self) -> Size<Length> {
        self.inner.as_widget().size_hint()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.inner.as_widget_mut().layout(tree, renderer, limits)
    }

    fn tag(&self) -> tree::Tag {
        self.inner.as_widget().tag()
    }

    fn state(&self) -> tree::State {
        self.inner.as_widget().state()
    }

    fn children(&self) -> Vec<Tree> {
        self.inner.as_widget().children()
    }

    fn diff(&self, tree: &mut Tree) {
        self.inner.as_widget().diff(tree);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        self.inner.as_widget_mut().update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.inner.as_widget().mouse_interaction(tree, layout, cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.inner.as_widget().draw(tree, renderer, theme, style, layout, cursor, viewport);
    }
}
