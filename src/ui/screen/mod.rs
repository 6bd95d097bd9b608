//! The screens. Each owns its state and messages, and answers with a plain action.

mod any;
mod attempt_line;
mod audible;
pub(super) mod bad_config;
mod class_cards;
pub(super) mod editor;
pub(super) mod entry;
mod event;
mod kind_picker;
pub(super) mod learn;
pub(super) mod lesson;
pub(super) mod library;
mod mark;
mod naming;
pub(super) mod new_puzzle;
mod paper;
pub(super) mod path;
pub(super) mod play;
pub(super) mod print;
pub(super) mod replay;
mod reward;
pub(super) mod room;
pub(super) mod scores;
pub(super) mod setter;
mod sketch;
mod slides;
mod stack;
mod stepper;
pub(super) mod task;
mod variant_gallery;
pub(super) mod watch;
pub(super) mod welcome;

pub(super) use any::{Message, Screen};
pub(super) use audible::{Chime, Speech};
pub(super) use event::{Event, Status};
pub(super) use stack::Screens;
