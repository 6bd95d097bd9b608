mod curve;
mod islands;
mod learner;
mod simulation;

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::engine::{Cancel, Level, Seed, Size, Technique};
use crate::game::Lesson;
use crate::words::Language;

fn stage(number: usize) -> Stage {
    Stage::numbered(number).unwrap()
}

fn teaching(technique: Technique) -> Stage {
    Stage::all().find(|stage| stage.new_technique() == Some(technique)).unwrap()
}

fn mainland() -> impl Iterator<Item = Stage> {
    Route::Mainland.stages()
}

fn neighbours() -> impl Iterator<Item = (Stage, Stage)> {
    mainland().zip(mainland().skip(1))
}

#[test]
fn the_lands_divide_at_least_40_numbered_stages() {
    assert!(Stage::all().len() >= 40);
    assert!(Land::ALL.into_iter().flat_map(Land::stages).eq(Stage::all()));
    for land in Land::ALL {
        assert!((4..=12).contains(&land.stages().count()), "{land:?}");
        assert_eq!((Some(land.first()), Some(land.last())), (land.stages().min(), land.stages().max()));
    }
    assert!(neighbours().all(|(before, after)| before.next() == Some(after) && after.previous() == Some(before)));
    assert_eq!((Stage::FIRST.previous(), Stage::LAST.next()), (None, None));
    assert_eq!((Land::Space.last().number(), Land::Space.last().next()), (48, Some(Land::Reef.first())));
    assert_eq!((Stage::numbered(0), Stage::numbered(1)), (None, Some(Stage::FIRST)));
    assert_eq!(Stage::numbered(usize::MAX), None);
}

#[test]
fn each_stage_has_one_new_thing() {
    assert!(Stage::FIRST.gaps() == 1 && Stage::FIRST.has_pictures());
    for (before, after) in neighbours() {
        let is_larger = after.size() > before.size();
        let news = [
            is_larger,
            !is_larger && after.gaps() != before.gaps(),
            after.has_pictures() != before.has_pictures(),
            after.new_lesson().is_some(),
        ];
        assert_eq!(news.into_iter().filter(|&is_new| is_new).count(), 1, "{after:?}");
        let most_growth = after.size().side() * 2 / 3;
        let allowed = if is_larger { 1..=most_growth } else { before.gaps()..=before.gaps() + most_growth };
        assert!(allowed.contains(&after.gaps()), "{after:?}");
    }
}

#[test]
fn the_path_takes_each_lesson_up_to_chains_and_the_techniques_in_order() {
    let mainland = || mainland().take_while(|stage| stage.land() <= Land::Space);
    let lessons: BTreeSet<Lesson> = mainland().filter_map(Stage::new_lesson).collect();
    assert_eq!(lessons, Lesson::ALL.into_iter().filter(|&lesson| lesson <= Lesson::Chains).collect());
    let techniques: Vec<Technique> = mainland().filter_map(Stage::new_technique).collect();
    assert_eq!(techniques[..3], [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle]);
    assert!(techniques[3..].is_sorted_by(|easier, harder| easier.base() < harder.base()));
    for stage in mainland() {
        let is_taught = |&technique: &Technique| stage.taught().contains(technique);
        assert!(techniques.iter().all(|technique| is_taught(technique) == (teaching(*technique) <= stage)));
        assert_eq!(techniques.iter().copied().rfind(is_taught), Some(stage.technique()));
    }
}

#[test]
fn each_lesson_on_a_pattern_beyond_the_scale_has_a_place_on_the_path() {
    let on_the_path: BTreeSet<Lesson> = mainland().filter_map(Stage::new_lesson).collect();
    let mut beyond = Technique::ALL.iter().filter(|technique| !technique.is_on_the_scale());
    assert!(beyond.all(|&technique| on_the_path.contains(&Lesson::for_technique(technique).unwrap())));
}

#[test]
fn titles_are_short_and_differ_within_a_land() {
    for language in Language::ALL {
        assert_eq!(BTreeSet::from(Land::ALL.map(|land| land.title(language))).len(), Land::ALL.len());
        for land in Land::ALL {
            let titles: BTreeSet<String> = land.stages().map(|stage| stage.title(language)).collect();
            assert_eq!(titles.len(), land.stages().count());
            assert!(titles.iter().all(|title| title.chars().count() <= 22), "{titles:?}");
        }
    }
}

#[test]
fn a_seed_gives_one_puzzle_and_a_cancelled_search_none() {
    let (cancel, cancelled) = (Cancel::new(), Cancel::new());
    cancelled.cancel();
    for stage in Land::ALL.map(Land::first) {
        let puzzle = |seed| stage.puzzle(Seed::new(seed), &cancel).unwrap();
        assert_eq!(puzzle(1), puzzle(1));
        assert_ne!(puzzle(1), puzzle(2));
        assert_eq!(stage.puzzle(Seed::new(1), &cancelled), None);
    }
}

#[test]
fn the_4x4_stages_have_thousands_of_puzzles_and_the_first_makes_all_of_its_own() {
    let supplies: Vec<usize> = Stage::all().filter_map(|stage| stage.practice()?.supply()).collect();
    // Any one or two cells of any of the 288 full grids can go.
    assert_eq!(supplies[..2], [288 * 16, 288 * 16 * 15 / 2]);
    assert_eq!(supplies[2..].iter().min(), Some(&25_728));
    let make = |seed| Stage::FIRST.puzzle(Seed::new(seed), &Cancel::new()).unwrap().givens().clone();
    assert_eq!((0..60_000).map(make).collect::<HashSet<_>>().len(), 288 * 16);
}

#[test]
fn a_win_elsewhere_leads_to_the_first_stage_that_it_does_not_cover() {
    use Level::*;
    let cases = [
        (Size::Four, 0, None, Stage::FIRST),
        (Size::Four, 4, Some(Easy), stage(5)),
        // Last cells can fill up to eight gaps.
        (Size::Four, 8, Some(Medium), teaching(Technique::HiddenSingle)),
        (Size::Four, 10, Some(Hard), stage(13)),
        (Size::Four, 12, Some(Hard), Land::Forest.first()),
        (Size::Six, 16, Some(Easy), stage(20)),
        (Size::Six, 26, Some(Hard), Land::Mountains.first()),
        (Size::Nine, 2, Some(Easy), stage(3)),
        (Size::Nine, 43, Some(Easy), stage(31)),
        (Size::Nine, 55, None, stage(32)),
        (Size::Sixteen, 120, Some(Easy), stage(32)),
        (Size::Nine, 55, Some(Medium), Land::Clouds.first()),
        (Size::Nine, 45, Some(Hard), teaching(Technique::Pointing)),
        (Size::Nine, 55, Some(Expert), teaching(Technique::XyWing)),
        (Size::Nine, 55, Some(Master), Land::Space.last()),
    ];
    for (size, gaps, level, start) in cases {
        assert_eq!(Stage::after_winning(size, gaps, level), start, "{size:?} {gaps} {level:?}");
    }
}
