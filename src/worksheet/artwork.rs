//! The app's drawings as PDF vectors. usvg reduces them to groups of paths, and this knows what ours use of those.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Rect, Transform};
use krilla::num::NormalizedF32;
use krilla::paint::{self, FillRule, LinearGradient, Paint, RadialGradient, SpreadMethod, StrokeDash};
use krilla::surface::Surface;
use usvg::tiny_skia_path::PathSegment;
use usvg::{Group, Node};

use super::drawing::Artwork;

pub(super) fn draw(surface: &mut Surface<'_>, &Artwork { svg, origin: (x, y), width }: &Artwork) {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).expect("a built-in drawing");
    let scale = width / tree.size().width();
    let mut frame = PathBuilder::new();
    frame.push_rect(Rect::from_xywh(0.0, 0.0, tree.size().width(), tree.size().height()).expect("a positive size"));
    surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
    surface.push_clip_path(&frame.finish().expect("a rectangle"), &FillRule::NonZero);
    draw_group(surface, tree.root());
    surface.pop();
    surface.pop();
}

fn draw_group(surface: &mut Surface<'_>, group: &Group) {
    let clip = group.clip_path().and_then(|clip| match clip.root().children() {
        [Node::Path(path)] => outline(path),
        _ => None,
    });
    surface.push_transform(&transform(group.transform()));
    surface.push_opacity(share(group.opacity().get()));
    clip.iter().for_each(|clip| surface.push_clip_path(clip, &FillRule::NonZero));
    for node in group.children() {
        match node {
            Node::Group(group) => draw_group(surface, group),
            Node::Path(path) => draw_path(surface, path),
            Node::Image(_) | Node::Text(_) => {}
        }
    }
    (0..2 + usize::from(clip.is_some())).for_each(|_| surface.pop());
}

fn draw_path(surface: &mut Surface<'_>, path: &usvg::Path) {
    let is_painted = path.fill().is_some() || path.stroke().is_some();
    let Some(outline) = outline(path).filter(|_| is_painted) else { return };
    surface.set_fill(path.fill().map(|fill| paint::Fill { paint: paint_of(fill.paint()), ..paint::Fill::default() }));
    surface.set_stroke(path.stroke().map(stroke));
    surface.draw_path(&outline);
}

fn stroke(stroke: &usvg::Stroke) -> paint::Stroke {
    let (has_round_ends, has_round_joins) =
        (stroke.linecap() == usvg::LineCap::Round, stroke.linejoin() == usvg::LineJoin::Round);
    paint::Stroke {
        paint: paint_of(stroke.paint()),
        width: stroke.width().get(),
        line_cap: if has_round_ends { paint::LineCap::Round } else { paint::LineCap::Butt },
        line_join: if has_round_joins { paint::LineJoin::Round } else { paint::LineJoin::Miter },
        dash: stroke.dasharray().map(|dashes| StrokeDash { array: dashes.to_vec(), offset: 0.0 }),
        ..paint::Stroke::default()
    }
}

fn paint_of(paint: &usvg::Paint) -> Paint {
    let colour = |usvg::Color { red, green, blue }| rgb::Color::new(red, green, blue);
    let stop = |stop: &usvg::Stop| paint::Stop {
        offset: share(stop.offset().get()),
        color: colour(stop.color()).into(),
        opacity: share(stop.opacity().get()),
    };
    let (spread_method, anti_alias) = (SpreadMethod::Pad, false);
    match paint {
        usvg::Paint::Color(plain) => colour(*plain).into(),
        usvg::Paint::LinearGradient(line) => {
            let (x1, y1, x2, y2) = (line.x1(), line.y1(), line.x2(), line.y2());
            let (transform, stops) = (transform(line.transform()), line.stops().iter().map(stop).collect());
            LinearGradient { x1, y1, x2, y2, transform, spread_method, stops, anti_alias }.into()
        }
        usvg::Paint::RadialGradient(disc) => {
            let (fx, fy, cx, cy, cr) = (disc.fx(), disc.fy(), disc.cx(), disc.cy(), disc.r().get());
            let (transform, stops) = (transform(disc.transform()), disc.stops().iter().map(stop).collect());
            RadialGradient { fx, fy, fr: 0.0, cx, cy, cr, transform, spread_method, stops, anti_alias }.into()
        }
        usvg::Paint::Pattern(_) => rgb::Color::white().into(),
    }
}

fn share(value: f32) -> NormalizedF32 {
    NormalizedF32::new(value).unwrap_or(NormalizedF32::ONE)
}

fn transform(usvg::Transform { sx, ky, kx, sy, tx, ty }: usvg::Transform) -> Transform {
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

fn outline(path: &usvg::Path) -> Option<krilla::geom::Path> {
    let mut outline = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(to.x, to.y),
            PathSegment::LineTo(to) => outline.line_to(to.x, to.y),
            PathSegment::QuadTo(bend, to) => outline.quad_to(bend.x, bend.y, to.x, to.y),
            PathSegment::CubicTo(one, other, to) => outline.cubic_to(one.x, one.y, other.x, other.y, to.x, to.y),
            PathSegment::Close => outline.close(),
        }
    }
    outline.finish()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::game::{Land, STAR, Stage};

    #[test]
    fn the_drawings_use_nothing_that_would_be_lost_on_paper() {
        const KNOWN: &str = "svg defs g use path rect circle ellipse clipPath linearGradient radialGradient stop \
            viewBox id href transform d x y width height cx cy r rx ry x1 y1 x2 y2 fill stroke stroke-width opacity \
            stroke-linecap stroke-linejoin stroke-dasharray clip-path offset stop-color stop-opacity";
        for svg in Stage::all().map(Stage::sticker).chain(Land::ALL.map(Land::backdrop)).chain([STAR]) {
            let document = roxmltree::Document::parse(svg).unwrap();
            let elements = document.descendants().filter(roxmltree::Node::is_element);
            let names =
                elements.flat_map(|node| node.attributes().map(|own| own.name()).chain([node.tag_name().name()]));
            let unknown: BTreeSet<_> = names.filter(|name| !KNOWN.split(' ').any(|known| known == *name)).collect();
            assert_eq!(unknown, BTreeSet::new());
        }
    }
}
