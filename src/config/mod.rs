//! `config.toml`, and the folders that the app uses.

mod problem;
mod settings;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
pub(crate) use problem::{ConfigError, ConfigWarning};
use settings::Settings;

const FILE_NAME: &str = "config.toml";
const APP_FOLDER: &str = "sudoku-steps";
const MOST_KIB: u64 = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Config {
    /// `None` stands for the built-in games.
    pub(crate) games_file: Option<PathBuf>,
    pub(crate) backend: Backend,
    pub(crate) data_dir: PathBuf,
    pub(crate) warnings: Vec<ConfigWarning>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Backend {
    #[default]
    Text,
    Sqlite,
}

impl Backend {
    pub(crate) const ALL: [Self; 2] = [Self::Text, Self::Sqlite];

    const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Sqlite => "sqlite",
        }
    }
}

impl Config {
    /// Reads the file given, or else `./config.toml` if it is ours, or else the one in the platform's config folder.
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

/// What the system says of its folders. One without a home folder has none but the working one.
struct Places {
    working: PathBuf,
    home: Option<PathBuf>,
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Places {
    fn of_system() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy().ok();
        Self {
            working: std::env::current_dir().unwrap_or_default(),
            home: etcetera::home_dir().ok(),
            config: base.as_ref().map(|base| base.config_dir().join(APP_FOLDER)),
            data: base.as_ref().map(|base| base.data_dir().join(APP_FOLDER)),
        }
    }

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
        let local = self.working.join(FILE_NAME);
        if let Some(bytes) =
            local.is_file().then(|| read(&local).ok()).flatten().filter(|bytes| settings::is_ours(bytes))
        {
            return Ok(Some((local, bytes)));
        }
        let personal = self.config.as_ref().map(|folder| folder.join(FILE_NAME));
        personal.filter(|file| file.exists()).map_or(Ok(None), with_bytes)
    }

    fn complete(&self, Settings { games_file, backend, data_dir, warnings }: Settings) -> Result<Config, ConfigError> {
        let data_dir = data_dir.or_else(|| self.data.clone()).ok_or(ConfigError::NoHome)?;
        Ok(Config { games_file, backend, data_dir, warnings })
    }

    fn expand_home(&self, path: &str) -> PathBuf {
        match (Path::new(path).strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => path.into(),
        }
    }
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(file)?.take(MOST_KIB * 1024 + 1).read_to_end(&mut bytes)? as u64 > MOST_KIB * 1024 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
