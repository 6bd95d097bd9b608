//! Draws a scene over a screen, wherever the controls that it names have been laid out.
//!
//! It has no widget state of its own and takes no event, so a press that begins under it ends as any other does.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, keyboard, touch};

use super::paint::Painter;
use super::scene::Scene;
use crate::ui::kit::{Inventory, Placed};
use crate::ui::style::Look;

struct Overlay<'a, M> {
    content: Element<'a, M>,
    look: Look,
    scene: Option<Scene>,
    on_input: M,
    /// Measured from the content's corner.
    controls: Vec<Placed>,
}

pub(super) fn over<'a, M: Clone + 'a>(
    content: Element<'a, M>,
    look: Look,
    scene: Option<Scene>,
    on_input: M,
) -> Element<'a, M> {
    Element::new(Overlay { content, look, scene, on_input, controls: Vec::new() })
}

impl<M: Clone> Widget<M, Theme, Renderer> for Overlay<'_, M> {
    fn tag(&self) -> tree::Tag {
        self.content.as_widget().tag()
    }

    fn state(&self) -> tree::State {
        self.content.as_widget().state()
    }

    fn children(&self) -> Vec<Tree> {
        self.content.as_widget().children()
    }

    fn diff(&self, tree: &mut Tree) {
        self.content.as_widget().diff(tree);
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let node = self.content.as_widget_mut().layout(tree, renderer, limits);
        if self.scene.is_some() {
            let mut inventory = Inventory::default();
            self.operate(tree, Layout::new(&node), renderer, &mut inventory);
            self.controls = inventory.controls;
        }
        node
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        self.content.as_widget_mut().operate(tree, layout, renderer, operation);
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
        if let Event::Mouse(mouse::Event::ButtonPressed(_))
        | Event::Touch(touch::Event::FingerPressed { .. })
        | Event::Keyboard(keyboard::Event::KeyPressed { .. }) = event
        {
            shell.publish(self.on_input.clone());
        }
        self.content.as_widget_mut().update(tree, event, layout, cursor, renderer, clipboard, shell, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(tree, layout, cursor, viewport, renderer)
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
        self.content.as_widget().draw(tree, renderer, theme, style, layout, cursor, viewport);
        if let Some(scene) = &self.scene {
            let offset = Vector::new(layout.position().x, layout.position().y);
            Painter { look: self.look, controls: &self.controls, offset }.paint(scene, renderer);
        }
    }
}
