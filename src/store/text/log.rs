//! `history.jsonl`: an event a line, and only added to, unless a player is erased.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{self, Document, Illegible};
use crate::engine::Grid;
use crate::record::{Attempt, AttemptId, Nickname};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile, Reader};
use crate::store::warning::{Trouble, Warnings};

/// Several times the longest line that can be written, whose bulk is a path or a variant.
const LONGEST_LINE: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(super) enum Event {
    Attempt(Attempt),
    /// This and `Remove` apply to the lines above, so that a nickname can be used again.
    Rename {
        from: Nickname,
        to: Nickname,
    },
    Remove {
        player: Nickname,
    },
    /// The line above was cut short by a crash, and the player has been told.
    Torn,
}

impl Document for Event {
    const NEWEST: u64 = 2;

    fn version(&self) -> u64 {
        if let Self::Attempt(attempt) = self { attempt.origin.version(&attempt.givens) } else { 1 }
    }
}

/// Changes whenever the file does.
pub(in crate::store) fn stamp(path: &Path) -> String {
    let describe = |found: fs::Metadata| format!("{} {:?}", found.len(), found.modified().ok());
    fs::metadata(path).map(describe).unwrap_or_default()
}

/// What the history holds.
#[derive(Default)]
pub(in crate::store) struct Log {
    /// In the order in which they were added, each once and under its player's present name.
    pub(in crate::store) attempts: Vec<Attempt>,
    /// Every attempt that has a line, even if its player was removed or the line is from a newer version.
    pub(super) ids: HashSet<AttemptId>,
}

pub(super) fn read(path: &Path, warnings: &mut Warnings) -> Result<Log, StoreError> {
    let reading = read_lines(path, |_| true)?;
    let file = path.to_owned();
    if let Some(&first) = reading.damaged.first() {
        warnings.add(Trouble::DamagedLines { file: file.clone(), first, count: reading.damaged.len() });
    }
    if reading.newer > 0 {
        warnings.add(Trouble::NewerLines { file: file.clone(), count: reading.newer });
    }
    if reading.ends_torn {
        warnings.add(Trouble::TornLine { file });
    }
    Ok(reading.log)
}

/// The attempts at some puzzles. The other attempts' lines are not parsed, which makes this many times quicker.
pub(super) fn attempts_at(path: &Path, puzzles: &[&Grid]) -> Result<Vec<Attempt>, StoreError> {
    const FIELD: &[u8] = b"\"givens\":\"";
    let wanted: HashSet<Vec<u8>> = puzzles.iter().map(|givens| givens.to_string().into_bytes()).collect();
    let field = memchr::memmem::Finder::new(FIELD);
    let may_matter = |line: &[u8]| {
        let givens = field.find(line).and_then(|start| line[start + FIELD.len()..].split(|&byte| byte == b'"').next());
        givens.is_none_or(|givens| wanted.contains(givens))
    };
    Ok(read_lines(path, may_matter)?.log.attempts)
}

fn read_lines(path: &Path, may_matter: impl Fn(&[u8]) -> bool) -> Result<Reading, StoreError> {
    // The lock keeps a line that is being written from looking torn. The history can be read without it.
    let _locked = LockedFile::take(path).ok();
    let Some(file) = disk::open_if_there(path)? else { return Ok(Reading::default()) };
    Reading::of(file, may_matter).map_err(|cause| StoreError::reading(path, &cause))
}

/// Adds lines without reading the others, so that it takes as long however many there are.
pub(super) fn append(path: &Path, events: &[Event], warnings: &mut Warnings) -> Result<(), StoreError> {
    let locked = LockedFile::take(path)?;
    let unended = disk::open_if_there(path)?.map(unended_line).transpose();
    let mut bytes = Vec::new();
    if let Some(line) = unended.map_err(|cause| StoreError::reading(path, &cause))?.flatten() {
        bytes.push(b'\n');
        if matches!(document::decode::<Event>(&line), Err(Illegible::Damaged)) {
            warnings.add(Trouble::TornLine { file: path.to_owned() });
            bytes.extend(document::encode(&Event::Torn, path)?);
        }
    }
    for event in events {
        bytes.extend(document::encode(event, path)?);
    }
    locked.append(&bytes)
}

/// What follows the last line break, if anything does.
fn unended_line(mut file: Reader) -> io::Result<Option<Vec<u8>>> {
    let length = file.length()?;
    let mut last_line_within = |count: u64| {
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(length.saturating_sub(count)))?;
        file.read_to_end(&mut tail)?;
        Ok::<_, io::Error>(tail.rsplit(|&byte| byte == b'\n').next().unwrap_or_default().to_vec())
    };
    if last_line_within(1)?.is_empty() { Ok(None) } else { last_line_within(LONGEST_LINE).map(Some) }
}

#[derive(Default)]
struct Reading {
    log: Log,
    /// Line numbers, from 1.
    damaged: Vec<usize>,
    newer: usize,
    ends_torn: bool,
}

impl Reading {
    fn of(file: Reader, may_matter: impl Fn(&[u8]) -> bool) -> io::Result<Self> {
        let mut lines = BufReader::new(file);
        let (mut reading, mut line) = (Self::default(), Vec::new());
        for number in 1.. {
            line.clear();
            if lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            let is_last = !line.ends_with(b"\n") && lines.skip_until(b'\n')? == 0;
            if !may_matter(&line) {
                continue;
            }
            match document::decode(&line) {
                Ok(Event::Attempt(attempt)) => reading.add(attempt),
                Ok(Event::Rename { from, to }) => reading.rename(&from, &to),
                Ok(Event::Remove { player }) => reading.log.attempts.retain(|attempt| attempt.player != player),
                Ok(Event::Torn) => _ = reading.damaged.pop_if(|damaged| *damaged + 1 == number),
                Err(Illegible::Newer) => reading.pass_newer(&line),
                Err(Illegible::Damaged) if line.trim_ascii().is_empty() => {}
                Err(Illegible::Damaged) if is_last => reading.ends_torn = true,
                Err(Illegible::Damaged) => reading.damaged.push(number),
            }
        }
        Ok(reading)
    }

    fn add(&mut self, attempt: Attempt) {
        if self.log.ids.insert(attempt.id) {
            self.log.attempts.push(attempt);
        }
    }

    fn pass_newer(&mut self, line: &[u8]) {
        #[derive(Deserialize)]
        struct Identified {
            id: AttemptId,
        }
        self.newer += 1;
        self.log.ids.extend(serde_json::from_slice(line).ok().map(|Identified { id }| id));
    }

    fn rename(&mut self, from: &Nickname, to: &Nickname) {
        for attempt in self.log.attempts.iter_mut().filter(|attempt| attempt.player == *from) {
            attempt.player = to.clone();
        }
    }
}
