//! New puzzle: what is picked at first, and what is said of each level.

use super::window::{GAMES, Window};
use crate::engine::{Cancel, Level, Puzzle, Seed, Size, Technique, TechniqueSet, generate, grade, logic};
use crate::ui::input::Command;

fn picked(window: &mut Window) -> String {
    let chosen = window.controls().into_iter().filter(|control| control.description.state.is_chosen);
    let ids = chosen.map(|control| control.description.id.as_str().to_owned());
    ids.filter(|id| id.starts_with("size-") || id.starts_with("level-")).collect::<Vec<_>>().join(" ")
}

fn win(window: &mut Window) {
    window.fill();
    window.send(Command::Check);
    window.send(Command::NewPuzzle);
}

#[test]
fn the_hardest_games_of_the_file_lead_to_an_easy_larger_board() {
    let mut window = Window::playing(1);
    window.write("1");
    window.send(Command::NewPuzzle);
    assert_eq!(picked(&mut window), "size-4 level-easy");
    window.send(Command::Games);
    window.click_id("game-1");
    win(&mut window);
    assert_eq!(picked(&mut window), "size-6 level-easy");
}

#[test]
fn a_level_stays_once_it_is_won_and_a_larger_board_starts_at_easy() {
    let mut window = Window::with(GAMES);
    window.send(Command::NewPuzzle);
    ["size-6", "level-hard", "new-start"].into_iter().for_each(|id| window.click_id(id));
    window.send(Command::FillNotes);
    window.send(Command::NewPuzzle);
    assert_eq!(picked(&mut window), "size-6 level-easy");

    ["level-medium", "new-start"].into_iter().for_each(|id| window.click_id(id));
    win(&mut window);
    assert_eq!(picked(&mut window), "size-6 level-medium");
    window.click_id("size-4");
    assert_eq!(picked(&mut window), "size-4 level-medium");
    window.click_id("size-9");
    assert_eq!(picked(&mut window), "size-9 level-easy");
    ["level-hard", "size-9"].into_iter().for_each(|id| window.click_id(id));
    assert_eq!(picked(&mut window), "size-9 level-hard");
}

#[test]
fn the_boards_are_large_targets_and_start_needs_no_scrolling() {
    let mut window = Window::with(GAMES);
    window.send(Command::NewPuzzle);
    window.click_id("size-9");
    for (width, height) in [(640, 480), (960, 700)] {
        window.resize(width, height);
        for id in ["size-4", "size-16", "level-easy", "level-master"] {
            let bounds = window.control(id).bounds;
            assert!(bounds.width.min(bounds.height) >= 88.0, "{id}: {bounds:?}");
        }
        let start = window.control("new-start").bounds;
        assert!(start.height >= 44.0 && start.y + start.height <= f32::from(height), "{start:?}");
    }
}

fn hardest(puzzle: &Puzzle) -> Technique {
    grade(puzzle, &Cancel::new()).unwrap().hardest().unwrap()
}

fn is_enough(techniques: &[Technique], puzzle: &Puzzle) -> bool {
    logic::is_enough(techniques.iter().copied().collect::<TechniqueSet>(), puzzle.givens(), &Cancel::new())
}

/// Whether the sentence is true of these puzzles.
fn holds(sentence: &str, puzzles: &[Puzzle]) -> bool {
    use Technique::*;
    let all = |claim: &dyn Fn(&Puzzle) -> bool| puzzles.iter().all(claim);
    let gaps = |puzzle: &Puzzle| puzzle.givens().empty_count();
    let skyscrapers = puzzles.iter().filter(|puzzle| hardest(puzzle) == Skyscraper).count() * 100 / puzzles.len();
    let need_notes = all(&|puzzle| (Pointing..=Skyscraper).contains(&hardest(puzzle)));
    match sentence {
        "Only a few cells are empty." => all(&|puzzle| gaps(puzzle) <= 6),
        "About half the cells are empty." => all(&|puzzle| gaps(puzzle).abs_diff(8) <= 1),
        "Most of the cells are empty." => all(&|puzzle| gaps(puzzle) >= 10),
        "Finding the only place for something is always enough." => {
            all(&|puzzle| is_enough(&[LastCell, HiddenSingle], puzzle))
        }
        "You will also need to find cells where only one thing fits." => all(&|puzzle| {
            !is_enough(&[LastCell, HiddenSingle], puzzle) && is_enough(&[LastCell, HiddenSingle, NakedSingle], puzzle)
        }),
        "A big step up: you will want notes, and nearly always a skyscraper." => need_notes && skyscrapers >= 80,
        "You will want notes: for pointing or pairs, and often for a skyscraper." => {
            need_notes && (30..70).contains(&skyscrapers)
        }
        "You will want notes: mostly for pointing, claiming, pairs and triples." => {
            let is_named = |puzzle: &&Puzzle| ![XWing, Swordfish, Skyscraper].contains(&hardest(puzzle));
            need_notes && puzzles.iter().filter(is_named).count() * 2 > puzzles.len()
        }
        "It takes harder patterns, such as wings, kites or rectangles." => {
            all(&|puzzle| (Skyscraper..XChain).contains(&hardest(puzzle)))
        }
        "It takes chains of reasoning." => all(&|puzzle| (XChain..Trial).contains(&hardest(puzzle))),
        _ => false,
    }
}

#[test]
fn what_is_said_of_a_level_is_true_at_every_size() {
    let mut window = Window::with(GAMES);
    window.send(Command::NewPuzzle);
    for size in Size::ALL {
        window.click_id(&format!("size-{}", size.side()));
        for &level in Level::offered(size) {
            window.click_id(&format!("level-{}", level.name()));
            let sentence = window.texts().into_iter().find(|text| text.ends_with('.')).unwrap();
            // The sentences on Hard tell how often, which takes a larger sample.
            let count = if level == Level::Hard { 30 } else { 8 };
            let puzzle = |seed| generate(size, level, Seed::new(seed), &Cancel::new()).unwrap();
            assert!(holds(&sentence, &(0..count).map(puzzle).collect::<Vec<_>>()), "{size:?} {level:?}: {sentence}");
        }
    }
}
