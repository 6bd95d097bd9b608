//! Servers that are missing, hang, die and come back, played by stand-ins. `.ci/sound` tries the real ones.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tempfile::TempDir;

use super::socket::PATIENCE;
use super::{Loudspeaker, Voice};
use crate::sound::device::Device;
use crate::sound::{Channel, Cue, Silence, Utterance};
use crate::words::Language::{self, English, French, German};

const BRIEF: Duration = Duration::from_millis(30);

fn place() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let socket = folder.path().join("socket");
    (folder, socket)
}

fn voice(socket: &Path, patience: Duration) -> Voice {
    let program = socket.with_file_name("no-such-program").into();
    Voice { address: Some(socket.to_owned()), program, has_sound_server: || true, patience, connection: None }
}

fn words(language: Language, text: &str) -> Utterance {
    Utterance { language, text: text.to_owned() }
}

#[derive(Default)]
struct Heard {
    commands: Vec<String>,
    texts: Vec<String>,
}

/// A speech server with English and German voices. It ends when its one client leaves, or after so many texts.
fn speech_server(socket: &Path, most_texts: usize) -> JoinHandle<Heard> {
    drop(std::fs::remove_file(socket));
    let listener = UnixListener::bind(socket).unwrap();
    thread::spawn(move || {
        let (mut client, mut heard) = (listener.accept().unwrap().0, Heard::default());
        let mut lines = BufReader::new(client.try_clone().unwrap()).lines().map_while(Result::ok);
        while heard.texts.len() < most_texts
            && let Some(command) = lines.next()
        {
            if command == "LIST SYNTHESIS_VOICES" {
                client.write_all(b"249-French\ten-GB\tnone\r\n249-Anna\tde\tnone\r\n").unwrap();
            } else if command == "SPEAK" {
                client.write_all(b"230 OK RECEIVING DATA\r\n").unwrap();
                let text: Vec<_> = lines.by_ref().take_while(|line| line != ".").collect();
                heard.texts.push(text.join("\n").trim().to_owned());
            }
            client.write_all(b"200 OK\r\n").unwrap();
            heard.commands.push(command);
        }
        heard
    })
}

#[test]
fn any_text_is_spoken_as_text_and_cuts_off_the_one_before() {
    let (_folder, socket) = place();
    let (server, mut voice) = (speech_server(&socket, usize::MAX), voice(&socket, PATIENCE));
    let texts = ["-h", "<speak>", "a\"; b", ".", "..", "a\r\n.\r\nSET all RATE 100"];
    texts.into_iter().for_each(|text| voice.perform(&words(English, text)).unwrap());
    drop(voice);
    let heard = server.join().unwrap();
    assert_eq!(heard.texts, ["-h", "<speak>", "a\"; b", ".", "..", "a  .  SET all RATE 100"]);
    let (settings, speech) = heard.commands.split_at(heard.commands.iter().position(|line| line == "SPEAK").unwrap());
    assert!(settings.iter().any(|line| line == "SET self SSML_MODE off"), "{settings:?}");
    assert_eq!(speech.join(", "), ["SPEAK"; 6].join(", CANCEL self, "));
}

#[test]
fn a_language_without_a_voice_is_not_read_in_another() {
    let (_folder, socket) = place();
    let (server, mut voice) = (speech_server(&socket, usize::MAX), voice(&socket, PATIENCE));
    assert_eq!(voice.perform(&words(German, "Hallo")), Ok(()));
    assert_eq!(voice.perform(&words(French, "Salut")), Err(Silence::NoVoice(French)));
    let heard = server.join().unwrap();
    assert_eq!(heard.texts, ["Hallo"]);
    assert!(heard.commands.iter().any(|line| line == "SET self LANGUAGE de"));
}

#[test]
fn a_speech_server_that_dies_is_missed_and_one_that_comes_back_loses_no_word() {
    let (_folder, socket) = place();
    let mut voice = voice(&socket, PATIENCE);
    assert_eq!(voice.check(English), Err(Silence::NoServer(Channel::Speech)));
    for text in ["one", "two"] {
        let server = speech_server(&socket, 1);
        assert_eq!(voice.perform(&words(English, text)), Ok(()));
        assert_eq!(server.join().unwrap().texts, [text]);
    }
    std::fs::remove_file(&socket).unwrap();
    assert_eq!(voice.perform(&words(English, "three")), Err(Silence::NoServer(Channel::Speech)));
}

#[test]
fn no_voice_is_started_without_a_sound_server_but_one_that_runs_is_used() {
    let (_folder, socket) = place();
    let mut voice = Voice { has_sound_server: || false, ..voice(&socket, PATIENCE) };
    assert_eq!(voice.check(English), Err(Silence::NoServer(Channel::Sound)));
    let server = speech_server(&socket, 1);
    assert_eq!(voice.perform(&words(English, "one")), Ok(()));
    assert_eq!(server.join().unwrap().texts, ["one"]);
}

#[test]
fn a_server_that_is_missing_or_hangs_is_given_up() {
    let (_folder, socket) = place();
    let path = socket.clone();
    let mut loudspeaker =
        Loudspeaker { locate: Box::new(move || Some(path.clone())), patience: BRIEF, playing: VecDeque::new() };
    assert_eq!(loudspeaker.perform(&Cue::Win), Err(Silence::NoServer(Channel::Sound)));
    let _deaf = UnixListener::bind(&socket).unwrap();
    assert_eq!(loudspeaker.perform(&Cue::Win), Err(Silence::NoAnswer(Channel::Sound)));
    assert_eq!(voice(&socket, BRIEF).check(English), Err(Silence::NoAnswer(Channel::Speech)));
}
