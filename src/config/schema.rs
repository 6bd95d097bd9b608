//! What a settings file may hold.

pub(super) const MOST_KIB: u64 = 64;

pub(super) const TABLE: &str = "sudoku";
pub(super) const GAMES_FILE: &str = "games_file";
pub(super) const BACKEND: &str = "backend";
pub(super) const DATA_DIR: &str = "data_dir";
pub(super) const CLASS_DIR: &str = "class_dir";
pub(super) const SOUND: &str = "sound";
pub(super) const SPEECH: &str = "speech";
pub(super) const KEYS: [&str; 6] = [GAMES_FILE, BACKEND, DATA_DIR, CLASS_DIR, SOUND, SPEECH];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Backend {
    #[default]
    Text,
    Sqlite,
}

impl Backend {
    pub(crate) const ALL: [Self; 2] = [Self::Text, Self::Sqlite];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Sqlite => "sqlite",
        }
    }
}
