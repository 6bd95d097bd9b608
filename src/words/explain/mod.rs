//! A step in words and drawings.

mod bridge;
mod chain;
mod clue;
mod frame;
pub(crate) mod notation;
mod outline;
mod pattern;
mod phrase;
mod rule;
mod rule_single;
mod script;
mod shape;
mod sight;
mod single;
mod teller;
#[cfg(test)]
mod tests;
mod unique;
mod what_if;
mod wing;

pub(crate) use frame::{Explanation, Frame};
pub(crate) use phrase::within;
use teller::Teller;

use super::{Language, Tell, Wording, say};
use crate::engine::logic::{Blocked, Evidence};
use crate::engine::{Candidate, Cell, CellSet, Position, Step, Technique};

impl Tell for Technique {
    fn tell(&self, language: Language) -> String {
        say!(language, "technique", technique = self.name())
    }
}

impl Technique {
    /// What a child calls it. A few advanced ones have only their usual name.
    pub(crate) fn plain_name(self, language: Language) -> String {
        say!(language, "technique-plain", technique = self.name(), usual = self.tell(language))
    }

    fn both_names(self, language: Language) -> String {
        let (plain, usual) = (self.plain_name(language), self.tell(language));
        if plain == usual { usual } else { say!(language, "hint-both-names", plain = plain, usual = usual) }
    }
}

/// Explains a step in the position before it.
pub(crate) fn explain(step: &Step, position: &Position, wording: Wording) -> Explanation {
    let teller = Teller::new(step, position, wording);
    let (technique, language) = (step.technique, wording.language);
    let Explanation { mut look, why } = teller.framed(|text| teller.named(technique.plain_name(language), text));
    look.text = teller.named(technique.both_names(language), &look.text);
    Explanation { look, why }
}

/// Like [`explain`], but its sentences do not begin with the technique's name.
pub(crate) fn explain_unnamed(step: &Step, position: &Position, wording: Wording) -> Explanation {
    Teller::new(step, position, wording).framed(str::to_owned)
}

/// Like [`explain`], with notation for the reasoning, and all of it in one drawing.
pub(crate) fn explain_in_notation(step: &Step, position: &Position, wording: Wording) -> Explanation {
    let Explanation { look, mut why } = explain(step, position, wording);
    let (teller, figure) = (Teller::new(step, position, wording), why.pop().map(|end| end.figure).unwrap_or_default());
    // A line can only break at a space.
    let spaced = notation::eureka(step, position).replace("-(", " - (");
    let pieces = outline::pieces(&spaced, |text| teller.named(step.technique.tell(wording.language), text));
    Explanation { look, why: pieces.into_iter().map(|text| Frame::new(text, figure.clone())).collect() }
}

/// The whole step as one line of notation.
pub(crate) fn in_notation(step: &Step, position: &Position, language: Language) -> String {
    say!(language, "hint-named", technique = step.technique.tell(language), text = notation::eureka(step, position))
}

/// The whole step as one paragraph that needs no drawing.
pub(crate) fn paragraph(step: &Step, position: &Position, wording: Wording) -> String {
    let teller = Teller::new(step, position, wording);
    let sentences: Vec<String> = teller.prose(teller.explain().why).into_iter().map(|(_, text)| text).collect();
    teller.named(step.technique.tell(wording.language), &sentences.join(" "))
}

/// A long proof as lines that need no drawing, each with its depth in the outline. `None` if the proof has no parts.
pub(crate) fn outlined(step: &Step, position: &Position, wording: Wording) -> Option<Vec<(usize, String)>> {
    let teller = Teller::new(step, position, wording);
    let frames = teller.outline(&teller.explain().why);
    frames.iter().any(|frame| frame.depth > 0).then(|| teller.prose(frames))
}

impl Teller<'_> {
    /// The explanation as an outline of frames that fit the strip. Its first frame is not yet named.
    fn framed(&self, named: impl Fn(&str) -> String) -> Explanation {
        let Explanation { look, mut why } = self.explain();
        outline::fade(&mut why);
        let in_pieces = |frame: Frame| {
            outline::pieces(&frame.text, &named).into_iter().map(move |text| Frame { text, ..frame.clone() })
        };
        Explanation { look, why: self.outline(&why).into_iter().flat_map(in_pieces).collect() }
    }

    /// What the frames say, what only their drawings show, and the outcome; each with its depth.
    fn prose(&self, frames: Vec<Frame>) -> Vec<(usize, String)> {
        let at_top = |text| (0, text);
        let mut lines: Vec<_> = self.premise().into_iter().map(at_top).collect();
        let (mut listed, mut named) = (Vec::new(), CellSet::EMPTY);
        for Frame { mut text, figure, depth, .. } in frames {
            let is_named = |cell: &Cell| named.contains(*cell) || text.contains(&self.at(*cell));
            if !self.names_its_cells(depth) && !figure.cells.iter().all(is_named) && figure.cells != listed {
                listed = figure.cells;
                text = [text, say!(self.language, "hint-marked", count = listed.len(), cells = self.at_each(&listed))]
                    .join(" ");
            }
            if self.step.technique < Technique::XChain && self.premise().is_none() {
                named = named | listed.iter().copied().collect();
            }
            lines.push((depth, text));
        }
        // A contradiction ends by saying it.
        if !matches!(self.step.evidence, Evidence::Contradiction(_)) {
            lines.push(at_top(self.outcome().join(" ")));
        }
        lines
    }

    /// Whether the sentences never speak of marked cells. Those of a step within a step may.
    fn names_its_cells(&self, depth: usize) -> bool {
        use Evidence::*;
        match self.step.evidence {
            StrongLinks(..) | Finned(..) | Colouring(_) | SueDeCoq(_) | Linked(_) | Blossom(_) => true,
            Chain(_) | Contradiction(_) | Cases(..) => depth == 0,
            _ => false,
        }
    }

    fn explain(&self) -> Explanation {
        let Some(&result) = self.step.place.iter().chain(&self.step.remove).next() else {
            unreachable!("every step places or removes something")
        };
        match &self.step.evidence {
            Evidence::LastCell(house) => self.last_cell(*house, result),
            Evidence::HiddenSingle(house) => self.hidden_single(*house, result),
            Evidence::NakedSingle => self.naked_single(result),
            Evidence::DirectLocked(locked, house) => self.direct_locked(locked, *house, result),
            Evidence::DirectHiddenSet(set) => self.direct_hidden_set(set, result),
            Evidence::Trial => self.trial(result),
            Evidence::Locked(locked) => self.locked(locked),
            Evidence::NakedSet(set) => self.naked_set(set),
            Evidence::HiddenSet(set) => self.hidden_set(set),
            Evidence::Fish(fish) => self.fish(fish),
            Evidence::StrongLinks(digit, links) => self.with_sight(self.strong_links(*digit, links)),
            Evidence::Wing(wing) => self.with_sight(self.wing(wing)),
            Evidence::SetWing(wing) => self.with_sight(self.set_wing(wing)),
            Evidence::AlignedPair(pair) => self.with_sight(self.aligned_pair(pair, result)),
            Evidence::Deadly(deadly) => self.deadly(deadly),
            Evidence::Finned(fish, fins) => self.with_sight(self.finned(fish, fins)),
            Evidence::Colouring(colouring) => self.with_sight(self.colouring(colouring)),
            Evidence::SueDeCoq(pattern) => self.sue_de_coq(pattern),
            Evidence::Linked(chain) => self.with_sight(self.linked(chain)),
            Evidence::Blossom(blossom) => self.blossom(blossom),
            Evidence::Chain(proof) => self.with_sight(self.chain(proof, |inner| inner.explain())),
            Evidence::Contradiction(proof) => self.chain(proof, |inner| inner.explain()),
            Evidence::Cases(split, branches) => self.cases(*split, branches, |inner| inner.explain()),
            Evidence::Remainder(clue) => self.remainder(clue, result),
            Evidence::ParitySingle(house) => self.parity_single(*house, result),
            Evidence::Squeeze(clue, room) => self.squeeze(clue, *room, result),
            Evidence::Narrowed(clue) => self.narrowed(clue, result),
            Evidence::Needed(clue, digit) => self.with_sight(self.needed(clue, *digit)),
            Evidence::Blocked(blocked) => self.blocked(blocked),
            Evidence::CommonPeer(house, digit) => self.with_sight(self.common_peer(*house, *digit)),
            Evidence::Leftovers(leftovers) => self.leftovers(leftovers),
            Evidence::WhatIf(what_if) => self.what_if(what_if, result),
        }
    }

    /// For a step by a variant's rules, what its first frame says before it asks.
    fn premise(&self) -> Option<String> {
        match &self.step.evidence {
            Evidence::Remainder(clue)
            | Evidence::Squeeze(clue, _)
            | Evidence::Narrowed(clue)
            | Evidence::Needed(clue, _)
            | Evidence::Blocked(Blocked { cage: clue, .. }) => Some(self.statement(clue)),
            Evidence::Leftovers(leftovers) => Some(self.same_numbers(leftovers)),
            _ => None,
        }
    }

    fn named(&self, name: String, text: &str) -> String {
        say!(self.language, "hint-named", technique = name, text = text)
    }

    /// What the step does, a sentence for each digit.
    fn outcome(&self) -> Vec<String> {
        let place = |place: Candidate| {
            say!(self.language, "hint-outcome-place", digit = self.digit(place.digit), cell = self.at(place.cell))
        };
        let remove = |digit| {
            let cells: Vec<_> =
                self.step.remove.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
            say!(self.language, "hint-outcome-remove", digit = self.digit(digit), cells = self.at_each(&cells))
        };
        self.step.place.map(place).into_iter().chain(self.removed_digits().iter().map(remove)).collect()
    }
}
