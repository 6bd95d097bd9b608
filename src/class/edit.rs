//! What the teacher can do to a class.

use super::error::{ClassError, MOST_CHILDREN};
use super::group::Group;
use super::ids::{self, ChildId, TaskId};
use super::roll::{Child, Class};
use super::task::{Audience, Puzzles, Task};
use crate::record::{Avatar, Nickname};

/// One line of a class list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct NewChild {
    pub(crate) name: Nickname,
    pub(crate) group: Option<Group>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Edit {
    NameClass(String),
    /// With the PIN's hash.
    SetPin(Option<String>),
    /// Each child gets the picture that the fewest have, and a second Ada becomes "Ada 2".
    ///
    /// A list most of whose names are in the class already is the same list brought up to date: those children are
    /// not added again, and move to the group that it gives.
    Add(Vec<NewChild>),
    Rename(ChildId, Nickname),
    SetAvatar(ChildId, Avatar),
    SetGroup(ChildId, Option<Group>),
    Remove(ChildId),
    BringBack(ChildId),
    /// For good, on every computer.
    Erase(ChildId),
    /// Erases every child and withdraws every task, as at the year's end.
    Clear,
    /// Adds a task, or replaces the one with its id.
    SetTask(Task),
    Withdraw(TaskId),
}

impl Class {
    /// Makes the edit, or leaves the class as it was.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<(), ClassError> {
        let mut edited = self.clone();
        edited.edit(edit)?;
        edited.children.sort_by(|one, other| one.name.cmp(&other.name));
        edited.revision = edited.revision.saturating_add(1);
        edited.check().map(|()| *self = edited)
    }

    fn edit(&mut self, edit: Edit) -> Result<(), ClassError> {
        match edit {
            Edit::NameClass(name) => name.trim().clone_into(&mut self.name),
            Edit::SetPin(hash) => self.pin = hash,
            Edit::Add(list) => self.add_list(list)?,
            Edit::Rename(child, name) => self.rename(child, name)?,
            Edit::SetAvatar(child, avatar) => self.child_mut(child)?.avatar = avatar,
            Edit::SetGroup(child, group) => self.child_mut(child)?.group = self.as_known(group),
            Edit::Remove(child) => self.child_mut(child)?.removed = true,
            Edit::BringBack(child) => self.child_mut(child)?.removed = false,
            Edit::Erase(child) => self.erase(child),
            Edit::Clear => {
                self.erased.extend(self.children.drain(..).map(|child| child.id));
                self.tasks.clear();
            }
            Edit::SetTask(task) => match self.tasks.iter_mut().find(|known| known.id == task.id) {
                Some(known) => *known = task,
                None => self.tasks.push(task),
            },
            Edit::Withdraw(task) => self.tasks.retain(|known| known.id != task),
        }
        Ok(())
    }

    fn child_mut(&mut self, id: ChildId) -> Result<&mut Child, ClassError> {
        self.children.iter_mut().find(|child| child.id == id).ok_or(ClassError::NoSuchChild)
    }

    /// A group keeps the spelling that it was first given.
    fn as_known(&self, group: Option<Group>) -> Option<Group> {
        self.children.iter().find(|child| child.group == group).map_or(group, |child| child.group.clone())
    }

    fn add_list(&mut self, list: Vec<NewChild>) -> Result<(), ClassError> {
        if list.len() > MOST_CHILDREN {
            return Err(ClassError::TooManyChildren);
        }
        let mut listed: Vec<NewChild> = Vec::new();
        for NewChild { name, group } in list.iter().cloned() {
            let known = || self.children.iter().map(|child| &child.name).chain(listed.iter().map(|child| &child.name));
            let name = name.among(known()).map_err(ClassError::BadName)?;
            listed
                .push(NewChild { name: name.told_apart(|name| listed.iter().any(|child| child.name == *name)), group });
        }
        let known = listed.iter().filter(|listed| self.child_named(&listed.name).is_some()).count();
        let is_update = known > 1 && 2 * known > listed.len();
        for (NewChild { name, group }, as_given) in listed.into_iter().zip(list) {
            let group = self.as_known(group);
            match self.child_named(&name).map(|child| child.id) {
                Some(id) if is_update => self.child_mut(id).map(|child| child.group = group.or(child.group.take()))?,
                _ => self.add_child(as_given.name, group)?,
            }
        }
        Ok(())
    }

    fn add_child(&mut self, name: Nickname, group: Option<Group>) -> Result<(), ClassError> {
        let name = name.among(self.children.iter().map(|child| &child.name)).map_err(ClassError::BadName)?;
        let name = name.told_apart(|name| self.child_named(name).is_some());
        let owners = |avatar: &Avatar| {
            let has_it = |child: &&Child| child.avatar == *avatar;
            (self.present().filter(has_it).count(), self.children.iter().filter(has_it).count())
        };
        let avatar = Avatar::ALL.into_iter().min_by_key(owners).unwrap_or_default();
        self.children.push(Child { id: ids::random(), name, avatar, group, removed: false });
        Ok(())
    }

    fn rename(&mut self, id: ChildId, name: Nickname) -> Result<(), ClassError> {
        let others = self.children.iter().filter(|child| child.id != id).map(|child| &child.name);
        let name = name.among(others.clone()).map_err(ClassError::BadName)?;
        if others.into_iter().any(|other| *other == name) {
            return Err(ClassError::NameTaken(name));
        }
        self.child_mut(id).map(|child| child.name = name)
    }

    fn erase(&mut self, id: ChildId) {
        self.children.retain(|child| child.id != id);
        self.erased.insert(id);
        self.tasks.retain(|task| task.audience != Audience::Child(id));
        for task in &mut self.tasks {
            if let Puzzles::Each(lists) = &mut task.puzzles {
                lists.remove(&id);
            }
        }
    }
}
