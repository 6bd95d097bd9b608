//! What the text of a `config.toml` says.

use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

use super::places::Places;
use super::problem::{ConfigError, ConfigWarning, Line};
use super::schema::{BACKEND, Backend, CLASS_DIR, DATA_DIR, GAMES_FILE, KEYS, SOUND, SPEECH, TABLE};
use crate::encoding::{self, Decoded, Spelling};
use crate::sound::Channel;

#[derive(Default)]
pub(super) struct Settings {
    pub(super) games_file: Option<PathBuf>,
    pub(super) backend: Backend,
    pub(super) data_dir: Option<PathBuf>,
    pub(super) class_dir: Option<PathBuf>,
    pub(super) muted: Vec<Channel>,
    pub(super) warnings: Vec<ConfigWarning>,
}

/// The text with plain line ends, whichever editor saved it.
fn text_of(file: &Decoded<'_>) -> String {
    file.text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether a file has our table, even if something else in it is broken.
pub(super) fn is_ours(bytes: &[u8]) -> bool {
    let text = &text_of(&encoding::decode(bytes));
    let is_heading = |line: &str| {
        let name = line.trim_start().strip_prefix('[').and_then(|rest| rest.split([']', '#']).next());
        name.is_some_and(|name| name.trim().eq_ignore_ascii_case(TABLE))
    };
    let is_table = |value: &toml::Spanned<DeValue<'_>>| value.get_ref().is_table();
    text.lines().any(is_heading) || DeTable::parse_recoverable(text).0.get_ref().get(TABLE).is_some_and(is_table)
}

impl Settings {
    pub(super) fn parse(file: &Path, bytes: &[u8], places: &Places) -> Result<Self, ConfigError> {
        let decoded = encoding::decode(bytes);
        let (text, spelling) = (&text_of(&decoded), decoded.spelling(decoded.editable()));
        let folder = file.parent().unwrap_or(file);
        let locate = |typed: &str| find_path(typed, &spelling, |text| folder.join(places.expand_home(text)));
        // Web pages and word processors slip these in. A file that reads as it is may have them in a path.
        let plain = text.replace('\u{A0}', " ").replace(['“', '”', '„'], "\"");
        let text = if DeTable::parse(text).is_ok() { text } else { &plain };
        let line_at = |offset: usize| Line::at(file, text, offset);
        let document = DeTable::parse(text).map_err(|error| syntax_error(file, text, &error))?;
        let mut settings = Self::default();
        for (name, value) in document.get_ref() {
            let ours = value.get_ref().as_table().filter(|_| name.get_ref().eq_ignore_ascii_case(TABLE));
            let Some(table) = ours else {
                let (line, key) = (line_at(name.span().start), name.get_ref().to_string());
                settings.warnings.push(ConfigWarning::OutsideTable { line, key });
                continue;
            };
            for (key, value) in table {
                settings.set(key.get_ref(), value.get_ref(), line_at(key.span().start), locate)?;
            }
        }
        Ok(settings)
    }

    fn set(
        &mut self,
        key: &str,
        value: &DeValue<'_>,
        line: Line,
        locate: impl Fn(&str) -> PathBuf,
    ) -> Result<(), ConfigError> {
        // In double quotes, "C:\new" holds a line break where its writer meant a backslash.
        let is_path = |text: &&str| !text.trim().is_empty() && !text.contains(char::is_control);
        let path = |key| match value.as_str().filter(is_path) {
            Some(text) => Ok(Some(locate(text))),
            None => Err(ConfigError::BadPath { line: line.clone(), key }),
        };
        let muted = |key, channel| match switch(value) {
            Some(is_on) => Ok((!is_on).then_some(channel)),
            None => Err(ConfigError::BadSwitch { line: line.clone(), key }),
        };
        match known(key) {
            Some(GAMES_FILE) => self.games_file = path(GAMES_FILE)?,
            Some(DATA_DIR) => self.data_dir = path(DATA_DIR)?,
            Some(CLASS_DIR) => self.class_dir = path(CLASS_DIR)?,
            Some(SOUND) => self.muted.extend(muted(SOUND, Channel::Sound)?),
            Some(SPEECH) => self.muted.extend(muted(SPEECH, Channel::Speech)?),
            Some(_) => self.backend = value.as_str().and_then(backend).ok_or(ConfigError::BadBackend { line })?,
            None => self.warnings.push(ConfigWarning::UnknownKey { line, key: key.to_owned() }),
        }
        Ok(())
    }
}

/// A path is too short to show which code page it is in, so the reading that the disk has the most of is taken.
fn find_path(typed: &str, spelling: &Spelling<'_>, resolve: impl Fn(&str) -> PathBuf) -> PathBuf {
    let Some(bytes) = spelling.legacy_bytes(typed) else { return resolve(typed) };
    let missing_parts = |path: &PathBuf| path.ancestors().take_while(|part| !part.exists()).count();
    let readings = || encoding::readings(&bytes).map(|text| resolve(&text));
    // The Western reading comes first, since release 1 made its data folder by that one.
    let nearest = || std::iter::once(resolve(typed)).chain(readings()).min_by_key(missing_parts);
    readings().find(|path| path.exists()).or_else(nearest).unwrap_or_else(|| resolve(typed))
}

fn known(key: &str) -> Option<&'static str> {
    KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key))
}

fn backend(name: &str) -> Option<Backend> {
    Backend::ALL.into_iter().find(|backend| backend.name().eq_ignore_ascii_case(name.trim()))
}

/// The other settings are in quotes, so people put this one in quotes too.
fn switch(value: &DeValue<'_>) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.trim().to_lowercase().parse().ok())
}

/// A value without its quotes is a mistake in that setting to whoever typed it, not one of syntax.
fn syntax_error(file: &Path, text: &str, error: &toml::de::Error) -> ConfigError {
    let offset = error.span().map_or(0, |span| span.start);
    let line = Line::at(file, text, offset);
    let before = text.get(..offset).and_then(|before| before.rsplit('\n').next());
    match before.and_then(|before| known(before.split_once('=')?.0.trim())) {
        Some(BACKEND) => ConfigError::BadBackend { line },
        Some(key @ (SOUND | SPEECH)) => ConfigError::BadSwitch { line, key },
        Some(key) => ConfigError::BadPath { line, key },
        None => ConfigError::Syntax { line, cause: error.message().to_owned() },
    }
}
