//! Controls that are generic over their message, and know nothing of Sudoku.

mod annotated;
mod button;
mod control;
mod description;
mod drag;
mod errand;
mod focus;
mod inputs;
mod inventory;
mod label;
mod one_line;
mod outline;
mod paging;
mod parts;
mod pointer;
mod repaint;
mod scroller;
mod shell;

pub(super) use annotated::{group, told, unread};
pub(super) use button::{Button, ButtonStyle, button, chips, icon_button, surface};
pub(super) use description::{ControlState, Description, Placed, Role, Unseen};
pub(super) use drag::Drag;
pub(super) use errand::{Deed, Errand, present};
pub(super) use inputs::{field, track};
pub(super) use inventory::{Inventory, is_describing};
#[cfg(test)]
pub(super) use label::Fitted;
pub(super) use label::{Paragraph, icon, label, line};
pub(super) use outline::{Entry, Grouping, Manner, Part, Urgency, enclose};
pub(super) use parts::{badge, card, meter, named, scrolling};
pub(super) use repaint::in_one_piece;
pub(super) use scroller::{Scroll, scroller};
pub(super) use shell::{Assistant, Host, Layer, Observer, Page, SceneId, shell};
