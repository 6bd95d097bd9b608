use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Nickname, Preferences};

/// Someone who plays on this computer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub(crate) nickname: Nickname,
    #[serde(default)]
    pub(crate) avatar: Avatar,
    #[serde(default)]
    pub(crate) preferences: Preferences,
    /// The names of the lessons ticked.
    #[serde(default)]
    pub(crate) lessons: BTreeSet<String>,
    /// Shown nowhere, until they are brought back or erased.
    #[serde(default, rename = "removed", skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_removed: bool,
}

impl Player {
    /// A newcomer, with the default preferences and no lesson ticked.
    pub(crate) fn new(nickname: Nickname, avatar: Avatar) -> Self {
        Self { nickname, avatar, preferences: Preferences::default(), lessons: BTreeSet::new(), is_removed: false }
    }

    /// Takes over what differs between two states of this card, and keeps the rest.
    pub(crate) fn adopt_changes(&mut self, before: &Self, after: &Self) {
        self.preferences.adopt_changes(before.preferences, after.preferences);
        self.lessons.extend(after.lessons.iter().cloned());
    }

    /// The player's name.
    pub fn nickname(&self) -> &Nickname {
        &self.nickname
    }
}

/// The picture by which a child who cannot read finds their own card.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Avatar {
    #[default]
    Star,
    Cat,
    Dog,
    Fish,
    Bird,
    Rabbit,
    Turtle,
    Snail,
    Rocket,
    Flower,
    Sun,
    Boat,
    Panda,
    Apple,
    Car,
    Tree,
    Moon,
    Crown,
    Heart,
    Plane,
    Squirrel,
    Robot,
    Umbrella,
    Carrot,
    Train,
    IceCream,
    Cloud,
    Beetle,
    Castle,
    Bike,
    Snowflake,
    Guitar,
}

impl Avatar {
    /// Enough for every child of a class to have their own.
    pub(crate) const ALL: [Self; 32] = [
        Self::Star,
        Self::Cat,
        Self::Dog,
        Self::Fish,
        Self::Bird,
        Self::Rabbit,
        Self::Turtle,
        Self::Snail,
        Self::Rocket,
        Self::Flower,
        Self::Sun,
        Self::Boat,
        Self::Panda,
        Self::Apple,
        Self::Car,
        Self::Tree,
        Self::Moon,
        Self::Crown,
        Self::Heart,
        Self::Plane,
        Self::Squirrel,
        Self::Robot,
        Self::Umbrella,
        Self::Carrot,
        Self::Train,
        Self::IceCream,
        Self::Cloud,
        Self::Beetle,
        Self::Castle,
        Self::Bike,
        Self::Snowflake,
        Self::Guitar,
    ];
}
