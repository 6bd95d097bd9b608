//! The window with no sight.

use accesskit::{Action, ActionData, Role};
use iced::keyboard::key::Named;
use iced::{Event, window};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::ear::name;
use super::tour::tour;
use super::window::{GAMES, Window, folder_with};
use crate::game::Lesson;
use crate::record::Symbols;
use crate::ui::app::Message;
use crate::ui::desktop::reader::Signal;
use crate::ui::input::{Command, Habits};
use crate::ui::state::{self, Notice, Prompt};
use crate::words::Language;

impl Window {
    fn frame(&mut self) {
        self.events([Event::Window(window::Event::RedrawRequested(self.now))]);
    }

    fn with_reader(mut self) -> Self {
        self.send(Message::Reader(Signal::Came));
        self.hear();
        self
    }

    fn hear(&mut self) -> Vec<String> {
        self.frame();
        self.ear.spoken()
    }

    fn hear_typing(&mut self, keys: &str) -> Vec<String> {
        self.write(keys);
        self.hear()
    }

    fn hear_key(&mut self, key: Named) -> Vec<String> {
        self.press(key);
        self.hear()
    }

    #[track_caller]
    fn ask(&mut self, id: &str, action: Action, data: Option<ActionData>) -> Vec<String> {
        self.send(Message::Reader(Signal::Asked(Box::new(self.ear.request(id, action, data)))));
        self.frame();
        self.hear()
    }

    #[track_caller]
    fn ask_to_press(&mut self, id: &str) -> Vec<String> {
        self.ask(id, Action::Click, None)
    }
}

/// What a screen reader could not find, name or work.
fn faults(window: &mut Window) -> Vec<String> {
    let (controls, tab_stops) = (window.controls(), window.sight().controls.len());
    window.ear.nodes(|nodes| {
        let is_structure =
            |role| matches!(role, Role::MenuBar | Role::Row | Role::GenericContainer | Role::TextRun | Role::Status);
        let is_bare_group = |node: &&accesskit_consumer::NodeRef<'_>| {
            node.role() == Role::Group && node.parent().is_some_and(|parent| !parent.is_root())
        };
        let nameless = nodes
            .iter()
            .filter(|node| !is_structure(node.role()) && !is_bare_group(node) && name(node).trim().is_empty());
        let mut faults: Vec<_> = nameless.map(|node| format!("a {:?} has no name", node.role())).collect();
        faults.extend(
            nodes.iter().filter(|node| node.role() == Role::Unknown).map(|node| format!("{} has no role", name(node))),
        );
        for control in controls.iter().map(|control| &control.description) {
            let works = |action| {
                nodes
                    .iter()
                    .any(|node| node.author_id() == Some(control.id.as_str()) && node.data().supports_action(action))
            };
            if control.state.is_enabled && !works(Action::Click) && !works(Action::SetValue) {
                faults.push(format!("{} cannot be worked", control.id.as_str()));
            }
        }
        let focusable =
            nodes.iter().filter(|node| node.data().supports_action(Action::Focus) && node.role() != Role::GridCell);
        faults.extend((focusable.count() != tab_stops).then(|| "Tab reaches what has no node".to_owned()));
        faults.extend(nodes[0].is_focused().then(|| "nothing has the focus".to_owned()));
        faults
    })
}

fn listen_on_tour(language: Language, mut listen: impl FnMut(&str, &mut Window)) {
    tour(language, 640, 480, 0, &mut |stop, window| {
        window.send(Message::Reader(Signal::Came));
        // A leading reader would move the focus from under the tour.
        window.send(Message::ReaderLeads(false));
        window.frame();
        listen(stop, window);
        window.send(Message::Reader(Signal::Left));
    });
}

#[test]
#[ignore = "prints what a screen reader finds, to be read"]
fn transcript_of_every_screen() {
    listen_on_tour(Language::English, |stop, window| {
        println!("\n== {stop}");
        window.ear.nodes(|nodes| nodes.iter().for_each(|node| println!("{:?}: {}", node.role(), name(node))));
    });
}

#[test]
fn on_every_screen_everything_has_a_name_and_a_role_and_can_be_worked() {
    let mut all = Vec::new();
    for language in [Language::English, Language::French] {
        listen_on_tour(language, |stop, window| {
            all.extend(faults(window).into_iter().map(|fault| format!("{language:?} {stop}: {fault}")));
        });
    }
    assert!(all.is_empty(), "{all:#?}");
}

/// AccessKit panics at a tree that is not well formed.
#[test]
fn random_presses_always_leave_a_sound_tree() {
    // The last two would make the walk depend on the date.
    const AVOIDED: [&str; 3] = ["command-quit", "command-today", "path-calendar"];
    let (mut window, mut dice) = (Window::playing(1).with_reader(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..150 {
        // Its path leads out of the test's folder.
        if window.has_control("control-path") {
            window.hear_key(Named::Escape);
        }
        let ids: Vec<String> = window.ear.nodes(|nodes| {
            let pressable = nodes.iter().filter(|node| node.data().supports_action(Action::Click));
            pressable
                .filter_map(|node| node.author_id().filter(|id| !AVOIDED.contains(id)).map(str::to_owned))
                .collect()
        });
        let id = ids.choose(&mut dice).unwrap();
        window.ask_to_press(id);
        assert_eq!(faults(&mut window), [""; 0], "after {id}");
    }
}

#[test]
fn without_a_reader_nothing_is_made_and_its_keys_do_nothing() {
    let mut window = Window::playing(1);
    window.write("xw1");
    window.frame();
    assert!(!window.ear.has_a_tree() && window.digits().starts_with('1'));
    assert!(window.controls().iter().all(|control| control.description.unseen.words.is_none()));
    window.write("j");
    assert!(window.control("cell-1-4").description.state.is_chosen);
}

#[test]
fn a_game_is_played_from_nickname_to_done_by_actions_alone() {
    let mut window = Window::open(folder_with(GAMES, "text")).with_reader();
    assert_eq!(window.ask_to_press("welcome-play"), ["Please type a nickname."]);
    window.ask("nickname", Action::SetValue, Some(ActionData::Value("Ada\nB\0".into())));
    assert_eq!(window.ear.node("nickname", |field| field.value()).unwrap(), "Ada B");
    assert_eq!(window.ask_to_press("welcome-play"), ["Game 1, New", "Pick a game."]);
    let heard = window.ask_to_press("game-2");
    assert!(heard[1].starts_with("Game 2. Pick an empty cell") && heard[1].contains("X reads the row"), "{heard:?}");
    assert_eq!(window.ask_to_press("cell-4-4"), ["Row 4, column 4: empty"]);
    assert_eq!(window.ask_to_press("digit-1"), ["Row 4, column 4: 1"]);
    assert_eq!(window.ask("cell-1-1", Action::Focus, None), ["Row 1, column 1: empty"]);
    assert_eq!(window.ask_to_press("digit-1"), ["Row 1, column 1: 1", "Every cell is filled. Press Check it!"]);
    let heard = window.ask_to_press("command-check");
    assert!(
        heard[0] == "Next game" && heard[1].starts_with("Game 2. Well done, Ada B! Your time is 0 seconds."),
        "{heard:?}"
    );
    assert_eq!(window.ask_to_press("back"), ["Game 2, Done 0:00", "Pick a game."]);
    assert!(!window.ask_to_press("game-1")[1].contains("X reads the row"));
    assert_eq!(window.listener.sayings(), [""; 0]);
}

#[test]
fn a_cell_reads_as_its_place_its_content_its_notes_and_its_clash() {
    let mut window = Window::playing(1).with_reader();
    assert_eq!(window.hear_key(Named::ArrowRight), ["Row 1, column 2: 4, given"]);
    assert_eq!(window.hear_typing("j"), ["Row 1, column 4: empty"]);
    assert_eq!(window.hear_typing("n12"), ["Row 1, column 4: empty, notes 1 and 2", "Notes: on."]);
    assert_eq!(window.hear_typing("n"), ["Notes: off."]);
    window.app.session.player_mut().unwrap().preferences.show_clashes = true;
    let clash = "Row 1, column 4: 4, clashes with the same at row 1, column 2; at row 4, column 4";
    assert_eq!(window.hear_typing("4"), [clash]);
    window.send(Command::ShowClashes);
    assert_eq!(window.hear(), ["Row 1, column 4: 4"]);
    window.send(Command::Symbols(Symbols::Pictures));
    assert_eq!(window.hear(), ["Row 1, column 4: the square"]);
    assert_eq!(window.ear.node("digit-2", name), "the star, 3 left");
    window.hear_key(Named::ArrowDown);
    window.send(Command::Undo);
    assert_eq!(window.hear(), ["Row 1, column 4: empty, notes the circle and the star."]);
}

#[test]
fn keys_read_a_row_a_column_a_box_and_a_digit_and_change_nothing() {
    let mut window = Window::playing(1).with_reader();
    let before = window.digits();
    for (keys, answer) in [
        ("x", "in row 1: empty, 4, 2, empty."),
        ("x", "in row 2: 3, empty, empty, empty."),
        ("y", "in column 1: empty, 3, empty, empty."),
        ("z", "in the top left box: empty, 4; 3, empty."),
        ("w", "Which number?"),
        ("4", "4: at row 1, column 2; at row 4, column 4."),
        ("w4", "4: at row 1, column 2; at row 4, column 4."),
        ("w9", "Nothing was looked for."),
    ] {
        assert_eq!(window.hear_typing(keys), [answer]);
    }
    assert_eq!(window.digits(), before);
    assert!(window.hear_typing("r")[0].starts_with("Game 1. 00:00."));
    window.write("p");
    assert_eq!(window.hear_typing("x"), ["Resume", "The clock has stopped, and the board is hidden."]);
    assert!(window.ear.nodes(|nodes| nodes.iter().all(|node| node.role() != Role::GridCell)));
}

#[test]
fn the_next_empty_cell_is_found_round_the_end_and_a_full_board_says_so() {
    let mut window = Window::playing(2).with_reader();
    assert_eq!(window.hear_typing("j"), ["Row 4, column 4: empty"]);
    window.hear_typing("1");
    assert_eq!(window.hear_typing("j"), ["Row 1, column 1: empty"]);
    window.hear_typing("1");
    assert_eq!(window.hear_typing("j"), ["No cell is empty."]);
}

#[test]
fn hints_and_verdicts_are_spoken_once_with_the_places_of_their_signs() {
    let mut window = Window::playing(2).with_reader();
    window.listener.sayings();
    let hint = window.hear_typing("h").pop().unwrap();
    assert!(hint.contains("The shading is in "), "{hint}");
    window.wait(2);
    assert_eq!(window.hear(), [""; 0]);
    for _ in 0..2 {
        window.send(Command::Check);
        assert!(window.hear().pop().unwrap().starts_with("2 cells are still empty."));
    }
    window.hear_typing("2j1");
    window.send(Command::Check);
    window.hear();
    assert!(window.ask_to_press("show-wrong")[0].ends_with("The red sign is at row 1, column 1."));
    assert_eq!(window.listener.sayings(), [""; 0]);
}

#[test]
fn a_player_who_points_gets_the_games_own_voice_back_and_the_reader_leaves_it_the_words() {
    let mut window = Window::playing(2).with_reader();
    window.send(Message::ReaderLeads(false));
    window.listener.sayings();
    window.send(Command::Check);
    assert_eq!((window.hear().len(), window.listener.sayings().len()), (0, 1));
}

#[test]
fn menus_dialogs_and_notices_are_followed_and_nothing_is_told_again_after_them() {
    let mut window = Window::playing(1).with_reader();
    assert_eq!(window.hear_key(Named::F10), ["Open games file…, Ctrl+O"]);
    assert_eq!(window.hear_key(Named::Escape), ["Row 1, column 1: empty"]);
    assert_eq!(window.ask_to_press("menu-game"), ["Game"]);
    assert_eq!(window.ear.node("command-hint", name), "Hint, H");
    assert_eq!(window.ask_to_press("command-solve"), ["Cancel"]);
    let dialog = window.ear.nodes(|nodes| (nodes[1].role(), name(&nodes[1]), nodes[1].description().unwrap()));
    assert!(dialog.0 == Role::Dialog && dialog.1 == "Show the whole answer?" && dialog.2.starts_with("This fills in"));
    assert!(window.hear_typing("r")[0].starts_with("Show the whole answer? This fills in"));
    window.app.session.notices.push(Notice::warning("The disk is full.".into()));
    assert_eq!(window.ask_to_press("cancel"), ["Row 1, column 1: empty", "The disk is full."]);
}

#[test]
fn a_request_for_what_a_dialog_has_covered_does_nothing_and_a_pin_is_only_counted() {
    let mut window = Window::with(GAMES).with_reader();
    let request = window.ear.request("game-1", Action::Click, None);
    window.send(state::Action::Show(Prompt::NewPin));
    window.send(Message::Reader(Signal::Asked(Box::new(request))));
    (0..2).for_each(|_| drop(window.hear()));
    assert!(!window.app.title().starts_with("Game 1"));
    assert_eq!(window.hear_typing("79"), ["2 digits typed."]);
}

#[test]
fn a_lesson_is_followed_with_enter_and_a_replay_with_the_arrows() {
    let mut window = Window::playing(2).with_reader();
    window.win();
    window.hear();
    window.ask_to_press("win-replay");
    let moved = window.hear_key(Named::ArrowRight);
    assert!(moved[0] == "Row 1, column 1: 1" && moved[1].starts_with("Move 1 of "), "{moved:?}");
    window.send(Command::HowToPlay);
    let start = window.hear();
    assert!(
        start[0] == "Next" && start[1].contains("Every row has each number once. The shading is in row"),
        "{start:?}"
    );
    assert!(window.hear_key(Named::Space)[0].starts_with("Every column has each number once."));
}

#[test]
fn a_field_tells_its_caret_and_a_slider_is_set_and_stepped() {
    let mut window = Window::open(folder_with(GAMES, "text")).with_reader();
    window.ask("nickname", Action::SetValue, Some(ActionData::Value("Zoe\u{308}s".into())));
    window.hear_key(Named::ArrowLeft);
    assert_eq!(window.ear.node("nickname", |field| field.text_selection_focus().unwrap().to_global_usv_index()), 4);
    window.press(Named::Enter);
    window.send(Command::Learn);
    window.send(Command::Watch);
    window.hear();
    let fastest = window.ask("control-speed", Action::SetValue, Some(ActionData::NumericValue(1e99)));
    assert_eq!(fastest, ["Speed: 100000 steps a second."]);
    assert_eq!(window.ask("control-speed", Action::Decrement, None), ["Speed: 10000 steps a second."]);
}

#[test]
fn what_is_out_of_view_is_scrolled_to_and_a_long_list_is_followed_to_its_end() {
    let mut window = Window::with(&GAMES.repeat(20)).with_reader();
    window.resize(640, 480);
    let mut last = String::new();
    for _ in 0..20 {
        window.hear();
        last = window.controls().pop().unwrap().description.id.as_str().to_owned();
        window.ask(&last, Action::ScrollIntoView, None);
    }
    assert_eq!(last, "game-60");
    window.send(Command::Learn);
    window.hear();
    let last = format!("lesson-{}", Lesson::ALL[Lesson::ALL.len() - 1].name());
    let foot = |window: &Window| window.ear.node(&last, |node| node.bounding_box().unwrap().y1);
    assert!(foot(&window) > 480.0);
    window.ask(&last, Action::ScrollIntoView, None);
    assert!(foot(&window) <= 480.0);
}

#[test]
fn the_macs_signs_for_keys_are_read_as_words() {
    let mut window = Window::playing(1).with_reader();
    window.app.session.habits = Habits::Mac;
    assert_eq!(window.hear_key(Named::F10), ["Open games file…, Cmd+O"]);
}
