//! Which games are compared with each other.

use crate::engine::{Grid, Level, Size, Variant};
use crate::game::PuzzleKind;
use crate::words::{Language, Tell, say};

/// Games with the same sort of rules, size and level. Scores and best times are kept for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    family: Family,
    size: Size,
    level: Option<Level>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Family {
    Classic,
    Variant(Variant),
    /// A mixture, or a rule that is not generated.
    Other,
}

impl Category {
    pub(crate) fn of(givens: &Grid, level: Option<Level>) -> Self {
        let family = match givens.rules().variant() {
            Some(variant) => Family::Variant(variant),
            None if givens.rules().is_classic() => Family::Classic,
            None => Family::Other,
        };
        Self { family, size: givens.size(), level }
    }

    /// The same in every language, such as `9-hard` or `killer-9-hard`.
    pub(crate) fn name(self) -> String {
        let kind = format!("{}-{}", self.size.side(), self.level.map_or("ungraded", Level::name));
        match self.family {
            Family::Classic => kind,
            Family::Variant(variant) => format!("{}-{kind}", variant.name()),
            Family::Other => format!("other-{kind}"),
        }
    }
}

impl From<PuzzleKind> for Category {
    fn from(PuzzleKind { variant, size, level }: PuzzleKind) -> Self {
        Self { family: variant.map_or(Family::Classic, Family::Variant), size, level: Some(level) }
    }
}

/// Such as "9 × 9 · Hard" or "Killer · 9 × 9 · Hard".
impl Tell for Category {
    fn tell(&self, language: Language) -> String {
        let size = self.size.tell(language);
        let with_level = |level: Level| say!(language, "size-and-level", size = &size, level = level.tell(language));
        let kind = self.level.map_or(size.clone(), with_level);
        let variant = match self.family {
            Family::Classic => return kind,
            Family::Variant(variant) => variant.tell(language),
            Family::Other => say!(language, "variant-other"),
        };
        say!(language, "variant-and-kind", variant = variant, kind = kind)
    }
}
