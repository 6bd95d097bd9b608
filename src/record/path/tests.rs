use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::{Cancel, Level, Seed, Size, generate};
use crate::game::{Land, Route};
use crate::record::Origin;
use crate::record::samples::{name, win};

fn stage(number: usize) -> Stage {
    Stage::numbered(number).unwrap()
}

fn at(stage: Stage, outcome: Outcome, help: u32) -> Attempt {
    Attempt { origin: Origin::Stage { number: stage.number() }, level: None, outcome, help, ..win("Ada", 9) }
}

fn won(stage: Stage, help: u32) -> Attempt {
    at(stage, Outcome::Done, help)
}

fn after(history: &[Attempt]) -> PathProgress {
    PathProgress::of(history, &name("Ada"))
}

#[test]
fn one_win_opens_the_next_stage_and_three_earn_the_sticker_whatever_the_help() {
    for help in [0, 1, 50] {
        let wins = vec![won(Stage::FIRST, help); 4];
        let standing = |count: usize| {
            let progress = after(&wins[..count]);
            (progress.stars(Stage::FIRST), progress.is_open(stage(2)), progress.current().number())
        };
        assert_eq!(
            [0, 1, 2, 3, 4].map(standing),
            [(0, false, 1), (1, true, 1), (2, true, 1), (3, true, 2), (3, true, 2)]
        );
    }
}

#[test]
fn another_players_wins_and_a_later_versions_stage_count_for_nothing() {
    let theirs = Attempt { player: name("Ben"), ..won(Stage::FIRST, 0) };
    let unknown = Attempt { origin: Origin::Stage { number: 9999 }, help: 9, ..won(Stage::FIRST, 0) };
    assert_eq!(after(&[theirs, unknown]), PathProgress::default());
}

#[test]
fn a_lands_last_stage_leads_on_early_only_without_help() {
    let last = Land::Meadow.last();
    assert_eq!(after(&[]).short_cut(Route::Mainland), Some(last));
    assert!(!after(&[]).is_open(Land::Beach.last()));
    assert_eq!(after(&[won(last, 0)]).current(), Land::Beach.first());

    let helped = after(&[won(Stage::FIRST, 0), won(last, 9)]);
    assert_eq!((helped.reached(Route::Mainland), helped.current(), helped.stars(last)), (stage(2), stage(2), 1));
    assert!(!helped.is_struggling_at(last));

    let in_order: Vec<_> = Land::Meadow.stages().map(|stage| won(stage, 9)).collect();
    assert_eq!((after(&in_order).reached(Route::Mainland), after(&in_order).current()), (Land::Beach.first(), last));
}

#[test]
fn much_help_two_wrong_checks_or_a_revealed_answer_is_a_struggle_until_the_next_game() {
    let first = Stage::FIRST;
    let (wrong, revealed) = (at(first, Outcome::Tried, 0), at(first, Outcome::Revealed, 0));
    for mut struggle in [vec![won(first, 4)], vec![wrong.clone(), wrong.clone(), won(first, 0)], vec![revealed]] {
        assert!(after(&struggle).is_struggling_at(first), "{struggle:?}");
        struggle.push(won(first, 1));
        assert!(!after(&struggle).is_struggling_at(first), "{struggle:?}");
    }
    assert!(!after(&[wrong, won(first, 3)]).is_struggling_at(first));
}

#[test]
fn three_easy_wins_in_a_row_are_flying() {
    let is_flying =
        |helps: &[u32]| after(&helps.iter().map(|&help| won(Stage::FIRST, help)).collect::<Vec<_>>()).is_flying();
    assert_eq!([&[0, 0][..], &[0, 0, 0], &[0, 1, 0, 0], &[1, 0, 0, 0]].map(is_flying), [false, true, false, true]);
}

#[test]
fn wins_elsewhere_place_a_player_and_help_holds_them_back() {
    let placed = |size, level, help| {
        let givens = generate(size, level, Seed::new(1), &Cancel::new()).unwrap().givens().clone();
        after(&[Attempt { givens, level: Some(level), help, ..win("Ada", 9) }]).current()
    };
    let kinds =
        [(Size::Four, Level::Easy), (Size::Six, Level::Easy), (Size::Nine, Level::Easy), (Size::Nine, Level::Expert)];
    let unaided = kinds.map(|(size, level)| placed(size, level, 0));
    assert!(unaided[0] > Stage::FIRST && unaided.is_sorted_by(|a, b| a < b), "{unaided:?}");
    assert!((Land::Mountains.first()..unaided[3]).contains(&placed(Size::Nine, Level::Expert, 1)));
    assert_eq!(placed(Size::Nine, Level::Expert, 30), Stage::FIRST);
}

fn stickers(stages: impl Iterator<Item = Stage>) -> Vec<Attempt> {
    stages.flat_map(|stage| vec![won(stage, 1); STARS_A_STAGE]).collect()
}

fn mainland_through(land: Land) -> Vec<Attempt> {
    stickers(Route::Mainland.stages().filter(|stage| stage.land() <= land))
}

#[test]
fn every_island_opens_after_the_beach_and_its_larger_boards_after_their_own_lands() {
    for island in Land::ALL.into_iter().filter(|land| land.is_island()) {
        assert!(!after(&mainland_through(Land::Meadow)).is_open(island.first()));
        for (land, size) in [(Land::Beach, Size::Four), (Land::Forest, Size::Six), (Land::Mountains, Size::Nine)] {
            let mut history = mainland_through(land);
            let mut next = after(&history).next_from(island.route());
            assert_eq!(next, island.first());
            while next.land() == island {
                history.push(won(next, 1));
                next = after(&history).current();
            }
            let progress = after(&history);
            assert!(island.stages().all(|stage| progress.has_sticker(stage) == (stage.size() <= size)), "{island:?}");
            assert_eq!((Some(next), progress.has_finished(island)), (land.last().next(), size == Size::Nine));
            assert_eq!(progress.suited_on(island.route()).size(), size);
        }
    }
}

#[test]
fn an_island_leaves_the_mainland_and_the_other_islands_as_they_were() {
    let before = mainland_through(Land::Mountains);
    let progress = after(&[before.clone(), stickers(Land::Zoo.stages())].concat());
    for route in Route::all().filter(|&route| route != Land::Zoo.route()) {
        assert_eq!(progress.reached(route), after(&before).reached(route));
        assert_eq!(progress.place_on(route), after(&before).place_on(route));
    }
}

#[test]
fn no_game_takes_anything_away_and_the_current_stage_is_always_open() {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(12);
    for _ in 0..20 {
        let (mut history, mut before) = (Vec::new(), PathProgress::default());
        for _ in 0..120 {
            let open: Vec<_> = Stage::all().filter(|&stage| before.is_open(stage)).collect();
            let chosen = if random.random() { before.current() } else { open[random.random_range(0..open.len())] };
            let outcome = [Outcome::Done, Outcome::Done, Outcome::Tried, Outcome::Revealed][random.random_range(0..4)];
            history.push(at(chosen, outcome, random.random_range(0..3) * 2));
            let now = after(&history);
            assert!(open.iter().all(|&stage| now.is_open(stage) && now.stars(stage) >= before.stars(stage)));
            assert!(now.is_open(now.current()));
            before = now;
        }
        assert!(before.reached(Route::Mainland) > Land::Meadow.last());
    }
}
