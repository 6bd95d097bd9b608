//! A learner who owes nothing to the generator's filter: no ladder, no sweeps, singles of its own, and any find will do.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::engine::logic::instances;
use crate::engine::{Cancel, Candidate, Cell, House, Position, Puzzle, Technique};

/// Whether someone who knows these techniques, and tries them in this order, finishes the puzzle.
pub(super) fn finishes(puzzle: &Puzzle, techniques: &[Technique], seed: u64) -> bool {
    let (mut position, mut random) =
        (Position::new(puzzle.givens()).with_givens(puzzle.givens()), ChaCha8Rng::seed_from_u64(seed));
    while techniques.iter().any(|&technique| try_once(technique, &mut position, &mut random)) {}
    position.grid() == *puzzle.solution()
}

fn try_once(technique: Technique, position: &mut Position, random: &mut ChaCha8Rng) -> bool {
    match singles(technique, position) {
        Some(singles) => singles.choose(random).map(|&single| position.place(single)).is_some(),
        None => {
            instances(position, technique, &Cancel::new()).choose(random).map(|step| position.apply(step)).is_some()
        }
    }
}

/// `None` if the technique is no single.
fn singles(technique: Technique, position: &Position) -> Option<Vec<Candidate>> {
    let topology = position.topology();
    let is_alone_in_a_house = |cell: Cell, is_rival: &dyn Fn(Cell) -> bool| {
        let is_alone = |house: House| topology.cells_of(house).all(|other| other == cell || !is_rival(other));
        topology.all_houses_of(cell).any(is_alone)
    };
    let is_single: &dyn Fn(&Candidate) -> bool = match technique {
        Technique::LastCell => &|one| is_alone_in_a_house(one.cell, &|other| position.digit(other).is_none()),
        Technique::HiddenSingle => {
            &|one| is_alone_in_a_house(one.cell, &|cell| position.has(Candidate { cell, ..*one }))
        }
        Technique::NakedSingle => &|one| position.candidates(one.cell).len() == 1,
        _ => return None,
    };
    let candidates_of = |cell| position.candidates(cell).iter().map(move |digit| Candidate { cell, digit });
    Some(position.size().cells().flat_map(candidates_of).filter(is_single).collect())
}
