use std::path::PathBuf;

use crate::format::Layout;
use crate::words::Language;

/// What every command is given.
pub(super) struct Context {
    pub(super) language: Language,
    pub(super) config: Option<PathBuf>,
    pub(super) layout: Option<Layout>,
}
