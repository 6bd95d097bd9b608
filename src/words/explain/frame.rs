use crate::engine::figure::Figure;
use crate::engine::logic::Claim;

/// What the hint strip says while the board shows a figure.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) text: String,
    pub(crate) figure: Figure,
    /// The deeper frames that follow a frame are its parts, which a reader may leave closed.
    pub(crate) depth: usize,
    /// What a link of a chain works towards. Only such frames are gathered into parts.
    pub(super) claim: Option<Claim>,
}

impl Frame {
    pub(crate) fn new(text: String, figure: Figure) -> Self {
        Self { text, figure, depth: 0, claim: None }
    }

    pub(super) fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Explanation {
    /// Where to look, without the answer.
    pub(crate) look: Frame,
    /// The reasoning; the last frame concludes.
    pub(crate) why: Vec<Frame>,
}

impl Explanation {
    pub(crate) fn into_frames(self) -> Vec<Frame> {
        std::iter::once(self.look).chain(self.why).collect()
    }
}
