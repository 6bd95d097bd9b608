//! The root widget. It lays a menu or a dialog over the screen, lets only the top layer hear anything,
//! moves the focus, and reports the keys that no control took.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Event, Length, Rectangle, Renderer, Size, Theme, window};

use super::focus::Survey;
use super::one_line::OneLine;
use crate::ui::Element;
use crate::ui::app::Message;
use crate::ui::input::Key;

pub(in crate::ui) struct Layer<'a> {
    pub(in crate::ui) content: Element<'a>,
    /// Changes when the layer shows something else, which then starts with no focus or scrolling left over.
    pub(in crate::ui) scene: u64,
    /// The first control has the focus from the start.
    pub(in crate::ui) starts_focused: bool,
    /// Arrow keys are reported, instead of moving the focus.
    pub(in crate::ui) takes_arrows: bool,
}

struct Root<'a> {
    layers: Vec<Layer<'a>>,
    /// The size that the views were built for, and the zoom that it was measured at.
    expected: Size,
    zoom: f32,
}

#[derive(Default)]
struct State {
    scenes: Vec<u64>,
    is_fresh: bool,
    /// A key was pressed since the pointer last moved. A pointer at rest must not take a menu from the keyboard.
    is_pointer_at_rest: bool,
}

pub(in crate::ui) fn shell<'a>(screen: Layer<'a>, over: Option<Layer<'a>>, expected: Size, zoom: f32) -> Element<'a> {
    Element::new(Root { layers: std::iter::once(screen).chain(over).collect(), expected, zoom })
}

impl Root<'_> {
    fn top(&self) -> usize {
        self.layers.len() - 1
    }

    fn scenes(&self) -> Vec<u64> {
        self.layers.iter().map(|layer| layer.scene).collect()
    }

    fn refocus(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        pick: impl FnOnce(&Survey) -> Option<usize>,
    ) {
        let mut survey = Survey::default();
        self.operate(tree, layout, renderer, &mut survey);
        self.operate(tree, layout, renderer, &mut survey.choose(pick(&survey)));
    }

    fn on_key(
        &mut self,
        key: Key,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        shell: &mut Shell<'_, Message>,
    ) {
        let takes_arrows = self.layers[self.top()].takes_arrows;
        match key {
            Key::Tab { backwards } => self.refocus(tree, layout, renderer, |survey| survey.next(backwards)),
            Key::Arrow(direction) if !takes_arrows => {
                self.refocus(tree, layout, renderer, |survey| survey.towards(direction))
            }
            // Back on the board, Enter must mean the cell again and not the last button.
            Key::Arrow(_) | Key::Digit(_) if takes_arrows => {
                self.refocus(tree, layout, renderer, |_| None);
                shell.publish(Message::Key(key));
            }
            _ => shell.publish(Message::Key(key)),
        }
        shell.capture_event();
        shell.request_redraw();
    }
}

impl Widget<Message, Theme, Renderer> for Root<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State { scenes: self.scenes(), is_fresh: true, is_pointer_at_rest: false })
    }

    fn children(&self) -> Vec<Tree> {
        self.layers.iter().map(|layer| Tree::new(&layer.content)).collect()
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        let kept = self.layers.iter().zip(&state.scenes).take_while(|(layer, scene)| layer.scene == **scene).count();
        state.is_fresh |= kept < self.layers.len();
        state.scenes = self.scenes();
        tree.children.truncate(kept);
        tree.diff_children(&self.layers.iter().map(|layer| &layer.content).collect::<Vec<_>>());
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let layers = self.layers.iter_mut().zip(&mut tree.children);
        let nodes = layers.map(|(layer, tree)| layer.content.as_widget_mut().layout(tree, renderer, limits)).collect();
        let node = layout::Node::with_children(limits.max(), nodes);
        if std::mem::take(&mut tree.state.downcast_mut::<State>().is_fresh) && self.layers[self.top()].starts_focused {
            self.refocus(tree, Layout::new(&node), renderer, Survey::start);
        }
        node
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        let top = self.top();
        self.layers[top].content.as_widget_mut().operate(
            &mut tree.children[top],
            layout.child(top),
            renderer,
            operation,
        );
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
        let key = if let Event::Keyboard(event) = event { Key::of(event) } else { None };
        let state = tree.state.downcast_mut::<State>();
        state.is_pointer_at_rest =
            !matches!(event, Event::Mouse(_) | Event::Touch(_)) && (state.is_pointer_at_rest || key.is_some());
        let cursor = if state.is_pointer_at_rest { mouse::Cursor::Unavailable } else { cursor };
        let size = layout.bounds().size();
        let is_redraw = matches!(event, Event::Window(window::Event::RedrawRequested(_)));
        if is_redraw && (size.width - self.expected.width).abs() + (size.height - self.expected.height).abs() > 1.0 {
            let window = size * self.zoom;
            shell.publish(Message::Resized(Size::new(window.width.round(), window.height.round())));
        }
        let top = self.top();
        // Buttons learn how to look from the redraw event, so a covered layer gets that too.
        let first = if is_redraw { 0 } else { top };
        for index in (first..=top).filter(|_| !key.as_ref().is_some_and(Key::outranks_typing)) {
            let cursor = if index == top { cursor } else { mouse::Cursor::Unavailable };
            let (content, tree) = (self.layers[index].content.as_widget_mut(), &mut tree.children[index]);
            content.update(
                tree,
                event,
                layout.child(index),
                cursor,
                renderer,
                &mut OneLine(clipboard),
                shell,
                viewport,
            );
        }
        if let Some(key) = key.filter(|_| !shell.is_event_captured()) {
            self.on_key(key, tree, layout, renderer, shell);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let top = self.top();
        self.layers[top].content.as_widget().mouse_interaction(
            &tree.children[top],
            layout.child(top),
            cursor,
            viewport,
            renderer,
        )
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
        let draw = |index: usize, renderer: &mut Renderer| {
            let cursor = if index == self.top() { cursor } else { mouse::Cursor::Unavailable };
            let content = self.layers[index].content.as_widget();
            content.draw(&tree.children[index], renderer, theme, style, layout.child(index), cursor, viewport);
        };
        draw(0, renderer);
        if self.top() > 0 {
            renderer.with_layer(layout.bounds(), |renderer| draw(self.top(), renderer));
        }
    }
}
