//! A process that saves, records and renames without a pause is killed at random moments.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::home::*;
use super::process;
use crate::config::Backend;
use crate::game::PAGE_LENGTH;
use crate::store::*;

const READY: &str = "ready";
const ACKNOWLEDGED: &str = "acknowledged ";
const NAMES: [&str; 2] = ["Ben", "Bea"];

/// The writer's work is one fixed list, so the killer knows what each call was.
enum Call {
    Save(SavedGame),
    Record(Attempt),
    Rename(Nickname, Nickname),
}

fn call(games: &Path, number: usize) -> Call {
    let (round, when) = (number / 3, Timestamp::from_second(number as i64).unwrap());
    match number % 3 {
        0 => Call::Save(SavedGame { saved_at: when, ..saved("Ada", THIRD, PAGE_LENGTH - 10 + round) }),
        1 => {
            let id = serde_json::from_value(uuid::Uuid::from_u128((number as u128).reverse_bits()).to_string().into());
            let outcome = [Outcome::Done, Outcome::Tried][round % 2];
            Call::Record(Attempt { id: id.unwrap(), finished_at: when, ..attempt_in(games, "Ada", SECOND, outcome) })
        }
        _ => Call::Rename(name(NAMES[round % 2]), name(NAMES[1 - round % 2])),
    }
}

fn write_until_killed(orders: &str) {
    let (root, backend, first): (PathBuf, usize, usize) = serde_json::from_str(orders).unwrap();
    let (mut store, games) = (open_in(&root, Backend::ALL[backend]), root.join("own/games.txt"));
    println!("\n{READY}");
    for number in first.. {
        match call(&games, number) {
            Call::Save(game) => store.save_game(&game),
            Call::Record(attempt) => store.record(&attempt, &journal(3)),
            Call::Rename(from, to) => store.rename_player(&from, &to, Some(&games)),
        }
        .unwrap();
        println!("{ACKNOWLEDGED}{number}");
    }
}

/// Returns the number of the first call that was not acknowledged, which the next writer makes again.
fn kill_a_writer(home: &Home, first: usize, delay: Duration) -> usize {
    let orders = serde_json::to_string(&(home.root(), home.backend as usize, first)).unwrap();
    let mut writer = process::this_test(&orders).spawn().unwrap();
    let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == READY));
    std::thread::sleep(delay);
    assert_eq!(writer.try_wait().unwrap(), None, "the writer failed");
    writer.kill().unwrap();
    writer.wait().unwrap();
    first + lines.filter(|line| line.starts_with(ACKNOWLEDGED)).count()
}

/// What the calls up to some number leave behind.
struct Expected {
    saves: Vec<SavedGame>,
    attempts: Vec<Attempt>,
    mark: Mark,
    nickname: Nickname,
}

fn expected(games: &Path, calls: usize) -> Expected {
    let mut state = Expected { saves: vec![], attempts: vec![], mark: Mark::New, nickname: name(NAMES[0]) };
    // Only the last save matters, and a long one takes a while to make.
    for number in (0..calls).filter(|number| number % 3 != 0 || number + 3 >= calls) {
        match call(games, number) {
            Call::Save(game) => state.saves = vec![game],
            Call::Record(attempt) => {
                state.mark = attempt.outcome.mark(state.mark);
                state.attempts.push(attempt);
            }
            Call::Rename(_, to) => state.nickname = to,
        }
    }
    state
}

/// The call that was cut short may or may not have had its effect. Nothing else is in doubt.
fn check(home: &Home, acknowledged: usize) {
    let either = [acknowledged, acknowledged + 1].map(|calls| expected(&home.games(), calls));
    let mut store = home.store();
    let (ada, other): (Vec<_>, Vec<_>) = store.history().unwrap().into_iter().partition(|a| a.player == name("Ada"));
    let (saves, mark) = (store.unfinished(&name("Ada")).unwrap(), home.marks("Ada")[1]);
    assert!(either.iter().any(|state| state.attempts == ada), "history after {acknowledged} calls");
    assert!(either.iter().any(|state| state.saves == saves), "save after {acknowledged} calls");
    assert!(either.iter().any(|state| state.mark == mark), "mark after {acknowledged} calls");
    assert!(ada.iter().rev().take(2).all(|attempt| store.replay(attempt.id) == Ok(Some(journal(3)))));

    let [Player { nickname, .. }] = store.players().unwrap().try_into().unwrap();
    assert!(either.iter().any(|state| state.nickname == nickname), "nickname after {acknowledged} calls");
    assert_eq!(other.iter().map(Attempt::player).collect::<Vec<_>>(), [&nickname]);
    assert_eq!(store.unfinished(&nickname).unwrap().len(), 1);
    assert_eq!(home.marks(nickname.as_str())[0], Mark::Done);
    for told in store.take_warnings().iter().map(ToString::to_string) {
        assert!(told.contains("cut short"), "{told}");
    }
}

fn kill_writers(times: usize) {
    if let Some(orders) = process::part() {
        return write_until_killed(&orders);
    }
    let mut random = ChaCha8Rng::seed_from_u64(7);
    for home in Backend::ALL.map(Home::on_disk) {
        home.settle(NAMES[0]);
        let (mut acknowledged, mut kills) = (0, 0);
        // On a slow disk the writers get longer, until each kind of call has been made.
        while kills < times || acknowledged < 3 {
            let longest = 60_000 * (1 + kills.saturating_sub(times) as u64);
            acknowledged = kill_a_writer(&home, acknowledged, Duration::from_micros(random.random_range(0..longest)));
            check(&home, acknowledged);
            kills += 1;
        }
        let lines = std::fs::read_to_string(home.path("data/history.jsonl")).unwrap();
        let is_whole = |line: &&str| line.contains("\"event\":\"attempt\"") && line.ends_with("Z\"}");
        assert_eq!(lines.lines().filter(is_whole).count(), home.store().history().unwrap().len(), "a line is doubled");
        println!("{:?}: {kills} kills, {acknowledged} calls acknowledged", home.backend);
    }
}

#[test]
fn a_few_kills_lose_and_double_nothing() {
    kill_writers(12);
}

#[test]
#[ignore = "takes a few minutes"]
fn five_hundred_kills_lose_and_double_nothing() {
    kill_writers(500);
}
