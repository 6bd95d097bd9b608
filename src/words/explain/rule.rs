//! Notes that a variant's rules and houses strike out.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::Role;
use crate::engine::logic::{Blocked, Blocker, Clue, Leftovers, terms};
use crate::engine::rules::{Condition, Demand, can_fill, combinations};
use crate::engine::{Candidate, Cell, Digit, DigitSet, House, Technique};
use crate::words::say;

/// A list of combinations with more digits than this is too long to read.
const MOST_LISTED: usize = 16;

impl Teller<'_> {
    fn empty_of(&self, condition: &Condition) -> Vec<Cell> {
        condition.cells.iter().copied().filter(|&cell| self.position.digit(cell).is_none()).collect()
    }

    /// What the empty cells must make, if the condition just adds them up.
    fn rest_of(&self, condition: &Condition) -> Option<i32> {
        let (mut terms, total) = terms(condition)?;
        let placed = condition.cells.iter().filter_map(|&cell| self.position.digit(cell));
        let sign = total.signum();
        terms.all(|term| term.1 == sign).then(|| total * sign - placed.map(|digit| i32::from(digit.get())).sum::<i32>())
    }

    /// "1+8 or 2+7", unless that would be too long.
    fn sets(&self, sets: &[DigitSet], joiner: &str) -> Option<String> {
        let spelt = |set: &DigitSet| set.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(joiner);
        let is_short = sets.len() == 1 || sets.iter().map(|set| set.len()).sum::<usize>() <= MOST_LISTED;
        (is_short && !sets.is_empty()).then(|| self.wording.or(sets.iter().map(spelt).collect()))
    }

    /// The ways that are left for a cage or a renban, or the lengths for a sandwich.
    fn ways_left(&self, condition: &Condition) -> Option<String> {
        let (size, count) = (self.position.size(), condition.cells.len() as i32);
        let sets = match condition.demand {
            Demand::Total(_) => self.sets(&self.position.fitting_combinations(condition), "+"),
            Demand::Run => {
                let options: Vec<DigitSet> = condition.cells.iter().map(|&cell| self.position.options(cell)).collect();
                let placed: DigitSet = condition.cells.iter().filter_map(|&cell| self.position.digit(cell)).collect();
                let runs = (count..=size.side() as i32).map(|top| DigitSet::between(top + 1 - count, top));
                self.sets(&Vec::from_iter(runs.filter(|&run| can_fill(&options, run)).map(|run| run - placed)), "-")
            }
            Demand::Sandwich(sum) => {
                let fillings = DigitSet::between(2, size.side() as i32 - 1);
                let fills =
                    |&count: &usize| combinations(size, count, sum).iter().any(|&set| (set - fillings).is_empty());
                let (least, most) = ((0..size.side()).find(fills)?, (0..size.side()).rfind(fills)?);
                return Some(say!(self.language, "hint-filling", least = least, most = most));
            }
            _ => None,
        };
        Some(say!(self.language, "hint-fitting-sets", sets = sets?))
    }

    /// The question, and the frames that lead up to a clue's conclusion.
    fn opening(&self, clue: &Clue, question: String) -> Explanation {
        let mut why = self.reckoning(clue, &self.with_candidates());
        let figure = self.showing(clue, self.with_candidates());
        if self.step.technique != Technique::CageCombination {
            why.extend(self.ways_left(&clue.condition).map(|text| Frame::new(text, figure)));
        }
        Explanation { look: self.look_at(clue, question, self.with_candidates()), why }
    }

    /// One removal is told, and stands for the rest.
    pub(super) fn narrowed(&self, clue: &Clue, gone: Candidate) -> Explanation {
        let mut explanation = self.opening(clue, say!(self.language, "hint-look-clue"));
        let (condition, figure) = (&clue.condition, self.showing(clue, self.with_candidates()));
        let (digit, cell) = (self.digit(gone.digit), self.at(gone.cell));
        let lost: DigitSet = self.step.remove.iter().filter(|it| it.cell == gone.cell).map(|it| it.digit).collect();
        let kept = self.wording.one_of(self.position.candidates(gone.cell) - lost);
        let so_only = say!(self.language, "hint-so-only", cell = &cell, digits = kept);
        let (mut sentences, told) = match (self.step.technique, &condition.demand, &condition.cells[..]) {
            (Technique::CageCombination, ..) => (self.combinations(condition), self.step.remove.len()),
            (Technique::SumBounds, ..) => {
                explanation.why.extend(self.bounds(condition, gone.cell).map(|text| Frame::new(text, figure.clone())));
                (vec![so_only], lost.len())
            }
            (_, Demand::Rising, _) => (vec![say!(self.language, "hint-needs-room"), so_only], lost.len()),
            (_, Demand::Pair(_), &[a, b]) => {
                let other = if a == gone.cell { b } else { a };
                let digits = self.wording.one_of(self.position.options(other));
                let text = say!(self.language, "hint-only-digit", cell = self.at(other), digits = digits);
                explanation.why.push(Frame::new(text, figure.clone()));
                (vec![so_only], lost.len())
            }
            _ => {
                match self.rest_of(condition).map(|rest| rest - i32::from(gone.digit.get())).filter(|&rest| rest > 0) {
                    Some(rest) => {
                        (vec![say!(self.language, "hint-cannot-make", digit = digit, cell = cell, total = rest)], 1)
                    }
                    None => (vec![say!(self.language, "hint-cannot-fill", digit = digit, cell = cell)], 1),
                }
            }
        };
        sentences.extend((told < self.step.remove.len()).then(|| say!(self.language, "hint-likewise")));
        explanation.why.push(self.conclude(sentences.join(" "), figure));
        explanation
    }

    fn combinations(&self, cage: &Condition) -> Vec<String> {
        let (count, total) = (self.empty_of(cage).len(), self.rest_of(cage).unwrap_or(0));
        let ways = match self.sets(&Vec::from_iter(self.position.combinations(cage)), "+") {
            Some(sets) => say!(self.language, "hint-combinations", count = count, total = total, sets = sets),
            None => say!(self.language, "hint-many-combinations", count = count, total = total),
        };
        vec![ways, say!(self.language, "hint-in-no-combination", digits = self.wording.one_of(self.removed_digits()))]
    }

    /// How much the far side of a sum can come to, and the rest of a cell's own side.
    fn bounds(&self, sum: &Condition, cell: Cell) -> impl Iterator<Item = String> {
        let all: Vec<(Cell, i32)> = terms(sum).into_iter().flat_map(|(terms, _)| terms).collect();
        let own = all.iter().find(|term| term.0 == cell).map_or(1, |term| term.1.signum());
        let span = |sign: i32| {
            let side = all.iter().filter(|term| term.0 != cell && term.1.signum() == sign);
            self.position.span(side.map(|&(cell, weight)| (cell, weight.abs()))).filter(|&(_, most)| most > 0)
        };
        let far = span(-own).map(|(least, most)| say!(self.language, "hint-other-side", least = least, most = most));
        let near = span(own).map(|(least, most)| {
            say!(self.language, "hint-other-cells", cell = self.at(cell), least = least, most = most)
        });
        far.into_iter().chain(near)
    }

    /// The last frame, once a digit is known to lie in one of some cells.
    fn out_of_sight(&self, cells: impl Iterator<Item = Cell>, digit: Digit) -> Frame {
        let places: Vec<Cell> = cells.filter(|&cell| self.position.has(Candidate { cell, digit })).collect();
        let figure = self.pattern(&places, DigitSet::only(digit));
        self.conclude(say!(self.language, "hint-wing-end", digit = self.digit(digit)), figure)
    }

    pub(super) fn needed(&self, clue: &Clue, digit: Digit) -> Explanation {
        let mut explanation = self.opening(clue, say!(self.language, "hint-look-needed"));
        let figure = self.pattern(&clue.condition.cells, DigitSet::only(digit));
        explanation.why.push(Frame::new(say!(self.language, "hint-needed", digit = self.digit(digit)), figure));
        explanation.why.push(self.out_of_sight(clue.condition.cells.iter().copied(), digit));
        explanation
    }

    pub(super) fn common_peer(&self, house: House, digit: Digit) -> Explanation {
        let (name, within) = (self.digit(digit), self.within(house));
        let look = say!(self.language, "hint-look-place", digit = &name, house = &within);
        let end = self.out_of_sight(self.topology.cells_of(house), digit);
        let figure = self.pattern_in(&[house], &end.figure.cells, DigitSet::only(digit));
        let text = say!(self.language, "hint-common-peer", digit = name, house = within);
        Explanation { look: self.look_in(&[house], look), why: vec![Frame::new(text, figure), end] }
    }

    pub(super) fn blocked(&self, Blocked { cage, struck, blocker }: &Blocked) -> Explanation {
        let mut explanation = self.opening(cage, say!(self.language, "hint-look-clue"));
        let shortened = || self.sets(&struck[..1], "+").unwrap_or_default() + ", …";
        let sets = self.sets(struck, "+").unwrap_or_else(shortened);
        let mut figure = self.showing(cage, self.with_candidates());
        let text = match blocker {
            &Blocker::Cell(cell) => {
                self.mark(&mut figure, &[cell], self.position.candidates(cell), Role::Off);
                say!(self.language, "hint-blocked-by-cell", sets = sets, cell = self.at(cell))
            }
            Blocker::Cage(Clue { condition, .. }) => {
                self.mark(&mut figure, &condition.cells, self.position.size().all_digits(), Role::Off);
                say!(self.language, "hint-blocked-by-cage", sets = sets, cell = self.at(condition.cells[0]))
            }
            &Blocker::Digit(house, digit) => {
                figure.houses.push(house);
                self.mark(&mut figure, &Vec::from_iter(self.topology.cells_of(house)), DigitSet::only(digit), Role::On);
                let (digit, house) = (self.digit(digit), self.within(house));
                say!(self.language, "hint-blocked-by-digit", sets = sets, digit = digit, house = house)
            }
        };
        explanation.why.push(Frame::new(text, figure.clone()));
        let end = say!(self.language, "hint-blocked-end", digits = self.wording.one_of(self.removed_digits()));
        explanation.why.push(self.conclude(end, figure));
        explanation
    }

    pub(super) fn same_numbers(&self, leftovers: &Leftovers) -> String {
        let (lines, house) = (self.within_all(&leftovers.lines), self.within_all(&leftovers.regions));
        say!(self.language, "hint-same-numbers", lines = lines, house = house)
    }

    pub(super) fn leftovers(&self, leftovers: &Leftovers) -> Explanation {
        let Leftovers { lines, regions, inside, outside } = leftovers;
        let look = [self.same_numbers(leftovers), say!(self.language, "hint-look-leftovers")].join(" ");
        let part = |text, houses, cells| Frame::new(text, self.pattern_in(houses, cells, DigitSet::EMPTY));
        let end = say!(self.language, "hint-leftovers-end", digits = self.wording.one_of(self.removed_digits()));
        let why = vec![
            part(say!(self.language, "hint-leftovers-first", lines = self.within_all(lines)), lines, inside),
            part(say!(self.language, "hint-leftovers-second"), regions, outside),
            self.conclude(end, self.pattern_in(lines, &[&inside[..], outside].concat(), DigitSet::EMPTY)),
        ];
        Explanation { look: self.look_in(lines, look), why }
    }
}
