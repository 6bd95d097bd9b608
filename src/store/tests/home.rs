//! A family's files in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tempfile::TempDir;

use crate::config::{Backend, Config};
use crate::engine::{Candidate, Grid, Puzzle};
use crate::game::{Game, Move};
use crate::record::Avatar;
pub(super) use crate::record::samples::{grid, name, win};
use crate::store::*;

pub(super) const GAMES: &str = "# Sudoku Steps games\n\
    0 4 3 0\n2 0 0 0\n0 1 0 0\n0 0 0 4\n\n\
    # The second\n1 0 3 4\n3 4 2 0\n4 0 2 1\n0 2 4 3\n";
/// The two games above, row by row.
pub(super) const FIRST: &str = ".42.3....1.....4";
pub(super) const SECOND: &str = "1.34342.4..22143";
/// One that is not in the file.
pub(super) const THIRD: &str = "4231..4.312.2.13";

pub(super) struct Home {
    root: TempDir,
    pub(super) backend: Backend,
}

/// A failure names its backend in the output.
pub(super) fn on_both_backends(test: impl Fn(&Home)) {
    for backend in Backend::ALL {
        println!("on {backend:?}");
        test(&Home::new(backend));
    }
}

pub(super) fn open_in(root: &Path, backend: Backend) -> Box<dyn Store> {
    open(&Config {
        games_file: None,
        backend,
        data_dir: root.join("data"),
        class_dir: None,
        muted: Vec::new(),
        warnings: Vec::new(),
    })
}

impl Home {
    /// In memory where the system offers that, since most tests gain nothing by waiting for a disk.
    pub(super) fn new(backend: Backend) -> Self {
        Self::within(TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap(), backend)
    }

    pub(super) fn on_disk(backend: Backend) -> Self {
        Self::within(TempDir::new().unwrap(), backend)
    }

    fn within(root: TempDir, backend: Backend) -> Self {
        let home = Self { root, backend };
        home.write("own/games.txt", GAMES);
        home
    }

    /// A new store each time, so that whatever a test asserts has come from the disk.
    pub(super) fn store(&self) -> Box<dyn Store> {
        open_in(self.root(), self.backend)
    }

    pub(super) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub(super) fn text(&self) -> TextStore {
        TextStore::new(self.path("data"))
    }

    pub(super) fn games(&self) -> PathBuf {
        self.path("own/games.txt")
    }

    pub(super) fn games_text(&self) -> String {
        fs::read_to_string(self.games()).unwrap()
    }

    pub(super) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let file = self.path(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, bytes).unwrap();
        file
    }

    /// An attempt at a game of the games file.
    pub(super) fn attempt(&self, player: &str, givens: &str, outcome: Outcome) -> Attempt {
        attempt_in(&self.games(), player, givens, outcome)
    }

    pub(super) fn record(&self, attempt: Attempt) -> Attempt {
        self.store().record(&attempt, &journal(2)).unwrap();
        attempt
    }

    pub(super) fn marks(&self, player: &str) -> Vec<Mark> {
        marks(&self.store().library(Some(&self.games()), None).unwrap(), player)
    }

    /// Gives a player a card, a mark, an attempt and an unfinished game.
    pub(super) fn settle(&self, nickname: &str) -> Attempt {
        self.store().save_player(&player(nickname)).unwrap();
        self.store().save_game(&saved(nickname, SECOND, 3)).unwrap();
        self.text().save_draft(&name(nickname), &grid(THIRD)).unwrap();
        self.record(self.attempt(nickname, FIRST, Outcome::Done))
    }
}

pub(super) fn attempt_in(file: &Path, player: &str, givens: &str, outcome: Outcome) -> Attempt {
    let origin = Origin::File { path: file.to_owned(), number: 1 };
    Attempt { origin, givens: grid(givens), outcome, ..win(player, 30) }
}

pub(super) fn marks(library: &Library, player: &str) -> Vec<Mark> {
    (1..=library.count()).map(|number| library.mark(number, &name(player))).collect()
}

pub(super) fn puzzles(library: &Library) -> Vec<String> {
    (1..=library.count()).map(|number| library.givens(number).map(Grid::to_string).unwrap_or_default()).collect()
}

pub(super) fn player(nickname: &str) -> Player {
    Player::new(name(nickname), Avatar::Cat)
}

pub(super) fn saved(player: &str, givens: &str, moves: usize) -> SavedGame {
    let saved_at = Timestamp::from_second(1_700_000_000 + moves as i64).unwrap();
    SavedGame {
        player: name(player),
        origin: Origin::Random,
        givens: grid(givens),
        level: None,
        journal: journal(moves),
        saved_at,
    }
}

/// The same game as [`saved`] gives, and then a move that that one never makes.
pub(super) fn saved_another_way(player: &str, givens: &str, moves: usize) -> SavedGame {
    let mut game = Game::restore(Puzzle::new(grid(FIRST)).unwrap(), journal(moves));
    game.undo();
    SavedGame { journal: game.journal().clone(), ..saved(player, givens, moves) }
}

/// So many notes and digits in the first game, a second apart.
pub(super) fn journal(moves: usize) -> Journal {
    let puzzle = Puzzle::new(grid(FIRST)).unwrap();
    let open = puzzle.size().cells().filter(|&cell| puzzle.givens().get(cell).is_none());
    let digits = puzzle.size().digits().cycle();
    let (mut game, start) = (Game::new(puzzle.clone()), Instant::now());
    for (count, (cell, digit)) in open.cycle().zip(digits).take(moves).enumerate() {
        game.tick(start + Duration::from_secs(count as u64));
        let candidate = Candidate { cell, digit };
        // After one round each digit is in its cell, and placing it again would be no move.
        let is_note = count % 2 == 0 || game.board().square(cell).digit.is_some();
        game.play(if is_note { Move::ToggleNote(candidate) } else { Move::Place { candidate, sweep: true } });
    }
    game.journal().clone()
}

/// The one warning that the store has.
#[track_caller]
pub(super) fn warning(store: &mut dyn Store) -> String {
    let told: Vec<String> = store.take_warnings().iter().map(ToString::to_string).collect();
    assert_eq!(told.len(), 1, "{told:?}");
    told.concat()
}

#[track_caller]
pub(super) fn assert_says(told: impl ToString, file: &Path, words: &str) {
    let told = told.to_string();
    assert!(told.contains(&*file.file_name().unwrap().to_string_lossy()) && told.contains(words), "{told}");
}

/// Every file below a folder.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

pub(super) fn copy_folder(from: &Path, to: &Path) {
    for file in files_in(from) {
        let target = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, fs::read(file).unwrap()).unwrap();
    }
}

pub(super) fn make_read_only(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}
