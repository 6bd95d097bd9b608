//! Wings and aligned pairs: what one cell's few candidates do to the cells around it.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::{Figure, Link, Role};
use crate::engine::logic::{AlignedPair, SetWing, Wing};
use crate::engine::{Candidate, Cell, Digit, DigitSet};
use crate::words::say;

fn ruling_out(from: Cell, to: Cell, digit: Digit) -> Link {
    Link { from: Candidate { cell: from, digit }, to: Candidate { cell: to, digit }, strong: false }
}

impl Teller<'_> {
    pub(super) fn look_around(&self, cell: Cell) -> Frame {
        let digits = self.wording.one_of(self.position.candidates(cell));
        let text = say!(self.language, "hint-look-around", cell = self.at(cell), digits = digits);
        Frame::new(text, self.pattern(&[cell], DigitSet::EMPTY))
    }

    /// The cases, then that one of the figure's cells holds the digit in all of them.
    fn cases_then_digit(&self, text: String, figure: Figure, digit: Digit) -> Vec<Frame> {
        let end = self.conclude(say!(self.language, "hint-wing-end", digit = self.digit(digit)), figure.clone());
        vec![Frame::new(text, figure), end]
    }

    pub(super) fn wing(&self, &Wing { digit, pivot, tips }: &Wing) -> Explanation {
        let mut figure = self.pattern(&[pivot, tips[0], tips[1]], DigitSet::only(digit));
        let links = tips.map(|tip| self.position.candidates(tip).without(digit).first().unwrap_or(digit));
        figure.links = tips.iter().zip(links).map(|(&tip, link)| ruling_out(pivot, tip, link)).collect();
        let text = say!(
            self.language,
            "hint-wing",
            count = self.position.candidates(pivot).len(),
            cell = self.at(pivot),
            digit = self.digit(digit),
            first = self.digit(links[0]),
            second = self.digit(links[1]),
            here = self.at(tips[0]),
            there = self.at(tips[1]),
        );
        Explanation { look: self.look_around(pivot), why: self.cases_then_digit(text, figure, digit) }
    }

    pub(super) fn set_wing(&self, wing: &SetWing) -> Explanation {
        let (set, cells) = (&wing.set, [&wing.set.cells[..], &[wing.tip]].concat());
        let why = if wing.closed {
            let figure = self.pattern(&cells, set.digits);
            let text =
                say!(self.language, "hint-closed-wing", count = cells.len(), digits = self.wording.one_of(set.digits));
            let end = say!(self.language, "hint-closed-wing-end", digits = self.wording.all_of(self.removed_digits()));
            vec![Frame::new(text, figure.clone()), self.conclude(end, figure)]
        } else {
            let mut figure = Figure { houses: vec![set.house], ..self.pattern(&cells, DigitSet::only(wing.digit)) };
            let linked = set.cells.iter().filter(|&&cell| self.position.candidates(cell).contains(wing.link));
            figure.links = linked.map(|&cell| ruling_out(wing.tip, cell, wing.link)).collect();
            let text = say!(
                self.language,
                "hint-set-wing",
                cell = self.at(wing.tip),
                digit = self.digit(wing.digit),
                link = self.digit(wing.link),
                house = self.within(set.house),
                digits = self.wording.all_of(set.digits.without(wing.link)),
            );
            self.cases_then_digit(text, figure, wing.digit)
        };
        Explanation { look: self.look_around(wing.tip), why }
    }

    pub(super) fn aligned_pair(&self, pair: &AlignedPair, gone: Candidate) -> Explanation {
        let forced = pair.witnesses.iter().flat_map(|&cell| self.position.candidates(cell).without(gone.digit).iter());
        let forced: DigitSet = forced.collect();
        let mut figure = self.pattern(&pair.witnesses, forced);
        figure.links = pair.witnesses.iter().map(|&cell| ruling_out(gone.cell, cell, gone.digit)).collect();
        figure.mark(gone, Role::On);
        let (digit, cell) = (self.digit(gone.digit), self.at(gone.cell));
        let (count, digits) = (pair.witnesses.len(), self.wording.all_of(forced));
        let text =
            say!(self.language, "hint-aligned-pair", digit = &digit, cell = &cell, count = count, digits = digits);
        let mut emptied = Figure { cells: vec![gone.cell, pair.partner], ..figure.clone() };
        self.mark(&mut emptied, &[pair.partner], self.position.candidates(pair.partner), Role::Off);
        let end =
            say!(self.language, "hint-aligned-pair-end", digit = digit, cell = cell, other = self.at(pair.partner));
        Explanation {
            look: self.look_around(gone.cell),
            why: vec![Frame::new(text, figure), self.conclude(end, emptied)],
        }
    }
}
