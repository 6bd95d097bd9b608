//! The rules of a class.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::samples::{class, id, list, played};
use super::*;
use crate::engine::{Cancel, Grid, Level, Seed, Size, Technique};
use crate::game::{Game, Help, Journal, PuzzleKind, Stage};
use crate::record::samples::{grid, name, win};
use crate::record::{Attempt, Origin, Outcome, SavedGame};

const FIRST: &str = ".42.3....1.....4";
const SECOND: &str = "1.34342.4..22143";

fn names(class: &Class) -> Vec<&str> {
    class.children.iter().map(|child| child.name.as_str()).collect()
}

fn plan(supply: Supply, count: usize, is_different_for_each: bool) -> TaskPlan {
    TaskPlan { audience: Audience::Class, supply, count, is_different_for_each, due: None, help_limit: None }
}

fn set(class: &mut Class, plan: TaskPlan) {
    class.apply(Edit::SetTask(plan.make(class, Seed::new(1), &Cancel::new()).unwrap())).unwrap();
}

fn file(games: &[&str]) -> Supply {
    Supply::File { title: "week 1".into(), games: games.iter().map(|line| grid(line)).collect() }
}

#[test]
fn children_of_one_name_are_told_apart_and_each_has_a_picture() {
    let longest = "A".repeat(24);
    let mut class = class(&["Ada", "ada", "Ada\u{200B}", &longest, &longest]);
    assert_eq!(names(&class), [&format!("{} 2", &longest[..22]), &longest, "Ada", "ada 2", "Ada 3"]);
    (0..27).for_each(|_| class.apply(list(&["Ben"])).unwrap());
    assert_eq!(class.children.iter().map(|child| child.avatar).collect::<HashSet<_>>().len(), 32);
    let freed = class.children[7].clone();
    class.apply(Edit::Remove(freed.id)).unwrap();
    class.apply(list(&["Cy"])).unwrap();
    assert_eq!(class.child_named(&name("Cy")).unwrap().avatar, freed.avatar);
}

#[test]
fn the_same_list_again_adds_only_its_newcomers() {
    let mut class = class(&["Ada/Red", "Ada/Blue", "Ben/Red"]);
    class.apply(list(&["Ada", "Ada/RED", "Ben/Blue", "Cy"])).unwrap();
    let groups: Vec<_> = class.children.iter().map(|child| child.group.as_ref().map(Group::as_str)).collect();
    assert_eq!(names(&class), ["Ada", "Ada 2", "Ben", "Cy"]);
    assert_eq!(groups, [Some("Red"), Some("Red"), Some("Blue"), None]);
    class.apply(list(&["Ben", "Dee"])).unwrap();
    assert_eq!(names(&class), ["Ada", "Ada 2", "Ben", "Ben 2", "Cy", "Dee"]);
}

#[test]
fn an_edit_that_is_refused_changes_nothing() {
    let mut class = class(&["Ada", "Ben"]);
    let (before, crowd) = (class.clone(), (0..499).map(|number| format!("Kid {number}")).collect::<Vec<_>>());
    let crowd = list(&crowd.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(class.apply(crowd), Err(ClassError::TooManyChildren));
    assert_eq!(class.apply(Edit::Rename(id(&before, "Ada"), name("BEN"))), Err(ClassError::NameTaken(name("Ben"))));
    assert_eq!(class.apply(Edit::NameClass("3b\n4c".into())), Err(ClassError::BadTitle));
    assert_eq!(class, before);
}

#[test]
fn nothing_but_the_id_is_left_of_an_erased_child() {
    let mut class = class(&["Ada", "Ben"]);
    let ada = id(&class, "Ada");
    set(&mut class, plan(Supply::Stage(Stage::FIRST), 2, true));
    set(&mut class, TaskPlan { audience: Audience::Child(ada), ..plan(file(&[FIRST]), 1, false) });
    class.apply(Edit::Erase(ada)).unwrap();
    let stored = serde_json::to_string(&class).unwrap();
    assert_eq!((stored.matches(&ada.to_string()).count(), stored.contains("Ada"), class.tasks.len()), (1, false, 1));
}

#[test]
fn each_child_gets_different_puzzles_even_one_who_joins_later() {
    for supply in [Supply::Stage(Stage::FIRST), Supply::Kind(PuzzleKind::new(Size::Four, Level::Hard))] {
        let mut class = class(&["Ada/Red", "Ben/Red", "Cy"]);
        set(&mut class, TaskPlan { audience: Audience::Group("red".parse().unwrap()), ..plan(supply, 60, true) });
        let adas = class.tasks[0].puzzles_of(id(&class, "Ada")).to_vec();
        class.apply(list(&["Dee/Red"])).unwrap();
        class.top_up(Seed::new(2), &Cancel::new()).unwrap();
        let lists: Vec<_> = class.children.iter().map(|child| class.tasks[0].puzzles_of(child.id)).collect();
        assert_eq!(lists.iter().map(|list| list.len()).collect::<Vec<_>>(), [60, 60, 0, 60]);
        assert_eq!((lists.concat().into_iter().collect::<HashSet<_>>().len(), lists[0]), (180, &adas[..]));
    }
}

#[test]
fn a_file_gives_only_games_that_can_be_played() {
    let (mut class, ill_posed) = (class(&["Ada", "Ben"]), ".42.............");
    set(&mut class, plan(file(&[FIRST, ill_posed, FIRST, SECOND]), usize::MAX, false));
    set(&mut class, plan(file(&[FIRST, SECOND]), 1, true));
    let bens: Vec<_> = class.tasks_of(&class.children[1]).map(|(_, puzzles)| puzzles.to_vec()).collect();
    assert_eq!(bens, [vec![grid(FIRST), grid(SECOND)], vec![grid(SECOND)]]);
    let make = |plan: TaskPlan| plan.make(&class, Seed::new(1), &Cancel::new());
    assert_eq!(make(plan(file(&[ill_posed]), 1, false)), Err(ClassError::NoPuzzles));
    assert_eq!(make(plan(Supply::Stage(Stage::FIRST), 1001, false)), Err(ClassError::TooManyPuzzles));
}

/// Ada's attempts in order, her unfinished game at the first puzzle, and how long she has looked at it since.
fn work(class: &Class, attempts: &[(Attempt, Journal)], game: Option<&Game>, idle: Option<u32>) -> ClassWork {
    let (ada, givens) = (id(class, "Ada"), grid(FIRST));
    let records: Vec<_> = (1..).zip(attempts).map(|(turn, (one, moves))| Record::new(ada, turn, one, moves)).collect();
    let games = game.map(|game| Unfinished::of(&saved(game))).into_iter().collect();
    let moves = game.map_or(0, Game::revision);
    let look = idle.map(|idle| Look { turn: 1, givens, moves, idle, is_over: false });
    let desk = Desk([(ada, Place { games, look, ..Place::default() })].into());
    ClassWork::merge(class, records.iter().rev().chain(&records), [&desk, &desk])
}

fn saved(game: &Game) -> SavedGame {
    let (givens, journal) = (game.puzzle().givens().clone(), game.journal().clone());
    SavedGame {
        player: name("Ada"),
        origin: Origin::Random,
        givens,
        level: None,
        journal,
        saved_at: Default::default(),
    }
}

fn ended(outcome: Outcome, help: u32) -> (Attempt, Journal) {
    (Attempt { outcome, help, ..win("Ada", 30) }, Journal::default())
}

#[test]
fn standings_at_one_puzzle() {
    use Outcome::{Done, Revealed, Tried};
    use Standing::*;
    let (class, task) = (class(&["Ada"]), [grid(FIRST)]);
    let steady = played(&task[0], &[(0, true), (240, true), (240, true)]);
    let flailing = played(&task[0], &[(0, true), (150, false), (160, false)]);
    let cases = [
        (vec![], None, None, NotStarted),
        (vec![], None, Some(270), Playing),
        (vec![], None, Some(1200), Stuck),
        (vec![], Some(&steady), Some(270), Playing),
        (vec![], Some(&steady), Some(300), Stuck),
        (vec![], Some(&flailing), None, Stuck),
        (vec![ended(Tried, 0)], None, None, Playing),
        (vec![ended(Tried, 0), ended(Tried, 0)], Some(&steady), None, Stuck),
        (vec![ended(Tried, 0), ended(Tried, 0), ended(Revealed, 0)], Some(&steady), None, Playing),
        (vec![ended(Tried, 0), ended(Tried, 0), ended(Done, 0)], None, None, DoneAlone),
        (vec![ended(Done, 1)], None, None, DoneWithHelp),
        (vec![ended(Revealed, 0), ended(Done, 0)], None, None, DoneWithHelp),
    ];
    for (case, (mut attempts, game, idle, expected)) in cases.into_iter().enumerate() {
        // Each attempt is a day earlier by the clock than the one before.
        for (days, (attempt, _)) in (0..).zip(&mut attempts) {
            attempt.finished_at -= Duration::from_hours(24 * days);
        }
        let (work, ada) = (work(&class, &attempts, game, idle), id(&class, "Ada"));
        assert_eq!((work.progress(ada, &task).standing, work.free_play(ada).standing), (expected, expected), "{case}");
    }
    assert_eq!(work(&class, &[ended(Revealed, 0)], None, None).progress(id(&class, "Ada"), &task).standing, Stuck);
}

#[test]
fn a_task_is_done_alone_only_if_every_puzzle_is() {
    let (class, task) = (class(&["Ada"]), [grid(FIRST), grid(SECOND)]);
    let second = |help| (Attempt { givens: grid(SECOND), help, ..win("Ada", 5) }, Journal::default());
    let standing = |attempts: &[_]| work(&class, attempts, None, None).progress(id(&class, "Ada"), &task).standing;
    assert_eq!(standing(&[second(0)]), Standing::Playing);
    assert_eq!(standing(&[second(0), ended(Outcome::Done, 0)]), Standing::DoneAlone);
    assert_eq!(standing(&[second(9), ended(Outcome::Done, 0)]), Standing::DoneWithHelp);
}

#[test]
fn idle_time_adds_up_over_sittings_and_starts_again_with_a_move() {
    let (ada, givens, start): (_, Grid, _) = (id(&class(&["Ada"]), "Ada"), grid(FIRST), Instant::now());
    let at = |seconds| start + Duration::from_secs(seconds);
    let first = Sitting::new(ada, givens.clone(), start).look(None, None, None, &[], at(100));
    let mut sitting = Sitting::new(ada, givens.clone(), at(5000));
    let second = sitting.look(None, None, Some(&first), &[], at(5059));
    let third = sitting.look(None, Some(second.clone()), Some(&second), &[], at(5061));
    let moved = [saved(&played(&givens, &[(0, true)]))];
    let fourth = sitting.look(None, Some(third.clone()), Some(&third), &moved, at(5200));
    assert_eq!(
        [first, second, third, fourth].map(|look| (look.turn, look.idle)),
        [(1, 90), (2, 120), (2, 150), (3, 0)]
    );
}

#[test]
fn only_games_with_trouble_tell_what_is_hard() {
    let (class, givens) = (class(&["Ada"]), grid(SECOND));
    let mut helped = played(&givens, &[]);
    helped.take_help(Help::Hint);
    let games = [played(&givens, &[(0, true)]), played(&givens, &[(0, false)]), helped];
    let attempts = games.map(|game| (Attempt { givens: givens.clone(), ..win("Ada", 9) }, game.journal().clone()));
    let found = work(&class, &attempts, None, None).difficulties(id(&class, "Ada"), &Cancel::new());
    assert_eq!(found, [Difficulty { technique: Technique::LastCell, games: 2, example: attempts[2].0.id }]);
}

#[test]
fn a_game_that_is_still_wrong_shows_what_is_hard_and_counts_once() {
    let (class, givens) = (class(&["Ada"]), grid(SECOND));
    let journal = played(&givens, &[(0, false)]).journal().clone();
    let check = |outcome| (Attempt { givens: givens.clone(), outcome, ..win("Ada", 9) }, journal.clone());
    for outcomes in [[Outcome::Tried, Outcome::Tried], [Outcome::Tried, Outcome::Done]] {
        let attempts = outcomes.map(check);
        let found = work(&class, &attempts, None, None).difficulties(id(&class, "Ada"), &Cancel::new());
        assert_eq!(found, [Difficulty { technique: Technique::LastCell, games: 1, example: attempts[1].0.id }]);
    }
}

#[test]
fn work_comes_back_whole_from_its_stored_form() {
    let (class, game) = (class(&["Ada"]), played(&grid(FIRST), &[(0, true), (3, false)]));
    let work = work(&class, &[(ended(Outcome::Tried, 2).0, game.journal().clone())], Some(&game), Some(60));
    let stored: SharedWork = serde_json::from_str(&serde_json::to_string(&work.to_shared()).unwrap()).unwrap();
    assert_eq!(ClassWork::merge(&class, &stored.records, [&stored.desk]), work);
}

#[test]
fn a_row_tells_of_the_task_in_hand_before_a_later_one() {
    let mut class = class(&["Ada"]);
    set(&mut class, plan(file(&[FIRST]), 1, false));
    set(&mut class, plan(file(&[SECOND]), 1, false));
    let now = |idle| Table::of(&class, &work(&class, &[], None, idle)).rows[0].now.standing;
    assert_eq!([now(None), now(Some(0)), now(Some(600))], [Standing::NotStarted, Standing::Playing, Standing::Stuck]);
}
