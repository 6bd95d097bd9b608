//! The lines beside the board: a solution's steps, or the techniques and the steps that each has now.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::{Position, Step, Technique};
use crate::ui::work::SolutionPath;

#[derive(Debug)]
pub(super) enum List {
    /// `None` until it is found.
    Path(Option<Arc<SolutionPath>>),
    Now(Box<Survey>),
}

/// Nothing is told of a technique until the player asks, and then at first only how often it applies.
#[derive(Debug)]
pub(super) struct Survey {
    pub(super) position: Position,
    /// `None` while it is being looked for.
    pub(super) asked: BTreeMap<Technique, Option<Vec<Step>>>,
    pub(super) open: Option<Technique>,
    /// Everything was asked for, so what does not apply is left out.
    pub(super) is_whole: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Line<'a> {
    Technique(Technique),
    Step(&'a Position, &'a Step),
}

impl Survey {
    pub(super) fn new(position: Position) -> Self {
        Self { position, asked: BTreeMap::new(), open: None, is_whole: false }
    }

    /// The deepest two apply nearly everywhere, and take seconds to list.
    fn techniques(&self) -> impl Iterator<Item = Technique> + use<> {
        let is_classic = self.position.rules().is_classic();
        Technique::ALL
            .iter()
            .copied()
            .filter(move |&technique| technique.applies(is_classic) && technique <= Technique::DynamicForcingChain)
    }

    pub(super) fn ask_all(&mut self) {
        self.is_whole = true;
        self.techniques().for_each(|technique| _ = self.asked.entry(technique).or_default());
    }

    /// The first press asks whether it applies, and the second shows where.
    pub(super) fn press(&mut self, technique: Technique) {
        if self.asked.entry(technique).or_default().is_some() {
            self.open = Some(technique).filter(|_| self.open != Some(technique));
        }
    }

    pub(super) fn sought(&self) -> Option<Technique> {
        self.asked.iter().find(|(_, steps)| steps.is_none()).map(|(&technique, _)| technique)
    }

    pub(super) fn found(&self, technique: Technique) -> Option<&[Step]> {
        self.asked.get(&technique)?.as_deref()
    }
}

impl List {
    pub(super) fn lines(&self) -> Vec<Line<'_>> {
        match self {
            Self::Path(path) => {
                path.iter().flat_map(|path| &path.steps).map(|(position, step)| Line::Step(position, step)).collect()
            }
            Self::Now(survey) => {
                let is_listed = |&technique: &Technique| {
                    !survey.is_whole || survey.found(technique).is_some_and(|steps| !steps.is_empty())
                };
                let with_steps = |technique| {
                    let steps = survey.found(technique).filter(|_| survey.open == Some(technique)).unwrap_or_default();
                    [Line::Technique(technique)]
                        .into_iter()
                        .chain(steps.iter().map(|step| Line::Step(&survey.position, step)))
                };
                survey.techniques().filter(is_listed).flat_map(with_steps).collect()
            }
        }
    }
}
