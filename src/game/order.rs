//! Puzzles made to order: one that fits a wish, or a booklet's worth.

use std::sync::mpsc;
use std::time::Duration;

use super::kind::PuzzleKind;
use crate::engine::{Cancel, Dealer, Hopeless, Level, Puzzle, Seed, Symmetry, Wish, grade};
use crate::words::{Language, Tell, say};

/// A search that has found nothing by then is unlikely to.
const PATIENCE: Duration = Duration::from_secs(20);

/// Why a wish has no puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unmet {
    Hopeless(Hopeless),
    OutOfTime,
}

/// It throws `cancel` itself when its patience ends.
pub(crate) fn grant(wish: Wish, seed: Seed, cancel: &Cancel) -> Result<Puzzle, Unmet> {
    grant_within(PATIENCE, wish, seed, cancel)
}

fn grant_within(patience: Duration, wish: Wish, seed: Seed, cancel: &Cancel) -> Result<Puzzle, Unmet> {
    let (wish, (searching, ended)) = (wish.check().map_err(Unmet::Hopeless)?, mpsc::channel::<()>());
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if ended.recv_timeout(patience) == Err(mpsc::RecvTimeoutError::Timeout) {
                cancel.cancel();
            }
        });
        let puzzle = wish.puzzle(seed, cancel);
        drop(searching);
        puzzle.ok_or(Unmet::OutOfTime)
    })
}

impl Tell for Unmet {
    fn tell(&self, language: Language) -> String {
        match *self {
            Self::Hopeless(Hopeless::NotClassic(technique)) => {
                say!(language, "order-not-classic", technique = technique.name())
            }
            Self::Hopeless(Hopeless::NeverNeeded(technique)) => {
                say!(language, "order-never-needed", technique = technique.name())
            }
            Self::Hopeless(Hopeless::NoSuchRating) => say!(language, "order-no-such-rating"),
            Self::OutOfTime => say!(language, "order-out-of-time", seconds = PATIENCE.as_secs()),
        }
    }
}

impl Tell for Symmetry {
    fn tell(&self, language: Language) -> String {
        say!(language, "symmetry", symmetry = self.name())
    }
}

/// So many puzzles, shared out evenly among the levels from easy up to the kind's own. `None` if cancelled.
pub(crate) fn mixed_levels(kind: PuzzleKind, count: usize, seed: Seed, cancel: &Cancel) -> Option<Vec<Puzzle>> {
    let levels: Vec<Level> = kind.levels().iter().copied().filter(|&level| level <= kind.level).collect();
    let (mut dealer, mut puzzles) = (Dealer::new(seed), Vec::new());
    for (index, &level) in levels.iter().enumerate() {
        let share = count * (index + 1) / levels.len() - puzzles.len();
        puzzles.extend(dealer.hand(share, |seed| kind.with_level(level).puzzle(seed, cancel)).ok()?);
    }
    Some(puzzles)
}

/// The easiest first, each with its number, level and rating. `None` if cancelled.
pub(crate) fn booklet(puzzles: Vec<Puzzle>, language: Language, cancel: &Cancel) -> Option<Vec<(String, Puzzle)>> {
    let mut graded: Vec<_> =
        puzzles.into_iter().map(|puzzle| Some((grade(&puzzle, cancel)?, puzzle))).collect::<Option<_>>()?;
    graded.sort_by_key(|(grade, _)| (grade.level(), grade.rating()));
    let mut labelled = Vec::new();
    for (number, (grade, puzzle)) in (1..).zip(graded) {
        let (level, rating) = (grade.level().tell(language), grade.rating().to_string());
        labelled.push((say!(language, "booklet-label", number = number, level = level, rating = rating), puzzle));
    }
    Some(labelled)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Rating, Size};

    #[test]
    fn a_search_that_finds_nothing_ends_by_itself() {
        let ratings = Some((Rating::from_tenths(108), Rating::from_tenths(109)));
        let wish =
            Wish { size: Size::Six, level: None, technique: None, ratings, symmetry: Symmetry::Full, minimal: true };
        assert_eq!(grant_within(Duration::from_millis(20), wish, Seed::new(1), &Cancel::new()), Err(Unmet::OutOfTime));
    }

    #[test]
    fn a_booklet_has_every_level_in_order_with_its_rating() {
        let puzzles =
            mixed_levels(PuzzleKind::new(Size::Nine, Level::Expert), 9, Seed::new(1), &Cancel::new()).unwrap();
        let booklet = booklet(puzzles.into_iter().rev().collect(), Language::English, &Cancel::new()).unwrap();
        let grades: Vec<_> = booklet.iter().map(|(_, puzzle)| grade(puzzle, &Cancel::new()).unwrap()).collect();
        assert!(grades.is_sorted_by_key(|grade| grade.rating()));
        assert_eq!(
            Level::ALL.map(|level| grades.iter().filter(|grade| grade.level() == level).count()),
            [2, 2, 2, 3, 0]
        );
        assert_eq!(booklet[8].0, format!("9 · Expert · {}", grades[8].rating()));
    }
}
