//! From the choices on screen to a worksheet and a picture of one page.

use iced::widget::svg::Handle;

use super::kind::PuzzleKind;
use crate::engine::{self, Cancel, Grid, IllPosed, Puzzle, Seed, Series, Size};
use crate::words::{Language, Tell, say};
use crate::worksheet::{Paper, PerPage, Style, Worksheet};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct SheetSettings {
    pub(in crate::ui) puzzles: SheetPuzzles,
    pub(in crate::ui) title: String,
    pub(in crate::ui) paper: Paper,
    pub(in crate::ui) per_page: PerPage,
    pub(in crate::ui) style: Style,
    pub(in crate::ui) answers: bool,
    pub(in crate::ui) language: Language,
    /// The page to show, from 0.
    pub(in crate::ui) page: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum SheetPuzzles {
    Fresh {
        kind: PuzzleKind,
        count: usize,
        seed: Seed,
    },
    /// Each with its number in the file.
    Games(Vec<(usize, Grid)>),
    One(Grid),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Preview {
    pub(in crate::ui) settings: SheetSettings,
    pub(in crate::ui) worksheet: Worksheet,
    /// The page shown, and its picture.
    pub(in crate::ui) page: usize,
    pub(in crate::ui) picture: Handle,
}

impl SheetSettings {
    pub(in crate::ui) fn preview(self, earlier: Option<&Preview>, cancel: &Cancel) -> Result<Preview, String> {
        let Self { paper, per_page, style, answers, language, .. } = self;
        let puzzles = match earlier
            .filter(|preview| preview.settings.puzzles == self.puzzles && preview.settings.language == language)
        {
            Some(preview) => preview.worksheet.puzzles.clone(),
            None => self.puzzles.labelled(language, cancel).map_err(|flaw| flaw.tell(language))?,
        };
        if puzzles.is_empty() {
            return Err(say!(language, "print-nothing"));
        }
        let worksheet = Worksheet { title: self.title.clone(), paper, per_page, style, answers, language, puzzles };
        worksheet.check().map_err(|error| error.tell(language))?;
        let page = self.page.min(worksheet.page_count().saturating_sub(1));
        let picture = Handle::from_memory(worksheet.preview(page).into_bytes());
        Ok(Preview { settings: self, worksheet, page, picture })
    }
}

impl SheetPuzzles {
    pub(in crate::ui) fn smallest(&self) -> Option<Size> {
        match self {
            Self::Fresh { kind, .. } => Some(kind.size),
            Self::Games(games) => games.iter().map(|(_, givens)| givens.size()).min(),
            Self::One(givens) => Some(givens.size()),
        }
    }

    fn labelled(&self, language: Language, cancel: &Cancel) -> Result<Vec<(String, Puzzle)>, IllPosed> {
        match self {
            Self::One(givens) => Ok(vec![(givens.size().tell(language), Puzzle::prove(givens.clone(), cancel)?)]),
            Self::Games(games) => {
                let labelled = |(number, givens): &(usize, Grid)| {
                    Some((say!(language, "game-number", number = *number), Puzzle::prove(givens.clone(), cancel).ok()?))
                };
                Ok(games.iter().filter_map(labelled).collect())
            }
            &Self::Fresh { kind, count, seed } => {
                let (mut series, mut puzzles) = (Series::new(kind.size), Vec::new());
                let count = kind.level.supply(kind.size).map_or(count, |supply| supply.min(count));
                let mut seeds = (0..).map(|index| seed.nth(index));
                while let Some(seed) = seeds.next().filter(|_| puzzles.len() < count) {
                    let puzzle = engine::generate(kind.size, kind.level, seed, cancel).map_err(|_| IllPosed::GaveUp)?;
                    if series.is_new(puzzle.givens()) {
                        let (number, level) = (puzzles.len() + 1, kind.level.tell(language));
                        puzzles.push((say!(language, "print-label", number = number, level = level), puzzle));
                    }
                }
                Ok(puzzles)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::Level;

    #[test]
    fn a_worksheet_has_no_puzzle_twice() {
        let fresh =
            SheetPuzzles::Fresh { kind: PuzzleKind::new(Size::Four, Level::Hard), count: 600, seed: Seed::new(1) };
        let puzzles = fresh.labelled(Language::English, &Cancel::new()).unwrap();
        assert_eq!(puzzles.iter().map(|(_, puzzle)| puzzle.givens()).collect::<HashSet<_>>().len(), 600);
    }
}
