//! Computers and a class folder in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};

pub(super) use super::super::home::*;
use crate::class::samples::{id, list};
use crate::class::{ChildId, Edit};
use crate::config::{Backend, Config};
use crate::game::Game;
use crate::store::*;

/// The teacher's computer is "teacher", and the class is Ada and Ben.
pub(super) struct School {
    pub(super) home: Home,
    pub(super) ada: ChildId,
    pub(super) ben: ChildId,
}

pub(super) fn config(computer: &Path, class_dir: &Path, backend: Backend) -> Config {
    let (data_dir, class_dir) = (computer.join("data"), Some(class_dir.to_owned()));
    Config { games_file: None, backend, data_dir, class_dir, muted: Vec::new(), warnings: Vec::new() }
}

pub(super) fn save_of(player: &Nickname, game: &Game) -> SavedGame {
    let (givens, journal) = (game.puzzle().givens().clone(), game.journal().clone());
    SavedGame { givens, journal, saved_at: jiff::Timestamp::now(), ..saved(player.as_str(), FIRST, 0) }
}

#[track_caller]
pub(super) fn trouble(state: &ClassState) -> String {
    let Contact::Failed(error) = &state.contact else { panic!("{:?}", state.contact) };
    error.to_string()
}

impl School {
    pub(super) fn new() -> Self {
        Self::on(Backend::Text)
    }

    pub(super) fn on(backend: Backend) -> Self {
        let home = Home::new(backend);
        fs::create_dir(home.path("share")).unwrap();
        let mut teacher = Classroom::open(&config(&home.path("teacher"), &home.path("share"), backend));
        teacher.change(vec![list(&["Ada", "Ben"])]).unwrap();
        let class = teacher.exchange().unwrap().class.unwrap();
        Self { home, ada: id(&class, "Ada"), ben: id(&class, "Ben") }
    }

    pub(super) fn share(&self) -> PathBuf {
        self.home.path("share")
    }

    /// As at a new start of the program.
    pub(super) fn room(&self, computer: &str) -> Classroom {
        Classroom::open(&config(&self.home.path(computer), &self.share(), self.home.backend))
    }

    pub(super) fn store(&self, computer: &str) -> Box<dyn Store> {
        open_in(&self.home.path(computer), self.home.backend)
    }

    #[track_caller]
    pub(super) fn exchange(&self, computer: &str) -> ClassState {
        let state = self.room(computer).exchange().unwrap();
        assert_eq!(state.contact, Contact::Made);
        state
    }

    pub(super) fn edit(&self, edits: Vec<Edit>) {
        self.room("teacher").change(edits).unwrap();
        self.exchange("teacher");
    }

    pub(super) fn arrive(&self, computer: &str, child: ChildId) -> Player {
        self.exchange(computer);
        self.room(computer).admit(child).unwrap()
    }

    /// Records a win and publishes it.
    pub(super) fn win(&self, computer: &str, child: ChildId) -> Attempt {
        let attempt = win(self.arrive(computer, child).nickname.as_str(), 30);
        self.store(computer).record(&attempt, &journal(2)).unwrap();
        self.exchange(computer);
        attempt
    }

    /// What the teacher sees of a child after an exchange.
    pub(super) fn seen(&self, child: ChildId) -> Vec<Attempt> {
        self.exchange("teacher").work.attempts(child).to_vec()
    }

    pub(super) fn logs(&self) -> Vec<PathBuf> {
        files_in(&self.share()).into_iter().filter(|file| file.extension().is_some_and(|end| end == "jsonl")).collect()
    }

    /// The files of the whole school that have this text.
    pub(super) fn files_with(&self, folder: &str, text: &str) -> Vec<PathBuf> {
        let has_it = |file: &PathBuf| memchr::memmem::find(&fs::read(file).unwrap(), text.as_bytes()).is_some();
        files_in(&self.home.path(folder)).into_iter().filter(has_it).collect()
    }
}
