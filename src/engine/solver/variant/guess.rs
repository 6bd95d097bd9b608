//! Where to guess: where there are few choices, and where guesses have lately failed.

use super::board::{Board, Conflict, Outcome};
use super::mask::Mask;
use super::model::Model;

/// Each failure counts this much more than the one before.
const RECENCY: f32 = 1.001;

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

/// How much each cell and each group has had to do with failures.
pub(super) struct Guesser {
    cells: [f32; 256],
    groups: [f32; 256],
    next_blame: f32,
}

impl Guesser {
    /// Until something fails, the cells with the most rules on them go first.
    pub(super) fn new<const W: usize>(model: &Model<W>) -> Self {
        let mut cells = [1.0; 256];
        for ((weight, reach), links) in cells.iter_mut().zip(model.reach.iter()).zip(&model.links) {
            *weight += ((reach.groups - model.houses).len() + reach.checks.len() + links.len()) as f32 / 2.0;
        }
        Self { cells, groups: [1.0; 256], next_blame: 1.0 }
    }

    /// `None` if the board is full.
    pub(super) fn choose<const W: usize>(&self, board: &Board<W>) -> Option<Guess> {
        let (mut best, mut best_score) = (None, -1.0);
        for cell in board.now.open {
            let digits = board.digits(cell);
            let score = self.cells[usize::from(cell)] / digits.count_ones() as f32;
            if score > best_score {
                (best, best_score) = (Some(Guess::Digit { cell, digit: digits & digits.wrapping_neg() }), score);
            }
        }
        for (number, group) in board.model.groups.iter().enumerate().skip(board.model.houses.len()) {
            let sets = board.sets[group.sets.clone()].as_flattened();
            let choices = sets.iter().filter(|&&set| set != 0).count();
            if choices > 1 && self.groups[number] / choices as f32 > best_score {
                let at = 8 * group.sets.start + sets.iter().position(|&set| set != 0)?;
                (best, best_score) =
                    (Some(Guess::Set { group: number as u8, at }), self.groups[number] / choices as f32);
            }
        }
        best
    }

    pub(super) fn blame<const W: usize>(&mut self, board: &Board<W>, guess: Guess, conflict: Conflict) {
        let blame = self.next_blame;
        match guess {
            Guess::Digit { cell, .. } => self.cells[usize::from(cell)] += blame,
            Guess::Set { group, .. } => self.groups[usize::from(group)] += blame,
        }
        let area = match conflict {
            Conflict::Cell(cell) => Mask::only(cell),
            Conflict::Group(group) => {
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
            // The small constant keeps weights from sinking to where arithmetic is slow.
            self.cells.iter_mut().chain(&mut self.groups).for_each(|weight| *weight = *weight / blame + 1e-9);
            self.next_blame = 1.0;
        }
    }
}
