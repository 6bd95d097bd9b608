//! Text that shrinks to fit its room, so that no language or nickname pushes a control off the window.

use iced::advanced::text::{self, Paragraph as _, Renderer as _};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Layout, Widget, layout, mouse, renderer};
use iced::alignment::Vertical;
use iced::{Color, Element, Font, Length, Point, Rectangle, Renderer, Size, Theme};
use lucide_icons::Icon;

use super::outline::{Manner, Urgency};
use crate::ui::style::font;

pub(in crate::ui) type Paragraph = <Renderer as text::Renderer>::Paragraph;

const SMALLEST: f32 = 11.0;

pub(in crate::ui) struct Label {
    spec: Spec,
    color: Option<Color>,
    width: Length,
    manner: Manner,
}

#[derive(Clone, PartialEq)]
struct Spec {
    content: String,
    size: f32,
    font: Font,
    wraps: bool,
    centered: bool,
}

/// A label's state: its text as laid out for some room.
#[derive(Default)]
pub(in crate::ui) struct Fitted {
    made_for: Option<(Spec, Size)>,
    paragraph: Paragraph,
}

#[cfg(test)]
impl Fitted {
    /// The text, if even the smallest size was too large for it.
    pub(in crate::ui) fn cut_text(&self) -> Option<&str> {
        self.made_for.as_ref().filter(|(spec, room)| spec.whole(*room).is_none()).map(|(spec, _)| spec.content.as_str())
    }
}

/// One line of text, in its parent's colour.
pub(in crate::ui) fn label(content: impl Into<String>, size: f32) -> Label {
    let spec = Spec { content: content.into(), size, font: font::REGULAR, wraps: false, centered: false };
    Label { spec, color: None, width: Length::Shrink, manner: Manner::default() }
}

pub(in crate::ui) fn icon(icon: Icon, size: f32) -> Label {
    let mut label = label(char::from(icon), size);
    label.spec.font = font::ICONS;
    label
}

impl Label {
    pub(in crate::ui) fn bold(mut self) -> Self {
        self.spec.font = font::BOLD;
        self
    }

    /// Bold, and a heading to a screen reader. The first names its screen or dialog.
    pub(in crate::ui) fn heading(mut self) -> Self {
        self.manner.is_heading = true;
        self.bold()
    }

    /// A screen reader speaks it as soon as it is there.
    pub(in crate::ui) fn news(self) -> Self {
        self.read(Urgency::News)
    }

    /// A screen reader speaks it when it changes.
    pub(in crate::ui) fn tracked(self) -> Self {
        self.read(Urgency::Change)
    }

    pub(in crate::ui) fn read(self, manner: impl Into<Manner>) -> Self {
        Self { manner: Manner { is_heading: self.manner.is_heading, ..manner.into() }, ..self }
    }

    pub(in crate::ui) fn wrapping(mut self) -> Self {
        self.spec.wraps = true;
        self
    }

    pub(in crate::ui) fn centered(mut self) -> Self {
        self.spec.centered = true;
        self
    }

    pub(in crate::ui) fn color(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }

    pub(in crate::ui) fn width(mut self, width: impl Into<Length>) -> Self {
        self.width = width.into();
        self
    }
}

pub(in crate::ui) fn line(content: &str, size: f32, font: Font) -> Paragraph {
    Paragraph::with_text(text_of(content, size, font))
}

fn text_of(content: &str, size: f32, font: Font) -> text::Text<&str> {
    text::Text {
        content,
        bounds: Size::INFINITE,
        size: size.max(1.0).into(),
        line_height: text::LineHeight::Relative(if font == font::ICONS { 1.1 } else { 1.3 }),
        font,
        align_x: text::Alignment::Default,
        align_y: Vertical::Top,
        shaping: text::Shaping::Auto,
        wrapping: text::Wrapping::None,
    }
}

impl Spec {
    fn lay_out(&self, content: &str, size: f32, room: Size) -> Paragraph {
        let mut text = text_of(content, size, self.font);
        if self.wraps {
            text.bounds.width = room.width;
            text.wrapping = text::Wrapping::WordOrGlyph;
            text.align_x = if self.centered { text::Alignment::Center } else { text::Alignment::Default };
        }
        Paragraph::with_text(text)
    }

    /// The largest layout that shows all of the text.
    fn whole(&self, room: Size) -> Option<Paragraph> {
        let smaller = |&size: &f32| (size > SMALLEST).then(|| (size * 0.93).floor().max(SMALLEST));
        let sizes = std::iter::successors(Some(self.size), smaller);
        sizes.map(|size| self.lay_out(&self.content, size, room)).find(|text| fits(text, room))
    }

    /// As much of the text as fits before an ellipsis.
    fn cut(&self, room: Size) -> Paragraph {
        let ends: Vec<usize> = self.content.char_indices().map(|(index, _)| index).take(2000).collect();
        let cut_at = |end: usize| self.lay_out(&format!("{}…", &self.content[..end]), SMALLEST.min(self.size), room);
        let kept = ends.partition_point(|&end| fits(&cut_at(end), room));
        cut_at(ends.get(kept.saturating_sub(1)).copied().unwrap_or(0))
    }
}

fn fits(text: &Paragraph, room: Size) -> bool {
    text.min_width() <= room.width + 0.5 && text.min_height() <= room.height + 0.5
}

impl<M> Widget<M, Theme, Renderer> for Label {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Fitted>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Fitted::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.width, Length::Shrink)
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let fitted = tree.state.downcast_mut::<Fitted>();
        layout::sized(limits, self.width, Length::Shrink, |limits| {
            if fitted.made_for.as_ref().is_none_or(|(spec, room)| *spec != self.spec || *room != limits.max()) {
                let paragraph = self.spec.whole(limits.max()).unwrap_or_else(|| self.spec.cut(limits.max()));
                *fitted = Fitted { made_for: Some((self.spec.clone(), limits.max())), paragraph };
            }
            fitted.paragraph.min_bounds()
        })
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        if self.spec.font != font::ICONS {
            operation.custom(None, layout.bounds(), &mut self.manner);
            operation.text(None, layout.bounds(), &self.spec.content);
            operation.custom(None, layout.bounds(), tree.state.downcast_mut::<Fitted>());
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let paragraph = &tree.state.downcast_ref::<Fitted>().paragraph;
        let bounds = layout.bounds();
        let indent = if self.spec.centered { (bounds.width - paragraph.min_width()) / 2.0 } else { 0.0 };
        let corner = Point::new((bounds.x + indent).round(), bounds.y.round());
        // A letter such as y can overhang the text's bounds. Clear quads at both ends get those pixels repainted too.
        for x in [corner.x - 1.0, corner.x + paragraph.min_width()] {
            let bounds = Rectangle { x, y: corner.y, width: 1.0, height: paragraph.min_height() };
            iced::advanced::Renderer::fill_quad(
                renderer,
                renderer::Quad { bounds, ..Default::default() },
                Color::TRANSPARENT,
            );
        }
        renderer.fill_paragraph(paragraph, corner, self.color.unwrap_or(style.text_color), *viewport);
    }
}

impl<M> From<Label> for Element<'_, M> {
    fn from(label: Label) -> Self {
        Element::new(label)
    }
}
