//! One practice position, and the judging of the player's moves in it.

use super::course::{Lesson, style};
use crate::engine::figure::Figure;
use crate::engine::logic::instances;
use crate::engine::{Cancel, Candidate, Cell, DigitSet, Grid, Position, Puzzle, Seed, Step, generate, steps};
use crate::game::{Effect, Move};
use crate::words::{Frame, Wording, explain, say};

/// Far more than the rarest family needs; it only keeps the search finite.
const MOST_PUZZLES: u64 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Judgement {
    Solved,
    /// Part of the answer; there is more to do.
    Progress,
    /// No mistake, but not what the lesson is about. The board stays as it was.
    TrueButNotThis,
    /// The board stays as it was.
    Wrong,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Goal {
    /// Write this cell's candidates as notes.
    Notes(Cell),
    /// Do what any one instance of the family does: place one of these, or cross out one of those lists.
    Step { worked: Box<Step>, places: Vec<Candidate>, removals: Vec<Vec<Candidate>> },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Exercise {
    lesson: Lesson,
    puzzle: Puzzle,
    position: Box<Position>,
    goal: Goal,
    digits: Grid,
    notes: Vec<DigitSet>,
}

impl Lesson {
    /// A fresh position whose easiest step belongs to this lesson. `None` if cancelled.
    pub(crate) fn exercise(self, seed: Seed, cancel: &Cancel) -> Option<Exercise> {
        let (size, level) = self.source();
        let mut puzzles = (0..MOST_PUZZLES).map_while(|index| generate(size, level, seed.nth(index), cancel).ok());
        let exercise = puzzles.find_map(|puzzle| self.set_in(puzzle, cancel));
        // A cancelled search may have missed some of the right answers.
        exercise.filter(|_| !cancel.is_cancelled())
    }

    fn set_in(self, puzzle: Puzzle, cancel: &Cancel) -> Option<Exercise> {
        let (position, goal) = self.goal_in(&puzzle, cancel)?;
        let shows_notes = self >= Self::LockedDigits;
        let notes = if shows_notes { position.all_candidates() } else { vec![DigitSet::EMPTY; puzzle.size().area()] };
        Some(Exercise { lesson: self, digits: position.grid(), position: position.into(), puzzle, goal, notes })
    }

    fn goal_in(self, puzzle: &Puzzle, cancel: &Cancel) -> Option<(Position, Goal)> {
        if self == Self::Notes {
            let position = Position::new(puzzle.givens());
            let cell = puzzle.size().cells().find(|&cell| position.candidates(cell).len() == 3)?;
            return Some((position, Goal::Notes(cell)));
        }
        let (position, worked) = steps(puzzle, cancel).find(|(_, step)| self.techniques().contains(&step.technique))?;
        let all = self.techniques().iter().flat_map(|&technique| instances(&position, technique, cancel));
        let (mut places, mut removals) = (Vec::new(), Vec::new());
        for step in all {
            match step.place {
                Some(place) if !places.contains(&place) => places.push(place),
                None if !removals.contains(&step.remove) => removals.push(step.remove),
                _ => {}
            }
        }
        Some((position, Goal::Step { worked: worked.into(), places, removals }))
    }
}

impl Exercise {
    pub(crate) fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The board as it stands, givens included.
    pub(crate) fn digits(&self) -> &Grid {
        &self.digits
    }

    /// Every cell's notes as they stand, row by row.
    pub(crate) fn notes(&self) -> &[DigitSet] {
        &self.notes
    }

    pub(crate) fn task(&self, wording: Wording) -> String {
        let action = match self.effect() {
            Effect::Place(_) => "place",
            _ => "remove",
        };
        say!(wording.language, "lesson-task", lesson = self.lesson.name(), style = style(wording), action = action)
    }

    /// What the board marks while the player thinks.
    pub(crate) fn focus(&self) -> Figure {
        match self.goal {
            Goal::Notes(cell) => Figure { cells: vec![cell], ..Figure::default() },
            Goal::Step { .. } => Figure::default(),
        }
    }

    /// The worked answer: where to look, then why.
    pub(crate) fn frames(&self, wording: Wording) -> Vec<Frame> {
        match &self.goal {
            Goal::Notes(cell) => self.note_frames(*cell, wording),
            Goal::Step { worked, .. } => explain(worked, &self.position, wording).into_frames(),
        }
    }

    fn note_frames(&self, cell: Cell, wording: Wording) -> Vec<Frame> {
        let (topology, left) = (self.position.topology(), self.position.candidates(cell));
        let look = Figure { cells: vec![cell], ..Figure::shading(topology.houses_of(cell)) };
        let ringed = topology.peers(cell).iter().filter(|&peer| self.position.digit(peer).is_some()).collect();
        let (taken, left) = (wording.all_of(topology.size().all_digits() - left), wording.all_of(left));
        vec![
            Frame { text: say!(wording.language, "lesson-notes-look"), figure: look.clone() },
            Frame {
                text: say!(wording.language, "lesson-notes-why", taken = taken, left = left),
                figure: Figure { ringed, ..look },
            },
        ]
    }

    /// What the worked answer does to the board.
    pub(crate) fn effect(&self) -> Effect {
        match &self.goal {
            Goal::Notes(cell) => Effect::SetNotes(vec![(*cell, self.position.candidates(*cell))]),
            Goal::Step { worked, .. } => Effect::of(worked, &self.position, &self.notes),
        }
    }

    /// Makes the move on the board if it is part of an answer. Only digits and single notes can be.
    pub(crate) fn judge(&mut self, played: Move) -> Judgement {
        match played {
            Move::Place { candidate, .. } => self.judge_digit(candidate),
            Move::ToggleNote(candidate) if self.position.has(candidate) => self.judge_note(candidate),
            Move::ToggleNote(_) => Judgement::Wrong,
            _ => Judgement::TrueButNotThis,
        }
    }

    fn judge_digit(&mut self, candidate: Candidate) -> Judgement {
        match &self.goal {
            Goal::Step { places, .. } if places.contains(&candidate) => {
                self.digits.set(candidate.cell, Some(candidate.digit));
                self.notes[self.digits.size().index(candidate.cell)] = DigitSet::EMPTY;
                Judgement::Solved
            }
            _ if self.puzzle.is_right(candidate.cell, candidate.digit) => Judgement::TrueButNotThis,
            _ => Judgement::Wrong,
        }
    }

    fn judge_note(&mut self, candidate: Candidate) -> Judgement {
        let size = self.digits.size();
        let own = self.notes[size.index(candidate.cell)];
        let belongs = match &self.goal {
            Goal::Notes(cell) => *cell == candidate.cell,
            Goal::Step { removals, .. } => removals.iter().flatten().any(|&gone| gone == candidate),
        };
        if !belongs {
            let loses_the_answer =
                own.contains(candidate.digit) && self.puzzle.is_right(candidate.cell, candidate.digit);
            return if loses_the_answer { Judgement::Wrong } else { Judgement::TrueButNotThis };
        }
        self.notes[size.index(candidate.cell)] = own.toggled(candidate.digit);
        let is_gone = |gone: &Candidate| !self.notes[size.index(gone.cell)].contains(gone.digit);
        let is_done = match &self.goal {
            Goal::Notes(cell) => self.notes[size.index(*cell)] == self.position.candidates(*cell),
            Goal::Step { removals, .. } => removals.iter().any(|removal| removal.iter().all(is_gone)),
        };
        if is_done { Judgement::Solved } else { Judgement::Progress }
    }
}
