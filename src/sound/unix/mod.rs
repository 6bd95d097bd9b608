//! The sound and speech servers of Linux and its relatives. Both are reached by socket, with no C library.

mod dispatcher;
mod pulse;
mod socket;
#[cfg(test)]
mod tests;

pub(super) use dispatcher::Voice;
pub(super) use pulse::Loudspeaker;
