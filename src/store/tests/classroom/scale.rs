//! How long the room takes to open. The figures are in `docs/data-promises.md`.

use std::fs;
use std::time::Instant;

use super::school::*;
use crate::class::samples::{list, played};
use crate::class::{Audience, Edit, Record, Supply, Table, TaskPlan};
use crate::config::Backend;
use crate::engine::{Cancel, Level, Seed, Size};
use crate::game::PuzzleKind;
use crate::store::text::document::encode;
use crate::store::*;

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, u128) {
    let start = Instant::now();
    (work(), start.elapsed().as_millis())
}

#[test]
#[ignore = "prints figures, which mean something only in a release build"]
fn opening_the_room() {
    println!("attempts each | logs, MiB | first exchange | open | exchange with no news | with one attempt (ms)");
    for each in [200, 2000] {
        let home = Home::on_disk(Backend::Text);
        let room = |computer: &str| Classroom::open(&config(&home.path(computer), &home.path("share"), Backend::Text));
        let names: Vec<_> = (0..30).map(|number| format!("Child {number}")).collect();
        let class = room("teacher").change(vec![list(&names.iter().map(String::as_str).collect::<Vec<_>>())]);
        let class = class.unwrap().class.unwrap();
        let task = |week| {
            let (audience, supply) = (Audience::Class, Supply::Kind(PuzzleKind::new(Size::Nine, Level::Easy)));
            let plan =
                TaskPlan { audience, supply, count: 5, is_different_for_each: false, due: None, help_limit: None };
            Edit::SetTask(plan.make(&class, Seed::new(week), &Cancel::new()).unwrap())
        };
        let class = room("teacher").change((0..40).map(task).collect()).unwrap().class.unwrap();
        let puzzles = class.tasks.iter().flat_map(|task| task.puzzles_of(class.children[0].id));
        let games: Vec<_> = puzzles.map(|givens| played(givens, &[(7, true); 81])).collect();
        let mut bytes = 0;
        for child in &class.children {
            let line = |(turn, game): (u32, &crate::game::Game)| {
                let attempt = Attempt { givens: game.puzzle().givens().clone(), ..win("Ada", 300) };
                encode(&Record::new(child.id, turn, &attempt, game.journal()), home.root()).unwrap()
            };
            let log: Vec<u8> = (1..=each).zip(games.iter().cycle()).flat_map(line).collect();
            bytes += fs::metadata(home.write(&format!("share/computers/{}.jsonl", child.id), log)).unwrap().len();
        }

        let (_, first) = milliseconds(|| room("teacher").exchange().unwrap());
        let mut teacher = room("teacher");
        let table = |state: ClassState| Table::of(&class, &state.work);
        let (opened, open) = milliseconds(|| table(teacher.read().unwrap()));
        assert!(opened.rows.iter().all(|row| row.attempts == each as usize));
        let (_, quiet) = milliseconds(|| teacher.exchange().unwrap());
        open_in(&home.path("pupil"), Backend::Text).record(&win("Child 0", 9), &journal(9)).unwrap();
        room("pupil").exchange().unwrap();
        let (later, news) = milliseconds(|| table(teacher.exchange().unwrap()));
        assert_eq!(later.rows[0].attempts, each as usize + 1);
        println!("{each} | {} | {first} | {open} | {quiet} | {news}", bytes >> 20);
    }
}
