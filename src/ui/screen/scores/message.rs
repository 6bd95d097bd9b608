use crate::game::PuzzleKind;
use crate::record::Category;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Page {
    Own,
    Ranking,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Page(Page),
    Plot(Category),
    Kind(PuzzleKind),
}
