//! The class that the room shows: this year's, or one from an archive.

use std::sync::Arc;

use crate::class::{Audience, Class, ClassWork, Edit};
use crate::ui::state::{Action, Session};
use crate::ui::work::ClassRequest;
use crate::words::{Language, say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Shown {
    pub(super) class: Arc<Class>,
    pub(super) work: Arc<ClassWork>,
    pub(super) access: Access,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Teacher,
    /// Another computer is the teacher's.
    Pupil,
    Archive,
}

impl Shown {
    pub(super) fn live(session: &Session) -> Option<Self> {
        let access = if session.classroom.is_teachers { Access::Teacher } else { Access::Pupil };
        Some(Self { class: session.class()?.clone(), work: session.work().clone(), access })
    }

    pub(super) fn can_edit(&self) -> bool {
        self.access == Access::Teacher
    }

    /// The class, then each group, then each child.
    pub(super) fn audiences(&self) -> Vec<Audience> {
        let groups = self.class.groups().into_iter().map(Audience::Group);
        let children = self.class.present().map(|child| Audience::Child(child.id));
        std::iter::once(Audience::Class).chain(groups).chain(children).collect()
    }

    /// Falls back to the class once nobody is left in an audience.
    pub(super) fn keep_valid(&self, audience: &mut Audience) {
        if self.class.members(audience).next().is_none() {
            *audience = Audience::Class;
        }
    }

    pub(super) fn name_of(&self, audience: &Audience, language: Language) -> String {
        match audience {
            Audience::Class => say!(language, "room-whole-class"),
            Audience::Group(group) => say!(language, "room-group-named", group = group.as_str()),
            Audience::Child(id) => self.class.child(*id).map(|child| child.name.to_string()).unwrap_or_default(),
        }
    }
}

pub(super) fn edit(edit: Edit) -> Action {
    Action::Class(ClassRequest::Edit(vec![edit]))
}
