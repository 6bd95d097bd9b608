//! The embedded fonts. The app's own text and icons stay within them, so it looks the same everywhere.

use std::sync::{Arc, Once};

use iced::Font;
use iced::advanced::graphics::text::cosmic_text::fontdb::Source;
use iced::advanced::graphics::text::font_system;
use iced::font::Weight;

pub(in crate::ui) const REGULAR: Font = Font::with_name("Noto Sans");
pub(in crate::ui) const BOLD: Font = Font { weight: Weight::Bold, ..REGULAR };
pub(in crate::ui) const ICONS: Font = Font::with_name("lucide");

/// Registers the fonts where they lie in the program: iced's own loader would copy them to the heap.
pub(in crate::ui) fn load() {
    static LOADED: Once = Once::new();
    LOADED.call_once(|| {
        let Ok(mut system) = font_system().write() else { return };
        let fonts = system.raw().db_mut();
        // An installed font of the same name may have other metrics or other icons.
        let is_ours = |family: &str| ["Noto Sans", "lucide"].contains(&family);
        let namesakes = fonts.faces().filter(|face| face.families.iter().any(|(family, _)| is_ours(family)));
        for id in namesakes.map(|face| face.id).collect::<Vec<_>>() {
            fonts.remove_face(id);
        }
        for bytes in [notosans::REGULAR_TTF, notosans::BOLD_TTF, lucide_icons::LUCIDE_FONT_BYTES] {
            fonts.load_font_source(Source::Binary(Arc::new(bytes)));
        }
    });
}
