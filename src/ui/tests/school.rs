//! A teacher's computer, and others that share its class folder.

use tempfile::TempDir;

use super::window::{Window, computer_at};
use crate::class::samples::{id, list};
use crate::class::{Audience, ChildId, Edit, Standing, Supply, Table, TaskPlan};
use crate::engine::{Cancel, Level, Seed, Size};
use crate::game::PuzzleKind;
use crate::ui::screen::Screen;
use crate::ui::state::Action;
use crate::ui::work::ClassRequest;

const THIRTY: &str = "Ada,Ben,Chloé,Dmitri,Elif,Finn,Grace,Hamza,Isla,Jakub,Keira,Luca,Maximilian Berger,Noor,Oskar,\
    Priya,Quinn,Rosa,Sam K,Sam T,Tariq,Uma,Viktor,Wen,Ximena,Yusuf,Zoë,Anna-Lena,Bartholomew,Charlotte";

/// Dealt round into these groups.
pub(super) fn thirty(groups: &[&str]) -> Edit {
    let mut groups = groups.iter().cycle();
    let line = |name: &str| groups.next().map_or(name.to_owned(), |group| format!("{name}/{group}"));
    let lines: Vec<_> = THIRTY.split(',').map(line).collect();
    list(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

pub(super) fn kind() -> Supply {
    Supply::Kind(PuzzleKind::new(Size::Four, Level::Easy))
}

/// The same puzzles for the whole class, with no date and no limit.
pub(super) fn plan(supply: Supply, count: usize) -> TaskPlan {
    TaskPlan { audience: Audience::Class, supply, count, is_different_for_each: false, due: None, help_limit: None }
}

impl Window {
    pub(super) fn edit(&mut self, edit: Edit) {
        self.send(Action::Class(ClassRequest::Edit(vec![edit])));
    }

    pub(super) fn set_task(&mut self, plan: TaskPlan) {
        let class = self.app.session.class().unwrap();
        let task = plan.make(class, Seed::new(100 * class.revision), &Cancel::new()).unwrap();
        self.edit(Edit::SetTask(task));
    }

    pub(super) fn is_at_the_task(&self) -> bool {
        matches!(self.app.screens.current, Screen::Task(_))
    }

    pub(super) fn value_of(&mut self, id: &str) -> String {
        self.control(id).description.state.value
    }
}

pub(super) struct School {
    pub(super) teacher: Window,
    pub(super) folder: TempDir,
}

impl School {
    /// Of Ada, Ben and Cat.
    pub(super) fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let mut teacher = computer_at(folder.path());
        teacher.edit(list(&["Ada", "Ben", "Cat"]));
        Self { teacher, folder }
    }

    pub(super) fn with(plan: TaskPlan) -> Self {
        let mut school = Self::new();
        school.teacher.set_task(plan);
        school
    }

    /// At a computer that has never been used.
    pub(super) fn seat(&self, child: &str) -> Window {
        let mut window = computer_at(self.folder.path());
        window.sign_in(child);
        window
    }

    pub(super) fn edit_child(&mut self, child: &str, edit: impl FnOnce(ChildId) -> Edit) {
        let child = id(self.teacher.app.session.class().unwrap(), child);
        self.teacher.edit(edit(child));
    }

    /// As the teacher's table has it after an exchange.
    pub(super) fn standing(&mut self, child: &str) -> Standing {
        self.teacher.exchange();
        let session = &self.teacher.app.session;
        let table = Table::of(session.class().unwrap(), session.work());
        table.rows.iter().find(|row| row.child.name.as_str() == child).unwrap().now.standing
    }
}
