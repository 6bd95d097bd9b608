//! What a loudspeaker and a voice have in common.

use super::silence::Silence;
use crate::words::Language;

/// Words as [`crate::words::spoken`] gives them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Utterance {
    pub(crate) language: Language,
    pub(crate) text: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Order<Piece> {
    /// Finds out, in silence, whether a player of this language would hear anything.
    Check(Language),
    Perform(Piece),
    Hush,
}

/// It lives on a thread of its own and may block, though not for ever. After a failure it connects afresh.
pub(super) trait Device<Piece> {
    fn check(&mut self, language: Language) -> Result<(), Silence>;

    /// Starts the piece, and does not wait for its end.
    fn perform(&mut self, piece: &Piece) -> Result<(), Silence>;

    /// Never connects.
    fn hush(&mut self);

    /// There has been no order for longer than any cue lasts.
    fn rest(&mut self) {}
}
