//! Reading files within a limit, and changing them so that a crash leaves each wholly old or wholly new.

mod call;
#[cfg(test)]
pub(super) mod fault;
mod lock;
mod locked_file;
mod paths;
mod read;
#[cfg(unix)]
pub(super) mod unix;
#[cfg(windows)]
pub(super) mod windows;
mod write;

pub(super) use call::Reader;
pub(super) use lock::Lock;
pub(super) use locked_file::{LockedFile, is_leftover, is_read_only};
pub(super) use paths::{absolute, folder_of, key, resolve};
pub(super) use read::{exists, first_free, list, list_all, open_if_there, read_if_there, read_whole};
pub(crate) use read::{open_file, read_file, read_stream};
#[cfg(unix)]
pub(super) use unix as system;
#[cfg(windows)]
pub(super) use windows as system;
pub(super) use write::make_folder;
pub(crate) use write::write_file;
