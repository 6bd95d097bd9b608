//! What the teacher's room asks of the class, and what comes back.

use std::path::PathBuf;

use crate::class::{Class, Edit, SharedWork};
use crate::store::{ClassState, Classroom, StoreError, StoreWarning};

/// Each is stored on this computer at once, whatever the class folder does.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum ClassRequest {
    /// All of them, or none. The first edit makes the class.
    Edit(Vec<Edit>),
    /// Takes up a class from an archive.
    Install(Box<(Class, SharedWork)>),
    /// Makes this computer the teacher's.
    TakeOver,
    /// Chooses the class folder, or leaves it.
    Folder(Option<PathBuf>),
    /// Exchanges with the class folder now, so that a test need not wait for the timer.
    #[cfg(test)]
    Exchange,
}

impl ClassRequest {
    pub(super) fn carry_out(self, classroom: &mut Classroom) -> Result<ClassState, StoreError> {
        match self {
            Self::Edit(edits) => classroom.change(edits),
            Self::Install(archived) => classroom.install(archived.0, archived.1),
            Self::TakeOver => classroom.take_over(),
            Self::Folder(path) => classroom.choose_folder(path.as_deref()),
            #[cfg(test)]
            Self::Exchange => classroom.read(),
        }
    }
}

/// The whole state, so that one which is missed does no harm.
#[derive(Debug, Clone)]
pub(in crate::ui) struct ClassNews {
    /// Counts up. Answers and unasked news come by different ways, and may overtake each other.
    pub(in crate::ui) serial: u64,
    pub(in crate::ui) state: ClassState,
    /// Why the request was not carried out.
    pub(in crate::ui) refusal: Option<StoreError>,
    pub(in crate::ui) warnings: Vec<StoreWarning>,
}
