/// Where one player stands with one game of a games file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Never checked.
    #[default]
    New,
    /// The latest check found it wrong, or the answer was revealed.
    Tried,
    /// The latest check found it right.
    Done,
}

impl Mark {
    /// The word that files and the command line use in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Tried => "tried",
            Self::Done => "done",
        }
    }
}
