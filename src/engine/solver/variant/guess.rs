//! Where to guess: where there are few choices, and where guesses have lately failed.

use super::board::{Board, Conflict, Outcome};
use super::mask::Mask;
use super::model::Model;

/// Each failure counts this much more than the one before.
const RECENCY: f32 = 1.001;
/// Against a cell's 1. Choosing a group's set narrows all its cells at once.
const GROUP_WEIGHT: f32 = 2.0;
const WEIGHT_OF_ITS_CELLS: f32 = 0.3;
/// There are many more needs than cells to share the blame, and most contradictions show elsewhere first.
const NEED_WEIGHT: f32 = 15.0;
/// A sum narrows by the range of each cell, so where there are sums, cells are the better guess more often.
const NEED_WEIGHT_AMONG_SUMS: f32 = 8.0;

#[derive(Clone, Copy)]
pub(super) enum Guess {
    Digit {
        cell: u8,
        digit: u16,
    },
    /// A group holds the set of digits that is at this place among all the sets.
    Set {
        group: u8,
        at: usize,
    },
}

impl Guess {
    pub(super) fn suppose<const W: usize>(self, board: &mut Board<W>, is_true: bool) -> Outcome {
        match self {
            Self::Digit { cell, digit } => board.keep(cell, if is_true { digit } else { !digit }),
            Self::Set { group, at } if is_true => {
                let set = board.sets.as_flattened()[at];
                board.model.groups[usize::from(group)].cells.iter().try_for_each(|&cell| board.keep(cell, set))
            }
            Self::Set { group, at } => {
                board.sets.as_flattened_mut()[at] = 0;
                board.pending.groups.insert(group);
                Ok(())
            }
        }
    }
}

/// How much each cell, each group and each group's need of a digit has had to do with failures.
pub(super) struct Guesser {
    cells: [f32; 256],
    groups: [f32; 256],
    /// By digit, and then by group.
    needs: Vec<[f32; 256]>,
    next_blame: f32,
}

/// The weightiest for its number of choices, of those offered.
struct Best<T> {
    score: f32,
    choice: Option<T>,
}

impl<T> Best<T> {
    /// Keeps one only if it beats this score.
    const fn above(score: f32) -> Self {
        Self { score, choice: None }
    }

    #[inline(always)]
    fn offer(&mut self, choice: T, weight: f32, choices: impl FnOnce() -> usize) {
        // Most lose even with the fewest choices, and need no counting.
        if weight > 2.0 * self.score {
            let choices = choices();
            if choices > 1 && weight > choices as f32 * self.score {
                *self = Self { score: weight / choices as f32, choice: Some(choice) };
            }
        }
    }
}

impl Guesser {
    /// Until something fails, the cells with the most rules on them go first.
    pub(super) fn new<const W: usize>(model: &Model<W>) -> Self {
        let mut cells = [1.0; 256];
        for ((weight, reach), links) in cells.iter_mut().zip(model.reach.iter()).zip(&model.links) {
            *weight += ((reach.groups - model.houses).len() + reach.checks.len() + links.len()) as f32 / 2.0;
        }
        Self { cells, groups: [1.0; 256], needs: vec![[0.0; 256]; model.size.side()], next_blame: 1.0 }
    }

    /// A digit for a cell, a set for a group, or a place for a digit that a group needs. `None` if the board is full.
    pub(super) fn choose<const W: usize>(&self, board: &Board<W>) -> Option<Guess> {
        let model = board.model;
        let mut cell = Best::above(0.0);
        for open in board.now.open {
            cell.offer(open, self.cell(open), || board.digits(open).count_ones() as usize);
        }
        let sets_of = |group: usize| board.sets[model.groups[group].sets.clone()].as_flattened();
        let mut group = Best::above(cell.score);
        for number in model.houses.len()..model.groups.len() {
            let cells: f32 = (model.groups[number].area & board.now.open).map(|cell| self.cell(cell)).sum();
            let weight = GROUP_WEIGHT * self.groups[number] + WEIGHT_OF_ITS_CELLS * cells;
            group.offer(number, weight, || sets_of(number).iter().filter(|&&set| set != 0).count());
        }
        let places_of = |group: u8, digit: usize| board.now.places[digit] & model.groups[usize::from(group)].area;
        let mut need = Best::above(group.score);
        for (digit, weights) in self.needs.iter().enumerate() {
            for group in board.now.needs[digit] {
                need.offer((group, digit), weights[usize::from(group)], || places_of(group, digit).len());
            }
        }
        Some(match (need.choice, group.choice, cell.choice?) {
            (Some((group, digit)), ..) => {
                let cell = places_of(group, digit).max_by(|&a, &b| self.cell(a).total_cmp(&self.cell(b)))?;
                Guess::Digit { cell, digit: 1 << digit }
            }
            (_, Some(group), _) => {
                let first = sets_of(group).iter().position(|&set| set != 0)?;
                Guess::Set { group: group as u8, at: 8 * model.groups[group].sets.start + first }
            }
            (.., cell) => Guess::Digit { cell, digit: 1 << board.digits(cell).trailing_zeros() },
        })
    }

    fn cell(&self, cell: u8) -> f32 {
        self.cells[usize::from(cell)]
    }

    /// Blames the guess, and the place where the contradiction showed.
    pub(super) fn blame<const W: usize>(&mut self, board: &Board<W>, guess: Guess, conflict: Conflict) {
        let blame = self.next_blame;
        match guess {
            Guess::Digit { cell, .. } => self.cells[usize::from(cell)] += blame,
            Guess::Set { group, .. } => self.groups[usize::from(group)] += blame,
        }
        if let Conflict::Need { group, digit } = conflict {
            let weight = if board.model.checks.is_empty() { NEED_WEIGHT } else { NEED_WEIGHT_AMONG_SUMS };
            self.needs[usize::from(digit)][usize::from(group)] += weight * blame;
        }
        let area = match conflict {
            Conflict::Cell(cell) => Mask::only(cell),
            Conflict::Group(group) | Conflict::Need { group, .. } => {
                self.groups[usize::from(group)] += blame;
                board.model.groups[usize::from(group)].area
            }
            Conflict::Check(check) => board.model.checks[check].area,
        };
        let open = area & board.now.open;
        let share = blame / open.len() as f32;
        open.for_each(|cell| self.cells[usize::from(cell)] += share);
        self.next_blame *= RECENCY;
        if self.next_blame > 1e6 {
            let weights = self.cells.iter_mut().chain(&mut self.groups).chain(self.needs.as_flattened_mut());
            // The small constant keeps weights from sinking to where arithmetic is slow.
            weights.for_each(|weight| *weight = *weight / blame + 1e-9);
            self.next_blame = 1.0;
        }
    }
}
