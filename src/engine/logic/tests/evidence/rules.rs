//! What the rules say about a position, worked out the slow and plain way.

use crate::engine::logic::{Claim, Position};
use crate::engine::rules::{Cage, Chess, Diagonal, ExtraRegion, Parity, Renban};
use crate::engine::{Candidate, Cell, Digit, House, Rule};

/// Candidates of which at least one is true.
pub(super) type Choice = Vec<Candidate>;

#[derive(Clone, Copy)]
pub(super) struct Rules<'a>(pub(super) &'a Position);

impl Rules<'_> {
    pub(super) fn houses_of(self, cell: Cell) -> [House; 3] {
        let side = self.0.size().side();
        let high = side.isqrt();
        let in_box = match self.0.rules().list() {
            [Rule::Jigsaw(jigsaw), ..] => jigsaw.regions.iter().position(|region| region.contains(&cell)).unwrap(),
            _ => cell.row() / high * high + cell.column() / (side / high),
        };
        [House::Box(in_box as u8), House::Row(cell.row() as u8), House::Column(cell.column() as u8)]
    }

    pub(super) fn lies_in(self, cell: Cell, house: House) -> bool {
        let (rules, side) = (self.0.rules().list(), self.0.size().side());
        match house {
            House::Diagonal(0) => rules.contains(&Diagonal::Falling.into()) && cell.row() == cell.column(),
            House::Diagonal(_) => rules.contains(&Diagonal::Rising.into()) && cell.row() + cell.column() == side - 1,
            House::Group(place) => {
                rules.iter().any(|rule| matches!(rule, Rule::DisjointGroups(_)))
                    && self.place_in_box(cell) == usize::from(place)
            }
            House::Extra(index) => {
                let is_house = |rule: &&Rule| matches!(rule, Rule::ExtraRegion(region) if region.cells.len() == side);
                let region = rules.iter().filter(is_house).nth(index.into());
                region.is_some_and(|region| region.cells(self.0.size()).contains(&cell))
            }
            _ => self.houses_of(cell).contains(&house),
        }
    }

    fn place_in_box(self, cell: Cell) -> usize {
        self.cells_of(self.houses_of(cell)[0]).take_while(|&other| other != cell).count()
    }

    /// Whether a cell is marked odd, if it is marked.
    pub(super) fn parity(self, cell: Cell) -> Option<bool> {
        let has = |mark: Parity| self.0.rules().list().contains(&mark.into());
        (has(Parity::Odd(cell)) || has(Parity::Even(cell))).then(|| has(Parity::Odd(cell)))
    }

    pub(super) fn cells_of(self, house: House) -> impl Iterator<Item = Cell> {
        self.0.size().cells().filter(move |&cell| self.lies_in(cell, house))
    }

    pub(super) fn sees(self, a: Cell, b: Cell) -> bool {
        let distance = a.row().abs_diff(b.row()).pow(2) + a.column().abs_diff(b.column()).pow(2);
        let parts = |rule: &Rule| match rule {
            Rule::Cage(Cage { cells, .. })
            | Rule::ExtraRegion(ExtraRegion { cells })
            | Rule::Renban(Renban { line: cells }) => cells.contains(&a) && cells.contains(&b),
            Rule::Diagonal(diagonal) => self.lies_in(a, diagonal.house()) && self.lies_in(b, diagonal.house()),
            Rule::DisjointGroups(_) => self.place_in_box(a) == self.place_in_box(b),
            Rule::Chess(piece) => distance == if *piece == Chess::Knight { 5 } else { 2 },
            _ => false,
        };
        a != b
            && (self.houses_of(a).into_iter().any(|house| self.lies_in(b, house))
                || self.0.rules().list().iter().any(parts))
    }

    pub(super) fn are_rivals(self, a: Candidate, b: Candidate) -> bool {
        if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && self.sees(a.cell, b.cell) }
    }

    /// The digits that a cell may take. `None` if it is filled.
    pub(super) fn in_cell(self, cell: Cell) -> Option<Choice> {
        let all = self.0.candidates(cell).iter().map(|digit| Candidate { cell, digit });
        self.0.digit(cell).is_none().then(|| all.collect())
    }

    /// The places that a digit may take in a house. `None` if it stands there already.
    pub(super) fn in_house(self, house: House, digit: Digit) -> Option<Choice> {
        let all = self.cells_of(house).map(|cell| Candidate { cell, digit }).filter(|&place| self.0.has(place));
        let exists = self.cells_of(house).count() == self.0.size().side();
        (exists && self.cells_of(house).all(|cell| self.0.digit(cell) != Some(digit))).then(|| all.collect())
    }

    /// Whether no way to make all the choices goes against the claim. Every way is tried.
    pub(super) fn force(self, choices: &[Choice], Claim { candidate, holds }: Claim) -> bool {
        if holds {
            !self.can_choose(choices, &[], Some(candidate))
        } else {
            !self.can_choose(choices, &[candidate], None)
        }
    }

    fn can_choose(self, choices: &[Choice], chosen: &[Candidate], barred: Option<Candidate>) -> bool {
        let Some((choice, rest)) = choices.split_first() else { return true };
        if choice.iter().any(|own| chosen.contains(own)) {
            return self.can_choose(rest, chosen, barred);
        }
        let fits = |next: Candidate| Some(next) != barred && chosen.iter().all(|&other| !self.are_rivals(next, other));
        choice.iter().any(|&next| fits(next) && self.can_choose(rest, &[chosen, &[next]].concat(), barred))
    }
}
