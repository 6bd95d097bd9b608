//! Grids and lines as people and programs write them.

use super::*;

/// A 9x9 with `gap` between cells, `bar` between boxes and `rule` between bands.
fn framed(puzzle: &str, blank: &str, gap: &str, bar: &str, rule: &str) -> String {
    drawn(puzzle, |index, cells| {
        let boxes: Vec<_> = cells.chunks(3).map(|cells| cells.join(gap).replace('.', blank)).collect();
        format!("{}{}", if index == 3 || index == 6 { rule } else { "" }, boxes.join(bar))
    })
}

#[test]
fn frames_and_blanks_may_be_any_mix_even_with_empty_rows() {
    let with_empty_rows = [&".".repeat(9), &NINE[9..27], &".".repeat(9), &NINE[36..]].concat();
    let rules = ["", "\n", "---+---+---\n", "------|-------|------\n", "---|---|---\n", "---------\n", "───┼───┼───\n"];
    for puzzle in [NINE, &with_empty_rows] {
        for blank in [".", "0", "-", "*", "_", "x", "X", "·", "?"] {
            for (gap, bar) in
                [("", ""), ("", "|"), ("", " "), ("", "!"), (" ", " | "), (" ", "  "), (",", ","), (" ", " │ ")]
            {
                for rule in rules {
                    let grid = framed(puzzle, blank, gap, bar, rule);
                    assert_reads(&grid, &[puzzle]);
                    assert_reads(&format!("Puzzle 17\n{grid}\nPuzzle 18\n{grid}Time: 12:30\n"), &[puzzle, puzzle]);
                }
            }
        }
    }
}

#[test]
fn labels_lists_and_tables_are_seen_through() {
    let zeros = NINE.replace('.', "0");
    let spaced = |cells: Vec<String>| cells.join(" ");
    for text in [
        format!(
            "    1 2 3 4 5 6 7 8 9\n{}",
            drawn(NINE, |row, cells| format!("{} | {}", &"ABCDEFGHJ"[row..=row], spaced(cells)))
        ),
        format!(",0,1,2,3,4,5,6,7,8\n{}", drawn(&zeros, |row, cells| format!("{row},{}", cells.join(",")))),
        format!("A,B,C,D,E,F,G,H,I\n{}", drawn(&zeros, |_, cells| cells.join(".0,") + ".0")),
        format!("9 9\n{}", drawn(NINE, |_, cells| spaced(cells).replace('.', "-1"))),
        format!("3\n{}", framed(NINE, "0", " ", " ", "\n")),
        format!("board = [{}]", drawn(&zeros, |_, cells| format!("  [{}],", cells.join(", ")))),
        format!("{{\"grid\": [{}]}}", drawn(&zeros, |_, cells| format!("[{}],", cells.join(","))).replace('\n', "")),
        format!("[code]{}[/code]", drawn(NINE, |_, cells| cells.concat()).trim_end()),
        format!("{}[State]\n{}", drawn(NINE, |_, cells| cells.concat()), drawn(SIX, |_, cells| cells.concat())),
        format!("Made at 20310101120000\n{}", drawn(NINE, |_, cells| format!("> {}<br>", spaced(cells)))),
        drawn(NINE, |row, cells| format!("Row {}: {}", row + 1, cells.concat())),
        drawn(NINE, |row, cells| format!("{row} | {} | {row}", spaced(cells))),
        framed(NINE, " ", "", "|", "x---x---x\n"),
        framed(NINE, ".", "", "|", "...........\n"),
        framed(NINE, ".", " ", " * ", "").lines().map(|line| format!("* {line} *\n")).collect(),
        format!("[code]\n{}[/code]", drawn(NINE, |_, cells| cells.concat())),
        drawn(NINE, |_, cells| format!("| {} |\n+---+---+", cells.join(" | ").replace('.', " "))),
        drawn(NINE, |_, cells| format!("\"{}\"", cells.join("\";\"").replace('.', ""))),
        drawn(NINE, |_, cells| cells.join("\t").replace('.', "").trim_end().to_owned()),
        framed(NINE, " ", " ", " | ", "").lines().map(|line| format!("| {line} |\n")).collect(),
    ] {
        assert_reads(&text, &[NINE]);
    }
}

#[test]
fn a_rule_of_any_length_may_part_bands() {
    for (puzzle, band) in [(NINE, 3), (TWELVE, 3), (SIXTEEN, 4)] {
        for length in [21, 31, 36, 37, 81, 90] {
            let rule = |row: usize| if row.is_multiple_of(band) { "-".repeat(length) + "\n" } else { String::new() };
            assert_reads(&drawn(puzzle, |row, cells| rule(row) + &cells.join("  ")).repeat(2), &[puzzle, puzzle]);
        }
    }
}

#[test]
fn cells_that_look_like_a_label_stay_cells() {
    let puzzle = format!("53.{}", &NINE[3..]);
    for bar in [" ", " |", " ! ", " : ", ": ", "\t"] {
        for blank in [".", "0"] {
            assert_reads(&framed(&puzzle, blank, "", bar, ""), &[&puzzle]);
        }
    }
    assert_reads("143. (upper left)\n2...\n.1..\n...4\n", &["143.2....1.....4"]);
}

#[test]
fn a_line_may_hold_more_than_its_puzzle() {
    let cells: Vec<_> = NINE.chars().map(String::from).collect();
    let placed = NINE.replacen('.', &format!("+{}", &NINE_SOLVED[NINE.find('.').unwrap()..][..1]), 1);
    for line in [
        format!("17,{NINE},{NINE_SOLVED},27,2.3"),
        format!("{NINE_SOLVED};{NINE}"),
        format!("{NINE}\n{NINE_SOLVED}"),
        format!("0123456789012345 {}\tED=2.3/1.2/1.2", NINE.replace('.', "X")),
        format!("{{\"puzzle\": \"{}\"}}", NINE.replace('.', "-")),
        format!(":0000:x:{placed}:::"),
        format!("Try https://www.sudokuwiki.org/sudoku.htm?bd={}.", NINE.replace('.', "0")),
        format!("Try this one: {NINE}."),
        format!("Can you solve {}?", NINE.replace('.', "0")),
        format!("1) {}", cells.join(" ")),
        format!("{}\n{NINE}\n{}", "-".repeat(81), "*".repeat(36)),
        cells.join(",").replace('.', ""),
        cells.join(" "),
        drawn(NINE, |_, cells| cells.concat()).replace('\n', " "),
    ] {
        assert_reads(&line, &[NINE]);
    }
    for slip in [format!("{NINE}."), format!("Try this one: .{NINE}")] {
        assert_reads(&slip, &["The puzzle on line 1 has 82 cells"]);
    }
    assert_reads(&format!("{},{NINE_SOLVED}", &NINE[1..]), &["The puzzle on line 1 has 80 cells"]);
    assert_reads(&format!("[\"{NINE}\", \"{}\"]", NINE.replace('1', "2")), &[NINE, &NINE.replace('1', "2")]);
}

#[test]
fn large_grids_come_in_four_alphabets() {
    for puzzle in [TWELVE, SIXTEEN] {
        let spell = |blank: &str, digit: fn(u32) -> String| -> Vec<String> {
            puzzle.chars().map(|cell| cell.to_digit(17).map_or(blank.to_owned(), digit)).collect()
        };
        let ours = |value| char::from_digit(value, 17).unwrap().to_string();
        let hex = |value| format!("{:X}", value - 1);
        let letters = |value| char::from(b'@' + value as u8).to_string();
        let number = |value: u32| value.to_string();
        let side = puzzle.len().isqrt();
        let rows = |cells: &[String], gap| cells.chunks(side).map(|row| row.join(gap) + "\n").collect::<String>();
        for cells in [spell(".", ours), spell("0", ours), spell("*", hex), spell(".", letters), spell("0", letters)] {
            for text in [cells.concat(), rows(&cells, ""), rows(&cells, " "), rows(&cells, ",")] {
                assert_reads(&text, &[puzzle]);
            }
        }
        for cells in [spell("0", number), spell("..", number)] {
            for text in [rows(&cells, " "), rows(&cells, "\t"), cells.join(" ")] {
                assert_reads(&text, &[puzzle]);
            }
        }
        assert_reads(&rows(&spell("", number), ","), &[puzzle]);
        assert_reads(&puzzle.replacen('.', "0", 3), &["In the puzzle on line 1, it is not clear"]);
    }
}

#[test]
fn what_is_not_a_playable_grid_is_reported() {
    assert_reads(&"1 0 0 0 0 0 0 8\n".repeat(8), &["The puzzle on line 1 is 8 cells wide"]);
    assert_reads(&format!("{}\n", "0 25 ".repeat(12) + "0").repeat(25), &["The puzzle on line 1 is 25 cells wide"]);
    assert_reads(&framed(NINE, "1269", " ", " | ", ""), &["The grid on line 1 holds notes"]);
    let grid = drawn(NINE, |_, cells| cells.concat());
    assert_reads(&format!("{grid}\n{}", &grid[..50]), &[NINE, "The puzzle that starts on line 11 has 5 lines"]);
}

#[test]
fn the_number_of_a_short_row_is_not_a_box() {
    for label in ["N. ", "1N. ", "N) "] {
        for (bar, band) in [("|", "\n"), (" | ", "\n"), ("|", ""), (" ", "--+--\n")] {
            let game = drawn(&FIRST.replace('.', "0"), |row, cells| {
                let (label, gap) = (label.replace('N', &(row + 1).to_string()), if row == 2 { band } else { "" });
                format!("{gap}{label}{}{bar}{}", cells[..2].concat(), cells[2..].concat())
            });
            assert_reads(&[game.as_str(); 3].join("\n"), &[FIRST; 3]);
        }
    }
}

#[test]
fn dotted_rules_are_told_from_empty_rows_or_reported() {
    let ruled = |puzzle: &str, gap: &str, rule: &str| {
        drawn(puzzle, |row, cells| format!("{}{}", if row == 2 || row == 4 { rule } else { "" }, cells.join(gap)))
    };
    // Its first and last lines could as well be a frame, and its rules empty rows.
    let with_empty_ends = "......342165421536536241163452......";
    assert_reads(&ruled(with_empty_ends, "", "......\n"), &["In the puzzle on line 1, a line of dots"]);
    assert_reads(&ruled(with_empty_ends, " ", "......\n"), &[with_empty_ends]);
    assert_reads(&ruled(SIX, "", "......\n"), &[SIX]);
    let marked = ruled(with_empty_ends, "", "......\n").replace("342165", "342165 done: Ada");
    assert_reads(&marked, &["342165......421536536241......163452"]);
}
