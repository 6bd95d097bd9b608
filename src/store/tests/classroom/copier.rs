//! Sync tools for tests. Each computer has its own copy of the class folder, and the teacher's is the hub.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::school::files_in;

pub(super) trait SyncTool {
    /// Does some of its work, however badly.
    fn step(&mut self);
    /// Copies everything once, and well.
    fn catch_up(&mut self);
    /// How much went wrong, by kind.
    fn mishaps(&self) -> &BTreeMap<&'static str, usize>;
}

/// Delays, reorders, repeats and cuts copies, and takes folders offline.
pub(super) struct Unreliable {
    dice: ChaCha8Rng,
    /// The first is the hub.
    folders: Vec<PathBuf>,
    /// The folder in which each file first turned up, by its path within it.
    writers: BTreeMap<PathBuf, usize>,
    /// What was last put at each path. Nobody but the file's writer may change that.
    delivered: BTreeMap<PathBuf, Vec<u8>>,
    on_the_way: Vec<(usize, PathBuf, Vec<u8>)>,
    offline: HashSet<usize>,
    mishaps: BTreeMap<&'static str, usize>,
}

impl Unreliable {
    pub(super) fn new(folders: Vec<PathBuf>, seed: u64) -> Self {
        let (writers, delivered, offline, mishaps) = Default::default();
        Self {
            dice: ChaCha8Rng::seed_from_u64(seed),
            folders,
            writers,
            delivered,
            on_the_way: vec![],
            offline,
            mishaps,
        }
    }

    /// A folder's files that are to be copied: its own, or for the hub all of them.
    fn outgoing(&mut self, from: usize) -> Vec<(PathBuf, Vec<u8>)> {
        let mut files = files_in(&self.folders[from]);
        files.retain(|file| file.extension().is_some_and(|ending| ending != "tmp"));
        files.sort();
        let mut outgoing = Vec::new();
        for file in files {
            let name = file.strip_prefix(&self.folders[from]).unwrap().to_owned();
            let (writer, Ok(bytes)) = (*self.writers.entry(name.clone()).or_insert(from), fs::read(&file)) else {
                continue;
            };
            assert!(writer == from || self.delivered.get(&file) == Some(&bytes), "{name:?} has two writers");
            outgoing.extend((writer == from || from == 0).then_some((name, bytes)));
        }
        outgoing
    }

    fn deliver(&mut self, to: usize, name: &Path, bytes: Vec<u8>) {
        let file = self.folders[to].join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, &bytes).unwrap();
        let day = Duration::from_hours(24);
        let clock = SystemTime::now() - day + day * (to % 3) as u32;
        _ = fs::File::options().write(true).open(&file).and_then(|file| file.set_modified(clock));
        self.delivered.insert(file, bytes);
    }

    fn deliver_badly(&mut self, to: usize, mut name: PathBuf, mut bytes: Vec<u8>) {
        let at = self.dice.random_range(0..=bytes.len());
        let mishap = match self.dice.random_range(0..20) {
            0 | 1 => {
                bytes.truncate(at);
                "cut short"
            }
            2 => {
                bytes[at / 2..at].fill(0);
                "left with a hole"
            }
            3 => {
                self.on_the_way.push((to, name.clone(), bytes.clone()));
                "repeated"
            }
            4 if name.extension().is_some_and(|ending| ending == "jsonl") => {
                let writer = self.writers[&name];
                name.add_extension("conflict1");
                self.writers.insert(name.clone(), writer);
                "made a conflict copy"
            }
            _ if self.writers[&name] == to => "rolled back",
            _ => "late",
        };
        *self.mishaps.entry(mishap).or_default() += 1;
        self.deliver(to, &name, bytes);
    }

    fn toggle(&mut self, folder: usize) {
        let (there, away) = (&self.folders[folder], &self.folders[folder].with_extension("offline"));
        if self.offline.remove(&folder) {
            fs::rename(away, there).unwrap();
        } else {
            fs::rename(there, away).unwrap();
            self.offline.insert(folder);
            *self.mishaps.entry("offline").or_default() += 1;
        }
    }
}

impl SyncTool for Unreliable {
    fn step(&mut self) {
        let spoke = self.dice.random_range(1..self.folders.len());
        if self.dice.random_bool(if self.offline.contains(&spoke) { 0.4 } else { 0.1 }) {
            self.toggle(spoke);
        }
        if !self.offline.contains(&spoke) {
            for (from, to) in [(spoke, 0), (0, spoke)] {
                for (name, bytes) in self.outgoing(from) {
                    let is_sent = match self.writers[&name] == to {
                        true => to != 0 && self.dice.random_bool(0.1),
                        false => self.delivered.get(&self.folders[to].join(&name)) != Some(&bytes),
                    };
                    self.on_the_way.extend(is_sent.then_some((to, name, bytes)));
                }
            }
        }
        for (to, name, bytes) in std::mem::take(&mut self.on_the_way) {
            if self.offline.contains(&to) || self.dice.random_bool(0.7) {
                let place = self.dice.random_range(0..=self.on_the_way.len());
                self.on_the_way.insert(place, (to, name, bytes));
            } else {
                self.deliver_badly(to, name, bytes);
            }
        }
    }

    fn catch_up(&mut self) {
        self.offline.clone().into_iter().for_each(|folder| self.toggle(folder));
        let spokes = 1..self.folders.len();
        for (from, to) in spokes.clone().map(|spoke| (spoke, 0)).chain(spokes.map(|spoke| (0, spoke))) {
            for (name, bytes) in self.outgoing(from) {
                if self.writers[&name] != to && self.delivered.get(&self.folders[to].join(&name)) != Some(&bytes) {
                    self.deliver(to, &name, bytes);
                }
            }
        }
    }

    fn mishaps(&self) -> &BTreeMap<&'static str, usize> {
        &self.mishaps
    }
}

/// `rclone bisync` between local folders, while their files are being written.
pub(super) struct Rclone {
    folders: Vec<PathBuf>,
    turn: usize,
    mishaps: BTreeMap<&'static str, usize>,
}

impl Rclone {
    pub(super) fn new(folders: Vec<PathBuf>) -> Self {
        Self { folders, turn: 0, mishaps: BTreeMap::new() }
    }

    fn sync(&mut self, spoke: usize) {
        let (hub, folder) = (&self.folders[0], &self.folders[spoke]);
        let succeeds = |how: &str| {
            let mut rclone = Command::new("rclone");
            rclone.arg("bisync").args([hub, folder]).args([how, "--config", "", "--retries", "1", "--workdir"]);
            rclone.arg(folder.with_extension("rclone")).output().expect("rclone is installed").status.success()
        };
        // It asks for a fresh start the first time, and after a file has changed under it. The hub's copy then wins.
        let outcome =
            [("--force", "synced"), ("--resync", "started afresh")].into_iter().find(|(how, _)| succeeds(how));
        *self.mishaps.entry(outcome.map_or("failed", |(_, outcome)| outcome)).or_default() += 1;
    }
}

impl SyncTool for Rclone {
    fn step(&mut self) {
        self.turn = self.turn % (self.folders.len() - 1) + 1;
        self.sync(self.turn);
    }

    fn catch_up(&mut self) {
        (1..self.folders.len()).for_each(|spoke| self.sync(spoke));
    }

    fn mishaps(&self) -> &BTreeMap<&'static str, usize> {
        &self.mishaps
    }
}
