//! UI Automation. The adapter hooks the window's messages, and so learns its focus and its place by itself.

use accesskit::{Rect, TreeUpdate};
use accesskit_windows::{HWND, SubclassingAdapter};
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;

use crate::ui::desktop::reader::signal::Post;

pub(super) struct Adapter(SubclassingAdapter);

impl Adapter {
    pub(super) fn new(window: &dyn Window, post: Post) -> Option<Self> {
        let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else { return None };
        Some(Self(SubclassingAdapter::new(HWND(handle.hwnd.get() as *mut _), post.clone(), post)))
    }

    pub(super) fn publish(&mut self, update: TreeUpdate) {
        if let Some(events) = self.0.update_if_active(|| update) {
            events.raise();
        }
    }

    pub(super) fn set_focus(&mut self, _: bool) {}

    pub(super) fn set_bounds(&mut self, _: Rect) {}
}
