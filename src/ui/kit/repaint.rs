//! Repainting a busy area in one piece.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use iced::advanced::Renderer as _;
use iced::{Rectangle, Renderer};

/// Draws within `bounds`, all of which is repainted whenever `state` changes.
///
/// Left to itself the renderer finds each quad and glyph that differs, and pays for a clip mask and for every line that
/// crosses each of dozens of patches. A layer whose bounds differ at all is instead repainted whole, once. So the
/// bounds grow by a sliver of a pixel that depends on the state.
pub(in crate::ui) fn in_one_piece(
    renderer: &mut Renderer,
    bounds: Rectangle,
    state: impl Hash,
    draw: impl FnOnce(&mut Renderer),
) {
    let sliver = (BuildHasherDefault::<DefaultHasher>::default().hash_one(state) % 256) as f32 / 1024.0;
    renderer.with_layer(bounds.expand(sliver), draw);
}
