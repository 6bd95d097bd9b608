use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::record::{BadNickname, Nickname};

/// A group's name, which follows the rules of a nickname. A group exists while a child is in it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Group(Nickname);

impl Group {
    pub(crate) fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromStr for Group {
    type Err = BadNickname;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<Nickname>()?.among([].iter()).map(Self)
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
