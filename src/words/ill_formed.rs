//! Why a variant cannot be played.

use super::{Language, Tell, say};
use crate::engine::rules::{Flaw, IllFormed};
use crate::engine::{Grid, IllPosed};

impl Tell for IllFormed {
    fn tell(&self, language: Language) -> String {
        let (kind, at, flaw) = match *self {
            Self::TooMany { most } => return say!(language, "ill-formed-many", most = most),
            Self::Rule { kind, at, flaw } => (kind, at, flaw),
        };
        let cause = match flaw {
            Flaw::Regions => return say!(language, "ill-formed-regions"),
            Flaw::Outside => say!(language, "ill-formed-outside"),
            Flaw::TooFewCells(count) => say!(language, "ill-formed-short", count = count),
            Flaw::TooManyCells(count) => say!(language, "ill-formed-long", count = count),
            Flaw::RepeatedCell => say!(language, "ill-formed-repeat"),
            Flaw::Shape => say!(language, "ill-formed-shape"),
            Flaw::Number => say!(language, "ill-formed-number"),
        };
        let rule = kind.tell(language);
        match at.map(|cell| (cell.row() + 1, cell.column() + 1)) {
            Some((row, column)) => {
                say!(language, "ill-formed-at", rule = rule, row = row, column = column, cause = cause)
            }
            None => say!(language, "ill-formed-rule", rule = rule, cause = cause),
        }
    }
}

/// The likely cause of several solutions, if the setter wrote rules in prose.
pub(crate) fn rule_in_prose(givens: &Grid, reason: IllPosed, language: Language) -> Option<String> {
    let has_prose = givens.rules().about().is_some_and(|about| !about.prose.is_empty());
    (has_prose && reason == IllPosed::Several).then(|| say!(language, "ill-posed-prose"))
}

/// Why these givens are no puzzle, with the likely cause if there is one.
pub(crate) fn why_ill_posed(givens: &Grid, reason: IllPosed, language: Language) -> String {
    rule_in_prose(givens, reason, language).unwrap_or_else(|| reason.tell(language))
}
