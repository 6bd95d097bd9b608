use jiff::civil::Date;

use crate::game::Land;
use crate::ui::work::PuzzleKind;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Page {
    Map,
    Book,
    Calendar,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Page(Page),
    Land(Land),
    /// Any day of it.
    Month(Date),
    Kind(PuzzleKind),
}
