//! Reading only what a file of lines has gained, though it may also have been cut, replaced or rolled back.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use serde::{Deserialize, Serialize};

use crate::store::disk::key;

/// Several times the longest line that is written.
const LONGEST_LINE: u64 = 8 << 20;
const TAIL: u64 = 4096;

/// How far a file has been read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    /// The end of a line.
    offset: u64,
    /// A digest of the bytes just before that.
    tail: String,
}

impl Bookmark {
    pub(super) fn offset(&self) -> u64 {
        self.offset
    }

    /// Whether the file still is as it was up to here, as far as its tail shows.
    pub(super) fn holds(&self, file: &mut (impl Read + Seek)) -> io::Result<bool> {
        Ok(self.offset == 0 || tail_before(self.offset, file)? == self.tail)
    }

    /// Passes on each whole line from here to `end`. One that is too long comes empty.
    pub(super) fn read_on(
        &mut self,
        file: &mut (impl Read + Seek),
        end: u64,
        mut take: impl FnMut(&[u8]),
    ) -> io::Result<()> {
        let (mut offset, mut line) = (self.offset, Vec::new());
        file.seek(SeekFrom::Start(offset))?;
        let mut lines = BufReader::with_capacity(1 << 16, file.by_ref().take(end.saturating_sub(offset)));
        let mut skipped = 0;
        loop {
            line.clear();
            let length = lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
            if line.ends_with(b"\n") {
                take(if skipped == 0 { &line } else { &[] });
                offset += std::mem::take(&mut skipped) + length;
            } else if length == LONGEST_LINE {
                skipped += length;
            } else {
                break;
            }
        }
        *self = Self { offset, tail: tail_before(offset, file)? };
        Ok(())
    }
}

fn tail_before(offset: u64, file: &mut (impl Read + Seek)) -> io::Result<String> {
    let (start, mut tail) = (offset.saturating_sub(TAIL), Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(offset - start).read_to_end(&mut tail)?;
    Ok(key(tail))
}
