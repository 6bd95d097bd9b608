use jiff::civil::Date;

use crate::engine::Variant;
use crate::game::{Land, PuzzleKind};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Page {
    Map,
    Book,
    Calendar,
    /// The calendar's choice of variants.
    Variants,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Page(Page),
    Land(Land),
    /// Any day of it.
    Month(Date),
    Kind(PuzzleKind),
    Variant(Option<Variant>),
}
