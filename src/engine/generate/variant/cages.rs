//! A killer's cages: every cell starts as one, and neighbours are joined.

use super::shape::{Shape, opposite, sides};
use crate::engine::generate::quarry::shuffled_cells;
use crate::engine::generate::seed::Dice;
use crate::engine::rules::Cage;
use crate::engine::{Cell, DigitSet, Grid, Level, Rule, Rules, Size};

/// Layouts to try on one full grid.
const TRIES: usize = 8;
/// The most cells in a cage that is joined later.
const LARGEST: usize = 6;

/// How many cages are wanted, and how many cells the largest may have. Larger cages say less.
fn plan(size: Size, level: Level) -> (usize, usize) {
    match (size, level) {
        (Size::Four, Level::Easy) => (8, 3),
        (Size::Four, _) => (7, 3),
        (Size::Six, Level::Easy | Level::Medium) => (16, 3),
        (Size::Six, _) => (14, 4),
        (_, Level::Easy | Level::Medium) => (35, 3),
        (_, Level::Hard) => (33, 4),
        _ => (31, 4),
    }
}

/// Cages that cover the grid, none of one cell. From 6x6 up they look the same upside down.
pub(super) fn draw(full: &Grid, level: Level, dice: &mut Dice) -> Option<Vec<Rule>> {
    let (wanted, largest) = plan(full.size(), level);
    let layout = (0..TRIES).find_map(|_| Layout::new(full, largest).joined(wanted, dice))?;
    Some(layout.rules())
}

/// The same killer with a cell's cage joined to its smallest neighbour, and the opposite cages likewise.
pub(super) fn joined_at(killer: &Grid, cell: Cell, dice: &mut Dice) -> Option<Grid> {
    let mut layout = Layout::new(killer, LARGEST);
    for cage in killer.rules().cages() {
        let shape: Shape = cage.cells.iter().copied().collect();
        cage.cells.iter().for_each(|&member| layout.shapes[killer.size().index(member)] = shape);
    }
    let rules = layout.join_smallest_neighbour(cell, dice).then(|| layout.rules())?;
    Some(killer.with_rules(Rules::new(killer.size(), rules).ok()?))
}

struct Layout<'a> {
    full: &'a Grid,
    size: Size,
    largest: usize,
    /// Each cell's cage, row by row.
    shapes: Vec<Shape>,
    count: usize,
}

impl<'a> Layout<'a> {
    fn new(full: &'a Grid, largest: usize) -> Self {
        let size = full.size();
        Self { full, size, largest, shapes: size.cells().map(Shape::of).collect(), count: size.area() }
    }

    fn at(&self, cell: Cell) -> Shape {
        self.shapes[self.size.index(cell)]
    }

    fn cages(&self) -> impl Iterator<Item = Shape> {
        self.size.cells().filter(|&cell| self.at(cell).cells().next() == Some(cell)).map(|cell| self.at(cell))
    }

    fn rules(&self) -> Vec<Rule> {
        let cage = |shape: Shape| Cage { cells: shape.cells().collect(), sum: Some(self.digits(shape).sum()) };
        self.cages().map(cage).map(Rule::from).collect()
    }

    fn digits(&self, shape: Shape) -> DigitSet {
        shape.cells().filter_map(|cell| self.full.get(cell)).collect()
    }

    fn joined(mut self, wanted: usize, dice: &mut Dice) -> Option<Self> {
        // The centre is the hardest cell to find a cage for, so it chooses first.
        let centre = Cell::at(self.size.side() / 2, self.size.side() / 2);
        for cell in [centre].into_iter().chain(shuffled_cells(self.size, dice)) {
            if self.at(cell).len() == 1 && !self.join_smallest_neighbour(cell, dice) {
                return None;
            }
        }
        for cell in shuffled_cells(self.size, dice) {
            if self.count > wanted {
                self.join_smallest_neighbour(cell, dice);
            }
        }
        Some(self)
    }

    fn join_smallest_neighbour(&mut self, cell: Cell, dice: &mut Dice) -> bool {
        let mut neighbours: Vec<Cell> = sides(cell, self.size).filter(|&side| self.at(side) != self.at(cell)).collect();
        dice.shuffle(&mut neighbours);
        neighbours.sort_by_key(|&side| self.at(side).len());
        neighbours.into_iter().any(|side| self.join(cell, side))
    }

    /// Joins two cages, and the two opposite them, if that makes good cages.
    fn join(&mut self, a: Cell, b: Cell) -> bool {
        let here = self.at(a) | self.at(b);
        let there =
            if self.size == Size::Four { here } else { here.cells().map(|cell| opposite(cell, self.size)).collect() };
        let joined = if (here & there).is_empty() { [here, there] } else { [here | there; 2] };
        let is_good = |&shape: &Shape| {
            let (rows, columns) = shape.extent();
            shape.len() <= self.largest && self.digits(shape).len() == shape.len() && rows.max(columns) <= 3
        };
        if !joined.iter().all(is_good) {
            return false;
        }
        for shape in joined {
            self.count -= shape.cells().filter(|&cell| self.at(cell).cells().next() == Some(cell)).count() - 1;
            shape.cells().for_each(|cell| self.shapes[self.size.index(cell)] = shape);
        }
        true
    }
}
