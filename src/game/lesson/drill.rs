//! Finding a position to practise on.

use super::course::{Lesson, takes_notes};
use super::dilemma::Maxim;
use super::exercise::{Exercise, Goal, Setting};
use super::rules::{fullest_houses, gaps_in};
use crate::engine::logic::{Evidence, Source, instances, steps_among};
use crate::engine::{Cancel, House, Position, Puzzle, Size, Step, Technique, TechniqueSet, steps};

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
    /// A cell that a variant's rule decides.
    Dilemma(Maxim),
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
            Self::Dilemma(maxim) => {
                let (grid, dilemma) = maxim.dilemma_in(puzzle.solution())?;
                return Some(Exercise::new(puzzle, Position::new(&grid), Goal::Dilemma(dilemma), Setting::Guided));
            }
            Self::Rules => steps(&puzzle, cancel).find(shows_the_rules)?,
            Self::LastInRow => last_in(House::is_row)?,
            Self::LastInColumn => last_in(House::is_column)?,
            Self::LastInBox => last_in(House::is_box)?,
            Self::Guided(technique) if !takes_notes(technique) => placing(&puzzle, technique, cancel)?,
            Self::Guided(technique) if puzzle.size() == Size::Nine && puzzle.givens().rules().is_classic() => {
                // Some come up only after steps that are not everyday ones.
                let in_the_solution = || steps(&puzzle, cancel).find(|(_, step)| step.technique == technique);
                first_use(&puzzle, &[technique], cancel)
                    .or_else(|| (technique == Technique::AvoidableRectangle).then(in_the_solution).flatten())?
            }
            Self::Guided(technique) => {
                steps(&puzzle, cancel).find(|(_, step)| step.technique == technique && is_plain(step, &puzzle))?
            }
            Self::Open(lesson) => first_use(&puzzle, lesson.techniques(), cancel)?,
        };
        let (techniques, setting) = match self {
            Self::Open(lesson) => (lesson.techniques().to_vec(), Setting::Open(lesson)),
            Self::Rules => (vec![worked.technique], Setting::Rules),
            _ => (vec![worked.technique], Setting::Guided),
        };
        let instances = techniques.into_iter().flat_map(|technique| instances(&position, technique, cancel));
        let answers = instances.chain([worked.clone()]).collect();
        Some(Exercise::new(puzzle, position, Goal::Step { worked: worked.into(), answers }, setting))
    }
}

/// The first step by one of these techniques where no everyday one is easier. Rarer ones would often get there first.
fn first_use(puzzle: &Puzzle, techniques: &[Technique], cancel: &Cancel) -> Option<Found> {
    let among = TechniqueSet::EVERYDAY | techniques.iter().copied().collect();
    steps_among(puzzle, among, cancel).find(|(_, step)| techniques.contains(&step.technique))
}

/// A variant's steps can span many houses and cross out dozens of notes, which is too much for a first look.
fn is_plain(step: &Step, puzzle: &Puzzle) -> bool {
    const MOST_CROSSED_OUT: usize = 4;
    let is_in_one_house = match &step.evidence {
        Evidence::Remainder(clue) | Evidence::Narrowed(clue) => match &clue.source {
            Source::Balance(balance) => balance.houses.len() == 1,
            _ => true,
        },
        _ => true,
    };
    let is_small = is_in_one_house && step.remove.len() <= MOST_CROSSED_OUT && step.rating == step.technique.base();
    is_small || puzzle.givens().rules().is_classic()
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
        _ => &[Technique::LastCell, Technique::SumRemainder, Technique::HiddenSingle, Technique::NakedSingle],
    };
    steps(puzzle, cancel).find_map(|(position, _)| {
        let position = Position::new(&position.grid());
        let plain = plainer.iter().flat_map(|&plainer| instances(&position, plainer, cancel));
        let plain: Vec<_> = plain.map(|step| step.place).collect();
        let telling = instances(&position, technique, cancel)
            .into_iter()
            .filter(|step| !plain.contains(&step.place) && is_plain(step, puzzle));
        Some((position.clone(), telling.min_by_key(|step| step.rating)?))
    })
}
