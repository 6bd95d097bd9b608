//! `tests/fixtures/v2` holds what the second version of the data folder added. Never write it again.

use std::path::Path;

use super::home::*;
use crate::config::Backend;
use crate::game::PAGE_LENGTH;
use crate::store::*;

#[test]
fn pages_second_saves_drafts_owed_marks_and_name_changes() {
    let home = Home::new(Backend::Text);
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2"), home.root());
    let (mut store, zoe) = (home.text(), name("Zoë"));
    let games = [saved("Zoë", FIRST, PAGE_LENGTH + 2), saved_another_way("Zoë", FIRST, PAGE_LENGTH + 1)];
    assert_eq!(store.unfinished(&zoe), Ok(games.into()));
    assert_eq!(store.draft(&zoe), Ok(Some(grid(THIRD))));
    if cfg!(unix) {
        let still_owed = store.pay_owed_marks(Path::new("/nowhere/games.txt")).unwrap_err();
        assert!(still_owed.leaves_a_mark_owed());
    }
    assert_eq!(store.take_warnings(), []);
}
