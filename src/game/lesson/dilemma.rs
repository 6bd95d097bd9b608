//! A cell where the usual rules leave two digits, and a variant's rule tells which.

use crate::engine::figure::Figure;
use crate::engine::rules::{Cage, Parity, Thermometer};
use crate::engine::{Candidate, Cell, Digit, DigitSet, Grid, House, Rule};
use crate::words::{Frame, Wording, say};

/// Longer sums are no first lesson in adding.
const LONGEST_SUM: usize = 3;

/// What a variant's rule says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::game) enum Maxim {
    OddOrEven,
    Diagonal,
    Region,
    Rising,
    Sum,
    NoRepeats,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Dilemma {
    pub(super) answer: Candidate,
    /// The digit that only the rule forbids.
    decoy: Digit,
    reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Reason {
    Parity(Parity),
    /// The decoy stands in this cell of a diagonal or region.
    InHouse(House, Cell),
    /// The decoy is out of order with this neighbour on the line.
    Order(Vec<Cell>, Cell),
    Sum(Vec<Cell>, u16),
    /// The decoy stands in this cell of the cage.
    InCage(Vec<Cell>, Cell),
}

impl Maxim {
    /// The same in every language.
    const fn name(self) -> &'static str {
        match self {
            Self::OddOrEven => "odd-even",
            Self::Diagonal => "diagonal",
            Self::Region => "region",
            Self::Rising => "rising",
            Self::Sum => "sum",
            Self::NoRepeats => "no-repeats",
        }
    }

    /// One of those that a full grid has, on a board with no more gaps than it takes.
    pub(super) fn dilemma_in(self, solution: &Grid) -> Option<(Grid, Dilemma)> {
        let size = solution.size();
        let answers = size.cells().filter_map(|cell| Some(Candidate { cell, digit: solution.get(cell)? }));
        let pairs = answers.flat_map(|answer| size.digits().map(move |decoy| (answer, decoy)));
        let all: Vec<_> = pairs.filter_map(|(answer, decoy)| self.set_up(solution, answer, decoy)).collect();
        // The grid's own digits choose, or the cell would always be in the top row.
        let choice: usize = solution
            .cells()
            .iter()
            .flatten()
            .take(size.side() + 1)
            .fold(0, |mixed, digit| (mixed * 31 + digit.index()) % 1009);
        all.get(choice.checked_rem(all.len())?).cloned()
    }

    fn set_up(self, solution: &Grid, answer: Candidate, decoy: Digit) -> Option<(Grid, Dilemma)> {
        let mut grid = solution.clone();
        for cell in self.usual_peers(solution, answer.cell).filter(|&cell| solution.get(cell) == Some(decoy)) {
            grid.set(cell, None);
        }
        grid.set(answer.cell, None);
        let reason = self.reason(&grid, answer.cell, decoy)?;
        if let Reason::InCage(cells, repeat) = &reason {
            // With one gap in the cage, its sum would tell too.
            grid.set(*cells.iter().find(|&cell| ![answer.cell, *repeat].contains(cell))?, None);
        }
        let taken: DigitSet = self.usual_peers(solution, answer.cell).filter_map(|cell| grid.get(cell)).collect();
        let is_a_dilemma = (grid.size().all_digits() - taken).len() == 2 && !grid.fitting(answer.cell).contains(decoy);
        is_a_dilemma.then_some((grid, Dilemma { answer, decoy, reason }))
    }

    /// Those of a cell's row and column, and of its box unless that is what is new.
    fn usual_peers(self, grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
        let houses = grid.topology().houses_of(cell).into_iter();
        houses
            .filter(move |house| self != Self::Region || !house.is_box())
            .flat_map(|house| grid.topology().cells_of(house))
    }

    fn reason(self, grid: &Grid, cell: Cell, decoy: Digit) -> Option<Reason> {
        let topology = grid.topology();
        let is_decoy = |other: &Cell| grid.get(*other) == Some(decoy);
        let in_house = |house| Some(Reason::InHouse(house, topology.cells_of(house).find(is_decoy)?));
        let mut rules = grid.rules().list().iter().filter(|rule| rule.cells(grid.size()).contains(&cell));
        rules.find_map(|rule| match (self, rule) {
            (Self::OddOrEven, Rule::Parity(parity)) => Some(Reason::Parity(*parity)),
            (Self::Diagonal, Rule::Diagonal(diagonal)) => in_house(diagonal.house()),
            (Self::Region, Rule::Jigsaw(_)) => in_house(topology.box_of(cell)),
            (Self::Rising, Rule::Thermometer(Thermometer { line })) => {
                let neighbour = line.windows(2).find_map(|pair| match *pair {
                    [below, at] if at == cell && grid.get(below)? > decoy => Some(below),
                    [at, above] if at == cell && grid.get(above)? < decoy => Some(above),
                    _ => None,
                });
                Some(Reason::Order(line.clone(), neighbour?))
            }
            (Self::Sum, Rule::Cage(Cage { cells, sum: Some(sum) })) => {
                let gaps = cells.iter().filter(|&&cell| grid.get(cell).is_none()).count();
                let is_plain = gaps == 1 && (2..=LONGEST_SUM).contains(&cells.len()) && !cells.iter().any(is_decoy);
                is_plain.then(|| Reason::Sum(cells.clone(), *sum))
            }
            (Self::NoRepeats, Rule::Cage(Cage { cells, .. })) => {
                Some(Reason::InCage(cells.clone(), cells.iter().copied().find(is_decoy)?))
            }
            _ => None,
        })
    }
}

impl Dilemma {
    fn maxim(&self) -> Maxim {
        match self.reason {
            Reason::Parity(_) => Maxim::OddOrEven,
            Reason::InHouse(house, _) if house.is_box() => Maxim::Region,
            Reason::InHouse(..) => Maxim::Diagonal,
            Reason::Order(..) => Maxim::Rising,
            Reason::Sum(..) => Maxim::Sum,
            Reason::InCage(..) => Maxim::NoRepeats,
        }
    }

    pub(super) fn question(&self, wording: Wording) -> Frame {
        let digits = wording.one_of([self.answer.digit, self.decoy].into_iter().collect());
        let marked = match &self.reason {
            Reason::Parity(_) => Figure::default(),
            Reason::InHouse(house, _) => Figure::shading([*house]),
            Reason::Order(cells, _) | Reason::Sum(cells, _) | Reason::InCage(cells, _) => {
                Figure { cells: cells.clone(), ..Figure::default() }
            }
        };
        Frame::new(
            say!(wording.language, "dilemma-question", digits = digits, rule = self.maxim().name()),
            Figure { target: Some(self.answer.cell), ..marked },
        )
    }

    pub(super) fn solution(&self, grid: &Grid, wording: Wording) -> Frame {
        let (language, digit, decoy) = (wording.language, wording.digit(self.answer.digit), wording.digit(self.decoy));
        let (text, ringed) = match &self.reason {
            Reason::Parity(Parity::Odd(_)) => (say!(language, "dilemma-odd", digit = digit), Vec::new()),
            Reason::Parity(Parity::Even(_)) => (say!(language, "dilemma-even", digit = digit), Vec::new()),
            Reason::InHouse(_, repeat) | Reason::InCage(_, repeat) => {
                let rule = self.maxim().name();
                (say!(language, "dilemma-repeat", rule = rule, decoy = decoy, digit = digit), vec![*repeat])
            }
            Reason::Order(_, neighbour) => {
                let bound = grid.get(*neighbour).unwrap_or(self.decoy);
                let (way, bound) = (if bound < self.answer.digit { "bigger" } else { "smaller" }, wording.digit(bound));
                (say!(language, "dilemma-order", way = way, bound = bound, digit = digit), vec![*neighbour])
            }
            Reason::Sum(cells, sum) => {
                let others: Vec<Cell> = cells.iter().copied().filter(|&cell| cell != self.answer.cell).collect();
                let terms = others.iter().filter_map(|&cell| grid.get(cell)).chain([self.answer.digit]);
                let terms = terms.map(|term| term.to_string()).collect::<Vec<_>>().join(" + ");
                (say!(language, "dilemma-sum", terms = terms, sum = *sum, digit = digit), others)
            }
        };
        Frame::new(text, Figure { ringed, ..self.question(wording).figure })
    }
}
