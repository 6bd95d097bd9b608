//! What stands in each cell, and what a move would make of it.

use crate::engine::{Candidate, Cell, Digit, DigitSet, Grid, Rules, Size, Topology};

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
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    rules: Rules,
    squares: Vec<Square>,
}

impl Board {
    pub(crate) fn new(givens: &Grid) -> Self {
        let square = |&digit: &Option<Digit>| Square { digit, given: digit.is_some(), ..Square::default() };
        Self { rules: givens.rules().clone(), squares: givens.cells().iter().map(square).collect() }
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
        Self { rules: self.rules.clone(), squares: self.squares.iter().zip(&other.squares).map(pick).collect() }
    }

    pub(crate) fn after(&self, play: &Move) -> Self {
        let mut board = self.clone();
        match *play {
            Move::Place { candidate, sweep } => board.place(candidate, sweep),
            Move::Shift { from, to, sweep } => board.shift(from, to, sweep),
            Move::ToggleNote(Candidate { cell, digit }) => {
                if let Some(square) = board.open_square(cell).filter(|_| self.size().has_digit(digit)) {
                    square.notes = square.notes.toggled(digit);
                    square.swept = square.swept.without(digit);
                }
            }
            Move::Erase(cell) => match board.open_square(cell).map(|square| square.digit) {
                Some(Some(_)) => board.lift(cell),
                _ => board.set_notes(cell, DigitSet::EMPTY),
            },
            Move::SetNotes(ref lists) => lists.iter().for_each(|&(cell, notes)| board.set_notes(cell, notes)),
            Move::FillNotes => board.fill_notes(),
            Move::ClearNotes => self.size().cells().for_each(|cell| board.set_notes(cell, DigitSet::EMPTY)),
        }
        let looks_the_same = |(a, b): (&Square, &Square)| (a.digit, a.notes) == (b.digit, b.notes);
        if board.squares.iter().zip(&self.squares).all(looks_the_same) { self.clone() } else { board }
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

    fn fill_notes(&mut self) {
        let digits = self.digits();
        let mut certain = Grid::under(self.rules.clone());
        for (cell, square) in self.squares().filter(|(_, square)| !square.is_open()) {
            certain.set(cell, square.digit);
        }
        for cell in self.size().cells() {
            if let Some(square) = self.open_square(cell).filter(|square| square.digit.is_none()) {
                square.notes = digits.fitting(cell);
                // What only the player's own digits rule out comes back if those turn out wrong.
                square.swept = certain.fitting(cell) - square.notes;
            }
        }
    }
}
