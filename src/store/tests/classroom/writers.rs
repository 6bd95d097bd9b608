//! No file of the class folder has two writers, and each writer mends its own.

use std::fs;

use super::school::*;
use crate::class::Edit;
use crate::class::samples::list;

#[test]
fn only_the_teachers_computer_changes_the_class_until_another_takes_over() {
    let school = School::new();
    school.exchange("one");
    let refusal = school.room("one").change(vec![list(&["Cy"])]).unwrap_err();
    assert!(refusal.to_string().starts_with("Only the teacher’s computer"));
    school.room("teacher").change(vec![Edit::NameClass("lost".into()); 5]).unwrap();
    assert!(school.room("one").take_over().unwrap().is_teachers);
    school.room("one").change(vec![Edit::NameClass("3b".into())]).unwrap();
    school.exchange("one");
    let old = school.exchange("teacher");
    assert_eq!((old.is_teachers, old.class.unwrap().name.as_str()), (false, "3b"));
}

#[test]
fn a_second_class_leaves_the_folder_alone() {
    let school = School::new();
    let contents = || files_in(&school.share()).iter().map(|file| fs::read(file).unwrap()).collect::<Vec<_>>();
    let (before, mut other) = (contents(), school.room("other"));
    other.change(vec![list(&["Xia"])]).unwrap();
    let state = other.exchange().unwrap();
    assert!(trouble(&state).starts_with("Another class is using") && state.is_teachers);
    assert_eq!(contents(), before);
}

#[test]
fn a_copied_data_folder_is_another_computer() {
    let school = School::new();
    school.win("teacher", school.ada);
    copy_folder(&school.home.path("teacher"), &school.home.path("copy"));
    school.win("copy", school.ada);
    assert_eq!(
        (school.exchange("copy").is_teachers, school.logs().len(), school.seen(school.ada).len()),
        (false, 2, 2)
    );
}

#[test]
fn twins_from_one_disk_image_part_even_if_both_have_written() {
    for have_both_written in [false, true] {
        let school = School::new();
        let path = |name| school.home.path(name);
        // The twins take turns at one path on one machine, so nothing tells them apart.
        let swap = || {
            [("one", "spare"), ("twin", "one"), ("spare", "twin")].map(|(a, b)| fs::rename(path(a), path(b)).unwrap())
        };
        school.win("one", school.ada);
        copy_folder(&path("one"), &path("twin"));
        copy_folder(&school.share(), &path("late"));
        school.win("one", school.ada);
        swap();
        if have_both_written {
            copy_folder(&path("late"), &school.share());
        }
        school.win("one", school.ben);
        for _ in 0..2 {
            swap();
            school.win("one", school.ben);
        }
        assert_eq!([school.logs().len(), school.seen(school.ada).len(), school.seen(school.ben).len()], [2, 2, 3]);
    }
}

#[test]
fn two_windows_on_one_computer_stay_one_writer() {
    let school = School::new();
    school.arrive("one", school.ada);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let (mut room, mut store) = (school.room("one"), school.store("one"));
                for seconds in 0..15 {
                    store.record(&win("Ada", seconds), &journal(2)).unwrap();
                    room.exchange().unwrap();
                }
            });
        }
    });
    school.exchange("one");
    assert_eq!((school.logs().len(), school.seen(school.ada).len()), (1, 30));
}

#[test]
fn a_log_that_is_cut_rolled_back_or_deleted_is_made_whole() {
    let school = School::new();
    let attempts = [school.win("one", school.ada), school.win("one", school.ada)];
    let (log, mut room) = (school.logs().remove(0), school.room("one"));
    let whole = fs::read(&log).unwrap();
    let line = whole.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    let holed = [&whole[..50], &[0; 20], &whole[70..]].concat();
    for (case, left) in
        [Some(&whole[..line]), Some(&whole[..line + 99]), Some(&[]), Some(&holed), None].iter().enumerate()
    {
        room.exchange().unwrap();
        left.map_or_else(|| fs::remove_file(&log), |left| fs::write(&log, left)).unwrap();
        // Some file systems stamp in steps of milliseconds.
        _ = fs::File::options().write(true).open(&log).and_then(|file| file.set_modified(std::time::UNIX_EPOCH));
        let reader = format!("reader {case}");
        school.exchange(&reader);
        room.exchange().unwrap();
        assert_eq!(school.exchange(&reader).work.attempts(school.ada), attempts, "{case}");
        assert_eq!(fs::read(&log).unwrap().len(), whole.len());
    }
}

#[test]
fn a_drive_that_is_not_there_is_never_written_and_is_caught_up_with() {
    let school = School::new();
    school.arrive("one", school.ada);
    fs::rename(school.share(), school.home.path("away")).unwrap();
    school.store("one").record(&win("Ada", 5), &journal(1)).unwrap();
    for computer in ["teacher", "one", "new"] {
        assert!(trouble(&school.room(computer).exchange().unwrap()).ends_with("is out of reach."));
    }
    fs::create_dir(school.share()).expect("nobody has made the folder");
    for computer in ["teacher", "one", "new"] {
        trouble(&school.room(computer).exchange().unwrap());
    }
    fs::remove_dir(school.share()).expect("nobody has written in the mount point");
    assert_eq!(school.room("one").read().unwrap().work.attempts(school.ada).len(), 1);
    fs::rename(school.home.path("away"), school.share()).unwrap();
    school.exchange("one");
    assert_eq!(school.seen(school.ada).len(), 1);
}

#[test]
fn a_trip_that_hangs_holds_up_nothing_and_undoes_nothing() {
    let school = School::new();
    let attempt = school.win("one", school.ada);
    let mut room = school.room("teacher");
    let hanging = room.pack().unwrap().unwrap();
    school.store("teacher").save_game(&saved("Ben", FIRST, 2)).unwrap();
    school.room("teacher").change(vec![Edit::Erase(school.ada)]).unwrap();
    assert_eq!(room.unpack(hanging.make()).unwrap().class.unwrap().children.len(), 1);
    assert!(school.files_with("teacher", &attempt.id.to_string()).is_empty());
}

#[test]
fn an_exchange_with_no_news_writes_nothing() {
    let school = School::new();
    school.win("one", school.ada);
    school.store("one").save_game(&saved("Ada", SECOND, 1)).unwrap();
    let mut rooms = ["one", "teacher"].map(|computer| school.room(computer));
    let mut round = || {
        let works = rooms.each_mut().map(|room| room.exchange().unwrap().work);
        std::thread::sleep(std::time::Duration::from_millis(20));
        let stamp = |file: std::path::PathBuf| (fs::metadata(&file).unwrap().modified().unwrap(), file);
        (works, files_in(school.home.root()).into_iter().map(stamp).collect::<Vec<_>>())
    };
    let [_, _, before, after] = [(); 4].map(|()| round());
    assert_eq!(before.1, after.1);
    assert!(std::sync::Arc::ptr_eq(&before.0[1], &after.0[1]));
}
