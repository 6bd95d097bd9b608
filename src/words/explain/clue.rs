//! What a clue asks, and where a sum of innies or outies comes from.

use super::frame::Frame;
use super::teller::Teller;
use crate::engine::figure::Figure;
use crate::engine::logic::{Balance, Clue, Source, terms};
use crate::engine::rules::{Demand, Relation};
use crate::engine::{Cell, House, Rule};
use crate::words::say;

impl Teller<'_> {
    /// One sentence that the rest builds on.
    pub(super) fn statement(&self, clue: &Clue) -> String {
        let no_repeat = |house| say!(self.language, "hint-no-repeat", house = house);
        match (&clue.source, &clue.condition.demand) {
            (Source::House(house), _) => no_repeat(self.within(*house)),
            (Source::Balance(balance), _) => {
                let (house, total) = (self.within_all(&balance.houses), self.total_of(&balance.houses));
                say!(self.language, "hint-house-total", house = house, total = total)
            }
            (Source::Rule(Rule::Cage(cage)), Demand::Distinct) => {
                no_repeat(say!(self.language, "hint-in-cage", cell = self.at(cage.cells[0])))
            }
            (Source::Rule(Rule::ExtraRegion(region)), _) => {
                no_repeat(say!(self.language, "hint-in-extra-region", cell = self.at(region.cells[0])))
            }
            (Source::Rule(rule), demand) => {
                let first = rule.cells(self.position.size()).first().copied().unwrap_or(clue.condition.cells[0]);
                let (kind, number) = (rule.kind().name(), self.number_of(demand));
                say!(self.language, "hint-clue", kind = kind, cell = self.at(first), number = number)
            }
        }
    }

    fn number_of(&self, demand: &Demand) -> String {
        use Relation::*;
        match demand {
            Demand::Total(sum) | Demand::Sandwich(sum) => sum.to_string(),
            Demand::Sum { total, .. } => total.to_string(),
            Demand::Pair(Difference(number) | Apart(number) | Ratio(number) | Sum(number)) => number.to_string(),
            Demand::Holds(digits) => self.wording.and(digits.iter().map(|&digit| self.digit(digit)).collect()),
            _ => String::new(),
        }
    }

    fn total_of(&self, houses: &[House]) -> i32 {
        houses.len() as i32 * i32::from(self.position.size().all_digits().sum())
    }

    /// Adds to a figure the cells of a clue, and the houses that it comes from.
    pub(super) fn showing(&self, clue: &Clue, figure: Figure) -> Figure {
        let houses = match &clue.source {
            Source::Balance(balance) => balance.houses.clone(),
            Source::House(house) => vec![*house],
            Source::Rule(_) => Vec::new(),
        };
        Figure { houses, cells: clue.condition.cells.clone(), ..figure }
    }

    /// The statement, and a question about it.
    pub(super) fn look_at(&self, clue: &Clue, question: String, figure: Figure) -> Frame {
        let (mut figure, mut question) = (self.showing(clue, figure), question);
        if matches!(clue.source, Source::Balance(_)) {
            figure.cells.clear();
            question = say!(self.language, "hint-look-balance");
        }
        Frame::new([self.statement(clue), question].join(" "), figure)
    }

    /// How the statement leads to the clue's own sum. A rule's clue needs none.
    pub(super) fn reckoning(&self, clue: &Clue, figure: &Figure) -> Vec<Frame> {
        let (Source::Balance(balance), Some((terms, total))) = (&clue.source, terms(&clue.condition)) else {
            return Vec::new();
        };
        let side =
            |sign: i32| -> Vec<Cell> { terms.clone().filter(|term| term.1 == sign).map(|term| term.0).collect() };
        let frame = |text, cells| Frame::new(text, Figure { cells, ..self.showing(clue, figure.clone()) });
        let sign = if total < 0 { -1 } else { 1 };
        let (larger, smaller) = (side(sign), side(-sign));
        if smaller.is_empty() {
            return vec![frame(self.one_sided(balance, total), larger)];
        }
        vec![
            frame(say!(self.language, "hint-difference-first"), larger),
            frame(say!(self.language, "hint-difference-second", total = total.abs()), smaller),
        ]
    }

    /// Innies have a total above 0, and outies one below.
    fn one_sided(&self, balance: &Balance, total: i32) -> String {
        let is_plain = |clue: &Clue| terms(&clue.condition).is_some_and(|(mut terms, _)| terms.all(|term| term.1 == 1));
        let known = self.total_of(&balance.houses) - total;
        if !balance.added.is_empty() || !balance.taken.iter().all(is_plain) {
            say!(self.language, "hint-balance", total = total.abs())
        } else if total > 0 {
            say!(self.language, "hint-innies", known = known, total = total)
        } else {
            say!(self.language, "hint-outies", known = known, total = -total)
        }
    }
}
