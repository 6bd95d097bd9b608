//! What a search hands its steps to.

use std::ops::ControlFlow;

use super::{Rating, Step, TechniqueSet};

/// `Break` once there is no point in looking further.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());

/// The easier step wins, and of two chains with one rating the shorter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) rating: Rating,
    pub(super) length: usize,
}

impl From<Rating> for Rank {
    fn from(rating: Rating) -> Self {
        Self { rating, length: 0 }
    }
}

/// Takes the steps that searches find, and tells them what is still worth finding.
pub(super) struct Finds {
    /// Only steps that rank below this are wanted.
    bar: Rank,
    /// The best that the running search can do.
    floor: Rank,
    techniques: TechniqueSet,
    keep_all: bool,
    steps: Vec<Step>,
}

impl Finds {
    /// Wants only steps that are easier than any so far.
    pub(super) fn easiest(ceiling: Rating) -> Self {
        Self {
            bar: ceiling.plus(1).into(),
            floor: Rating::NONE.into(),
            techniques: TechniqueSet::ALL,
            keep_all: false,
            steps: Vec::new(),
        }
    }

    pub(super) fn easiest_among(techniques: TechniqueSet, ceiling: Rating) -> Self {
        Self { techniques, ..Self::easiest(ceiling) }
    }

    pub(super) fn all() -> Self {
        Self::all_up_to(Rating::HIGHEST)
    }

    pub(super) fn all_up_to(ceiling: Rating) -> Self {
        Self { keep_all: true, ..Self::easiest(ceiling) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Makes ready for a search whose steps are rated `floor` or higher, and breaks if none of those is wanted.
    pub(super) fn begin(&mut self, floor: Rating) -> Flow {
        self.floor = floor.into();
        self.flow()
    }

    pub(super) fn bar(&self) -> Rank {
        self.bar
    }

    pub(super) fn wants(&self, rank: impl Into<Rank>) -> bool {
        rank.into() < self.bar
    }

    pub(super) fn offer(&mut self, step: Step) -> Flow {
        self.offer_ranked(step.rating.into(), step)
    }

    /// A step that changes nothing is passed over.
    pub(super) fn offer_ranked(&mut self, rank: Rank, step: Step) -> Flow {
        let changes_something = step.place.is_some() || !step.remove.is_empty();
        if self.wants(rank) && changes_something && self.techniques.contains(step.technique) {
            self.steps.push(step.rated(rank.rating));
            if !self.keep_all {
                self.bar = rank;
            }
        }
        self.flow()
    }

    fn flow(&self) -> Flow {
        if self.wants(self.floor) { GO_ON } else { Flow::Break(()) }
    }

    /// In the order in which they were taken.
    pub(super) fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
