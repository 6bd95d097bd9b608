//! Changing a games file.

use super::*;
use crate::record::Mark;

fn mark(text: &str, givens: &str, player: &str, mark: Mark) -> String {
    String::from_utf8(set_mark(text.as_bytes(), None, &grid(givens), &name(player), mark).unwrap()).unwrap()
}

#[test]
fn a_mark_changes_nothing_but_itself() {
    let file = |marks: &str| format!("\u{FEFF}Für Ada\r\n0,4,3,0{marks}  # easy\r\n2,0,0,0\r0,1,0,0\n0,0,0,4");
    let tried = mark(&file(""), FIRST, "Ada", Mark::Tried);
    assert_eq!(tried, file("   tried: Ada"));
    let both = mark(&tried, FIRST, "B; \"b\"", Mark::Done);
    assert_eq!(both, file(r#"   done: "B; \"b\""; tried: Ada"#));
    assert_eq!(mark(&tried, FIRST, "ada", Mark::Done), file("   done: ada"));
    assert_eq!(mark(&tried, FIRST, "Ada", Mark::New), file(""));
}

#[test]
fn brackets_around_or_after_marks_stay() {
    for (typed, open, close) in
        [("(done: Ada)", "(", ")"), ("done: Ada (Monday)", "", " (Monday)"), ("done: Ada.", "", "")]
    {
        let file = |marks: &str| FIRST_LINES.replacen('\n', &format!(" {marks}\n"), 1);
        assert_eq!(mark(&file(typed), FIRST, "Ben", Mark::Done), file(&format!("{open}done: Ada, Ben{close}")));
        assert_eq!(entries(mark(&file(typed), FIRST, "Ada", Mark::New)), [FIRST]);
    }
}

#[test]
fn the_encoding_is_kept() {
    let file = |marks: &str| format!("# Für\n{}", FIRST_LINES.replacen('\n', &format!("{marks}\n"), 1));
    let done = |bytes: &[u8], player| set_mark(bytes, None, &grid(FIRST), &name(player), Mark::Done).unwrap();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(done(&utf16(&file(""), order), "李"), utf16(&file("   done: 李"), order));
    }
    let windows = |text: String| encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
    let marked = done(&done(&windows(file("")), "Zoë"), "李");
    assert_eq!(marked, windows(file(r#"   done: Zoë, "\u{674e}""#)));
    assert_eq!(read(&marked, None).unwrap().entries[0].marks.of(&name("李")), Mark::Done);
}

#[test]
fn a_sheet_keeps_its_empty_cells_and_its_quoting() {
    assert_eq!(
        mark("\t1\t4\t\n\t4\t1\t\n\t2\t1\t\n\t1\t2\t\n", SECOND, "Cy", Mark::Done).lines().next(),
        Some("\t1\t4\t   done: Cy")
    );
    let sheet = ",4,3,,\"done: Ada, Ben\"\n2,,,,\n,1,,,\n,,,4,\n";
    assert_eq!(mark(sheet, FIRST, "C-3", Mark::Done), sheet.replace("Ben", "Ben, \"\"C-3\"\""));
}

#[test]
fn a_game_is_found_by_its_givens_wherever_it_stands() {
    let marked = FIRST_LINES.replacen('\n', "   done: Ada\n", 1);
    let file = [FIRST_LINES, SECOND_LINES, FIRST_LINES].concat();
    assert_eq!(mark(&file, FIRST, "Ada", Mark::Done), [&marked, SECOND_LINES, &marked].concat());
    assert_eq!(set_mark(SECOND_LINES.as_bytes(), None, &grid(FIRST), &name("Ada"), Mark::Done), Err(EditError::Gone));
}

#[test]
fn another_apps_file_is_never_edited() {
    for (_, text) in FILES {
        assert_eq!(set_mark(text.as_bytes(), None, &grid(NINE), &name("A"), Mark::Done), Err(EditError::NotGamesFile));
        assert_eq!(append(text.as_bytes(), &grid(FIRST)), Err(EditError::NotGamesFile));
    }
}

#[test]
fn a_file_marked_as_rows_stays_rows() {
    let rows = ".43.2....1.....4";
    let marked = set_mark(FIRST_LINES.as_bytes(), Some(Layout::Rows), &grid(rows), &name("Ada"), Mark::Done).unwrap();
    assert!(marked.starts_with(b"# layout: rows\n0 4 3 0   done: Ada\n"));
    assert_eq!(entries(append(&marked, &grid(SECOND)).unwrap()), [rows, SECOND]);
}

#[test]
fn players_are_renamed_and_removed_in_every_game() {
    let file = |first: &str, second: &str| format!("{HEADER}\n{NINE}{first}\n{SIX}{second} # x\n{FIRST} DONE:Di\n");
    let before = file("   done: Ada, Ben", "   done: Cy; tried: ada");
    let renamed = rename_player(before.as_bytes(), &name("Ada"), &name("Cy")).unwrap();
    assert_eq!(renamed, file("   done: Cy, Ben", "   tried: Cy").as_bytes());
    assert_eq!(remove_player(&renamed, &name("CY")).unwrap(), file("   done: Ben", "").as_bytes());
}

#[test]
fn a_game_is_appended_in_the_files_own_manner() {
    assert_eq!(append(b"", &grid(FIRST)).unwrap(), format!("{HEADER}\n\n{FIRST_LINES}").as_bytes());
    let windows = SECOND_LINES.trim_end().replace('\n', "\r\n");
    let longer = append(windows.as_bytes(), &grid(FIRST)).unwrap();
    assert_eq!(longer, format!("{SECOND_LINES}\n{FIRST_LINES}").replace('\n', "\r\n").as_bytes());
    assert_eq!(entries(append(&longer, &grid(NINE)).unwrap()), [SECOND, FIRST, NINE]);
    let after_broken = append(b"0 4 3 0\n2 0 0 0\n", &grid(SECOND)).unwrap();
    assert_eq!(entries(after_broken)[1], SECOND);
}
