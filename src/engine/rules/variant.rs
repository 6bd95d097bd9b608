use super::kind::RuleKind;

/// A kind of variant that can be generated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Variant {
    Diagonal,
    Jigsaw,
    Killer,
    Thermo,
    OddEven,
}

impl Variant {
    pub(crate) const ALL: [Self; 5] = [Self::Diagonal, Self::Jigsaw, Self::Killer, Self::Thermo, Self::OddEven];

    /// The name that files and the command line use in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::OddEven => "odd-even",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    /// The variant that is made of this kind of rule.
    pub(super) const fn made_of(kind: RuleKind) -> Option<Self> {
        match kind {
            RuleKind::Diagonal => Some(Self::Diagonal),
            RuleKind::Jigsaw => Some(Self::Jigsaw),
            RuleKind::Cage => Some(Self::Killer),
            RuleKind::Thermometer => Some(Self::Thermo),
            RuleKind::Odd | RuleKind::Even => Some(Self::OddEven),
            _ => None,
        }
    }
}

impl serde::Serialize for Variant {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> serde::Deserialize<'de> for Variant {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name).ok_or_else(|| serde::de::Error::custom(format!("unknown variant {name:?}")))
    }
}
