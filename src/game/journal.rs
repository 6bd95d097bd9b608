//! The stored form of a game. It records what changed rather than what was pressed,
//! so that it replays the same whatever later versions make of a key.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{Board, Square};
use super::markup::{Checkpoint, Colour, Filter, Mark};
use super::pages::{PageId, Pages};
use crate::engine::{Candidate, Cell, Digit, DigitSet};

/// Everything that a player did in one game and when, from which the board and its undo history follow.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journal {
    /// All the time played, including any that a reset took off the clock.
    pub(super) played: Millis,
    pub(super) moves: Pages<(Millis, Event)>,
}

impl Journal {
    pub(crate) fn is_empty(&self) -> bool {
        self.moves.len() == 0
    }

    pub(crate) fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The lowest version of a stored document that can hold it.
    pub(crate) fn version(&self) -> u64 {
        if self.moves.iter().any(|(_, event)| matches!(event, Event::Mark { .. })) { 2 } else { 1 }
    }

    /// Whether this is the same game as `earlier`, as it stood or played further.
    pub(crate) fn carries_on(&self, earlier: &Self) -> bool {
        self.moves.starts_with(&earlier.moves)
    }

    /// Whether this is the same game as `earlier`, with more moves.
    pub(crate) fn is_ahead_of(&self, earlier: &Self) -> bool {
        self.moves.len() > earlier.moves.len() && self.carries_on(earlier)
    }

    /// Takes the time of another journal, if that has the same moves and has been looked at for longer.
    pub(crate) fn take_later_time(&mut self, other: &Self) {
        if self.moves == other.moves {
            self.played = Millis(self.played.0.max(other.played.0));
        }
    }

    /// A long game is stored in pages, so that a move need not write the earlier ones again.
    pub(crate) fn page_ids(&self) -> Vec<PageId> {
        self.moves.page_ids()
    }

    pub(crate) fn page(&self, index: usize) -> Self {
        Self { played: Millis::default(), moves: self.moves.page(index) }
    }

    pub(crate) fn after_pages(&self, count: usize) -> Self {
        Self { played: self.played, moves: self.moves.after(count) }
    }

    /// The inverse of [`Self::after_pages`].
    pub(crate) fn with_pages_before(&self, pages: &[Self]) -> Self {
        let moves = pages.iter().chain([self]).flat_map(|part| part.moves.iter().cloned());
        Self { played: self.played, moves: moves.collect() }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Millis(u64);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u64::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Event {
    Edit(Vec<Change>),
    /// An edit that also changes the markup.
    Mark {
        changes: Vec<Change>,
        added: Vec<StoredMark>,
        removed: Vec<StoredMark>,
    },
    Undo,
    Redo,
    Reset,
    Lock(StoredCell),
    /// The wrong digits were shown.
    Flag,
    Help(Help),
    /// A full board was judged.
    Check,
    Reveal,
}

impl Event {
    /// The edit from one board to another, if they differ.
    pub(super) fn between(before: &Board, after: &Board) -> Option<Self> {
        let changes = Change::between(before, after);
        if before.markup == after.markup {
            return (!changes.is_empty()).then_some(Self::Edit(changes));
        }
        let added = after.markup.not_in(&before.markup).map(StoredMark::of).collect();
        Some(Self::Mark { changes, added, removed: before.markup.not_in(&after.markup).map(StoredMark::of).collect() })
    }
}

/// A way in which the game told the player something about the solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Help {
    Hint,
    CellCheck,
    ShowWrong,
    BackToCorrect,
    Watch,
}

/// A row and a column, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredCell(usize, usize);

impl StoredCell {
    pub(super) fn of(cell: Cell) -> Self {
        Self(cell.row(), cell.column())
    }

    pub(super) fn cell(self) -> Option<Cell> {
        Cell::new(self.0, self.1)
    }
}

/// A cell's new digit (0 for none), notes and swept notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Change(StoredCell, u8, u16, u16);

impl Change {
    fn between(before: &Board, after: &Board) -> Vec<Self> {
        let changed = after.squares().filter(|&(cell, square)| square != before.square(cell));
        let change = |(cell, Square { digit, notes, swept, .. })| {
            Self(StoredCell::of(cell), digit.map_or(0, Digit::get), notes.bits(), swept.bits())
        };
        changed.map(change).collect()
    }

    pub(super) fn apply(self, board: &mut Board) {
        let Self(spot, digit, notes, swept) = self;
        let all = board.size().all_digits();
        let Some(square) = spot.cell().and_then(|cell| board.open_square(cell)) else { return };
        let digit = Digit::new(digit).filter(|&digit| all.contains(digit));
        square.flagged &= digit == square.digit;
        square.digit = digit;
        square.notes = DigitSet::from_bits(notes) & all;
        square.swept = DigitSet::from_bits(swept) & all;
    }
}

/// A cell and a digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredNote(StoredCell, u8);

impl StoredNote {
    fn of(Candidate { cell, digit }: Candidate) -> Self {
        Self(StoredCell::of(cell), digit.get())
    }

    fn candidate(self) -> Option<Candidate> {
        Some(Candidate { cell: self.0.cell()?, digit: Digit::new(self.1)? })
    }
}

/// Colours count from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StoredMark {
    Corner(StoredNote),
    CellColour(StoredCell, u8),
    NoteColour(StoredNote, u8),
    StrongLink([StoredNote; 2]),
    WeakLink([StoredNote; 2]),
    DigitFilter(u8),
    PairFilter,
    /// How many events came before it, and its name.
    Checkpoint(usize, String),
}

impl StoredMark {
    fn of(mark: &Mark) -> Self {
        match *mark {
            Mark::Corner(note) => Self::Corner(StoredNote::of(note)),
            Mark::CellColour(cell, colour) => Self::CellColour(StoredCell::of(cell), colour.key().get()),
            Mark::NoteColour(note, colour) => Self::NoteColour(StoredNote::of(note), colour.key().get()),
            Mark::Link { ends, is_strong: true } => Self::StrongLink(ends.map(StoredNote::of)),
            Mark::Link { ends, is_strong: false } => Self::WeakLink(ends.map(StoredNote::of)),
            Mark::Filter(Filter::Digit(digit)) => Self::DigitFilter(digit.get()),
            Mark::Filter(Filter::Pairs) => Self::PairFilter,
            Mark::Checkpoint(Checkpoint { revision, ref name }) => Self::Checkpoint(revision, name.clone()),
        }
    }

    pub(super) fn mark(&self) -> Option<Mark> {
        let colour = |number| Colour::of_key(Digit::new(number)?);
        let link =
            |[a, b]: [StoredNote; 2], is_strong| Some(Mark::Link { ends: [a.candidate()?, b.candidate()?], is_strong });
        Some(match *self {
            Self::Corner(note) => Mark::Corner(note.candidate()?),
            Self::CellColour(cell, number) => Mark::CellColour(cell.cell()?, colour(number)?),
            Self::NoteColour(note, number) => Mark::NoteColour(note.candidate()?, colour(number)?),
            Self::StrongLink(ends) => link(ends, true)?,
            Self::WeakLink(ends) => link(ends, false)?,
            Self::DigitFilter(digit) => Mark::Filter(Filter::Digit(Digit::new(digit)?)),
            Self::PairFilter => Mark::Filter(Filter::Pairs),
            Self::Checkpoint(revision, ref name) => Mark::Checkpoint(Checkpoint { revision, name: name.clone() }),
        })
    }
}
