//! The bytes of a file or a pipe, as they come.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// The most bytes that are read at once.
const BLOCK: usize = 64 << 10;
/// How many blocks are read from a pipe ahead of the work.
const BLOCKS_AHEAD: usize = 16;

pub(super) enum Feed {
    File {
        file: File,
        length: u64,
    },
    /// Read on a thread of its own, so that waiting for it holds up no answer. The thread ends with the program.
    Pipe(Receiver<io::Result<Vec<u8>>>),
}

pub(super) enum Next<T> {
    Some(T),
    NotYet,
    End,
}

impl Feed {
    pub(super) fn standard_input() -> io::Result<Self> {
        Self::pipe(io::stdin())
    }

    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let file = crate::store::open_file(path)?;
        let found = file.metadata()?;
        if found.is_file() { Ok(Self::File { file, length: found.len() }) } else { Self::pipe(file) }
    }

    fn pipe(mut stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(BLOCKS_AHEAD);
        std::thread::Builder::new().spawn(move || {
            std::iter::from_fn(|| read_block(&mut stream).transpose()).try_for_each(|block| sender.send(block))
        })?;
        Ok(Self::Pipe(receiver))
    }

    /// How many bytes there are in all, if that is known.
    pub(super) fn length(&self) -> Option<u64> {
        match self {
            Self::File { length, .. } => Some(*length),
            Self::Pipe(_) => None,
        }
    }

    /// `patience` is how long to wait for a pipe.
    pub(super) fn next(&mut self, patience: Duration) -> io::Result<Next<Vec<u8>>> {
        match self {
            Self::File { file, .. } => Ok(read_block(file)?.map_or(Next::End, Next::Some)),
            Self::Pipe(blocks) => match blocks.recv_timeout(patience) {
                Ok(block) => block.map(Next::Some),
                Err(RecvTimeoutError::Timeout) => Ok(Next::NotYet),
                Err(RecvTimeoutError::Disconnected) => Ok(Next::End),
            },
        }
    }
}

/// `None` at the end.
fn read_block(stream: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut block = vec![0; BLOCK];
    let length = loop {
        match stream.read(&mut block) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            length => break length?,
        }
    };
    block.truncate(length);
    Ok((length > 0).then_some(block))
}
