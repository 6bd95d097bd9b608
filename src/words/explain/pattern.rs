//! Patterns within a few houses: locked digits, sets, fish and strong links.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::{Figure, Link, Role};
use crate::engine::logic::{Fish, Locked, StrongLink, Subset};
use crate::engine::{Candidate, Cell, Digit, DigitSet, House};
use crate::words::say;

impl Teller<'_> {
    pub(super) fn look_in(&self, houses: &[House], text: String) -> Frame {
        Frame::new(text, Figure { houses: houses.to_vec(), ..self.with_candidates() })
    }

    pub(super) fn pattern_in(&self, houses: &[House], cells: &[Cell], digits: DigitSet) -> Figure {
        Figure { houses: houses.to_vec(), ..self.pattern(cells, digits) }
    }

    pub(super) fn locked(&self, locked: &Locked) -> Explanation {
        let (digit, house, cover) = (self.digit(locked.digit), self.within(locked.house), self.within(locked.cover));
        let look = say!(self.language, "hint-look-locked", digit = &digit, house = &house);
        let text = say!(self.language, "hint-locked", digit = digit, house = house, cover = cover);
        let figure = self.pattern_in(&[locked.house, locked.cover], &locked.cells, DigitSet::only(locked.digit));
        Explanation { look: self.look_in(&[locked.house], look), why: vec![self.conclude(text, figure)] }
    }

    pub(super) fn naked_set(&self, set: &Subset) -> Explanation {
        let (count, house) = (set.cells.len(), self.within(set.house));
        let look = say!(self.language, "hint-look-naked-set", count = count, house = &house);
        let text = say!(
            self.language,
            "hint-naked-set",
            count = count,
            house = house,
            digits = self.wording.one_of(set.digits)
        );
        self.set(set, look, text)
    }

    pub(super) fn hidden_set(&self, set: &Subset) -> Explanation {
        self.set(set, self.look_for_hidden_set(set), self.tell_hidden_set(set))
    }

    fn set(&self, set: &Subset, look: String, text: String) -> Explanation {
        let figure = self.pattern_in(&[set.house], &set.cells, set.digits);
        Explanation { look: self.look_in(&[set.house], look), why: vec![self.conclude(text, figure)] }
    }

    pub(super) fn look_for_hidden_set(&self, set: &Subset) -> String {
        say!(self.language, "hint-look-hidden-set", count = set.cells.len(), house = self.within(set.house))
    }

    pub(super) fn tell_hidden_set(&self, set: &Subset) -> String {
        let (house, digits) = (self.within(set.house), self.wording.all_of(set.digits));
        say!(self.language, "hint-hidden-set", count = set.cells.len(), house = house, digits = digits)
    }

    pub(super) fn fish(&self, fish: &Fish) -> Explanation {
        let (digit, bases, covers) =
            (self.digit(fish.digit), self.within_all(&fish.bases), self.within_all(&fish.covers));
        let cells = fish.bases.iter().flat_map(|&line| self.topology.cells_of(line));
        let cells: Vec<_> = cells.filter(|&cell| self.position.candidates(cell).contains(fish.digit)).collect();
        let look = say!(self.language, "hint-look-fish", digit = &digit, lines = &bases);
        let text = say!(self.language, "hint-fish", digit = digit, lines = bases, crossing = covers);
        let figure = self.pattern_in(&fish.bases, &cells, DigitSet::only(fish.digit));
        Explanation { look: self.look_in(&fish.bases, look), why: vec![self.conclude(text, figure)] }
    }

    pub(super) fn strong_links(&self, digit: Digit, links: &[StrongLink]) -> Explanation {
        let (name, only) = (self.digit(digit), DigitSet::only(digit));
        let arrow = |from: &[Cell], to: &[Cell], strong| {
            let [from, to] = [from[0], to[0]].map(|cell| Candidate { cell, digit });
            Link { from, to, strong }
        };
        let mut figure = self.with_candidates();
        let mut why = Vec::new();
        for (index, link) in links.iter().enumerate() {
            let (house, from, to) = (self.within(link.house), self.at_one_of(&link.from), self.at_one_of(&link.to));
            let text = if let Some(before) = links[..index].last() {
                figure.links.push(arrow(&before.to, &link.from, false));
                say!(self.language, "hint-strong-link-next", digit = &name, house = house, from = from, to = to)
            } else {
                say!(self.language, "hint-strong-link-first", digit = &name, house = house, from = from, to = to)
            };
            figure.links.push(arrow(&link.from, &link.to, true));
            self.mark(&mut figure, &link.from, only, Role::Off);
            self.mark(&mut figure, &link.to, only, Role::On);
            let cells = [&link.from[..], &link.to].concat();
            why.push(Frame::new(text, Figure { houses: vec![link.house], cells, ..figure.clone() }));
        }
        let (first, last) = (&links[0].from, &links[links.len() - 1].to);
        let (from, to) = (self.at_one_of(first), self.at_one_of(last));
        let text = match first == last {
            true => say!(self.language, "hint-strong-link-returns", digit = &name, from = from),
            false => say!(self.language, "hint-strong-link-ends", digit = &name, from = from, to = to),
        };
        why.push(self.conclude(text, Figure { cells: [&first[..], last].concat(), ..figure }));
        let houses: Vec<_> = links.iter().map(|link| link.house).collect();
        Explanation { look: self.look_in(&houses, say!(self.language, "hint-look-strong-links", digit = name)), why }
    }
}
