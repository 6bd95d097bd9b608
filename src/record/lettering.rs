//! What a reader sees of a name.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

/// Tibetan, which stacks the most, stays within this.
const MOST_MARKS: usize = 8;
/// Followed by tag characters, it is the flag of a region, such as Scotland.
const BLACK_FLAG: char = '\u{1F3F4}';

/// The text without what is invisible, decomposed. Names that are alike in this form cannot be told apart.
pub(super) fn as_seen(text: &str) -> String {
    tidied(text).chars().filter(|&c| !is_shaper(c)).nfd().collect()
}

/// The text with single spaces, and only those invisible characters that change how their neighbours are drawn.
pub(crate) fn tidied(text: &str) -> String {
    let mut kept = String::new();
    for c in text.chars() {
        let before = kept.chars().next_back().unwrap_or(' ');
        let shapes = is_shaper(c) && !before.is_ascii_alphabetic() && !before.is_whitespace();
        let names_a_flag = is_tag(c) && (before == BLACK_FLAG || is_tag(before));
        let is_second_space = c.is_whitespace() && before.is_whitespace();
        if shapes || names_a_flag || !(is_invisible(c) || is_second_space) {
            kept.push(if c.is_whitespace() { ' ' } else { c });
        }
    }
    kept.trim_end().to_owned()
}

pub(super) fn has_ink(seen: &str) -> bool {
    seen.chars().any(|c| !c.is_whitespace() && !is_mark(c))
}

pub(super) fn is_overloaded(seen: &str) -> bool {
    seen.split(|c| !is_mark(c)).any(|marks| marks.chars().count() > MOST_MARKS)
}

fn is_mark(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Mark
}

/// Joiners and variation selectors, which Persian, Sinhala, Mongolian, Japanese and emoji need.
fn is_shaper(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}

fn is_tag(c: char) -> bool {
    matches!(c, '\u{E0020}'..='\u{E007F}')
}

fn is_invisible(c: char) -> bool {
    // Fillers and blanks that Unicode files among the letters, marks and symbols.
    const BLANKS: [char; 9] =
        ['\u{34F}', '\u{115F}', '\u{1160}', '\u{17B4}', '\u{17B5}', '\u{2800}', '\u{3164}', '\u{FFA0}', '\u{1D159}'];
    let is_reserved = matches!(c, '\u{2065}' | '\u{FFF0}'..='\u{FFF8}' | '\u{E0000}'..='\u{E0FFF}');
    c.general_category() == GeneralCategory::Format || is_shaper(c) || is_reserved || BLANKS.contains(&c)
}
