//! The figures of the score screens. Best times count only games won without help; typical times count every win.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Attempt, Nickname, Outcome};
use crate::engine::{Grid, Level, Size};

/// How one player has done at one size and level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) size: Size,
    pub(crate) level: Option<Level>,
    pub(crate) won: usize,
    pub(crate) best: Option<Duration>,
    pub(crate) typical: Option<Duration>,
}

/// One player's wins from a Monday to the Sunday after it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Week {
    pub(crate) monday: Date,
    pub(crate) typical: Duration,
    pub(crate) won: usize,
}

/// A score for each size and level that the player has attempted, smallest and easiest first.
pub(crate) fn summary(attempts: &[Attempt], player: &Nickname) -> Vec<Score> {
    let mut groups: BTreeMap<_, Vec<&Attempt>> = BTreeMap::new();
    for attempt in attempts.iter().filter(|attempt| attempt.player == *player) {
        groups.entry(class(attempt)).or_default().push(attempt);
    }
    let score = |((size, level), group): (_, Vec<&Attempt>)| {
        let times: Vec<_> = group.iter().filter(|attempt| is_win(attempt)).map(|attempt| attempt.time).collect();
        let best = group.iter().filter(|attempt| attempt.is_unaided_win()).map(|attempt| attempt.time).min();
        Score { size, level, won: times.len(), best, typical: median(times) }
    };
    groups.into_iter().map(score).collect()
}

/// The weeks in which the player won at this size and level, oldest first.
pub(crate) fn weekly(
    attempts: &[Attempt],
    player: &Nickname,
    size: Size,
    level: Option<Level>,
    zone: &TimeZone,
) -> Vec<Week> {
    let counts = |attempt: &&Attempt| is_win(attempt) && class(attempt) == (size, level) && attempt.player == *player;
    let mut weeks: BTreeMap<Date, Vec<Duration>> = BTreeMap::new();
    for attempt in attempts.iter().filter(counts) {
        let day = zone.to_datetime(attempt.finished_at).date();
        let monday = day.saturating_sub(i64::from(day.weekday().to_monday_zero_offset()).days());
        weeks.entry(monday).or_default().push(attempt.time);
    }
    let week = |(monday, times): (_, Vec<_>)| Some(Week { monday, won: times.len(), typical: median(times)? });
    weeks.into_iter().filter_map(week).collect()
}

/// `count` weeks in a row, each with its typical time if it had a win.
///
/// They end at the latest win that is not in the future, where a wrong clock can put one.
/// If every win is, it is today's date that is wrong.
pub(crate) fn latest_weeks(weeks: &[Week], today: Date, count: i64) -> Vec<(Date, Option<Duration>)> {
    let Some(last) = weeks.iter().rfind(|week| week.monday <= today).or(weeks.last()) else { return Vec::new() };
    let mondays = (0..count).rev().filter_map(|ago| last.monday.checked_sub(ago.weeks()).ok());
    let time_in = |monday| weeks.iter().find(|week| week.monday == monday).map(|week| week.typical);
    mondays.map(|monday| (monday, time_in(monday))).collect()
}

/// Each player's best time at this size and level, fastest first.
pub(crate) fn scoreboard(attempts: &[Attempt], size: Size, level: Option<Level>) -> Vec<(Nickname, Duration)> {
    let played = attempts.iter().filter(|attempt| class(attempt) == (size, level));
    let mut board: Vec<_> = best_by(played, |attempt| &attempt.player).collect();
    board.sort_by(|(a, a_time), (b, b_time)| (a_time, a).cmp(&(b_time, b)));
    board
}

/// The player's best time on each puzzle.
pub(crate) fn best_times(attempts: &[Attempt], player: &Nickname) -> HashMap<Grid, Duration> {
    best_by(attempts.iter().filter(|attempt| attempt.player == *player), |attempt| &attempt.givens).collect()
}

fn best_by<'a, K: Clone + Eq + Hash + 'a>(
    attempts: impl Iterator<Item = &'a Attempt>,
    key: fn(&Attempt) -> &K,
) -> impl Iterator<Item = (K, Duration)> {
    let mut bests = HashMap::new();
    for attempt in attempts.filter(|attempt| attempt.is_unaided_win()) {
        let best = bests.entry(key(attempt)).or_insert(attempt.time);
        *best = attempt.time.min(*best);
    }
    bests.into_iter().map(|(key, best)| (key.clone(), best))
}

fn class(attempt: &Attempt) -> (Size, Option<Level>) {
    (attempt.givens.size(), attempt.level)
}

fn is_win(attempt: &Attempt) -> bool {
    attempt.outcome == Outcome::Done
}

fn median(mut times: Vec<Duration>) -> Option<Duration> {
    times.sort_unstable();
    let high = *times.get(times.len() / 2)?;
    let low = times[(times.len() - 1) / 2];
    Some(low + (high - low) / 2)
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use jiff::civil::date;
    use jiff::tz::offset;

    use super::*;
    use crate::record::samples::{grid, name, win};

    const EASY: Option<Level> = Some(Level::Easy);
    const fn seconds(count: u64) -> Duration {
        Duration::from_secs(count)
    }

    fn attempts() -> Vec<Attempt> {
        vec![
            win("Ada", 60),
            win("ADA", 40),
            Attempt { help: 1, ..win("Ada", 10) },
            Attempt { givens: grid("1.34342.4.21.243"), ..win("Ada", 90) },
            Attempt { outcome: Outcome::Tried, ..win("Ada", 5) },
            Attempt { outcome: Outcome::Revealed, level: Some(Level::Hard), ..win("Ada", 1) },
            win("Cy", 30),
            win("Ben", 30),
            Attempt { help: 2, ..win("Dee", 2) },
        ]
    }

    #[test]
    fn help_counts_as_a_win_but_never_as_a_best_time() {
        let easy = Score { size: Size::Four, level: EASY, won: 4, best: Some(seconds(40)), typical: Some(seconds(50)) };
        let hard = Score { size: Size::Four, level: Some(Level::Hard), won: 0, best: None, typical: None };
        assert_eq!(summary(&attempts(), &name("ada")), [easy, hard]);
    }

    #[test]
    fn the_scoreboard_is_fastest_first_and_then_by_name() {
        let expected = [(name("Ben"), seconds(30)), (name("Cy"), seconds(30)), (name("Ada"), seconds(40))];
        assert_eq!(scoreboard(&attempts(), Size::Four, EASY), expected);
        assert_eq!(scoreboard(&attempts(), Size::Six, EASY), []);
    }

    #[test]
    fn each_puzzle_has_its_own_best_time() {
        let expected = [(grid(".42.3....1.....4"), seconds(40)), (grid("1.34342.4.21.243"), seconds(90))];
        assert_eq!(best_times(&attempts(), &name("Ada")), expected.into());
    }

    #[test]
    fn a_win_with_a_wild_date_leaves_the_latest_weeks_as_they_are() {
        let chart = |dates: &[Timestamp]| {
            let wins: Vec<_> = dates.iter().map(|&finished_at| Attempt { finished_at, ..win("Ada", 10) }).collect();
            latest_weeks(&weekly(&wins, &name("Ada"), Size::Four, EASY, &TimeZone::UTC), date(2026, 3, 25), 3)
        };
        let at = |day: &str| format!("{day}T12:00Z").parse::<Timestamp>().unwrap();
        let (early, late, time) = (at("2026-03-03"), at("2026-03-17"), Some(seconds(10)));
        let expected = [(date(2026, 3, 2), time), (date(2026, 3, 9), None), (date(2026, 3, 16), time)];
        for wild in [at("2026-03-30"), at("2099-01-01"), at("1970-01-01"), Timestamp::MAX, Timestamp::MIN] {
            assert_eq!(chart(&[early, wild, late]), expected, "{wild}");
            assert_eq!(chart(&[wild]).last().unwrap().1, time, "{wild} alone");
        }
        assert_eq!(chart(&[]), []);
    }

    #[test]
    fn a_week_starts_on_the_local_monday() {
        let at = |when: &str, time| Attempt { finished_at: when.parse().unwrap(), ..win("Ada", time) };
        let wins = [at("2026-03-02T00:00Z", 10), at("2026-03-08T12:00Z", 30), at("2026-03-08T23:30Z", 80)];
        let weeks = |zone| weekly(&wins, &name("Ada"), Size::Four, EASY, &zone);
        let week = |day, typical, won| Week { monday: date(2026, 3, day), typical: seconds(typical), won };
        assert_eq!(weeks(TimeZone::UTC), [week(2, 30, 3)]);
        assert_eq!(weeks(TimeZone::fixed(offset(1))), [week(2, 20, 2), week(9, 80, 1)]);
    }
}
