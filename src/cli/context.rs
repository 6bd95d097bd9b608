use std::path::PathBuf;

use super::outcome::{Stop, complain};
use crate::config::Config;
use crate::format::Layout;
use crate::words::{Language, Tell};

/// What every command is given.
pub(super) struct Context {
    pub(super) language: Language,
    pub(super) config: Option<PathBuf>,
    pub(super) layout: Option<Layout>,
}

impl Context {
    /// Reads the settings, and passes on their warnings.
    pub(super) fn settings(&self) -> Result<Config, Stop> {
        let config = Config::load(self.config.as_deref()).map_err(|error| Stop::told(&error, self.language))?;
        config.warnings.iter().for_each(|warning| complain(&warning.tell(self.language)));
        Ok(config)
    }
}
