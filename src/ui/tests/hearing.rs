//! What is played and read aloud, and the switches.

use iced::keyboard::key::Named;

use super::window::{GAMES, Window, folder_with};
use crate::engine::Digit;
use crate::game::Stage;
use crate::sound::{Channel, Cue, Order, Silence, Utterance};
use crate::ui::input::Command;
use crate::ui::kit::Role;
use crate::ui::state::Action;
use crate::words::Language;

const NOTHING: [&str; 0] = [];

fn place(digit: usize) -> Cue {
    Cue::Place(Digit::from_index(digit - 1))
}

/// Ada in a game, past the first game's demonstration, with all that was heard on the way forgotten.
fn playing(number: usize) -> Window {
    let mut window = Window::playing(number);
    window.click_cell(1, 1);
    drop((window.listener.cues(), window.listener.sayings()));
    window
}

fn is_hushed(window: &Window) -> bool {
    window.listener.speech.take().last() == Some(&Order::Hush)
}

fn is_on(window: &mut Window, id: &str) -> bool {
    window.control(id).description.state.is_chosen
}

#[test]
fn each_move_has_its_sound_once_and_is_not_talked_about() {
    let mut window = playing(1);
    window.enter(1, 1, "1");
    window.enter(2, 2, "2");
    window.press(Named::Delete);
    window.ctrl("z");
    window.enter(2, 3, "n14n");
    window.wait(2);
    window.send(Command::Watch);
    window.send(Command::Back);
    assert_eq!(window.listener.cues(), [place(1), place(2), Cue::Erase, place(2)]);
    assert_eq!(window.listener.sayings(), NOTHING);
}

#[test]
fn a_check_says_not_yet_or_right_and_a_win_reads_the_result() {
    let mut window = playing(2);
    (0..2).for_each(|_| window.send(Command::Check));
    assert_eq!(window.listener.cues(), [Cue::NotYet; 2]);
    assert_eq!(window.listener.sayings(), ["2 cells are still empty. Fill them, then press Check it."]);
    window.enter(1, 1, "1");
    window.wait(65);
    window.enter(4, 4, "1");
    assert_eq!(window.listener.sayings(), ["Every cell is filled. Press Check it!"]);
    window.send(Command::Check);
    window.wait(2);
    assert_eq!(window.listener.cues(), [place(1), place(1), Cue::Win]);
    let [result] = &window.listener.sayings()[..] else { panic!("the result is read once") };
    assert!(result.starts_with("Well done, Ada!") && result.contains("one minute 5 seconds."), "{result}");

    let mut window = playing(1);
    for keys in ["2", "1"] {
        window.enter(1, 1, keys);
        window.press(Named::Enter);
    }
    assert_eq!(window.listener.cues(), [place(2), Cue::NotYet, place(1), Cue::Right]);
}

#[test]
fn a_hint_is_read_step_by_step_in_the_players_language_and_can_be_heard_again() {
    for language in Language::ALL {
        let mut window = playing(1);
        window.send(Command::Language(Some(language)));
        for _ in 0..2 {
            window.listener.sayings();
            window.write("h");
            let Some(Order::Perform(said)) = window.listener.speech.take().pop() else { panic!("{language:?}") };
            let shown = window.texts().into_iter().map(|text| text.replace(['\u{A0}', '\u{202F}'], " "));
            assert!(shown.into_iter().any(|text| said == Utterance { language, text }), "{said:?}");
            window.click_id("say-again");
            window.write("r");
            assert_eq!(window.listener.sayings(), [said.text.as_str(); 2]);
        }
        assert_eq!(window.listener.cues(), [Cue::Hint]);
    }
}

#[test]
fn the_first_game_reads_each_sentence_of_its_demonstration_once() {
    let mut window = Window::playing(1);
    window.wait(20);
    let sayings = window.listener.sayings();
    assert_eq!(sayings.len(), 5, "three rules, the move, and whose turn it is: {sayings:?}");
    window.expect(&sayings[4]);
}

#[test]
fn standing_advice_is_read_only_on_request_and_a_keyboard_tip_never() {
    assert_eq!(Window::playing(3).listener.sayings(), NOTHING);
    let mut window = playing(1);
    window.click_id("say-again");
    assert!(window.listener.sayings().concat().starts_with("Pick an empty cell"));
    window.enter(1, 1, "1");
    window.expect("H gives a hint");
    assert!(!window.has_control("say-again"));
    window.write("rn");
    assert_eq!(window.listener.sayings(), NOTHING);
    window.click_id("say-again");
    assert!(window.listener.sayings().concat().starts_with("Notes"));
}

#[test]
fn closing_a_hint_leaving_and_switching_off_stop_the_voice() {
    let ways: [fn(&mut Window); 3] = [
        |window| window.press(Named::Escape),
        |window| window.click_id("back"),
        |window| window.click_id("switch-speech"),
    ];
    for stop in ways {
        let mut window = playing(3);
        window.write("h");
        assert!(!is_hushed(&window));
        stop(&mut window);
        assert!(is_hushed(&window));
    }
}

#[test]
fn each_switch_silences_its_own_channel_and_is_kept_for_its_player() {
    let mut window = playing(1);
    assert_eq!(window.control("switch-sound").description.role, Role::Switch);
    window.click_id("switch-sound");
    window.write("h");
    assert_eq!((window.listener.cues().len(), window.listener.sayings().len()), (0, 1));
    window.ctrl("t");
    window.ctrl("l");
    window.write("h");
    assert_eq!((window.listener.cues(), window.listener.sayings().len()), (vec![Cue::Right], 0));
    assert!(!window.has_control("say-again"));

    let mut window = window.restart_as("Ada");
    assert_eq!([is_on(&mut window, "switch-sound"), is_on(&mut window, "switch-speech")], [true, false]);
    assert_eq!(window.listener.speech.take(), [], "no voice is started for a player who wants none");
    window.click_id("menu-view");
    window.click_id("menu-sound");
    window.click_id("command-speech");
    assert_eq!(window.listener.sayings(), ["I will read to you."]);
    window.ctrl("t");
    let mut window = window.restart_as("Ben");
    assert!(is_on(&mut window, "switch-sound"));
}

#[test]
fn the_configuration_silences_everyone_and_connects_to_nothing() {
    let folder = folder_with(GAMES, "text");
    let file = folder.path().join("config.toml");
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap() + "sound = false\nspeech = false\n").unwrap();
    let mut window = Window::open(folder);
    window.sign_in("Ada");
    window.click("Game 1");
    window.write("1hr");
    for (id, reason) in [("switch-sound", "sound = false"), ("switch-speech", "speech = false")] {
        window.click_id(id);
        window.expect(reason);
        window.press(Named::Escape);
        assert!(!is_on(&mut window, id));
    }
    assert_eq!((window.listener.sounds.take(), window.listener.speech.take()), (vec![], vec![]));
}

#[test]
fn a_missing_server_is_told_only_when_asked_and_is_used_once_it_is_back() {
    let mut window = Window::open(folder_with(GAMES, "text"));
    window.listener.sound_failure.set(Some(Silence::NoServer(Channel::Sound)));
    window.listener.speech_failure.set(Some(Silence::NoVoice(Language::English)));
    window.sign_in("Ada");
    assert_eq!(window.control("switch-sound").description.state.value, "Not available");
    window.click("Game 1");
    window.write("h");
    assert!(!window.app.session.notices.is_showing() && window.app.chrome.dialog.is_none());
    assert!(!window.has_control("say-again"));
    for (id, reason) in [("switch-sound", "No sound server"), ("switch-speech", "no working voice for English")] {
        window.click_id(id);
        window.expect(reason);
        window.press(Named::Escape);
    }
    window.listener.sound_failure.set(None);
    window.write("1");
    assert_eq!([is_on(&mut window, "switch-sound"), is_on(&mut window, "switch-speech")], [true, false]);
}

#[test]
fn a_nickname_is_read_as_words() {
    for (nickname, said) in [("-h", "-h!"), ("<speak>", "speak !"), ("a\"; b", "a\"; b!"), (".", ".!")] {
        let mut window = Window::open(folder_with(GAMES, "text"));
        window.sign_in(nickname);
        window.click("Game 2");
        window.fill();
        window.send(Command::Check);
        let result = window.listener.sayings().pop().unwrap();
        assert!(result.starts_with(&format!("Well done, {said} ")), "{result}");
    }
}

#[test]
fn the_map_says_where_the_child_is_and_the_third_win_sounds_its_sticker() {
    let mut window = Window::with(GAMES);
    window.click_id("tab-path");
    assert_eq!(window.listener.sayings(), ["Meadow. Stage 1: One gap"]);
    for (cue, prize) in [(Cue::Win, "a star!"), (Cue::Win, "a star!"), (Cue::Sticker, "sticker!"), (Cue::Win, "right.")]
    {
        window.send(Action::PlayStage(Stage::FIRST));
        window.win();
        assert_eq!(window.listener.cues().last(), Some(&cue));
        let said = window.listener.sayings();
        assert!(said.last().unwrap().ends_with(prize), "{said:?}");
    }
}
