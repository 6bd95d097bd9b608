//! Real files of other apps, each beside a list of the puzzles in it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::engine::Puzzle;
use crate::engine::logic::tests::variant::is_explained;
use crate::format::layout::is_well_posed;
use crate::format::states::extends;
use crate::format::{Export, Kind, Layout, read, write};
use crate::record::Mark;
use crate::words::{Language, Wording, paragraph};

const ILL_POSED: [&str; 4] = ["commented-invalid.txt", "4x4-numbers.txt", "6x6-numbers.txt", "12x12-numbers.txt"];

fn files(folder: &str) -> Vec<PathBuf> {
    let corpus = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the folder of test data");
    fs::read_dir(Path::new(&corpus).join(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_real_file_gives_its_puzzles() {
    let mut lists = files("files");
    lists.retain(|path| path.extension().is_some_and(|extension| extension == "expected"));
    assert!(lists.len() > 30);
    for list in lists {
        let path = list.with_extension("");
        let name = path.file_name().unwrap().to_str().unwrap();
        let is_plain_four = name == "4x4-numbers.txt";
        let collection = read(&fs::read(&path).unwrap(), is_plain_four.then_some(Layout::Rows)).expect(name);
        assert_eq!(collection.kind == Kind::Games, is_plain_four, "{name}");

        let grids: Vec<_> = collection.entries.into_iter().map(|entry| entry.grid.expect(name)).collect();
        let lines: Vec<_> = grids.iter().map(ToString::to_string).collect();
        assert_eq!(lines, fs::read_to_string(&list).unwrap().lines().collect::<Vec<_>>(), "{name}");
        if ILL_POSED.contains(&name) {
            assert!(!grids.iter().any(is_well_posed), "{name}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_puzzle_set_gives_the_start_of_each_line() {
    for path in [files("puzzles"), files("rated")].concat() {
        let text = fs::read_to_string(&path).unwrap();
        let entries = read(text.as_bytes(), None).unwrap().entries;
        let found = entries.into_iter().map(|entry| entry.grid.unwrap().to_string());
        assert!(found.eq(text.lines().map(|line| line.split([' ', ':']).next().unwrap())), "{path:?}");
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_case_gives_its_puzzle_or_its_mark() {
    let mut cases = files("cases");
    cases.retain(|path| path.extension().is_some_and(|extension| extension != "expected"));
    assert!(cases.len() > 15);
    for path in cases {
        let bytes = fs::read(&path).unwrap();
        let mark = |player| read(&bytes, None).unwrap().entries[0].marks.of(&super::name(player));
        match path.file_name().unwrap().to_str().unwrap() {
            "marks-polish.txt" => assert_eq!(mark("Paweł"), Mark::Done),
            "marks-bad-byte.txt" => assert_eq!(mark("Zoë"), Mark::Done),
            name => {
                let expected = fs::read_to_string(path.with_added_extension("expected")).unwrap();
                assert_eq!(super::entries(&bytes), expected.lines().collect::<Vec<_>>(), "{name}");
            }
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_variant_gives_its_solution_or_the_name_of_what_we_lack() {
    let sets = files("variants");
    assert!(sets.len() >= 5);
    for path in sets {
        let text = fs::read_to_string(&path).unwrap();
        let answers = text.lines().map(|line| line.split_once('\t').map(|(_, answer)| answer));
        if path.ends_with("refused.tsv") {
            let told = super::entries(&text);
            assert_eq!(told.len(), text.lines().count());
            for (told, lack) in told.iter().zip(answers.flatten()) {
                let name = lack.strip_prefix("size ").map_or(lack.to_owned(), |side| format!("is {side} cells wide"));
                assert!(told.starts_with("The puzzle on line") && told.contains(&name), "{told}");
            }
            continue;
        }
        let grids: Vec<_> =
            read(text.as_bytes(), None).unwrap().entries.into_iter().flat_map(|entry| entry.grid).collect();
        assert_eq!(grids.len(), text.lines().count(), "{path:?}");
        for (givens, answer) in grids.iter().zip(answers) {
            let solution = Puzzle::new(givens.clone()).unwrap().solution().without_rules();
            assert!(answer.is_none_or(|digits| solution == super::grid(digits)), "{givens}");
            assert!(!givens.rules().is_classic() && extends(&solution, givens), "{givens}");
        }
        for export in [Export::FPuzzles, Export::Link, Export::Games] {
            let spelled: Vec<_> = grids.iter().map(ToString::to_string).collect();
            assert_eq!(super::entries(write(&grids, export).unwrap()), spelled, "{path:?}");
        }
    }
}

/// With `--nocapture` this prints the figures in docs/techniques.md.
#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn variants_are_explained_soundly_and_nearly_all_with_no_trial() {
    let wording = Wording { language: Language::English, pictures: false };
    for (name, percent) in [("solo.txt", 100), ("f-puzzles.tsv", 90)] {
        let path = files("variants").into_iter().find(|path| path.ends_with(name)).unwrap();
        let entries = read(&fs::read(path).unwrap(), None).unwrap().entries;
        let puzzles: Vec<_> = entries.into_iter().map(|entry| Puzzle::new(entry.grid.unwrap()).unwrap()).collect();
        let is_told = |puzzle: &&Puzzle| {
            is_explained(puzzle, |position, step| assert!(!paragraph(step, position, wording).contains('{')))
        };
        let explained = puzzles.iter().filter(is_told).count();
        println!("{name}: {explained} of {} with no trial", puzzles.len());
        assert!(explained * 100 >= puzzles.len() * percent && explained > 0);
    }
}
