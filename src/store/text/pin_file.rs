//! `pin.json`: the hash of this computer's PIN. Deleting the file is how a forgotten PIN is reset.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::TextStore;
use super::document::{self, Document};
use crate::store::disk::{self, LockedFile};
use crate::store::{PinHash, StoreError};

#[derive(Serialize, Deserialize)]
struct PinFile {
    hash: PinHash,
}

impl Document for PinFile {}

impl TextStore {
    pub(crate) fn pin_file(&self) -> PathBuf {
        self.folder.root().join("pin.json")
    }

    /// A file from a newer version is an error, so that it is not taken for no PIN.
    pub(crate) fn pin(&mut self) -> Result<Option<PinHash>, StoreError> {
        if !disk::exists(&self.pin_file())? {
            return Ok(None);
        }
        let stored = document::read_locked(&LockedFile::take(&self.pin_file())?, &mut self.warnings)?;
        Ok(stored.map(|PinFile { hash }| hash))
    }

    pub(crate) fn set_pin(&mut self, hash: Option<PinHash>) -> Result<(), StoreError> {
        let path = self.pin_file();
        match hash {
            Some(hash) => document::update(&path, &mut self.warnings, |_| PinFile { hash }),
            None => LockedFile::take(&path)?.remove(),
        }
    }
}
