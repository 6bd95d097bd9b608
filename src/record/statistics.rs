//! The figures of the score screens. Best times count only games won without help; typical times count every win.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Attempt, Category, Nickname, Outcome};
use crate::engine::Grid;

/// How one player has done in one category.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) category: Category,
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

/// A score for each category that the player has attempted: classic before the variants, and then smallest and easiest first.
pub(crate) fn summary(attempts: &[Attempt], player: &Nickname) -> Vec<Score> {
    let mut groups: BTreeMap<_, Vec<&Attempt>> = BTreeMap::new();
    for attempt in attempts.iter().filter(|attempt| attempt.player == *player) {
        groups.entry(attempt.category()).or_default().push(attempt);
    }
    let score = |(category, group): (_, Vec<&Attempt>)| {
        let times: Vec<_> = group.iter().filter(|attempt| is_win(attempt)).map(|attempt| attempt.time).collect();
        let best = group.iter().filter(|attempt| attempt.is_unaided_win()).map(|attempt| attempt.time).min();
        Score { category, won: times.len(), best, typical: median(times) }
    };
    groups.into_iter().map(score).collect()
}

/// The weeks in which the player won in this category, oldest first.
pub(crate) fn weekly(attempts: &[Attempt], player: &Nickname, category: Category, zone: &TimeZone) -> Vec<Week> {
    let counts = |attempt: &&Attempt| is_win(attempt) && attempt.category() == category && attempt.player == *player;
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

/// Each player's best time in this category, fastest first.
pub(crate) fn scoreboard(attempts: &[Attempt], category: Category) -> Vec<(Nickname, Duration)> {
    let played = attempts.iter().filter(|attempt| attempt.category() == category);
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
    use crate::engine::rules::{Cage, Chess, Diagonal};
    use crate::engine::{Cell, Level, Rule, Rules, Size, Variant};
    use crate::game::PuzzleKind;
    use crate::record::samples::{grid, name, win};

    fn classic(size: Size, level: Level) -> Category {
        PuzzleKind::new(size, level).into()
    }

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
        let easy = Score {
            category: classic(Size::Four, Level::Easy),
            won: 4,
            best: Some(seconds(40)),
            typical: Some(seconds(50)),
        };
        let hard = Score { category: classic(Size::Four, Level::Hard), won: 0, best: None, typical: None };
        assert_eq!(summary(&attempts(), &name("ada")), [easy, hard]);
    }

    #[test]
    fn the_scoreboard_is_fastest_first_and_then_by_name() {
        let expected = [(name("Ben"), seconds(30)), (name("Cy"), seconds(30)), (name("Ada"), seconds(40))];
        assert_eq!(scoreboard(&attempts(), classic(Size::Four, Level::Easy)), expected);
        assert_eq!(scoreboard(&attempts(), classic(Size::Six, Level::Easy)), []);
    }

    #[test]
    fn each_variant_has_its_own_scores_and_other_rules_share_theirs() {
        let under = |rules: &[Rule], time| {
            let rules = Rules::new(Size::Four, rules.to_vec()).unwrap();
            Attempt { givens: Grid::under(rules), ..win("Ada", time) }
        };
        let cage = |sum| Rule::from(Cage { cells: vec![Cell::at(0, 0), Cell::at(0, 1)], sum: Some(sum) });
        let wins = [
            under(&[cage(3)], 9),
            under(&[cage(4)], 8),
            under(&[Diagonal::Rising.into()], 7),
            under(&[cage(3), Diagonal::Rising.into()], 6),
            under(&[Chess::King.into()], 5),
            win("Ada", 60),
        ];
        let line = |score: &Score| format!("{} {} {:?}", score.category.name(), score.won, score.best.unwrap());
        let lines: Vec<_> = summary(&wins, &name("Ada")).iter().map(line).collect();
        assert_eq!(lines, ["4-easy 1 60s", "diagonal-4-easy 1 7s", "killer-4-easy 2 8s", "other-4-easy 2 5s"]);
        let killer = PuzzleKind::new(Size::Four, Level::Easy).with_variant(Some(Variant::Killer));
        assert_eq!(scoreboard(&wins, killer.into()), [(name("Ada"), seconds(8))]);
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
            latest_weeks(
                &weekly(&wins, &name("Ada"), classic(Size::Four, Level::Easy), &TimeZone::UTC),
                date(2026, 3, 25),
                3,
            )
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
        let weeks = |zone| weekly(&wins, &name("Ada"), classic(Size::Four, Level::Easy), &zone);
        let week = |day, typical, won| Week { monday: date(2026, 3, day), typical: seconds(typical), won };
        assert_eq!(weeks(TimeZone::UTC), [week(2, 30, 3)]);
        assert_eq!(weeks(TimeZone::fixed(offset(1))), [week(2, 20, 2), week(9, 80, 1)]);
    }
}
