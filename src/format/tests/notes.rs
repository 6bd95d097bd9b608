//! Grids of notes, and one puzzle in several states.

use super::*;

/// A puzzle's notes: its digits, and in each empty cell the digits that its row lacks, or else any two.
fn notes(puzzle: &str, cell: impl Fn(usize, String) -> String, row: impl Fn(usize, Vec<String>) -> String) -> String {
    drawn(puzzle, |index, cells| {
        let all = "123456789ABCDEFG"[..cells.len()].chars();
        let lacking: String = all.filter(|digit| !cells.contains(&digit.to_string())).collect();
        let open = if lacking.len() > 1 { lacking } else { lacking + cells.iter().find(|cell| *cell != ".").unwrap() };
        let noted = |(column, given): (usize, &String)| match given.as_str() {
            "." => cell(index + column, open.clone()),
            _ => given.clone(),
        };
        row(index, cells.iter().enumerate().map(noted).collect())
    })
}

fn boxed(cells: &[String], bar: &str) -> String {
    cells.chunks(3).map(|cells| cells.join("  ")).collect::<Vec<_>>().join(bar)
}

/// [`NINE`] with its first cells solved.
fn progress(cells: usize) -> String {
    [&NINE_SOLVED[..cells], &NINE[cells..]].concat()
}

#[test]
fn notes_are_read_in_any_frame_and_with_any_decoration() {
    let frames: [&dyn Fn(usize, Vec<String>) -> String; 8] = [
        &|_, cells| cells.join(" "),
        &|_, cells| cells.join("\t"),
        &|row, cells| format!("{}{}", if row % 3 == 0 { "\n" } else { "" }, boxed(&cells, "|")),
        &|row, cells| format!("{}| {} |", if row % 3 == 0 { "*-----*-----*\n" } else { "" }, boxed(&cells, " | ")),
        &|_, cells| format!("> ! {} !", boxed(&cells, " ! ")),
        &|_, cells| format!("│ {} │\n├───┼───┤", boxed(&cells, " │ ")),
        &|row, cells| format!("r{} | {} | <- see r1c2", row + 1, boxed(&cells, " | ")),
        &|row, cells| {
            format!("{}{} | {}", if row == 0 { "1 2 3 4 5 6 7 8 9\n" } else { "" }, row + 1, boxed(&cells, " : "))
        },
    ];
    for frame in frames {
        for decoration in ["N", "*N", "N*", "(N)", "[N]", "{N}", "#N", "N#", "@N", "aN", "AN", "Nb", "-N", "^(N)*"] {
            let cell = |at: usize, open: String| if at % 4 == 1 { decoration.replace('N', &open) } else { open };
            let text = format!("Stuck here, any help?\n[code]\n{}[/code]", notes(NINE, cell, frame));
            assert_reads(&text, &[NINE]);
            assert!(matches!(caveats(&text)[..], [Caveat::SolvedCellsAsGivens { .. }]), "{text}");
        }
    }
    let inside = |_, open: String| format!("({})-{}", &open[..1], &open[1..]);
    assert_reads(&notes(NINE, inside, frames[3]), &[NINE]);
}

#[test]
fn commas_may_part_the_cells_or_the_notes_of_a_cell() {
    for (group, comma, gap) in
        [("N", ",", " "), ("{N}", ", ", " "), ("[N]", " ", ", "), ("N", "", ","), ("N", "", ";"), ("\"N\"", ",", ",")]
    {
        let cell =
            |_, open: String| group.replace('N', &open.chars().map(String::from).collect::<Vec<_>>().join(comma));
        let labelled = notes(NINE, cell, |row, cells| format!("{}{gap}{}", row + 1, cells.join(gap)));
        let heading = " ABCDEFGHI".chars().map(String::from).collect::<Vec<_>>().join(gap);
        for text in [notes(NINE, cell, |_, cells| cells.join(gap)), format!("{heading}\n{labelled}")] {
            assert_reads(&text, &[NINE]);
            assert!(matches!(caveats(&text)[..], [Caveat::SolvedCellsAsGivens { .. }]), "{text}");
        }
    }
}

#[test]
fn a_post_may_give_each_state_on_one_line() {
    let later = progress(5);
    for text in [format!("Stuck:\n{NINE}\nI got this far.\n\n{later}"), format!("Puzzle: {NINE}\nSo far: {later}")] {
        assert_reads(&text, &[NINE]);
        assert!(matches!(caveats(&text)[..], [Caveat::LaterState { .. }]), "{text}");
    }
    assert_reads(&format!("Puzzle 1\n{NINE}\nPuzzle 2\n{later}"), &[NINE, &later]);
    assert_reads(&format!("Puzzle 1: {NINE}\nPuzzle 2: {later}"), &[NINE, &later]);
    assert_reads(&format!("Monday:\n{NINE}\nTuesday:\n{NINE}"), &[NINE, NINE]);
}

#[test]
fn notes_are_read_at_every_size() {
    for puzzle in [FIRST, SIX, NINE, TWELVE, SIXTEEN] {
        assert_reads(&notes(puzzle, |_, open| open, |_, cells| cells.join(" ")), &[puzzle]);
    }
}

#[test]
fn what_only_looks_like_notes_is_not_read_as_notes() {
    let slip = drawn(NINE, |_, cells| cells.join(" ")).replacen('8', "18", 1);
    assert_reads(&slip, &["Line 1 has “18”"]);
    let lines = "*42* 3*** *1** ***4\n*1*4 4*1* *2*1 1*2*\n".repeat(2);
    assert!(caveats(&lines).is_empty());
    let short = file("sudocue.sdx").rsplitn(3, '\n').last().unwrap();
    assert!(entries(short).iter().all(|entry| entry.parse::<Grid>().is_err()));
}

#[test]
fn later_states_of_a_puzzle_are_left_out_and_told() {
    let noted = |puzzle: &str| notes(puzzle, |_, open| open, |_, cells| cells.join(" "));
    let wrong = format!("1{}", &NINE[1..]);
    for states in [
        vec![rows(NINE), rows(&progress(5)), rows(&progress(20))],
        vec![rows(NINE), rows(&wrong)],
        vec![rows(NINE), rows(NINE), noted(NINE)],
        vec![NINE.to_owned(), rows(NINE), noted(&progress(5))],
        vec![rows(NINE), progress(5)],
        vec![noted(&progress(5)), NINE.to_owned()],
    ] {
        for gap in ["\n", "\nHow far I got:\n"] {
            let text = format!("{}\n{}", states.join(gap), rows(SIX));
            assert_reads(&text, &[NINE, SIX]);
            assert!(matches!(caveats(&text)[..], [Caveat::LaterState { .. }]), "{text}");
        }
    }
    assert_eq!(caveats(file("hodoku.txt")), [Caveat::LaterState { line: 17 }]);
}

#[test]
fn a_list_a_games_file_and_other_puzzles_keep_every_entry() {
    let later = progress(5);
    assert_reads(&format!("{NINE}\n{later}\n{NINE}"), &[NINE, &later, NINE]);
    assert_reads(&format!("{HEADER}\n{}\n{}", rows(NINE), rows(&later)), &[NINE, &later]);
    let sparse = format!("{}{}", &NINE[..20], ".".repeat(61));
    assert_reads(&format!("{}\n{}", rows(&sparse), rows(NINE)), &[&sparse, NINE]);
    assert_reads(&format!("{}\n{}", rows(SIX), file("notes.txt")), &[SIX, NINE]);
}
