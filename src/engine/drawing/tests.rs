use std::collections::HashSet;

use super::fence::rails;
use super::samples::medley;
use super::shape::point;
use super::*;
use crate::engine::generate::Dice;
use crate::engine::{Cell, Grid, Level, Rules, Seed, Size};

fn rules(spelt: &str) -> Rules {
    format!("variant(9+{spelt})").parse::<Grid>().unwrap().rules().clone()
}

fn drawn(spelt: &str) -> Drawing {
    Drawing::of(&rules(spelt), 1.0 / 54.0)
}

#[test]
fn a_fence_is_closed_and_stays_within_any_cells() {
    let mut dice = Dice::new(Seed::new(1), Size::Four, Level::Easy);
    for _ in 0..300 {
        let cells: Vec<Cell> = Size::Six.cells().filter(|_| dice.below(2) == 0).collect();
        let all = rails(&cells, 0.125);
        for rail in &all {
            assert_eq!(all.iter().filter(|next| next.from == rail.to).count(), 1, "{cells:?}");
            let mut along = (0..=9).map(|part| rail.from + (rail.to - rail.from) * (part as f32 / 9.0));
            assert!(along.all(|at| cells.contains(&Cell::at(at.y as usize, at.x as usize))), "{cells:?}");
        }
    }
}

#[test]
fn no_two_kinds_of_line_differ_by_colour_alone() {
    let kinds = [
        "thermometer(@)",
        "whisper(@,5)",
        "renban(@)",
        "palindrome(@)",
        "between(@)",
        "region-sum(@)",
        "arrow(r1c2,@)",
    ];
    let form = |kind: &str| -> Vec<String> {
        drawn(&kind.replace('@', "r1c2r1c3r1c4")).strokes.into_iter().map(|stroke| stroke.path).collect()
    };
    assert_eq!(HashSet::from(kinds.map(form)).len(), kinds.len());
}

#[test]
fn every_rule_with_a_place_leaves_a_mark_and_every_kind_has_its_own_sample() {
    let (grid, blank) = (medley(), Drawing::blank(0.02));
    for rule in grid.rules().list() {
        let alone = Rules::new(Size::Nine, [rule.clone()]).unwrap();
        assert_eq!(Drawing::of(&alone, 0.02) == blank, rule.cells(Size::Nine).is_empty(), "{rule:?}");
    }
    let others =
        rules("diagonal(rising)+disjoint-groups()+anti-king()+negative-xv()+negative-ratio()+nonconsecutive()");
    let kinds = [grid.rules().kinds(), others.kinds(), vec![crate::engine::RuleKind::Jigsaw]].concat();
    let samples: HashSet<_> = kinds.iter().map(|&kind| format!("{:?}", Drawing::sample(kind, 0.04))).collect();
    assert_eq!((kinds.len(), samples.len()), (28, 28));
}

#[test]
fn numbers_that_want_the_same_place_stand_apart() {
    for crowd in [
        "cage(r2c2r2c3,10)+cage(r2c2r3c2,12)+cage(r2c2r2c3r3c2,15)",
        "cage(r2c2r2c3,10)+quadruple(r1c1r1c2r2c1r2c2,1,2,3,4)",
        "sandwich(column,3,20)+little-killer(r1c4,down-right,30)+little-killer(r1c2,down-left,12)",
        "sandwich(row,3,20)+little-killer(r4c1,down-right,30)+little-killer(r2c1,up-right,12)",
        "xv(r1c1r1c2,10)+ratio(r1c1r1c2,4)",
    ] {
        let labels = drawn(crowd).labels;
        let reach = |label: &Label| point(label.text.len() as f32 * 0.29, 0.36) * label.size;
        for (index, one) in labels.iter().enumerate() {
            for other in &labels[..index] {
                let (apart, least) = (one.centre - other.centre, reach(one) + reach(other));
                assert!(apart.x.abs() >= least.x || apart.y.abs() >= least.y, "{one:?} {other:?}");
            }
        }
    }
}

#[test]
fn clues_outside_the_grid_have_room_on_their_own_sides_only() {
    for (clue, sides) in [
        ("sandwich(row,9,35)", [true, false]),
        ("little-killer(r1c1,down-right,45)", [true, false]),
        ("little-killer(r9c2,up-right,40)", [false, true]),
        ("little-killer(r9c1,up-right,45)", [true, true]),
        ("cage(r1c1r1c2,17)", [false, false]),
    ] {
        let (room, label) = (Room::of(&rules(clue)), drawn(clue).labels.remove(0));
        assert_eq!([room.before > 0.0, room.after > 0.0], sides, "{clue}");
        for (at, reach) in [(label.centre.x, label.size * 0.58), (label.centre.y, label.size * 0.36)] {
            assert!(at - reach >= -room.before && at + reach <= 9.0 + room.after, "{label:?}");
        }
    }
}
