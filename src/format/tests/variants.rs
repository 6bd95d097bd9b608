//! Variants, in and out.

use super::list::assert_same;
use super::*;
use crate::engine::rules::{About, Cage, Diagonal};
use crate::engine::{Cell, Rule, RuleKind, Rules, Size};
use crate::record::Mark;
use crate::record::samples::{KILLERS, KILLERS_SOLVED};

const KILLER: &str = KILLERS[0];
const EVERY_RULE: &str = include_str!("files/every-rule.json");
const KSUDOKU: &str = include_str!("files/killer.xml");
/// Compressed by lz-string itself, and chosen to have a plus and two slashes in a row.
const LINK: &str = include_str!("files/killer-link.txt").trim_ascii_end();
const SOLO: &str = "2x2k:p,aa___a_aaaa___aa,8a9b9_1a5b3a5b";

fn only(text: &str) -> Grid {
    let [entry] = read(text.as_bytes(), None).unwrap().entries.try_into().unwrap();
    entry.grid.unwrap()
}

fn written(grid: &Grid, export: Export) -> String {
    write([grid], export).unwrap().trim_end().to_owned()
}

fn killer_json() -> String {
    written(&grid(KILLER), Export::FPuzzles)
}

fn link_to(json: &str) -> String {
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

fn forum_killers() -> [String; 2] {
    let numbers: String = (0..81).map(|at| format!("{}:", [10, 35][usize::from(at % 9 > 3)] * 256 + at / 9)).collect();
    [format!("3x3::k:{numbers}"), "A<<<>>Z<<".repeat(9)]
}

/// A text in each form, for the fuzzer.
pub(super) fn samples() -> Vec<String> {
    let forms = [Export::FPuzzles, Export::Link, Export::Games].map(|export| written(&only(EVERY_RULE), export));
    let games = format!("{HEADER}\n{KILLER} done: Zoë\n{LINK} tried: Иван\n{}\n{SOLO}\n{SIX}\n", killer_json());
    let others = [EVERY_RULE, KSUDOKU, LINK, SOLO, "4jx:a1n,ba_a_b_a_aad", &games].map(str::to_owned);
    [&forms[..], &others, &forum_killers()].concat()
}

#[test]
fn every_key_of_f_puzzles_gives_its_rule() {
    let expected = "variant(4+jigsaw(r1c1r1c2r1c3r2c1,r1c4r2c2r2c3r2c4,r3c1r3c2r4c1r4c2,r3c3r3c4r4c3r4c4)\
        +diagonal(rising)+extra-region(r2c2r2c3r3c2r3c3)+disjoint-groups()+anti-knight()+anti-king()\
        +cage(r1c1r1c2,3)+cage(r2c1r3c1,7)+cage(r4c1r4c2)+thermometer(r2c2r2c1)+thermometer(r2c2r3c2)\
        +arrow(r3c3,r3c3r2c3r1c4)+odd(r1c3)+even(r1c4)+difference(r1c1r2c1,1)+difference(r1c2r2c2,2)\
        +ratio(r1c3r2c3,2)+ratio(r1c4r2c4,3)+xv(r4c3r4c4,5)+negative-xv()+negative-ratio()+nonconsecutive()\
        +little-killer(r4c2,up-right,9)+sandwich(row,2,0)+sandwich(column,3,5)+whisper(r3c1r4c1,2)\
        +whisper(r3c2r4c2,3)+renban(r1c4r2c4r3c4)+palindrome(r1c1r2c2r2c3)+between(r4c1r4c2r4c3)\
        +region-sum(r3c1r3c2r3c3)+quadruple(r3c3r3c4r4c3r4c4,1,4)+clone(r1c1,r3c2)+maximum(r2c2)+minimum(r3c2)\
        +given(r1c1,1)+given(r4c4,4))";
    let found = only(EVERY_RULE);
    assert_eq!(found.to_string(), expected);
    assert_eq!(found.rules().kinds().len(), RuleKind::Minimum as usize + 1);
    let [title, author, prose] = ["done: #1 // {\"grid\"}", "Zoë 李", "One.\n Two."].map(str::to_owned);
    assert_eq!(found.rules().about(), Some(&About { title, author, prose }));
}

#[test]
fn a_variant_is_written_whole_or_not_at_all() {
    let variant = only(EVERY_RULE);
    for export in Export::ALL {
        match write([&grid(NINE), &variant], export) {
            Err(error) => assert_eq!((error, export.keeps_rules_of(&variant)), (WriteError::Rules, false)),
            Ok(text) => {
                let again = read(text.as_bytes(), None).unwrap().entries.remove(1).grid.unwrap();
                assert_eq!((&again, again.rules().about()), (&variant, variant.rules().about()), "{text}");
            }
        }
    }
    assert_eq!(only(&cells_or_link(&variant)), variant);
}

#[test]
fn the_text_of_a_puzzle_is_no_part_of_its_identity() {
    let [titled, plain] = [only(LINK), grid(KILLER)];
    assert!(titled.rules().about().unwrap().title.starts_with("Sums 李"));
    assert_eq!(std::collections::HashSet::from([titled, plain, grid(KILLERS[1])]).len(), 2);
}

#[test]
fn one_killer_reads_the_same_in_every_form() {
    let (json, data) = (killer_json(), LINK.split_once("load=").unwrap().1);
    let pretty = serde_json::to_string_pretty(&json.parse::<serde_json::Value>().unwrap()).unwrap();
    let encoded = data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D");
    for text in [
        KILLER.to_owned(),
        format!("{KILLER},,"),
        format!("{json}\t{}", KILLERS_SOLVED[0]),
        format!("{json}\n{}", KILLERS_SOLVED[0]),
        format!("1,\"{}\",easy", json.replace('"', "\"\"")),
        format!("Try this:\n```json\n{pretty}\n```\nGood luck!"),
        format!("{{\"puzzles\": [\n{pretty}\n]}}"),
        format!("# {}\n{json}", written(&grid(KILLERS[1]), Export::FPuzzles)),
        LINK.to_owned(),
        LINK.trim_end_matches('=').replace('+', " "),
        format!("A killer: [{LINK}]({LINK}). Have fun"),
        format!("{LINK}\t{}", KILLERS_SOLVED[0]),
        format!("https://sudokupad.app/fpuzzles{encoded}?setting-nogrid=1"),
        format!("sudokupad.app/?puzzleid=fpuz{data}"),
        link_to(&pretty),
        data.to_owned(),
        SOLO.to_owned(),
        format!("\"{SOLO}\",,"),
        format!("https://example.org/solo.html#{}", SOLO.replace(':', "%3A").replace(',', "%2C")),
        format!("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nCPARAMS :4:2x2k\nDESC    :33:{}", &SOLO[5..]),
        KSUDOKU.to_owned(),
    ] {
        let windows = format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n"));
        for bytes in [text.as_bytes(), windows.as_bytes(), &utf16(&windows, u16::to_le_bytes)] {
            assert_eq!(entries(bytes), [KILLER], "{text}");
            assert_same(bytes);
        }
    }
}

#[test]
fn a_list_keeps_every_puzzle_in_its_place_whatever_is_broken() {
    let (json, other) = (killer_json(), written(&grid(KILLERS[1]), Export::FPuzzles));
    let empty = written(&grid("variant(4+anti-king())"), Export::FPuzzles);
    let list =
        [&json, &json[..150], &other, &empty, FIRST, &json[..42], SIX, &LINK[..99], &KILLER[..50], LINK].join("\n");
    let damaged = |line: usize| format!("The puzzle on line {line} is damaged or cut short");
    let (link, cut) = ("The link on line 8 is damaged", "The puzzle on line 9 is cut short");
    assert_reads(
        &list,
        &[KILLER, &damaged(2), KILLERS[1], "variant(4+anti-king", FIRST, &damaged(6), SIX, link, cut, KILLER],
    );
    assert_same(&list);
    assert_reads(&format!("[{json}, {other}]"), &KILLERS);
    assert_reads(&EVERY_RULE[..EVERY_RULE.len() - 30], &[&damaged(1)]);
    assert_same(format!("{SIX}\n{EVERY_RULE}{LINK}\n{NINE}\n"));
}

#[test]
fn a_line_of_a_stream_is_answered_at_once() {
    let mut list = List::new(None);
    let unknown = killer_json().replace("killercage", "xsum");
    for line in [&killer_json(), LINK, &unknown, SOLO, KILLER, &forum_killers()[1]] {
        assert_eq!(list.push(format!("{line}\n").as_bytes()).len(), 1, "{line}");
    }
}

#[test]
fn a_rule_that_we_lack_is_refused_by_its_name() {
    let with = |member: &str| killer_json().replacen("\"killercage\"", &format!("{member},\"killercage\""), 1);
    for (text, name) in [
        (with(r#""nabner":[{"lines":[["R1C1","R1C2"]]}],"zipperline":[{}]"#), "nabner, zipperline"),
        (link_to(&with(r#""antiqueen":true"#)), "antiqueen"),
        (with(r#""negative":["xv","foglight"]"#), "negative: \"foglight\""),
        (killer_json().replace("\"8\"", "\"<9\""), "killercage: \"<9\""),
        (killer_json().replacen("{}", r#"{"givenPencilMarks":[1,2]}"#, 1), "givenPencilMarks"),
        (killer_json().replacen("{}", r#"{"region":null}"#, 1), "region: null"),
        (KILLER.replacen("cage(r2c3,1)", "zipper(r2c3)", 1), "zipper(r2c3)"),
    ] {
        assert_reads(&text, &[&format!("The puzzle on line 1 has a rule that Sudoku Steps does not know ({name})")]);
    }
    let other = |name: &str| format!("The puzzle on line 4 is another kind of game ({name})");
    assert_reads(&KSUDOKU.replace("KillerSudoku", "Mathdoku"), &[&other("Mathdoku_4x4")]);
    assert_reads(&KSUDOKU.replace("sizeX=\"4\"", "sizeX=\"10\""), &[&other("KillerSudoku_4x4")]);
    assert_reads(&KSUDOKU.replace("withblocks=\"1\"", "withblocks=\"0\""), &[&other("KillerSudoku_4x4")]);
}

#[test]
fn rules_that_make_no_sense_say_where() {
    for (old, new, words) in [
        ("\"8\"", "\"20\"", "row 1, column 1: no digits can make that number"),
        ("R2C3", "R2C5", "row 2, column 5: a cell lies outside the grid"),
        ("R2C3", "B3", "(killercage: \"B3\")"),
        ("{}", "{\"region\":3}", "Each region must have as many cells as a row"),
        ("{},", "", "(grid: not 4 × 4)"),
        ("{}", "{\"value\":5,\"given\":true}", "has “5”"),
        ("\"size\":4", "\"size\":7", "is 7 cells wide"),
    ] {
        let told = entries(killer_json().replacen(old, new, 1)).concat();
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn plain_numbers_beside_a_rule_are_not_read_as_classic() {
    let text = r#"{"grid": [[0,4,2,0], [3,0,0,0], [0,1,0,0], [0,0,0,4]], "antiking": true}"#;
    assert_eq!(only(text), grid(FIRST).with_rules(grid("variant(4+anti-king())").rules().clone()));
    assert_eq!(only(&text.replace("true", "false")), grid(FIRST));
}

#[test]
fn a_link_without_a_puzzle_says_which_kind_it_is() {
    let drawing = lz_str::compress_to_base64("{id:x,ce:[[{},{}]]}");
    for kind in ["scl", "ctc"] {
        assert_reads(
            &format!("https://sudokupad.app/{kind}{drawing}"),
            &["The SudokuPad link on line 1 is of the kind"],
        );
    }
    for link in
        ["https://sudokupad.app/abc123", "Try https://f-puzzles.com/?id=abc", "app.crackingthecryptic.com/sudoku/Ab3"]
    {
        assert_reads(link, &["The link on line 1 is a short link"]);
    }
    assert_reads(&format!("From https://sudokupad.app/abc123\n{NINE}\nhttps://sudokupad.app/x {SIX}"), &[NINE, SIX]);
}

/// A link to braces, in runs that are each one longer than the last.
fn swelling_link(runs: u32) -> String {
    const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let longer = (4..runs + 3).map(|code| (code, code.ilog2() + 1));
    let numbers = [(0, 2), (u32::from(b'{'), 8)].into_iter().chain(longer).chain([(2, 24)]);
    let bits: Vec<u32> = numbers.flat_map(|(number, width)| (0..width).map(move |place| number >> place & 1)).collect();
    let symbol = |six: &[u32]| char::from(BASE64[six.iter().fold(0, |all, bit| all * 2 + bit) as usize]);
    format!("https://f-puzzles.com/?load={}", bits.chunks_exact(6).map(symbol).collect::<String>())
}

#[test]
fn a_link_expands_only_to_its_limit() {
    // 1,447 runs come to just under 1 MiB, which is no JSON, and 100,000 would come to 5 GB.
    assert_reads(&swelling_link(1447), &["The puzzle on line 1 is damaged"]);
    for runs in [1448, 100_000] {
        assert_reads(&swelling_link(runs), &["The puzzle on line 1 is larger than 1 MiB"]);
    }
}

#[test]
fn solo_and_ksudoku_give_regions_and_diagonals() {
    let jigsaw = "jigsaw(r1c1r1c2r1c3r2c1,r1c4r2c2r2c3r2c4,r3c1r3c2r4c1r4c2,r3c3r3c4r4c3r4c4)";
    let expected = format!("variant(4+{jigsaw}+diagonal(falling)+diagonal(rising)+given(r1c2,1))");
    let id = "4jx:a1n,b_cbba_a_ba";
    assert_reads(id, &[&expected]);
    for broken in [&id[..id.len() - 1], &format!("{id}a"), &id.replace("4jx", "4jk")] {
        assert_reads(broken, &["The puzzle on line 1 is cut short"]);
    }
    let cliques = ["0 4 8 1", "12 5 9 13", "2 3 6 7", "10 11 14 15", "0 5 10 15", "3 6 9 12"];
    let graph = format!(
        r#"<graph order="4" type="custom" sizeX="4" sizeY="4" sizeZ="1"><sudokugroups at="0" withblocks="0"/>{}</graph>"#,
        cliques.map(|cells| format!("<clique size=\"4\">{cells}</clique>")).concat()
    );
    assert_reads(
        &format!("<ksudoku><puzzle>{graph}<values>____b___________</values></puzzle></ksudoku>"),
        &[&expected],
    );
}

#[test]
fn both_notations_of_the_forums_give_the_cages() {
    let cage = |row, columns: std::ops::Range<usize>, sum| -> Rule {
        Cage { cells: columns.map(|column| Cell::at(row, column)).collect(), sum: Some(sum) }.into()
    };
    let cages = || (0..9).flat_map(|row| [cage(row, 0..4, 10), cage(row, 4..9, 35)]);
    let [numbered, pointed] = forum_killers();
    for text in [&numbered, &pointed, &format!("Killer 7: [code]{pointed}[/code]")] {
        assert_eq!(*only(text).rules(), Rules::new(Size::Nine, cages()).unwrap());
    }
    let diagonals = [Diagonal::Falling, Diagonal::Rising].map(Rule::from);
    let crossed = only(&numbered.replace("::", ":d:"));
    assert_eq!(*crossed.rules(), Rules::new(Size::Nine, cages().chain(diagonals)).unwrap());

    let every_arrow = only(&format!(".v,000000>j<000000'^`000000{}", &pointed[27..]));
    let block = (0..9).map(|at| Cell::at(at / 3, at % 3)).collect();
    assert_eq!(every_arrow.rules().cages().next(), Some(&Cage { cells: block, sum: Some(45) }));
    let with_diagonals = format!("3x3:d::{NINE}");
    for broken in [
        &numbered[..99],
        &pointed[1..],
        &pointed.replacen('A', ">", 1),
        &pointed.replacen('A', "^", 1),
        &with_diagonals,
    ] {
        assert_reads(broken, &["The puzzle on line 1 is cut short"]);
    }
}

#[test]
fn each_form_in_a_games_file_takes_marks_of_its_own() {
    let (variant, ada) = (only(EVERY_RULE), name("Ada"));
    let json = written(&variant, Export::FPuzzles);
    let stored = written(&variant, Export::Games).replace(HEADER, "");
    for line in [&json, &stored, LINK, &LINK.replace('+', " "), SOLO, &forum_killers()[0], &forum_killers()[1]] {
        let before = format!("{HEADER}\n{line}\n{}\n", KILLERS[1]);
        let givens = read(before.as_bytes(), None).unwrap().entries.remove(0).grid.unwrap();
        let marked = set_mark(before.as_bytes(), None, &givens, &ada, Mark::Done).unwrap();
        let after = read(&marked, None).unwrap().entries;
        assert_eq!(after.iter().map(|entry| entry.marks.of(&ada)).collect::<Vec<_>>(), [Mark::Done, Mark::New]);
        assert_eq!(after[0].grid.as_ref().unwrap().rules().about(), givens.rules().about());
        assert_eq!(read(write_copy(&after).as_bytes(), None).unwrap().entries[0].marks.of(&ada), Mark::Done);
        assert_eq!(remove_player(&marked, &ada).unwrap(), before.as_bytes());
    }
    let longer = append(&encoding_rs::WINDOWS_1252.encode(&format!("# Für Zoë\n{SECOND_LINES}")).0, &variant).unwrap();
    let added = read(&longer, None).unwrap().entries.remove(1).grid.unwrap();
    assert_eq!((&added, added.rules().about()), (&variant, variant.rules().about()));
}
