//! Patterns that would give the puzzle two solutions: first the threat, then the way out.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::{Figure, Role};
use crate::engine::logic::{Deadly, Escape};
use crate::engine::{Cell, DigitSet};
use crate::words::say;

impl Teller<'_> {
    pub(super) fn deadly(&self, deadly: &Deadly) -> Explanation {
        let spare: DigitSet = deadly.extras.iter().map(|extra| extra.digit).collect();
        let (look, threat) = match &deadly.ring {
            Some(ring) => self.ring(&ring.cells, ring.pair),
            None => self.bug(deadly, spare),
        };
        let mut figure = Figure { marks: Vec::new(), ..threat.figure.clone() };
        deadly.extras.iter().for_each(|&extra| figure.mark(extra, Role::On));
        let text = self.escape(&deadly.escape, spare, &mut figure);
        Explanation { look, why: vec![threat, self.conclude(text, figure)] }
    }

    fn ring(&self, cells: &[Cell], pair: DigitSet) -> (Frame, Frame) {
        let digits = self.wording.all_of(pair);
        let look = say!(self.language, "hint-look-ring", digits = &digits);
        let is_begun = cells.iter().any(|&cell| self.position.digit(cell).is_some());
        let entered = is_begun.then(|| say!(self.language, "hint-none-given"));
        let threat =
            Vec::from_iter(entered.into_iter().chain([say!(self.language, "hint-ring", digits = digits)])).join(" ");
        (Frame::new(look, self.pattern(cells, DigitSet::EMPTY)), Frame::new(threat, self.pattern(cells, pair)))
    }

    fn bug(&self, deadly: &Deadly, spare: DigitSet) -> (Frame, Frame) {
        let mut figure = self.with_candidates();
        let look = Frame::new(say!(self.language, "hint-look-grave"), figure.clone());
        figure.cells = deadly.extras.iter().map(|extra| extra.cell).collect();
        figure.cells.dedup();
        deadly.extras.iter().for_each(|&extra| figure.mark(extra, Role::On));
        let text = say!(self.language, "hint-grave", digits = self.wording.one_of(spare), count = figure.cells.len());
        (look, Frame::new(text, figure))
    }

    fn escape(&self, escape: &Escape, spare: DigitSet, figure: &mut Figure) -> String {
        let (spare, removed) = (self.wording.one_of(spare), self.wording.one_of(self.removed_digits()));
        if let Escape::Naked(set) | Escape::Hidden(set) = escape {
            figure.houses.push(set.house);
            self.mark(figure, &set.cells, set.digits, Role::On);
        }
        match escape {
            Escape::OneCell(cell) => say!(self.language, "hint-escape-cell", cell = self.at(*cell), removed = removed),
            Escape::OneDigit(digit) => say!(self.language, "hint-escape-digit", digit = self.digit(*digit)),
            Escape::Tied(house, digit) => {
                figure.houses.push(*house);
                let (house, digit) = (self.within(*house), self.digit(*digit));
                say!(self.language, "hint-escape-tied", house = house, spare = spare, digit = digit, removed = removed)
            }
            Escape::Diagonal(sides, digit) => {
                figure.houses.extend(sides);
                say!(self.language, "hint-escape-diagonal", digit = self.digit(*digit), lines = self.within_all(sides))
            }
            Escape::Corner(cell, digit) => {
                figure.marks.clear();
                figure.houses.extend(&self.topology.houses_of(*cell)[1..]);
                self.mark(figure, &figure.cells.clone(), DigitSet::only(*digit), Role::On);
                say!(
                    self.language,
                    "hint-escape-corner",
                    cell = self.at(*cell),
                    removed = removed,
                    digit = self.digit(*digit)
                )
            }
            Escape::Naked(set) => {
                let (house, digits, count) = (self.within(set.house), self.wording.one_of(set.digits), set.cells.len());
                say!(self.language, "hint-escape-naked", house = house, spare = spare, digits = digits, count = count)
            }
            Escape::Hidden(set) => {
                let (house, digits, count) = (self.within(set.house), self.wording.one_of(set.digits), set.cells.len());
                say!(self.language, "hint-escape-hidden", house = house, digits = digits, count = count)
            }
        }
    }
}
