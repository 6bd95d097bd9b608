//! Steps by a variant's rules. Every way to fill a clue's cells is tried.

use std::collections::BTreeMap;

use super::rules::Rules;
use crate::engine::logic::{
    Balance, Blocked, Blocker, Claim, Clue, Evidence, Leftovers, Position, Reason, Source, WhatIf,
};
use crate::engine::rules::{Condition, Demand, Relation};
use crate::engine::{Candidate, Cell, Digit, DigitSet, House, Rule};

/// `None` for evidence of another family.
pub(super) fn follows(rules: Rules<'_>, evidence: &Evidence, claim: Claim) -> Option<bool> {
    let Candidate { cell, digit } = claim.candidate;
    let empty = |clue: &Clue| clue.condition.cells.iter().filter(|&&cell| rules.0.digit(cell).is_none()).count();
    Some(match evidence {
        Evidence::Remainder(clue) => is_true(rules, clue) && empty(clue) == 1 && forces(rules, clue, claim),
        Evidence::Narrowed(clue) => is_true(rules, clue) && forces(rules, clue, claim),
        Evidence::Squeeze(clue, room) => {
            let by_digits_alone = |at| rules.0.digit(at).map_or(rules.0.size().all_digits(), DigitSet::only);
            let fits = |&tried: &Digit| {
                can_meet(rules, &clue.condition, &|at| {
                    if at == cell { DigitSet::only(tried) } else { by_digits_alone(at) }
                })
            };
            let is_room = rules.0.size().digits().filter(fits).eq(room.iter());
            is_true(rules, clue) && is_room && claim.holds && rules.0.candidates(cell) & *room == DigitSet::only(digit)
        }
        &Evidence::ParitySingle(house) => {
            let is_alike = |other: &Digit| rules.parity(cell).is_some_and(|odd| odd == (other.get() % 2 == 1));
            let missing = rules.0.size().digits().filter(|&other| rules.in_house(house, other).is_some());
            claim.holds && rules.lies_in(cell, house) && missing.filter(is_alike).eq([digit])
        }
        &Evidence::CommonPeer(house, own) => {
            rules.in_house(house, own).is_some_and(|places| rules.force(&[places], claim))
        }
        Evidence::Needed(clue, own) => is_true(rules, clue) && needs(rules, clue, *own, claim),
        Evidence::Blocked(blocked) => !claim.holds && is_blocked(rules, blocked, claim.candidate),
        Evidence::Leftovers(leftovers) => !claim.holds && is_left_out(rules, leftovers, claim.candidate),
        Evidence::WhatIf(what_if) => !claim.holds && refutes(rules, rules.0.clone(), what_if, claim.candidate),
        _ => return None,
    })
}

fn options(rules: Rules<'_>, cell: Cell) -> DigitSet {
    rules.0.digit(cell).map_or(rules.0.candidates(cell), DigitSet::only)
}

/// Whether the puzzle asks it.
pub(super) fn is_true(rules: Rules<'_>, Clue { source, condition }: &Clue) -> bool {
    match source {
        Source::Rule(Rule::Whisper(whisper)) if condition.cells.len() == 3 => {
            rules.0.rules().list().contains(&whisper.clone().into())
                && whisper.line.windows(3).any(|three| three == condition.cells)
                && condition.demand == Demand::Pair(Relation::Apart(whisper.gap))
        }
        Source::Rule(rule) => rules.0.rules().conditions().any(|asked| asked == (rule, condition)),
        Source::House(house) => {
            condition.demand == Demand::Distinct && condition.cells.iter().all(|&cell| rules.lies_in(cell, *house))
        }
        Source::Balance(balance) => adds_up(rules, balance, condition),
    }
}

fn weights(condition: &Condition) -> Option<(Vec<i32>, i32)> {
    match condition.demand.clone() {
        Demand::Total(sum) => Some((vec![1; condition.cells.len()], sum.into())),
        Demand::Pair(Relation::Sum(sum)) => Some((vec![1; 2], sum.into())),
        Demand::Sum { weights, total } => Some((weights, total)),
        _ => None,
    }
}

/// The houses, less what is taken and the result, plus what is added, must come to nothing.
fn adds_up(rules: Rules<'_>, Balance { houses, taken, added }: &Balance, result: &Condition) -> bool {
    let side = rules.0.size().side() as u16;
    let whole = |&house: &House| {
        (Condition::new(Vec::from_iter(rules.cells_of(house)), Demand::Total(side * (side + 1) / 2)), 1)
    };
    let signed = |clues: &[Clue], sign| Vec::from_iter(clues.iter().map(|clue| (clue.condition.clone(), sign)));
    let sums = houses.iter().map(whole).chain(signed(taken, -1)).chain(signed(added, 1)).chain([(result.clone(), -1)]);
    let (mut unknown, mut rest) = (BTreeMap::<Cell, i32>::new(), 0);
    for (sum, sign) in sums {
        let Some((weights, total)) = weights(&sum) else { return false };
        rest += sign * total;
        for (&cell, weight) in sum.cells.iter().zip(weights) {
            match rules.0.digit(cell) {
                Some(digit) => rest -= sign * weight * i32::from(digit.get()),
                None => *unknown.entry(cell).or_default() += sign * weight,
            }
        }
    }
    rest == 0
        && unknown.values().all(|&weight| weight == 0)
        && taken.iter().chain(added).all(|clue| is_true(rules, clue))
}

/// Whether the first of a condition's digits can be these. For all of them the answer is exact.
fn may_begin(condition: &Condition, digits: &[i32], side: i32) -> bool {
    let (is_whole, mut steps) = (digits.len() == condition.cells.len(), digits.windows(2));
    let differ = || digits.iter().enumerate().all(|(at, digit)| !digits[..at].contains(digit));
    let count = |digit: i32| digits.iter().filter(|&&own| own == digit).count();
    if let Some((weights, total)) = weights(condition) {
        let rest = total - digits.iter().zip(&weights).map(|(digit, weight)| digit * weight).sum::<i32>();
        let ends = |end: fn(i32, i32) -> i32| weights[digits.len()..].iter().map(|&it| end(it, it * side)).sum::<i32>();
        return (ends(i32::min)..=ends(i32::max)).contains(&rest);
    }
    match &condition.demand {
        Demand::Distinct => differ(),
        Demand::Rising => steps.all(|two| two[0] < two[1]),
        Demand::Run => differ() && digits.iter().all(|a| digits.iter().all(|b| a - b < condition.cells.len() as i32)),
        &Demand::Pair(relation) => steps.all(|two| are_related(relation, two[0], two[1])),
        _ if !is_whole => true,
        Demand::Between => {
            let (a, b) = (digits[0], digits[digits.len() - 1]);
            digits[1..digits.len() - 1].iter().all(|&inner| a.min(b) < inner && inner < a.max(b))
        }
        Demand::Sandwich(sum) => {
            let filling = digits.split(|&digit| digit == 1 || digit == side).nth(1);
            filling.is_some_and(|filling| filling.iter().sum::<i32>() == i32::from(*sum))
        }
        Demand::Holds(listed) => {
            listed.iter().all(|digit| count(digit.get().into()) >= listed.iter().filter(|&own| own == digit).count())
        }
        Demand::Among(_) | Demand::Total(_) | Demand::Sum { .. } => true,
    }
}

fn are_related(relation: Relation, a: i32, b: i32) -> bool {
    match relation {
        Relation::Equal => a == b,
        Relation::Less => a < b,
        Relation::Difference(gap) => (a - b).abs() == i32::from(gap),
        Relation::Apart(gap) => (a - b).abs() >= i32::from(gap),
        Relation::Ratio(times) => a == b * i32::from(times) || b == a * i32::from(times),
        Relation::Sum(sum) => a + b == i32::from(sum),
        Relation::NotConsecutive => (a - b).abs() != 1,
        Relation::NotDouble => a != 2 * b && b != 2 * a,
        Relation::NeitherFiveNorTen => ![5, 10].contains(&(a + b)),
    }
}

/// Whether some way to choose among these digits meets a condition, and gives no two peers the same.
fn can_meet(rules: Rules<'_>, condition: &Condition, digits: &dyn Fn(Cell) -> DigitSet) -> bool {
    fn go_on(chosen: &mut Vec<i32>, choices: &[Vec<i32>], fits: &dyn Fn(&[i32]) -> bool) -> bool {
        let Some(own) = choices.get(chosen.len()) else { return true };
        own.iter().any(|&digit| {
            chosen.push(digit);
            let found = fits(chosen) && go_on(chosen, choices, fits);
            chosen.pop();
            found
        })
    }
    let cells = &condition.cells;
    let choices =
        Vec::from_iter(cells.iter().map(|&cell| Vec::from_iter(digits(cell).iter().map(|it| it.get().into()))));
    let sees = Vec::from_iter(cells.iter().map(|&a| Vec::from_iter(cells.iter().map(|&b| rules.sees(a, b)))));
    let fits = |chosen: &[i32]| {
        let last = chosen.len() - 1;
        (0..last).all(|at| !sees[at][last] || chosen[at] != chosen[last])
            && may_begin(condition, chosen, rules.0.size().side() as i32)
    };
    choices.iter().all(|own| !own.is_empty()) && go_on(&mut Vec::new(), &choices, &fits)
}

/// Whether the clue cannot be met against the claim.
fn forces(rules: Rules<'_>, clue: &Clue, claim: Claim) -> bool {
    !can_meet_with(rules, clue, &[Claim { holds: !claim.holds, ..claim }])
}

pub(super) fn can_meet_with(rules: Rules<'_>, clue: &Clue, claims: &[Claim]) -> bool {
    let digits = |cell| {
        claims.iter().filter(|claim| claim.candidate.cell == cell).fold(options(rules, cell), |digits, claim| {
            let only = DigitSet::only(claim.candidate.digit);
            if claim.holds { digits & only } else { digits - only }
        })
    };
    can_meet(rules, &clue.condition, &digits)
}

fn needs(rules: Rules<'_>, clue: &Clue, digit: Digit, claim: Claim) -> bool {
    let places = clue.condition.cells.iter().map(|&cell| Candidate { cell, digit }).filter(|&place| rules.0.has(place));
    let denials = Vec::from_iter(places.clone().map(|candidate| Claim { candidate, holds: false }));
    !can_meet_with(rules, clue, &denials) && rules.force(&[places.collect()], claim)
}

/// The blocker forbids each struck set, and no other set that fills the cage puts the digit in the cell.
fn is_blocked(rules: Rules<'_>, Blocked { cage, struck, blocker }: &Blocked, gone: Candidate) -> bool {
    let empty_of =
        |clue: &Clue| Vec::from_iter(clue.condition.cells.iter().copied().filter(|&it| rules.0.digit(it).is_none()));
    let empty = empty_of(cage);
    let sees_cage = |cell| empty.iter().all(|&own| rules.sees(own, cell));
    let is_forbidden = |&set: &DigitSet| match blocker {
        &Blocker::Cell(cell) => sees_cage(cell) && (options(rules, cell) - set).is_empty(),
        Blocker::Cage(other) => {
            let digits = |cell| rules.0.digit(cell).map_or(rules.0.candidates(cell) - set, DigitSet::only);
            is_true(rules, other)
                && empty_of(other).into_iter().all(sees_cage)
                && !can_meet(rules, &other.condition, &digits)
        }
        &Blocker::Digit(house, digit) => {
            let places = rules.in_house(house, digit);
            !set.contains(digit) && places.is_some_and(|places| places.iter().all(|place| empty.contains(&place.cell)))
        }
    };
    let can_use = |set: DigitSet| {
        let within = |cell| if cell == gone.cell { set & DigitSet::only(gone.digit) } else { set };
        can_meet(rules, &cage.condition, &|cell| {
            rules.0.digit(cell).map_or(rules.0.candidates(cell) & within(cell), DigitSet::only)
        })
    };
    let sets = (0..=rules.0.size().all_digits().bits()).map(DigitSet::from_bits).filter(|set| set.len() == empty.len());
    is_true(rules, cage)
        && empty.contains(&gone.cell)
        && struck.iter().all(is_forbidden)
        && !sets.filter(|set| !struck.contains(set)).any(can_use)
}

fn is_left_out(rules: Rules<'_>, Leftovers { lines, regions, inside, outside }: &Leftovers, gone: Candidate) -> bool {
    let times = |houses: &[House], cell| houses.iter().filter(|&&house| rules.lies_in(cell, house)).count();
    let is_even = |cell| {
        times(lines, cell) + usize::from(outside.contains(&cell))
            == times(regions, cell) + usize::from(inside.contains(&cell))
    };
    let bars = |here: &[Cell], there: &[Cell]| {
        here.contains(&gone.cell) && there.iter().all(|&cell| !options(rules, cell).contains(gone.digit))
    };
    lines.len() == regions.len()
        && rules.0.size().cells().all(is_even)
        && (bars(inside, outside) || bars(outside, inside))
}

/// Clues are checked against the position that the step starts from, and used in the one that the sequels reach.
fn refutes(
    start: Rules<'_>,
    mut position: Position,
    WhatIf { sequels, dead_end }: &WhatIf,
    supposed: Candidate,
) -> bool {
    let is_known = |reason: &Reason| match reason {
        Reason::Clue(clue) | Reason::Needed(clue, _) => is_true(start, clue),
        _ => true,
    };
    place(&mut position, supposed);
    for sequel in sequels {
        let rules = Rules(&position);
        let gives = |claim: Claim| match &sequel.reason {
            &Reason::LastDigit(cell) => rules.in_cell(cell).is_some_and(|digits| rules.force(&[digits], claim)),
            &(Reason::LastPlace(house, digit) | Reason::Locked(house, digit)) => {
                rules.in_house(house, digit).is_some_and(|places| rules.force(&[places], claim))
            }
            Reason::Clue(clue) => forces(rules, clue, claim),
            Reason::Needed(clue, digit) => needs(rules, clue, *digit, claim),
            Reason::WhatIf(inner) => !claim.holds && refutes(start, position.clone(), inner, claim.candidate),
        };
        if !is_known(&sequel.reason) || !super::claims(sequel.place, &sequel.remove).all(gives) {
            return false;
        }
        sequel.remove.iter().for_each(|&gone| position.remove(gone));
        sequel.place.into_iter().for_each(|candidate| place(&mut position, candidate));
    }
    let rules = Rules(&position);
    is_known(dead_end)
        && match dead_end {
            &Reason::LastDigit(cell) => rules.in_cell(cell).is_some_and(|digits| digits.is_empty()),
            &Reason::LastPlace(house, digit) => rules.in_house(house, digit).is_some_and(|places| places.is_empty()),
            Reason::Clue(clue) => !can_meet_with(rules, clue, &[]),
            Reason::Locked(..) | Reason::Needed(..) | Reason::WhatIf(_) => false,
        }
}

/// Keeps the candidates of all but the cell's peers, by the plain rules.
fn place(position: &mut Position, Candidate { cell, digit }: Candidate) {
    let before = position.clone();
    position.digits[cell.row()][cell.column()] = Some(digit);
    position.masks[cell.row()][cell.column()] = 0;
    let peers = before.size().cells().filter(|&other| Rules(&before).sees(cell, other));
    peers.for_each(|cell| position.remove(Candidate { cell, digit }));
}
