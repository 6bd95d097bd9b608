//! What a variant's board has to say of the selected cell: the rule that a clash breaks, or a cage's combinations.

use crate::engine::rules::{Broken, Cage};
use crate::engine::{Cell, Grid, Rule};
use crate::words::{Language, Wording, broken_rule, ways_to_make};

/// One clash, explained.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Breach {
    pub(in crate::ui) words: String,
    /// The cells of the rule that it breaks.
    pub(in crate::ui) area: Vec<Cell>,
    pub(in crate::ui) is_selected: bool,
}

impl Breach {
    /// A clash in the selected cell, or else any. On a classic board the red digits say it all.
    pub(in crate::ui) fn on(grid: &Grid, selected: Cell, wording: Wording) -> Option<Self> {
        let clashes = if grid.rules().is_classic() { Vec::new() } else { grid.broken_rules() };
        let mut clash = clashes.iter().find(|clash| clash.cells.contains(&selected)).or(clashes.first())?.clone();
        let is_selected = clash.cells.contains(&selected);
        // The words name the digit of the first cell.
        clash.cells.sort_by_key(|&cell| cell != selected);
        let area = match clash.broken {
            Broken::House(house) => grid.topology().cells_of(house).collect(),
            Broken::Repeat(Rule::Chess(_) | Rule::DisjointGroups(_))
            | Broken::Rule(Rule::Negative(_) | Rule::Extreme(_) | Rule::Clones(_)) => clash.cells.clone(),
            Broken::Repeat(rule) | Broken::Rule(rule) => rule.cells(grid.size()),
        };
        Some(Self { words: broken_rule(&clash, grid, wording), area, is_selected })
    }
}

/// The combinations that remain for each unfinished cage that a cell is in.
pub(in crate::ui) fn combinations_at(grid: &Grid, cell: Cell, language: Language) -> Option<String> {
    let is_open = |cage: &&Cage| cage.cells.contains(&cell) && cage.cells.iter().any(|&cell| grid.get(cell).is_none());
    let told = |cage: &Cage| Some(ways_to_make(cage.sum?, &grid.combinations(cage), language));
    let all: Vec<String> = grid.rules().cages().filter(is_open).filter_map(told).collect();
    (!all.is_empty()).then(|| all.join(" "))
}
