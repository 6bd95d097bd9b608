//! What stands in each cell, and what a move would make of it.

use super::markup::{Checkpoint, Colour, Filter, Mark, Markup};
use super::standing::{Jotting, Standing};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Rules, Size, Topology};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Square {
    pub(crate) digit: Option<Digit>,
    pub(crate) notes: DigitSet,
    /// Notes that a digit nearby cleared. They return when it goes, so a wrong digit destroys nothing.
    pub(super) swept: DigitSet,
    pub(crate) given: bool,
    /// Checked and found right.
    pub(crate) locked: bool,
    /// Shown to be wrong, until its digit changes.
    pub(crate) flagged: bool,
}

impl Square {
    pub(crate) fn is_open(self) -> bool {
        !self.given && !self.locked
    }
}

/// Something that the player does to the cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    /// With `sweep`, the digit also leaves the notes of the cells that it sees.
    Place {
        candidate: Candidate,
        sweep: bool,
    },
    /// Takes the digit out of one cell and places it in another, or does neither.
    Shift {
        from: Cell,
        to: Cell,
        sweep: bool,
    },
    ToggleNote(Candidate),
    /// Takes the digit away, or else the notes.
    Erase(Cell),
    SetNotes(Vec<(Cell, DigitSet)>),
    FillNotes,
    ClearNotes,
    /// Takes a note away from all of these cells if all have it, and otherwise adds it.
    ToggleNotes(Vec<Cell>, Digit),
    /// Likewise for a corner mark.
    ToggleCorners(Vec<Cell>, Digit),
    ColourCells(Vec<Cell>, Colour),
    ColourNotes(Vec<Cell>, Digit),
    Link(Candidate, Candidate),
    Filter(Filter),
    /// Takes a layer away from these cells: the digits if there are any, or else notes, corner marks or drawings.
    Wipe(Vec<Cell>),
    WipeCorners(Vec<Cell>),
    /// Takes away the colours and links that touch these cells.
    WipeDrawings(Vec<Cell>),
    Checkpoint(Checkpoint),
    /// Replaces digits, notes and corner marks.
    Adopt(Standing),
    /// These, as one.
    All(Vec<Move>),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    rules: Rules,
    squares: Vec<Square>,
    pub(super) markup: Markup,
}

impl Board {
    pub(crate) fn new(givens: &Grid) -> Self {
        let square = |&digit: &Option<Digit>| Square { digit, given: digit.is_some(), ..Square::default() };
        Self {
            rules: givens.rules().clone(),
            squares: givens.cells().iter().map(square).collect(),
            markup: Markup::default(),
        }
    }

    /// A position to look at or practise on: the givens, the digits placed since, and any notes row by row.
    pub(crate) fn showing(givens: &Grid, digits: &Grid, notes: &[DigitSet]) -> Self {
        let mut board = Self::new(givens);
        for (index, square) in board.squares.iter_mut().enumerate() {
            square.digit = square.digit.or(digits.cells().get(index).copied().flatten());
            square.notes = notes.get(index).copied().unwrap_or_default();
        }
        board
    }

    pub(crate) fn size(&self) -> Size {
        self.rules.size()
    }

    pub(crate) fn topology(&self) -> &Topology {
        self.rules.topology()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn markup(&self) -> &Markup {
        &self.markup
    }

    /// The empty cells that pass the filter, if there is one. A cell without notes has all that the digits allow.
    pub(crate) fn filtered(&self) -> CellSet {
        let Some(filter) = self.markup.filter() else { return CellSet::EMPTY };
        let digits = self.digits();
        let passes = |&(cell, square): &(Cell, Square)| {
            let candidates = if square.notes.is_empty() { digits.allowed(cell) } else { square.notes };
            match filter {
                Filter::Digit(digit) => candidates.contains(digit),
                Filter::Pairs => candidates.len() == 2,
            }
        };
        self.squares().filter(|(_, square)| square.digit.is_none()).filter(passes).map(|(cell, _)| cell).collect()
    }

    pub(crate) fn standing(&self) -> Standing {
        let jotting = |(cell, Square { digit, notes, .. })| match digit {
            Some(_) => Jotting { digit, ..Jotting::default() },
            None => Jotting { digit, notes, corner: self.markup.corner(cell) },
        };
        Standing { cells: self.squares().map(jotting).collect(), is_saved_game: false }
    }

    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.squares[self.size().index(cell)]
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = (Cell, Square)> + '_ {
        self.size().cells().zip(self.squares.iter().copied())
    }

    pub(crate) fn digits(&self) -> Grid {
        let mut grid = Grid::under(self.rules.clone());
        for (cell, square) in self.squares() {
            grid.set(cell, square.digit);
        }
        grid
    }

    pub(crate) fn notes(&self) -> Vec<DigitSet> {
        self.squares.iter().map(|square| square.notes).collect()
    }

    /// How many more of this digit the grid needs.
    pub(crate) fn left(&self, digit: Digit) -> usize {
        self.size().side().saturating_sub(self.squares.iter().filter(|square| square.digit == Some(digit)).count())
    }

    pub(crate) fn empty_count(&self) -> usize {
        self.squares.iter().filter(|square| square.digit.is_none()).count()
    }

    /// The only way to change a cell, so that no path reaches a given or a locked digit.
    pub(super) fn open_square(&mut self, cell: Cell) -> Option<&mut Square> {
        let index = self.size().contains(cell).then(|| self.size().index(cell))?;
        Some(&mut self.squares[index]).filter(|square| square.is_open())
    }

    /// The other board, but for the digits locked on this one.
    pub(super) fn with_locks_kept(&self, other: &Self) -> Self {
        let pick = |(&ours, &theirs): (&Square, &Square)| if ours.locked { ours } else { theirs };
        let squares = self.squares.iter().zip(&other.squares).map(pick).collect();
        Self { rules: self.rules.clone(), squares, markup: other.markup.clone() }
    }

    pub(crate) fn after(&self, play: &Move) -> Self {
        let mut board = self.clone();
        board.make(play);
        board.markup.remove(|mark| !mark.fits(self.size()));
        let looks_the_same = |(a, b): (&Square, &Square)| (a.digit, a.notes) == (b.digit, b.notes);
        if board.squares.iter().zip(&self.squares).all(looks_the_same) {
            board.squares.clone_from(&self.squares);
        }
        board
    }

    fn make(&mut self, play: &Move) {
        match *play {
            Move::Place { candidate, sweep } => self.place(candidate, sweep),
            Move::Shift { from, to, sweep } => self.shift(from, to, sweep),
            Move::ToggleNote(Candidate { cell, digit }) => self.toggle_note(cell, digit),
            Move::Erase(cell) => match self.open_square(cell).map(|square| square.digit) {
                Some(Some(_)) => self.lift(cell),
                _ => self.set_notes(cell, DigitSet::EMPTY),
            },
            Move::SetNotes(ref lists) => lists.iter().for_each(|&(cell, notes)| self.set_notes(cell, notes)),
            Move::FillNotes => self.fill_notes(),
            Move::ClearNotes => {
                self.size().cells().for_each(|cell| self.set_notes(cell, DigitSet::EMPTY));
                self.markup.remove(|mark| matches!(mark, Mark::Corner(_)));
            }
            Move::ToggleNotes(ref cells, digit) => {
                let empty = self.empty_among(cells, digit);
                let lacking: Vec<_> =
                    empty.iter().copied().filter(|it| !self.square(it.cell).notes.contains(digit)).collect();
                if lacking.is_empty() { empty } else { lacking }.iter().for_each(|it| self.toggle_note(it.cell, digit));
            }
            Move::ToggleCorners(ref cells, digit) => {
                self.markup.toggle(self.empty_among(cells, digit).into_iter().map(Mark::Corner).collect());
            }
            Move::ColourCells(ref cells, colour) => self.markup.colour_cells(cells, colour),
            Move::ColourNotes(ref cells, digit) => {
                let mut notes = self.empty_among(cells, digit);
                notes.retain(|&note| self.has_note(note));
                self.markup.colour_notes(&notes);
            }
            Move::Link(from, to) => self.markup.link(from, to),
            Move::Filter(filter) => self.markup.choose_filter(filter),
            Move::Wipe(ref cells) => self.wipe(cells),
            Move::WipeCorners(ref cells) => {
                self.markup.remove(|mark| matches!(mark, Mark::Corner(own) if cells.contains(&own.cell)));
            }
            Move::WipeDrawings(ref cells) => {
                self.markup.remove(|mark| mark.is_drawing() && cells.iter().any(|&cell| mark.touches(cell)));
            }
            Move::Checkpoint(ref new) => {
                self.markup.remove(|mark| matches!(mark, Mark::Checkpoint(old) if old.name == new.name));
                self.markup.insert(Mark::Checkpoint(new.clone()));
            }
            Move::Adopt(ref standing) => self.adopt(standing),
            Move::All(ref moves) => moves.iter().for_each(|play| self.make(play)),
        }
    }

    pub(crate) fn has_note(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.size().contains(cell) && self.square(cell).digit.is_none() && self.square(cell).notes.contains(digit)
    }

    fn empty_among(&self, cells: &[Cell], digit: Digit) -> Vec<Candidate> {
        let empty = cells.iter().filter(|&&cell| self.size().contains(cell) && self.square(cell).digit.is_none());
        empty.map(|&cell| Candidate { cell, digit }).collect()
    }

    fn toggle_note(&mut self, cell: Cell, digit: Digit) {
        let has_digit = self.size().has_digit(digit);
        if let Some(square) = self.open_square(cell).filter(|_| has_digit) {
            square.notes = square.notes.toggled(digit);
            square.swept = square.swept.without(digit);
        }
    }

    fn wipe(&mut self, cells: &[Cell]) {
        let is_filled = |&&cell: &&Cell| self.size().contains(cell) && self.square(cell).digit.is_some();
        let (filled, empty): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(is_filled);
        let erase = |cells: &[Cell]| Move::All(cells.iter().copied().map(Move::Erase).collect());
        let layers = [erase(&filled), erase(&empty), Move::WipeCorners(empty), Move::WipeDrawings(cells.to_vec())];
        if let Some(wiped) = layers.iter().map(|layer| self.after(layer)).find(|wiped| wiped != self) {
            *self = wiped;
        }
    }

    fn adopt(&mut self, standing: &Standing) {
        let size = self.size();
        self.markup.remove(|mark| matches!(mark, Mark::Corner(_)));
        for (cell, Jotting { digit, notes, corner }) in standing.cells(size) {
            if let Some(square) = self.open_square(cell) {
                *square = Square {
                    digit: digit.filter(|&it| size.has_digit(it)),
                    notes: notes & size.all_digits(),
                    ..Square::default()
                };
                corner.iter().for_each(|digit| self.markup.insert(Mark::Corner(Candidate { cell, digit })));
            }
        }
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate, sweep: bool) {
        if !self.size().has_digit(digit) || self.open_square(cell).is_none_or(|square| square.digit == Some(digit)) {
            return;
        }
        self.lift(cell);
        if let Some(square) = self.open_square(cell) {
            square.digit = Some(digit);
        }
        for peer in self.topology().peers(cell).iter().filter(|_| sweep) {
            if let Some(square) = self.open_square(peer).filter(|square| square.notes.contains(digit)) {
                square.notes = square.notes.without(digit);
                square.swept = square.swept.with(digit);
            }
        }
        let peers = self.topology().peers(cell);
        self.markup.remove(|mark| {
            sweep && matches!(mark, Mark::Corner(own) if own.digit == digit && peers.contains(own.cell))
        });
    }

    fn shift(&mut self, from: Cell, to: Cell, sweep: bool) {
        let digit = self.open_square(from).and_then(|square| square.digit);
        if let Some(digit) = digit.filter(|_| self.open_square(to).is_some()) {
            self.lift(from);
            self.place(Candidate { cell: to, digit }, sweep);
        }
    }

    /// Takes a digit off, and gives back the notes that only it was keeping away.
    fn lift(&mut self, cell: Cell) {
        let before = self.digits();
        let Some(square) = self.open_square(cell).filter(|square| square.digit.is_some()) else { return };
        (square.digit, square.flagged) = (None, false);
        let after = self.digits();
        for other in self.size().cells() {
            if let Some(square) = self.open_square(other).filter(|square| !square.swept.is_empty()) {
                let freed = square.swept & (after.fitting(other) - before.fitting(other));
                (square.notes, square.swept) = (square.notes | freed, square.swept - freed);
            }
        }
    }

    fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        let all = self.size().all_digits();
        if let Some(square) = self.open_square(cell) {
            square.notes = notes & all;
            square.swept = if notes.is_empty() { DigitSet::EMPTY } else { square.swept - notes };
        }
    }

    /// Whether every noted digit stands in just two cells of its box, as Snyder notes do. They are no candidates.
    fn has_only_pairs_of_places(&self) -> bool {
        let topology = self.topology();
        self.squares().filter(|(_, square)| square.digit.is_none()).all(|(cell, square)| {
            let places = |digit| {
                topology.cells_of(topology.box_of(cell)).filter(|&it| self.square(it).notes.contains(digit)).count()
            };
            square.notes.iter().all(|digit| places(digit) == 2)
        }) && self.squares().any(|(_, square)| square.digit.is_none() && square.notes.is_empty())
    }

    /// What the player has crossed out stays out.
    fn fill_notes(&mut self) {
        let (digits, starts_afresh) = (self.digits(), self.has_only_pairs_of_places());
        let (size, mut certain) = (self.size(), Grid::under(self.rules.clone()));
        for (cell, square) in self.squares().filter(|(_, square)| !square.is_open()) {
            certain.set(cell, square.digit);
        }
        for cell in self.size().cells() {
            if let Some(square) = self.open_square(cell).filter(|square| square.digit.is_none()) {
                let fitting = digits.fitting(cell);
                let keeps_its_own = !starts_afresh && !(square.notes & fitting).is_empty();
                let still_open = if keeps_its_own { square.notes | square.swept } else { size.all_digits() };
                square.notes = fitting & still_open;
                // What only the player's own digits rule out comes back if those turn out wrong.
                square.swept = (certain.fitting(cell) & still_open) - square.notes;
            }
        }
    }
}
