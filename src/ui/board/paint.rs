//! One drawing of a board: fills, then lines, then what stands in the cells.

use iced::advanced::Renderer as _;
use iced::advanced::renderer::Quad;
use iced::advanced::svg::{Renderer as _, Svg};
use iced::{Border, Color, Font, Point, Rectangle, Renderer, Vector, border};
use lucide_icons::Icon;

use super::artwork::Artwork;
use super::geometry::{Geometry, square_around};
use super::glyphs::{Glyph, Glyphs, draw_picture, numeral_on_picture};
use super::notes::{Notes, Slot};
use super::scene::{Ripple, Scene};
use super::{sketch, swatch};
use crate::engine::drawing::fence;
use crate::engine::figure::{Figure, Role};
use crate::engine::outline::{self, Line};
use crate::engine::{Candidate, Cell, Digit};
use crate::game::{Filter, Markup, Square};
use crate::record::Symbols;
use crate::ui::style::{Palette, font, mix};

/// Below this, a thumbnail's digits are specks, and dots show the pattern better.
const SMALLEST_READABLE_CELL: f32 = 10.0;

pub(super) struct Painter<'a> {
    scene: &'a Scene<'a>,
    figure: Option<&'a Figure>,
    geometry: Geometry,
    palette: &'static Palette,
    symbols: Symbols,
    glyphs: &'a Glyphs,
    renderer: &'a mut Renderer,
}

impl<'a> Painter<'a> {
    pub(super) fn new(
        scene: &'a Scene<'a>,
        geometry: Geometry,
        glyphs: &'a Glyphs,
        renderer: &'a mut Renderer,
    ) -> Self {
        let (palette, symbols) = (scene.look.palette, scene.look.symbols_at(geometry.size));
        Self { scene, figure: scene.figure.as_deref(), geometry, palette, symbols, glyphs, renderer }
    }

    /// All that lies under the grid's lines.
    pub(super) fn ground(mut self, artwork: &Artwork) {
        self.fill(self.geometry.bounds(), self.palette.card);
        self.tints();
        for (cell, colour) in self.geometry.size.cells().filter_map(|cell| Some((cell, self.scene.colour(cell)?))) {
            let bounds = self.geometry.cell(cell).shrink(3.0);
            self.renderer.draw_svg(Svg::new(swatch::pattern(colour, self.palette)), bounds, bounds);
        }
        artwork.draw_picture(self.geometry.origin, self.renderer);
    }

    pub(super) fn figures(mut self, artwork: &Artwork) {
        let (scene, geometry) = (self.scene, self.geometry);
        self.lines();
        let selection =
            if scene.others.is_empty() { Vec::new() } else { scene.others.iter().chain(scene.selected).collect() };
        for (cells, ink) in [(&scene.broken, self.palette.wrong.ink), (&selection, self.palette.accent.ink)] {
            for bar in fence(cells, (0.05 * geometry.pitch).round().clamp(2.0, 5.0) / geometry.pitch) {
                self.fill(artwork.canvas.bounds_of(geometry.origin, bar), ink);
            }
        }
        self.rings();
        artwork.draw_marks(geometry.origin, self.renderer);
        // Numerals lie over every drawing whatever the order. Pictures must not hide a hint's marks.
        for (cell, square) in scene.board.squares() {
            let notes = Notes::of(cell, scene, geometry);
            self.notes(cell, &notes);
            self.corner_marks(cell, &notes);
            self.content(cell, square, &notes);
        }
        if let Some((sketch, bounds)) = sketch::draw(scene, geometry) {
            self.renderer.draw_svg(Svg::new(sketch), bounds, bounds);
        }
    }

    fn fill(&mut self, bounds: Rectangle, color: Color) {
        self.renderer.fill_quad(Quad { bounds, ..Quad::default() }, color);
    }

    /// Neighbours of one colour share a quad, since the renderer's cost goes by rows of pixels more than by area.
    fn tints(&mut self) {
        let fills: Vec<_> =
            self.scene.board.squares().map(|(cell, square)| (cell, self.fill_of(cell, square))).collect();
        for run in
            fills.chunk_by(|a, b| (a.0.row(), a.1) == (b.0.row(), b.1)).filter(|run| run[0].1 != self.palette.card)
        {
            let first = self.geometry.cell(run[0].0);
            self.fill(Rectangle { width: first.width * run.len() as f32, ..first }, run[0].1);
        }
    }

    /// The digit that a filter shows, or else the one that is selected or held.
    fn emphasis(&self) -> Option<Digit> {
        self.filtered_digit().or(self.scene.emphasis)
    }

    fn filtered_digit(&self) -> Option<Digit> {
        if let Some(Filter::Digit(digit)) = self.scene.markup().and_then(Markup::filter) { Some(digit) } else { None }
    }

    fn is_wrong(&self, cell: Cell, square: Square) -> bool {
        square.flagged || self.scene.errors.contains(&cell)
    }

    fn fill_of(&self, cell: Cell, square: Square) -> Color {
        let (palette, topology) = (self.palette, self.scene.board.topology());
        if let Some(Ripple { from, progress }) = self.scene.ripple {
            let distance = self.geometry.cell(from).center().distance(self.geometry.cell(cell).center());
            let behind = progress * 2.2 - distance / self.geometry.bounds().width;
            let crest = (1.0 - (behind - 0.3).abs() / 0.3).max(0.0);
            return mix(
                mix(palette.card, palette.right.fill, (behind / 0.3).clamp(0.0, 1.0)),
                palette.right.ink,
                crest * 0.3,
            );
        }
        if self.is_wrong(cell, square) {
            return palette.wrong.fill;
        }
        match self.figure {
            Some(figure) if figure.cells.contains(&cell) => palette.pattern_fill(),
            Some(figure) if topology.all_houses_of(cell).any(|house| figure.houses.contains(&house)) => {
                palette.hint.fill
            }
            Some(_) if self.scene.tinted.contains(cell) && self.scene.board.markup().filter().is_none() => {
                palette.hint.fill
            }
            Some(_) => palette.card,
            None if let Some(colour) = self.scene.colour(cell) => swatch::fill(colour, palette),
            None if self.scene.tinted.contains(cell) => palette.right.fill,
            None if !self.scene.others.is_empty() => {
                if self.scene.is_selected(cell) {
                    palette.accent.fill
                } else {
                    palette.card
                }
            }
            None if square.digit.is_some() && square.digit == self.emphasis() => palette.accent.fill,
            None if self.scene.selected.is_some_and(|selected| selected == cell || topology.sees(selected, cell)) => {
                palette.peer
            }
            None => palette.card,
        }
    }

    fn inner_lines(&mut self, lines: Vec<Line>, thickness: f32, color: Color) {
        for line in lines.iter().filter(|line| !line.is_edge) {
            self.fill(self.geometry.line(line, thickness), color);
        }
    }

    fn lines(&mut self) {
        let Geometry { pitch, frame, .. } = self.geometry;
        let (board, topology) = (self.geometry.bounds(), self.scene.board.topology());
        if pitch >= SMALLEST_READABLE_CELL {
            self.inner_lines(outline::of_cells(topology), 1.0, self.palette.cell_line);
        }
        self.inner_lines(outline::of_boxes(topology), frame, self.palette.ink);
        // Four bars, because the renderer paints the whole inside of a bordered quad.
        let outer = board.expand(frame);
        for bounds in [
            Rectangle { width: frame, ..outer },
            Rectangle { height: frame, ..outer },
            Rectangle { x: board.x + board.width, width: frame, ..outer },
            Rectangle { y: board.y + board.height, height: frame, ..outer },
        ] {
            let bar = Quad { bounds, border: border::rounded(frame - 1.0), ..Quad::default() };
            self.renderer.fill_quad(bar, self.palette.ink);
        }
    }

    fn rings(&mut self) {
        let width = (self.geometry.pitch / 16.0).round().clamp(2.0, 4.0);
        let target = self.figure.and_then(|figure| figure.target);
        let pattern = self.figure.into_iter().flat_map(|figure| &figure.cells);
        let rings = pattern
            .map(|&cell| (cell, self.palette.hint.ink, 1.5))
            .chain(self.scene.selected.map(|cell| (cell, self.palette.accent.ink, width)))
            .chain(target.map(|cell| (cell, self.palette.hint.ink, width)));
        for (cell, color, width) in rings {
            let border = Border { color, width, radius: (self.geometry.pitch / 14.0).max(3.0).into() };
            let bounds = self.geometry.cell(cell).shrink(if self.geometry.pitch > 40.0 { 1.0 } else { -1.0 });
            self.renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, Color::TRANSPARENT);
        }
    }

    fn glyph(&mut self, symbol: char, size: f32, font: Font, centre: Point, color: Color) {
        self.glyphs.draw(self.renderer, Glyph { symbol, size: size.round(), font }, centre, color);
    }

    fn picture(&mut self, digit: Digit, solid: bool, centre: Point, side: f32) {
        draw_picture(self.renderer, digit, solid, self.palette, square_around(centre, side));
    }

    fn corner_marks(&mut self, cell: Cell, notes: &Notes) {
        let marks = self.scene.corner(cell);
        for (place, digit) in marks.iter().enumerate() {
            let Slot { centre, size } = notes.corner_slot(place, marks.len());
            match self.symbols {
                Symbols::Pictures => self.picture(digit, true, centre, size),
                _ => self.glyph(digit.to_char(), size, font::BOLD, centre, self.palette.accent.ink),
            }
        }
    }

    fn notes(&mut self, cell: Cell, notes: &Notes) {
        for digit in notes.shown.iter() {
            let (candidate, Slot { centre, size }) = (Candidate { cell, digit }, notes.slot(digit));
            let colour = self.scene.markup().and_then(|markup| markup.note_colour(candidate));
            if let Some(colour) = colour {
                let bounds = square_around(centre, size * 1.1)
                    .shrink([0.0, if notes.stand_close() { size * 0.22 } else { 0.0 }]);
                let patch =
                    Quad { bounds, border: border::rounded(swatch::shape(colour, bounds.width)), ..Quad::default() };
                self.renderer.fill_quad(patch, swatch::bold(colour, self.palette));
            }
            if self.symbols == Symbols::Pictures {
                self.picture(digit, true, centre, size);
                continue;
            }
            let role = self.figure.and_then(|figure| figure.marks.iter().rfind(|(mark, _)| *mark == candidate));
            let (font, color) = match role.map(|&(_, role)| role) {
                Some(Role::On | Role::Placed) => (font::BOLD, self.palette.card),
                Some(Role::Off) => (font::BOLD, self.palette.ink),
                Some(Role::Removed) => (font::BOLD, self.palette.wrong.ink),
                None if colour.is_some() => (font::BOLD, self.palette.ink),
                None if self.figure.is_none() && self.emphasis() == Some(digit) => {
                    (font::BOLD, self.palette.accent.ink)
                }
                None if self.filtered_digit().is_some() => (font::REGULAR, self.palette.soft.scale_alpha(0.35)),
                None if self.scene.board.rules().is_classic() && self.scene.colour(cell).is_none() => {
                    (font::REGULAR, self.palette.soft)
                }
                // It may stand on a line.
                None => (font::REGULAR, self.palette.ink),
            };
            self.glyph(digit.to_char(), size, font, centre, color);
        }
    }

    fn content(&mut self, cell: Cell, square: Square, notes: &Notes) {
        let (bounds, pitch) = (self.geometry.cell(cell), self.geometry.pitch);
        let Some(digit) = square.digit else {
            let is_target = self.figure.is_some_and(|figure| figure.target == Some(cell));
            if is_target && notes.leave_room() {
                self.glyph('?', pitch * 0.5, font::BOLD, bounds.center(), self.palette.hint.ink);
            }
            return;
        };
        if pitch < SMALLEST_READABLE_CELL {
            return self.fill(bounds.shrink((pitch / 4.0).floor()), self.palette.soft);
        }
        let is_wrong = self.is_wrong(cell, square);
        // A picture is taller than a numeral, and makes room for the notes above it.
        let has_notes = self.symbols != Symbols::Numbers && !notes.shown.is_empty();
        let centre = bounds.center() + Vector::new(0.0, if has_notes { pitch * 0.11 } else { 0.0 });
        self.digit(digit, square, is_wrong, centre);
        let badge = match (is_wrong, square.locked) {
            (true, _) => (Icon::CircleAlert, self.palette.wrong.ink),
            (false, true) => (Icon::Lock, self.palette.right.ink),
            (false, false) => return,
        };
        let size = (pitch * 0.18).max(8.0);
        let corner = Point::new(bounds.x + pitch, bounds.y + pitch)
            - Vector::new(size, size) * 0.75
            - Vector::new(pitch, pitch) * (self.geometry.room.sides / 2.0);
        self.glyph(badge.0.into(), size, font::ICONS, corner, badge.1);
    }

    fn digit(&mut self, digit: Digit, square: Square, is_wrong: bool, centre: Point) {
        let pitch = self.geometry.pitch;
        let font = if square.given && !self.scene.is_thumbnail { font::BOLD } else { font::REGULAR };
        if self.symbols != Symbols::Numbers {
            self.picture(digit, square.given, centre, pitch * if self.symbols == Symbols::Both { 0.74 } else { 0.64 });
            if self.symbols == Symbols::Both && !self.scene.is_thumbnail {
                self.glyph(digit.to_char(), pitch * 0.27, font::BOLD, centre, numeral_on_picture());
            }
            return;
        }
        let color = match square {
            Square { given: true, .. } => self.palette.ink,
            _ if is_wrong => self.palette.wrong.ink,
            Square { locked: true, .. } => self.palette.right.ink,
            _ => self.palette.accent.ink,
        };
        self.glyph(digit.to_char(), pitch * if pitch < 28.0 { 0.7 } else { 0.55 }, font, centre, color);
    }
}
