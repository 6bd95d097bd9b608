//! The board, drawn from plain quads and cached glyphs: a canvas costs several frames for each key press.

use std::borrow::Cow;

use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, renderer};
use iced::{Event, Length, Rectangle, Renderer, Size, Theme, touch};

use super::geometry::Geometry;
use super::glyphs::Glyphs;
use super::paint;
use crate::engine::figure::Figure;
use crate::engine::{Cell, Digit};
use crate::game::Board;
use crate::ui::Element;
use crate::ui::app::Message;
use crate::ui::kit::in_one_piece;
use crate::ui::style::Look;

/// A wave of colour that spreads from a cell; `progress` runs from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Ripple {
    pub(in crate::ui) from: Cell,
    pub(in crate::ui) progress: f32,
}

pub(in crate::ui) struct BoardView<'a> {
    pub(super) look: Look,
    pub(super) board: Cow<'a, Board>,
    side: f32,
    pub(super) is_thumbnail: bool,
    pub(super) selected: Option<Cell>,
    pub(super) emphasis: Option<Digit>,
    pub(super) errors: Vec<Cell>,
    pub(super) figure: Option<Cow<'a, Figure>>,
    pub(super) ripple: Option<Ripple>,
    on_press: Option<fn(Cell) -> Message>,
}

/// A board as large as whole-pixel cells allow within `side`.
pub(in crate::ui) fn board(look: Look, board: Cow<'_, Board>, side: f32) -> BoardView<'_> {
    BoardView {
        look,
        board,
        side,
        is_thumbnail: false,
        selected: None,
        emphasis: None,
        errors: Vec::new(),
        figure: None,
        ripple: None,
        on_press: None,
    }
}

impl<'a> BoardView<'a> {
    pub(in crate::ui) fn thumbnail(self) -> Self {
        Self { is_thumbnail: true, ..self }
    }

    /// Rings a cell, and tints its houses and every cell with its digit.
    pub(in crate::ui) fn selected(self, selected: Option<Cell>) -> Self {
        Self { selected, emphasis: selected.and_then(|cell| self.board.square(cell).digit), ..self }
    }

    pub(in crate::ui) fn emphasis(self, digit: Option<Digit>) -> Self {
        Self { emphasis: digit.or(self.emphasis), ..self }
    }

    pub(in crate::ui) fn errors(self, errors: Vec<Cell>) -> Self {
        Self { errors, ..self }
    }

    pub(in crate::ui) fn figure(self, figure: Option<Cow<'a, Figure>>) -> Self {
        Self { figure, ..self }
    }

    pub(in crate::ui) fn ripple(self, ripple: Option<Ripple>) -> Self {
        Self { ripple, ..self }
    }

    pub(in crate::ui) fn on_press(self, on_press: fn(Cell) -> Message) -> Self {
        Self { on_press: Some(on_press), ..self }
    }

    fn geometry(&self, bounds: Rectangle) -> Geometry {
        Geometry::new(self.board.size(), bounds, self.is_thumbnail, self.look.scale())
    }
}

impl Widget<Message, Theme, Renderer> for BoardView<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Glyphs>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Glyphs::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.side.into(), self.side.into())
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        let size = Size::new(self.side, self.side);
        tree.state.downcast_mut::<Glyphs>().keep_for(self.geometry(Rectangle::with_size(size)).pitch);
        layout::Node::new(size)
    }

    /// Reports each cell as `cell-ROW-COLUMN`, counted from 1, with its digit.
    fn operate(&mut self, _: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        let geometry = self.geometry(layout.bounds());
        for (cell, square) in self.board.squares().filter(|_| !self.is_thumbnail) {
            let id = Id::from(format!("cell-{}-{}", cell.row() + 1, cell.column() + 1));
            operation.text(
                Some(&id),
                geometry.cell(cell),
                &square.digit.map(|digit| digit.to_string()).unwrap_or_default(),
            );
        }
    }

    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let point = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => cursor.position(),
            Event::Touch(touch::Event::FingerPressed { position, .. }) => Some(*position),
            _ => None,
        };
        let cell = point.and_then(|point| self.geometry(layout.bounds()).cell_at(point));
        if let Some((cell, on_press)) = cell.zip(self.on_press) {
            shell.publish(on_press(cell));
            shell.capture_event();
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        let is_over = self.on_press.is_some() && cursor.is_over(layout.bounds());
        if is_over { mouse::Interaction::Pointer } else { mouse::Interaction::None }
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
        let paint = |renderer: &mut Renderer| {
            paint::Painter::new(self, self.geometry(layout.bounds()), tree.state.downcast_ref(), renderer).paint();
        };
        if self.is_thumbnail {
            return paint(renderer);
        }
        let ripple = self.ripple.map(|ripple| ripple.progress.to_bits());
        let state = (&self.board, self.selected, self.emphasis, &self.errors, &self.figure, ripple);
        in_one_piece(renderer, layout.bounds().expand(4.0), state, paint);
    }
}

impl<'a> From<BoardView<'a>> for Element<'a> {
    fn from(board: BoardView<'a>) -> Self {
        Element::new(board)
    }
}
