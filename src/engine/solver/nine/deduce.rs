//! Naked singles, hidden singles and locked candidates, for a whole board at once.
//!
//! A triad is the three cells that a box shares with a line. The loops are plain so that they are sure to be unrolled.

use super::board::{Board, DIGITS, GUARDS, ONES};
use super::lanes::Lanes;

/// Deduces until nothing changes, on up to [`Lanes::BOARDS`] boards. Returns a bit for each that may have a solution.
#[inline(always)]
pub(super) fn settle<V: Lanes>(boards: &mut [Board]) -> u32 {
    let last = boards.len() - 1;
    let mut cells = [V::splat(0); 9];
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell = V::load(&boards[0].cells[index], &boards[last].cells[index]);
    }
    let alive = loop {
        let [changed, broken] = round(&mut cells);
        let alive = broken.zero_boards();
        if alive & !changed.zero_boards() == 0 {
            break alive;
        }
    };
    if alive != 0 {
        write_back(&cells, boards);
    }
    alive
}

/// Returns the candidates that went, and signs of a contradiction.
#[inline(always)]
fn round<V: Lanes>(cells: &mut [V; 9]) -> [V; 2] {
    let mut singles = *cells;
    for single in &mut singles {
        *single = single.without(spread(guards_if_any(less_lowest(*single))));
    }
    let (rows, columns) = triads(cells);
    let (single_rows, single_columns) = triads(&singles);
    let rows = V::stage(exclude(rows, single_rows));
    let rows = matched(rows, [next_stacks(rows[0]), next_stacks(rows[1]), next_stacks(rows[2])]);
    let columns = V::stage(exclude(columns, single_columns));
    let columns = matched(columns, [columns[0].next_bands(), columns[1].next_bands(), columns[2].next_bands()]);
    let (rows, columns) = (V::stage(rows), V::stage(columns));
    // Any other digit has one row and one column in its box: it is a hidden single, or placed.
    let loose = in_two(rows).or(in_two(columns));

    let (mut changed, mut borrows) = (V::splat(0), V::splat(0));
    for (index, cell) in cells.iter_mut().enumerate() {
        let kept = cell.and(rows[index / 3]).and(columns[index % 3]);
        let kept = kept.without(spread(guards_if_any(kept.without(loose))).and(loose));
        changed = changed.or(cell.without(kept));
        borrows = borrows.or(kept.sub(V::splat(ONES)));
        *cell = kept;
    }
    let homeless = V::splat(DIGITS).without(in_any(rows).and(in_any(columns)));
    V::stage([changed, borrows.and(V::splat(GUARDS)).or(homeless)])
}

/// The digits in each box's three rows, and in its three columns.
#[inline(always)]
fn triads<V: Lanes>(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> ([V; 3], [V; 3]) {
    let rows = [in_any([a, b, c]), in_any([d, e, f]), in_any([g, h, i])];
    (rows, [in_any([a, d, g]), in_any([b, e, h]), in_any([c, f, i])])
}

/// A digit that is a single in one triad leaves the two beside it in the box.
#[inline(always)]
fn exclude<V: Lanes>(triads: [V; 3], [a, b, c]: [V; 3]) -> [V; 3] {
    [triads[0].without(b.or(c)), triads[1].without(a.or(c)), triads[2].without(a.or(b))]
}

/// A digit stays in a triad only if the other two boxes along the line can take it in the other two lines.
/// That is pointing and claiming in one, and it clears the lines of a placed digit too.
#[inline(always)]
fn matched<V: Lanes>(triads: [V; 3], [a, b, c]: [[V; 2]; 3]) -> [V; 3] {
    [triads[0].and(either_way(b, c)), triads[1].and(either_way(a, c)), triads[2].and(either_way(a, b))]
}

#[inline(always)]
fn either_way<V: Lanes>(one: [V; 2], other: [V; 2]) -> V {
    one[0].and(other[1]).or(one[1].and(other[0]))
}

/// Each field replaced by the next stack's, and by the one after. The two bits above the fields are left dirty.
#[inline(always)]
fn next_stacks<V: Lanes>(fields: V) -> [V; 2] {
    [fields.down::<10>().or(fields.up::<20>()), fields.down::<20>().or(fields.up::<10>())]
}

#[inline(always)]
fn in_any<V: Lanes>([a, b, c]: [V; 3]) -> V {
    a.or(b).or(c)
}

#[inline(always)]
fn in_two<V: Lanes>([a, b, c]: [V; 3]) -> V {
    a.and(b).or(c.and(a.or(b)))
}

/// An empty field borrows from its neighbour, but then the board is lost anyway.
#[inline(always)]
fn less_lowest<V: Lanes>(fields: V) -> V {
    fields.and(fields.sub(V::splat(ONES)))
}

#[inline(always)]
fn guards_if_any<V: Lanes>(fields: V) -> V {
    fields.add(V::splat(DIGITS)).and(V::splat(GUARDS))
}

/// All the digits of the fields whose guards are set.
#[inline(always)]
fn spread<V: Lanes>(guards: V) -> V {
    guards.sub(guards.down::<9>())
}

#[inline(always)]
fn write_back<V: Lanes>(cells: &[V; 9], boards: &mut [Board]) {
    let (mut over_one, mut over_two) = (V::splat(0), V::splat(0));
    for (index, &cell) in cells.iter().enumerate() {
        let rest = less_lowest(cell);
        let third = rest.and(rest.add(V::splat(DIGITS)));
        over_one = over_one.or(guards_if_any(rest)).down::<1>();
        over_two = over_two.or(guards_if_any(third)).down::<1>();
        for (board, vector) in boards.iter_mut().zip(cell.store()) {
            board.cells[index] = vector;
        }
    }
    for (index, board) in boards.iter_mut().enumerate() {
        (board.over_one, board.over_two) = (over_one.store()[index], over_two.store()[index]);
    }
}
