//! What the screens read: who plays, what is stored, and how large the window is.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use iced::{Size, theme};

use super::guard::Guard;
use super::hearing::{Hearing, Reader};
use super::notice::Notices;
use super::schoolwork::Schoolwork;
use crate::engine::{self, Grid, Level, Seed};
use crate::game::{Journal, PuzzleKind, Stage};
use crate::record::{Appearance, Attempt, Avatar, Nickname, PathProgress, Player, Preferences, SavedGame, Symbols};
use crate::store::{ClassState, Library, StoreError};
use crate::ui::board::seating;
use crate::ui::input::{Command, Habits};
use crate::ui::style::{BAR_HEIGHT, DARK, FIRST_SIZE, HIGH_CONTRAST, LIGHT, Look, NOTICE_HEIGHT, Palette};
use crate::words::Language;

#[derive(Debug)]
pub(in crate::ui) struct Session {
    pub(in crate::ui) players: Vec<Player>,
    /// Those who can be brought back. Their names stay taken.
    pub(in crate::ui) removed: Vec<Player>,
    pub(in crate::ui) guard: Guard,
    pub(in crate::ui) current: Option<Nickname>,
    /// What the View menu changes before anyone has given a nickname.
    pub(in crate::ui) guest: Preferences,
    /// `None` until the first answer.
    pub(in crate::ui) library: Option<Result<Arc<Library>, StoreError>>,
    /// The game of the library that was last opened, from 0.
    pub(in crate::ui) last_game: usize,
    /// The current player's unfinished games, newest first, for the lists. A game is read again when it is opened.
    pub(in crate::ui) saves: Vec<SavedGame>,
    /// The current player's games as they were left in this window. Time without a move is not saved, but still counts.
    pub(in crate::ui) as_left: HashMap<Grid, Journal>,
    /// What was played on this computer.
    pub(in crate::ui) local_history: Arc<Vec<Attempt>>,
    /// The same, with what the current player did on the class's other computers.
    pub(in crate::ui) history: Arc<Vec<Attempt>>,
    /// The class, its work, and how the class folder stands.
    pub(in crate::ui) classroom: ClassState,
    /// The current player's, which follows from the history.
    pub(in crate::ui) progress: PathProgress,
    pub(in crate::ui) schoolwork: Schoolwork,
    /// The stage on show, and what stands for its digits.
    pub(in crate::ui) stage_symbols: Option<(Stage, Symbols)>,
    /// Whether the screen on show has the Tools menu, and which of its items are ticked.
    pub(in crate::ui) shows_tools: bool,
    pub(in crate::ui) tools_in_use: Vec<Command>,
    pub(in crate::ui) recent: Vec<PathBuf>,
    pub(in crate::ui) notices: Notices,
    pub(in crate::ui) hearing: Hearing,
    pub(in crate::ui) window: Size,
    pub(in crate::ui) system_theme: theme::Mode,
    pub(in crate::ui) habits: Habits,
    /// For whatever is random. It moves on with each message, so one first seed repeats a whole run.
    pub(in crate::ui) seed: Seed,
    system_language: Language,
}

impl Session {
    pub(in crate::ui) fn new(system_language: Language, seed: Seed) -> Self {
        Self {
            players: Vec::new(),
            removed: Vec::new(),
            guard: Guard::default(),
            current: None,
            guest: Preferences::default(),
            library: None,
            last_game: 0,
            saves: Vec::new(),
            as_left: HashMap::new(),
            local_history: Arc::default(),
            history: Arc::default(),
            classroom: ClassState::default(),
            progress: PathProgress::default(),
            schoolwork: Schoolwork::default(),
            stage_symbols: None,
            shows_tools: false,
            tools_in_use: Vec::new(),
            recent: Vec::new(),
            notices: Notices::default(),
            hearing: Hearing::default(),
            window: FIRST_SIZE,
            habits: Habits::OF_SYSTEM,
            system_theme: theme::Mode::None,
            seed,
            system_language,
        }
    }

    pub(in crate::ui) fn player(&self) -> Option<&Player> {
        self.player_named(self.current.as_ref()?)
    }

    pub(in crate::ui) fn player_named(&self, nickname: &Nickname) -> Option<&Player> {
        self.players.iter().find(|player| player.nickname == *nickname)
    }

    pub(in crate::ui) fn is_removed(&self, nickname: &Nickname) -> bool {
        self.removed.iter().any(|player| player.nickname == *nickname)
    }

    /// Every nickname that a newcomer cannot have.
    pub(in crate::ui) fn taken_names(&self) -> impl Iterator<Item = &Nickname> + Clone {
        self.players.iter().chain(&self.removed).map(Player::nickname).chain(self.class_names())
    }

    /// Takes in the cards as they are stored.
    pub(in crate::ui) fn set_cards(&mut self, cards: Vec<Player>) {
        let (removed, present): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| card.is_removed);
        removed.iter().for_each(|card| self.replace_card(&card.nickname, None));
        present.into_iter().for_each(|card| self.admit(card));
        self.removed = removed;
    }

    pub(in crate::ui) fn player_mut(&mut self) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| Some(&player.nickname) == self.current.as_ref())
    }

    /// Adds a player in name order. One who is known keeps all but the picture, since a change to the rest may be unsaved.
    pub(in crate::ui) fn admit(&mut self, player: Player) {
        match self.players.binary_search_by(|known| known.nickname.cmp(&player.nickname)) {
            Ok(place) => self.players[place].avatar = player.avatar,
            Err(place) => self.players.insert(place, player),
        }
    }

    pub(in crate::ui) fn sign_in(&mut self, player: Player, saves: Vec<SavedGame>) {
        (self.current, self.last_game) = (Some(player.nickname.clone()), 0);
        self.set_saves(saves);
        self.as_left.clear();
        self.guard.close();
        self.admit(player);
        self.retrace_path();
    }

    pub(in crate::ui) fn sign_out(&mut self) {
        self.current = None;
        self.guard.close();
        self.saves.clear();
        self.retrace_path();
    }

    /// Follows a player who has a new name, or none any more.
    pub(in crate::ui) fn replace_card(&mut self, from: &Nickname, to: Option<Player>) {
        self.players.retain(|player| player.nickname != *from);
        self.removed.retain(|player| player.nickname != *from);
        if self.current.as_ref() == Some(from) {
            self.current = to.as_ref().map(|player| player.nickname.clone());
            self.saves.clear();
        }
        to.into_iter().for_each(|player| self.admit(player));
        self.retrace_path();
    }

    /// The avatars that fewest players have. While there are enough, a child's picture is on their card and nowhere else.
    pub(in crate::ui) fn spare_avatars(&self) -> Vec<Avatar> {
        let users = |avatar: &Avatar| {
            self.players.iter().chain(&self.removed).filter(|player| player.avatar == *avatar).count()
        };
        let offered = self.guest_avatars();
        let fewest = offered.iter().map(users).min();
        offered.into_iter().filter(|avatar| Some(users(avatar)) == fewest).collect()
    }

    pub(in crate::ui) fn spare_avatar(&self) -> Avatar {
        self.spare_avatars().first().copied().unwrap_or(Avatar::Star)
    }

    pub(in crate::ui) fn preferences(&self) -> Preferences {
        self.player().map_or(self.guest, |player| player.preferences)
    }

    /// Whether a board of this size comes with the tools for strong players.
    pub(in crate::ui) fn has_tools_at(&self, size: engine::Size) -> bool {
        size >= engine::Size::Nine || self.preferences().tools
    }

    /// What this player last played, or the easiest.
    pub(in crate::ui) fn usual_kind(&self) -> PuzzleKind {
        let finished = self.history.iter().rfind(|attempt| Some(&attempt.player) == self.current.as_ref());
        let finished = finished.map(|attempt| (attempt.finished_at, PuzzleKind::like(&attempt.givens, attempt.level)));
        let saved = self.saves.first().map(|save| (save.saved_at, PuzzleKind::like(&save.givens, save.level)));
        let latest = finished.into_iter().chain(saved).max_by_key(|&(at, _)| at);
        latest.map_or(PuzzleKind::new(engine::Size::Four, Level::Easy), |(_, kind)| kind)
    }

    /// After a change of player, of the local history or of the class.
    pub(in crate::ui) fn retrace_path(&mut self) {
        self.history = self.whole_history();
        let of_child = self.class().zip(self.child()).map(|(class, child)| Schoolwork::of(class, child, &self.history));
        self.schoolwork = of_child.unwrap_or_default();
        self.progress = self.current.as_ref().map(|player| PathProgress::of(&self.history, player)).unwrap_or_default();
    }

    pub(in crate::ui) fn library(&self) -> Option<&Arc<Library>> {
        self.library.as_ref()?.as_ref().ok()
    }

    /// A puzzle that was played in two windows is listed once.
    pub(in crate::ui) fn set_saves(&mut self, mut saves: Vec<SavedGame>) {
        let mut listed = HashSet::new();
        saves.retain(|save| listed.insert(save.givens.clone()));
        self.saves = saves;
    }

    pub(in crate::ui) fn note_save(&mut self, save: SavedGame) {
        self.saves.retain(|other| other.givens != save.givens);
        self.saves.insert(0, save);
    }

    pub(in crate::ui) fn save_of(&self, givens: &Grid) -> Option<&SavedGame> {
        self.saves.iter().find(|save| save.givens == *givens)
    }

    pub(in crate::ui) fn language(&self) -> Language {
        self.preferences().language.unwrap_or(self.system_language)
    }

    fn palette(&self) -> &'static Palette {
        match self.preferences().theme {
            Appearance::System if self.system_theme == theme::Mode::Dark => &DARK,
            Appearance::System | Appearance::Light => &LIGHT,
            Appearance::Dark => &DARK,
            Appearance::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// The window as the views measure it.
    pub(in crate::ui) fn viewport(&self) -> Size {
        self.look().viewport()
    }

    pub(in crate::ui) fn look(&self) -> Look {
        let Preferences { symbols, zoom, large_board, .. } = self.preferences();
        let look = Look {
            palette: self.palette(),
            language: self.language(),
            symbols: self.stage_symbols.map_or(symbols, |(_, of_stage)| of_stage),
            can_repeat: self.hearing.can_repeat(self.preferences()),
            has_reader: self.hearing.reader != Reader::Absent,
            window: self.window,
            above: BAR_HEIGHT + if self.notices.is_showing() { NOTICE_HEIGHT } else { 0.0 },
            zoom,
            large_board,
        };
        if look.is_enlarged() { Look { zoom: zoom.min(seating::most_zoom(look)), ..look } } else { look }
    }
}
