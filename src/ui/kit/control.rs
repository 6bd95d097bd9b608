//! Gives a button what iced's lacks: a place in the Tab order, a focus ring, and Enter and Space.

use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Border, Color, Event, Length, Rectangle, Renderer, Size, Theme};

use crate::ui::Element;
use crate::ui::app::Message;
use crate::ui::input::Key;

pub(super) struct Focus<'a> {
    pub(super) content: Element<'a>,
    pub(super) on_press: Option<Message>,
    pub(super) ring: Border,
}

#[derive(Default)]
pub(in crate::ui) struct Control {
    is_focused: bool,
}

impl Focusable for Control {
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

impl Widget<Message, Theme, Renderer> for Focus<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Control>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Control::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.state.downcast_mut::<Control>().is_focused &= self.on_press.is_some();
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        if self.on_press.is_some() {
            operation.focusable(None, layout.bounds(), tree.state.downcast_mut::<Control>());
            operation.custom(None, layout.bounds(), tree.state.downcast_mut::<Control>());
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
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let control = tree.state.downcast_mut::<Control>();
        match (event, &self.on_press) {
            (Event::Keyboard(event), Some(message)) if control.is_focused => {
                if matches!(Key::of(event), Some(Key::Enter | Key::Space)) {
                    shell.publish(message.clone());
                    shell.capture_event();
                }
            }
            (Event::Mouse(mouse::Event::ButtonPressed(_)) | Event::Touch(_), _) if control.is_focused => {
                control.is_focused = false;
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
        if tree.state.downcast_ref::<Control>().is_focused {
            let ring = renderer::Quad { bounds: layout.bounds(), border: self.ring, ..renderer::Quad::default() };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }
}
