//! Controls that are generic over their message, and know nothing of Sudoku.

mod button;
mod control;
mod focus;
mod label;
mod one_line;
mod parts;
mod repaint;
mod scroller;
mod shell;

pub(super) use button::{Button, Kind, button, chips, surface};
pub(super) use control::Control;
pub(super) use label::{Fitted, Paragraph, icon, label, line};
pub(super) use parts::{badge, card, field, mark_style, meter, scrolling, track};
pub(super) use repaint::in_one_piece;
pub(super) use scroller::{Scroll, scroller};
pub(super) use shell::{Layer, shell};
