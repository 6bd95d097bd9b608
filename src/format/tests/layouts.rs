//! Whether the four lines of a 4x4 are boxes or rows.

use super::*;
use crate::record::Mark;

const FIRST_AS_ROWS: &str = ".43.2....1.....4";
/// [`SECOND`], well posed only as rows.
const SECOND_ROWS: &str = "0 1 0 4\n4 0 1 0\n0 2 0 1\n1 0 2 0\n";

fn reading(text: &str, layout: Option<Layout>) -> Reading {
    read(text.as_bytes(), layout).unwrap().reading
}

/// The same lines with each of the other signs for an empty cell, and as a sheet with empty fields.
fn other_forms(lines: &str) -> impl Iterator<Item = String> {
    let signs = [".", "_", "*", "-", "x"].map(|blank| lines.replace('0', blank));
    signs.into_iter().chain([",", ";", "\t"].map(|gap| lines.replace(' ', gap).replace('0', "")))
}

#[test]
fn our_own_form_is_boxes_unless_only_rows_work() {
    assert_eq!((reading(SECOND_ROWS, None), entries(SECOND_ROWS)), (Reading::OnlyRows, vec![SECOND.to_owned()]));
    assert_eq!(reading(SECOND_ROWS, Some(Layout::Boxes)), Reading::Asked(Layout::Boxes));
    assert_eq!(reading(SECOND_LINES, None), Reading::Boxes);
    assert_eq!(reading(&[SECOND_ROWS, SECOND_LINES].concat(), None), Reading::Either(Layout::Boxes));
    assert_eq!(reading(FIRST_LINES, None), Reading::Either(Layout::Boxes));
    assert_eq!(reading(FIRST_LINES, Some(Layout::Rows)), Reading::Asked(Layout::Rows));
    assert_reads(". 4 | 2 .\n3 . | . .\n----+----\n. 1 | . .\n. . | . 4\n", &[FIRST]);
}

#[test]
fn any_other_form_is_rows_unless_only_boxes_work() {
    let list = FIRST_LINES.lines().map(|line| format!("[{}],\n", line.replace(' ', ", "))).collect::<String>();
    for text in other_forms(FIRST_LINES).chain([format!("board = [{list}]")]) {
        assert_reads(&text, &[FIRST_AS_ROWS]);
        assert_eq!(reading(&text, None), Reading::Either(Layout::Rows));
        assert_eq!(read(text.as_bytes(), Some(Layout::Boxes)).unwrap().entries[0].grid, Ok(grid(FIRST)));
    }
    for text in other_forms(SECOND_LINES) {
        assert_eq!((reading(&text, None), entries(&text)), (Reading::Boxes, vec![SECOND.to_owned()]));
    }
}

#[test]
fn a_slip_in_one_game_does_not_turn_the_others() {
    let slip = "4 4 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 3\n";
    assert_reads(&[FIRST_LINES, SECOND_LINES, slip].join("\n").replace('0', "_"), &[FIRST, SECOND, "44"]);
    assert_reads(&[FIRST_LINES, SECOND_ROWS, slip].join("\n").replace('0', "_"), &[FIRST_AS_ROWS, SECOND, "44"]);
}

#[test]
fn our_first_line_or_a_mark_means_boxes_in_any_form_and_needs_no_word() {
    for text in other_forms(FIRST_LINES).chain([FIRST_LINES.to_owned()]) {
        for ours in [format!("{HEADER}\n{text}"), text.replacen('\n', "   tried: Cy\n", 1)] {
            assert_eq!((reading(&ours, None), entries(&ours)), (Reading::Boxes, vec![FIRST.to_owned()]), "{ours}");
        }
    }
    let shipped = read(include_bytes!("../../../assets/built-in-games.txt"), None).unwrap();
    assert_eq!((shipped.reading, shipped.caveats), (Reading::Boxes, vec![]));
}

#[test]
fn no_edit_turns_a_file() {
    let ada = name("Ada");
    for text in other_forms(FIRST_LINES) {
        let as_rows = set_mark(text.as_bytes(), None, &grid(FIRST_AS_ROWS), &ada, Mark::Done).unwrap();
        assert!(as_rows.starts_with(b"# layout: rows\n"));
        assert_eq!(entries(remove_player(&as_rows, &ada).unwrap()), [FIRST_AS_ROWS]);
        let as_boxes = set_mark(text.as_bytes(), Some(Layout::Boxes), &grid(FIRST), &ada, Mark::Done).unwrap();
        assert_eq!(entries(&as_boxes), [FIRST]);
        assert_eq!(entries(remove_player(&as_boxes, &ada).unwrap()), [FIRST]);
        assert_eq!(entries(append(text.as_bytes(), &grid(SECOND)).unwrap()), [FIRST_AS_ROWS, SECOND]);
    }
}
