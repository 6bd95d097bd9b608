//! Chains, a frame for each digit that they force.

use super::frame::{Explanation, Frame};
use super::teller::Teller;
use crate::engine::figure::{Figure, Link, Role};
use crate::engine::logic::{Cause, Claim, Evidence, Inference, Source, Split};
use crate::engine::{Candidate, CellSet, DigitSet, RuleKind};
use crate::words::{Tell, say};

/// Fluent selects on words.
fn truth(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}

/// The true candidate that rules this one out in a proof; `None` if it is false by supposition.
fn rival(proof: &[Inference], candidate: Candidate) -> Option<Candidate> {
    proof.iter().find_map(|inference| match inference.cause {
        Cause::Rival(rival) | Cause::Clue(rival, _) if inference.claim.candidate == candidate => Some(rival),
        _ => None,
    })
}

/// The rule of the clue through which a proof rules this candidate out, if it takes one.
fn rule_behind(proof: &[Inference], candidate: Candidate) -> Option<RuleKind> {
    let inference = proof.iter().find(|inference| inference.claim == Claim { candidate, holds: false })?;
    let Cause::Clue(_, clue) = &inference.cause else { return None };
    if let Source::Rule(rule) = &clue.source { Some(rule.kind()) } else { None }
}

fn draw_ruled_out(figure: &mut Figure, proof: &[Inference], candidate: Candidate) {
    figure.mark(candidate, Role::Off);
    let link = rival(proof, candidate).map(|from| Link { from, to: candidate, strong: false });
    figure.links.extend(link.filter(|link| !figure.links.contains(link)));
}

impl Teller<'_> {
    /// A chain from one supposition, to a second candidate or to a contradiction.
    pub(super) fn chain(&self, proof: &[Inference]) -> Explanation {
        let (start, end) = (proof[0].claim, proof[proof.len() - 1].claim.candidate);
        let (digit, cell, holds) =
            (self.digit(start.candidate.digit), self.at(start.candidate.cell), truth(start.holds));
        let look = say!(self.language, "hint-look-chain", digit = &digit, cell = &cell, holds = holds);
        let suppose = say!(self.language, "hint-suppose", digit = &digit, cell = &cell, holds = holds);
        let (mut why, mut figure) = self.follow(proof, suppose);
        figure.cells = vec![start.candidate.cell, end.cell];
        let (last, there) = (self.digit(end.digit), self.at(end.cell));
        let text = match (&self.step.evidence, rival(proof, end)) {
            (Evidence::Contradiction(_), Some(rival)) => {
                draw_ruled_out(&mut figure, proof, end);
                figure.mark(end, Role::On);
                let clash = Figure { cells: vec![rival.cell, end.cell], ..figure.clone() };
                why.push(Frame { text: self.clash(rival, end), figure: clash });
                figure.cells.truncate(1);
                say!(self.language, "hint-supposed-wrongly", digit = digit, cell = cell, holds = truth(!start.holds))
            }
            _ if end == start.candidate => say!(self.language, "hint-chain-returns", digit = digit, cell = cell),
            _ => say!(
                self.language,
                "hint-chain-ends",
                digit = digit,
                cell = cell,
                last = last,
                there = there,
                count = self.step.remove.len(),
            ),
        };
        figure.cells.dedup();
        why.push(self.conclude(text, figure));
        let only = DigitSet::only(start.candidate.digit);
        Explanation { look: Frame { text: look, figure: self.pattern(&[start.candidate.cell], only) }, why }
    }

    fn clash(&self, a: Candidate, b: Candidate) -> String {
        let (digit, cell) = (self.digit(a.digit), self.at(a.cell));
        if a.cell == b.cell {
            say!(self.language, "hint-clash-in-cell", digit = digit, other = self.digit(b.digit), cell = cell)
        } else {
            let shared = self.topology.around(CellSet::from_iter([a.cell, b.cell])).last();
            let house = shared.map_or_else(|| self.ways(self.way(a.cell, b.cell)), |house| self.within(house));
            say!(
                self.language,
                "hint-clash-in-house",
                digit = digit,
                house = house,
                cell = cell,
                there = self.at(b.cell)
            )
        }
    }

    pub(super) fn cases(&self, split: Split, branches: &[Vec<Inference>], result: Candidate) -> Explanation {
        let mut start = self.with_candidates();
        let mut why = Vec::new();
        for (index, proof) in branches.iter().enumerate() {
            let Claim { candidate, holds } = proof[0].claim;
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
            let (frames, mut figure) = self.follow(proof, suppose);
            why.extend(frames);
            if let Some(rival) = rival(proof, result).filter(|_| self.step.place.is_none()) {
                draw_ruled_out(&mut figure, proof, result);
                figure.cells = vec![result.cell];
                why.push(Frame { text: self.ruling_out(proof, rival, result), figure });
            }
        }
        start.cells.dedup();
        let (digit, cell, holds) = (self.digit(result.digit), self.at(result.cell), truth(self.step.place.is_some()));
        let end = say!(self.language, "hint-cases-end", digit = digit, cell = cell, holds = holds);
        why.push(self.conclude(end, start.clone()));
        Explanation { look: Frame { text: self.tell_split(split, branches.len()), figure: start }, why }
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

    /// The frames for a supposition and each digit that it forces, and the drawing of them all.
    fn follow(&self, proof: &[Inference], suppose: String) -> (Vec<Frame>, Figure) {
        let Claim { candidate: start, holds } = proof[0].claim;
        let mut figure = self.with_candidates();
        figure.mark(start, if holds { Role::On } else { Role::Off });
        let mut frames = vec![Frame { text: suppose, figure: Figure { cells: vec![start.cell], ..figure.clone() } }];
        for inference in proof {
            let to = inference.claim.candidate;
            let (house, causes) = match &inference.cause {
                Cause::LastDigit(causes) => (None, causes),
                Cause::LastPlace(house, causes) => (Some(*house), causes),
                Cause::Supposed | Cause::Rival(_) | Cause::Clue(..) => continue,
            };
            for &from in causes {
                draw_ruled_out(&mut figure, proof, from);
                figure.links.push(Link { from, to, strong: true });
            }
            figure.mark(to, Role::On);
            let (digit, cell) = (self.digit(to.digit), self.at(to.cell));
            let forced = match house {
                Some(house) => {
                    say!(self.language, "hint-forced-place", digit = digit, house = self.within(house), cell = cell)
                }
                None => say!(self.language, "hint-forced-digit", digit = digit, cell = cell),
            };
            // Of several causes the latest is told; the drawing has them all.
            let denied = proof.iter().filter(|inference| !inference.claim.holds);
            let latest = denied.map(|inference| inference.claim.candidate).rfind(|gone| causes.contains(gone));
            let cause = latest.and_then(|gone| Some(self.ruling_out(proof, rival(proof, gone)?, gone)));
            let text = cause.into_iter().chain([forced]).collect::<Vec<_>>().join(" ");
            frames.push(Frame {
                text,
                figure: Figure { houses: Vec::from_iter(house), cells: vec![to.cell], ..figure.clone() },
            });
        }
        (frames, figure)
    }

    fn ruling_out(&self, proof: &[Inference], rival: Candidate, gone: Candidate) -> String {
        let (digit, cell) = (self.digit(rival.digit), self.at(rival.cell));
        if let Some(kind) = rule_behind(proof, gone).or_else(|| self.way(rival.cell, gone.cell)?.rule()) {
            let (other, there, rule) = (self.digit(gone.digit), self.at(gone.cell), kind.tell(self.language));
            say!(
                self.language,
                "hint-rules-out-by-rule",
                digit = digit,
                cell = cell,
                other = other,
                there = there,
                rule = rule
            )
        } else if rival.cell == gone.cell {
            say!(self.language, "hint-rules-out-digit", digit = digit, cell = cell, other = self.digit(gone.digit))
        } else {
            say!(self.language, "hint-rules-out-place", digit = digit, cell = cell, there = self.at(gone.cell))
        }
    }
}
