//! Processes with their own data folders play through a sync tool, and are killed. Nothing is lost or doubled.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child as Process, ChildStdout, Stdio};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::super::process::{part, this_test};
use super::copier::{Rclone, SyncTool, Unreliable};
use super::school::*;
use crate::class::samples::{list, played, played_on};
use crate::class::{Audience, Class, Edit, Standing, Supply, Table, TaskPlan};
use crate::config::Backend;
use crate::engine::{Cancel, Puzzle, Seed};
use crate::game::{Game, Stage};
use crate::store::*;

const BEGUN: &str = "begun";

fn room(computer: &Path, number: usize) -> (Classroom, Box<dyn Store>) {
    let settings = config(computer, &computer.join("share"), Backend::ALL[number % 2]);
    (Classroom::open(&settings), open(&settings))
}

/// A child plays a little for each line of input. A third of the clocks are a day slow, and a third a day fast.
fn play(part: &str) -> ! {
    let (number, seed, computer): (usize, u64, PathBuf) = serde_json::from_str(part).unwrap();
    let (mut dice, day) = (ChaCha8Rng::seed_from_u64(seed), Duration::from_hours(24));
    let clock = || jiff::Timestamp::now() - day + day * (number % 3) as u32;
    let (mut room, mut store) = room(&computer, number);
    for _ in std::io::stdin().lines() {
        println!("{BEGUN}");
        let Some(class) = room.exchange().unwrap().class else { continue };
        let child = &class.children[dice.random_range(0..class.children.len())];
        let player = room.admit(child.id).unwrap().nickname;
        store.players().unwrap();
        let (task, puzzles) = class.tasks_of(child).next().unwrap();
        let game = match store.unfinished(&player).unwrap().pop() {
            Some(save) => Game::restore(Puzzle::new(save.givens).unwrap(), save.journal),
            None => played(&puzzles[dice.random_range(0..puzzles.len())], &[]),
        };
        let givens = game.puzzle().givens().clone();
        room.sit(Some((child.id, givens.clone())), std::time::Instant::now());
        let game = played_on(game, &[(dice.random_range(1..9), true), (dice.random_range(1..9), true)]);
        store.save_game(&SavedGame { saved_at: clock(), ..save_of(&player, &game) }).unwrap();
        if let Some(&outcome) = [Outcome::Done, Outcome::Done, Outcome::Tried].get(dice.random_range(0..4)) {
            let attempt = Attempt::new(player, task.origin(), givens, outcome, game.time());
            store
                .record(&Attempt { help: dice.random_range(0..2), finished_at: clock(), ..attempt }, game.journal())
                .unwrap();
        }
    }
    std::process::exit(0)
}

/// Kills its process when it is dropped, so that a failing test leaves none behind.
struct Pupil(Process, Lines<BufReader<ChildStdout>>);

impl Pupil {
    fn start(number: usize, seed: u64, computer: &Path) -> Self {
        let part = serde_json::to_string(&(number, seed, computer)).unwrap();
        let mut process = this_test(&part).stdin(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Self(process, output)
    }

    /// Returns as the turn begins, so that it overlaps with the copier, the other processes and any kill.
    fn take_turn(&mut self) {
        self.0.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
        assert!(self.1.any(|line| line.unwrap().ends_with(BEGUN)), "a process failed");
    }
}

impl Drop for Pupil {
    fn drop(&mut self) {
        let has_ended = self.0.try_wait().unwrap().is_some();
        _ = self.0.kill().and_then(|()| self.0.wait());
        assert!(!has_ended || std::thread::panicking(), "a process failed");
    }
}

/// Runs until the sync tool has made so many steps and the teacher has seen so many attempts.
fn lesson<T: SyncTool>(count: usize, (steps, attempts): (usize, usize), tool: impl FnOnce(Vec<PathBuf>) -> T) {
    if let Some(part) = part() {
        play(&part);
    }
    let (home, mut dice) = (Home::new(Backend::Text), ChaCha8Rng::seed_from_u64(13));
    let computers: Vec<_> = (0..=count).map(|number| home.path(&number.to_string())).collect();
    computers.iter().for_each(|computer| fs::create_dir_all(computer.join("share")).unwrap());
    let mut tool = tool(computers.iter().map(|computer| computer.join("share")).collect());
    let (mut teacher, _) = room(&computers[0], 0);
    let names: Vec<_> = (0..count).map(|number| format!("Child {number}")).collect();
    let class =
        teacher.change(vec![list(&names.iter().map(String::as_str).collect::<Vec<_>>())]).unwrap().class.unwrap();
    let (audience, supply) = (Audience::Class, Supply::Stage(Stage::numbered(4).unwrap()));
    let plan = TaskPlan { audience, supply, count: 3, is_different_for_each: true, due: None, help_limit: None };
    teacher.change(vec![Edit::SetTask(plan.make(&class, Seed::new(1), &Cancel::new()).unwrap())]).unwrap();

    let mut pupils: Vec<_> =
        (1..=count).map(|number| Pupil::start(number, dice.random(), &computers[number])).collect();
    let (mut step, mut seen, mut kills) = (0, 0, 0);
    while step < steps || seen < attempts {
        let work = teacher.exchange().unwrap().work;
        (step, seen) = (step + 1, class.children.iter().map(|child| work.attempts(child.id).len()).sum());
        assert!(step < 10 * steps, "only {seen} attempts have come");
        tool.step();
        let turns: Vec<_> = (0..count.div_ceil(10)).map(|_| dice.random_range(1..=count)).collect();
        turns.iter().for_each(|number| pupils[number - 1].take_turn());
        if let Some(&number) = turns.last().filter(|_| step % 3 == 0) {
            std::thread::sleep(Duration::from_millis(dice.random_range(0..30)));
            drop(pupils.remove(number - 1));
            pupils.insert(number - 1, Pupil::start(number, dice.random(), &computers[number]));
            kills += 1;
        }
        if step % (steps / 4) == 0 {
            let child = class.children[dice.random_range(0..count)].id;
            teacher.change(vec![Edit::Rename(child, name(&format!("Renamed {step}")))]).unwrap();
        }
    }
    drop(pupils);

    let exchange_all =
        || computers.iter().enumerate().map(|(number, at)| room(at, number).0.exchange().unwrap()).collect();
    let mut states: Vec<ClassState> = exchange_all();
    for _ in 0..4 {
        tool.catch_up();
        states = exchange_all();
    }
    let total = assert_table_is_the_sum(&states[0], &computers);
    let table = |state: &ClassState| table_csv(&Table::of(state.class.as_ref().unwrap(), &state.work));
    states.iter().for_each(|state| assert_eq!((table(state), &state.contact), (table(&states[0]), &Contact::Made)));
    println!("{count} computers, {total} attempts, {kills} kills, {:?}", tool.mishaps());
}

/// Returns the number of attempts.
fn assert_table_is_the_sum(teachers: &ClassState, computers: &[PathBuf]) -> usize {
    let class: &Class = teachers.class.as_ref().unwrap();
    let mut histories: BTreeMap<Nickname, Vec<Attempt>> = BTreeMap::new();
    for (number, computer) in computers.iter().enumerate() {
        let (_, mut store) = room(computer, number);
        for attempt in store.history().unwrap() {
            assert_eq!(teachers.work.replay(attempt.id), store.replay(attempt.id).unwrap());
            histories.entry(attempt.player.clone()).or_default().push(attempt);
        }
    }
    let total = histories.values().map(Vec::len).sum();
    for row in Table::of(class, &teachers.work).rows {
        let (mut played, mut shown) =
            (histories.remove(&row.child.name).unwrap_or_default(), teachers.work.attempts(row.child.id).to_vec());
        [&mut played, &mut shown].into_iter().for_each(|attempts| attempts.sort_by_key(|attempt| attempt.id));
        assert_eq!(shown, played);
        let wins = |help| played.iter().filter(move |one| one.outcome == Outcome::Done && one.help == help);
        let counts = [played.len(), wins(0).count(), wins(1).count(), (wins(0).count() + wins(1).count()).min(3)];
        assert_eq!([row.attempts, row.won_alone, row.won_with_help, row.stars], counts);
        for (givens, standing) in
            class.tasks[0].puzzles_of(row.child.id).iter().zip(&row.tasks[0].as_ref().unwrap().puzzles)
        {
            let [alone, helped] = [0, 1].map(|help| wins(help).any(|win| win.givens == *givens));
            assert_eq!((*standing == Standing::DoneAlone, standing.is_done()), (alone, alone || helped));
        }
    }
    assert_eq!(histories, BTreeMap::new(), "every attempt is some child's");
    total
}

#[test]
fn four_computers_through_an_unreliable_copier() {
    lesson(4, (100, 30), |folders| Unreliable::new(folders, 1));
}

#[test]
#[ignore = "takes most of a minute"]
fn thirty_computers_through_an_unreliable_copier() {
    lesson(30, (240, 300), |folders| Unreliable::new(folders, 2));
}

#[test]
#[ignore = "needs rclone, and takes minutes"]
fn thirty_computers_through_rclone() {
    lesson(30, (120, 100), Rclone::new);
}
