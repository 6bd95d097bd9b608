//! What a strong player draws on a board besides digits and notes.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::engine::{Candidate, Cell, Digit, DigitSet, Size};
use crate::words::{Language, Tell, say};

/// One of nine hues, each with a pattern of its own. The digit keys choose them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Colour(Digit);

impl Colour {
    pub(crate) const COUNT: usize = 9;
    /// A note takes these in turn.
    const FOR_NOTES: usize = 4;

    pub(crate) fn of_key(digit: Digit) -> Option<Self> {
        (digit.index() < Self::COUNT).then_some(Self(digit))
    }

    pub(crate) const fn key(self) -> Digit {
        self.0
    }
}

impl Tell for Colour {
    fn tell(&self, language: Language) -> String {
        const NAMES: [&str; Colour::COUNT] =
            ["blue", "orange", "green", "purple", "yellow", "red", "teal", "brown", "grey"];
        say!(language, "colour", colour = NAMES[self.0.index()])
    }
}

/// What the board brings out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Filter {
    /// The cells that have this digit among their notes.
    Digit(Digit),
    /// The cells with two notes.
    Pairs,
}

/// A board to return to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Checkpoint {
    /// How many events the journal had.
    pub(super) revision: usize,
    pub(crate) name: String,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mark {
    Corner(Candidate),
    CellColour(Cell, Colour),
    NoteColour(Candidate, Colour),
    /// The earlier candidate comes first.
    Link {
        ends: [Candidate; 2],
        is_strong: bool,
    },
    Filter(Filter),
    Checkpoint(Checkpoint),
}

impl Mark {
    /// The notes that it is drawn on.
    fn candidates(&self) -> &[Candidate] {
        match self {
            Self::Corner(candidate) | Self::NoteColour(candidate, _) => std::slice::from_ref(candidate),
            Self::Link { ends, .. } => ends,
            Self::CellColour(..) | Self::Filter(_) | Self::Checkpoint(_) => &[],
        }
    }

    pub(super) fn fits(&self, size: Size) -> bool {
        match *self {
            Self::CellColour(cell, _) => size.contains(cell),
            Self::Filter(Filter::Digit(digit)) => size.has_digit(digit),
            _ => self.candidates().iter().all(|it| size.contains(it.cell) && size.has_digit(it.digit)),
        }
    }

    pub(super) fn touches(&self, cell: Cell) -> bool {
        matches!(*self, Self::CellColour(own, _) if own == cell) || self.candidates().iter().any(|it| it.cell == cell)
    }

    /// Whether it is a colour or a link.
    pub(crate) fn is_drawing(&self) -> bool {
        matches!(self, Self::CellColour(..) | Self::NoteColour(..) | Self::Link { .. })
    }
}

/// Every board in a game's history has one, and most share it with the board before.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Markup(Arc<BTreeSet<Mark>>);

impl Markup {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Mark> {
        self.0.iter()
    }

    pub(super) fn not_in<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Mark> {
        self.0.difference(&other.0)
    }

    pub(super) fn insert(&mut self, mark: Mark) {
        Arc::make_mut(&mut self.0).insert(mark);
    }

    pub(super) fn remove(&mut self, is_gone: impl Fn(&Mark) -> bool) {
        if self.iter().any(&is_gone) {
            Arc::make_mut(&mut self.0).retain(|mark| !is_gone(mark));
        }
    }

    pub(crate) fn has_corner_marks(&self) -> bool {
        matches!(self.0.first(), Some(Mark::Corner(_)))
    }

    pub(crate) fn corner(&self, cell: Cell) -> DigitSet {
        let [first, last] = [0, 15].map(|index| Mark::Corner(Candidate { cell, digit: Digit::from_index(index) }));
        self.0.range(first..=last).flat_map(Mark::candidates).map(|candidate| candidate.digit).collect()
    }

    /// The colour of the mark that `with` makes of one.
    fn colour(&self, with: impl Fn(Colour) -> Mark) -> Option<Colour> {
        let [first, last] = [0, Colour::COUNT - 1].map(|index| with(Colour(Digit::from_index(index))));
        match *self.0.range(first..=last).next()? {
            Mark::CellColour(_, colour) | Mark::NoteColour(_, colour) => Some(colour),
            _ => None,
        }
    }

    pub(crate) fn cell_colour(&self, cell: Cell) -> Option<Colour> {
        self.colour(|colour| Mark::CellColour(cell, colour))
    }

    pub(crate) fn note_colour(&self, candidate: Candidate) -> Option<Colour> {
        self.colour(|colour| Mark::NoteColour(candidate, colour))
    }

    /// Each with whether it is strong.
    pub(crate) fn links(&self) -> impl Iterator<Item = ([Candidate; 2], bool)> {
        self.iter()
            .filter_map(|mark| if let Mark::Link { ends, is_strong } = *mark { Some((ends, is_strong)) } else { None })
    }

    pub(crate) fn filter(&self) -> Option<Filter> {
        let mut from_the_end = self.0.iter().rev().filter(|mark| !matches!(mark, Mark::Checkpoint(_)));
        if let Mark::Filter(filter) = *from_the_end.next()? { Some(filter) } else { None }
    }

    /// The latest first.
    pub(crate) fn checkpoints(&self) -> impl Iterator<Item = &Checkpoint> {
        self.0
            .iter()
            .rev()
            .map_while(|mark| if let Mark::Checkpoint(checkpoint) = mark { Some(checkpoint) } else { None })
    }

    /// Takes the marks away if all are there, and otherwise adds them.
    pub(super) fn toggle(&mut self, marks: Vec<Mark>) {
        match marks.iter().all(|mark| self.0.contains(mark)) {
            true => self.remove(|mark| marks.contains(mark)),
            false => marks.into_iter().for_each(|mark| self.insert(mark)),
        }
    }

    pub(super) fn colour_cells(&mut self, cells: &[Cell], colour: Colour) {
        self.remove(|mark| matches!(*mark, Mark::CellColour(cell, other) if other != colour && cells.contains(&cell)));
        self.toggle(cells.iter().map(|&cell| Mark::CellColour(cell, colour)).collect());
    }

    /// All get the colour after that of the first, and none after the last.
    pub(super) fn colour_notes(&mut self, notes: &[Candidate]) {
        let next = notes.first().and_then(|&first| self.note_colour(first)).map_or(0, |colour| colour.0.index() + 1);
        self.remove(|mark| matches!(mark, Mark::NoteColour(note, _) if notes.contains(note)));
        for &note in notes.iter().filter(|_| next < Colour::FOR_NOTES) {
            self.insert(Mark::NoteColour(note, Colour(Digit::from_index(next))));
        }
    }

    /// Strong, then weak, then none.
    pub(super) fn link(&mut self, from: Candidate, to: Candidate) {
        let ends = [from.min(to), from.max(to)];
        let was_strong = self.links().find(|link| link.0 == ends).map(|link| link.1);
        self.remove(|mark| matches!(mark, Mark::Link { ends: own, .. } if *own == ends));
        if was_strong != Some(false) && from != to {
            self.insert(Mark::Link { ends, is_strong: was_strong.is_none() });
        }
    }

    /// Choosing the one in force switches it off.
    pub(super) fn choose_filter(&mut self, filter: Filter) {
        self.remove(|mark| matches!(*mark, Mark::Filter(other) if other != filter));
        self.toggle(vec![Mark::Filter(filter)]);
    }
}
