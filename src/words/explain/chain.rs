//! Chains, a frame for each line of their script.

use super::frame::{Explanation, Frame};
use super::phrase::truth;
use super::script::{Ground, Line, Script};
use super::teller::Teller;
use crate::engine::figure::{Figure, Link, Role};
use crate::engine::logic::{Claim, Evidence, Inference, Split, Step};
use crate::engine::{Candidate, CellSet, DigitSet};
use crate::words::{Tell, say};

/// Tells a step within a step.
pub(super) type Inner = fn(&Teller<'_>) -> Explanation;

fn draw_ruled_out(figure: &mut Figure, script: &Script<'_>, candidate: Candidate) {
    figure.mark(candidate, Role::Off);
    let link = script.rival(candidate).map(|from| Link { from, to: candidate, strong: false });
    figure.links.extend(link.filter(|link| !figure.links.contains(link)));
}

fn draw(figure: &mut Figure, script: &Script<'_>, line: &Line<'_>) {
    let Claim { candidate: to, holds } = line.claim;
    line.premises.iter().for_each(|&gone| draw_ruled_out(figure, script, gone));
    if let Ground::Last(_) = line.ground {
        figure.links.extend(line.premises.iter().map(|&from| Link { from, to, strong: true }));
    }
    match line.ground {
        Ground::Supposed | Ground::Last(_) if holds => figure.mark(to, Role::On),
        _ => draw_ruled_out(figure, script, to),
    }
    figure.cells = vec![to.cell];
    figure.houses = match line.ground {
        Ground::Last(house) | Ground::Emptied(house) => Vec::from_iter(house),
        _ => Vec::new(),
    };
}

impl Teller<'_> {
    /// The script of a proof, or of one of its cases.
    pub(super) fn script<'a>(&self, proof: &'a [Inference]) -> Script<'a> {
        let script = Script::new(proof, |a, b| self.way(a.cell, b.cell)?.rule());
        match (&self.step.evidence, proof.last()) {
            (Evidence::Contradiction(_), Some(last)) => script.ending_empty(last.claim.candidate),
            _ => script,
        }
    }

    /// A chain from one supposition, to a second candidate or to a contradiction.
    pub(super) fn chain(&self, proof: &[Inference], inner: Inner) -> Explanation {
        let (start, end, script) = (proof[0].claim, proof[proof.len() - 1].claim.candidate, self.script(proof));
        let (digit, cell, holds) =
            (self.digit(start.candidate.digit), self.at(start.candidate.cell), truth(start.holds));
        let look = say!(self.language, "hint-look-chain", digit = &digit, cell = &cell, holds = holds);
        let suppose = say!(self.language, "hint-suppose", digit = &digit, cell = &cell, holds = holds);
        let (mut why, mut figure) = self.follow(&script, suppose, inner);
        let text = if end == start.candidate && !start.holds {
            say!(self.language, "hint-chain-returns", digit = digit, cell = cell)
        } else if let Evidence::Contradiction(_) = self.step.evidence {
            why.extend(self.clash(&script, end, &mut figure));
            say!(self.language, "hint-supposed-wrongly", digit = digit, cell = cell, holds = truth(!start.holds))
        } else {
            [say!(self.language, "hint-chain-ends", digit = digit, cell = cell), self.every_case()].join(" ")
        };
        why.push(self.conclude(text, Figure { cells: vec![start.candidate.cell], houses: Vec::new(), ..figure }));
        let only = DigitSet::only(start.candidate.digit);
        Explanation { look: Frame::new(look, self.pattern(&[start.candidate.cell], only)), why }
    }

    /// The conclusion of an argument by cases.
    pub(super) fn every_case(&self) -> String {
        match self.step.place {
            Some(Candidate { cell, digit }) => {
                say!(self.language, "hint-every-case-places", digit = self.digit(digit), cell = self.at(cell))
            }
            None => say!(self.language, "hint-every-case-removes", count = self.step.remove.len()),
        }
    }

    /// `None` if the last line has said it.
    fn clash(&self, script: &Script<'_>, end: Candidate, figure: &mut Figure) -> Option<Frame> {
        if matches!(script.lines.last()?.ground, Ground::Emptied(_)) {
            return None;
        }
        draw_ruled_out(figure, script, end);
        figure.mark(end, Role::On);
        let (digit, cell) = (self.digit(end.digit), self.at(end.cell));
        let rival = script.rival(end).filter(|_| script.saying(end, false).is_none());
        let text = match rival {
            None => say!(self.language, "hint-clash-earlier", digit = digit, cell = cell),
            Some(rival) if rival.cell == end.cell => {
                say!(self.language, "hint-clash-in-cell", digit = self.digit(rival.digit), other = digit, cell = cell)
            }
            Some(rival) => {
                let house = self.within(self.topology.around(CellSet::from_iter([rival.cell, end.cell])).last()?);
                let here = self.at(rival.cell);
                say!(self.language, "hint-clash-in-house", digit = digit, house = house, cell = here, there = cell)
            }
        };
        let cells = CellSet::from_iter(rival.into_iter().chain([end]).map(|it| it.cell)).to_vec();
        Some(Frame::new(text, Figure { cells, houses: Vec::new(), ..figure.clone() }))
    }

    pub(super) fn cases(&self, split: Split, branches: &[Vec<Inference>], inner: Inner) -> Explanation {
        let (mut start, mut ends, mut why) = (self.with_candidates(), self.with_candidates(), Vec::new());
        for (index, proof) in branches.iter().enumerate() {
            let (Claim { candidate, holds }, script) = (proof[0].claim, self.script(proof));
            start.mark(candidate, Role::On);
            start.cells.push(candidate.cell);
            let suppose = say!(
                self.language,
                "hint-suppose-case",
                case = index + 1,
                count = branches.len(),
                digit = self.digit(candidate.digit),
                cell = self.at(candidate.cell),
                holds = truth(holds),
            );
            why.extend(self.follow(&script, suppose, inner).0);
            if let Some(from) = script.rival(proof[proof.len() - 1].claim.candidate) {
                ends.mark(from, Role::On);
                ends.links.extend(self.step.remove.iter().map(|&to| Link { from, to, strong: false }));
            }
        }
        start.cells.dedup();
        why.push(self.conclude(self.every_case(), ends));
        Explanation { look: Frame::new(self.tell_split(split, branches.len()), start), why }
    }

    fn tell_split(&self, split: Split, count: usize) -> String {
        match split {
            Split::Cell(cell) => {
                let digits = self.wording.one_of(self.position.candidates(cell));
                say!(self.language, "hint-look-cases-cell", cell = self.at(cell), digits = digits)
            }
            Split::House(house, digit) => {
                let (digit, house) = (self.digit(digit), self.within(house));
                say!(self.language, "hint-look-cases-house", digit = digit, house = house, count = count)
            }
            Split::Candidate(Candidate { cell, digit }) => {
                say!(self.language, "hint-look-cases-candidate", digit = self.digit(digit), cell = self.at(cell))
            }
        }
    }

    /// The frames for a supposition and all that follows, and the drawing of them all.
    fn follow(&self, script: &Script<'_>, suppose: String, inner: Inner) -> (Vec<Frame>, Figure) {
        let (mut frames, mut figure, named) = (Vec::new(), self.with_candidates(), script.named());
        let label = |line: &usize| named.binary_search(line).ok().map(|order| self.label(order));
        for (at, line) in script.lines.iter().enumerate() {
            draw(&mut figure, script, line);
            let lead = match script.follows_on(at) || line.rests_on.is_empty() {
                true => say!(self.language, "hint-then"),
                false => say!(
                    self.language,
                    "hint-by",
                    labels = self.wording.and(line.rests_on.iter().filter_map(label).collect())
                ),
            };
            let sentence = self.tell_line(line, lead).unwrap_or_else(|| suppose.clone());
            let text = Vec::from_iter(label(&at).into_iter().chain([sentence])).join(" ");
            let is_a_link = !matches!(line.ground, Ground::Supposed | Ground::Emptied(_));
            frames.push(Frame { claim: is_a_link.then_some(line.claim), ..Frame::new(text, figure.clone()) });
            if let Ground::Lemma(step) = line.ground {
                frames.extend(self.lemma(step, line.premises, inner));
            }
        }
        (frames, figure)
    }

    fn lemma(&self, step: &Step, premises: &[Candidate], inner: Inner) -> impl Iterator<Item = Frame> + use<> {
        let position = self.position.without(premises);
        let told = inner(&Teller { nesting: self.nesting + 1, ..Teller::new(step, &position, self.wording) });
        // Only the first frame says what the cases are.
        let split = matches!(step.evidence, Evidence::Cases(..)).then_some(told.look);
        split.into_iter().chain(told.why).map(Frame::deeper)
    }

    /// "(a)" to "(z)", then "(aa)". Within a step within a step, "(a2)".
    fn label(&self, order: usize) -> String {
        let letters = char::from(b'a' + (order % 26) as u8).to_string().repeat(order / 26 + 1);
        if self.nesting == 0 { format!("({letters})") } else { format!("({letters}{})", self.nesting + 1) }
    }

    /// `None` for the supposition.
    fn tell_line(&self, line: &Line<'_>, lead: String) -> Option<String> {
        let (digit, cell) = (self.digit(line.claim.candidate.digit), self.at(line.claim.candidate.cell));
        let not =
            |reason| say!(self.language, "hint-link-not", lead = &lead, digit = &digit, cell = &cell, reason = reason);
        Some(match line.ground {
            Ground::Supposed => return None,
            Ground::Last(None) => {
                let lost = self.wording.all_of(line.premises.iter().map(|gone| gone.digit).collect());
                say!(self.language, "hint-link-digit", lead = lead, cell = cell, lost = lost, digit = digit)
            }
            Ground::Last(Some(house)) => {
                say!(
                    self.language,
                    "hint-link-place",
                    lead = lead,
                    digit = digit,
                    house = self.within(house),
                    cell = cell
                )
            }
            Ground::Emptied(None) => say!(self.language, "hint-link-no-digit", lead = lead, cell = cell),
            Ground::Emptied(Some(house)) => {
                say!(self.language, "hint-link-no-place", lead = lead, digit = digit, house = self.within(house))
            }
            Ground::Rule(kind, _) => not(kind.tell(self.language)),
            Ground::Lemma(step) => not(step.technique.tell(self.language)),
        })
    }
}
