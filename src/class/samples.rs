//! Classes for tests.

use std::time::{Duration, Instant};

use super::{ChildId, Class, Edit, NewChild, ids};
use crate::engine::{Candidate, Grid, Puzzle};
use crate::game::{Game, Move};
use crate::record::samples::name;

/// Each is a name, or a name and a group as in `Ada/Red`.
pub(crate) fn list(names: &[&str]) -> Edit {
    let child = |line: &&str| match line.split_once('/') {
        Some((child, group)) => NewChild { name: name(child), group: group.parse().ok() },
        None => NewChild { name: name(line), group: None },
    };
    Edit::Add(names.iter().map(child).collect())
}

pub(crate) fn class(names: &[&str]) -> Class {
    let mut class = Class::new(ids::random());
    class.apply(list(names)).unwrap();
    class
}

pub(crate) fn id(class: &Class, child: &str) -> ChildId {
    class.child_named(&name(child)).unwrap().id
}

/// A game in which each move comes after so many seconds, and puts a right or a wrong digit in the next empty cell.
pub(crate) fn played(givens: &Grid, moves: &[(u64, bool)]) -> Game {
    played_on(Game::new(Puzzle::new(givens.clone()).unwrap()), moves)
}

pub(crate) fn played_on(game: Game, moves: &[(u64, bool)]) -> Game {
    let (puzzle, mut now) = (game.puzzle().clone(), Instant::now());
    let mut game = Game::restore(puzzle.clone(), game.journal().clone());
    for &(seconds, is_right) in moves {
        for _ in 0..=seconds {
            game.tick(now);
            now += Duration::from_secs(1);
        }
        now -= Duration::from_secs(1);
        let Some(cell) = puzzle.size().cells().find(|&cell| game.board().square(cell).digit.is_none()) else { break };
        let digit = puzzle.size().digits().find(|&digit| puzzle.is_right(cell, digit) == is_right).unwrap();
        game.play(Move::Place { candidate: Candidate { cell, digit }, sweep: true });
    }
    game
}
