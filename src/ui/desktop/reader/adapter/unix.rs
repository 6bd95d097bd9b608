//! AT-SPI. One thread sleeps on the session bus until the desktop says that accessibility is on.

use accesskit::{Rect, TreeUpdate};
use iced::window::Window;

use crate::ui::desktop::reader::signal::Post;

pub(super) struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    pub(super) fn new(_: &dyn Window, post: Post) -> Option<Self> {
        Some(Self(accesskit_unix::Adapter::new(post.clone(), post.clone(), post)))
    }

    pub(super) fn publish(&mut self, update: TreeUpdate) {
        self.0.update_if_active(|| update);
    }

    pub(super) fn set_focus(&mut self, has_focus: bool) {
        self.0.update_window_focus_state(has_focus);
    }

    pub(super) fn set_bounds(&mut self, bounds: Rect) {
        self.0.set_root_window_bounds(bounds, bounds);
    }
}
