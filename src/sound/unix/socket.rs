use std::io::{self, BufReader};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

/// How long a server may take over one answer. A speech server that has just started is slow to give its first.
pub(super) const PATIENCE: Duration = Duration::from_secs(8);

pub(super) type Socket = BufReader<UnixStream>;

pub(super) fn connect(path: &Path, patience: Duration) -> io::Result<Socket> {
    let stream = UnixStream::connect(path)?;
    stream.set_read_timeout(Some(patience))?;
    stream.set_write_timeout(Some(patience))?;
    Ok(BufReader::new(stream))
}
