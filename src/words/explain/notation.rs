//! A step as the forums write it: r5c3 for a cell, and Eureka notation for a chain. It is the same in every language.

use crate::engine::logic::{Blocked, Bond, Bridge, Cause, Claim, Evidence, Fish, Inference, Node, Subset};
use crate::engine::{Candidate, Cell, CellSet, DigitSet, House, Position, Step};

fn joined(items: impl IntoIterator<Item = String>, between: &str) -> String {
    Vec::from_iter(items).join(between)
}

/// "r1c23,r4c5". Lines past the ninth have two figures, so there each cell stands alone.
pub(crate) fn cells(cells: &[Cell]) -> String {
    let cells = CellSet::from_iter(cells.iter().copied()).to_vec();
    let is_small = |cell: &Cell| cell.row().max(cell.column()) < 9;
    let in_one_column = cells.iter().all(|cell| is_small(cell) && cell.column() == cells[0].column());
    let group = |group: &[Cell]| {
        let numbers = |line: fn(Cell) -> usize| {
            let mut numbers: Vec<_> = group.iter().map(|&cell| (line(cell) + 1).to_string()).collect();
            numbers.dedup();
            numbers.concat()
        };
        format!("r{}c{}", numbers(Cell::row), numbers(Cell::column))
    };
    joined(cells.chunk_by(|a, b| in_one_column || a.row() == b.row() && is_small(b)).map(group), ",")
}

fn digits(digits: DigitSet) -> String {
    digits.iter().map(|digit| digit.to_char()).collect()
}

fn houses(houses: &[House]) -> String {
    let letter = |house: &House| match house {
        House::Box(_) => 'b',
        House::Row(_) => 'r',
        House::Column(_) => 'c',
        House::Diagonal(_) => 'd',
        House::Group(_) => 'g',
        House::Extra(_) => 'x',
    };
    houses.iter().map(|house| format!("{}{}", letter(house), house.index() + 1)).collect()
}

fn node(node: &Node) -> String {
    format!("({}){}", node.digit, cells(&node.cells))
}

fn set(set: &Subset) -> String {
    format!("({}){}", digits(set.digits), cells(&set.cells))
}

fn bridge(Bridge { from, to, bond }: &Bridge) -> String {
    match bond {
        Bond::House(_) => format!("{}={}", node(from), node(to)),
        Bond::Set(set) => {
            let between = digits(set.digits.without(from.digit).without(to.digit));
            format!("({}={between}{}){}", from.digit, to.digit, cells(&set.cells))
        }
    }
}

fn claim(Claim { candidate: Candidate { cell, digit }, holds }: Claim) -> String {
    format!("{}{}{digit}", cells(&[cell]), if holds { "=" } else { "<>" })
}

fn strong_link(two: &[Inference]) -> String {
    let [from, to] = [0, 1].map(|end| two[end].claim.candidate);
    match from.cell == to.cell {
        true => format!("({}={}){}", from.digit, to.digit, cells(&[to.cell])),
        false => format!("({}){}=({}){}", from.digit, cells(&[from.cell]), to.digit, cells(&[to.cell])),
    }
}

/// A branching chain has no Eureka form, so its claims are listed, with each step within it in brackets.
fn net(proof: &[Inference], position: &Position) -> String {
    let link = |inference: &Inference| match &inference.cause {
        Cause::Lemma(step, gone) => format!("[{}] {}", grounds(step, &position.without(gone)), claim(inference.claim)),
        _ => claim(inference.claim),
    };
    joined(proof.iter().map(link), " -> ")
}

fn fish(fish: &Fish) -> String {
    format!("({}){}\\{}", fish.digit, houses(&fish.bases), houses(&fish.covers))
}

fn grounds(step: &Step, position: &Position) -> String {
    let with_candidates = |cell: Cell| format!("({}){}", digits(position.candidates(cell)), cells(&[cell]));
    let each = |cells: &[Cell]| joined(cells.iter().copied().map(with_candidates), " ");
    match &step.evidence {
        Evidence::NakedSingle | Evidence::Trial | Evidence::WhatIf(_) => String::new(),
        Evidence::LastCell(house) | Evidence::HiddenSingle(house) | Evidence::ParitySingle(house) => houses(&[*house]),
        Evidence::CommonPeer(house, digit) => format!("({digit}){}", houses(&[*house])),
        Evidence::Locked(lock) | Evidence::DirectLocked(lock, _) => {
            fish(&Fish { digit: lock.digit, bases: vec![lock.house], covers: vec![lock.cover] })
        }
        Evidence::NakedSet(own) | Evidence::HiddenSet(own) | Evidence::DirectHiddenSet(own) => set(own),
        Evidence::Fish(own) => fish(own),
        Evidence::Finned(own, fins) if fins.is_empty() => fish(own),
        Evidence::Finned(own, fins) => format!("{} f{}", fish(own), cells(fins)),
        Evidence::StrongLinks(digit, links) => {
            joined(links.iter().map(|link| format!("({digit}){}=({digit}){}", cells(&link.from), cells(&link.to))), "-")
        }
        Evidence::Wing(wing) => each(&[wing.pivot, wing.tips[0], wing.tips[1]]),
        Evidence::SetWing(wing) => format!("{} {}", with_candidates(wing.tip), set(&wing.set)),
        Evidence::AlignedPair(pair) => each(&[&[pair.partner], &pair.witnesses[..]].concat()),
        Evidence::Deadly(deadly) => {
            let ring = deadly.ring.as_ref().map(|ring| format!("({}){}", digits(ring.pair), cells(&ring.cells)));
            joined(
                ring.into_iter()
                    .chain(deadly.extras.iter().map(|extra| format!("+({}){}", extra.digit, cells(&[extra.cell])))),
                " ",
            )
        }
        Evidence::Colouring(colouring) => {
            let teams = colouring
                .clusters
                .iter()
                .map(|it| format!("({}){} / {}", colouring.digit, cells(&it.teams[0]), cells(&it.teams[1])));
            joined(teams, "; ")
        }
        Evidence::SueDeCoq(pattern) => {
            each(&[&pattern.crossing[..], &pattern.line.cells, &pattern.in_box.cells].concat())
        }
        Evidence::Linked(chain) => {
            joined(chain.bridges.iter().map(bridge).chain(chain.is_loop.then(|| "loop".into())), "-")
        }
        Evidence::Blossom(blossom) => joined(
            blossom
                .petals
                .iter()
                .map(|petal| format!("({}){}-{}", petal.from.digit, cells(&[blossom.stem]), bridge(petal))),
            " || ",
        ),
        Evidence::Chain(proof) => joined(proof.chunks_exact(2).map(strong_link), "-"),
        Evidence::Contradiction(proof) => net(proof, position),
        Evidence::Cases(_, branches) => joined(branches.iter().map(|proof| net(proof, position)), " || "),
        Evidence::Remainder(clue)
        | Evidence::Squeeze(clue, _)
        | Evidence::Narrowed(clue)
        | Evidence::Needed(clue, _)
        | Evidence::Blocked(Blocked { cage: clue, .. }) => cells(&clue.condition.cells),
        Evidence::Leftovers(leftovers) => format!("{} / {}", cells(&leftovers.inside), cells(&leftovers.outside)),
    }
}

/// "r5c3=7", or "r1c23<>5, r4c2<>8".
pub(crate) fn result(step: &Step) -> String {
    let removed: DigitSet = step.remove.iter().map(|gone| gone.digit).collect();
    let of_digit = |digit| {
        let places: Vec<Cell> = step.remove.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        format!("{}<>{digit}", cells(&places))
    };
    joined(
        step.place
            .map(|candidate| claim(Claim { candidate, holds: true }))
            .into_iter()
            .chain(removed.iter().map(of_digit)),
        ", ",
    )
}

pub(super) fn eureka(step: &Step, position: &Position) -> String {
    joined([grounds(step, position), result(step)].into_iter().filter(|part| !part.is_empty()), " => ")
}
