//! A logout or a crash sends no close request, and nothing that the window has shown may need one.

use std::sync::Arc;
use std::thread;

use super::school::{School, kind, plan};
use super::window::{GAMES, Window, folder_with};
use crate::class::Standing;
use crate::game::Lesson;
use crate::ui::input::Command;
use crate::ui::state::Action;

impl Window {
    /// The next run, after one that was not asked to close and whose destructors never ran.
    fn after_a_sudden_end(self, nickname: &str) -> Self {
        let folder = self.folder.clone();
        std::mem::forget(self.app);
        let mut window = Self::open(folder);
        window.sign_in(nickname);
        window
    }
}

#[test]
fn marks_moves_preferences_lessons_and_a_draft_need_no_close_request() {
    for backend in ["text", "sqlite"] {
        let mut window = Window::open(folder_with(GAMES, backend));
        window.sign_in("Ada");
        window.click("Game 2");
        window.win();
        let mut window = window.after_a_sudden_end("Ada");
        assert!(window.read("games.txt").contains("done: Ada"));
        assert_eq!(window.app.session.history.len(), 1);

        window.send(Action::Learnt(Lesson::ALL[1]));
        window.send(Command::LargeBoard);
        let mut window = window.after_a_sudden_end("Ada");
        assert!(window.app.session.preferences().large_board);
        assert!(window.app.session.player().unwrap().lessons.contains(Lesson::ALL[1].name()));

        window.click("Game 1");
        window.write("1");
        let mut window = window.after_a_sudden_end("Ada");
        window.click("Game 1");
        assert_eq!(window.digits(), "142.3....1.....4");

        window.send(Command::TypeIn);
        window.click_id("size-4");
        window.write("042");
        let mut window = window.after_a_sudden_end("Ada");
        window.send(Command::TypeIn);
        assert_eq!(window.app.status().puzzle.unwrap().to_string(), ".42.............");
    }
}

#[test]
fn a_long_think_loses_less_than_half_a_minute_from_the_clock() {
    for (thought, kept) in [(29, 0), (30, 30), (100, 90)] {
        let mut window = Window::playing(1);
        window.write("1");
        window.wait(thought);
        let mut window = window.after_a_sudden_end("Ada");
        window.click("Game 1");
        assert_eq!(window.game().time().as_secs(), kept);
    }
}

#[test]
fn a_win_that_had_not_reached_the_class_folder_gets_there_in_the_next_run() {
    let mut school = School::with(plan(kind(), 1));
    let mut window = school.seat("Ada");
    window.click_id("task-play");
    window.app.class.worker.as_ref().unwrap().go_by(Arc::new(|_| {
        loop {
            thread::park()
        }
    }));
    window.waits_for_the_class_folder = false;
    window.win();
    assert_eq!(school.standing("Ada"), Standing::Playing);
    let _next = window.after_a_sudden_end("Ben");
    assert_eq!(school.standing("Ada"), Standing::DoneAlone);
}
