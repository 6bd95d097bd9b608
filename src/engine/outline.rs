//! The lines of a board, for the window and the worksheet to draw.

use std::ops::Range;

use super::{Cell, Topology};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Down,
}

/// A straight line along the sides of cells. Lengths are counted in cells from the top left corner.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) direction: Direction,
    /// How many rows lie above it, or columns to its left.
    pub(crate) at: usize,
    /// The columns or rows that it runs along.
    pub(crate) span: Range<usize>,
    /// Whether it is one of the board's four sides.
    pub(crate) is_edge: bool,
}

/// The lines round every cell.
pub(crate) fn of_cells(topology: &Topology) -> Vec<Line> {
    lines_between(topology, |_, _| true)
}

/// The lines round every box.
pub(crate) fn of_boxes(topology: &Topology) -> Vec<Line> {
    lines_between(topology, |a, b| topology.box_of(a) != topology.box_of(b))
}

/// The edges, and the longest lines that run between neighbours that `are_parted`.
fn lines_between(topology: &Topology, are_parted: impl Fn(Cell, Cell) -> bool) -> Vec<Line> {
    let side = topology.size().side();
    let mut lines: Vec<Line> = Vec::new();
    for direction in [Direction::Across, Direction::Down] {
        let cell = |at, along| if direction == Direction::Across { Cell::at(at, along) } else { Cell::at(along, at) };
        for at in 0..=side {
            let is_edge = at == 0 || at == side;
            for along in (0..side).filter(|&along| is_edge || are_parted(cell(at - 1, along), cell(at, along))) {
                match lines.last_mut() {
                    Some(line) if (line.direction, line.at, line.span.end) == (direction, at, along) => {
                        line.span.end += 1
                    }
                    _ => lines.push(Line { direction, at, span: along..along + 1, is_edge }),
                }
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::Direction::{Across, Down};
    use super::*;
    use crate::engine::Size;

    fn inner(lines: Vec<Line>) -> Vec<(Direction, usize, Range<usize>)> {
        assert_eq!(lines.iter().filter(|line| line.is_edge).count(), 4);
        lines.into_iter().filter(|line| !line.is_edge).map(|line| (line.direction, line.at, line.span)).collect()
    }

    #[test]
    fn a_6x6_has_three_bands_of_two_boxes() {
        let topology = Topology::classic(Size::Six);
        assert_eq!(inner(of_boxes(topology)), [(Across, 2, 0..6), (Across, 4, 0..6), (Down, 3, 0..6)]);
        assert_eq!(inner(of_cells(topology)).len(), 10);
    }

    #[test]
    fn lines_follow_boxes_that_are_not_rectangles() {
        let boxes = [[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]];
        let topology = Topology::with_boxes(Size::Four, |cell| boxes[cell.row()][cell.column()]);
        let expected = [(Across, 1, 1..3), (Across, 2, 0..4), (Down, 1, 1..2), (Down, 2, 2..4), (Down, 3, 0..1)];
        assert_eq!(inner(of_boxes(&topology)), expected);
    }
}
