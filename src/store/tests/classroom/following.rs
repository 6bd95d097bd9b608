//! Children, their work and the teacher's changes go from computer to computer.

use std::fs;
use std::time::{Duration, Instant};

use super::school::*;
use crate::class::samples::{list, played, played_on};
use crate::class::{Edit, Standing, Table};
use crate::config::{Backend, Config};
use crate::game::Game;
use crate::record::Avatar;
use crate::store::*;

fn names(store: &mut dyn Store) -> Vec<String> {
    store.players().unwrap().into_iter().map(|player| player.nickname.into()).collect()
}

fn journals(school: &School, computer: &str) -> Vec<Journal> {
    school.store(computer).unfinished(&name("Ada")).unwrap().into_iter().map(|game| game.journal).collect()
}

fn save(school: &School, computer: &str, game: &Game) {
    school.store(computer).save_game(&save_of(&name("Ada"), game)).unwrap();
    school.exchange(computer);
}

#[test]
fn without_a_class_nothing_is_written_and_a_class_needs_no_folder() {
    let home = Home::new(Backend::Text);
    let alone = Config { class_dir: None, ..config(home.root(), home.root(), Backend::Text) };
    assert_eq!(Classroom::open(&alone).exchange(), Ok(ClassState::default()));
    assert!(!home.path("data").exists());
    let attempt = home.settle("Ada");
    Classroom::open(&alone).change(vec![list(&["ada"])]).unwrap();
    let state = Classroom::open(&alone).read().unwrap();
    assert_eq!(state.work.attempts(state.class.unwrap().children[0].id)[0].id, attempt.id);
}

#[test]
fn attempts_replays_and_lessons_follow_but_no_name_path_or_outsider() {
    let school = School::new();
    let (mut store, games) = (school.store("one"), school.home.games());
    let [adas, outsiders] = ["Ada", "Uncle"].map(|player| attempt_in(&games, player, FIRST, Outcome::Done));
    store.record(&adas, &journal(3)).unwrap();
    store.record(&outsiders, &journal(3)).unwrap();
    store.save_player(&Player { lessons: ["rules".into()].into(), ..player("Ada") }).unwrap();
    store.save_game(&SavedGame { origin: adas.origin.clone(), ..saved("Ada", SECOND, 1) }).unwrap();
    school.exchange("one");

    assert_eq!(school.arrive("two", school.ada).lessons, ["rules".into()].into());
    let work = school.room("two").read().unwrap().work;
    assert_eq!(work.attempts(school.ada), [Attempt { origin: Origin::Typed, ..adas.clone() }]);
    assert_eq!(work.replay(adas.id), Some(journal(3)));
    assert_eq!(school.store("two").history(), Ok(vec![]));
    for private in ["Ada", "games.txt", "Uncle", &outsiders.id.to_string()] {
        assert_eq!(school.files_with("share/computers", private), [""; 0].map(std::path::PathBuf::from), "{private}");
    }
}

#[test]
fn a_game_goes_there_and_back_and_ends_everywhere() {
    let school = School::new();
    school.arrive("one", school.ada);
    let begun = played(&grid(FIRST), &[(0, true), (2, true)]);
    save(&school, "one", &begun);
    school.arrive("two", school.ada);
    assert_eq!(journals(&school, "two"), [begun.journal().clone()]);
    let further = played_on(begun, &[(3, true)]);
    save(&school, "two", &further);
    school.exchange("one");
    assert_eq!(journals(&school, "one"), [further.journal().clone()]);
    assert_eq!(school.logs().len(), 0, "moves are in no log");

    let ended_yesterday = Attempt { finished_at: jiff::Timestamp::now() - Duration::from_hours(24), ..win("Ada", 9) };
    school.store("two").record(&ended_yesterday, played_on(further, &[(1, true); 20]).journal()).unwrap();
    for computer in ["two", "one", "two"] {
        assert_eq!(school.exchange(computer).work.unfinished(school.ada), []);
        assert_eq!(journals(&school, computer), []);
    }
}

#[test]
fn a_game_played_two_ways_keeps_both_and_one_thrown_away_stays_away() {
    let (school, begun) = (School::new(), played(&grid(FIRST), &[(0, true)]));
    let ways = [("one", true), ("two", false)].map(|(computer, is_right)| {
        school.arrive(computer, school.ada);
        (computer, played_on(begun.clone(), &[(1, is_right)]))
    });
    ways.iter().for_each(|(computer, game)| save(&school, computer, game));
    school.exchange("one");
    for computer in ["one", "two"] {
        let kept = journals(&school, computer);
        assert!(kept.len() == 2 && ways.iter().all(|(_, game)| kept.contains(game.journal())));
    }
    school.store("one").discard_game(&name("Ada"), &grid(FIRST)).unwrap();
    for computer in ["one", "two", "one"] {
        school.exchange(computer);
    }
    assert_eq!(journals(&school, "one"), []);
}

#[test]
fn a_child_who_stares_at_a_board_is_stuck_until_they_get_on() {
    let school = School::new();
    let standing = || {
        let state = school.exchange("teacher");
        Table::of(&state.class.unwrap(), &state.work).rows[0].now.standing
    };
    school.arrive("one", school.ada);
    let mut room = school.room("one");
    // A computer that has only just started has no earlier instant.
    let Some(since) = Instant::now().checked_sub(Duration::from_mins(20)) else { return };
    room.sit(Some((school.ada, grid(FIRST))), since);
    room.exchange().unwrap();
    assert_eq!(standing(), Standing::Stuck);
    school.exchange("one");
    assert_eq!(standing(), Standing::Stuck, "another window on that computer changes nothing");
    let game = played(&grid(FIRST), &[(0, true)]);
    school.store("one").save_game(&save_of(&name("Ada"), &game)).unwrap();
    room.exchange().unwrap();
    assert_eq!(standing(), Standing::Playing);
    school.store("one").record(&Attempt { help: 3, ..win("Ada", 9) }, game.journal()).unwrap();
    (0..2).for_each(|_| _ = room.exchange().unwrap());
    assert_eq!(standing(), Standing::DoneWithHelp);
}

#[test]
fn players_are_renamed_and_hidden_as_the_class_says() {
    let school = School::new();
    let (adas, bens) = (school.win("one", school.ada), school.win("one", school.ben));
    let owners = || school.store("one").history().unwrap().into_iter().map(|one| (one.id, String::from(one.player)));
    let renamings = [(school.ada, "X"), (school.ben, "Ada"), (school.ada, "Ben")];
    school.edit(renamings.map(|(child, new)| Edit::Rename(child, name(new))).into());
    school.exchange("one");
    assert_eq!(owners().collect::<Vec<_>>(), [(adas.id, "Ben".into()), (bens.id, "Ada".into())]);

    school.store("one").save_player(&player("Eve")).unwrap();
    school.store("one").record(&win("Eve", 1), &journal(1)).unwrap();
    let edits =
        [Edit::Rename(school.ada, name("Eve")), Edit::SetAvatar(school.ada, Avatar::Bike), Edit::Remove(school.ben)];
    school.edit(edits.into());
    school.exchange("one");
    assert_eq!(names(school.store("one").as_mut()), ["Eve", "Eve 2"]);
    assert_eq!(school.store("one").players().unwrap()[0].avatar, Avatar::Bike);
    assert_eq!(school.seen(school.ada).len(), 1);
    school.edit(vec![Edit::BringBack(school.ben)]);
    school.exchange("one");
    assert_eq!(names(school.store("one").as_mut()), ["Ada", "Eve", "Eve 2"]);
}

#[test]
fn an_erased_child_is_gone_from_every_computer_after_its_next_exchange() {
    for backend in Backend::ALL {
        let school = School::on(backend);
        let (adas, bens) =
            ([school.win("one", school.ada), school.win("two", school.ada)], school.win("one", school.ben));
        save(&school, "one", &played(&grid(SECOND), &[(0, true)]));
        school.exchange("two");
        school.exchange("teacher");
        for file in files_in(&school.share()) {
            fs::copy(&file, file.with_added_extension("conflict1")).unwrap();
        }
        school.edit(vec![Edit::Erase(school.ada), list(&["Cy"])]);
        for computer in ["one", "two"] {
            school.exchange(computer);
        }
        for trace in ["Ada", SECOND, &adas[0].id.to_string(), &adas[1].id.to_string()] {
            assert_eq!(school.files_with("", trace), [""; 0].map(std::path::PathBuf::from), "{trace}");
        }
        assert!(school.files_with("", &school.ada.to_string()).iter().all(|file| file.ends_with("class.json")));
        assert_eq!(school.seen(school.ben), [bens]);
    }
}

#[test]
fn a_log_that_comes_before_the_list_is_read_again_after_it() {
    let school = School::new();
    let (list_file, old) = (school.share().join("class.json"), fs::read(school.share().join("class.json")).unwrap());
    school.exchange("two");
    school.edit(vec![list(&["Cy"])]);
    let cy = school.exchange("one").class.unwrap().children[2].id;
    let attempt = school.win("one", cy);
    fs::write(list_file, old).unwrap();
    assert_eq!(school.exchange("two").work.attempts(cy), []);
    assert_eq!(school.exchange("one").class.unwrap().children.len(), 3, "a late copy takes nobody away");
    school.exchange("teacher");
    assert_eq!(school.exchange("two").work.attempts(cy), [attempt]);
}

#[test]
fn a_lost_or_torn_local_copy_is_read_again_even_after_a_time_offline() {
    let school = School::new();
    let attempts = [school.win("one", school.ada), school.win("one", school.ada)];
    let (copy, away) = (school.home.path("teacher/data/class/work.jsonl"), school.home.path("away"));
    for kept in [0, 700, 10] {
        assert_eq!(school.seen(school.ada), attempts);
        fs::write(&copy, &fs::read(&copy).unwrap()[..kept]).unwrap();
        fs::rename(school.share(), &away).unwrap();
        school.room("teacher").exchange().unwrap();
        fs::rename(&away, school.share()).unwrap();
    }
    assert_eq!(school.seen(school.ada), attempts);
}

#[test]
fn a_chosen_folder_can_be_left_and_chosen_again() {
    let school = School::new();
    let attempt = school.win("one", school.ada);
    save(&school, "one", &played(&grid(SECOND), &[(0, true)]));
    let settings = Config { class_dir: None, ..config(&school.home.path("two"), &school.share(), Backend::Text) };
    let mut room = Classroom::open(&settings);
    for _ in 0..2 {
        room.choose_folder(Some(&school.share())).unwrap();
        let work = room.exchange().unwrap().work;
        assert_eq!((work.attempts(school.ada), work.unfinished(school.ada).len()), (&[attempt.clone()][..], 1));
        assert_eq!(room.choose_folder(None), Ok(ClassState::default()));
    }
    room.choose_folder(Some(school.home.root())).unwrap();
    assert_eq!(school.room("two").read().unwrap().folder, Some(school.share()), "class_dir outranks the choice");
}

#[test]
fn the_stored_samples_open_whole() {
    let home = Home::new(Backend::Text);
    copy_folder(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2/classroom"), home.root());
    // The first has only its own copy, and the second only the class folder.
    for (computer, folder) in [("pupil", "nowhere"), ("new", "share")] {
        let mut room = Classroom::open(&config(&home.path(computer), &home.path(folder), Backend::Text));
        let state = room.exchange().unwrap();
        let class = state.class.unwrap();
        let (ada, table) = (class.children[0].id, table_csv(&Table::of(&class, &state.work)));
        assert_eq!(table, include_str!("../../../../tests/fixtures/v2/classroom/table.csv"));
        assert_eq!(state.work.replay(state.work.attempts(ada)[0].id), Some(journal(2)));
        assert_eq!((state.work.unfinished(ada).len(), class.erased.len(), room.take_warnings()), (1, 1, vec![]));
    }
}

#[test]
fn two_classes_that_share_a_computer_keep_their_adas_apart() {
    let (first, second) = (School::new(), School::new());
    let mut room =
        Classroom::open(&Config { class_dir: None, ..config(&first.home.path("lab"), &first.share(), Backend::Text) });
    for school in [&first, &second, &first] {
        room.choose_folder(None).unwrap();
        room.choose_folder(Some(&school.share())).unwrap();
        room.exchange().unwrap();
        room.admit(school.ada).unwrap();
        first.store("lab").record(&win("Ada", 5), &journal(1)).unwrap();
        room.exchange().unwrap();
    }
    assert_eq!([&first, &second].map(|school| school.seen(school.ada).len()), [2, 1]);
    let history = first.store("lab").history().unwrap();
    assert_eq!(history.iter().map(|attempt| attempt.player == name("Ada")).collect::<Vec<_>>(), [true, false, true]);
}
