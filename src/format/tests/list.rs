//! A list that is read as it arrives gives what the whole file gives.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// Well posed, and with no digit twice, so that it could be a row of a 16x16 too.
const ROW_OR_PUZZLE: &str = "1......2.3....4.";

type Found = Result<Vec<(usize, Result<Grid, Flaw>)>, FormatError>;

fn found(entries: Vec<Entry>) -> Vec<(usize, Result<Grid, Flaw>)> {
    entries.into_iter().map(|entry| (entry.line, entry.grid)).collect()
}

fn whole(file: &[u8]) -> Found {
    read(file, None).map(|collection| found(collection.entries))
}

fn in_blocks(file: &[u8], block: usize) -> Found {
    let mut list = List::new(None);
    let mut entries: Vec<_> = file.chunks(block).flat_map(|bytes| list.push(bytes)).collect();
    entries.extend(list.finish()?.into_iter().flat_map(|rest| rest.entries));
    Ok(found(entries))
}

#[track_caller]
pub(super) fn assert_same(file: impl AsRef<[u8]>) {
    let file = file.as_ref();
    for block in [1, 7, 4096] {
        assert_eq!(in_blocks(file, block), whole(file), "{}", String::from_utf8_lossy(file));
    }
}

/// How many entries each line makes certain.
fn answers(lines: &[&str]) -> Vec<usize> {
    let mut list = List::new(None);
    lines.iter().map(|line| list.push(format!("{line}\r\n").as_bytes()).len()).collect()
}

#[test]
fn every_sample_reads_the_same_however_it_is_saved() {
    for text in FILES.map(|(_, text)| text).into_iter().chain([FIRST_LINES, SECOND_LINES, "", "\n\n", "Hello\n"]) {
        assert_same(text);
        assert_same(format!("\u{FEFF}{}", text.replace('\n', "\r\n")));
        assert_same(text.replace('\n', "\r"));
        assert_same(utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes));
    }
}

#[test]
fn a_puzzle_on_a_line_is_known_at_once() {
    let (rated, short) = (format!("41245fb24a6b {NINE} 8.1 Müller"), &NINE[1..]);
    assert_eq!(answers(&["\u{FEFF}# Mine", "puzzle,rating", &rated, "", "# More", short, SIX]), [0, 0, 1, 0, 0, 1, 1]);
    assert_eq!(answers(&[HEADER, FIRST, ROW_OR_PUZZLE, TWELVE, SIXTEEN]), [0, 1, 1, 1, 1]);
    assert_eq!(answers(&[FIRST, &FIRST[1..], SECOND, "Easy ones", NINE, NINE_SOLVED, NINE]), [1, 0, 2, 0, 1, 0, 1]);
}

#[test]
fn sixteen_cells_that_may_be_a_row_wait_for_the_next_line() {
    assert_eq!(answers(&[ROW_OR_PUZZLE, FIRST]), [0, 2]);
    assert_eq!(answers(&[ROW_OR_PUZZLE; 17])[14..], [0, 16, 1]);
    let mut list = List::new(None);
    assert!(list.push(format!("{ROW_OR_PUZZLE}\n").as_bytes()).is_empty() && list.is_in_doubt());
    assert_eq!(found(list.end_doubt()), [(1, Ok(ROW_OR_PUZZLE.parse().unwrap()))]);

    let sparse = format!("{ROW_OR_PUZZLE}{}{}", ".".repeat(16), &SIXTEEN[32..]);
    for before in [String::new(), format!("{NINE}\n"), format!("{FIRST}\n\n")] {
        let file = format!("{before}{}", rows(&sparse));
        assert_eq!(entries(&file).last(), Some(&sparse));
        assert_same(file);
    }
}

#[test]
fn rows_that_start_with_a_word_are_no_titles() {
    for label in ["Row 1", "Row 1:", "Box 1:"] {
        let labelled: String = rows(NINE).replace('.', "0").lines().map(|row| format!("{label} {row}\n")).collect();
        assert_same(format!("{SIX}\nPuzzle 2\n{labelled}"));
    }
}

#[test]
fn what_the_first_lines_say_still_holds_for_grids_far_below() {
    for first in [HEADER, "# layout: rows", &format!("{SIX} done: Ada")] {
        assert_same(format!("{first}\n{NINE}\n{SIX}\n{NINE}\n{NINE_SOLVED}\n"));
        assert_same(format!("{first}\n{NINE}\n{SIX}\n\n{FIRST_LINES}\n{SIX}\n{}\n", &SIX[1..]));
    }
}

#[test]
fn json_is_a_list_only_if_it_closes_on_its_first_line() {
    let line = format!("{{\"puzzle\": \"{NINE}\"}}");
    assert_eq!(answers(&[&line, &line]), [1, 1]);
    assert_eq!(answers(&["\u{FEFF}[", &line, &line, "]"]), [0; 4]);
}

#[test]
fn endless_remarks_and_broken_puzzles_are_not_kept() {
    let mut list = List::new(None);
    list.push(format!("{NINE}\n").as_bytes());
    let block = format!("# A comment\n\n{}\n", &NINE[1..]).repeat(1000);
    for _ in 0..10 {
        assert_eq!(list.push(block.as_bytes()).len(), 1000);
    }
    assert_eq!(list.finish(), Ok(None));
}

/// What stands between the ends of lines in lists that people keep.
fn piece() -> impl Strategy<Value = Vec<u8>> {
    let puzzle = || select(vec![NINE, SIX, TWELVE, SIXTEEN, FIRST, SECOND, ROW_OR_PUZZLE]);
    let remark = select(vec![&b" 8.1"[..], b",Easy,12", b"\tF\xFCr Ada", b" # mine", b" ", b";S9B1", b" done Ada"]);
    let other = select(vec![
        "",
        "",
        "# Hard ones",
        "Puzzle 7",
        "Row 1 5 3 0",
        "Sudoku Steps games",
        "puzzle,rating",
        "oops",
        &NINE[1..],
        &SIX[2..],
    ]);
    prop_oneof![
        8 => puzzle().prop_map(|puzzle| puzzle.into()),
        2 => puzzle().prop_map(|puzzle| puzzle.replace('.', "0").into()),
        3 => (puzzle(), remark).prop_map(|(puzzle, remark)| [puzzle.as_bytes(), remark].concat()),
        4 => other.prop_map(Vec::from),
        1 => Just(format!("{FIRST}\n{}\n{SECOND}", &FIRST[1..]).into()),
        1 => Just(file("gnome-code.txt").into()),
        2 => select(vec!["\n", ",", " 1 "]).prop_map(|between| format!("a1 {NINE}{between}{NINE_SOLVED}").into()),
        1 => select(vec![NINE, SIXTEEN]).prop_map(|puzzle| format!("\n{}", rows(puzzle)).into()),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_list_reads_the_same(pieces in vec(piece(), 1..12), end in select(vec!["\n", "\r\n", "\r"]), block in 1..200usize) {
        let file = pieces.join(&b'\n').split(|&byte| byte == b'\n').collect::<Vec<_>>().join(end.as_bytes());
        prop_assert_eq!(in_blocks(&file, block), whole(&file), "{}", String::from_utf8_lossy(&file));
    }
}
