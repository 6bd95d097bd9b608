//! The pieces that screens are built from.

mod avatar;
mod board;
mod button;
mod control;
mod focus;
mod label;
mod one_line;
mod pad;
mod page;
mod parts;
mod plot;
mod repaint;
mod scroller;
mod shell;
mod table;

pub(super) use avatar::avatar;
pub(super) use board::{BoardView, Ripple, board};
pub(super) use button::{Button, Kind, button, chips, surface};
#[cfg(test)]
pub(super) use control::Control;
#[cfg(test)]
pub(super) use label::Fitted;
pub(super) use label::{icon, label};
pub(super) use pad::{Pad, tool};
pub(super) use page::{Tab, home, page};
pub(super) use parts::{badge, card, field, mark_style, meter, scrolling, track};
pub(super) use plot::plot;
pub(super) use scroller::{Scroll, scroller};
pub(super) use shell::{Layer, shell};
pub(super) use table::{Strip, Table, strip};
