//! NSAccessibility. The adapter extends the window's view, and so learns its place by itself.

use accesskit::{Rect, TreeUpdate};
use accesskit_macos::{QueuedEvents, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use crate::ui::desktop::reader::signal::Post;

pub(super) struct Adapter(SubclassingAdapter);

impl Adapter {
    #[expect(unsafe_code, reason = "AccessKit takes the view as a pointer")]
    pub(super) fn new(window: &dyn Window, post: Post) -> Option<Self> {
        let RawWindowHandle::AppKit(handle) = window.window_handle().ok()?.as_raw() else { return None };
        // SAFETY: the handle points to a live NSView while the window is borrowed, and the adapter retains it.
        Some(Self(unsafe { SubclassingAdapter::new(handle.ns_view.as_ptr(), post.clone(), post) }))
    }

    pub(super) fn publish(&mut self, update: TreeUpdate) {
        self.0.update_if_active(|| update).into_iter().for_each(QueuedEvents::raise);
    }

    pub(super) fn set_focus(&mut self, has_focus: bool) {
        self.0.update_view_focus_state(has_focus).into_iter().for_each(QueuedEvents::raise);
    }

    pub(super) fn set_bounds(&mut self, _: Rect) {}
}
