//! Digits that a variant's rule gives at once, told without notes.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::Figure;
use crate::engine::logic::{Clue, terms};
use crate::engine::{Candidate, Cell, Digit, DigitSet, House, Rule};
use crate::words::say;

/// In a longer sum, the digits that are known stand as one number.
const MOST_SUMMANDS: usize = 6;

impl Teller<'_> {
    /// The clue with its placed digits in rings, and the cell that gets a digit.
    fn asking(&self, clue: &Clue, cell: Cell) -> Figure {
        let ringed = clue.condition.cells.iter().copied().filter(|&cell| self.position.digit(cell).is_some()).collect();
        self.showing(clue, Figure { target: Some(cell), ringed, ..Figure::default() })
    }

    pub(super) fn remainder(&self, clue: &Clue, place: Candidate) -> Explanation {
        let look = self.look_at(clue, say!(self.language, "hint-look-remainder"), Figure::default());
        let (figure, digit) = (self.asking(clue, place.cell), self.digit(place.digit));
        let mut why = self.reckoning(clue, &figure);
        let text = match clue.condition.cells.len() {
            1 => say!(self.language, "hint-so-only", cell = self.at(place.cell), digits = digit),
            _ => say!(self.language, "hint-remainder", digit = digit, sum = self.sum_with(clue, place)),
        };
        why.push(Frame::new(text, figure));
        Explanation { look, why }
    }

    /// "1 + 2 + 4 = 7", with the new digit last on its side.
    fn sum_with(&self, clue: &Clue, place: Candidate) -> String {
        let Some((terms, total)) = terms(&clue.condition) else { return String::new() };
        let side = |sign: i32| {
            let values = |digit_at: &dyn Fn(Cell) -> Option<Digit>| -> Vec<i32> {
                let value = |(cell, weight): (Cell, i32)| Some(i32::from(digit_at(cell)?.get()) * weight * sign);
                terms.clone().filter_map(value).filter(|&value| value > 0).collect()
            };
            let mut known = values(&|cell| self.position.digit(cell));
            if known.len() >= MOST_SUMMANDS {
                known = vec![known.iter().sum()];
            }
            known.extend(values(&|cell| (cell == place.cell).then_some(place.digit)));
            known.extend((sign < 0 && total != 0).then_some(total));
            known.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ")
        };
        format!("{} = {}", side(1), side(-1))
    }

    pub(super) fn parity_single(&self, house: House, Candidate { cell, digit }: Candidate) -> Explanation {
        let Some(mark) = self.mark_on(cell) else { return self.naked_single(Candidate { cell, digit }) };
        let (kind, within) = (Rule::from(mark).kind().name(), self.within(house));
        let alike = mark.digits(self.position.size());
        let is_alike = |&other: &Cell| self.position.digit(other).is_some_and(|digit| alike.contains(digit));
        let bare = Figure { target: Some(cell), ..Figure::shading([house]) };
        let figure = Figure { ringed: self.topology.cells_of(house).filter(is_alike).collect(), ..bare.clone() };
        let look = [
            say!(self.language, "hint-parity", kind = kind, cell = self.at(cell)),
            say!(self.language, "hint-look-parity", house = &within),
        ];
        let text = say!(self.language, "hint-parity-single", kind = kind, house = within, digit = self.digit(digit));
        Explanation { look: Frame::new(look.join(" "), bare), why: vec![Frame::new(text, figure)] }
    }

    pub(super) fn squeeze(&self, clue: &Clue, room: DigitSet, Candidate { cell, digit }: Candidate) -> Explanation {
        let bare = Figure { target: Some(cell), ..Figure::default() };
        let look = self.look_at(clue, say!(self.language, "hint-look-squeeze"), bare);
        let text = say!(self.language, "hint-squeeze", digits = self.wording.one_of(room), cell = self.at(cell));
        let mut why = vec![Frame::new(text, self.asking(clue, cell))];
        if room.len() > 1 {
            let mut figure = Figure { target: Some(cell), ..Figure::default() };
            self.ring_rivals(&mut figure, cell, room.without(digit));
            why.push(Frame::new(say!(self.language, "hint-squeeze-end", digit = self.digit(digit)), figure));
        }
        Explanation { look, why }
    }
}
