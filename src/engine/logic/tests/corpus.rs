//! The techniques against public collections. With `--nocapture` these print the figures in docs/techniques.md.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Instant;

use super::*;
use crate::engine::{Cell, Digit};

fn read(name: &str) -> String {
    let folder = std::env::var("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the folder of test data");
    String::from_utf8_lossy(&std::fs::read(Path::new(&folder).join(name)).unwrap()).into_owned()
}

pub(crate) fn rated(name: &str) -> Vec<(Puzzle, f64)> {
    let entry = |line: &str| {
        let (givens, rating) = line.split_once(' ').unwrap();
        (Puzzle::new(givens.parse().unwrap()).unwrap(), rating.trim().parse().unwrap())
    };
    read(name).lines().map(entry).collect()
}

/// Spearman's coefficient, with ties sharing their mean rank.
fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let centred = |values: &[f64]| -> Vec<f64> {
        let rank = |x: &f64| values.iter().map(|y| f64::from(x.total_cmp(y) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (a, b) = (centred(a), centred(b));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn grades_follow_the_bank() {
    let (puzzles, theirs): (Vec<_>, Vec<_>) = rated("rated/bank.txt").into_iter().unzip();
    let start = Instant::now();
    let grades: Vec<_> = puzzles.iter().map(|puzzle| grade(puzzle, &Cancel::new()).unwrap()).collect();
    let each = start.elapsed() / puzzles.len() as u32;
    let ours: Vec<_> = grades.iter().map(|grade| f64::from(grade.rating().tenths()) / 10.0).collect();
    let correlation = rank_correlation(&ours, &theirs);
    let within = |gap: f64| ours.iter().zip(&theirs).filter(|(a, b)| (*a - *b).abs() < gap + 0.01).count();
    let trials: Vec<_> =
        (0..grades.len()).filter(|&i| grades[i].rating() == Rating::TRIAL).map(|i| theirs[i]).collect();
    let early = trials.iter().filter(|&&rating| rating <= 9.0).count();
    println!("bank: {} puzzles, {each:.2?} each, rank correlation {correlation:.4}", puzzles.len());
    println!("bank: {} rated the same, {} within 0.2", within(0.0), within(0.2));
    println!("bank: {} need a trial, {early} of them rated up to 9.0", trials.len());
    assert!((correlation * 1000.0).round() >= 997.0, "the README claims 0.997, and it is {correlation:.4}");
    assert_eq!(early, 0);
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn every_step_is_sound() {
    for (puzzle, _) in &rated("rated/bank.txt") {
        checked_grade(puzzle);
    }
}

/// Every `SUDOKU_STRIDE`th of them, since all take some minutes.
fn hardest() -> Vec<(Puzzle, f64)> {
    let stride = std::env::var("SUDOKU_STRIDE").map_or(45, |stride| stride.parse().unwrap());
    rated("rated/hardest.txt").into_iter().step_by(stride).collect()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_hardest_are_rated_as_in_the_list() {
    let (mut times, mut gaps) = (Vec::new(), Vec::new());
    for (puzzle, theirs) in hardest() {
        let start = Instant::now();
        let grade = grade(&puzzle, &Cancel::new()).unwrap();
        times.push(start.elapsed());
        gaps.push(i32::from(grade.rating().tenths()) - (theirs * 10.0).round() as i32);
        assert_ne!(grade.hardest(), Some(Technique::Trial));
    }
    times.sort_unstable();
    let within = |tenths: i32| gaps.iter().filter(|gap| gap.abs() <= tenths).count();
    println!("hardest: of {}, {} the same, {} within 0.1, {} within 0.3", gaps.len(), within(0), within(1), within(3));
    println!("hardest: median {:.2?}, slowest {:.2?}", times[times.len() / 2], times[times.len() - 1]);
    assert!(within(3) * 10 >= gaps.len() * 9, "{gaps:?}");
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn the_hardest_are_explained_soundly_without_a_trial() {
    assert!(hardest().iter().all(|(puzzle, _)| !checked_steps(puzzle).contains(Technique::Trial)));
}

/// A position of HoDoKu's regression library, and the candidates that its technique should place or remove.
struct Case {
    position: Position,
    expected: BTreeSet<Candidate>,
}

fn candidates(field: &str) -> impl Iterator<Item = Candidate> {
    field.split_whitespace().map(|code| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(code.as_bytes()[at] - b'1'));
        Candidate { cell: Cell::at(row, column), digit: Digit::from_index(digit) }
    })
}

fn cases(library: &str, code: &str) -> Vec<Case> {
    let lines = library.lines().filter(|line| line.starts_with(':')).map(|line| line.split(':').collect::<Vec<_>>());
    let case = |fields: Vec<&str>| {
        let blank_first =
            |(at, part): (usize, &str)| if at == 0 { part.to_owned() } else { format!(".{}", &part[1..]) };
        let givens: String = fields[3].split('+').enumerate().map(blank_first).collect();
        let mut position =
            Position::new(&fields[3].replace('+', "").parse().unwrap()).with_givens(&givens.parse().unwrap());
        candidates(fields[4]).for_each(|candidate| position.remove(candidate));
        Case { position, expected: candidates(fields[5]).chain(candidates(fields[6])).collect() }
    };
    lines.filter(|fields| fields[1].split('-').next() == Some(code) && !fields[1].ends_with('x')).map(case).collect()
}

/// The library's codes for the techniques that we share, and what we call them.
const SHARED: &[(&[&str], &[Technique])] = {
    use Technique::*;
    &[
        (&["0000"], &[LastCell]),
        (&["0002"], &[HiddenSingle]),
        (&["0003"], &[NakedSingle]),
        (&["0100"], &[Pointing]),
        (&["0101"], &[Claiming]),
        (&["0110", "0200"], &[NakedPair]),
        (&["0111", "0201"], &[NakedTriple]),
        (&["0202"], &[NakedQuad]),
        (&["0210"], &[HiddenPair]),
        (&["0211"], &[HiddenTriple]),
        (&["0212"], &[HiddenQuad]),
        (&["0300"], &[XWing]),
        (&["0301"], &[Swordfish]),
        (&["0302"], &[Jellyfish]),
        (&["0400"], &[Skyscraper]),
        (&["0401", "0404"], &[TwoStringKite]),
        (&["0402", "0405"], &[EmptyRectangle, TurbotFish]),
        (&["0403"], &[TurbotFish, Skyscraper, TwoStringKite]),
        (&["0600", "0601", "0602", "0603", "0604", "0605"], &[UniqueRectangle]),
        (&["0610"], &[Bug]),
        (&["0800"], &[XyWing]),
        (&["0801"], &[XyzWing]),
        (&["0701"], &[XChain]),
        (&["0702", "0703"], &[XyChain]),
        (&["0706", "0707", "0708"], &[AlternatingChain]),
        (&["0310"], &[FinnedXWing]),
        (&["0320"], &[SashimiXWing]),
        (&["0311", "0321", "03111", "03211"], &[FinnedSwordfish, SashimiSwordfish]),
        (&["0312", "0322", "03121", "03221"], &[FinnedJellyfish, SashimiJellyfish]),
        (&["0331", "0332", "0340", "0341", "03411", "0342", "03421"], &[FrankenFish]),
        (&["0362", "03621", "0363", "0364"], &[MutantFish]),
        (&["0500", "0501"], &[SimpleColouring]),
        (&["0502", "0503"], &[MultiColouring]),
        (&["0606"], &[HiddenRectangle]),
        (&["0607", "0608"], &[AvoidableRectangle]),
        // A chain is given in its simplest form, which may have no group, or fewer sets.
        (&["0709", "0710", "0711"], &[GroupedChain, AlternatingChain]),
        (&["0803"], &[WWing]),
        (&["0901"], &[AlsXz]),
        (&["0902"], &[AlsXyWing]),
        (&["0903"], &[AlsChain, AlsXyWing, AlsXz]),
        (&["0904"], &[DeathBlossom]),
        (&["1101"], &[SueDeCoq]),
    ]
};

/// Whether the instances of the techniques, between them, do all that the case expects.
fn is_found(case: &Case, techniques: &[Technique]) -> bool {
    let mut after = BTreeSet::new();
    for step in techniques.iter().flat_map(|&technique| instances(&case.position, technique, &Cancel::new())) {
        assert!(evidence::proves(&case.position, &step), "{step:?}");
        // The library records a chain that places a digit by a candidate that this rules out.
        let mut made = case.position.clone();
        made.apply(&step);
        after.extend(case.expected.iter().filter(|&&candidate| case.position.has(candidate) && !made.has(candidate)));
    }
    let missed: Vec<_> = case.expected.difference(&after).collect();
    if !missed.is_empty() {
        println!("reglib: {missed:?} is not removed from {}", case.position.grid());
    }
    missed.is_empty()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn shared_techniques_find_what_the_library_expects() {
    let library = read("techniques/reglib-1.3.txt");
    let (mut all_found, mut all) = (0, 0);
    for (codes, techniques) in SHARED {
        let cases: Vec<_> = codes.iter().flat_map(|code| cases(&library, code)).collect();
        let found = cases.iter().filter(|case| is_found(case, techniques)).count();
        println!("reglib: {} {found} of {}", techniques[0].name(), cases.len());
        assert!(!cases.is_empty());
        (all_found, all) = (all_found + found, all + cases.len());
    }
    println!("reglib: {all_found} of {all}");
    // One grouped loop is longer than the chains that are found for its other removals.
    assert!(all_found + 1 >= all, "{all_found} of {all}");
}
