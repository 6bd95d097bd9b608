//! One puzzle of KSudoku's XML. Its cells are numbered column by column.

use std::collections::BTreeSet;

use roxmltree::Node;

use super::values::grid_of;
use crate::engine::rules::{Cage, Diagonal, ExtraRegion, Jigsaw};
use crate::engine::{Cell, Digit, Grid, Rule, Rules, Size, Topology};
use crate::format::error::Cause;
use crate::game::{Jotting, Standing};

/// What a cage does with its digits: nothing, if it has one cell, or else adds them.
const ADDING: [&str; 2] = ["0", "4"];

pub(super) fn read(puzzle: Node<'_, '_>) -> Result<Grid, Cause> {
    let graph = children(puzzle, "graph").next().ok_or(Cause::Code)?;
    let family = graph.attribute("type").unwrap_or("sudoku");
    let kind = graph.attribute("specific-type").unwrap_or("Plain");
    let order = graph.attribute("order");
    let is_one_grid = ["sizeX", "sizeY"].iter().all(|side| graph.attribute(*side) == order)
        && graph.attribute("sizeZ") == Some("1")
        && children(graph, "roxdokugroups").next().is_none();
    let is_plain = family == "sudoku" && kind == "Plain";
    let other_game = || {
        let name = graph.attribute("name").unwrap_or(if kind == "Plain" { family } else { kind });
        Cause::Variant(name.to_owned())
    };
    if !(is_plain || (family == "custom" && is_one_grid && kind != "Mathdoku")) {
        return Err(other_game());
    }
    let side = order.and_then(|order| order.parse().ok()).ok_or(Cause::Code)?;
    let size = Size::from_side(side).ok_or(Cause::Side(side))?;
    let givens = givens(children(puzzle, "values").next().ok_or(Cause::Code)?, size)?;
    if is_plain {
        return Ok(givens);
    }
    let mut rules = houses(graph, size)?.ok_or_else(other_game)?;
    for cage in children(graph, "cage") {
        if !cage.attribute("operator").is_some_and(|operator| ADDING.contains(&operator)) {
            return Err(other_game());
        }
        let sum = cage.attribute("value").and_then(|sum| sum.parse().ok()).ok_or(Cause::Code)?;
        rules.push(Cage { cells: cells(cage, size)?, sum: Some(sum) }.into());
    }
    Ok(givens.with_rules(Rules::new(size, rules)?))
}

/// Plays the history that follows the puzzle.
pub(super) fn standing(puzzle: Node<'_, '_>, size: Size) -> Option<Standing> {
    let mut cells = vec![Jotting::default(); size.area()];
    for event in
        children(puzzle.parent()?, "history").next()?.descendants().filter(|node| node.has_tag_name("simple-event"))
    {
        let number = event.attribute("index")?.parse::<usize>().ok().filter(|&number| number < size.area())?;
        let markers = size.digits().zip(event.attribute("markers").unwrap_or_default().chars());
        cells[size.index(Cell::at(number % size.side(), number / size.side()))] = Jotting {
            digit: event.attribute("value").and_then(|value| Digit::new(value.parse().ok()?)),
            notes: markers.filter(|&(_, marker)| marker == '1').map(|(digit, _)| digit).collect(),
            ..Jotting::default()
        };
    }
    Some(Standing { cells, is_saved_game: true })
}

fn children<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

/// `_` is empty and `b` is 1.
fn givens(values: Node<'_, '_>, size: Size) -> Result<Grid, Cause> {
    let letters = values.text().unwrap_or_default().trim().as_bytes();
    if letters.len() != size.area() {
        return Err(Cause::Code);
    }
    let values = size.cells().map(|cell| match letters[cell.column() * size.side() + cell.row()] {
        b'_' => Ok(0),
        letter @ b'a'..=b'z' => Ok(usize::from(letter - b'a')),
        _ => Err(Cause::Code),
    });
    grid_of(&values.collect::<Result<Vec<_>, _>>()?)
}

/// In reading order.
fn cells(group: Node<'_, '_>, size: Size) -> Result<Vec<Cell>, Cause> {
    let cell = |word: &str| {
        let number = word.parse::<usize>().ok().filter(|&number| number < size.area())?;
        Some(Cell::at(number % size.side(), number / size.side()))
    };
    let words = group.text().unwrap_or_default().split_whitespace();
    let mut cells = words.map(cell).collect::<Option<Vec<_>>>().ok_or(Cause::Code)?;
    cells.sort_unstable();
    Ok(cells)
}

/// The regions, diagonals and extra regions among a graph's cliques; `None` if it lacks rows, columns or regions.
fn houses(graph: Node<'_, '_>, size: Size) -> Result<Option<Vec<Rule>>, Cause> {
    let classic = Topology::classic(size);
    let [boxes, lines] = [true, false].map(|are_boxes| {
        let houses = classic.houses().iter().filter(|house| house.is_box() == are_boxes);
        houses.map(|&house| classic.cells_of(house).collect()).collect::<Vec<Vec<Cell>>>()
    });
    let mut cliques = Vec::new();
    if let Some(groups) = children(graph, "sudokugroups").next() {
        cliques.extend(lines.iter().cloned());
        if groups.attribute("withblocks") != Some("0") {
            cliques.extend(boxes);
        }
    }
    for clique in children(graph, "clique") {
        cliques.push(cells(clique, size)?);
    }
    if !lines.iter().all(|line| cliques.contains(line)) {
        return Ok(None);
    }

    let diagonals = [Diagonal::Falling, Diagonal::Rising].map(Rule::from);
    let (mut rules, mut regions, mut covered) = (Vec::new(), Vec::new(), BTreeSet::new());
    for cells in cliques.into_iter().filter(|clique| !lines.contains(clique)) {
        if let Some(diagonal) = diagonals.iter().find(|diagonal| diagonal.cells(size) == cells) {
            rules.push(diagonal.clone());
        } else if cells.len() == size.side() && !cells.iter().any(|cell| covered.contains(cell)) {
            covered.extend(cells.iter().copied());
            regions.push(cells);
        } else {
            rules.push(ExtraRegion { cells }.into());
        }
    }
    let has_regions = regions.len() == size.side();
    rules.push(Jigsaw { regions }.into());
    Ok(has_regions.then_some(rules))
}
