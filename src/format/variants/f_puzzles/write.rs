//! A grid to f-puzzles' JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::puzzle::usual_region;
use super::rules::{SWITCHES, direction};
use crate::engine::rules::{
    About, Arrow, Between, Cage, Clones, Dot, DotKind, ExtraRegion, Extreme, LittleKiller, Negative, Palindrome,
    Parity, Quadruple, RegionSum, Renban, Sandwich, Thermometer, Whisper,
};
use crate::engine::{Cell, DigitSet, Grid, Rule, Size};
use crate::game::Jotting;

#[derive(Serialize)]
struct Puzzle<'a> {
    size: usize,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    author: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    ruleset: &'a str,
    grid: Vec<&'a [Square]>,
    #[serde(flatten)]
    switches: BTreeMap<&'a str, bool>,
    #[serde(flatten)]
    lists: BTreeMap<&'a str, Vec<Value>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    given: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    center_pencil_marks: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_pencil_marks: Vec<u8>,
}

/// On one line.
pub(in crate::format) fn json(grid: &Grid) -> String {
    json_at(grid, &[])
}

/// With what a player has written in the cells, row by row.
pub(super) fn json_at(grid: &Grid, jottings: &[Jotting]) -> String {
    let (size, rules, nothing) = (grid.size(), grid.rules().list(), About::default());
    let About { title, author, prose } = grid.rules().about().unwrap_or(&nothing);
    let jotting = |cell| jottings.get(size.index(cell)).copied().unwrap_or_default();
    let squares: Vec<Square> = size.cells().map(|cell| square(grid, cell, jotting(cell))).collect();
    let switches = SWITCHES.into_iter().filter(|(_, rule)| rules.contains(rule)).map(|(key, _)| (key, true)).collect();
    let mut lists = BTreeMap::<_, Vec<_>>::new();
    for (key, item) in rules.iter().flat_map(|rule| [item(rule, size), drawing(rule)]).flatten() {
        lists.entry(key).or_default().push(item);
    }
    let grid = squares.chunks(size.side()).collect();
    let puzzle = Puzzle { size: size.side(), title, author, ruleset: prose, grid, switches, lists };
    serde_json::to_string(&puzzle).expect("every key is a string")
}

fn square(grid: &Grid, cell: Cell, own: Jotting) -> Square {
    let list = |digits: DigitSet| digits.iter().map(|digit| digit.get()).collect();
    let region = match grid.rules().list().first() {
        Some(Rule::Jigsaw(jigsaw)) => jigsaw.regions.iter().position(|region| region.contains(&cell)),
        _ => None,
    };
    Square {
        value: grid.get(cell).or(own.digit).map(|digit| digit.get()),
        given: grid.get(cell).is_some(),
        region: region.filter(|&region| region != usual_region(grid.size(), cell)),
        center_pencil_marks: list(own.notes),
        corner_pencil_marks: list(own.corner),
    }
}

/// The place that is one step before a cell, which may be outside the grid.
fn name_before(cell: Cell, (down, right): (isize, isize)) -> String {
    format!("R{}C{}", cell.row() as isize + 1 - down, cell.column() as isize + 1 - right)
}

fn name(cell: Cell) -> String {
    name_before(cell, (0, 0))
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}

/// f-puzzles writes its numbers as strings.
fn with_value(mut item: Value, value: Option<impl ToString>) -> Value {
    if let Some(value) = value {
        item["value"] = value.to_string().into();
    }
    item
}

/// The list that a rule stands in, and its item there. Regions and switches stand in none.
fn item(rule: &Rule, size: Size) -> Option<(&'static str, Value)> {
    let on_cell = |cell: &Cell| json!({ "cell": name(*cell) });
    let on_cells = |cells: &[Cell]| json!({ "cells": names(cells) });
    let on_line = |line: &[Cell]| json!({ "lines": [names(line)] });
    Some(match rule {
        Rule::Jigsaw(_) | Rule::Diagonal(_) | Rule::DisjointGroups(_) | Rule::Chess(_) => return None,
        Rule::Negative(Negative::Consecutive) => return None,
        Rule::Negative(Negative::Xv) => ("negative", "xv".into()),
        Rule::Negative(Negative::Ratio) => ("negative", "ratio".into()),
        Rule::Cage(Cage { cells, sum }) => ("killercage", with_value(on_cells(cells), *sum)),
        Rule::ExtraRegion(ExtraRegion { cells }) => ("extraregion", on_cells(cells)),
        Rule::Thermometer(Thermometer { line }) => ("thermometer", on_line(line)),
        Rule::Renban(Renban { line }) => ("renban", on_line(line)),
        Rule::Palindrome(Palindrome { line }) => ("palindrome", on_line(line)),
        Rule::Between(Between { line }) => ("betweenline", on_line(line)),
        Rule::RegionSum(RegionSum { line }) => ("regionsumline", on_line(line)),
        Rule::Whisper(Whisper { line, gap }) => ("whispers", with_value(on_line(line), Some(gap))),
        Rule::Arrow(Arrow { bulb, line }) => ("arrow", json!({ "cells": names(bulb), "lines": [names(line)] })),
        Rule::Parity(Parity::Odd(cell)) => ("odd", on_cell(cell)),
        Rule::Parity(Parity::Even(cell)) => ("even", on_cell(cell)),
        Rule::Extreme(Extreme::Maximum(cell)) => ("maximum", on_cell(cell)),
        Rule::Extreme(Extreme::Minimum(cell)) => ("minimum", on_cell(cell)),
        // A value is drawn on its dot, so the usual one is left out.
        Rule::Dot(Dot { cells, kind }) => match *kind {
            DotKind::Difference(gap) => ("difference", with_value(on_cells(cells), (gap != 1).then_some(gap))),
            DotKind::Ratio(times) => ("ratio", with_value(on_cells(cells), (times != 2).then_some(times))),
            DotKind::X => ("xv", with_value(on_cells(cells), Some("X"))),
            DotKind::V => ("xv", with_value(on_cells(cells), Some("V"))),
        },
        Rule::LittleKiller(LittleKiller { first, heading, sum }) => {
            let (cell, cells) = (name_before(*first, heading.step()), names(&rule.cells(size)));
            let clue = json!({ "cell": cell, "direction": direction(*heading), "cells": cells });
            ("littlekillersum", with_value(clue, Some(sum)))
        }
        Rule::Sandwich(Sandwich { line, sum }) => {
            let number = line.index() + 1;
            let cell = if line.is_row() { format!("R{number}C0") } else { format!("R0C{number}") };
            ("sandwichsum", with_value(json!({ "cell": cell }), Some(sum)))
        }
        Rule::Quadruple(Quadruple { cells, digits }) => {
            let values: Vec<u8> = digits.iter().map(|digit| digit.get()).collect();
            ("quadruple", json!({ "cells": names(cells), "values": values }))
        }
        Rule::Clones(Clones { cells, copies }) => {
            ("clone", json!({ "cells": names(cells), "cloneCells": names(copies) }))
        }
    })
}

/// Neither f-puzzles nor SudokuPad draws these three by itself, so they would be invisible there.
fn drawing(rule: &Rule) -> Option<(&'static str, Value)> {
    let (line, colour, source) = match rule {
        Rule::Whisper(Whisper { line, .. }) => (line, "#60C060", "Whispers"),
        Rule::Renban(Renban { line }) => (line, "#D090E0", "Renban"),
        Rule::RegionSum(RegionSum { line }) => (line, "#50B8F0", "Region Sum Line"),
        _ => return None,
    };
    Some(("line", json!({ "lines": [names(line)], "outlineC": colour, "width": 0.3, "fromConstraint": source })))
}
