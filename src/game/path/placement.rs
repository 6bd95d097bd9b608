//! Where on the path a win elsewhere puts a player.

use super::route::Route;
use super::stage::Stage;
use crate::engine::{Level, Size, Technique};

/// An unaided win, as far as a history records it.
#[derive(Clone, Copy)]
struct Win {
    size: Size,
    gaps: usize,
    level: Option<Level>,
}

impl Stage {
    /// The first stage of the mainland that has something which such a win does not show the player to know.
    pub(crate) fn after_winning(size: Size, gaps: usize, level: Option<Level>) -> Self {
        // The level of a 4x4 only counts its gaps.
        let win = Win { size, gaps, level: level.filter(|_| size > Size::Four) };
        Route::Mainland.stages().find(|&stage| !win.passes(stage)).unwrap_or(Route::Mainland.last())
    }
}

impl Win {
    fn passes(self, stage: Stage) -> bool {
        // Past the singles, the level says more about a puzzle than its gaps do.
        let gaps = if self.level >= Some(Level::Hard) { self.size.area() } else { self.gaps };
        let fits = stage.size() <= self.size && (stage.gaps() <= gaps || self.is_far_beyond(stage));
        fits && (stage.new_lesson().is_none() || self.shows_lesson_of(stage))
    }

    /// A larger board with next to nothing to fill in says little about a smaller one.
    fn is_far_beyond(self, stage: Stage) -> bool {
        stage.size() < self.size && self.gaps > most_gaps_for_last_cells(self.size)
    }

    fn shows_lesson_of(self, stage: Stage) -> bool {
        match stage.new_technique() {
            Some(Technique::LastCell) => true,
            Some(Technique::HiddenSingle) => self.gaps > most_gaps_for_last_cells(self.size),
            // No puzzle needs notes, but whoever finds naked singles can do what notes record.
            Some(Technique::NakedSingle) | None => self.level >= Some(Level::Medium),
            // A level is reached only where everything from the levels below is not enough.
            Some(_) => self.level > stage.level(),
        }
    }
}

/// Each last cell completes a house of its own, and a band's or a stack's last house is complete with its others.
fn most_gaps_for_last_cells(size: Size) -> usize {
    3 * size.side() - size.box_height() - size.box_width()
}
