//! A supposition that is followed through a variant's rules, a frame for each thing that follows.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::{Figure, Role};
use crate::engine::logic::{Claim, Clue, Reason, Sequel, Source, WhatIf};
use crate::engine::{Candidate, Cell, Digit, DigitSet, Position};
use crate::words::say;

/// The telling so far.
struct Story<'a> {
    teller: &'a Teller<'a>,
    position: Position,
    supposed: Vec<Candidate>,
    frames: Vec<Frame>,
    /// The clue that the last frame spoke of.
    last_clue: Option<&'a Clue>,
}

impl Teller<'_> {
    pub(super) fn what_if(&self, what_if: &WhatIf, start: Candidate) -> Explanation {
        let (digit, cell) = (self.digit(start.digit), self.at(start.cell));
        let figure = self.pattern(&[start.cell], DigitSet::only(start.digit));
        let look = say!(self.language, "hint-look-chain", digit = &digit, cell = &cell, holds = "true");
        let position = self.position.clone();
        let mut story = Story { teller: self, position, supposed: Vec::new(), frames: Vec::new(), last_clue: None };
        story.place(start, say!(self.language, "hint-suppose", digit = &digit, cell = &cell, holds = "true"));
        what_if.sequels.iter().for_each(|sequel| story.link(sequel));
        story.end(&what_if.dead_end);
        let end = say!(self.language, "hint-supposed-wrongly", digit = digit, cell = cell, holds = "false");
        story.frames.push(self.conclude(end, figure.clone()));
        Explanation { look: Frame::new(look, figure), why: story.frames }
    }
}

impl<'a> Story<'a> {
    /// The notes as they would now be, with the supposed digits marked.
    fn figure(&self, cells: Vec<Cell>) -> Figure {
        let mut candidates = self.position.all_candidates();
        for place in &self.supposed {
            candidates[self.position.size().index(place.cell)] = DigitSet::only(place.digit);
        }
        let marks = self.supposed.iter().map(|&place| (place, Role::On)).collect();
        Figure { cells, candidates: Some(candidates), marks, ..Figure::default() }
    }

    fn tell(&mut self, text: String, cells: Vec<Cell>) -> &mut Figure {
        let (figure, index) = (self.figure(cells), self.frames.len());
        self.frames.push(Frame::new(text, figure));
        self.last_clue = None;
        &mut self.frames[index].figure
    }

    /// Notes that the digit removes by a variant's rule would vanish without a word, so that rule is named.
    fn place(&mut self, place: Candidate, text: String) -> &mut Figure {
        let teller = self.teller;
        let peers =
            teller.topology.peers(place.cell).iter().filter(|&cell| self.position.has(Candidate { cell, ..place }));
        let ways: Vec<_> =
            peers.filter_map(|peer| teller.way(place.cell, peer)).filter(|way| way.rule().is_some()).collect();
        if self.supposed.is_empty() && !ways.is_empty() {
            self.tell(say!(teller.language, "hint-sight", ways = teller.ways(ways)), vec![place.cell]);
        }
        self.position.place(place);
        self.supposed.push(place);
        self.tell(text, vec![place.cell])
    }

    /// Says what a clue asks, unless that has just been said.
    fn introduce(&mut self, clue: &'a Clue) {
        if self.last_clue != Some(clue) {
            let (teller, figure) = (self.teller, self.figure(Vec::new()));
            let mut opening = teller.showing(clue, figure.clone());
            opening.cells.retain(|_| matches!(clue.source, Source::Rule(_)));
            self.frames.push(Frame::new(teller.statement(clue), opening));
            self.frames.extend(teller.reckoning(clue, &figure));
        }
    }

    fn places(&self, cells: impl Iterator<Item = Cell>, digit: Digit) -> Vec<Cell> {
        cells.filter(|&cell| self.position.has(Candidate { cell, digit })).collect()
    }

    /// A sequel's frames all work towards its first result.
    fn link(&mut self, sequel: &'a Sequel) {
        let start = self.frames.len();
        self.go_on(sequel);
        let result = sequel.place.or(sequel.remove.first().copied());
        let claim = result.map(|candidate| Claim { candidate, holds: sequel.place.is_some() });
        self.frames[start..].iter_mut().for_each(|frame| frame.claim = frame.claim.or(claim));
    }

    fn go_on(&mut self, sequel: &'a Sequel) {
        let (teller, language) = (self.teller, self.teller.language);
        match (&sequel.reason, sequel.place) {
            (&Reason::LastPlace(house, digit), Some(place)) => {
                let (digit, within, cell) = (teller.digit(digit), teller.within(house), teller.at(place.cell));
                let text = say!(language, "hint-forced-place", digit = digit, house = within, cell = cell);
                self.place(place, text).houses.push(house);
            }
            (_, Some(place)) => {
                let (digit, cell) = (teller.digit(place.digit), teller.at(place.cell));
                self.place(place, say!(language, "hint-forced-digit", digit = digit, cell = cell));
            }
            (&Reason::Locked(house, digit), _) => {
                let text =
                    say!(language, "hint-common-peer", digit = teller.digit(digit), house = teller.within(house));
                self.tell(text, self.places(teller.topology.cells_of(house), digit)).houses.push(house);
                self.bar(&sequel.remove);
            }
            (Reason::Needed(clue, digit), _) => {
                self.introduce(clue);
                self.tell(say!(language, "hint-needed", digit = teller.digit(*digit)), clue.condition.cells.clone());
                self.bar(&sequel.remove);
            }
            (Reason::Clue(clue), _) => {
                self.introduce(clue);
                sequel.remove.chunk_by(|a, b| a.cell == b.cell).for_each(|gone| self.narrow(gone));
                self.last_clue = Some(clue);
            }
            (Reason::WhatIf(inner), _) => sequel.remove.iter().for_each(|&also| self.digress(inner, also)),
            (Reason::LastDigit(_) | Reason::LastPlace(..), None) => {}
        }
    }

    /// A second supposition, which is taken back when it fails.
    fn digress(&mut self, inner: &'a WhatIf, also: Candidate) {
        let (teller, position, supposed) = (self.teller, self.position.clone(), self.supposed.len());
        let (digit, cell) = (teller.digit(also.digit), teller.at(also.cell));
        self.place(also, say!(teller.language, "hint-suppose-too", digit = &digit, cell = &cell));
        inner.sequels.iter().for_each(|sequel| self.link(sequel));
        self.end(&inner.dead_end);
        self.position = position;
        self.supposed.truncate(supposed);
        self.strike(&[also], say!(teller.language, "hint-so-not", digit = digit, cells = cell), vec![also.cell]);
    }

    /// Candidates for one digit go, a few cells to a frame.
    fn bar(&mut self, remove: &[Candidate]) {
        let (teller, marked) = (self.teller, self.frames[self.frames.len() - 1].figure.cells.clone());
        for some in remove.chunks(4) {
            let cells = teller.at_each(&Vec::from_iter(some.iter().map(|gone| gone.cell)));
            let text = say!(teller.language, "hint-so-not", digit = teller.digit(some[0].digit), cells = cells);
            self.strike(some, text, marked.clone());
        }
    }

    /// Candidates of one cell go.
    fn narrow(&mut self, remove: &[Candidate]) {
        let (teller, cell) = (self.teller, remove[0].cell);
        let kept = self.position.candidates(cell) - remove.iter().map(|gone| gone.digit).collect();
        let text = say!(teller.language, "hint-so-only", cell = teller.at(cell), digits = teller.wording.one_of(kept));
        self.strike(remove, text, vec![cell]);
    }

    fn strike(&mut self, remove: &[Candidate], text: String, cells: Vec<Cell>) {
        let figure = self.tell(text, cells);
        remove.iter().for_each(|&gone| figure.mark(gone, Role::Off));
        remove.iter().for_each(|&gone| self.position.remove(gone));
    }

    fn end(&mut self, dead_end: &'a Reason) {
        let (teller, language) = (self.teller, self.teller.language);
        match dead_end {
            &Reason::LastDigit(cell) => {
                self.tell(say!(language, "hint-no-digit-left", cell = teller.at(cell)), vec![cell]);
            }
            &(Reason::LastPlace(house, digit) | Reason::Locked(house, digit)) => {
                let text =
                    say!(language, "hint-no-place-left", digit = teller.digit(digit), house = teller.within(house));
                self.tell(text, Vec::new()).houses.push(house);
            }
            Reason::Clue(clue) | Reason::Needed(clue, _) => {
                self.introduce(clue);
                self.tell(say!(language, "hint-cannot-be-met"), clue.condition.cells.clone());
            }
            Reason::WhatIf(_) => {}
        }
    }
}
