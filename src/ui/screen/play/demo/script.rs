//! What is shown when: the rule on a row, a column and a box, and then one move.

use std::time::Duration;

use super::scene::{Hand, Line, Scene, Spot};
use crate::engine::figure::Figure;
use crate::engine::{Cancel, Candidate, Cell, DigitSet, House, Puzzle, steps};
use crate::game::fullest_houses;

/// Long enough for its sentence to be read aloud.
const RULE: Duration = Duration::from_millis(3500);
/// A rule counts the pictures off one by one, at this pace.
const COUNT: Duration = Duration::from_millis(500);
const TRAVEL: Duration = Duration::from_millis(1000);
const PRESS: Duration = Duration::from_millis(600);
const GHOST: Duration = Duration::from_millis(1500);

#[derive(Debug)]
pub(super) struct Script {
    puzzle: Puzzle,
    shown: Candidate,
    beats: [(Beat, Duration); 9],
}

#[derive(Debug, Clone, Copy)]
enum Beat {
    Rule(House),
    ToGap,
    PressGap,
    ToKey,
    PressKey,
    Ghost,
    Return,
}

impl Script {
    /// `None` if the puzzle has no gap.
    pub(super) fn new(puzzle: &Puzzle) -> Option<Self> {
        let shown = steps(puzzle, &Cancel::new()).find_map(|(_, step)| step.place)?;
        let [row, column, square] = fullest_houses(puzzle.givens(), shown.cell).map(|house| (Beat::Rule(house), RULE));
        let beats = [
            row,
            column,
            square,
            (Beat::ToGap, TRAVEL),
            (Beat::PressGap, PRESS),
            (Beat::ToKey, TRAVEL),
            (Beat::PressKey, PRESS),
            (Beat::Ghost, GHOST),
            (Beat::Return, TRAVEL),
        ];
        Some(Self { puzzle: puzzle.clone(), shown, beats })
    }

    pub(super) fn length(&self) -> Duration {
        self.beats.iter().map(|&(_, length)| length).sum()
    }

    /// Past the end, the hand waits at the gap.
    pub(super) fn scene(&self, mut time: Duration) -> Scene {
        for (beat, length) in self.beats {
            if time < length {
                return self.scene_of(beat, time, time.div_duration_f32(length));
            }
            time -= length;
        }
        Scene { line: Some(Line::YourTurn), ..self.asking(Hand::resting(Spot::Cell(self.shown.cell))) }
    }

    fn scene_of(&self, beat: Beat, time: Duration, part: f32) -> Scene {
        let (gap, key) = (Spot::Cell(self.shown.cell), Spot::Key(self.shown.digit));
        let keys = DigitSet::only(self.shown.digit);
        match beat {
            Beat::Rule(house) => self.counting(house, time.div_duration_f32(COUNT) as usize),
            Beat::ToGap => self.asking(Hand::moving(Spot::Check, gap, part)),
            Beat::PressGap => self.asking(Hand::pressing(gap, part)),
            Beat::ToKey => self.asking(Hand::moving(gap, key, part)),
            Beat::PressKey => Scene { keys, ..self.asking(Hand::pressing(key, part)) },
            Beat::Ghost => {
                let figure = Some(Figure { cells: vec![self.shown.cell], ..Figure::default() });
                Scene { keys, figure, ghost: Some(self.shown), ..self.asking(Hand::resting(key)) }
            }
            Beat::Return => self.asking(Hand::moving(key, gap, part)),
        }
    }

    fn asking(&self, hand: Hand) -> Scene {
        let gap = self.shown.cell;
        let figure = Some(Figure { cells: vec![gap], target: Some(gap), ..Figure::default() });
        Scene { line: Some(Line::Move(self.shown.digit)), figure, hand: Some(hand), ..Scene::default() }
    }

    /// The first `count` digits are ringed, in the house and on the pad.
    fn counting(&self, house: House, count: usize) -> Scene {
        let givens = self.puzzle.givens();
        let keys: DigitSet = givens.size().digits().take(count).collect();
        let cells = givens.topology().cells_of(house);
        let counted = |cell: Cell| {
            let digit = self.puzzle.solution().get(cell).filter(|&digit| keys.contains(digit))?;
            Some(Candidate { cell, digit })
        };
        // One gap follows from the rule itself. To fill in more would give the puzzle away.
        let ghost = match cells.clone().filter(|&cell| givens.get(cell).is_none()).collect::<Vec<_>>()[..] {
            [gap] => counted(gap),
            _ => None,
        };
        let held = cells.filter(|&cell| givens.get(cell).is_some()).filter_map(counted);
        let ringed = held.chain(ghost).map(|candidate| candidate.cell).collect();
        let figure = Some(Figure { ringed, ..Figure::shading([house]) });
        Scene { line: Some(Line::Rule(house)), figure, keys, ghost, hand: None }
    }
}
