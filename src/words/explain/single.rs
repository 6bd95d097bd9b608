//! Steps that place a digit, drawn with beams so that they need no reading.

use super::frame::{Explanation, Frame};
use super::sight::Way;
use super::teller::Teller;
use crate::engine::figure::{Beam, Figure, Role};
use crate::engine::logic::{Locked, Subset};
use crate::engine::rules::Parity;
use crate::engine::{Candidate, Cell, Digit, DigitSet, House, Rule};
use crate::words::say;

fn in_line(a: Cell, b: Cell) -> bool {
    a.row() == b.row() || a.column() == b.column()
}

/// Crosses out cells, with a beam to the farthest in each straight direction.
fn shine(figure: &mut Figure, from: Cell, cells: &[Cell]) {
    let direction = |cell: Cell| (cell.row().cmp(&from.row()), cell.column().cmp(&from.column()));
    let distance = |cell: Cell| cell.row().abs_diff(from.row()) + cell.column().abs_diff(from.column());
    let hides = |far: Cell, near: Cell| {
        in_line(from, near) && direction(far) == direction(near) && distance(far) > distance(near)
    };
    let ends = cells.iter().filter(|&&cell| !cells.iter().any(|&other| hides(other, cell)));
    figure.beams.extend(ends.map(|&to| Beam { from, to }));
    figure.crossed.extend(cells);
}

impl Teller<'_> {
    fn empty_cells(&self, house: House) -> impl Iterator<Item = Cell> {
        self.topology.cells_of(house).filter(|&cell| self.position.digit(cell).is_none())
    }

    fn cells_with(&self, digit: Digit) -> impl Iterator<Item = Cell> {
        self.position.size().cells().filter(move |&cell| self.position.digit(cell) == Some(digit))
    }

    pub(super) fn mark_on(&self, cell: Cell) -> Option<Parity> {
        let mut marks = self.position.rules().list().iter();
        marks.find_map(|rule| {
            if let &Rule::Parity(mark) = rule { Some(mark).filter(|mark| mark.cell() == cell) } else { None }
        })
    }

    /// The odd or even mark that keeps a digit out of a cell.
    fn barring(&self, cell: Cell, digit: Digit) -> Option<Parity> {
        self.mark_on(cell).filter(|mark| !mark.digits(self.position.size()).contains(digit))
    }

    /// Crosses out the empty cells of a house but those `spared`, with as few placed digits as it can.
    /// If only an earlier step explains some, the digit's candidates are shown too.
    fn cross_out(&self, figure: &mut Figure, house: House, digit: Digit, spared: &[Cell]) {
        let mut left: Vec<_> = self.empty_cells(house).filter(|cell| !spared.contains(cell)).collect();
        loop {
            let hits = |from| left.iter().copied().filter(move |&cell| self.topology.sees(from, cell));
            let worth = |&from: &Cell| (hits(from).count(), hits(from).filter(|&cell| in_line(from, cell)).count());
            let Some(from) = self.cells_with(digit).max_by_key(worth).filter(|from| worth(from).0 > 0) else { break };
            figure.ringed.push(from);
            shine(figure, from, &hits(from).collect::<Vec<_>>());
            left.retain(|&cell| !self.topology.sees(from, cell));
        }
        figure.crossed.extend(left.extract_if(.., |&mut cell| self.barring(cell, digit).is_some()));
        if !left.is_empty() {
            figure.candidates = Some(self.position.all_candidates());
            figure.crossed.extend(left);
        }
    }

    fn look_for_place(&self, house: House, digit: Digit) -> Frame {
        let text = say!(self.language, "hint-look-place", digit = self.digit(digit), house = self.within(house));
        Frame::new(text, Figure::shading([house]))
    }

    pub(super) fn last_cell(&self, house: House, place: Candidate) -> Explanation {
        let (digit, within) = (self.digit(place.digit), self.within(house));
        let ringed = self.topology.cells_of(house).filter(|&cell| cell != place.cell).collect();
        let look = say!(self.language, "hint-look-last-cell", house = within.as_str());
        let why = Frame::new(
            say!(self.language, "hint-last-cell", digit = digit, house = within),
            Figure { target: Some(place.cell), ringed, ..Figure::shading([house]) },
        );
        Explanation { look: Frame::new(look, Figure::shading([house])), why: vec![why] }
    }

    pub(super) fn hidden_single(&self, house: House, place: Candidate) -> Explanation {
        let (digit, within) = (self.digit(place.digit), self.within(house));
        let mut figure = Figure { target: Some(place.cell), ..Figure::shading([house]) };
        self.cross_out(&mut figure, house, place.digit, &[place.cell]);
        let text = match figure.candidates {
            None => self.hidden_by_rule(&figure, house, place.digit).unwrap_or_else(|| {
                say!(self.language, "hint-hidden-single", digit = digit, house = within, others = figure.crossed.len())
            }),
            Some(_) => say!(self.language, "hint-hidden-single-later", digit = digit, house = within),
        };
        Explanation { look: self.look_for_place(house, place.digit), why: vec![Frame::new(text, figure)] }
    }

    /// `None` if rows, columns and boxes explain every cross.
    fn hidden_by_rule(&self, figure: &Figure, house: House, digit: Digit) -> Option<String> {
        let plainest = |&cell: &Cell| figure.ringed.iter().filter_map(|&from| self.way(from, cell)).min();
        let ways: Vec<Way> = figure.crossed.iter().filter_map(plainest).collect();
        let mark =
            figure.crossed.iter().filter(|cell| plainest(cell).is_none()).find_map(|&cell| self.barring(cell, digit));
        let (language, digit) = (self.language, self.digit(digit));
        (mark.is_some() || ways.iter().any(|way| way.rule().is_some())).then(|| {
            let sentences = [
                Some(say!(language, "hint-only-place", digit = &digit, house = self.within(house))),
                mark.map(|mark| say!(language, "hint-mark-bars", kind = Rule::from(mark).kind().name())),
                (!ways.is_empty()).then(|| say!(language, "hint-rest-see", digit = &digit, ways = self.ways(ways))),
            ];
            Vec::from_iter(sentences.into_iter().flatten()).join(" ")
        })
    }

    /// Rings one of each of these digits that a cell sees, with a beam to it. Gives those that it does not see.
    pub(super) fn ring_rivals(&self, figure: &mut Figure, cell: Cell, digits: DigitSet) -> DigitSet {
        let mut unseen = DigitSet::EMPTY;
        let plainness = |&from: &Cell| (in_line(from, cell), self.way(from, cell).and_then(Way::rule).is_none());
        for other in digits.iter() {
            match self.cells_with(other).filter(|&from| self.topology.sees(from, cell)).max_by_key(plainness) {
                Some(from) => figure.ringed.push(from),
                None => unseen = unseen.with(other),
            }
        }
        figure.beams = figure.ringed.iter().map(|&from| Beam { from, to: cell }).collect();
        unseen
    }

    pub(super) fn naked_single(&self, Candidate { cell, digit }: Candidate) -> Explanation {
        let (size, mark) = (self.position.size(), self.mark_on(cell));
        let bare = Figure { target: Some(cell), ..Figure::shading(self.topology.all_houses_of(cell)) };
        let mut figure = bare.clone();
        let others = mark.map_or(size.all_digits(), |mark| mark.digits(size)).without(digit);
        let unseen = self.ring_rivals(&mut figure, cell, others);
        let (digit, at) = (self.digit(digit), self.at(cell));
        let ways: Vec<Way> = figure.ringed.iter().filter_map(|&from| self.way(from, cell)).collect();
        if mark.is_some() || ways.iter().any(|way| way.rule().is_some()) {
            let language = self.language;
            let sentences = [
                mark.map(|mark| say!(language, "hint-parity", kind = Rule::from(mark).kind().name(), cell = &at)),
                (!unseen.is_empty())
                    .then(|| say!(language, "hint-ruled-out-earlier", digits = self.wording.all_of(unseen))),
            ];
            let only = say!(language, "hint-only-digit", cell = &at, digits = digit);
            let rest = (!ways.is_empty()).then(|| say!(language, "hint-rest-stand", ways = self.ways(ways)));
            let texts = [Vec::from_iter(sentences.into_iter().flatten()), [only].into_iter().chain(rest).collect()];
            let why =
                texts.iter().filter(|text| !text.is_empty()).map(|text| Frame::new(text.join(" "), figure.clone()));
            let look = Frame::new(say!(language, "hint-look-cell-ruled", cell = at), bare);
            return Explanation { look, why: why.collect() };
        }
        let look = Frame::new(say!(self.language, "hint-look-cell", cell = at.as_str()), bare);
        let text = if unseen.is_empty() {
            say!(self.language, "hint-naked-single", digit = digit, cell = at)
        } else {
            say!(
                self.language,
                "hint-naked-single-later",
                digit = digit,
                cell = at,
                digits = self.wording.all_of(unseen)
            )
        };
        Explanation { look, why: vec![Frame::new(text, figure)] }
    }

    pub(super) fn direct_locked(&self, locked: &Locked, house: House, place: Candidate) -> Explanation {
        let (digit, cover) = (self.digit(locked.digit), self.within(locked.cover));
        let (first, second) = (self.within(locked.house), self.within(house));
        let look = Frame::new(
            say!(self.language, "hint-look-direct", digit = &digit, house = &first, other = &second),
            Figure::shading([locked.house, house]),
        );
        let mut lock = Figure { cells: locked.cells.clone(), ..Figure::shading([locked.house]) };
        self.cross_out(&mut lock, locked.house, locked.digit, &locked.cells);

        let mut single = Figure { cells: locked.cells.clone(), target: Some(place.cell), ..Figure::shading([house]) };
        let is_barred = |&cell: &Cell| {
            self.topology.houses_of(cell).contains(&locked.cover)
                && self.position.candidates(cell).contains(locked.digit)
        };
        let mut spared: Vec<_> = self.empty_cells(house).filter(is_barred).collect();
        locked.cells.iter().take(1).for_each(|&from| shine(&mut single, from, &spared));
        spared.push(place.cell);
        self.cross_out(&mut single, house, locked.digit, &spared);

        let lock_text = say!(self.language, "hint-locked", digit = &digit, house = first, cover = cover);
        let single_text =
            say!(self.language, "hint-direct-single", digit = digit, house = second, cell = self.at(place.cell));
        Explanation { look, why: vec![Frame::new(lock_text, lock), Frame::new(single_text, single)] }
    }

    pub(super) fn direct_hidden_set(&self, set: &Subset, place: Candidate) -> Explanation {
        // Players at this level keep few notes, so only the house that matters gets any.
        let size = self.position.size();
        let shown = |cell| {
            if self.topology.area(set.house).contains(cell) { self.position.candidates(cell) } else { DigitSet::EMPTY }
        };
        let candidates = Some(size.cells().map(shown).collect());
        let figure = Figure { houses: vec![set.house], candidates, ..self.pattern(&set.cells, set.digits) };
        let mut single = figure.clone();
        self.mark(&mut single, &set.cells, DigitSet::only(place.digit), Role::Removed);
        let (digit, house, cell) = (self.digit(place.digit), self.within(set.house), self.at(place.cell));
        let text = say!(self.language, "hint-direct-single", digit = digit, house = house, cell = cell);
        Explanation {
            look: Frame::new(self.look_for_hidden_set(set), Figure::shading([set.house])),
            why: vec![Frame::new(self.tell_hidden_set(set), figure), self.conclude(text, single)],
        }
    }

    pub(super) fn trial(&self, Candidate { cell, digit }: Candidate) -> Explanation {
        let figure = Figure { target: Some(cell), ..self.with_candidates() };
        let (choices, at) = (self.wording.one_of(self.position.candidates(cell)), self.at(cell));
        let look = say!(self.language, "hint-look-trial", digits = choices, cell = &at);
        let text = say!(self.language, "hint-trial", digit = self.digit(digit), cell = at);
        Explanation { look: Frame::new(look, figure.clone()), why: vec![Frame::new(text, figure)] }
    }
}
