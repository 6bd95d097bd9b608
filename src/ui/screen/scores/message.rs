use crate::engine::{Level, Size};
use crate::ui::work::PuzzleKind;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Page {
    Own,
    Ranking,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Page(Page),
    Plot(Size, Option<Level>),
    Kind(PuzzleKind),
}
