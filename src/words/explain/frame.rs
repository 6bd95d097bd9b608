use crate::engine::figure::Figure;

/// What the hint strip says while the board shows a figure.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) text: String,
    pub(crate) figure: Figure,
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
