//! What the window asks of the store, and what it gets back.

use std::path::PathBuf;
use std::sync::Arc;

use super::backlog::{Backlog, Write};
use crate::engine::Grid;
use crate::format::Layout;
use crate::game::Journal;
use crate::record::{Attempt, Nickname, Player, SavedGame};
use crate::store::{self, GameStore, Library, StoreError};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Request {
    Write(Write),
    /// Tries failed writes again.
    Retry,
    /// The same, as the last thing before the window closes.
    Finish,
    Players,
    History,
    /// Finds the player of this name, or adds this one.
    SignIn(Player),
    /// Gives the player named `from` this nickname and avatar.
    Rename {
        from: Nickname,
        to: Player,
        games_file: Option<PathBuf>,
    },
    Remove {
        player: Nickname,
        games_file: Option<PathBuf>,
    },
    /// No path means the built-in games.
    Library {
        path: Option<PathBuf>,
        layout: Option<Layout>,
        why: Opening,
    },
    /// Carries on in a copy of a games file that cannot be written.
    Copy(PathBuf),
    Keep(PathBuf, Grid),
    Journal(Box<Attempt>),
    /// `offer` to open the file afterwards.
    File {
        path: PathBuf,
        bytes: Arc<[u8]>,
        offer: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Opening {
    /// The file that the configuration or the command line names.
    First,
    Chosen,
    /// The open file again, because its marks may have changed.
    Refresh,
}

#[derive(Debug, Clone)]
pub(in crate::ui) enum Answer {
    Written,
    Finished,
    Players(Vec<Player>),
    History(Vec<Attempt>),
    SignedIn(Player, Vec<SavedGame>, Option<StoreError>),
    /// A player has a new name, or none any more.
    Changed {
        from: Nickname,
        to: Option<Player>,
    },
    Library {
        library: Result<Arc<Library>, StoreError>,
        recent: Vec<PathBuf>,
        why: Opening,
    },
    Copied {
        from: PathBuf,
        library: Arc<Library>,
    },
    Kept {
        path: PathBuf,
        givens: Grid,
        number: usize,
        recent: Vec<PathBuf>,
    },
    Journal(Box<Attempt>, Option<Journal>),
    Saved {
        path: PathBuf,
        offer: bool,
    },
}

impl Request {
    pub(super) fn carry_out(self, store: &mut dyn GameStore, backlog: &mut Backlog) -> Result<Answer, StoreError> {
        Ok(match self {
            Self::Write(write) => {
                backlog.flush(store, Some(write));
                Answer::Written
            }
            Self::Retry | Self::Finish => {
                backlog.flush(store, None);
                if self == Self::Finish { Answer::Finished } else { Answer::Written }
            }
            Self::Players => Answer::Players(store.players()?),
            Self::History => Answer::History(store.history()?),
            Self::SignIn(player) => sign_in(store, backlog, player),
            Self::Rename { from, to, games_file } => {
                require_written(store, backlog)?;
                if from.as_str() != to.nickname.as_str() {
                    store.rename_player(&from, &to.nickname, games_file.as_deref())?;
                }
                store.save_player(&to)?;
                Answer::Changed { from, to: Some(to) }
            }
            Self::Remove { player, games_file } => {
                require_written(store, backlog)?;
                store.remove_player(&player, games_file.as_deref())?;
                Answer::Changed { from: player, to: None }
            }
            Self::Library { path, layout, why } => {
                let library = store.library(path.as_deref(), layout).map(Arc::new);
                let opened = library
                    .as_ref()
                    .ok()
                    .filter(|_| why != Opening::Refresh)
                    .map(|library| library.source().to_owned());
                Answer::Library { library, recent: remember(store, opened), why }
            }
            Self::Copy(from) => {
                let library = Arc::new(store.copy_library(&from)?);
                backlog.redirect(&from, &library.path);
                backlog.flush(store, None);
                Answer::Copied { from, library }
            }
            Self::Keep(path, givens) => {
                let number = store.keep(&path, &givens)?;
                Answer::Kept { recent: remember(store, Some(path.clone())), path, givens, number }
            }
            Self::Journal(attempt) => {
                let journal = store.replay(attempt.id)?;
                Answer::Journal(attempt, journal)
            }
            Self::File { path, bytes, offer } => {
                store::write_file(&path, &bytes)?;
                Answer::Saved { path, offer }
            }
        })
    }
}

/// A write that waited through a rename would bring the old name back.
fn require_written(store: &mut dyn GameStore, backlog: &mut Backlog) -> Result<(), StoreError> {
    backlog.flush(store, None);
    backlog.trouble().map_or(Ok(()), Err)
}

/// The list is a convenience: a file opens even when it cannot be kept.
fn remember(store: &mut dyn GameStore, path: Option<PathBuf>) -> Vec<PathBuf> {
    path.map_or(Ok(()), |path| store.remember_file(&path)).and_then(|()| store.recent_files()).unwrap_or_default()
}

/// Lets the player in whatever the data folder does, and reports the trouble beside them.
fn sign_in(store: &mut dyn GameStore, backlog: &mut Backlog, newcomer: Player) -> Answer {
    let known = store.players().map(|players| players.into_iter().find(|player| player.nickname == newcomer.nickname));
    if let Ok(None) = known {
        backlog.flush(store, Some(Write::Player(newcomer.clone())));
    }
    let stored = store.unfinished(&newcomer.nickname);
    let trouble = known.as_ref().err().or(stored.as_ref().err()).cloned();
    let mut saves = stored.unwrap_or_default();
    backlog.amend(&newcomer.nickname, &mut saves);
    Answer::SignedIn(known.ok().flatten().unwrap_or(newcomer), saves, trouble)
}
