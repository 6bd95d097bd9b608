//! What the screens read, and what they can ask for.

mod action;
mod assignment;
mod class;
mod guard;
mod hearing;
mod news;
mod notice;
mod output;
mod path;
mod purpose;
mod schoolwork;
mod session;

pub(super) use action::{Action, Destination, Prompt, Question, Resume};
pub(super) use assignment::Assignment;
pub(super) use hearing::{Reader, Switch};
pub(super) use notice::Notice;
pub(super) use output::{Output, OwnMessage, View};
pub(super) use purpose::Purpose;
pub(super) use session::Session;
