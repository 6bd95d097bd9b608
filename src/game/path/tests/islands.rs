//! What the islands promise, beyond what the simulation checks.

use std::time::Instant;

use crate::engine::{Cancel, Grid, Seed, Size, Variant, Verdict, solve};
use crate::game::{Land, Lesson, Route, Stage};

fn island_stages() -> impl Iterator<Item = Stage> {
    Stage::all().filter(|stage| stage.land().is_island())
}

fn samples(stage: Stage) -> impl Iterator<Item = Grid> {
    (0..5).map(move |seed| stage.puzzle(Seed::new(seed), &Cancel::new()).unwrap().givens().clone())
}

#[test]
fn each_variant_has_an_island_that_starts_with_its_rule_and_has_all_three_sizes() {
    for variant in Variant::ALL {
        let island = Route::Island(variant);
        assert_eq!(island.first().new_lesson(), Some(Lesson::for_rule(variant)));
        let mut sizes: Vec<Size> = island.stages().map(Stage::size).collect();
        sizes.dedup();
        assert_eq!(sizes, [Size::Four, Size::Six, Size::Nine]);
    }
}

#[test]
fn each_stage_has_one_new_thing_and_no_more_gaps_at_first_than_the_mainland_has_taught() {
    for stage in island_stages() {
        let before = stage.previous().filter(|before| before.size() == stage.size());
        let is_larger = before.is_none() && stage.previous().is_some();
        let news =
            [is_larger, before.is_some_and(|before| before.gaps() != stage.gaps()), stage.new_lesson().is_some()];
        assert_eq!(news.into_iter().filter(|&is_new| is_new).count(), 1, "{stage:?}");
        let taught = stage.groundwork().map(Land::last).unwrap();
        let most = before.map_or(taught.gaps(), |before| before.gaps() + stage.size().side() * 2 / 3);
        assert!(taught.size() == stage.size() && stage.gaps() <= most, "{stage:?}");
    }
}

#[test]
fn the_first_puzzles_of_an_island_cannot_be_settled_without_its_rule() {
    for variant in Variant::ALL.into_iter().filter(|&variant| variant != Variant::Jigsaw) {
        for givens in samples(Route::Island(variant).first()) {
            assert!(matches!(solve(&givens.without_rules(), &Cancel::new()), Verdict::Several(..)), "{givens}");
        }
    }
}

#[test]
fn no_cage_could_hold_a_repeat_until_that_has_been_taught() {
    let teaching = Land::Zoo.stages().find(|stage| stage.new_lesson() == Some(Lesson::NoRepeats)).unwrap();
    for stage in Land::Zoo.stages().filter(|&stage| stage <= teaching) {
        for givens in samples(stage) {
            let classic = givens.without_rules();
            let has_more_peers = |cell| givens.topology().peers(cell) != classic.topology().peers(cell);
            assert_eq!(stage.size().cells().any(has_more_peers), stage == teaching, "{givens}");
        }
    }
}

#[test]
#[ignore = "prints timings"]
fn measure_how_long_an_islands_puzzle_takes() {
    for stage in island_stages() {
        let time = |seed| {
            let start = Instant::now();
            stage.puzzle(Seed::new(seed), &Cancel::new()).unwrap();
            start.elapsed()
        };
        let mut times: Vec<_> = (0..100).map(time).collect();
        times.sort();
        println!("stage {}: median {:.1?}, slowest of 100 {:.1?}", stage.number(), times[50], times[99]);
    }
}
