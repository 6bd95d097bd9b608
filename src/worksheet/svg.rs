//! A page as an SVG, for the window to show.

use super::drawing::{DASH, Path, Shape, Text};
use super::sheet::Paper;
use crate::pictures::hex;

pub(super) fn write(paper: Paper, shapes: &[Shape]) -> String {
    let (width, height) = paper.points();
    let body: String = shapes.iter().map(element).collect();
    let root = format!(r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}""#);
    let round = r#"stroke-linecap="round" stroke-linejoin="round""#;
    format!(r#"<svg {root} {round}><rect width="{width}" height="{height}" fill="white"/>{body}</svg>"#)
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Text(Text { words, origin, pen }) => {
            format!(r#"<path d="{}" fill="{}"/>"#, pen.weight.outline(words, pen.size, *origin), hex(pen.colour))
        }
        Shape::Path(Path { data, origin: (x, y), scale, fill, line, line_width, is_dashed }) => {
            let (fill, line) = (fill.map_or_else(|| "none".to_owned(), hex), hex(*line));
            let dashes = if *is_dashed { format!(r#" stroke-dasharray="{DASH}""#) } else { String::new() };
            let paint = format!(r#"fill="{fill}" stroke="{line}" stroke-width="{line_width}"{dashes}"#);
            format!(r#"<path d="{data}" transform="translate({x} {y}) scale({scale})" {paint}/>"#)
        }
    }
}
