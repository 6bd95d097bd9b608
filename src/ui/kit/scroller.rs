//! A list of equal rows of which only those in view are built, so that its length costs nothing.

use std::ops::Range;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::widget::{Column, container};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, border, touch};

use super::annotated::group;
use super::errand::wanted_in_view;
use super::outline::Grouping;
use super::repaint::in_one_piece;
use crate::ui::style::Look;

const SHORTEST_THUMB: f32 = 44.0;
const WHEEL_STEP: f32 = 60.0;

/// How a list is scrolled. Distances are `f64` because a million rows are too long for `f32` to place a pixel.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Scroll {
    pub(in crate::ui) rows: usize,
    pub(in crate::ui) row_height: f32,
    pub(in crate::ui) view_height: f32,
    pub(in crate::ui) offset: f64,
}

impl Scroll {
    /// The room beside the rows that the bar takes when there is one.
    pub(in crate::ui) const BAR: f32 = 20.0;

    fn length(self) -> f64 {
        self.rows as f64 * f64::from(self.row_height)
    }

    fn reach(self) -> f64 {
        (self.length() - f64::from(self.view_height)).max(0.0)
    }

    pub(in crate::ui) fn has_bar(self) -> bool {
        self.reach() >= 1.0
    }

    /// The offset after moving down by some pixels.
    pub(in crate::ui) fn by(self, pixels: f32) -> f64 {
        (self.offset.clamp(0.0, self.reach()) + f64::from(pixels)).clamp(0.0, self.reach()).round()
    }

    /// The nearest offset at which a row is wholly in view.
    pub(in crate::ui) fn showing(self, row: usize) -> f64 {
        let top = row as f64 * f64::from(self.row_height);
        self.by(0.0).max(top + f64::from(self.row_height - self.view_height)).min(top)
    }

    pub(in crate::ui) fn in_view(self) -> Range<usize> {
        let row_at = |offset: f64| offset / f64::from(self.row_height);
        let end = row_at(self.by(0.0) + f64::from(self.view_height)).ceil() as usize;
        row_at(self.by(0.0)) as usize..end.min(self.rows)
    }

    fn thumb(self, view: Rectangle) -> Rectangle {
        let height = (view.height * self.view_height / self.length() as f32).max(SHORTEST_THUMB).min(view.height);
        let y = view.y + (view.height - height) * (self.by(0.0) / self.reach()) as f32;
        Rectangle { x: view.x + view.width - 10.0, y, width: 10.0, height }
    }
}

struct Scroller<'a, M> {
    look: Look,
    scroll: Scroll,
    content: Element<'a, M>,
    on_scroll: fn(f64) -> M,
}

#[derive(Default)]
struct State {
    grip: Grip,
    /// The offset that a screen reader has asked for.
    asked: Option<f64>,
}

#[derive(Default, Clone, Copy)]
enum Grip {
    #[default]
    None,
    /// The thumb is held this far below its top.
    Thumb(f32),
    /// A finger went down at this height and offset.
    Finger(f32, f64),
}

pub(in crate::ui) fn scroller<'a, M: 'a>(
    look: Look,
    scroll: Scroll,
    row: impl Fn(usize) -> Element<'a, M>,
    on_scroll: fn(f64) -> M,
) -> Element<'a, M> {
    let rows = scroll.in_view().map(|index| container(row(index)).height(scroll.row_height).into());
    let list = Scroller { look, scroll, content: Column::with_children(rows).into(), on_scroll };
    group(look, Grouping::List, "", Element::new(list))
}

impl<M> Scroller<'_, M> {
    /// The offset that an event asks for, if it is about scrolling.
    fn follow(&self, grip: &mut Grip, event: &Event, view: Rectangle, pointer: Option<Point>) -> Option<f64> {
        let thumb = self.scroll.thumb(view);
        let inside = pointer.filter(|&point| view.contains(point));
        let dragged = |held: f32, y: f32| {
            f64::from((y - held - view.y) / (view.height - thumb.height).max(1.0)).clamp(0.0, 1.0) * self.scroll.reach()
        };
        match (event, *grip) {
            (Event::Mouse(mouse::Event::WheelScrolled { delta }), _) => inside.map(|_| match *delta {
                mouse::ScrollDelta::Lines { y, .. } => self.scroll.by(-y * WHEEL_STEP),
                mouse::ScrollDelta::Pixels { y, .. } => self.scroll.by(-y),
            }),
            (
                Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
                | Event::Touch(touch::Event::FingerPressed { .. }),
                _,
            ) => {
                let point = inside?;
                if point.x < view.x + view.width - Scroll::BAR {
                    *grip = Grip::Finger(point.y, self.scroll.by(0.0));
                    return None;
                }
                let held = Some(point.y - thumb.y).filter(|held| (0.0..thumb.height).contains(held));
                let held = held.unwrap_or(thumb.height / 2.0);
                *grip = Grip::Thumb(held);
                Some(dragged(held, point.y))
            }
            (
                Event::Mouse(mouse::Event::CursorMoved { .. }) | Event::Touch(touch::Event::FingerMoved { .. }),
                Grip::Thumb(held),
            ) => Some(dragged(held, pointer?.y)),
            (Event::Touch(touch::Event::FingerMoved { .. }), Grip::Finger(y, offset)) => {
                Some(Scroll { offset, ..self.scroll }.by(y - pointer?.y))
            }
            (Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_), _) => {
                *grip = Grip::None;
                None
            }
            _ => None,
        }
    }
}

/// Rows that are scrolled out of view must not feel the pointer.
fn within(view: Rectangle, cursor: mouse::Cursor) -> mouse::Cursor {
    if cursor.is_over(view) { cursor } else { mouse::Cursor::Unavailable }
}

impl<M> Widget<M, Theme, Renderer> for Scroller<'_, M> {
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
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, self.scroll.view_height.into())
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let size = limits.resolve(Length::Fill, self.scroll.view_height, Size::ZERO);
        let width = size.width - if self.scroll.has_bar() { Scroll::BAR } else { 0.0 };
        let limits = layout::Limits::new(Size::ZERO, Size::new(width.max(0.0), f32::INFINITY));
        let hidden = self.scroll.by(0.0) % f64::from(self.scroll.row_height);
        let rows = self.content.as_widget_mut().layout(&mut tree.children[0], renderer, &limits);
        layout::Node::with_children(size, vec![rows.move_to((0.0, -hidden as f32))])
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        if let Some(wanted) = wanted_in_view(operation) {
            // In the middle, so that its neighbours come to exist, and a screen reader can go on to them.
            let offset = self.scroll.by(wanted.center_y() - layout.bounds().center_y());
            tree.state.downcast_mut::<State>().asked = Some(offset);
        }
        self.content.as_widget_mut().operate(&mut tree.children[0], layout.child(0), renderer, operation);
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
        _: &Rectangle,
    ) {
        let view = layout.bounds();
        let State { grip, asked } = tree.state.downcast_mut::<State>();
        asked.take().into_iter().for_each(|offset| shell.publish((self.on_scroll)(offset)));
        // A finger that dragged the list does not press the card under it when it lifts.
        let was_dragged = matches!(*grip, Grip::Finger(_, offset) if (offset - self.scroll.by(0.0)).abs() > 8.0);
        if let Some(offset) = self.scroll.has_bar().then(|| self.follow(grip, event, view, cursor.position())).flatten()
        {
            self.scroll.offset = offset;
            shell.publish((self.on_scroll)(offset));
            return shell.capture_event();
        }
        let cursor = if was_dragged { mouse::Cursor::Unavailable } else { within(view, cursor) };
        let rows = self.content.as_widget_mut();
        rows.update(&mut tree.children[0], event, layout.child(0), cursor, renderer, clipboard, shell, &view);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let view = layout.bounds();
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout.child(0),
            within(view, cursor),
            &view,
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
        _: &Rectangle,
    ) {
        let view = layout.bounds();
        in_one_piece(renderer, view, self.scroll.by(0.0).to_bits(), |renderer| {
            let rows = self.content.as_widget();
            rows.draw(
                &tree.children[0],
                renderer,
                theme,
                style,
                layout.child(0),
                within(view, cursor),
                &view.expand(300.0),
            );
            if self.scroll.has_bar() {
                let thumb = renderer::Quad {
                    bounds: self.scroll.thumb(view),
                    border: border::rounded(5),
                    ..Default::default()
                };
                renderer.fill_quad(thumb, self.look.palette.soft);
            }
        });
    }
}
