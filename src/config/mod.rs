//! `config.toml`, and the folders that the app uses.

mod places;
mod problem;
mod schema;
mod settings;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use places::Places;
pub(crate) use problem::{ConfigError, ConfigWarning};
pub(crate) use schema::Backend;
use schema::MOST_KIB;
use settings::Settings;

use crate::sound::Channel;

const FILE_NAME: &str = "config.toml";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Config {
    /// `None` stands for the built-in games.
    pub(crate) games_file: Option<PathBuf>,
    pub(crate) backend: Backend,
    pub(crate) data_dir: PathBuf,
    /// It outranks a class folder that was chosen in the window.
    pub(crate) class_dir: Option<PathBuf>,
    /// Silent for every player.
    pub(crate) muted: Vec<Channel>,
    pub(crate) warnings: Vec<ConfigWarning>,
}

impl Config {
    /// Reads the file given, or else the first of our own in the working, the program's and the config folder.
    pub(crate) fn load(explicit: Option<&Path>) -> Result<Self, ConfigError> {
        Places::of_system().load(explicit)
    }

    /// The defaults, whatever any file says.
    pub(crate) fn fallback() -> Result<Self, ConfigError> {
        Places::of_system().complete(Settings::default())
    }
}

/// A typed path, with a leading `~` taken as the home folder.
pub(crate) fn expand_home(path: &str) -> PathBuf {
    Places::of_system().expand_home(path)
}

impl Places {
    fn load(&self, explicit: Option<&Path>) -> Result<Config, ConfigError> {
        let settings = match self.find(explicit)? {
            Some((file, bytes)) => Settings::parse(&file, &bytes, self)?,
            None => Settings::default(),
        };
        self.complete(settings)
    }

    fn find(&self, explicit: Option<&Path>) -> Result<Option<(PathBuf, Vec<u8>)>, ConfigError> {
        let with_bytes = |file: PathBuf| match read(&file) {
            Ok(bytes) => Ok(Some((file, bytes))),
            Err(cause) => Err(ConfigError::unreadable(file, &cause)),
        };
        if let Some(file) = explicit {
            return with_bytes(self.working.join(file));
        }
        // Many programs call their settings config.toml, and trouble with another's is none of ours.
        for local in [&self.working].into_iter().chain(&self.program).map(|folder| folder.join(FILE_NAME)) {
            match local.metadata().and_then(|found| found.is_file().then(|| read(&local)).transpose()) {
                Ok(Some(bytes)) if settings::is_ours(&bytes) => return Ok(Some((local, bytes))),
                Err(cause) if !is_out_of_reach(&cause) && cause.kind() != io::ErrorKind::FileTooLarge => {
                    return Err(ConfigError::unreadable(local, &cause));
                }
                _ => {}
            }
        }
        let personal = self.config.as_ref().map(|folder| folder.join(FILE_NAME));
        personal
            .filter(|file| !file.metadata().is_err_and(|cause| is_out_of_reach(&cause)))
            .map_or(Ok(None), with_bytes)
    }

    fn complete(
        &self,
        Settings { games_file, backend, data_dir, class_dir, muted, warnings }: Settings,
    ) -> Result<Config, ConfigError> {
        let data_dir = data_dir.or_else(|| self.data.clone()).ok_or(ConfigError::NoHome)?;
        Ok(Config { games_file, backend, data_dir, class_dir, muted, warnings })
    }
}

/// Any other failure may hide our own settings, and going on without them would open another data folder.
fn is_out_of_reach(cause: &io::Error) -> bool {
    matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory | io::ErrorKind::PermissionDenied)
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(file)?.take(MOST_KIB * 1024 + 1).read_to_end(&mut bytes)? as u64 > MOST_KIB * 1024 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
