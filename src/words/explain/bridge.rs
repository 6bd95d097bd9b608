//! W-wings, almost locked sets and grouped chains: two cases, of which the second is followed from bridge to bridge.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::{Figure, Link, Role};
use crate::engine::logic::{Blossom, Bond, Bridge, Linked, Node};
use crate::engine::{Candidate, DigitSet, Technique};
use crate::words::say;

fn arrow(from: &Node, to: &Node, strong: bool) -> Option<Link> {
    Some(Link { from: from.candidates().next()?, to: to.candidates().next()?, strong })
}

impl Teller<'_> {
    /// Adds a bridge to a figure, and makes it the one in view.
    fn draw_bridge(&self, figure: &mut Figure, Bridge { from, to, bond }: &Bridge) {
        from.candidates().for_each(|candidate| figure.mark(candidate, Role::Off));
        to.candidates().for_each(|candidate| figure.mark(candidate, Role::On));
        figure.links.extend(arrow(from, to, true));
        (figure.houses, figure.cells) = match bond {
            Bond::House(house) => (vec![*house], to.cells.clone()),
            Bond::Set(set) => (Vec::new(), set.cells.clone()),
        };
    }

    fn either(&self, Bridge { from, to, bond }: &Bridge) -> String {
        let (first, second) = (self.digit(from.digit), self.digit(to.digit));
        match bond {
            Bond::House(house) => {
                let (house, from, to) = (self.within(*house), self.at_any(&from.cells), self.at_any(&to.cells));
                say!(self.language, "hint-either-place", digit = first, house = house, from = from, to = to)
            }
            Bond::Set(set) if set.cells.len() == 1 => {
                say!(self.language, "hint-either-digit", cell = self.at(set.cells[0]), first = first, second = second)
            }
            Bond::Set(set) => {
                let (cells, digits) = (self.at_each(&set.cells), self.wording.all_of(set.digits.without(to.digit)));
                say!(self.language, "hint-either-set", cells = cells, digits = digits, link = second)
            }
        }
    }

    fn crossing_over(&self, Bridge { from, to, bond }: &Bridge, lead: String) -> String {
        let (lost, digit) = (self.digit(from.digit), self.digit(to.digit));
        match bond {
            Bond::House(house) => {
                let (house, cell) = (self.within(*house), self.at_any(&to.cells));
                say!(self.language, "hint-link-place", lead = lead, digit = digit, house = house, cell = cell)
            }
            Bond::Set(set) if set.cells.len() == 1 => {
                say!(
                    self.language,
                    "hint-link-digit",
                    lead = lead,
                    cell = self.at(set.cells[0]),
                    lost = lost,
                    digit = digit
                )
            }
            Bond::Set(set) => {
                let (cells, digits) = (self.at_each(&set.cells), self.wording.all_of(set.digits.without(from.digit)));
                say!(self.language, "hint-link-set", lead = lead, cells = cells, lost = lost, digits = digits)
            }
        }
    }

    /// The last frame shows the removed digits in the sets that end up with them.
    fn close<'a>(&self, text: String, mut figure: Figure, ends: impl Iterator<Item = &'a Bridge>) -> Frame {
        (figure.houses, figure.cells) = (Vec::new(), Vec::new());
        for bridge in ends {
            if let Bond::Set(set) = &bridge.bond {
                let kept = self.removed_digits().without(bridge.from.digit).without(bridge.to.digit);
                self.mark(&mut figure, &set.cells, kept, Role::On);
                figure.cells.extend(&set.cells);
            }
        }
        self.conclude(text, figure)
    }

    pub(super) fn linked(&self, Linked { bridges, is_loop }: &Linked) -> Explanation {
        let (first, last) = (&bridges[0], &bridges[bridges.len() - 1]);
        let (mut figure, mut why) = (self.with_candidates(), Vec::new());
        for (at, bridge) in bridges.iter().enumerate() {
            figure.links.extend(bridges[..at].last().and_then(|before| arrow(&before.to, &bridge.from, false)));
            self.draw_bridge(&mut figure, bridge);
            let text = match at {
                0 => self.either(bridge),
                1 => self.crossing_over(bridge, say!(self.language, "hint-second-case")),
                _ => self.crossing_over(bridge, say!(self.language, "hint-then")),
            };
            why.push(Frame::new(text, figure.clone()));
        }
        why.push(if *is_loop {
            figure.links.extend(arrow(&last.to, &first.from, false));
            self.close([say!(self.language, "hint-loop"), self.every_case()].join(" "), figure, bridges.iter())
        } else {
            self.close(self.every_case(), figure, [first, last].into_iter())
        });
        Explanation { look: self.look_at_ends(first, last), why }
    }

    fn look_at_ends(&self, first: &Bridge, last: &Bridge) -> Frame {
        let marking = |text, cells: &[_]| Frame::new(text, self.pattern(cells, DigitSet::EMPTY));
        match (&first.bond, &last.bond) {
            (Bond::Set(a), Bond::Set(b)) if self.step.technique == Technique::WWing => {
                let (all, digit) = (self.wording.one_of(a.digits), self.digit(first.to.digit));
                marking(say!(self.language, "hint-look-w-wing", all = all, digit = digit), &[a.cells[0], b.cells[0]])
            }
            (Bond::Set(set), _) if set.cells.len() > 1 => marking(say!(self.language, "hint-look-sets"), &set.cells),
            (Bond::Set(set), _) => self.look_around(set.cells[0]),
            (&Bond::House(house), _) => {
                let (digit, within) = (self.digit(first.from.digit), self.within(house));
                self.look_in(&[house], say!(self.language, "hint-look-place", digit = digit, house = within))
            }
        }
    }

    pub(super) fn blossom(&self, Blossom { stem, petals }: &Blossom) -> Explanation {
        let (mut figure, mut why) = (self.with_candidates(), Vec::new());
        for (index, petal) in petals.iter().enumerate() {
            let own = Candidate { cell: *stem, digit: petal.from.digit };
            figure.mark(own, Role::On);
            figure.links.extend(petal.from.candidates().next().map(|to| Link { from: own, to, strong: false }));
            self.draw_bridge(&mut figure, petal);
            let (digit, cell, count) = (self.digit(own.digit), self.at(own.cell), petals.len());
            let suppose = say!(
                self.language,
                "hint-suppose-case",
                case = index + 1,
                count = count,
                digit = digit,
                cell = cell,
                holds = "true"
            );
            let text = [suppose, self.crossing_over(petal, say!(self.language, "hint-then"))].join(" ");
            why.push(Frame::new(text, figure.clone()));
        }
        why.push(self.close(self.every_case(), figure, petals.iter()));
        Explanation { look: self.look_around(*stem), why }
    }
}
