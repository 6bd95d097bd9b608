//! Seeded properties of writing, reading and marking.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::engine::{Cancel, Digit, Grid, Level, Seed, Size, generate};
use crate::record::{Mark, Nickname};

/// Mostly ill posed, from empty to nearly full, and some well-posed 4x4s, which games files write as boxes.
fn any_grid() -> impl Strategy<Value = Grid> {
    let any_digits = (select(&Size::ALL[..]), 0.001..0.9).prop_flat_map(|(size, share)| {
        let cell = proptest::option::weighted(share, (0..size.side()).prop_map(Digit::from_index));
        vec(cell, size.area() - 1).prop_map(|cells| Grid::from_cells([cells, vec![None]].concat()).unwrap())
    });
    let well_posed = any::<u64>()
        .prop_map(|seed| generate(Size::Four, Level::Hard, Seed::new(seed), &Cancel::new()).unwrap().givens().clone());
    prop_oneof![3 => any_digits, 1 => well_posed]
}

fn valid_file() -> impl Strategy<Value = String> {
    let games =
        format!("{HEADER}\n{}\n{SECOND_LINES}{SIX} tried: Cy\n", FIRST_LINES.replacen('\n', " done: \"A, b\"\n", 1));
    let large = write(&[TWELVE.parse().unwrap(), SIXTEEN.parse().unwrap()], Export::Sdk).unwrap();
    let others = [FILES.map(|(_, text)| text.to_owned()).to_vec(), super::variants::samples()].concat();
    prop_oneof![select(others), select(vec![games.replace(' ', ",").replace('0', ""), games, large])]
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_we_write_reads_back_the_same(mut grids in vec(any_grid(), 1..6), export in select(&Export::ALL[..])) {
        if export == Export::OpenSudoku && grids.iter().any(|grid| grid.size() != Size::Nine) {
            prop_assert!(write(&grids, export).is_err());
            grids.retain(|grid| grid.size() == Size::Nine);
            grids.push(NINE.parse().unwrap());
        }
        let text = write(&grids, export).unwrap();
        prop_assert_eq!(entries(&text), grids.iter().map(Grid::to_string).collect::<Vec<_>>(), "{}", text);
    }

    #[test]
    fn any_nickname_can_be_marked_and_unmarked(typed in r#"[a-c ,;:#/"\\{}é李]{1,12}|done: x|tried|\\u\{41\}"#, file in 0..3usize) {
        let Ok(player) = typed.parse::<Nickname>() else { return Ok(()) };
        let line_end = [&b""[..], b" # F\xFCr", b"   done: Zed # 1"][file];
        let before = [&b"0 4 3 0"[..], line_end, &FIRST_LINES.as_bytes()[7..]].concat();
        let marked = set_mark(&before, None, &FIRST.parse().unwrap(), &player, Mark::Tried).unwrap();
        prop_assert_eq!(read(&marked, None).unwrap().entries[0].marks.of(&player), Mark::Tried);
        prop_assert_eq!(remove_player(&marked, &player).unwrap(), before);
    }

    #[test]
    fn no_mutation_breaks_a_reader_or_an_edit(
        file in valid_file(),
        changes in vec((any::<Index>(), 0..12usize, r#"[0-9a-gx .,;:|*_#/"<>\[\]\t\r\n+é│-]{0,4}"#), 1..6),
        stray in proptest::option::weighted(0.2, any::<(Index, u8)>()),
    ) {
        let mut bytes = file.into_bytes();
        for (place, length, text) in changes {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..(start + length).min(bytes.len()), text.bytes());
        }
        if let Some((place, byte)) = stray {
            bytes.insert(place.index(bytes.len() + 1), byte);
        }
        let Ok(before) = read(&bytes, None) else { return Ok(()) };
        prop_assert!(before.entries.is_sorted_by_key(|entry| entry.line));
        let player = "Ada".parse().unwrap();
        let game = before.entries.iter().position(|entry| entry.grid.is_ok());
        if let Some(index) = game.filter(|_| before.kind == Kind::Games) {
            match set_mark(&bytes, None, before.entries[index].grid.as_ref().unwrap(), &player, Mark::Done) {
                Ok(marked) => prop_assert_eq!(read(&marked, None).unwrap().entries[index].marks.of(&player), Mark::Done),
                Err(error) => prop_assert!(matches!(error, EditError::WouldGarble | EditError::UndecodedName { .. }), "{error:?}"),
            }
        }
    }
}
