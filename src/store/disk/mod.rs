//! Reading files within a limit, and changing them so that a crash leaves each wholly old or wholly new.

mod call;
#[cfg(test)]
pub(super) mod fault;
mod lock;
mod locked_file;
mod paths;
mod read;
mod write;

pub(super) use call::Reader;
pub(super) use lock::Lock;
pub(super) use locked_file::{LockedFile, is_leftover, is_read_only};
pub(super) use paths::{absolute, folder_of, key, resolve};
pub(super) use read::{exists, first_free, list, list_all, open_if_there, read_if_there, read_whole};
pub(crate) use read::{read_file, read_stream};
pub(super) use write::make_folder;
pub(crate) use write::write_file;
