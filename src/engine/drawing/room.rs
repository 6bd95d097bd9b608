//! The room that a board's rules take from its surroundings, and from its cells' notes.

use super::shape::Point;
use crate::engine::rules::LittleKiller;
use crate::engine::{Rule, Rules, Size};

/// In cells.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Room {
    /// For clues above the grid and to its left.
    pub(crate) before: f32,
    /// For clues below it and to its right.
    pub(crate) after: f32,
    /// Along each side of a cell, where notes must not stand.
    pub(crate) sides: f32,
    /// Along its top, which may hold a cage's sum.
    pub(crate) top: f32,
}

const CLUE: f32 = 0.7;

/// The size of a cage's sum. On a small grid it is for a child, but its cell is large.
pub(super) fn sum_size(size: Size) -> f32 {
    match size {
        Size::Four => 0.19,
        Size::Six => 0.21,
        Size::Nine => 0.23,
        Size::Twelve | Size::Sixteen => 0.25,
    }
}

impl Room {
    pub(crate) fn of(rules: &Rules) -> Self {
        let mut room = Self::default();
        for rule in rules.list() {
            match rule {
                Rule::Cage(cage) => {
                    room.keep_sides(0.12);
                    room.top = room.top.max(cage.sum.map_or(0.0, |_| sum_size(rules.size()) + 0.03));
                }
                Rule::Dot(_) | Rule::Extreme(_) | Rule::ExtraRegion(_) => room.keep_sides(0.11),
                Rule::Quadruple(_) | Rule::Clones(_) => room.keep_sides(0.15),
                Rule::Sandwich(_) => room.before = room.before.max(CLUE),
                &Rule::LittleKiller(LittleKiller { first, heading, .. }) => {
                    room.hold(Point::centre_of(first) - Point::of_step(heading.step()), rules.size());
                }
                _ => {}
            }
        }
        room
    }

    fn keep_sides(&mut self, depth: f32) {
        (self.sides, self.top) = (self.sides.max(depth), self.top.max(depth));
    }

    fn hold(&mut self, clue: Point, size: Size) {
        if clue.x.min(clue.y) < 0.0 {
            self.before = CLUE;
        }
        if clue.x.max(clue.y) > size.side() as f32 {
            self.after = CLUE;
        }
    }

    /// The side of the grid with its clues.
    pub(crate) fn span(self, size: Size) -> f32 {
        self.before + size.side() as f32 + self.after
    }
}
