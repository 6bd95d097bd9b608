//! A rule in little, to stand beside its words.

use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Widget, layout, mouse, renderer};
use iced::{Element, Length, Point, Rectangle, Renderer, Size, Theme};

use super::artwork::{Artwork, Canvas};
use crate::engine::RuleKind;
use crate::engine::drawing::Drawing;
use crate::ui::style::Look;

struct Sample {
    kind: RuleKind,
    canvas: Canvas,
}

type State = Option<(RuleKind, Artwork)>;

/// It is twice as wide as it is high.
pub(in crate::ui) fn sample<'a, M>(look: Look, kind: RuleKind, height: f32) -> Element<'a, M> {
    let view = Rectangle::with_size(Size::new(2.0, 1.0));
    let canvas = Canvas { palette: look.palette, view, pitch: height, scale: look.scale(), is_flat: true };
    Element::new(Sample { kind, canvas })
}

impl<M> Widget<M, Theme, Renderer> for Sample {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::None)
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Shrink, Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        let (Self { kind, canvas }, state) = (&*self, tree.state.downcast_mut::<State>());
        if state.as_ref().is_none_or(|(drawn, artwork)| (drawn, &artwork.canvas) != (kind, canvas)) {
            *state = Some((*kind, Artwork::new(Drawing::sample(*kind, canvas.grain()), *canvas)));
        }
        layout::Node::new(canvas.view.size() * canvas.pitch)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let origin = Point::new(layout.position().x.round(), layout.position().y.round());
        if let Some((_, artwork)) = tree.state.downcast_ref::<State>() {
            artwork.draw_picture(origin, renderer);
            artwork.draw_marks(origin, renderer);
        }
    }
}
