//! A step in words and drawings.

mod chain;
mod clue;
mod frame;
mod pattern;
mod phrase;
mod rule;
mod rule_single;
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
use crate::engine::{Candidate, Position, Step, Technique};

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
    let mut explanation = teller.explain();
    let (technique, language) = (step.technique, wording.language);
    explanation.look.text = teller.named(technique.both_names(language), &explanation.look.text);
    for frame in &mut explanation.why {
        frame.text = teller.named(technique.plain_name(language), &frame.text);
    }
    explanation
}

/// Like [`explain`], but its sentences do not begin with the technique's name.
pub(crate) fn explain_unnamed(step: &Step, position: &Position, wording: Wording) -> Explanation {
    Teller::new(step, position, wording).explain()
}

/// The whole step as one paragraph that needs no drawing.
pub(crate) fn paragraph(step: &Step, position: &Position, wording: Wording) -> String {
    let teller = Teller::new(step, position, wording);
    let why = teller.explain().why;
    if let Some(premise) = teller.premise() {
        let sentences = premise.into_iter().chain(teller.naming_cells(why)).chain(teller.outcome());
        return teller.named(step.technique.tell(wording.language), &Vec::from_iter(sentences).join(" "));
    }
    let marked = why.first().map(|frame| frame.figure.cells.clone()).unwrap_or_default();
    let mut sentences: Vec<_> = why.into_iter().map(|frame| frame.text).collect();
    // These name every cell as they go.
    let is_chain = matches!(
        step.evidence,
        Evidence::StrongLinks(..) | Evidence::Chain(_) | Evidence::Contradiction(_) | Evidence::Cases(..)
    );
    if !is_chain && !marked.is_empty() {
        sentences.push(say!(wording.language, "hint-marked", count = marked.len(), cells = teller.at_each(&marked)));
    }
    sentences.extend(teller.outcome());
    teller.named(step.technique.tell(wording.language), &sentences.join(" "))
}

impl Teller<'_> {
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
            Evidence::Chain(proof) => self.with_sight(self.chain(proof)),
            Evidence::Contradiction(proof) => self.chain(proof),
            Evidence::Cases(split, branches) => self.cases(*split, branches, result),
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
    fn premise(&self) -> Option<Vec<String>> {
        match &self.step.evidence {
            Evidence::Remainder(clue)
            | Evidence::Squeeze(clue, _)
            | Evidence::Narrowed(clue)
            | Evidence::Needed(clue, _)
            | Evidence::Blocked(Blocked { cage: clue, .. }) => Some(vec![self.statement(clue)]),
            Evidence::Leftovers(leftovers) => Some(vec![self.same_numbers(leftovers)]),
            Evidence::WhatIf(_) => Some(Vec::new()),
            _ => None,
        }
    }

    /// The frames' sentences, and a list of the marked cells wherever those change and are not named.
    fn naming_cells(&self, frames: Vec<Frame>) -> Vec<String> {
        let (mut sentences, mut listed) = (Vec::new(), Vec::new());
        for Frame { text, figure } in frames {
            let is_named = figure.cells.iter().all(|&cell| text.contains(&self.at(cell)));
            sentences.push(text);
            if !is_named && figure.cells != listed {
                listed = figure.cells;
                sentences.push(say!(self.language, "hint-marked", count = listed.len(), cells = self.at_each(&listed)));
            }
        }
        sentences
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
