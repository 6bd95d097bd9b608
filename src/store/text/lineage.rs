//! Telling one player from their namesakes, by going back through the changes of name from the latest.

use std::collections::{BTreeMap, HashSet};

use crate::record::Nickname;

pub(super) struct Lineage {
    present: Nickname,
    /// The names that mean this player at the point reached.
    borne: HashSet<Nickname>,
    spellings: BTreeMap<String, Nickname>,
}

impl Lineage {
    pub(super) fn of(player: &Nickname) -> Self {
        let mut lineage = Self { present: player.clone(), borne: HashSet::new(), spellings: BTreeMap::new() };
        lineage.take_up(player);
        lineage
    }

    /// Whether the name means this player at the point reached.
    pub(super) fn claims(&mut self, name: &Nickname) -> bool {
        let is_theirs = self.borne.contains(name);
        if is_theirs {
            self.take_up(name);
        }
        is_theirs
    }

    /// Goes back over a renaming, or with `None` a removal, and tells whether it was this player's.
    ///
    /// A removal under the present name counts as theirs: nothing else can reach what it left behind.
    pub(super) fn claims_change(&mut self, from: &Nickname, to: Option<&Nickname>) -> bool {
        let is_theirs = match to {
            Some(to) => self.claims(to),
            None => *from == self.present,
        };
        if is_theirs {
            self.take_up(from);
        } else {
            self.give_up(|name| name == from);
        }
        is_theirs
    }

    /// Before this point, these names meant someone else.
    pub(super) fn give_up(&mut self, is_anothers: impl Fn(&Nickname) -> bool) {
        self.borne.retain(|name| !is_anothers(name));
    }

    pub(super) fn spellings(&self) -> impl Iterator<Item = &Nickname> {
        self.spellings.values()
    }

    fn take_up(&mut self, name: &Nickname) {
        self.borne.insert(name.clone());
        self.spellings.insert(name.to_string(), name.clone());
    }
}
