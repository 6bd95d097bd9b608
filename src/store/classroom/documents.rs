//! The three kinds of file in a class folder. The data folder keeps its copies in the same forms.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::class::{Class, Desk, Moves, Place, Record};
use crate::store::text::document::{self, Document, Illegible};

impl Document for Class {}
impl Document for Record {}
impl Document for DeskFile {}

/// Tells one writing of a desk from every other, even if two computers have one id.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Edition {
    /// Counts the computer's desks.
    pub(super) revision: u64,
    /// Drawn at each start of the program.
    pub(super) run: Uuid,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DeskFile {
    pub(super) edition: Edition,
    /// On the teacher's computer, so that a change of the class makes a new edition too.
    pub(super) class_revision: Option<u64>,
    pub(super) children: Desk,
}

impl DeskFile {
    /// Drops what cannot be used, and everyone who is not in the class.
    pub(super) fn checked(mut self, class: &Class) -> Self {
        self.children.0.retain(|&child, _| class.child(child).is_some());
        self.children.0.values_mut().for_each(Place::make_sound);
        self
    }
}

pub(super) fn decode_class(bytes: &[u8]) -> Result<Class, Illegible> {
    document::decode(bytes).and_then(|class: Class| class.check().map(|()| class).map_err(|_| Illegible::Damaged))
}

/// A record's replay is the last field of its line, so that the line can be taken apart without parsing the replay.
const BEFORE_REPLAY: &[u8] = b",\"journal\":";

pub(super) fn encode_records<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<u8> {
    let mut lines = Vec::new();
    for record in records {
        let mut head = record.clone();
        let replay = std::mem::take(&mut head.journal);
        let head = document::encode(&head, "".as_ref()).unwrap_or_default();
        if let Some(fields) = head.strip_suffix(b"}\n") {
            [fields, BEFORE_REPLAY, replay.json(), b"}\n"].into_iter().for_each(|part| lines.extend_from_slice(part));
        }
    }
    lines
}

/// The replay is left unread: see [`Record::is_sound`].
pub(super) fn decode_record(line: &[u8]) -> Result<Record, Illegible> {
    let Some(start) = memchr::memmem::find(line, BEFORE_REPLAY) else {
        return document::decode::<Record>(line).and(Err(Illegible::Damaged));
    };
    let mut record: Record = document::decode(&[&line[..start], b"}"].concat())?;
    let replay = line[start + BEFORE_REPLAY.len()..].trim_ascii_end().strip_suffix(b"}");
    record.journal = Moves::from_json(replay.filter(|replay| replay.ends_with(b"}")).ok_or(Illegible::Damaged)?);
    Ok(record)
}

impl Edition {
    /// Whether it is one of a computer's own, given that computer's latest revision and its runs.
    pub(super) fn is_among(self, revision: u64, runs: &[Uuid]) -> bool {
        self.revision <= revision && runs.contains(&self.run)
    }
}
