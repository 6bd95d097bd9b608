//! The class as the screens read it, and the current player's part in it.

use std::collections::HashMap;
use std::sync::Arc;

use super::session::Session;
use crate::class::{Child, Class, ClassWork, Unfinished};
use crate::record::{Attempt, Avatar, Nickname, Player};
use crate::store::PinHash;

impl Session {
    pub(in crate::ui) fn class(&self) -> Option<&Arc<Class>> {
        self.classroom.class.as_ref()
    }

    pub(in crate::ui) fn work(&self) -> &Arc<ClassWork> {
        &self.classroom.work
    }

    /// The current player, unless they are a guest.
    pub(in crate::ui) fn child(&self) -> Option<&Child> {
        self.class()?.child_named(self.current.as_ref()?).filter(|child| !child.removed)
    }

    /// Whether the current child has attempts, lessons or moves that were not in the work as it was.
    pub(in crate::ui) fn has_news_since(&self, before: &ClassWork) -> bool {
        let (Some(&Child { id, .. }), work) = (self.child(), self.work()) else { return false };
        let is_known = |game: &Unfinished| {
            before.unfinished(id).contains(game)
                || self.save_of(&game.givens).is_some_and(|save| save.journal.carries_on(&game.journal))
        };
        before.attempts(id) != work.attempts(id)
            || before.lessons(id) != work.lessons(id)
            || !work.unfinished(id).iter().all(is_known)
    }

    /// The class's names, with those of the children who were removed.
    pub(in crate::ui) fn class_names(&self) -> impl Iterator<Item = &Nickname> + Clone {
        self.class().into_iter().flat_map(|class| &class.children).map(|child| &child.name)
    }

    pub(in crate::ui) fn is_class_name(&self, nickname: &Nickname) -> bool {
        self.class_names().any(|name| name == nickname)
    }

    /// The players who are not in the class. Without a class, that is everyone.
    pub(in crate::ui) fn guests(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !self.is_class_name(&player.nickname))
    }

    /// A class's children are brought back in the teacher's room instead.
    pub(in crate::ui) fn removed_guests(&self) -> impl Iterator<Item = &Player> {
        self.removed.iter().filter(|player| !self.is_class_name(&player.nickname))
    }

    pub(in crate::ui) fn class_pin(&self) -> Option<PinHash> {
        self.class()?.pin.clone().map(PinHash)
    }

    /// Any of these opens what is guarded. On the teacher's computer the class's is only a copy, which may be stale.
    pub(in crate::ui) fn pin_hashes(&self) -> Vec<PinHash> {
        self.guard.hash.clone().into_iter().chain(self.class_pin().filter(|_| !self.classroom.is_teachers)).collect()
    }

    /// The pictures that no child of the class has.
    pub(in crate::ui) fn guest_avatars(&self) -> Vec<Avatar> {
        let is_taken = |avatar| self.class().is_some_and(|class| class.present().any(|child| child.avatar == avatar));
        Avatar::ALL.into_iter().filter(|&avatar| !is_taken(avatar)).collect()
    }

    /// The local history, with what the current child did elsewhere. It is in the class's order, which needs no clock.
    pub(super) fn whole_history(&self) -> Arc<Vec<Attempt>> {
        let Some(child) = self.child() else { return self.local_history.clone() };
        let (own, others): (Vec<_>, Vec<_>) =
            self.local_history.iter().partition(|attempt| attempt.player == child.name);
        let mut unshared: HashMap<_, _> = own.iter().map(|&attempt| (attempt.id, attempt)).collect();
        // Only the local record knows its games file.
        let shared = self.work().attempts(child.id).iter().map(|shared| unshared.remove(&shared.id).unwrap_or(shared));
        let mut history: Vec<_> = others.into_iter().chain(shared).cloned().collect();
        history.extend(own.into_iter().filter(|attempt| unshared.contains_key(&attempt.id)).cloned());
        Arc::new(history)
    }
}
