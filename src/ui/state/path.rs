//! What the path holds next for the current player.

use super::session::Session;
use crate::game::{Land, Lesson, Route, Stage, Taught};
use crate::record::{SavedGame, Symbols};
use crate::ui::work::StagePuzzle;

impl Session {
    pub(in crate::ui) fn has_learnt(&self, lesson: Lesson) -> bool {
        self.player().is_some_and(|player| player.lessons.contains(lesson.name()))
    }

    /// What the stages so far and the ticked lessons have taught, and what the stage being played needs.
    pub(in crate::ui) fn taught(&self, playing: Option<Stage>) -> Taught {
        let begun = |reached: Stage| if self.progress.has_played(reached) { Some(reached) } else { reached.previous() };
        let stages = Route::all().filter_map(|route| begun(self.progress.reached(route))).chain(playing);
        let learnt = Lesson::ALL.into_iter().filter(|&lesson| self.has_learnt(lesson));
        learnt.fold(stages.map(Stage::taught).fold(Taught::default(), Taught::union), Taught::with_lesson)
    }

    pub(in crate::ui) fn unfinished_at(&self, stage: Stage) -> Option<&SavedGame> {
        self.saves.iter().find(|save| save.origin.stage() == Some(stage))
    }

    /// Before a new technique, and again after a struggle. The first stage teaches itself, and a short cut is a test.
    pub(in crate::ui) fn is_lesson_due(&self, stage: Stage) -> bool {
        let is_unknown = stage.new_lesson().is_some_and(|lesson| !self.has_learnt(lesson));
        let is_reached = stage <= self.progress.reached(stage.route());
        let is_arriving = stage != Stage::FIRST && is_reached && !self.progress.has_played(stage);
        (is_unknown && is_arriving) || self.progress.is_struggling_at(stage)
    }

    pub(in crate::ui) fn puzzle_for(&self, stage: Stage) -> StagePuzzle {
        if self.progress.is_struggling_at(stage) { StagePuzzle::Gentler(stage) } else { StagePuzzle::Usual(stage) }
    }

    /// A stage starts with symbols of its own. The first numerals stand on the pictures that they replace.
    pub(in crate::ui) fn show_stage(&mut self, stage: Option<Stage>) {
        let symbols = |stage: Stage| match stage.has_pictures() {
            true => Symbols::Pictures,
            false if stage == Land::Beach.first() => Symbols::Both,
            false => Symbols::Numbers,
        };
        if self.stage_symbols.map(|(shown, _)| shown) != stage {
            self.stage_symbols = stage.map(|stage| (stage, symbols(stage)));
        }
    }
}
