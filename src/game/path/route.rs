use crate::engine::Variant;

/// Stages that follow one another. An island is one land, which teaches a variant.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Route {
    #[default]
    Mainland,
    Island(Variant),
}

impl Route {
    pub(crate) fn of(variant: Option<Variant>) -> Self {
        variant.map_or(Self::Mainland, Self::Island)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Mainland].into_iter().chain(Variant::ALL.map(Self::Island))
    }

    pub(crate) const fn variant(self) -> Option<Variant> {
        if let Self::Island(variant) = self { Some(variant) } else { None }
    }
}
