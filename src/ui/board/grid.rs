//! The board, drawn from plain quads and cached glyphs: a canvas costs several frames for each key press.

use std::borrow::Cow;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, touch};

use super::artwork::{Artwork, Canvas};
use super::captions::cell_id;
use super::carry::Carry;
use super::geometry::Geometry;
use super::glyphs::Glyphs;
use super::guide::{Guide, introduction};
use super::hand::Hand;
use super::picking::{Pick, Picking};
use super::scene::{Ripple, Scene};
use super::{labels, paint, sketch};
use crate::engine::drawing::Drawing;
use crate::engine::figure::Figure;
use crate::engine::{Candidate, Cell, CellSet, Digit, Rules};
use crate::game::Board;
use crate::ui::input::{Caption, Key, caption};
use crate::ui::kit::{
    ControlState, Deed, Description, Drag, Grouping, Manner, Part, Role, Unseen, Urgency, enclose, in_one_piece,
    is_describing, present,
};
use crate::ui::style::Look;
use crate::words::{Tell, rules_by_cell, say};

pub(in crate::ui) struct BoardView<'a, M> {
    scene: Scene<'a>,
    side: f32,
    is_restless: bool,
    on_press: Option<Box<dyn Fn(Cell) -> M + 'a>>,
    on_drop: Option<Box<dyn Fn(Carry) -> M + 'a>>,
    on_pick: Option<Box<dyn Fn(Pick) -> M + 'a>>,
}

#[derive(Default)]
struct State {
    glyphs: Glyphs,
    artwork: Option<(Rules, Artwork)>,
    drag: Option<Drag>,
    /// A press on a digit that can be moved counts only once it is let go there.
    pressed: Option<Cell>,
    /// The cell that a screen reader has picked.
    asked: Option<Cell>,
    guide: Guide,
    picking: Picking,
}

/// A board as large as whole-pixel cells allow within `side`.
pub(in crate::ui) fn board<M>(look: Look, board: Cow<'_, Board>, side: f32) -> BoardView<'_, M> {
    BoardView {
        scene: Scene::plain(look, board),
        side,
        is_restless: false,
        on_press: None,
        on_drop: None,
        on_pick: None,
    }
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

    pub(in crate::ui) fn also_selected(self, others: CellSet) -> Self {
        Self { scene: Scene { others, ..self.scene }, ..self }
    }

    /// Makes the notes what is pressed, and rings the one from which a link is being drawn.
    pub(in crate::ui) fn picking_notes(self, anchor: Option<Candidate>) -> Self {
        Self { scene: Scene { picks_notes: true, anchor, ..self.scene }, ..self }
    }

    pub(in crate::ui) fn tinted(self, tinted: CellSet) -> Self {
        Self { scene: Scene { tinted, ..self.scene }, ..self }
    }

    pub(in crate::ui) fn on_pick(self, on_pick: impl Fn(Pick) -> M + 'a) -> Self {
        Self { on_pick: Some(Box::new(on_pick)), ..self }
    }

    /// Shows a digit at the pointer, and tints every cell that has it.
    pub(in crate::ui) fn holding(self, held: Option<Digit>) -> Self {
        Self { scene: Scene { held, emphasis: held.or(self.scene.emphasis), ..self.scene }, ..self }
    }

    /// Lets only empty cells take a digit, and none give one up.
    pub(in crate::ui) fn keeping_its_digits(self) -> Self {
        Self { scene: Scene { keeps_digits: true, ..self.scene }, ..self }
    }

    /// It changes by itself, too often for a screen reader to follow.
    pub(in crate::ui) fn restless(self, is_restless: bool) -> Self {
        Self { is_restless, ..self }
    }

    pub(in crate::ui) fn errors(self, errors: Vec<Cell>) -> Self {
        Self { scene: Scene { errors, ..self.scene }, ..self }
    }

    /// Outlines the cells of a rule that is broken.
    pub(in crate::ui) fn broken(self, broken: Vec<Cell>) -> Self {
        Self { scene: Scene { broken, ..self.scene }, ..self }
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

    /// For a digit dragged from the pad or from a cell, wherever it is let go.
    pub(in crate::ui) fn on_drop(self, on_drop: impl Fn(Carry) -> M + 'a) -> Self {
        Self { on_drop: Some(Box::new(on_drop)), ..self }
    }

    /// What is being dragged, and where the pointer is.
    fn carry(&self, state: &State, bounds: Rectangle) -> Option<(Carry, Point)> {
        let drag = state.drag.as_ref().filter(|_| self.on_drop.is_some() && !state.picking.is_sweeping())?;
        Some((Carry::of(drag, &self.scene, self.geometry(bounds))?, drag.point))
    }

    /// The message for a button or a finger that is let go.
    fn let_go(&self, state: &mut State, bounds: Rectangle, under: Option<Cell>) -> Option<M> {
        let pressed = state.pressed.take().filter(|&cell| Some(cell) == under);
        match self.carry(state, bounds).filter(|(carry, _)| carry.from != carry.to) {
            Some((carry, _)) => self.on_drop.as_ref().map(|on_drop| on_drop(carry)),
            None => self.on_press.as_ref().zip(pressed).map(|(on_press, cell)| on_press(cell)),
        }
    }

    fn geometry(&self, bounds: Rectangle) -> Geometry {
        Geometry::new(
            self.scene.board.size(),
            self.scene.room,
            bounds,
            self.scene.is_thumbnail,
            self.scene.look.scale(),
        )
    }

    /// Draws the rules again only if they or the board's look have changed.
    fn keep_artwork(&self, state: &mut State, geometry: Geometry) {
        let (Scene { look, is_thumbnail, .. }, rules) = (&self.scene, self.scene.board.rules());
        let (view, pitch) = (geometry.view(), geometry.pitch);
        let canvas = Canvas { palette: look.palette, view, pitch, scale: look.scale(), is_flat: *is_thumbnail };
        if state.artwork.as_ref().is_none_or(|(drawn, artwork)| drawn != rules || artwork.canvas != canvas) {
            state.artwork = Some((rules.clone(), Artwork::new(Drawing::of(rules, canvas.grain()), canvas)));
        }
    }

    /// Its name goes on to the `rules` that are drawn on it. Its value is its digit. It is enabled if that can be changed.
    fn describe(&self, cell: Cell, rules: &[String]) -> Description {
        let square = self.scene.board.square(cell);
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        let caption = caption!(self.scene.look.language, "control-cell", row = row, column = column);
        let with_rules = |words: String| rules.iter().fold(words, |words, rule| format!("{words}. {rule}"));
        let state = ControlState {
            is_enabled: self.on_press.is_some() && square.is_open(),
            is_chosen: self.scene.is_selected(cell),
            is_focused: false,
            value: square.digit.map(|digit| digit.to_string()).unwrap_or_default(),
        };
        let unseen = Unseen {
            words: self.scene.look.has_reader.then(|| with_rules(self.scene.tell_cell(&caption.text, cell))),
            is_current: self.scene.selected == Some(cell) && !self.is_restless,
            is_tracked: !self.is_restless,
            // With a digit in hand, to pick a cell is to write in it.
            takes_focus: self.on_press.is_some() && self.scene.held.is_none(),
            ..Unseen::default()
        };
        let caption = Caption::new(cell_id(cell), with_rules(caption.text));
        Description { state, unseen, ..Description::new(Role::Cell, caption) }
    }

    /// The cells row by row, each with what it is.
    fn rows(&self) -> Vec<Vec<(Cell, Description)>> {
        let board = &self.scene.board;
        let by_cell = rules_by_cell(board.rules(), self.scene.look.language);
        let mut cells = board.squares().zip(by_cell).map(|((cell, _), rules)| (cell, self.describe(cell, &rules)));
        (0..board.size().side()).map(|_| cells.by_ref().take(board.size().side()).collect()).collect()
    }

    fn present_row(
        row: &mut [(Cell, Description)],
        geometry: Geometry,
        state: &mut State,
        operation: &mut dyn Operation,
    ) {
        for (cell, description) in row {
            let deed = present(operation, geometry.cell(*cell), description, |_| {});
            if matches!(deed, Some(Deed::Press | Deed::Focus)) {
                state.asked = Some(*cell);
            }
        }
    }

    /// The cells in their rows, then the words that only a screen reader has.
    fn outline(&self, geometry: Geometry, state: &mut State, operation: &mut dyn Operation) {
        let (scene, bounds, language) = (&self.scene, geometry.bounds(), self.scene.look.language);
        let name = say!(language, "reader-board", size = geometry.size.tell(language));
        enclose(operation, bounds, Part::Group(Grouping::Grid, name), |operation| {
            for (index, row) in self.rows().iter_mut().enumerate() {
                let bounds = Rectangle { width: bounds.width, ..geometry.cell(Cell::at(index, 0)) };
                let part = Part::Group(Grouping::Row, String::new());
                enclose(operation, bounds, part, |operation| Self::present_row(row, geometry, state, operation));
            }
        });
        let answer =
            state.guide.answer.clone().map(|answer| (answer, Manner::from(Urgency::News).on(state.guide.count)));
        let signs = if self.is_restless { Vec::new() } else { scene.tell_signs() };
        let keys = scene.ripple.is_none().then(|| (introduction(scene), Urgency::Once.into()));
        let afterwords = signs.into_iter().map(|words| (words, Urgency::Afterword.into())).chain(keys);
        for (words, manner) in answer.into_iter().chain(afterwords) {
            enclose(operation, bounds, Part::Text(words, manner), |_| {});
        }
    }
}

impl<M> Widget<M, Theme, Renderer> for BoardView<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.side.into(), self.side.into())
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, _: &layout::Limits) -> layout::Node {
        let size = Size::new(self.side, self.side);
        let (state, geometry) = (tree.state.downcast_mut::<State>(), self.geometry(Rectangle::with_size(size)));
        state.glyphs.keep_for(geometry.pitch);
        self.keep_artwork(state, geometry);
        layout::Node::new(size)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, _: &Renderer, operation: &mut dyn Operation) {
        operation.custom(None, layout.bounds(), &mut tree.state.downcast_mut::<State>().drag);
        if self.scene.is_thumbnail || !is_describing(operation) {
            return;
        }
        let (geometry, state) = (self.geometry(layout.bounds()), tree.state.downcast_mut::<State>());
        if self.scene.look.has_reader {
            return self.outline(geometry, state, operation);
        }
        self.rows().iter_mut().for_each(|row| Self::present_row(row, geometry, state, operation));
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _: &Rectangle,
    ) {
        let (state, bounds) = (tree.state.downcast_mut::<State>(), layout.bounds());
        let under = cursor.position().and_then(|point| self.geometry(bounds).cell_at(point));
        if let Some(on_pick) = &self.on_pick
            && let Some(pick) =
                state.picking.read(event, cursor.position(), state.drag.is_some(), &self.scene, self.geometry(bounds))
        {
            return shell.publish(on_pick(pick));
        }
        let message = match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                state.pressed = under.filter(|&cell| self.scene.movable_digit(cell).is_some());
                let at_once = under.filter(|_| state.pressed.is_none());
                self.on_press.as_ref().zip(at_once).map(|(on_press, cell)| on_press(cell))
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => self.let_go(state, bounds, under),
            Event::Mouse(mouse::Event::CursorMoved { .. } | mouse::Event::CursorLeft) if self.scene.held.is_some() => {
                return shell.request_redraw();
            }
            Event::Keyboard(event) if self.scene.look.has_reader && !self.scene.is_thumbnail => {
                if Key::of(event).is_some_and(|key| state.guide.key(&key, &self.scene)) {
                    shell.capture_event();
                    shell.request_redraw();
                }
                None
            }
            _ => self.on_press.as_ref().zip(state.asked.take()).map(|(on_press, cell)| on_press(cell)),
        };
        // The event is not captured, since the key that a drag began on must hear that it is let go.
        message.into_iter().for_each(|message| shell.publish(message));
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if self.carry(tree.state.downcast_ref(), layout.bounds()).is_some() {
            return mouse::Interaction::Grabbing;
        }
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
        cursor: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (scene, geometry, state) =
            (&self.scene, self.geometry(layout.bounds()), tree.state.downcast_ref::<State>());
        let (glyphs, Some((_, artwork))) = (&state.glyphs, &state.artwork) else { return };
        let ground = |renderer: &mut Renderer| paint::Painter::new(scene, geometry, glyphs, renderer).ground(artwork);
        let figures = |renderer: &mut Renderer| paint::Painter::new(scene, geometry, glyphs, renderer).figures(artwork);
        if scene.is_thumbnail {
            ground(renderer);
            return figures(renderer);
        }
        if scene.is_labelled {
            labels::draw(scene, geometry, glyphs, renderer);
        }
        let ripple = scene.ripple.map(|ripple| ripple.progress.to_bits());
        let shown = (&scene.board, scene.selected, scene.emphasis, &scene.errors, &scene.broken, &scene.figure, ripple);
        let bounds = layout.bounds().expand(sketch::OVERHANG);
        in_one_piece(renderer, bounds, (shown, scene.others, scene.anchor, scene.tinted), |renderer| {
            ground(renderer);
            // Within one layer a picture lies over every quad.
            if artwork.has_picture() { renderer.with_layer(bounds, figures) } else { figures(renderer) }
        });
        let hand = Hand { scene, geometry, glyphs };
        if let Some((carry, pointer)) = self.carry(state, layout.bounds()) {
            hand.carry(carry, pointer, renderer);
        } else if let Some((digit, pointer)) = scene.held.zip(cursor.position()) {
            hand.hold(digit, pointer, renderer);
        }
    }
}

impl<'a, M: 'a> From<BoardView<'a, M>> for Element<'a, M> {
    fn from(board: BoardView<'a, M>) -> Self {
        Element::new(board)
    }
}
