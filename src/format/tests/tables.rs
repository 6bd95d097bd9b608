//! JSON arrays, and sheets with labels.

use serde_json::{Value, json};

use super::*;

fn cells(puzzle: &str, blank: &Value) -> Vec<Value> {
    puzzle.chars().map(|cell| cell.to_digit(17).map_or(blank.clone(), Value::from)).collect()
}

fn array(puzzle: &str, blank: &Value) -> Value {
    json!(cells(puzzle, blank).chunks(puzzle.len().isqrt()).collect::<Vec<_>>())
}

#[test]
fn json_arrays_are_read_flat_or_nested_and_in_any_layout() {
    for puzzle in [FIRST, SIX, NINE, TWELVE, SIXTEEN] {
        for blank in [json!(null), json!(0), json!(""), json!("."), json!(-1)] {
            for grid in [array(puzzle, &blank), json!(cells(puzzle, &blank))] {
                let wrapped = json!({"id": 17, "tags": ["a", "b"], "data": {"board": grid}, "at": [[0, 1], [2, 3]]});
                for document in [&grid, &wrapped] {
                    assert_reads(&format!("{document}"), &[puzzle]);
                    assert_reads(&format!("{document:#}"), &[puzzle]);
                    assert_reads(&format!("```json\n// Ours\n{document:#}\n```\n"), &[puzzle]);
                    assert_reads(&format!("{:#}", json!([document, document])), &[puzzle; 2]);
                    for gap in ["", " ", ", ", "\n", ",\n"] {
                        assert_reads(&format!("{document}{gap}{document}{gap}"), &[puzzle; 2]);
                    }
                }
            }
        }
    }
}

#[test]
fn json_gives_the_puzzle_and_not_its_solution_or_its_progress() {
    let later = [&NINE_SOLVED[..5], &NINE[5..]].concat();
    let [puzzle, solved, later] = [NINE, NINE_SOLVED, &later].map(|grid| array(grid, &json!(0)));
    for text in [
        format!(r#"{{"solution": {solved}, "puzzle": {puzzle}}}"#),
        format!(r#"{{"puzzle": "{NINE}", "solution": {solved}}}"#),
        format!(r#"{{"quizzes": [{puzzle}], "solutions": [{solved}]}}"#),
    ] {
        assert_eq!((entries(&text), caveats(&text)), (vec![NINE.to_owned()], vec![]));
    }
    let text = format!("{{\"initial\": {puzzle},\n\"current\": {later}}}");
    assert_eq!((entries(&text), caveats(&text)), (vec![NINE.to_owned()], vec![Caveat::LaterState { line: 2 }]));
    assert_reads(&format!(r#"{{"current": {later}, "initial": {puzzle}}}"#), &[NINE]);
}

#[test]
fn a_broken_array_names_its_line() {
    let text = file("nulls.json");
    assert_reads(&text.replacen("5, 7, ", "5, ", 1), &["Line 3 has 8 cells"]);
    assert_reads(&text.replacen("5, 7, ", "5, 17, ", 1), &["Line 3 has “17”"]);
    assert_reads(&text.replacen("5, 7, ", "5, true, ", 1), &["Line 3 has something"]);
    assert_reads(&text.replace(text.lines().nth(2).unwrap(), ""), &["The puzzle that starts on line 2 has 8 lines"]);
}

#[test]
fn labels_show_where_the_cells_of_a_sheet_are() {
    let with_empty_edges: String =
        NINE.char_indices().map(|(at, cell)| if at % 9 == 8 || at > 71 { '.' } else { cell }).collect();
    let number = |at: usize| (at + 1).to_string();
    let letter = |at: usize| char::from(b'A' + at as u8).to_string();
    let labels: [&dyn Fn(usize) -> String; 4] =
        [&number, &letter, &|at| at.to_string(), &|at| format!("Row {}", at + 1)];
    for puzzle in [SECOND, SIX, NINE, &with_empty_edges, SIXTEEN] {
        for (column, row) in labels.iter().zip(labels.iter().rev()).chain(labels.iter().zip(&labels)) {
            for (margin, corner, end) in [("", "", ""), ("", "", ","), (",,", "Sudoku", ",,,")] {
                let heading: Vec<_> = (0..puzzle.len().isqrt()).map(column).collect();
                let rows = drawn(puzzle, |at, cells| format!("{margin}{},{}{end}", row(at), cells.join(",")));
                let text = format!("Week 1{end}\n{margin}{corner},{}{end}\n{rows}{end}\n{rows}", heading.join(","));
                for separator in [",", ";", "\t"] {
                    assert_reads(&text.replace('.', "").replace(',', separator), &[puzzle; 2]);
                }
            }
        }
    }
    assert_reads(&file("labelled.csv").replace("2,5,7", "2,5,q"), &["Line 3 has “Q”"]);
    assert_reads(&file("labelled.csv").replace(",\n", "\n").replace("2,5,7", "2,7"), &["Line 3 has 8 cells"]);
}

#[test]
fn rows_or_columns_alone_may_have_labels() {
    let with_empty_edge: String =
        NINE_SOLVED.char_indices().map(|(at, cell)| if at % 9 == 8 || at == 40 { '.' } else { cell }).collect();
    for puzzle in [SECOND, SIX, NINE, &with_empty_edge, SIXTEEN] {
        for end in ["", ",", ",,,"] {
            for label in [|at: usize| (at + 1).to_string(), |at| char::from(b'A' + at as u8).to_string()] {
                let rows =
                    drawn(puzzle, |at, cells| format!("{},{}{end}", label(at), cells.join(",").replace('.', "")));
                assert_reads(&rows, &[puzzle]);
                assert_reads(&format!("{rows}\n{rows}").replace(',', ";"), &[puzzle; 2]);
            }
        }
    }
    assert_reads(&format!("A,B,C,D,E,F,G,H,I\n{}", file("sheet.csv")).replace('\n', ",,,\n"), &[NINE]);
    assert_reads("1,,2,,\n2,,,3,\n3,,4,,\n4,,,1,\n", &["1.2.2..33.4.4..1"]);
}

#[test]
fn a_markdown_table_may_have_labels_and_empty_cells() {
    let rows = drawn(NINE, |at, cells| format!("| {} | {} |", at + 1, cells.join(" | ").replace('.', " ")));
    assert_reads(&format!("|   | A | B | C | D | E | F | G | H | I |\n{}|\n{rows}", "|:-:".repeat(10)), &[NINE]);
}

#[test]
fn a_programs_list_may_have_a_word_for_nothing() {
    for puzzle in [SECOND, SIX, NINE] {
        for nothing in ["null", "None", "nil", "undefined", "NaN", "0"] {
            let rows = drawn(puzzle, |_, cells| format!("[{}],", cells.join(", ").replace('.', nothing)));
            for (start, end) in
                [("const board = [", "];"), ("g = np.array([", "])"), ("Input: g = [\n", "]"), ("[", "]")]
            {
                let text = format!("{start}{rows}{end}");
                assert_reads(&text, &[puzzle]);
                assert_reads(&text.replace('\n', " "), &[puzzle]);
            }
        }
    }
}

#[test]
fn a_field_of_a_grid_that_is_no_cell_is_reported_wherever_it_stands() {
    for separator in [",", ";", "\t"] {
        for (puzzle, blank, end) in [(NINE, "", ""), (NINE, "", separator), (NINE, "0", ""), (SECOND, "", "")] {
            let side = puzzle.len().isqrt();
            let with = |field: &str, place: usize| {
                drawn(puzzle, |row, mut cells| {
                    cells.extend((place == side).then(String::new));
                    if row == 1 {
                        cells[place] = field.to_owned();
                    }
                    cells.join(separator).replace('.', blank) + end
                })
            };
            for field in ["oops", "\"TRUE\"", &format!("\"3{}4\"", separator.replace('\t', ","))] {
                for text in (0..side).map(|place| with(field, place)) {
                    assert!(entries(&text).iter().all(|entry| entry.parse::<Grid>().is_err()), "{text}");
                }
            }
            assert_reads(&with("easy one", side), &[puzzle]);
        }
    }
    assert_reads(",1,,4\n4,,1,2 3\n,2,,1\n1,,2,\n", &["Line 2 has something"]);
}

#[test]
fn a_sheets_error_is_no_comment_and_no_empty_cell() {
    for error in ["#DIV/0!", "#N/A", "#WERT!", "#¿NOMBRE?"] {
        assert_reads(&format!("1,,3,{error}\n3,4,,2\n4,,2,1\n2,1,4,3\n"), &["Line 1 has something"]);
        assert_reads(&file("sheet.csv").replacen("5,7,", &format!("{error},7,"), 1), &["Line 2 has something"]);
    }
    assert_reads("\"1,,3,#N/A\"\n3,4,,2\n4,,2,1\n2,1,4,3\n", &["Line 1 has something"]);
    assert_reads(&file("sheet.csv").replacen('\n', "# Easy!\n", 1), &[NINE]);
}

#[test]
fn an_empty_edge_of_a_grid_is_told_from_the_margin_of_its_sheet() {
    for edge in [|at| at % 9 == 0, |at| at % 9 == 8, |at| at < 9, |at: usize| at > 71] {
        let puzzle: String =
            NINE_SOLVED.char_indices().map(|(at, cell)| if edge(at) || at == 40 { '.' } else { cell }).collect();
        for (before, after) in [(",", ""), ("", ","), (",,", ",,")] {
            let empty = format!("{before},,,,,,,,{after}\n");
            let rows = drawn(&puzzle, |_, cells| format!("{before}{}{after}", cells.join(",").replace('.', "")));
            assert_reads(&rows, &[&puzzle]);
            assert_reads(&format!("{empty}{rows}{empty}"), &[&puzzle]);
        }
    }
}
