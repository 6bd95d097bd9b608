//! Shows that the checks can fail, for every technique.

use std::collections::{BTreeSet, HashMap};
use std::mem::discriminant;

use super::proves;
use crate::engine::logic::tests::solved_steps;
use crate::engine::logic::{
    Blocker, Cause, Deadly, Escape, Evidence, Position, Reason, Source, Step, Technique, instances,
};
use crate::engine::rules::Chess;
use crate::engine::{Cancel, Candidate, Cell, Digit, House, Puzzle};

/// A few true steps for each technique, each form of its evidence and each escape from a deadly pattern.
fn samples() -> Vec<(&'static Position, Step)> {
    let mut all: Vec<_> = solved_steps().iter().map(|(position, step)| (position, step.clone())).collect();
    for (position, _) in solved_steps().iter().filter(|(_, step)| step.place.is_none()) {
        let rectangles = instances(position, Technique::UniqueRectangle, &Cancel::new());
        all.extend(rectangles.into_iter().map(|step| (position, step)));
    }
    let mut seen = HashMap::new();
    all.retain(|(position, step)| {
        let escape =
            if let Evidence::Deadly(deadly) = &step.evidence { Some(discriminant(&deadly.escape)) } else { None };
        let count = seen
            .entry((step.technique, discriminant(&step.evidence), escape, position.rules().is_classic()))
            .or_insert(0);
        *count += 1;
        *count <= 10 && step.technique != Technique::Trial
    });
    let escapes =
        seen.keys().filter(|(technique, _, escape, _)| *technique == Technique::UniqueRectangle && escape.is_some());
    assert_eq!(escapes.count(), 6);
    assert_eq!(BTreeSet::from_iter(all.iter().map(|(_, step)| step.technique)).len(), Technique::ALL.len() - 1);
    assert!(all.iter().all(|(position, step)| proves(position, step)));
    all
}

#[test]
fn no_evidence_proves_anything_false() {
    for (position, step) in samples() {
        let puzzle = Puzzle::new(position.grid()).unwrap();
        for cell in position.size().cells() {
            for digit in position.candidates(cell).iter() {
                let candidate = Candidate { cell, digit };
                let false_step = match puzzle.is_right(cell, digit) {
                    true => Step { place: None, remove: vec![candidate], ..step.clone() },
                    false => Step { place: Some(candidate), remove: Vec::new(), ..step.clone() },
                };
                assert!(!proves(position, &false_step), "{false_step:?} in {:?}", position.grid());
            }
        }
    }
}

#[test]
fn tampered_evidence_does_not_prove_even_a_true_step() {
    for (position, step) in samples().into_iter().filter(|(_, step)| step.evidence != Evidence::NakedSingle) {
        for part in [Part::First, Part::Second] {
            let mut tampered = step.clone();
            tamper(&mut tampered.evidence, part);
            assert!(!proves(position, &tampered), "{tampered:?} in {:?}", position.grid());
        }
    }
}

/// Which of two parts of the evidence is spoilt.
#[derive(Clone, Copy)]
enum Part {
    First,
    Second,
}

fn tamper(evidence: &mut Evidence, part: Part) {
    use {Evidence::*, Part::*};
    match (evidence, part) {
        (LastCell(house) | HiddenSingle(house), _) | (DirectLocked(_, house), First) => shift(house),
        (NakedSingle | Trial, _) => unreachable!("these have no parts"),
        (Locked(lock), First) => shift(&mut lock.cover),
        (Locked(lock) | DirectLocked(lock, _), Second) => shorten(&mut lock.cells),
        (NakedSet(set) | HiddenSet(set) | DirectHiddenSet(set), First) => shift(&mut set.house),
        (NakedSet(set) | HiddenSet(set) | DirectHiddenSet(set), Second) => shorten(&mut set.cells),
        (Fish(fish), First) => fish.covers[0] = fish.covers[1],
        (Fish(fish), Second) => fish.bases[0] = fish.bases[1],
        (Finned(fish, _), First) => shorten(&mut fish.covers),
        (Finned(_, fins), Second) => fins.push(Cell::at(0, 0)),
        (Colouring(colouring), First) => shift(&mut colouring.clusters[0].links[0].house),
        (Colouring(colouring), Second) => shorten(&mut colouring.clusters[0].teams[1]),
        (SueDeCoq(pattern), First) => shift(&mut pattern.line.house),
        (SueDeCoq(pattern), Second) => pattern.in_box.cells.clear(),
        (Linked(chain), First) => shorten(&mut chain.bridges[0].to.cells),
        (Linked(chain), Second) => chain.bridges[1].from.digit = another(chain.bridges[1].from.digit),
        (Blossom(blossom), First) => shorten(&mut blossom.petals),
        (Blossom(blossom), Second) => shorten(&mut blossom.petals[0].to.cells),
        (Contradiction(proof), First) if proof.iter().any(|link| matches!(link.cause, Cause::Lemma(..))) => {
            for link in proof {
                if let Cause::Lemma(step, _) = &mut link.cause {
                    tamper(&mut step.evidence, part);
                }
            }
        }
        (StrongLinks(_, links), First) => shift(&mut links[0].house),
        (StrongLinks(_, links), Second) => shorten(&mut links[1].from),
        (Wing(wing), First) => wing.tips[0] = wing.tips[1],
        (Wing(wing), Second) => wing.digit = another(wing.digit),
        (SetWing(wing), First) => wing.closed ^= true,
        (SetWing(wing), Second) => shorten(&mut wing.set.cells),
        (AlignedPair(pair), First) => pair.partner = pair.witnesses[0],
        (AlignedPair(pair), Second) => shorten(&mut pair.witnesses),
        (Deadly(deadly), First) => shorten(&mut deadly.extras),
        (Deadly(deadly), Second) => tamper_with_escape(deadly),
        (Chain(proof) | Contradiction(proof), First) => drop(proof.remove(1)),
        (Chain(proof) | Contradiction(proof), Second) => proof[1].claim.holds ^= true,
        (Cases(_, branches), First) => shorten(branches),
        (Cases(_, branches), Second) => shorten(&mut branches[0]),
        (Remainder(clue) | Narrowed(clue) | Squeeze(clue, _) | Needed(clue, _), First) => {
            shorten(&mut clue.condition.cells)
        }
        (Remainder(clue) | Narrowed(clue), Second) => tamper_with_source(&mut clue.source),
        (Squeeze(_, room), Second) => *room = room.toggled(Digit::from_index(0)),
        (Needed(_, digit) | CommonPeer(_, digit), Second) => *digit = another(*digit),
        (ParitySingle(house) | CommonPeer(house, _), _) => *house = House::Extra(0xff),
        (Blocked(blocked), First) => blocked.struck.clear(),
        (Blocked(blocked), Second) => blocked.blocker = Blocker::Cell(blocked.cage.condition.cells[0]),
        (Leftovers(leftovers), First) => shift(&mut leftovers.lines[0]),
        (Leftovers(leftovers), Second) => shorten(&mut leftovers.outside),
        (WhatIf(what_if), First) if !what_if.sequels.is_empty() => shorten(&mut what_if.sequels),
        (WhatIf(what_if), _) => what_if.dead_end = Reason::Locked(House::Row(0), Digit::from_index(0)),
    }
}

fn tamper_with_source(source: &mut Source) {
    match source {
        Source::Rule(rule) => *rule = Chess::King.into(),
        Source::House(house) => shift(house),
        Source::Balance(balance) => shift(&mut balance.houses[0]),
    }
}

fn tamper_with_escape(deadly: &mut Deadly) {
    match &mut deadly.escape {
        Escape::OneCell(cell) => *cell = Cell::at(cell.row() ^ 1, cell.column()),
        Escape::OneDigit(digit) | Escape::Corner(_, digit) => *digit = another(*digit),
        Escape::Tied(house, _) => shift(house),
        Escape::Diagonal(sides, _) => sides.clear(),
        Escape::Naked(set) | Escape::Hidden(set) => shorten(&mut set.cells),
    }
}

fn shorten<T>(items: &mut Vec<T>) {
    items.pop();
}

/// To a neighbour of the same kind.
fn shift(house: &mut House) {
    let (House::Box(index)
    | House::Row(index)
    | House::Column(index)
    | House::Diagonal(index)
    | House::Group(index)
    | House::Extra(index)) = house;
    *index = index.checked_sub(1).unwrap_or(1);
}

fn another(digit: Digit) -> Digit {
    Digit::from_index(digit.index().checked_sub(1).unwrap_or(1))
}
