//! A solution, step by step.

use super::survey::Survey;
use super::technique::bridge::widened;
use super::technique::deep::{self, Lead};
use super::{Evidence, Position, Rating, Step, Technique, TechniqueSet, ladder};
use crate::engine::{Cancel, Candidate, Puzzle};

/// What to do where the ladder has no step.
struct LastResort<'a> {
    puzzle: &'a Puzzle,
    cancel: &'a Cancel,
    /// From an earlier position, the easiest last. None is harder than a step that was taken.
    leads: Vec<Lead>,
    hardest: Rating,
}

impl<'a> LastResort<'a> {
    fn new(puzzle: &'a Puzzle, cancel: &'a Cancel) -> Self {
        Self { puzzle, cancel, leads: Vec::new(), hardest: Rating::NONE }
    }

    /// A deep chain, or else a trial. `None` if the grid is full or the search was cancelled.
    ///
    /// The position must agree with the puzzle's solution, which only a trial looks at.
    fn step(&mut self, position: &Position) -> Option<Step> {
        let survey = Survey::new(position, self.cancel);
        let step = self.follow_a_lead(&survey).or_else(|| {
            self.leads = deep::leads(&survey);
            self.hardest = self.hardest.max(self.leads.first()?.rank.rating);
            self.leads.retain(|lead| lead.rank.rating <= self.hardest);
            self.leads.reverse();
            self.follow_a_lead(&survey)
        });
        step.or_else(|| trial(position, self.puzzle)).filter(|_| !self.cancel.is_cancelled())
    }

    fn follow_a_lead(&mut self, survey: &Survey<'_>) -> Option<Step> {
        let hardest = self.hardest;
        std::iter::from_fn(|| self.leads.pop())
            .find_map(|lead| lead.follow(survey).filter(|step| step.rating <= hardest))
    }
}

pub(super) fn trial(position: &Position, puzzle: &Puzzle) -> Option<Step> {
    let open = position.size().cells().filter(|&cell| position.digit(cell).is_none());
    let cell = open.min_by_key(|&cell| position.candidates(cell).len())?;
    let digit = puzzle.solution().get(cell)?;
    Some(Step::placing(Technique::Trial, Candidate { cell, digit }, Evidence::Trial))
}

/// Every step from the givens to the solution, each with the position before it. It ends early if cancelled.
pub(crate) fn steps<'a>(puzzle: &'a Puzzle, cancel: &'a Cancel) -> impl Iterator<Item = (Position, Step)> {
    steps_from(Position::new(puzzle.givens()), puzzle, cancel)
}

/// Like [`steps`], from part of the way through.
pub(crate) fn steps_from<'a>(
    position: Position,
    puzzle: &'a Puzzle,
    cancel: &'a Cancel,
) -> impl Iterator<Item = (Position, Step)> {
    let mut last_resort = LastResort::new(puzzle, cancel);
    follow(position.with_givens(puzzle.givens()), cancel, move |position: &Position| {
        let easiest = ladder::tutor(position).easiest(position, Technique::LastCell, Rating::TRIAL, cancel);
        easiest.or_else(|| last_resort.step(position))
    })
}

/// The same steps, for as long as none is rated above a ceiling.
pub(crate) fn steps_within(
    position: Position,
    ceiling: Rating,
    cancel: &Cancel,
) -> impl Iterator<Item = (Position, Step)> {
    follow(position, cancel, move |position| {
        ladder::tutor(position).easiest(position, Technique::LastCell, ceiling, cancel)
    })
}

/// The steps of someone who has only these techniques, for as long as they find any.
pub(crate) fn steps_among(
    puzzle: &Puzzle,
    known: TechniqueSet,
    cancel: &Cancel,
) -> impl Iterator<Item = (Position, Step)> {
    let start = Position::new(puzzle.givens()).with_givens(puzzle.givens());
    follow(start, cancel, move |position| ladder::tutor(position).easiest_among(position, known, Rating::TRIAL, cancel))
}

/// The first step towards the next digit that `is_new` to a learner, with the position before it.
///
/// It is one of the `known` techniques if those lead to a digit, and otherwise the gentlest there is.
/// `None` if the grid is full or the search was cancelled.
pub(crate) fn step_for_learner(
    start: &Position,
    puzzle: &Puzzle,
    known: TechniqueSet,
    is_new: impl Fn(&Step) -> bool,
    cancel: &Cancel,
) -> Option<(Position, Step)> {
    let (start, mut last_resort) = (start.clone().with_givens(puzzle.givens()), LastResort::new(puzzle, cancel));
    let among = |techniques, position: &Position| ladder::tutor(position).gentlest(position, techniques, cancel);
    let any = |position: &Position| among(TechniqueSet::ALL, position).or_else(|| last_resort.step(position));
    let gentlest = follow(start.clone(), cancel, any).find(|(_, step)| is_new(step))?;
    if known.contains(gentlest.1.technique) {
        return Some(gentlest);
    }
    let mut familiar = follow(start, cancel, |position| among(known, position));
    let first = familiar.find(|(_, step)| is_new(step));
    let enough = first.filter(|(_, step)| step.place.is_some() || familiar.any(|(_, later)| later.place.is_some()));
    Some(enough.unwrap_or(gentlest)).filter(|_| !cancel.is_cancelled())
}

/// The instances of a technique that a player would tell apart, the easiest first: no two have the same result.
pub(crate) fn available(position: &Position, technique: Technique, cancel: &Cancel) -> Vec<Step> {
    let survey = Survey::new(position, cancel);
    let mut steps = ladder::instances(position, technique, cancel);
    steps.sort_by_key(|step| step.rating);
    let mut results = std::collections::HashSet::new();
    steps.retain(|step| results.insert((step.place, step.remove.clone())));
    let mut results = std::collections::HashSet::new();
    let wide = steps.into_iter().map(|step| widened(&survey, step));
    wide.filter(|step| results.insert((step.place, std::collections::BTreeSet::from_iter(step.remove.clone()))))
        .collect()
}

fn follow<Next: FnMut(&Position) -> Option<Step>>(
    mut position: Position,
    cancel: &Cancel,
    mut next: Next,
) -> impl Iterator<Item = (Position, Step)> {
    std::iter::from_fn(move || {
        let mut step = (!position.is_full()).then(|| next(&position))??;
        if step.technique.is_chain() {
            step = widened(&Survey::new(&position, cancel), step);
        }
        let before = position.clone();
        position.apply(&step);
        Some((before, step))
    })
}
