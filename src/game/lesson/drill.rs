//! Finding a position to practise on.

use super::course::Lesson;
use super::exercise::{Exercise, Goal, Setting};
use super::rules::{fullest_houses, gaps_in};
use crate::engine::logic::{Evidence, instances};
use crate::engine::{Cancel, House, Position, Puzzle, Size, Step, Technique, steps};

/// What one position of a lesson is to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::game) enum Drill {
    /// A last cell, on a board that has a whole row, column and box to show the rules on.
    Rules,
    /// The last cell of a row, of a column or of a box.
    LastInRow,
    LastInColumn,
    LastInBox,
    Notes,
    /// One technique. The player is shown where to look.
    Guided(Technique),
    /// Any technique of a lesson, anywhere on the board.
    Open(Lesson),
}

type Found = (Position, Step);

impl Drill {
    /// `None` if the puzzle has no such position.
    pub(in crate::game) fn set_in(self, puzzle: Puzzle, cancel: &Cancel) -> Option<Exercise> {
        let last_in = |is_of_kind| last_cell(&puzzle, is_of_kind, cancel);
        let (position, worked) = match self {
            Self::Notes => return notes(puzzle),
            Self::Rules => steps(&puzzle, cancel).find(shows_the_rules)?,
            Self::LastInRow => last_in(House::is_row)?,
            Self::LastInColumn => last_in(House::is_column)?,
            Self::LastInBox => last_in(House::is_box)?,
            Self::Guided(technique) if technique < Technique::Pointing => placing(&puzzle, technique, cancel)?,
            Self::Guided(technique) => steps(&puzzle, cancel).find(|(_, step)| step.technique == technique)?,
            Self::Open(lesson) => {
                steps(&puzzle, cancel).find(|(_, step)| lesson.techniques().contains(&step.technique))?
            }
        };
        let (techniques, setting) = match self {
            Self::Open(lesson) => (lesson.techniques().to_vec(), Setting::Open(lesson)),
            Self::Rules => (vec![worked.technique], Setting::Rules),
            _ => (vec![worked.technique], Setting::Guided),
        };
        let answers = techniques.into_iter().flat_map(|technique| instances(&position, technique, cancel)).collect();
        Some(Exercise::new(puzzle, position, Goal::Step { worked: worked.into(), answers }, setting))
    }
}

fn notes(puzzle: Puzzle) -> Option<Exercise> {
    let position = Position::new(puzzle.givens());
    let count = if puzzle.size() == Size::Four { 2 } else { 3 };
    let cell = puzzle.size().cells().find(|&cell| position.candidates(cell).len() == count)?;
    Some(Exercise::new(puzzle, position, Goal::Notes(cell), Setting::Guided))
}

fn shows_the_rules((position, step): &Found) -> bool {
    let grid = position.grid();
    let is_whole = |house| gaps_in(&grid, house) == 0;
    let place = step.place.filter(|_| step.technique == Technique::LastCell);
    place.is_some_and(|place| fullest_houses(&grid, place.cell).into_iter().all(is_whole))
}

fn last_cell(puzzle: &Puzzle, is_of_kind: fn(House) -> bool, cancel: &Cancel) -> Option<Found> {
    steps(puzzle, cancel).find_map(|(position, _)| {
        let grid = position.grid();
        let in_such_a_house = |step: Step| {
            let mut houses = grid.topology().houses_of(step.place?.cell).into_iter();
            let house = houses.find(|&house| is_of_kind(house) && gaps_in(&grid, house) == 1)?;
            Some(Step { evidence: Evidence::LastCell(house), ..step })
        };
        let step = instances(&position, Technique::LastCell, cancel).into_iter().find_map(in_such_a_house)?;
        Some((position, step))
    })
}

/// A digit that the technique places without notes, and that nothing plainer would. Small boards seldom need such a
/// step, so easier ones may be open elsewhere.
fn placing(puzzle: &Puzzle, technique: Technique, cancel: &Cancel) -> Option<Found> {
    let plainer: &[_] = match technique {
        Technique::LastCell => &[],
        Technique::HiddenSingle | Technique::NakedSingle => &[Technique::LastCell],
        _ => &[Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle],
    };
    steps(puzzle, cancel).find_map(|(position, _)| {
        let position = Position::new(&position.grid());
        let plain = plainer.iter().flat_map(|&plainer| instances(&position, plainer, cancel));
        let plain: Vec<_> = plain.map(|step| step.place).collect();
        let telling = instances(&position, technique, cancel).into_iter().filter(|step| !plain.contains(&step.place));
        Some((position.clone(), telling.min_by_key(|step| step.rating)?))
    })
}
