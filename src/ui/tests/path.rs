//! The path, as a child walks it.

use std::path::Path;
use std::rc::Rc;

use iced::keyboard::key::Named;
use jiff::ToSpan;

use super::window::{GAMES, Window, folder_with};
use crate::engine::{Level, Seed, Size, Technique, generate};
use crate::game::{Land, Stage};
use crate::record::Symbols;
use crate::ui::input::Command;
use crate::ui::screen::Screen;
use crate::ui::state::Action;

const BUILT_IN: &str = include_str!("../../../assets/built-in-games.txt");

fn on_the_map() -> Window {
    let mut window = Window::with(GAMES);
    window.click_id("tab-path");
    window
}

impl Window {
    pub(super) fn stage(&self) -> Option<usize> {
        self.app.status().path_stage.filter(|_| matches!(self.app.screens.current, Screen::Play(_))).map(Stage::number)
    }

    pub(super) fn is_in_a_lesson(&self) -> bool {
        matches!(self.app.screens.current, Screen::Lesson(_))
    }

    pub(super) fn stone(&mut self, number: usize) -> (bool, bool, String) {
        let state = self.control(&format!("stage-{number}")).description.state;
        (state.is_enabled, state.is_chosen, state.value)
    }

    pub(super) fn win_at(&mut self, stage: Stage) {
        self.send(Action::PlayStage(stage));
        self.win();
    }

    fn win_by_hints(&mut self) {
        while self.game().board().empty_count() > 0 {
            self.send(Command::Hint);
        }
        self.win();
    }
}

#[test]
fn three_wins_earn_a_sticker_and_next_always_leads_on() {
    let mut window = on_the_map();
    assert_eq!(
        [1, 2].map(|number| window.stone(number)),
        [(true, true, "0 stars".into()), (false, false, "0 stars".into())]
    );
    window.click_id("path-play");
    for _ in 0..3 {
        assert_eq!((window.stage(), window.game().board().empty_count()), (Some(1), 1));
        assert!(!window.shows("A new sticker!"));
        window.win();
        window.click_id("win-next");
    }
    assert_eq!(
        [1, 2].map(|number| window.stone(number)),
        [(true, false, "3 stars".into()), (true, true, "0 stars".into())]
    );
    window.click_id("path-book");
    window.expect("You have 1 sticker");
    window.press(Named::Enter);
    assert_eq!(window.stage(), Some(2));
}

#[test]
fn stars_and_a_half_played_stage_outlive_a_restart_on_either_backend_and_follow_a_new_name() {
    for backend in ["text", "sqlite"] {
        let mut window = Window::open(folder_with(GAMES, backend));
        window.sign_in("Ada");
        window.win_at(Stage::FIRST);
        window.click_id("back");
        window.click_id("stage-2");
        window.fill();
        let digits = window.digits();

        let mut window = window.restart_as("Ben");
        window.click_id("tab-path");
        assert_eq!(window.stone(1).2, "0 stars");
        window.send(Action::Show(crate::ui::state::Prompt::Profile(window.app.session.players[0].clone())));
        window.answer("Zoë");
        window.press(Named::Enter);

        let mut window = window.restart_as("Zoë");
        window.click_id("tab-path");
        assert_eq!(window.stone(1).2, "1 star", "{backend}");
        window.click_id("stage-2");
        assert_eq!((window.stage(), window.digits()), (Some(2), digits), "{backend}");
    }
}

#[test]
fn a_stage_has_its_own_symbols_and_leaves_the_players_choice_and_best_times_alone() {
    let mut window = on_the_map();
    let symbols = |window: &Window| window.app.session.look().symbols;
    window.click_id("path-play");
    assert_eq!(symbols(&window), Symbols::Pictures);
    window.send(Command::Symbols(Symbols::Both));
    assert_eq!(symbols(&window), Symbols::Both);
    window.win();
    window.send(Command::Games);
    assert_eq!(symbols(&window), Symbols::Numbers);
    assert_eq!(window.app.session.history.iter().map(|attempt| attempt.level).collect::<Vec<_>>(), [None]);
}

#[test]
fn a_child_who_flies_is_offered_the_short_cut_and_tests_out_of_the_land() {
    let mut window = on_the_map();
    for _ in 0..3 {
        assert!(!window.has_control("stage-short-cut"));
        window.win_at(Stage::FIRST);
    }
    window.click_id("stage-short-cut");
    assert_eq!(window.stage(), Some(Land::Meadow.last().number()));
    window.win();
    window.click_id("win-next");
    assert!(window.stone(Land::Beach.first().number()).1);
    window.click_id("land-meadow");
    assert!(Land::Meadow.stages().all(|stage| window.stone(stage.number()).0));
}

#[test]
fn a_new_technique_opens_with_its_lesson() {
    let mut window = on_the_map();
    let new = Stage::all().find(|stage| stage.new_technique() == Some(Technique::HiddenSingle)).unwrap();
    window.win_at(new.previous().unwrap());
    assert!(!window.app.session.taught(None).contains(Technique::HiddenSingle));
    window.send(Action::EnterStage(new));
    assert!(window.is_in_a_lesson());
    window.win_at(new);
    window.click_id("win-next");
    assert_eq!(window.stage(), Some(new.number()));
    assert!(window.app.session.taught(None).contains(Technique::HiddenSingle));
}

#[test]
fn a_struggle_earns_its_star_and_brings_the_lesson_again_and_a_gentler_puzzle() {
    let (mut window, stage) = (on_the_map(), Stage::numbered(5).unwrap());
    window.send(Action::PlayStage(stage));
    let usual = window.game().board().empty_count();
    window.win_by_hints();
    assert_eq!(window.app.session.progress.stars(stage), 1);
    window.click_id("win-next");
    assert!(window.is_in_a_lesson());
    window.send(Action::PlayStage(stage));
    assert!(window.game().board().empty_count() < usual);
    window.win();
    window.click_id("win-next");
    assert_eq!(window.game().board().empty_count(), usual);
}

#[test]
fn the_next_puzzle_is_ready_before_it_is_asked_for() {
    let mut window = on_the_map();
    window.held = Some(Vec::new());
    window.send(Action::PlayStage(Stage::FIRST));
    window.sleep(std::time::Duration::from_secs(1));
    assert!(!window.has_control("stop"), "the player waits for no job");
    window.send(Action::PlayStage(Land::Space.last()));
    window.sleep(std::time::Duration::from_secs(1));
    assert!(window.has_control("stop"), "as they do for a puzzle that nobody expected");
}

#[test]
fn next_after_game_ten_leads_to_the_path_beyond_the_pictures() {
    let mut window = Window::with(BUILT_IN);
    window.click_id("game-1");
    for _ in 0..10 {
        window.win();
        window.click_id("win-next");
    }
    let current = window.app.session.progress.current();
    assert!((Land::Beach..=Land::Forest).contains(&current.land()), "{current:?}");
    window.click_id("path-play");
    assert_eq!(window.stage(), Some(current.number()));
}

#[test]
fn next_after_the_last_large_game_is_another_like_it() {
    let mut window = Window::with(GAMES.lines().last().unwrap());
    window.click_id("game-1");
    let first = window.game().puzzle().clone();
    window.win();
    window.click_id("win-next");
    assert!(window.game().puzzle().size() == Size::Nine && *window.game().puzzle() != first);
}

#[test]
fn a_player_of_the_first_release_starts_where_their_history_puts_them() {
    let folder = folder_with(GAMES, "text");
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let history = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/data/history.jsonl");
    std::fs::copy(history, folder.path().join("data/history.jsonl")).unwrap();
    let start_of = |nickname: &str| {
        let mut window = Window::open(Rc::clone(&folder));
        window.sign_in(nickname);
        window.app.session.progress.current()
    };
    assert!(start_of("Ada") > Land::Meadow.last());
    assert_eq!(start_of("Newcomer"), Stage::FIRST);
}

#[test]
fn a_past_days_puzzle_can_be_caught_up_and_earns_its_star() {
    let mut window = on_the_map();
    window.click_id("path-calendar");
    assert!(!window.control("calendar-later").description.state.is_enabled);
    window.click_id("calendar-earlier");
    let date = jiff::ZonedDateTime::now().date().first_of_month() - 1.day();
    window.click_id(&format!("day-{date}"));
    let seed = Seed::daily(date.year(), date.month(), date.day());
    assert_eq!(*window.game().puzzle(), generate(Size::Four, Level::Easy, seed, &Default::default()).unwrap());
    window.win();
    window.click_id("win-next");
    assert_eq!(window.control(&format!("day-{date}")).description.state.value, "Done");
}
