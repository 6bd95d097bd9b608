//! Gives a widget what iced's lack: a description, and for a button a place in the Tab order, a ring, Enter and Space.

use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Border, Color, Element, Event, Length, Rectangle, Renderer, Size, Theme};

use super::description::Description;
use crate::ui::input::Key;

pub(super) struct Control<'a, M> {
    pub(super) content: Element<'a, M>,
    pub(super) description: Description,
    /// What Enter and Space send, if the control takes the focus.
    pub(super) on_key: Option<M>,
    pub(super) ring: Border,
}

impl<'a, M: Clone + 'a> Control<'a, M> {
    /// For a widget that sees to its own keys.
    pub(super) fn described(content: impl Into<Element<'a, M>>, description: Description) -> Element<'a, M> {
        Element::new(Self { content: content.into(), description, on_key: None, ring: Border::default() })
    }
}

#[derive(Default)]
struct Focus {
    is_focused: bool,
}

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.is_focused
    }

    fn focus(&mut self) {
        self.is_focused = true;
    }

    fn unfocus(&mut self) {
        self.is_focused = false;
    }
}

impl<M: Clone> Widget<M, Theme, Renderer> for Control<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Focus>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Focus::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.state.downcast_mut::<Focus>().is_focused &= self.on_key.is_some();
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        operation.custom(None, layout.bounds(), &mut self.description);
        if self.on_key.is_some() {
            operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<Focus>());
        }
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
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
        let focus = tree.state.downcast_mut::<Focus>();
        match (event, &self.on_key) {
            (Event::Keyboard(event), Some(message)) if focus.is_focused => {
                if matches!(Key::of(event), Some(Key::Enter | Key::Space)) {
                    shell.publish(message.clone());
                    shell.capture_event();
                }
            }
            (Event::Mouse(mouse::Event::ButtonPressed(_)) | Event::Touch(_), _) if focus.is_focused => {
                focus.is_focused = false;
                shell.request_redraw();
            }
            _ => {}
        }
        let child = &mut tree.children[0];
        self.content.as_widget_mut().update(child, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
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
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
        if tree.state.downcast_ref::<Focus>().is_focused {
            let ring = renderer::Quad { bounds: layout.bounds(), border: self.ring, ..renderer::Quad::default() };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }
}
