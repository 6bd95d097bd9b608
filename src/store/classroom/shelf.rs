//! `class/` in the data folder: this computer's settings for its class, and its copy of all that is shared.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::documents::DeskFile;
use super::lines::Bookmark;
use super::records::Records;
use crate::class::{ChildId, Class, ClassWork, ComputerId, Record};
use crate::record::{Nickname, exact_path};
use crate::store::StoreError;
use crate::store::disk::{self, Lock, LockedFile};
use crate::store::text::document::{self, Document, EXTENSION};
use crate::store::warning::Warnings;

/// `computer.json`, which is never shared.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Computer {
    /// The computer's id follows from this and from where the data folder is, so that a copy has another.
    pub(super) seed: Uuid,
    pub(super) folder: Option<ChosenFolder>,
    /// A digest of the path of the class folder in which the class has been seen.
    pub(super) met: Option<String>,
    /// The revision of this computer's desk, and the latest runs that wrote one.
    pub(super) revision: u64,
    pub(super) runs: Vec<Uuid>,
    /// The nickname that each child's player has here. Children of earlier classes stay, so that none is adopted.
    pub(super) players: BTreeMap<ChildId, Nickname>,
    /// A renaming that has begun, from the first name to the second.
    pub(super) renaming: Option<(Nickname, Nickname)>,
    /// The digests of unfinished games that have been here, so that one that is thrown away does not come back.
    pub(super) games: BTreeMap<String, Played>,
    pub(super) reading: Reading,
}

impl Document for Computer {}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ChosenFolder(#[serde(with = "exact_path")] pub(super) PathBuf);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Played {
    Here,
    Elsewhere,
}

/// How far the class folder's logs have been read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Reading {
    /// A digest of the folder and the children that this holds for. Anyone else's lines were passed over.
    pub(super) scope: String,
    /// How many records there were then. If there are fewer, some must be read again.
    pub(super) records: usize,
    /// Each log's stamp and bookmark, by its name.
    pub(super) logs: BTreeMap<String, (String, Bookmark)>,
}

#[derive(Debug)]
pub(super) struct Shelf {
    root: PathBuf,
    /// The machine and the data folder's path.
    place: Vec<u8>,
    pub(super) computer: Computer,
    stored_computer: Computer,
    class: Option<Arc<Class>>,
    class_bytes: Vec<u8>,
    records: Records,
    desks: BTreeMap<ComputerId, DeskFile>,
    desk_bytes: BTreeMap<ComputerId, Vec<u8>>,
    /// `None` after a change.
    work: Option<Arc<ClassWork>>,
    pub(super) warnings: Warnings,
}

impl Shelf {
    pub(super) fn new(data_dir: &Path) -> Self {
        Self {
            root: disk::absolute(data_dir).join("class"),
            place: Vec::new(),
            computer: Computer::default(),
            stored_computer: Computer::default(),
            class: None,
            class_bytes: Vec::new(),
            records: Records::default(),
            desks: BTreeMap::new(),
            desk_bytes: BTreeMap::new(),
            work: None,
            warnings: Warnings::default(),
        }
    }

    pub(super) fn class_file(&self) -> PathBuf {
        self.root.join("class.json")
    }

    fn computer_file(&self) -> PathBuf {
        self.root.join("computer.json")
    }

    fn work_file(&self) -> PathBuf {
        self.root.join("work.jsonl")
    }

    fn desk_file(&self, computer: ComputerId) -> PathBuf {
        self.root.join("desks").join(computer.to_string()).with_extension(EXTENSION)
    }

    pub(super) fn is_there(&self) -> Result<bool, StoreError> {
        disk::exists(&self.root)
    }

    /// Keeps other windows out, and reads what they have changed. The store's own lock is another, so moves go on.
    pub(super) fn open(&mut self) -> Result<Lock, StoreError> {
        disk::make_folder(&self.root)?;
        let lock = Lock::file(&self.root.join("lock"))?;
        if self.place.is_empty() {
            self.place = [&machine(), disk::resolve(&self.computer_file()).as_os_str().as_encoded_bytes()].concat();
        }
        let stored = document::read_locked(&LockedFile::take(&self.computer_file())?, &mut self.warnings)?;
        self.stored_computer = stored.clone().unwrap_or_default();
        self.computer = stored.unwrap_or_else(|| Computer { seed: Uuid::new_v4(), ..Computer::default() });
        self.read_class()?;
        self.read_desks()?;
        let caught_up = self.records.catch_up(&self.work_file());
        self.outdate_if(caught_up != Ok(false));
        caught_up?;
        if self.records.by_id.len() < self.computer.reading.records {
            self.computer.reading = Reading::default();
        }
        self.save_computer().map(|()| lock)
    }

    fn outdate_if(&mut self, has_changed: bool) {
        self.work.take_if(|_| has_changed);
    }

    fn read_class(&mut self) -> Result<(), StoreError> {
        let file = LockedFile::take(&self.class_file())?;
        let bytes = file.read()?.unwrap_or_default();
        if bytes != self.class_bytes {
            self.class = document::read_locked(&file, &mut self.warnings)?.map(Arc::new);
            (self.class_bytes, self.work) = (bytes, None);
        }
        Ok(())
    }

    /// One that is damaged is passed over, since the next exchange replaces it.
    fn read_desks(&mut self) -> Result<(), StoreError> {
        let mut found = BTreeMap::new();
        for path in disk::list(&self.root.join("desks"), EXTENSION)? {
            let id = path.file_stem().and_then(|stem| Uuid::try_parse(stem.to_str()?).ok());
            found.extend(id.map(ComputerId::from).zip(disk::read_if_there(&path)?));
        }
        self.outdate_if(found != self.desk_bytes);
        self.desks.retain(|id, _| found.get(id) == self.desk_bytes.get(id));
        for (&id, bytes) in found.iter().filter(|&(id, bytes)| self.desk_bytes.get(id) != Some(bytes)) {
            self.desks.extend(document::decode(bytes).ok().map(|desk| (id, desk)));
        }
        self.desk_bytes = found;
        Ok(())
    }

    pub(super) fn id(&self) -> ComputerId {
        let digest = Sha256::new().chain_update(self.computer.seed).chain_update(&self.place).finalize();
        Uuid::from_bytes(std::array::from_fn(|index| digest[index])).into()
    }

    pub(super) fn save_computer(&mut self) -> Result<(), StoreError> {
        if self.computer != self.stored_computer {
            write(&self.computer_file(), &self.computer)?;
            self.stored_computer = self.computer.clone();
        }
        Ok(())
    }

    pub(super) fn class(&self) -> Option<Arc<Class>> {
        self.class.clone()
    }

    pub(super) fn set_class(&mut self, class: Class) -> Result<(), StoreError> {
        self.class_bytes = write(&self.class_file(), &class)?;
        (self.class, self.work) = (Some(Arc::new(class)), None);
        Ok(())
    }

    /// Leaves nothing of the class but its children's players.
    pub(super) fn forget_class(&mut self) -> Result<(), StoreError> {
        let desks = self.desk_bytes.keys().map(|&id| self.desk_file(id));
        for file in desks.chain([self.work_file(), self.class_file()]) {
            LockedFile::take(&file)?.remove()?;
        }
        (self.class, self.class_bytes, self.records, self.work) = (None, Vec::new(), Records::default(), None);
        Ok(())
    }

    /// Those that were kept aside may tell of a child who is being erased.
    pub(super) fn remove_damaged_files(&self) -> Result<(), StoreError> {
        let entries = std::fs::read_dir(&self.root).map_err(|cause| StoreError::reading(&self.root, &cause))?;
        let mut damaged = entries.flatten().filter(|entry| entry.file_name().to_string_lossy().contains(".damaged-"));
        damaged.try_for_each(|entry| LockedFile::take(&entry.path())?.remove())
    }

    pub(super) fn records(&self) -> &Records {
        &self.records
    }

    pub(super) fn add_records(&mut self, records: &[Record]) -> Result<(), StoreError> {
        let added = self.records.add(&self.work_file(), records);
        self.outdate_if(added != Ok(false));
        added.map(drop)
    }

    pub(super) fn desks(&self) -> &BTreeMap<ComputerId, DeskFile> {
        &self.desks
    }

    pub(super) fn set_desk(&mut self, computer: ComputerId, desk: DeskFile) -> Result<(), StoreError> {
        if self.desks.get(&computer) != Some(&desk) {
            self.desk_bytes.insert(computer, write(&self.desk_file(computer), &desk)?);
            self.desks.insert(computer, desk);
            self.work = None;
        }
        Ok(())
    }

    /// Leaves nothing of anyone who is not in the class. This computer's own desk is made afresh instead.
    pub(super) fn keep_to(&mut self, class: &Class) -> Result<(), StoreError> {
        let dropped = self.records.keep_to(&self.work_file(), class);
        self.outdate_if(dropped != Ok(false));
        dropped?;
        let has_stranger = |desk: &DeskFile| desk.children.0.keys().any(|&child| class.child(child).is_none());
        let stale = self.desks.iter().filter(|&(&id, desk)| id != self.id() && has_stranger(desk));
        let stale: Vec<_> = stale.map(|(&id, desk)| (id, desk.clone().checked(class))).collect();
        stale.into_iter().try_for_each(|(id, desk)| self.set_desk(id, desk))
    }

    pub(super) fn work(&mut self) -> Arc<ClassWork> {
        let desks = self.desks.values().map(|desk| &desk.children);
        let merge = |class: &Arc<Class>| ClassWork::merge(class, self.records.by_id.values(), desks);
        Arc::clone(self.work.get_or_insert_with(|| Arc::new(self.class.as_ref().map(merge).unwrap_or_default())))
    }
}

fn write(path: &Path, body: &impl Document) -> Result<Vec<u8>, StoreError> {
    let bytes = document::encode(body, path)?;
    disk::make_folder(disk::folder_of(path))?;
    LockedFile::take(path)?.replace(&bytes).map(|()| bytes)
}

/// What tells apart computers that were set up from one disk image. A host's name would change with the network.
#[cfg(not(target_os = "macos"))]
fn machine() -> Vec<u8> {
    match std::env::var_os("COMPUTERNAME").filter(|_| cfg!(windows)) {
        Some(name) => name.into_encoded_bytes(),
        None => std::fs::read("/etc/machine-id").unwrap_or_default(),
    }
}

/// The hardware's UUID, or zeros if the system will not tell.
#[cfg(target_os = "macos")]
#[expect(unsafe_code, reason = "only libc has the call")]
fn machine() -> Vec<u8> {
    let (mut uuid, patience) = ([0; 16], libc::timespec { tv_sec: 5, tv_nsec: 0 });
    // SAFETY: The call writes at most the 16 bytes of a UUID.
    unsafe { libc::gethostuuid(uuid.as_mut_ptr(), &patience) };
    uuid.to_vec()
}
