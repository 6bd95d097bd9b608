//! Other apps' formats.

use super::*;

#[test]
fn every_format_gives_only_the_givens_however_it_was_saved() {
    for (name, text) in FILES {
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        for bytes in [text.into(), text.trim_end().into(), utf16(&windows, u16::to_le_bytes), windows.into_bytes()] {
            assert_eq!(entries(&bytes), [NINE], "{name}");
            assert_ne!(read(&bytes, None).unwrap().kind, Kind::Games, "{name}");
        }
    }
}

#[test]
fn the_app_is_named() {
    let names = [("sadman.sdk", "SadMan Sudoku"), ("simple.ss", "Simple Sudoku"), ("gnome.json", "GNOME Sudoku")];
    for (name, app) in names {
        let Kind::Other(source) = read(file(name).as_bytes(), None).unwrap().kind else { panic!("{name}") };
        assert_eq!(source.tell(Language::English), app);
    }
}

#[test]
fn other_games_are_refused_by_name() {
    let other = |name: &str| format!("The puzzle on line 1 is another kind of game ({name})");
    assert_reads(&file("ksudoku.xml").replace("Plain", "XSudoku").replace('\n', ""), &[&other("XSudoku")]);
    assert_reads(&file("wiki.txt").replace("sudoku.htm", "SudokuX.aspx"), &[&other("Sudoku X")]);
    assert_reads(
        &file("solo.sav").replace("4:Solo", "4:Keen"),
        &["The puzzle on line 2 is another kind of game (Keen)"],
    );
}

#[test]
fn solo_boxes_are_high_then_wide() {
    assert_reads(
        "2x3:1_2_3_4_5_6zd\n3x2:1_2_3_4_5_6zd\n2x2:a4_2a3\n3x3#123456789012345",
        &[
            "123456..............................",
            "variant(6+jigsaw(r1c1r1c2r2c1r2c2r3c1r3c2,r1c3",
            "The puzzle on line 3 is cut short",
            "The puzzle on line 4 is cut short",
        ],
    );
}

#[test]
fn a_broken_game_in_xml_costs_only_itself() {
    let text = file("list.opensudoku").replace("</name>", "</name>\n<game data='123'/>");
    assert_reads(&text, &["The puzzle on line 4 has 3 cells", NINE]);
}

#[test]
fn damaged_structures_name_their_line() {
    assert_reads(&file("list.opensudoku").replace("</name>", "</nme>"), &["This file is damaged at line 3"]);
    assert_reads(&file("list.opensudoku").replace("</opensudoku>\n", ""), &["This file is damaged at line 4"]);
    assert_reads(&file("gnome.json").replacen("},", "}", 1), &["This file is damaged at line 3"]);
    assert_reads("https://sudokuexchange.com/play/?s=FQ3c9zV", &["The puzzle on line 1 is cut short"]);
}

#[test]
fn nesting_stops_at_its_limit() {
    let xml = |depth: usize| {
        let inner = format!("{}{}<name>", "<a b='>'>".repeat(depth - 1), "</a>".repeat(depth - 1));
        file("list.opensudoku").replace("<name>", &inner)
    };
    let json = |depth: usize| {
        let inner = format!("{{\"s\": \"[[\\\"[\", \"x\": {}{},", "[".repeat(depth - 1), "]".repeat(depth - 1));
        file("gnome.json").replacen('{', &inner, 1)
    };
    for nested in [&xml as &dyn Fn(usize) -> String, &json] {
        assert_eq!(entries(nested(64)), [NINE]);
        assert_eq!(read(nested(65).as_bytes(), None), Err(FormatError::TooDeep));
        assert_eq!(read(nested(100_000).as_bytes(), None), Err(FormatError::TooDeep));
    }
}

#[test]
fn entities_are_not_expanded() {
    let text = "<!DOCTYPE a [<!ENTITY e \"0000\">]><opensudoku><game data=\"&e;\"/></opensudoku>";
    assert!(matches!(read(text.as_bytes(), None), Err(FormatError::Damaged { .. })));
}

#[test]
fn files_that_cannot_be_used_say_why() {
    assert_eq!(read(&vec![0; MOST_BYTES + 1], None), Err(FormatError::TooLarge));
    assert_eq!(read(b"PK\x03\x04\x14\0\0\0\x08 and more", None), Err(FormatError::BadWorkbook));
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and more", None), Err(FormatError::NotText));
    assert_eq!(read(b"", None), Err(FormatError::NoPuzzles));
    assert_eq!(read(b"Milk, 2 litres\n12 eggs\n2031\n", None), Err(FormatError::NoPuzzles));
}

#[test]
fn a_line_may_hold_several_links() {
    let other = NINE.replace('1', "2");
    let link = |puzzle: &str| format!("https://sudokuexchange.com/play/?s={}", puzzle.replace('.', "0"));
    for gap in [" and ", ",", ";"] {
        assert_reads(&[link(NINE), link(&other)].join(gap), &[NINE, &other]);
    }
    assert_reads(&format!("A killer of a puzzle: [{0}]({0})", link(NINE)), &[NINE]);
}

#[test]
fn rich_text_is_refused_since_a_mark_would_spoil_it() {
    assert_reads(&format!("{{\\rtf1\\ansi\n{}}}", FIRST_LINES.replace('\n', "\\\n")), &["This is neither a text file"]);
}

#[test]
fn every_version_of_open_sudoku_gives_only_the_cells_that_cannot_be_edited() {
    // A given, a digit that the player placed, and a cell with notes.
    let versions = [
        (1, ["D|-|0|", "D|-|1|", "0|1,2,|1|"]),
        (2, ["D|0|0|", "D|0|1|", "0|3||1|"]),
        (3, ["D|0|0|", "D|0|1|", "0|3|1|"]),
        (4, ["D|0|0|0|", "D|0|0|1|", "0|3|256|1|"]),
        (5, ["D|0|0|1|0|", "D|0|0|0|1|", "0|3|256|0|1|"]),
    ];
    let saved = |attribute: &str, version: u8, [given, placed, noted]: [&str; 3]| {
        let cell = |(index, digit): (usize, char)| match NINE.as_bytes()[index] {
            b'.' if index % 5 > 0 => noted.to_owned(),
            b'.' => placed.replace('D', &digit.to_string()),
            _ => given.replace('D', &digit.to_string()),
        };
        let cells: String = NINE_SOLVED.chars().enumerate().map(cell).collect();
        format!("<opensudoku><game {attribute}=\"version: {version}&#10;{cells}\"/></opensudoku>")
    };
    for attribute in ["data", "cells_data"] {
        versions.into_iter().for_each(|(version, cells)| assert_reads(&saved(attribute, version, cells), &[NINE]));
        assert_reads(&saved(attribute, 6, versions[4].1), &["The puzzle on line 1 is cut short"]);
    }
}

#[test]
fn a_short_link_is_read_whole_or_not_at_all() {
    let link = file("exchange-short.txt").split('&').next().unwrap();
    assert_reads(&format!("Beat my time at {link}."), &[NINE]);
    assert_reads(&link[..link.len() - 1], &["The puzzle on line 1 is cut short"]);
    // It starts as SudokuWiki's codes do, and has a run of empty cells that takes several characters.
    let puzzle = format!("8..91{}", ".".repeat(76));
    assert_reads(&format!("https://sudokuexchange.com/play/?s=S9B{}K", "o".repeat(12)), &[&puzzle]);
}

#[test]
fn a_share_code_is_a_puzzle_and_a_comment_is_not() {
    let code = file("gnome-code.txt").trim_end();
    assert_reads(&format!("Try this: {code}\n{SIX}\n{code}"), &[NINE, SIX, NINE]);
    for comment in [&code[..code.len() - 1], &"#".repeat(40), "#DA-random-puzzle-with-a-long-title"] {
        assert_reads(&format!("{comment}\n{SIX}"), &[SIX]);
    }
    assert_reads(&format!("{HEADER}\n{code}\n{SIX}"), &[SIX]);
    let all_ones_and_nines = ".8..6.91.5719......9..14.58..9..813.8147.56.9.234915..23.1...9.9......711...79.6.";
    assert_reads(r##"#<?@I*`4GZ.SBp)/'c80P7A"bR\E[h+@gM*kQ%W=,6mJf(V"##, &[all_ones_and_nines]);
}
