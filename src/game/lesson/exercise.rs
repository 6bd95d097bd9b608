//! One practice position, and the judging of the player's moves in it.

use super::course::{Lesson, takes_notes};
use super::dilemma::Dilemma;
use super::rules::{fullest_houses, rule};
use crate::engine::figure::Figure;
use crate::engine::logic::Evidence;
use crate::engine::{Candidate, Cell, Digit, DigitSet, Grid, Position, Puzzle, Step};
use crate::game::{Effect, Move};
use crate::words::{Frame, Wording, explain, explain_unnamed, say};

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
pub(super) enum Goal {
    /// Write this cell's candidates as notes.
    Notes(Cell),
    /// Place the digit that a variant's rule decides.
    Dilemma(Dilemma),
    /// Do what any one of the `answers` does.
    Step { worked: Box<Step>, answers: Vec<Step> },
}

/// How much the player is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// Guided, and the explanation begins with the rules.
    Rules,
    /// Where to look.
    Guided,
    /// Only the kind of move to find.
    Open(Lesson),
}

/// The half of the move that a guided exercise makes for the player, so that one press can answer it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Cell(Cell),
    Digit(Digit),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Exercise {
    puzzle: Puzzle,
    position: Box<Position>,
    goal: Goal,
    setting: Setting,
    digits: Grid,
    notes: Vec<DigitSet>,
}

impl Exercise {
    pub(super) fn new(puzzle: Puzzle, position: Position, goal: Goal, setting: Setting) -> Self {
        let shows_notes = match (&goal, setting) {
            (_, Setting::Open(_)) => true,
            (Goal::Notes(_) | Goal::Dilemma(_), _) => false,
            (Goal::Step { worked, .. }, _) => takes_notes(worked.technique),
        };
        let notes = if shows_notes { position.all_candidates() } else { vec![DigitSet::EMPTY; puzzle.size().area()] };
        Self { digits: position.grid(), position: position.into(), puzzle, goal, setting, notes }
    }

    /// The digits that it begins with.
    pub(crate) fn givens(&self) -> Grid {
        self.position.grid()
    }

    pub(crate) fn is_guided(&self) -> bool {
        !matches!(self.setting, Setting::Open(_))
    }

    #[cfg(test)]
    pub(crate) fn worked(&self) -> Option<&Step> {
        if let Goal::Step { worked, .. } = &self.goal { Some(worked) } else { None }
    }

    /// The board as it stands, givens included.
    pub(crate) fn digits(&self) -> &Grid {
        &self.digits
    }

    /// Every cell's notes as they stand, row by row.
    pub(crate) fn notes(&self) -> &[DigitSet] {
        &self.notes
    }

    pub(crate) fn start(&self) -> Option<Start> {
        let worked = match &self.goal {
            Goal::Notes(cell) => return Some(Start::Cell(*cell)),
            Goal::Dilemma(dilemma) => return Some(Start::Cell(dilemma.answer.cell)),
            Goal::Step { worked, .. } => Some(worked).filter(|_| self.is_guided())?,
        };
        match (&worked.evidence, worked.place) {
            (Evidence::LastCell(_) | Evidence::NakedSingle | Evidence::Remainder(_), Some(place)) => {
                Some(Start::Cell(place.cell))
            }
            (Evidence::Locked(locked), _) => Some(Start::Digit(locked.digit)),
            (_, Some(place)) if !takes_notes(worked.technique) => Some(Start::Digit(place.digit)),
            _ => None,
        }
    }

    /// What the player is to do, and what a guided exercise marks on the board meanwhile.
    pub(crate) fn task(&self, wording: Wording) -> Frame {
        let language = wording.language;
        let action = if matches!(self.effect(), Effect::Place(_)) { "place" } else { "remove" };
        let worked = match (&self.goal, self.setting) {
            (_, Setting::Open(lesson)) => {
                let text = say!(language, "lesson-task", lesson = lesson.name(), action = action);
                return Frame::new(text, Figure::default());
            }
            (Goal::Notes(cell), _) => {
                return Frame::new(say!(language, "lesson-notes-task"), self.around(*cell));
            }
            (Goal::Dilemma(dilemma), _) => return dilemma.question(wording),
            (Goal::Step { worked, .. }, _) => worked,
        };
        let Frame { text: look, mut figure, .. } = explain_unnamed(worked, &self.position, wording).look;
        // The player's own crossing out must show.
        figure.candidates = None;
        match self.start() {
            Some(Start::Cell(cell)) => figure.target = Some(cell),
            Some(Start::Digit(digit)) if worked.place.is_some() => {
                figure.ringed =
                    self.digits.size().cells().filter(|&cell| self.digits.get(cell) == Some(digit)).collect();
            }
            _ => {}
        }
        let text = match (&worked.evidence, worked.place) {
            (Evidence::DirectHiddenSet(_), Some(place)) => {
                say!(language, "lesson-then-where", look = look, digit = wording.digit(place.digit))
            }
            _ if !takes_notes(worked.technique) => look,
            _ => say!(language, "lesson-then", look = look, action = action),
        };
        Frame::new(text, figure)
    }

    /// The worked answer: where to look, then why.
    pub(crate) fn frames(&self, wording: Wording) -> Vec<Frame> {
        let worked = match &self.goal {
            Goal::Notes(cell) => return self.note_frames(*cell, wording),
            Goal::Dilemma(dilemma) => {
                return vec![dilemma.question(wording), dilemma.solution(&self.givens(), wording)];
            }
            Goal::Step { worked, .. } => worked,
        };
        // A guided lesson has one technique, which its title names.
        let explain = if self.is_guided() { explain_unnamed } else { explain };
        let mut explanation = explain(worked, &self.position, wording);
        if self.start().is_some() && worked.place.is_some() {
            explanation.look.figure = self.task(wording).figure;
        }
        let rules =
            worked.place.filter(|_| self.setting == Setting::Rules).map(|place| self.rules(place.cell, wording));
        rules.into_iter().flatten().chain(explanation.into_frames()).collect()
    }

    fn rules(&self, near: Cell, wording: Wording) -> [Frame; 3] {
        fullest_houses(&self.givens(), near).map(|house| {
            let ringed = self.position.topology().cells_of(house).collect();
            Frame::new(rule(house, wording), Figure { ringed, ..Figure::shading([house]) })
        })
    }

    fn around(&self, cell: Cell) -> Figure {
        Figure { cells: vec![cell], ..Figure::shading(self.position.topology().houses_of(cell)) }
    }

    fn note_frames(&self, cell: Cell, wording: Wording) -> Vec<Frame> {
        let (topology, left) = (self.position.topology(), self.position.candidates(cell));
        let look = self.around(cell);
        let ringed = topology.peers(cell).iter().filter(|&peer| self.position.digit(peer).is_some()).collect();
        let (taken, left) = (wording.all_of(topology.size().all_digits() - left), wording.all_of(left));
        vec![
            Frame::new(say!(wording.language, "lesson-notes-look"), look.clone()),
            Frame::new(
                say!(wording.language, "lesson-notes-why", taken = taken, left = left),
                Figure { ringed, ..look },
            ),
        ]
    }

    /// What the worked answer does to the board.
    pub(crate) fn effect(&self) -> Effect {
        match &self.goal {
            Goal::Notes(cell) => Effect::SetNotes(vec![(*cell, self.position.candidates(*cell))]),
            Goal::Dilemma(dilemma) => Effect::Place(dilemma.answer),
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
        let is_wanted = match &self.goal {
            Goal::Notes(_) => false,
            Goal::Dilemma(dilemma) => dilemma.answer == candidate,
            Goal::Step { answers, .. } => answers.iter().any(|step| step.place == Some(candidate)),
        };
        match is_wanted {
            true => {
                self.digits.set(candidate.cell, Some(candidate.digit));
                self.notes[self.digits.size().index(candidate.cell)] = DigitSet::EMPTY;
                Judgement::Solved
            }
            false if self.puzzle.is_right(candidate.cell, candidate.digit) => Judgement::TrueButNotThis,
            false => Judgement::Wrong,
        }
    }

    fn judge_note(&mut self, candidate: Candidate) -> Judgement {
        let size = self.digits.size();
        let own = self.notes[size.index(candidate.cell)];
        let belongs = match &self.goal {
            Goal::Notes(cell) => *cell == candidate.cell,
            Goal::Dilemma(_) => false,
            Goal::Step { answers, .. } => answers.iter().any(|step| step.remove.contains(&candidate)),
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
            Goal::Dilemma(_) => false,
            Goal::Step { answers, .. } => {
                answers.iter().any(|step| step.place.is_none() && step.remove.iter().all(is_gone))
            }
        };
        if is_done { Judgement::Solved } else { Judgement::Progress }
    }
}
