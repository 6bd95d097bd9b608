//! Controls that are generic over their message, and know nothing of Sudoku.

mod button;
mod control;
mod description;
mod drag;
mod focus;
mod inputs;
mod label;
mod one_line;
mod parts;
mod pointer;
mod repaint;
mod scroller;
mod shell;

pub(super) use button::{Button, ButtonStyle, button, chips, icon_button, surface};
pub(super) use description::{ControlState, Description, Inventory, Placed, Role, is_describing};
pub(super) use drag::Drag;
pub(super) use inputs::{field, track};
#[cfg(test)]
pub(super) use label::Fitted;
pub(super) use label::{Paragraph, icon, label, line};
pub(super) use parts::{badge, card, meter, named, scrolling};
pub(super) use repaint::in_one_piece;
pub(super) use scroller::{Scroll, scroller};
pub(super) use shell::{Host, Layer, Observer, SceneId, shell};
