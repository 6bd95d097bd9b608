//! The kind of fresh puzzle that the options ask for.

use super::arguments::FreshPuzzles;
use super::outcome::Stop;
use crate::engine::{Cancel, Gapped, Level, Puzzle, Seed, Size, Symmetry, Variant, Wish, generate, generate_variant};
use crate::game::{Stage, Unmet, grant};
use crate::words::{Language, Tell, say};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Level(Size, Level),
    Variant(Variant, Size, Level),
    Gapped(Gapped),
    Stage(Stage),
    Wish(Wish),
}

impl Kind {
    /// Refuses a kind that cannot be made.
    pub(super) fn of(fresh: &FreshPuzzles, language: Language) -> Result<Self, Stop> {
        let FreshPuzzles { size, level, variant, empty, stage, .. } = *fresh;
        if variant.is_some_and(|variant| variant.levels(size).is_empty()) {
            return Err(Stop::Failed(say!(language, "cli-no-variant-size", side = size.side())));
        }
        if let Some(level) = level {
            require_offered(size, level, language)?;
        }
        if let Some(variant) = variant {
            return Ok(Self::Variant(variant, size, level.unwrap_or(Level::Easy)));
        }
        let FreshPuzzles { technique, rating: ratings, symmetry, minimal, .. } = *fresh;
        if technique.is_some() || ratings.is_some() || symmetry.is_some() || minimal {
            // Few symmetric puzzles are minimal.
            let symmetry = symmetry.unwrap_or(if minimal { Symmetry::None } else { Symmetry::default() });
            let wish = Wish { size, level, technique, ratings, symmetry, minimal }.check();
            return wish.map(Self::Wish).map_err(|why| Stop::told(&Unmet::Hopeless(why), language));
        }
        match (stage, empty) {
            (Some(stage), _) => Ok(Self::Stage(stage)),
            (None, None) => Ok(Self::Level(size, level.unwrap_or(Level::Easy))),
            (None, Some(gaps)) => Gapped::new(size, gaps, level).map(Self::Gapped).map_err(|offered| {
                let (side, (least, most)) = (size.side(), offered.into_inner());
                Stop::Failed(match level.map(Level::name) {
                    None => say!(language, "cli-no-gaps", side = side, most = most),
                    Some(level) => {
                        say!(language, "cli-no-gaps-at-level", side = side, level = level, least = least, most = most)
                    }
                })
            }),
        }
    }

    pub(super) fn size(self) -> Size {
        match self {
            Self::Level(size, _) | Self::Variant(_, size, _) => size,
            Self::Gapped(gapped) => gapped.size(),
            Self::Stage(stage) => stage.size(),
            Self::Wish(wish) => wish.size,
        }
    }

    /// Only a wish can fail.
    pub(super) fn puzzle(self, seed: Seed) -> Result<Puzzle, Unmet> {
        let cancel = &Cancel::new();
        let puzzle = match self {
            Self::Level(size, level) => generate(size, level, seed, cancel).ok(),
            Self::Variant(variant, size, level) => generate_variant(variant, size, level, seed, cancel).ok(),
            Self::Gapped(gapped) => gapped.puzzle(seed, cancel),
            Self::Stage(stage) => stage.puzzle(seed, cancel),
            Self::Wish(wish) => return grant(wish, seed, cancel),
        };
        puzzle.ok_or(Unmet::OutOfTime)
    }

    /// How many different ones there are, if that is known.
    pub(super) fn supply(self) -> Option<usize> {
        match self {
            Self::Level(size, level) => level.supply(size),
            Self::Variant(..) | Self::Wish(_) => None,
            Self::Gapped(gapped) => gapped.supply(),
            Self::Stage(stage) => stage.practice()?.supply(),
        }
    }

    pub(super) fn ran_out_at(self, count: usize, language: Language) -> String {
        let side = self.size().side();
        match self {
            Self::Level(_, level) => say!(language, "cli-no-more", count = count, side = side, level = level.name()),
            _ if self.supply().is_none() => say!(language, "cli-no-more-found", count = count),
            _ => say!(language, "cli-no-more-of-kind", count = count),
        }
    }
}

/// What stands above such a puzzle on a worksheet.
impl Tell for Kind {
    fn tell(&self, language: Language) -> String {
        match *self {
            Self::Level(_, level) | Self::Variant(_, _, level) => level.tell(language),
            Self::Gapped(gapped) => match gapped.level() {
                Some(level) => level.tell(language),
                None => say!(language, "stage-gaps", count = gapped.gaps()),
            },
            Self::Stage(stage) => say!(language, "cli-print-stage", number = stage.number()),
            Self::Wish(Wish { technique: Some(technique), .. }) => technique.tell(language),
            Self::Wish(wish) => wish.level.map_or_else(|| wish.size.tell(language), |level| level.tell(language)),
        }
    }
}

fn require_offered(size: Size, level: Level, language: Language) -> Result<(), Stop> {
    if Level::offered(size).contains(&level) {
        return Ok(());
    }
    let levels = Level::offered(size).iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
    Err(Stop::Failed(say!(language, "cli-no-level", side = size.side(), level = level.name(), levels = levels)))
}
