//! Gives a widget what iced's lack: a description, and for a button a place in the Tab order, a ring, Enter and Space.

use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::widget::text_input::{self, Value, cursor};
use iced::{Border, Color, Element, Event, Length, Rectangle, Renderer, Size, Theme};
use unicode_segmentation::UnicodeSegmentation;

use super::description::{Caret, Description, Role};
use super::errand::{Deed, present};
use super::label::Paragraph;
use crate::ui::input::Key;

pub(super) struct Control<'a, M> {
    pub(super) content: Element<'a, M>,
    pub(super) description: Description,
    pub(super) response: Response<'a, M>,
    pub(super) ring: Border,
}

/// What a control sends when a key or a screen reader works it.
pub(super) enum Response<'a, M> {
    Nothing,
    Press { message: M, takes_focus: bool },
    Set(Box<dyn Fn(Deed) -> Option<M> + 'a>),
}

impl<M: Clone> Response<'_, M> {
    /// What Enter and Space send, if the control takes the focus.
    fn on_key(&self) -> Option<&M> {
        if let Self::Press { message, takes_focus: true } = self { Some(message) } else { None }
    }

    fn to(&self, deed: Deed) -> Option<M> {
        match self {
            Self::Press { message, .. } if deed == Deed::Press => Some(message.clone()),
            Self::Set(on_set) => on_set(deed),
            Self::Nothing | Self::Press { .. } => None,
        }
    }
}

/// iced counts a field's text in graphemes.
fn caret_in(field: &Tree, text: &str) -> Caret {
    let (anchor, focus) =
        match field.state.downcast_ref::<text_input::State<Paragraph>>().cursor().state(&Value::new(text)) {
            cursor::State::Index(at) => (at, at),
            cursor::State::Selection { start, end } => (start, end),
        };
    let in_chars = |graphemes| text.graphemes(true).take(graphemes).flat_map(str::chars).count();
    Caret { anchor: in_chars(anchor), focus: in_chars(focus) }
}

impl<'a, M: Clone + 'a> Control<'a, M> {
    /// For a widget that sees to its own keys.
    pub(super) fn described(
        content: impl Into<Element<'a, M>>,
        description: Description,
        on_set: impl Fn(Deed) -> Option<M> + 'a,
    ) -> Element<'a, M> {
        let response = Response::Set(Box::new(on_set));
        Element::new(Self { content: content.into(), description, response, ring: Border::default() })
    }
}

#[derive(Default)]
struct State {
    is_focused: bool,
    asked: Option<Deed>,
}

impl Focusable for State {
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
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.state.downcast_mut::<State>().is_focused &= self.response.on_key().is_some();
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        let (state, child) = (tree.state.downcast_mut::<State>(), &mut tree.children[0]);
        if self.description.role == Role::TextField {
            self.description.unseen.caret = caret_in(child, &self.description.state.value);
        }
        let asked = present(operation, layout.bounds(), &mut self.description, |operation| {
            if self.response.on_key().is_some() {
                operation.focusable(None, layout.bounds(), state);
            }
            self.content.as_widget_mut().operate(child, layout, renderer, operation);
        });
        state.asked = asked.or(state.asked.take());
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
        let state = tree.state.downcast_mut::<State>();
        if let Some(message) = state.asked.take().and_then(|deed| self.response.to(deed)) {
            shell.publish(message);
        }
        match (event, self.response.on_key()) {
            (Event::Keyboard(event), Some(message)) if state.is_focused => {
                if matches!(Key::of(event), Some(Key::Enter | Key::Space)) {
                    shell.publish(message.clone());
                    shell.capture_event();
                }
            }
            (Event::Mouse(mouse::Event::ButtonPressed(_)) | Event::Touch(_), _) if state.is_focused => {
                state.is_focused = false;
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
        if tree.state.downcast_ref::<State>().is_focused {
            let ring = renderer::Quad { bounds: layout.bounds(), border: self.ring, ..renderer::Quad::default() };
            renderer.fill_quad(ring, Color::TRANSPARENT);
        }
    }
}
