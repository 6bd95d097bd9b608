//! What a control is called: by the program in every language, and by the player in theirs.

use std::fmt;

/// The same in every language, and unique among the controls on show.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(in crate::ui) struct ControlId(String);

impl ControlId {
    pub(in crate::ui) fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Caption {
    pub(in crate::ui) id: ControlId,
    pub(in crate::ui) text: String,
}

impl Caption {
    pub(in crate::ui) fn new(id: impl fmt::Display, text: impl Into<String>) -> Self {
        Self { id: ControlId(id.to_string()), text: text.into() }
    }

    /// For a control that keeps its id while its words change, or that shares its words with another.
    pub(in crate::ui) fn with_id(self, id: impl fmt::Display) -> Self {
        Self::new(id, self.text)
    }
}

/// A caption whose id is the key of its sentence. It takes what `say` takes.
macro_rules! caption {
    ($language:expr, $key:literal $($arguments:tt)*) => {{
        use $crate::words::say as sentence;
        $crate::ui::input::Caption::new($key, sentence!($language, $key $($arguments)*))
    }};
}
pub(in crate::ui) use caption;
