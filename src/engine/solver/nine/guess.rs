use super::board::{Board, Place, cell_set};

/// For each cell, the cells of its row, column and box.
static NEIGHBOURS: [u128; Place::COUNT] = {
    let mut sets = [0; Place::COUNT];
    let mut both = 0;
    while both < 81 * 81 {
        let (row, column, other_row, other_column) = (both / 729, both / 81 % 9, both / 9 % 9, both % 9);
        if row == other_row || column == other_column || (row / 3 == other_row / 3 && column / 3 == other_column / 3) {
            sets[Place::at(row, column).index()] |= 1 << Place::at(other_row, other_column).index();
        }
        both += 1;
    }
    sets
};

/// Picks the cell to guess in. On hard puzzles this nearly halves the guesses that the first two-candidate cell needs.
pub(super) struct Guesser {
    failures: [u8; Place::COUNT],
}

impl Guesser {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { failures: [0; Place::COUNT] }
    }

    /// A cell with two candidates if there is one, among many open cells, where guesses have been refuted at once.
    /// `None` if the board is solved.
    #[inline(always)]
    pub(super) fn choose(&self, board: &Board) -> Option<Place> {
        let open = cell_set(board.over_one);
        let pairs = open & !cell_set(board.over_two);
        let mut choices = if pairs == 0 { open } else { pairs };
        // Where pairs abound any of them will do, and weighing them all would cost more than the guess.
        if pairs.count_ones() * 3 > open.count_ones() || choices == 0 {
            return (choices != 0).then(|| Place::first_of(choices));
        }
        let mut best = 0;
        while choices != 0 {
            let place = Place::first_of(choices);
            choices &= choices - 1;
            let around = NEIGHBOURS[place.index()];
            let score = (around & open).count_ones() + (around & pairs).count_ones();
            best = best.max((score + u32::from(self.failures[place.index()])) << 8 | place.index() as u32);
        }
        Some(Place::first_of(1 << (best & 127)))
    }

    #[inline(always)]
    pub(super) fn note_failures(&mut self, place: Place, sides: u32) {
        self.failures[place.index()] = self.failures[place.index()].saturating_add(sides as u8);
    }
}
