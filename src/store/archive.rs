//! A class with all of its work in one zip file. Each part of the file is JSON, a value a line.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{StoreError, read_file};
use crate::class::{ChildId, Class, ClassWork, Desk, Place, Record, SharedWork};
use crate::engine::{Cancel, IllPosed};
use crate::format::MOST_BYTES;
use crate::words::{Language, Tell, say};

const VERSION: u64 = 1;
const CLASS: &str = "class.json";
const ATTEMPTS: &str = "attempts.jsonl";
const PLACES: &str = "places.jsonl";

const MOST_UNPACKED: u64 = 512 << 20;
/// The class is one line, with every task's puzzles.
const LONGEST_LINE: u64 = 32 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Archive {
    pub(crate) class: Arc<Class>,
    pub(crate) work: Arc<ClassWork>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ArchiveError {
    Unread(StoreError),
    Refused(PathBuf, Flaw),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    NoArchive,
    Damaged,
    Newer,
    TooLarge,
    /// The reading was cancelled.
    Unfinished,
}

/// The class is read once the version is known.
#[derive(Serialize, Deserialize)]
struct Head<C> {
    version: u64,
    class: C,
}

#[derive(Serialize, Deserialize)]
struct ChildsPlace {
    child: ChildId,
    place: Place,
}

impl Archive {
    /// The bytes for a file of this name. What could not be opened again is refused.
    pub(crate) fn pack(&self, path: &Path) -> Result<Vec<u8>, ArchiveError> {
        // An archive is handed on, and a short PIN is soon found from its hash.
        let class = Class { pin: None, ..Class::clone(&self.class) };
        let SharedWork { records, desk } = self.work.to_shared();
        let mut packer = Packer { zip: ZipWriter::new(Cursor::new(Vec::new())), room: Room(MOST_UNPACKED) };
        let pack = || {
            packer.part(CLASS, [Head { version: VERSION, class }])?;
            packer.part(ATTEMPTS, records)?;
            packer.part(PLACES, desk.0.into_iter().map(|(child, place)| ChildsPlace { child, place }))?;
            let bytes = packer.zip.finish()?.into_inner();
            if bytes.len() <= MOST_BYTES { Ok(bytes) } else { Err(Flaw::TooLarge) }
        };
        pack().map_err(|flaw| ArchiveError::Refused(path.to_owned(), flaw))
    }

    /// All of it or nothing. It changes no file.
    pub(crate) fn open(path: &Path, cancel: &Cancel) -> Result<Self, ArchiveError> {
        let bytes = read_file(path).map_err(ArchiveError::Unread)?;
        Self::unpack(&bytes, cancel).map_err(|flaw| ArchiveError::Refused(path.to_owned(), flaw))
    }

    fn unpack(bytes: &[u8], cancel: &Cancel) -> Result<Self, Flaw> {
        let flaw = if bytes.starts_with(b"PK") { Flaw::Damaged } else { Flaw::NoArchive };
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| flaw)?;
        if zip.index_for_name(CLASS).is_none() {
            return Err(Flaw::NoArchive);
        }
        let mut unpacker = Unpacker { zip, room: Room(MOST_UNPACKED), cancel };
        let class = unpacker.class()?;

        let (mut records, mut ids) = (Vec::new(), HashSet::new());
        unpacker.part(ATTEMPTS, |line| {
            let record: Record = parse(line)?;
            let is_sound = record.is_sound() && class.child(record.child).is_some() && ids.insert(record.id);
            is_sound.then(|| records.push(record)).ok_or(Flaw::Damaged)
        })?;
        let mut places = BTreeMap::new();
        unpacker.part(PLACES, |line| {
            let ChildsPlace { child, mut place } = parse(line)?;
            place.make_sound();
            let is_sound = class.child(child).is_some() && places.insert(child, place).is_none();
            is_sound.then_some(()).ok_or(Flaw::Damaged)
        })?;
        let work = ClassWork::merge(&class, &records, [&Desk(places)]);
        Ok(Self { class: Arc::new(class), work: Arc::new(work) })
    }
}

/// How many more unpacked bytes there may be.
struct Room(u64);

impl Room {
    fn spend(&mut self, line: &[u8]) -> Result<(), Flaw> {
        let length = line.len() as u64;
        self.0 = self.0.checked_sub(length).filter(|_| length <= LONGEST_LINE).ok_or(Flaw::TooLarge)?;
        Ok(())
    }
}

struct Packer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    room: Room,
}

impl Packer {
    fn part(&mut self, name: &str, values: impl IntoIterator<Item = impl Serialize>) -> Result<(), Flaw> {
        self.zip.start_file(name, SimpleFileOptions::default())?;
        for value in values {
            let mut line = serde_json::to_vec(&value).map_err(|_| Flaw::Damaged)?;
            line.push(b'\n');
            self.room.spend(&line)?;
            self.zip.write_all(&line)?;
        }
        Ok(())
    }
}

struct Unpacker<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    room: Room,
    cancel: &'a Cancel,
}

impl Unpacker<'_> {
    fn class(&mut self) -> Result<Class, Flaw> {
        let mut class = None;
        self.part(CLASS, |line| {
            let head: Head<Option<serde::de::IgnoredAny>> = parse(line)?;
            if head.version > VERSION {
                return Err(Flaw::Newer);
            }
            let earlier = class.replace(parse::<Head<Class>>(line)?.class);
            earlier.map_or(Ok(()), |_| Err(Flaw::Damaged))
        })?;
        class.filter(|class| class.check().is_ok()).ok_or(Flaw::Damaged)
    }

    /// Reading a part to its end also tests its checksum.
    fn part(&mut self, name: &str, mut take: impl FnMut(&[u8]) -> Result<(), Flaw>) -> Result<(), Flaw> {
        let part = self.zip.by_name(name)?;
        // The size that a part claims only makes the refusal quick: it may be a lie.
        if part.size() > self.room.0 {
            return Err(Flaw::TooLarge);
        }
        let (mut lines, mut line) = (BufReader::new(part), Vec::new());
        while lines.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line)? > 0 {
            self.room.spend(&line)?;
            take(&line)?;
            line.clear();
            if self.cancel.is_cancelled() {
                return Err(Flaw::Unfinished);
            }
        }
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, Flaw> {
    serde_json::from_slice(line).map_err(|_| Flaw::Damaged)
}

impl From<ZipError> for Flaw {
    fn from(_: ZipError) -> Self {
        Self::Damaged
    }
}

impl From<io::Error> for Flaw {
    fn from(_: io::Error) -> Self {
        Self::Damaged
    }
}

impl Tell for ArchiveError {
    fn tell(&self, language: Language) -> String {
        let (file, flaw) = match self {
            Self::Unread(error) => return error.tell(language),
            Self::Refused(file, flaw) => (file.display().to_string(), flaw),
        };
        match flaw {
            Flaw::NoArchive => say!(language, "archive-is-none", file = file),
            Flaw::Damaged => say!(language, "archive-damaged", file = file),
            Flaw::Unfinished => IllPosed::GaveUp.tell(language),
            Flaw::Newer => say!(language, "archive-newer", file = file),
            Flaw::TooLarge => {
                say!(
                    language,
                    "archive-too-large",
                    file = file,
                    most = MOST_BYTES >> 20,
                    unpacked = MOST_UNPACKED >> 20
                )
            }
        }
    }
}
