//! Thermometers, and odd and even marks, that a full grid obeys.

use super::shape::{Shape, sides};
use crate::engine::generate::pair::Pair;
use crate::engine::generate::seed::Dice;
use crate::engine::rules::{Parity, Thermometer};
use crate::engine::{Cell, Grid, Rule, Size};

/// Thermometers that go from side to side of cells, and neither cross nor coil.
pub(super) fn thermometers(full: &Grid, dice: &mut Dice) -> Option<Vec<Rule>> {
    let lengths: &[usize] = match full.size() {
        Size::Four => &[3, 3],
        Size::Six => &[4, 4, 3, 3],
        _ => &[5, 5, 4, 4, 4, 4, 3, 3],
    };
    let mut lines = Vec::new();
    full.size().cells().for_each(|bulb| climb(full, &mut vec![bulb], &mut lines));
    dice.shuffle(&mut lines);
    let mut taken = Shape::default();
    let pick = |&length: &usize| {
        let shape = |line: &[Cell]| Shape::from_iter(line.iter().copied());
        let free = lines.iter().filter(|line| line.len() == length && (shape(line) & taken).is_empty());
        // Those that keep their distance spread over the grid.
        let line = free.min_by_key(|line| (shape(line) & taken.grown()).len())?;
        taken = taken | shape(line);
        Some(Thermometer { line: line.clone() }.into())
    };
    lengths.iter().map(pick).collect()
}

/// Adds every line that rises on from this one.
fn climb(full: &Grid, line: &mut Vec<Cell>, lines: &mut Vec<Vec<Cell>>) {
    let top = line[line.len() - 1];
    let behind: Shape = line[..line.len() - 1].iter().copied().collect();
    for next in sides(top, full.size()) {
        if full.get(next) > full.get(top) && (Shape::of(next).grown() & behind).is_empty() {
            line.push(next);
            lines.push(line.clone());
            climb(full, line, lines);
            line.pop();
        }
    }
}

/// Marks on about a third of the cells, which lie the same upside down. Each kind has a fair share.
pub(super) fn parities(full: &Grid, dice: &mut Dice) -> Option<Vec<Rule>> {
    let size = full.size();
    let mut pairs: Vec<Pair> = Pair::all(size).collect();
    dice.shuffle(&mut pairs);
    let cells = pairs[..size.area().div_ceil(6)].iter().flat_map(Pair::cells).map(|&index| size.cell(index));
    let (odd, even): (Vec<Cell>, Vec<Cell>) =
        cells.partition(|&cell| full.get(cell).is_some_and(|digit| digit.get() % 2 == 1));
    let is_fair = odd.len().max(even.len()) <= 2 * odd.len().min(even.len());
    let marks = odd.into_iter().map(Parity::Odd).chain(even.into_iter().map(Parity::Even));
    is_fair.then(|| marks.map(Rule::from).collect())
}
