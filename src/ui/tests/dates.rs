//! Attempts that a wrong clock has dated.

use jiff::{SignedDuration, Timestamp};

use super::window::{GAMES, Window, folder_with};
use crate::record::Attempt;
use crate::record::samples::win;
use crate::store::{GameStore, Journal, TextStore};

#[test]
fn an_attempt_in_the_future_neither_blanks_the_chart_nor_heads_the_list() {
    let folder = folder_with(GAMES, "text");
    let mut store = TextStore::new(folder.path().join("data"));
    for (days, seconds) in [(-14, 10), (0, 20), (400, 59)] {
        let finished_at = Timestamp::now() + SignedDuration::from_hours(24 * days);
        store.record(&Attempt { finished_at, ..win("Ada", seconds) }, &Journal::default()).unwrap();
    }
    let mut window = Window::open(folder);
    window.sign_in("Ada");
    window.click("My scores");
    let times: Vec<_> = window.texts().into_iter().filter(|text| text.starts_with("0:")).collect();
    let (chart, best_and_typical, latest) = (["0:10", "0:20"], ["0:10", "0:20"], ["0:20", "0:10", "0:59"]);
    assert_eq!(times, [&chart[..], &best_and_typical, &latest].concat());
}
