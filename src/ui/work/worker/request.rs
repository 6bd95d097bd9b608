//! What the window asks of the store, and what it gets back.

use std::path::PathBuf;
use std::sync::Arc;

use super::Write;
use super::backlog::Backlog;
use crate::engine::{Grid, Puzzle};
use crate::format::Layout;
use crate::game::{Game, Help, Journal};
use crate::record::{Attempt, Nickname, Player, SavedGame};
use crate::store::{self, Library, Pin, PinHash, Store, StoreError};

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
    /// The window now uses the names that so many more of the changes told to it gave.
    Heed(usize),
    /// All of a player's unfinished games, for the lists.
    Unfinished(Nickname),
    /// Those at one puzzle, to play on.
    Saves(Nickname, Grid),
    Draft(Nickname),
    /// The player has seen wrong digits of this puzzle, which is help with any unfinished game of it.
    CountHelp(Nickname, Puzzle),
    /// Gives the player named `from` this nickname and avatar.
    Rename {
        from: Nickname,
        to: Player,
        games_file: Option<PathBuf>,
    },
    /// Hides a player, who can be brought back.
    Remove(Nickname),
    BringBack(Nickname),
    Erase {
        player: Nickname,
        games_file: Option<PathBuf>,
    },
    /// Reads the PIN. A computer that has none first takes this hash for its own.
    Pin(Option<PinHash>),
    /// `None` removes the PIN.
    SetPin(Option<Pin>),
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
    /// With the reason why closing now would lose something.
    Finished(Option<StoreError>),
    /// Every card, with those of removed players.
    Players(Vec<Player>),
    /// The same, after this player was removed or brought back.
    Moved(Nickname, Vec<Player>),
    Erased(Nickname),
    /// The hash of this computer's PIN, and the file that has it or would.
    Pin {
        hash: Option<PinHash>,
        file: PathBuf,
        is_new: bool,
    },
    History(Vec<Attempt>),
    SignedIn(Player, Vec<SavedGame>, Option<StoreError>),
    Unfinished(Nickname, Vec<SavedGame>),
    Saves(Grid, Result<Vec<SavedGame>, StoreError>),
    Draft(Result<Option<Grid>, StoreError>),
    Renamed {
        from: Nickname,
        to: Player,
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
    pub(super) fn carry_out(self, store: &mut dyn Store, backlog: &mut Backlog) -> Result<Answer, StoreError> {
        Ok(match self {
            Self::Write(write) => {
                backlog.write(store, write);
                Answer::Written
            }
            Self::Retry | Self::Finish => {
                backlog.retry(store);
                if self == Self::Finish { Answer::Finished(backlog.risk()) } else { Answer::Written }
            }
            Self::Players => Answer::Players(store.text().read_players()?),
            Self::History => Answer::History(store.shown_history()?),
            Self::SignIn(player) => sign_in(store, backlog, player),
            Self::Heed(count) => {
                backlog.follow(&store.text().names.heed(count));
                Answer::Written
            }
            // The lists stay as they were, and opening a game tells of the trouble.
            Self::Unfinished(player) => store.unfinished(&player).map_or(Answer::Written, |mut games| {
                backlog.amend(&player, &mut games);
                Answer::Unfinished(store.text().names.present(&player), games)
            }),
            Self::Saves(player, givens) => {
                let games = saves_of(store, backlog, &player, &givens);
                Answer::Saves(givens, games)
            }
            Self::Draft(player) => Answer::Draft(
                backlog.unwritten_draft(&player).map_or_else(|| store.text().draft(&player), |grid| Ok(Some(grid))),
            ),
            Self::CountHelp(player, puzzle) => {
                for saved in saves_of(store, backlog, &player, puzzle.givens())? {
                    let mut game = Game::restore(puzzle.clone(), saved.journal);
                    game.take_help(Help::ShowWrong);
                    backlog.write(store, Write::Game(Box::new(SavedGame { journal: game.journal().clone(), ..saved })));
                }
                Answer::Written
            }
            Self::Rename { from, to, games_file } => {
                require_written(store, backlog)?;
                if from.as_str() != to.nickname.as_str() {
                    store.rename_player(&from, &to.nickname, games_file.as_deref())?;
                }
                store.text().edit_player(&to, |card| card.avatar = to.avatar)?;
                let (from, nickname) = (store.text().names.present(&from), store.text().names.present(&to.nickname));
                Answer::Renamed { from, to: Player { nickname, ..to } }
            }
            Self::Remove(player) => set_removed(store, backlog, &player, true)?,
            Self::BringBack(player) => set_removed(store, backlog, &player, false)?,
            Self::Erase { player, games_file } => {
                require_written(store, backlog)?;
                store.erase_player(&player, games_file.as_deref())?;
                Answer::Erased(store.text().names.present(&player))
            }
            Self::Pin(inherited) => {
                if inherited.is_some() && store.text().pin()?.is_none() {
                    store.text().set_pin(inherited)?;
                }
                Answer::Pin { hash: store.text().pin()?, file: store.text().pin_file(), is_new: false }
            }
            Self::SetPin(pin) => {
                let hash = pin.map(|pin| pin.hash());
                store.text().set_pin(hash.clone())?;
                Answer::Pin { hash, file: store.text().pin_file(), is_new: true }
            }
            Self::Library { path, layout, why } => {
                let library = store.library(path.as_deref(), layout).map(Arc::new);
                backlog.retry_marks(store);
                let opened = library
                    .as_ref()
                    .ok()
                    .filter(|_| why != Opening::Refresh)
                    .map(|library| library.source().to_owned());
                Answer::Library { library, recent: remember(store, opened), why }
            }
            Self::Copy(from) => {
                let library = Arc::new(store.copy_library(&from)?);
                backlog.retry_marks(store);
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
fn require_written(store: &mut dyn Store, backlog: &mut Backlog) -> Result<(), StoreError> {
    backlog.retry(store);
    backlog.risk().map_or(Ok(()), Err)
}

fn set_removed(
    store: &mut dyn Store,
    backlog: &mut Backlog,
    player: &Nickname,
    is_removed: bool,
) -> Result<Answer, StoreError> {
    require_written(store, backlog)?;
    store.text().set_removed(player, is_removed)?;
    Ok(Answer::Moved(store.text().names.present(player), store.text().read_players()?))
}

fn saves_of(
    store: &mut dyn Store,
    backlog: &Backlog,
    player: &Nickname,
    givens: &Grid,
) -> Result<Vec<SavedGame>, StoreError> {
    let stored = store.text().saves_of(player, givens);
    let mut games = stored.clone().unwrap_or_default();
    backlog.amend(player, &mut games);
    games.retain(|game| game.givens == *givens);
    // A game that waits to be written is the latest, whatever the disk holds.
    stored.map(drop).or_else(|error| if games.is_empty() { Err(error) } else { Ok(()) })?;
    Ok(games)
}

/// The list is a convenience: a file opens even when it cannot be kept.
fn remember(store: &mut dyn Store, path: Option<PathBuf>) -> Vec<PathBuf> {
    path.map_or(Ok(()), |path| store.remember_file(&path)).and_then(|()| store.recent_files()).unwrap_or_default()
}

/// Lets the player in whatever the data folder does, and reports the trouble beside them.
fn sign_in(store: &mut dyn Store, backlog: &mut Backlog, newcomer: Player) -> Answer {
    let known = store.text().player(&newcomer.nickname);
    // The card that was pressed has gone in another window, and the reply's news takes it off the screen.
    if store.text().names.was_erased(&newcomer.nickname) || matches!(&known, Ok(Some(card)) if card.is_removed) {
        return Answer::Written;
    }
    let newcomer = Player { nickname: store.text().names.present(&newcomer.nickname), ..newcomer };
    if !matches!(known, Ok(Some(_))) {
        backlog.write(store, Write::Newcomer(newcomer.clone()));
    }
    let stored = store.unfinished(&newcomer.nickname);
    let trouble = known.as_ref().err().or(stored.as_ref().err()).cloned();
    let mut saves = stored.unwrap_or_default();
    backlog.amend(&newcomer.nickname, &mut saves);
    Answer::SignedIn(known.ok().flatten().unwrap_or(newcomer), saves, trouble)
}
