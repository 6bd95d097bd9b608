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
fn a_sheets_error_is_no_comment_and_no_empty_cell() {
    for error in ["#DIV/0!", "#N/A", "#WERT!", "#¿NOMBRE?"] {
        assert_reads(&format!("1,,3,{error}\n3,4,,2\n4,,2,1\n2,1,4,3\n"), &["Line 1 has something"]);
        assert_reads(&file("sheet.csv").replacen("5,7,", &format!("{error},7,"), 1), &["Line 2 has something"]);
    }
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
