//! What is spoken unasked: whatever is urgent, and was not there a frame ago.

use std::collections::{HashMap, HashSet};

use super::wording::{flattened, of_control, texts, title};
use crate::ui::input::ControlId;
use crate::ui::kit::{ControlState, Description, Entry, Page, Part, Role, SceneId, Urgency};
use crate::words::{Language, say};

/// More changes at once are a reset or another puzzle, and no list of them would be followed.
const MOST_CHANGES: usize = 3;

/// What one layer showed when it was last on top.
#[derive(Debug, Default)]
pub(super) struct Memory {
    scene: Option<SceneId>,
    /// Each with its occasion.
    texts: HashSet<(String, u64)>,
    controls: HashMap<ControlId, Setting>,
    /// It outlives the scene.
    told_once: HashSet<String>,
}

#[derive(Debug, PartialEq)]
enum Setting {
    Switch(bool),
    Value(String),
}

impl Setting {
    fn of(Description { role, state: ControlState { is_chosen, value, .. }, .. }: &Description) -> Self {
        if *role == Role::Switch { Self::Switch(*is_chosen) } else { Self::Value(value.clone()) }
    }
}

impl Memory {
    /// A screen reader tells of the focused control by itself.
    pub(super) fn news(&mut self, page: &Page, focused: Option<&ControlId>, language: Language) -> Vec<String> {
        let is_new_scene = self.scene.replace(page.scene) != Some(page.scene);
        if is_new_scene {
            (self.texts, self.controls) = Default::default();
        }
        // A screen reader names a new dialog by itself, but not a new screen.
        let mut news =
            Vec::from_iter((is_new_scene && !page.is_over_the_screen).then(|| title(&page.entries)).flatten());
        news.extend(self.changed_controls(&page.entries, focused, language));
        news.extend(self.new_texts(&page.entries, if is_new_scene { Urgency::News } else { Urgency::Change }));
        news
    }

    fn new_texts(&mut self, entries: &[Entry], least: Urgency) -> Vec<String> {
        let mut urgent: Vec<_> = texts(entries).filter(|(_, manner)| manner.urgency != Urgency::Never).collect();
        urgent.sort_by_key(|(_, manner)| manner.urgency.max(Urgency::News));
        let before = std::mem::take(&mut self.texts);
        let mut news = Vec::new();
        for (text, manner) in urgent {
            let saying = (text.clone(), manner.occasion);
            let is_stale = manner.urgency == Urgency::Once && !self.told_once.insert(text.clone());
            let was_there = before.contains(&saying) || is_stale;
            if self.texts.insert(saying) && !was_there && manner.urgency >= least {
                news.push(text);
            }
        }
        news
    }

    fn changed_controls(&mut self, entries: &[Entry], focused: Option<&ControlId>, language: Language) -> Vec<String> {
        let mut changes = Vec::new();
        for entry in flattened(entries) {
            let Part::Control(description) = &entry.part else { continue };
            let before = self.controls.insert(description.id.clone(), Setting::of(description));
            let has_changed = before.is_some_and(|before| before != Setting::of(description));
            if has_changed && description.unseen.is_tracked && Some(&description.id) != focused {
                let name = of_control(description, &entry.children);
                changes.push(match Setting::of(description) {
                    Setting::Switch(true) => say!(language, "reader-on", name = name),
                    Setting::Switch(false) => say!(language, "reader-off", name = name),
                    Setting::Value(_) => name,
                });
            }
        }
        if changes.len() > MOST_CHANGES { Vec::new() } else { changes }
    }
}
