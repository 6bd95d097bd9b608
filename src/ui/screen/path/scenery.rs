//! The picture of a land, cut to the room that there is, with the trail on it.

use std::fmt::Write;

use iced::widget::{Svg, svg};
use iced::{Point, Size};

use crate::game::Land;

/// The view box of every backdrop, and the part of each that has its landmark.
const WHOLE: &str = "0 0 1000 520";
const LANDMARK: &str = "590 0 250 180";

/// The trail's surface and its edge.
const fn paving(land: Land) -> (&'static str, &'static str) {
    match land {
        Land::Meadow | Land::Forest => ("#F6E3B4", "#C9A66B"),
        Land::Beach | Land::Treasure | Land::Zoo => ("#C98F55", "#96622F"),
        Land::Mountains => ("#E4D5BF", "#9A8771"),
        Land::Clouds => ("#FFD98A", "#E8A04C"),
        Land::Sweets => ("#FFF9F0", "#E88AA8"),
        Land::Farm => ("#FFF4D6", "#B98F55"),
        Land::Volcano => ("#B4ACCB", "#6F668C"),
        Land::Reef => ("#FBE9BE", "#D2A968"),
        Land::Garden => ("#D9D2EE", "#7D74A8"),
        Land::Space => ("#B7A8F5", "#6F5CC9"),
    }
}

pub(super) fn thumbnail<'a>(land: Land, size: Size) -> Svg<'a> {
    framed(&land.backdrop().replacen(WHOLE, LANDMARK, 1), size, 8.0, "")
}

/// The trail runs through these points, and is `width` wide.
pub(super) fn with_trail<'a>(land: Land, size: Size, points: &[Point], width: f32) -> Svg<'a> {
    let (path, (surface, edge)) = (curve_through(points), paving(land));
    let stroke = |colour: &str, width: f32, more: &str| {
        format!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" {more}/>"#
        )
    };
    let footsteps = format!(r#"stroke-dasharray="0.1 {}""#, width * 0.6);
    let trail = stroke(edge, width + 5.0, "") + &stroke(surface, width, "") + &stroke(edge, width * 0.22, &footsteps);
    framed(land.backdrop(), size, 14.0, &trail)
}

fn framed<'a>(backdrop: &str, Size { width, height }: Size, radius: f32, on_top: &str) -> Svg<'a> {
    let cover = format!(r#"<svg width="{width}" height="{height}" preserveAspectRatio="xMidYMin slice" "#);
    let picture = backdrop.replacen("<svg ", &cover, 1);
    let text = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
             <clipPath id="frame"><rect width="{width}" height="{height}" rx="{radius}"/></clipPath>
             <g clip-path="url(#frame)">{picture}{on_top}</g>
           </svg>"#
    );
    svg(svg::Handle::from_memory(text.into_bytes())).width(width).height(height)
}

/// SVG path data for a Catmull-Rom spline.
fn curve_through(points: &[Point]) -> String {
    let Some(start) = points.first() else { return String::new() };
    let at = |index: usize| points[index.min(points.len() - 1)];
    let slope = |index: usize| (at(index + 1) - at(index.saturating_sub(1))) * (1.0 / 6.0);
    let mut path = format!("M{} {}", start.x, start.y);
    for index in 1..points.len() {
        let (leaving, arriving, end) = (at(index - 1) + slope(index - 1), at(index) - slope(index), at(index));
        _ = write!(path, "C{} {} {} {} {} {}", leaving.x, leaving.y, arriving.x, arriving.y, end.x, end.y);
    }
    path
}
