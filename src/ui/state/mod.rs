//! What the screens read, and what they can ask for.

mod action;
pub(super) mod notice;
mod purpose;
mod session;

pub(super) use action::{Action, Destination, Resume};
pub(super) use notice::Notice;
pub(super) use purpose::Purpose;
pub(super) use session::Session;
