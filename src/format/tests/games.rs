//! Reading the games file.

use super::*;
use crate::record::Mark;

fn both() -> String {
    format!("{FIRST_LINES}\n{SECOND_LINES}")
}

fn marks(line_end: &str) -> Vec<(String, Mark)> {
    let text = FIRST_LINES.replacen('\n', &format!("{line_end}\n"), 1);
    assert_reads(&text, &[FIRST]);
    read(text.as_bytes(), None).unwrap().entries[0]
        .marks
        .by_name(&[])
        .map(|(name, mark)| (name.to_string(), mark))
        .collect()
}

#[test]
fn each_line_is_a_box() {
    assert_eq!(entries(both()), [FIRST, SECOND]);
    assert_eq!(read(both().as_bytes(), None).unwrap().kind, Kind::Games);
}

#[test]
fn the_games_read_the_same_however_they_were_typed() {
    let mut texts = vec![both(), both().replace("\n\n", "\n")];
    for blank in ["0", ".", "_", "*", "-", "x"] {
        texts.extend(
            [" ", "", ",", ", ", ";", "\t", "\u{A0}", "   "].map(|gap| both().replace(' ', gap).replace('0', blank)),
        );
    }
    for gap in [",", ";", "\t"] {
        let sheet = both().replace(' ', gap);
        let padded = sheet.replace("\n\n", &format!("\n{}\n", gap.repeat(3)));
        let wide = padded.replace('\n', &format!("{gap}{gap}\n"));
        let indented = padded.lines().map(|line| format!("{gap}{line}\n")).collect::<String>();
        texts.extend([sheet, padded, wide, indented].into_iter().flat_map(|text| [text.replace('0', ""), text]));
    }
    for text in texts {
        for title in ["", "Ten games for 2031\n", "4x4\n", "2031\n\n", "Sudoku 4 x 4\n", "Games\n=====\n", "1.\n"] {
            // Among double-spaced lines, neither a year nor an empty row of a sheet can be told from a line of a game.
            let double = if title.starts_with("2031") || [",,", ";;", "\t\t"].iter().any(|gaps| text.contains(gaps)) {
                "\n"
            } else {
                "\n\n"
            };
            for end in ["\r\n", "\r", "  \n", " # note\n", double] {
                let text = format!("{title}{text}").replace('\n', end);
                assert_reads(&text, &[FIRST, SECOND]);
            }
        }
    }
}

#[test]
fn titles_and_blank_lines_may_stand_anywhere() {
    assert_reads(&format!("Game 1\n{FIRST_LINES}Game 2 (4x4)\n{SECOND_LINES}The end, 2031"), &[FIRST, SECOND]);
    assert_reads(&format!("1)\n{FIRST_LINES}-------\n{SECOND_LINES}"), &[FIRST, SECOND]);
    assert_reads(&[FIRST_LINES, SECOND_LINES].concat().replacen('\n', "\n\n", 1), &[FIRST, SECOND]);
    assert_reads(&both().replacen('\n', "\n# upper right\n", 1), &[FIRST, SECOND]);
}

#[test]
fn sizes_may_be_mixed() {
    let text = format!("{NINE} done: Ada\n{FIRST_LINES}{SIX}\n{SECOND} tried: Ada\n{SECOND_LINES}{SIXTEEN}");
    assert_reads(&text, &[NINE, FIRST, SIX, SECOND, SECOND, SIXTEEN]);
    let entries = read(text.as_bytes(), None).unwrap().entries;
    let marks: Vec<_> = entries.iter().map(|entry| entry.marks.of(&"ADA".parse().unwrap()).name()).collect();
    assert_eq!(marks, ["done", "new", "new", "tried", "new", "new"]);
}

#[test]
fn marks_are_read_as_people_type_them() {
    let expected = [("Ada", Mark::Done), ("Ben 2", Mark::Done), ("Cy", Mark::Tried)].map(|(n, m)| (n.to_owned(), m));
    for typed in [
        "   done: Ada, Ben 2; tried: Cy",
        " DONE:Ada,Ben 2;Tried : Cy # done: Di",
        "\tdone: Ada, \"Ben 2\" tried: Cy,,",
        " \"done: Ada, \"\"Ben 2\"\"; tried: Cy\"",
        " done: “Ada”, „Ben 2“; tried: ‘Cy’",
        " done: Ada & Ben 2. Tried: \"Cy\".",
        " (done: Ada, Ben 2; tried: Cy)",
        " done: Ada, Ben 2; tried: Cy (on Monday) # easy",
    ] {
        assert_eq!(marks(typed), expected, "{typed}");
    }
    assert_eq!(marks(r#" done: "a#b; \"c\" \\""#), [(r#"a#b; "c" \"#.to_owned(), Mark::Done)]);
    assert_eq!(marks(" # done: Ada"), []);
    let names: Vec<_> = marks(" done: Ada B., J.R., Anne-Marie, O'Neil.").into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Ada B.", "J.R.", "Anne-Marie", "O'Neil"]);
}

#[test]
fn marks_that_are_unclear_are_reported_and_never_taken_for_new() {
    let unclear =
        ["done Ada", "Done - Ada", "Ada: tried", "done: Ada (Monday), Ben", "done: Ada (tried Ben)", "done: “Ada"];
    for typed in unclear {
        assert_reads(&both().replacen('\n', &format!(" {typed}\n"), 1), &["The marks on line 1", SECOND]);
        assert_reads(&format!("{HEADER}\n{NINE} {typed}\n{SIX}"), &["The marks on line 2", SIX]);
    }
    assert_reads(&format!("{FIRST_LINES}done: Ada\n{SECOND_LINES}"), &["Line 5 has marks", SECOND]);
    assert_reads(&format!("{FIRST_LINES}\ndone: Ada\n{SECOND_LINES}"), &[FIRST, "Line 6 has marks"]);
    assert_reads(&format!("{FIRST_LINES}Game 2 tried: Ada\n{SECOND_LINES}"), &[FIRST, "Line 5 has marks"]);
    assert_reads(&format!("{}\ndone: Ada", both()), &[FIRST, "Line 11 has marks"]);
    assert_reads(&format!("Well done: Ada\n{}", both()), &[FIRST, SECOND]);
    assert_reads(&format!("{NINE} done in 5 ms\nDone: 1 puzzle"), &[NINE]);
}

#[test]
fn a_line_of_dots_may_part_games() {
    for games in [[FIRST_LINES, SECOND_LINES].as_slice(), &[FIRST_LINES, SECOND_LINES].repeat(3)[..5]] {
        let expected = &[FIRST, SECOND].repeat(3)[..games.len()];
        for rule in ["....\n", ". . . .\n", "\n....\n\n"] {
            for blank in ["0", "."] {
                assert_reads(&games.join(rule).replace('0', blank), expected);
            }
        }
    }
}

#[test]
fn an_odd_line_between_games_is_reported_and_costs_no_other_line() {
    assert_reads(&format!("{FIRST_LINES}2031\n{SECOND_LINES}"), &["A line is missing or extra"; 2]);
}

#[test]
fn games_and_their_lines_may_be_numbered() {
    for label in ["N. ", "N) ", "N: ", "Game N: ", "Box N:\t", "1N. "] {
        for gap in [" ", "", ","] {
            for every in [1, 4] {
                let numbered = |(index, line): (usize, &str)| {
                    let label = if index % every == 0 {
                        label.replace('N', &(index / every + 1).to_string())
                    } else {
                        String::new()
                    };
                    format!("{label}{}\n", line.replace(' ', gap))
                };
                let text: String = [FIRST_LINES, SECOND_LINES].concat().lines().enumerate().map(numbered).collect();
                assert_reads(&text, &[FIRST, SECOND]);
            }
        }
    }
    assert_reads(&FIRST_LINES.replacen("0 4 3 0", "1) 0 4 3", 1), &["Line 1 has 3 cells"]);
}

#[test]
fn a_broken_game_keeps_its_number_and_names_its_line() {
    for (broken, flaw) in [
        ("0 4 3 0\n2 0 0\n0 1 0 0\n0 0 0 4\n", "Line 7 has 3 cells"),
        ("0 4 3 0 1\n2 0 0 0\n0 1 0 0\n0 0 0 4\n", "Line 6 has 5 cells"),
        ("0 4 3 0\n2 0\n0 1 0\n0 0 0 4\n", "Line 7 has 2 cells"),
        ("0 4 3 0\n2 0 0\n0 1 0\n0 0 0 4\n", "Line 7 has 3 cells"),
        ("0 4 3 0\n2 0 0 0\n0 7 0 0\n0 0 0 4\n", "Line 8 has “7”"),
        ("0 4 3 0\n2 0 q 0\n0 1 0 0\n0 0 0 4\n", "Line 7 has “Q”"),
        ("O 4 O O\n2 O O O\nO 1 O O\nO O O 4\n", "Line 6 has “O”"),
        ("0 4 3 0\n2 oops 0 0\n0 1 0 0\n0 0 0 4\n", "Line 7 has something"),
        ("0 4 3 0\n2 0 0 0\n0 1 0 0\n", "The puzzle that starts on line 6 has 3 lines"),
        ("0 4 3 0\n", "The puzzle that starts on line 6 has one line"),
        ("0 4 3 0\n2 0 0 0\n0 1 0 0\n0 0 0 4\n0 0 0 4\n", "The puzzle that starts on line 6 has 5 lines"),
        ("0 4 3 0 done: \"Ada\n2 0 0 0\n0 1 0 0\n0 0 0 4\n", "The marks on line 6"),
        ("0 4 3 0\n2 0 0 0 done: Ada\n0 1 0 0\n0 0 0 4\n", "Line 7 has marks"),
        (".42.3....1.....\n", "The puzzle on line 6 has 15 cells"),
        (&format!("{}\n", &NINE[1..]), "The puzzle on line 6 has 80 cells"),
    ] {
        assert_reads(&format!("{FIRST_LINES}\n{broken}\n{SECOND_LINES}"), &[FIRST, flaw, SECOND]);
    }
}

#[test]
fn a_missing_line_does_not_shift_the_games_that_follow() {
    let text = [SECOND_LINES, "1 0 3 4\n3 4 2 0\n4 0 2 1\n", SECOND_LINES, FIRST_LINES].concat();
    assert_reads(&text, &[SECOND, "The puzzle that starts on line 5 has 3 lines", SECOND, FIRST]);
    assert_reads(&text.replace('\n', "\n\n"), &[SECOND, "The puzzle that starts on line 9 has 3 lines", SECOND, FIRST]);
}
