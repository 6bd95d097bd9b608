use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

const APP_FOLDER: &str = "sudoku-steps";

/// What the system says of its folders. One without a home folder has none but the working one.
pub(super) struct Places {
    pub(super) working: PathBuf,
    /// The program's own, on Windows: there settings beside it make a copy portable, or hold for all of a computer's users.
    pub(super) program: Option<PathBuf>,
    pub(super) home: Option<PathBuf>,
    pub(super) config: Option<PathBuf>,
    pub(super) data: Option<PathBuf>,
}

impl Places {
    pub(super) fn of_system() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy().ok();
        Self {
            working: std::env::current_dir().unwrap_or_default(),
            program: cfg!(windows).then(|| Some(std::env::current_exe().ok()?.parent()?.to_owned())).flatten(),
            home: etcetera::home_dir().ok(),
            config: base.as_ref().map(|base| base.config_dir().join(APP_FOLDER)),
            data: base.as_ref().map(|base| base.data_dir().join(APP_FOLDER)),
        }
    }

    pub(super) fn expand_home(&self, path: &str) -> PathBuf {
        match (Path::new(path).strip_prefix("~"), &self.home) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => path.into(),
        }
    }
}
