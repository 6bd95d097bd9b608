//! Getting news spoken while the focus stays where the player has put it.

use accesskit::{Live, Node, NodeId, Role};

use super::tree::Tree;

const REGION: NodeId = NodeId(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Channel {
    LiveRegion,
    /// The description of whatever has the focus. Orca 43 ignores live regions outside the web, but speaks this.
    Description,
}

impl Channel {
    pub(super) const OF_SYSTEM: Self =
        if cfg!(any(windows, target_os = "macos")) { Self::LiveRegion } else { Self::Description };
}

/// The latest news. It stays until the player does something, and so outlives a focus that moves by itself.
#[derive(Debug, Default)]
pub(super) struct Herald {
    words: String,
    /// The count of inputs when they were news.
    inputs: u64,
}

impl Herald {
    pub(super) fn take(&mut self, news: String, inputs: u64) {
        if !news.is_empty() {
            // Only a change is spoken, so the same words again get a space that no voice or eye notices.
            self.words = if news == self.words { news + "\u{A0}" } else { news };
        } else if inputs != self.inputs {
            self.words.clear();
        }
        self.inputs = inputs;
    }

    pub(super) fn post(&self, channel: Channel, tree: &mut Tree) {
        let words = Some(self.words.as_str()).filter(|words| !words.is_empty());
        match channel {
            Channel::LiveRegion => {
                let mut region = Node::new(Role::Status);
                region.set_live(Live::Polite);
                words.into_iter().for_each(|words| region.set_label(words));
                tree.nodes.insert(REGION, region);
                tree.top.push(REGION);
            }
            Channel::Description => {
                if let Some((words, focused)) = words.zip(tree.focus().and_then(|id| tree.nodes.get_mut(&id))) {
                    focused.set_description(words);
                }
            }
        }
    }
}
