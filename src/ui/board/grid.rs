//! The board, drawn from plain quads and cached glyphs: a canvas costs several frames for each key press.

use std::borrow::Cow;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, touch};

use super::geometry::Geometry;
use super::glyphs::Glyphs;
use super::scene::{Ripple, Scene};
use super::{labels, paint};
use crate::engine::figure::Figure;
use crate::engine::{Cell, Digit};
use crate::game::{Board, Square};
use crate::ui::input::caption;
use crate::ui::kit::{ControlState, Description, Role, in_one_piece, is_describing};
use crate::ui::style::Look;

pub(in crate::ui) struct BoardView<'a, M> {
    scene: Scene<'a>,
    side: f32,
    on_press: Option<Box<dyn Fn(Cell) -> M + 'a>>,
}

/// A board as large as whole-pixel cells allow within `side`.
pub(in crate::ui) fn board<M>(look: Look, board: Cow<'_, Board>, side: f32) -> BoardView<'_, M> {
    let scene = Scene {
        look,
        board,
        is_thumbnail: false,
        is_labelled: false,
        selected: None,
        emphasis: None,
        errors: Vec::new(),
        figure: None,
        ripple: None,
    };
    BoardView { scene, side, on_press: None }
}

impl<'a, M> BoardView<'a, M> {
    pub(in crate::ui) fn thumbnail(self) -> Self {
        Self { scene: Scene { is_thumbnail: true, ..self.scene }, ..self }
    }

    /// Numbers the rows and columns, in room that a [`BoardLayout`](super::BoardLayout) always keeps free.
    pub(in crate::ui) fn labelled(self, is_labelled: bool) -> Self {
        Self { scene: Scene { is_labelled, ..self.scene }, ..self }
    }

    /// Rings a cell, and tints its houses and every cell with its digit.
    pub(in crate::ui) fn selected(self, selected: Option<Cell>) -> Self {
        let emphasis = selected.and_then(|cell| self.scene.board.square(cell).digit);
        Self { scene: Scene { selected, emphasis, ..self.scene }, ..self }
    }

    pub(in crate::ui) fn emphasis(self, digit: Option<Digit>) -> Self {
        Self { scene: Scene { emphasis: digit.or(self.scene.emphasis), ..self.scene }, ..self }
    }

    pub(in crate::ui) fn errors(self, errors: Vec<Cell>) -> Self {
        Self { scene: Scene { errors, ..self.scene }, ..self }
    }

    pub(in crate::ui) fn figure(self, figure: Option<Cow<'a, Figure>>) -> Self {
        Self { scene: Scene { figure, ..self.scene }, ..self }
    }

    pub(in crate::ui) fn ripple(self, ripple: Option<Ripple>) -> Self {
        Self { scene: Scene { ripple, ..self.scene }, ..self }
    }

    pub(in crate::ui) fn on_press(self, on_press: impl Fn(Cell) -> M + 'a) -> Self {
        Self { on_press: Some(Box::new(on_press)), ..self }
    }

    fn geometry(&self, bounds: Rectangle) -> Geometry {
        Geometry::new(self.scene.board.size(), bounds, self.scene.is_thumbnail, self.scene.look.scale())
    }

    /// Its id is `cell-ROW-COLUMN`, counted from 1, and its value is its digit. It is enabled if that can be changed.
    fn describe(&self, cell: Cell, square: Square) -> Description {
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        let caption = caption!(self.scene.look.language, "control-cell", row = row, column = column);
        let state = ControlState {
            is_enabled: self.on_press.is_some() && square.is_open(),
            is_chosen: self.scene.selected == Some(cell),
            is_focused: false,
            value: square.digit.map(|digit| digit.to_string()).unwrap_or_default(),
        };
        Description { state, ..Description::new(Role::Cell, caption.with_id(format!("cell-{row}-{column}"))) }
    }
}

impl<M> Widget<M, Theme, Renderer> for BoardView<'_, M> {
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

    fn operate(&mut self, _: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        if self.scene.is_thumbnail || !is_describing(operation) {
            return;
        }
        let geometry = self.geometry(layout.bounds());
        for (cell, square) in self.scene.board.squares() {
            operation.custom(None, geometry.cell(cell), &mut self.describe(cell, square));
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
        shell: &mut Shell<'_, M>,
        _: &Rectangle,
    ) {
        let point = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => cursor.position(),
            Event::Touch(touch::Event::FingerPressed { position, .. }) => Some(*position),
            _ => None,
        };
        let cell = point.and_then(|point| self.geometry(layout.bounds()).cell_at(point));
        if let Some((cell, on_press)) = cell.zip(self.on_press.as_ref()) {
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
        let scene = &self.scene;
        let paint = |renderer: &mut Renderer| {
            paint::Painter::new(scene, self.geometry(layout.bounds()), tree.state.downcast_ref(), renderer).paint();
        };
        if scene.is_thumbnail {
            return paint(renderer);
        }
        if scene.is_labelled {
            labels::draw(scene, self.geometry(layout.bounds()), tree.state.downcast_ref(), renderer);
        }
        let ripple = scene.ripple.map(|ripple| ripple.progress.to_bits());
        let state = (&scene.board, scene.selected, scene.emphasis, &scene.errors, &scene.figure, ripple);
        in_one_piece(renderer, layout.bounds().expand(4.0), state, paint);
    }
}

impl<'a, M: 'a> From<BoardView<'a, M>> for Element<'a, M> {
    fn from(board: BoardView<'a, M>) -> Self {
        Element::new(board)
    }
}
