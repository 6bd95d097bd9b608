//! The class as the teacher has it: who is in it, and what they are to do.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::error::{ClassError, MOST_CHILDREN, MOST_PUZZLES, MOST_TASKS};
use super::group::Group;
use super::ids::{self, ChildId, ClassId, ComputerId, TaskId};
use super::task::{Audience, Task, is_title};
use crate::engine::Grid;
use crate::record::{Avatar, Nickname};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Child {
    pub(crate) id: ChildId,
    /// No other child has it, removed or not. On every computer it is the nickname of the child's player.
    pub(crate) name: Nickname,
    pub(crate) avatar: Avatar,
    pub(crate) group: Option<Group>,
    /// Hidden, with all their work kept.
    pub(crate) removed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Class {
    pub(crate) id: ClassId,
    /// May be empty.
    pub(crate) name: String,
    /// The one computer that changes the class.
    pub(crate) teacher: ComputerId,
    /// How often another computer has become the teacher's.
    pub(crate) takeovers: u32,
    /// How often the class has been changed.
    pub(crate) revision: u64,
    /// The salted hash of the teacher's PIN.
    pub(crate) pin: Option<String>,
    /// In the order of their names, with those who were removed.
    pub(crate) children: Vec<Child>,
    /// Every computer erases these children, and nothing else is kept of them.
    pub(crate) erased: BTreeSet<ChildId>,
    /// In the order in which they were set.
    pub(crate) tasks: Vec<Task>,
}

impl Class {
    /// A class with no name and nobody in it.
    pub(crate) fn new(teacher: ComputerId) -> Self {
        let (id, name, erased) = (ids::random(), String::new(), BTreeSet::new());
        Self { id, name, teacher, takeovers: 0, revision: 0, pin: None, children: vec![], erased, tasks: vec![] }
    }

    /// The children who have not been removed.
    pub(crate) fn present(&self) -> impl Iterator<Item = &Child> + Clone {
        self.children.iter().filter(|child| !child.removed)
    }

    pub(crate) fn child(&self, id: ChildId) -> Option<&Child> {
        self.children.iter().find(|child| child.id == id)
    }

    /// The child whom a local player is, removed or not.
    pub(crate) fn child_named(&self, name: &Nickname) -> Option<&Child> {
        self.children.iter().find(|child| child.name == *name)
    }

    /// In the order of their names.
    pub(crate) fn groups(&self) -> Vec<Group> {
        self.present().filter_map(|child| child.group.clone()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(crate) fn task(&self, id: TaskId) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    pub(crate) fn members<'a>(&'a self, audience: &'a Audience) -> impl Iterator<Item = &'a Child> {
        self.present().filter(|child| audience.includes(child.id, child.group.as_ref()))
    }

    /// A child's tasks in the order in which they were set, each with that child's puzzles.
    pub(crate) fn tasks_of<'a>(&'a self, child: &'a Child) -> impl DoubleEndedIterator<Item = (&'a Task, &'a [Grid])> {
        let theirs = self.tasks.iter().filter(|task| task.audience.includes(child.id, child.group.as_ref()));
        theirs.map(|task| (task, task.puzzles_of(child.id))).filter(|(_, puzzles)| !puzzles.is_empty())
    }

    /// Whether this is a later state of the same class. A take-over outranks whatever the old computer does.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        let rank = |class: &Self| (class.takeovers, class.teacher, class.revision);
        self.id == other.id && rank(self) > rank(other)
    }

    /// Holds a class to the limits, whether it was edited here or read from elsewhere.
    pub(crate) fn check(&self) -> Result<(), ClassError> {
        const LONGEST_HASH: usize = 512;
        if self.children.len() > MOST_CHILDREN {
            return Err(ClassError::TooManyChildren);
        }
        if self.tasks.len() > MOST_TASKS || self.tasks.iter().flat_map(Task::all_puzzles).count() > MOST_PUZZLES {
            return Err(ClassError::TooManyTasks);
        }
        if !is_title(&self.name) {
            return Err(ClassError::BadTitle);
        }
        self.tasks.iter().try_for_each(Task::check)?;
        let is_sound = are_distinct(self.children.iter().map(|child| child.id).chain(self.erased.iter().copied()))
            && are_distinct(self.children.iter().map(|child| &child.name))
            && are_distinct(self.tasks.iter().map(|task| task.id))
            && self.pin.as_ref().is_none_or(|hash| hash.len() <= LONGEST_HASH);
        if is_sound { Ok(()) } else { Err(ClassError::Unsound) }
    }
}

fn are_distinct<T: Eq + std::hash::Hash>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.all(|item| seen.insert(item))
}
