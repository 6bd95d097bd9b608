//! A drawing of rules, made ready once for the renderer.
//!
//! Only slanting and curved lines go into an SVG. The renderer forgets that picture whenever it repaints something
//! else, so cages and dots, which can fill a board, are quads.

use iced::advanced::Renderer as _;
use iced::advanced::renderer::Quad;
use iced::advanced::svg::{Handle, Renderer as _, Svg};
use iced::advanced::text::{Paragraph as _, Renderer as _};
use iced::{Border, Color, Point, Rectangle, Renderer, Size, Vector};

use crate::engine::drawing::{self, Block, Drawing, Ink, Label, Stroke};
use crate::ui::kit::{Paragraph, line};
use crate::ui::style::{Palette, font, hex};

/// Smaller text is a smudge.
const SMALLEST_LABEL: f32 = 6.0;

/// How a drawing meets the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Canvas {
    pub(super) palette: &'static Palette,
    /// The part of the drawing that is shown, in cells.
    pub(super) view: Rectangle,
    pub(super) pitch: f32,
    /// The player's zoom.
    pub(super) scale: f32,
    /// All but the text is one picture, which can lie over the grid's lines and inside a list that scrolls.
    pub(super) is_flat: bool,
}

pub(super) struct Artwork {
    pub(super) canvas: Canvas,
    picture: Option<Handle>,
    blocks: Vec<Block>,
    labels: Vec<(Paragraph, drawing::Point, Ink)>,
}

impl Canvas {
    /// A pixel, as a part of a cell.
    pub(super) fn grain(self) -> f32 {
        self.pitch.recip()
    }

    fn place(self, origin: Point, point: drawing::Point) -> Point {
        origin + Vector::new(point.x, point.y) * self.pitch
    }

    /// On whole pixels, so that it stays sharp. The grid's lines lie just before the cells' corners, and so does this.
    pub(super) fn bounds_of(self, origin: Point, block: Block) -> Rectangle {
        let on_a_pixel = |at: f32| (at * self.scale).round() / self.scale;
        let [width, height] =
            [block.size.x, block.size.y].map(|length| on_a_pixel(length * self.pitch).max(self.scale.recip()));
        let centre = self.place(origin, block.centre()) - Vector::new(0.5, 0.5);
        Rectangle { x: on_a_pixel(centre.x - width / 2.0), y: on_a_pixel(centre.y - height / 2.0), width, height }
    }

    fn element(self, Stroke { path, ink, width }: &Stroke) -> String {
        let color = self.palette.of_rules(*ink);
        let (paint, opacity) = (hex(color), color.a);
        match width {
            Some(width) => format!(
                r#"<path d="{path}" fill="none" stroke="{paint}" stroke-opacity="{opacity}" stroke-width="{width}"/>"#
            ),
            None => format!(r#"<path d="{path}" fill="{paint}" fill-opacity="{opacity}"/>"#),
        }
    }

    fn picture(self, strokes: &[Stroke]) -> Option<Handle> {
        let (Rectangle { x, y, width, height }, pixels) = (self.view, self.view.size() * self.pitch);
        let frame =
            format!(r#"width="{}" height="{}" viewBox="{x} {y} {width} {height}""#, pixels.width, pixels.height);
        let body: String = strokes.iter().map(|stroke| self.element(stroke)).collect();
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {frame} stroke-linecap="round" stroke-linejoin="round">{body}</svg>"#
        );
        (!body.is_empty()).then(|| Handle::from_memory(svg.into_bytes()))
    }
}

impl Artwork {
    pub(super) fn new(drawing: Drawing, canvas: Canvas) -> Self {
        let Drawing { strokes, blocks, labels, .. } = if canvas.is_flat { drawing.flattened() } else { drawing };
        let shape = |Label { text, centre, size, ink }| {
            let size = (size * canvas.pitch).round();
            (size >= SMALLEST_LABEL).then(|| (line(&text, size, font::BOLD), centre, ink))
        };
        Self {
            canvas,
            picture: canvas.picture(&strokes),
            blocks,
            labels: labels.into_iter().filter_map(shape).collect(),
        }
    }

    pub(super) fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// What lies under the grid's lines. `origin` is the top left corner of the first cell.
    pub(super) fn draw_picture(&self, origin: Point, renderer: &mut Renderer) {
        let Canvas { view, pitch, .. } = self.canvas;
        let corner = origin + Vector::new(view.x, view.y) * pitch;
        let bounds = Rectangle::new(corner, view.size() * pitch + Size::new(0.01, 0.01));
        self.picture.iter().for_each(|picture| renderer.draw_svg(Svg::new(picture.clone()), bounds, bounds));
    }

    pub(super) fn draw_marks(&self, origin: Point, renderer: &mut Renderer) {
        let Canvas { palette, pitch, .. } = self.canvas;
        for &block in &self.blocks {
            let bounds = self.canvas.bounds_of(origin, block);
            let radius = if block.is_round { bounds.width / 2.0 } else { 0.0 };
            let (color, width) = block.rim.map_or((Color::TRANSPARENT, 0.0), |rim| (palette.ink, rim * pitch));
            let border = Border { color, width, radius: radius.into() };
            renderer.fill_quad(Quad { bounds, border, ..Quad::default() }, palette.of_rules(block.fill));
        }
        for (paragraph, centre, ink) in &self.labels {
            let (centre, size) = (self.canvas.place(origin, *centre), paragraph.min_bounds());
            let corner =
                Point::new((centre.x - size.width / 2.0 - 0.25).round(), (centre.y - size.height / 2.0 - 0.25).round());
            renderer.fill_paragraph(
                paragraph,
                corner,
                palette.of_rules(*ink),
                Rectangle::new(corner, size).expand(1.0),
            );
        }
    }
}
