//! Players' names in every encoding, and beside bad bytes.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};

use super::*;
use crate::record::{Mark, Player};

/// From English, German, Spanish, French and Italian.
const NAMES: &str = "Zoë Brontë Seán Siân Jürgen Käthe Strauß Özlem Ü Iñaki José Ángel Raúl Mª Ñ Hélène Eugène Anaïs \
    Benoît Loïc François Élodie Lætitia Sœur É Niccolò Gesù Noè Lucà Mimì È";

/// Our first game below a title, with these bytes after its first line.
fn game(title: &[u8], marks: &[u8]) -> Vec<u8> {
    [title, b"0 4 3 0", marks, &FIRST_LINES.as_bytes()[7..]].concat()
}

fn saved(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into_owned()
}

fn mark_of(file: &[u8], player: &str) -> Mark {
    read(file, None).unwrap().entries[0].marks.of(&name(player))
}

fn names(file: &[u8], players: &[Player]) -> Vec<String> {
    read(file, None).unwrap().entries[0].marks.by_name(players).map(|(name, _)| name.to_string()).collect()
}

fn marked(file: &[u8], player: &str, mark: Mark) -> Result<Vec<u8>, EditError> {
    set_mark(file, None, &grid(FIRST), &name(player), mark)
}

#[test]
fn marks_that_release_1_wrote_in_unicode_are_kept() {
    for player in NAMES.split_whitespace() {
        for start in ["", "\u{FEFF}"] {
            let text = format!("{start}{}", FIRST_LINES.replacen('\n', &format!("   done: {player}\n"), 1));
            for file in [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), text.into_bytes()] {
                assert_eq!((mark_of(&file, player), caveats(&file)), (Mark::Done, vec![]), "{player}");
            }
        }
    }
}

/// Release 1 wrote Windows-1252 into every file that was not Unicode from end to end.
#[test]
fn marks_that_release_1_wrote_in_windows_1252_are_kept_whatever_else_the_file_has() {
    let titles = [
        Vec::new(),
        saved(WINDOWS_1252, "# Rätsel für die Woche\n"),
        saved(WINDOWS_1250, "# Łamigłówki dla klasy trzeciej, tydzień pierwszy\n"),
        saved(WINDOWS_1251, "# Судоку для третьего класса, первая неделя\n"),
        saved(SHIFT_JIS, "# さんねんせいのためのすうどく\n"),
        ["# Énigmes préférées d’été ".as_bytes(), b"\x96\n"].concat(),
        b"\xEF\xBB\xBF# Week 1 \x96 easy\n".to_vec(),
    ];
    for title in &titles {
        for player in NAMES.split_whitespace() {
            let file = game(title, &saved(WINDOWS_1252, &format!("   done: {player}")));
            assert_eq!(mark_of(&file, player), Mark::Done, "{player} {title:?}");
            assert_eq!(mark_of(&file, "Zoé"), Mark::New);
            let tried = marked(&file, player, Mark::Tried).unwrap();
            assert_eq!(mark_of(&tried, player), Mark::Tried, "{player} {title:?}");
            assert_eq!(remove_player(&tried, &name(player)).unwrap(), game(title, b""));
        }
    }
}

#[test]
fn marks_are_kept_in_a_file_that_a_mac_saved_in_its_old_encoding() {
    // Its Ñ is a quote in Windows-1252, so that name makes the marks unclear, which is reported.
    for player in NAMES.split_whitespace().filter(|&player| player != "Ñ") {
        let file = game(b"", &saved(encoding_rs::MACINTOSH, &format!(",done: {player}")));
        assert_eq!(mark_of(&file, player), Mark::Done, "{player}");
    }
}

#[test]
fn a_single_name_is_found_in_any_windows_code_page_and_keeps_its_bytes() {
    let pages = [
        (WINDOWS_1250, "Paweł"),
        (WINDOWS_1251, "Иван"),
        (WINDOWS_1253, "Νίκος"),
        (WINDOWS_1254, "Ayşe"),
        (GBK, "李明"),
    ];
    for (page, player) in pages {
        let file = game(b"", &saved(page, &format!("   done: {player}")));
        assert_eq!((mark_of(&file, &player.to_uppercase()), caveats(&file)), (Mark::Done, vec![]), "{player}");
        assert_eq!(names(&file, &[Player::new(name(player), Default::default())]), [player]);
        assert_eq!(marked(&file, "Ben", Mark::Done), Ok(game(b"", &saved(page, &format!("   done: {player}, Ben")))));
        for other in ["Zoë", "Łucja", "Оля", "李", "Łucja É", "Оля 李 é"] {
            let both = marked(&file, other, Mark::Tried).unwrap();
            assert_eq!((mark_of(&both, player), mark_of(&both, other)), (Mark::Done, Mark::Tried), "{player} {other}");
        }
    }
}

#[test]
fn a_bad_byte_costs_no_name_and_stays_as_it_is() {
    for title in [&b""[..], b"\xEF\xBB\xBF# \x96\n", b"# \x96 F\xFCr \xE0\n"] {
        let file = |marks: &str| game(title, &[marks.as_bytes(), b" # \x96"].concat());
        assert_eq!((mark_of(&file("   done: Zoë"), "Zoë"), caveats(file("   done: Zoë"))), (Mark::Done, vec![]));
        assert_eq!(marked(&file("   done: Zoë"), "Ben", Mark::Tried), Ok(file("   done: Zoë; tried: Ben")));
    }
}

#[test]
fn a_name_that_cannot_be_decoded_is_told_and_its_line_left_alone() {
    for (title, damaged) in [("\u{FEFF}\n", &b"Zo\xC3"[..]), ("# Für\n", b"Z\xFFe"), ("\n", "Zo\u{FFFD}".as_bytes())] {
        let first = game(title.as_bytes(), &[b"   done: Ada, ", damaged].concat());
        let file = [&first, SECOND_LINES.as_bytes()].concat();
        assert_eq!((mark_of(&file, "Ada"), caveats(&file)), (Mark::Done, vec![Caveat::UndecodedName { line: 2 }]));
        assert_eq!(marked(&file, "Ben", Mark::Done), Err(EditError::UndecodedName { line: 2 }));
        assert_eq!(remove_player(&file, &name("Ada")), Err(EditError::UndecodedName { line: 2 }));
        assert!(set_mark(&file, None, &grid(SECOND), &name("Ben"), Mark::Done).unwrap().starts_with(&first));
    }
}

#[test]
fn a_grid_drawn_in_windows_1252_is_not_taken_for_another_script() {
    for title in ["", "Loïc’s puzzle\n"] {
        for (blank, gap) in [("·", ""), ("•", " "), ("×", ""), ("–", ""), ("·", "\u{A0}"), ("0", "¦")] {
            let text = drawn(NINE, |_, cells| cells.join(gap).replace('.', blank));
            assert_eq!(entries(saved(WINDOWS_1252, &[title, &text].concat())), [NINE], "{text}");
        }
    }
}

#[test]
fn a_name_that_is_no_players_is_shown_as_the_detector_reads_it() {
    let western = NAMES.split_whitespace().map(|player| (WINDOWS_1252, player));
    for (page, player) in western.chain([(WINDOWS_1250, "Paweł"), (WINDOWS_1250, "Łukasz"), (WINDOWS_1251, "Маша")])
    {
        assert_eq!(names(&game(b"", &saved(page, &format!("   done: {player}"))), &[]), [player]);
    }
}
