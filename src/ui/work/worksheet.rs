//! From the choices on screen to a worksheet and a picture of one page.

use iced::widget::svg::Handle;

use crate::engine::{Cancel, Dealer, Grid, IllPosed, Puzzle, Seed, Size};
use crate::game::{PuzzleKind, Stage, booklet, mixed_levels};
use crate::record::{Category, Nickname};
use crate::words::{Language, Tell, say};
use crate::worksheet::{Handout, Paper, PerPage, Style, Worksheet};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct SheetSettings {
    pub(in crate::ui) puzzles: SheetPuzzles,
    pub(in crate::ui) title: String,
    pub(in crate::ui) paper: Paper,
    pub(in crate::ui) per_page: PerPage,
    /// A class's sheets follow each child's stage instead.
    pub(in crate::ui) style: Style,
    pub(in crate::ui) answers: bool,
    /// Where there are pictures.
    pub(in crate::ui) cut_outs: bool,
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
    /// From easy up to the kind's level, in order of their ratings.
    Booklet {
        kind: PuzzleKind,
        count: usize,
        seed: Seed,
    },
    Stage {
        stage: Stage,
        count: usize,
        seed: Seed,
    },
    /// `count` different puzzles for each child, at their own stage and under their name.
    Class {
        children: Vec<(Nickname, Stage)>,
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
        let worksheet = self.worksheet(earlier, cancel)?;
        let page = self.page.min(worksheet.page_count().saturating_sub(1));
        let picture = Handle::from_memory(worksheet.preview(page).into_bytes());
        Ok(Preview { settings: self, worksheet, page, picture })
    }

    pub(super) fn worksheet(&self, earlier: Option<&Preview>, cancel: &Cancel) -> Result<Worksheet, String> {
        let Self { paper, per_page, style, answers, cut_outs, language, .. } = *self;
        let is_alike = |other: &Self| other.puzzles == self.puzzles && other.language == language;
        let mut handouts = match earlier.filter(|preview| is_alike(&preview.settings)) {
            Some(preview) => preview.worksheet.handouts.clone(),
            None => self.puzzles.handouts(language, cancel).map_err(|flaw| flaw.tell(language))?,
        };
        handouts.iter_mut().filter(|handout| handout.name.is_none()).for_each(|handout| handout.style = style);
        let worksheet = Worksheet { title: self.title.clone(), paper, per_page, answers, cut_outs, language, handouts };
        if worksheet.puzzles().next().is_none() {
            return Err(say!(language, "print-nothing"));
        }
        worksheet.check().map(|()| worksheet).map_err(|error| error.tell(language))
    }
}

impl SheetPuzzles {
    pub(in crate::ui) fn smallest(&self) -> Option<Size> {
        match self {
            Self::Fresh { kind, .. } | Self::Booklet { kind, .. } => Some(kind.size),
            Self::Stage { stage, .. } => Some(stage.size()),
            Self::Class { children, .. } => children.iter().map(|(_, stage)| stage.size()).min(),
            Self::Games(games) => games.iter().map(|(_, givens)| givens.size()).min(),
            Self::One(givens) => Some(givens.size()),
        }
    }

    fn handouts(&self, language: Language, cancel: &Cancel) -> Result<Vec<Handout>, IllPosed> {
        let numbered = |puzzles: Vec<Puzzle>, level: String| -> Vec<(String, Puzzle)> {
            (1..)
                .map(|number: usize| say!(language, "print-label", number = number, level = &level))
                .zip(puzzles)
                .collect()
        };
        let at_stage = |stage: Stage, count: usize, dealer: &mut Dealer| {
            let puzzles = dealer.hand(count, |seed| stage.puzzle(seed, cancel).ok_or(IllPosed::GaveUp))?;
            Ok(numbered(puzzles, say!(language, "stage-number", number = stage.number())))
        };
        let puzzles = match self {
            Self::One(givens) => {
                vec![(Category::of(givens, None).tell(language), Puzzle::prove(givens.clone(), cancel)?)]
            }
            Self::Games(games) => {
                let labelled = |(number, givens): &(usize, Grid)| {
                    Some((say!(language, "game-number", number = *number), Puzzle::prove(givens.clone(), cancel).ok()?))
                };
                games.iter().filter_map(labelled).collect()
            }
            &Self::Fresh { kind, count, seed } => {
                let puzzles =
                    Dealer::new(seed).hand(count, |seed| kind.puzzle(seed, cancel).map_err(|_| IllPosed::GaveUp))?;
                numbered(puzzles, kind.label(language))
            }
            &Self::Booklet { kind, count, seed } => {
                let mixed = mixed_levels(kind, count, seed, cancel);
                mixed.and_then(|puzzles| booklet(puzzles, language, cancel)).ok_or(IllPosed::GaveUp)?
            }
            &Self::Stage { stage, count, seed } => at_stage(stage, count, &mut Dealer::new(seed))?,
            Self::Class { children, count, seed } => {
                let mut dealer = Dealer::new(*seed);
                let handout = |(name, stage): &(Nickname, Stage)| {
                    let puzzles = at_stage(*stage, *count, &mut dealer)?;
                    Ok(Handout { name: Some(name.to_string()), style: Style::of_stage(*stage), puzzles })
                };
                return children.iter().map(handout).collect();
            }
        };
        Ok(vec![Handout { name: None, style: Style::Numbers, puzzles }])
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
        let puzzles = &fresh.handouts(Language::English, &Cancel::new()).unwrap()[0].puzzles;
        assert_eq!(puzzles.iter().map(|(_, puzzle)| puzzle.givens()).collect::<HashSet<_>>().len(), 600);
    }
}
