//! `sudoku print --names`: whom the pages are for, and who gets which puzzles.

use std::collections::HashSet;
use std::path::Path;

use super::input::{name_of, read_bytes};
use super::outcome::Stop;
use crate::engine::Puzzle;
use crate::format;
use crate::words::Language;
use crate::worksheet::{Handout, Style};

pub(super) fn read_names(path: &Path, language: Language) -> Result<Vec<String>, Stop> {
    format::read_name_lines(&read_bytes(path, language)?).map_err(|error| Stop::about(name_of(path), &error, language))
}

pub(super) fn without_repeats(mut puzzles: Vec<(String, Puzzle)>) -> Vec<(String, Puzzle)> {
    let mut seen = HashSet::new();
    puzzles.retain(|(_, puzzle)| seen.insert(puzzle.givens().clone()));
    puzzles
}

/// If the puzzles run out, they are dealt again from the first, though never twice to one child.
pub(super) fn deal(names: Vec<String>, puzzles: &[(String, Puzzle)], each: usize, style: Style) -> Vec<Handout> {
    let mut pile = puzzles.iter().cycle().cloned();
    let handout =
        |name| Handout { name: Some(name), style, puzzles: pile.by_ref().take(each.min(puzzles.len())).collect() };
    names.into_iter().map(handout).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_gets_the_next_puzzles_and_nobody_goes_without() {
        let puzzle = Puzzle::new(".42.3....1.....4".parse().unwrap()).unwrap();
        let labels = |supply: &str, each: usize| -> Vec<String> {
            let puzzles: Vec<_> = supply.chars().map(|label| (label.to_string(), puzzle.clone())).collect();
            let handouts = deal(["Ada", "Ada", "Ben"].map(str::to_owned).to_vec(), &puzzles, each, Style::Numbers);
            handouts.into_iter().map(|handout| handout.puzzles.into_iter().map(|(label, _)| label).collect()).collect()
        };
        assert_eq!(labels("abcdefg", 2), ["ab", "cd", "ef"]);
        assert_eq!(labels("abc", 2), ["ab", "ca", "bc"]);
        assert_eq!(labels("a", 2), ["a", "a", "a"]);
    }
}
