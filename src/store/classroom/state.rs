use std::path::PathBuf;
use std::sync::Arc;

use crate::class::{Class, ClassWork};
use crate::store::StoreError;

/// All that this computer knows of its class. While nothing changes, the next state has the very same `Arc`s.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct ClassState {
    pub(crate) class: Option<Arc<Class>>,
    pub(crate) work: Arc<ClassWork>,
    /// There is a class, and this computer may change it.
    pub(crate) is_teachers: bool,
    pub(crate) folder: Option<PathBuf>,
    /// `class_dir` names the folder, so no other can be chosen.
    pub(crate) is_folder_fixed: bool,
    pub(crate) contact: Contact,
}

/// How the latest exchange with the class folder went.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Contact {
    /// There has been none.
    #[default]
    None,
    Made,
    /// In whole or in part. The next one tries again.
    Failed(StoreError),
}
