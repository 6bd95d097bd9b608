//! Pages as a PDF of vectors and real text, with the fonts embedded.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::artwork;
use super::drawing::{Colour, DASH, Leaf, Path, Shape, Text};
use super::error::WorksheetError;
use super::font::Weight;
use super::sheet::Paper;
use crate::words::Language;

pub(super) fn write(
    title: String,
    paper: Paper,
    language: Language,
    leaves: impl IntoIterator<Item = Leaf>,
) -> Result<Vec<u8>, WorksheetError> {
    let fonts = Weight::ALL.map(|weight| Font::new(weight.file().into(), 0).expect("a built-in font"));
    let (width, height) = paper.points();
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).language(language.code().to_owned()));
    for Leaf { artwork, shapes } in leaves {
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        artwork.iter().for_each(|artwork| artwork::draw(&mut surface, artwork));
        for shape in &shapes {
            match shape {
                Shape::Path(path) => draw_path(&mut surface, path),
                Shape::Text(text) => draw_text(&mut surface, text, &fonts[text.pen.weight as usize]),
            }
        }
    }
    document.finish().map_err(|error| WorksheetError::Failed(format!("{error:?}")))
}

fn paint([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

fn fill(colour: Colour) -> Fill {
    Fill { paint: paint(colour), ..Fill::default() }
}

fn draw_text(surface: &mut Surface<'_>, Text { words, origin, pen }: &Text, font: &Font) {
    surface.set_stroke(None);
    surface.set_fill(Some(fill(pen.colour)));
    surface.draw_text(Point::from_xy(origin.0, origin.1), font.clone(), pen.size, words, false, TextDirection::Auto);
}

fn draw_path(surface: &mut Surface<'_>, path: &Path) {
    let Some(outline) = outline(&path.data) else { return };
    surface.set_fill(path.fill.map(fill));
    surface.set_stroke(Some(Stroke {
        paint: paint(path.line),
        width: path.line_width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: path.is_dashed.then(|| StrokeDash { array: vec![DASH, DASH], offset: 0.0 }),
        ..Stroke::default()
    }));
    surface.push_transform(&Transform::from_row(path.scale, 0.0, 0.0, path.scale, path.origin.0, path.origin.1));
    surface.draw_path(&outline);
    surface.pop();
}

fn outline(data: &str) -> Option<krilla::geom::Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
