//! What a screen reader tells the window, from whichever thread the system calls on.

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use iced::Point;
use iced::futures::channel::mpsc::UnboundedSender;

#[derive(Debug, Clone)]
pub(in crate::ui) enum Signal {
    Came,
    Left,
    Asked(Box<ActionRequest>),
    Measured(Placement),
}

/// The window on the screen.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Placement {
    /// In the desktop's own units. Wayland does not tell it.
    pub(super) corner: Point,
    /// Pixels to each of those units.
    pub(super) density: f32,
}

impl Default for Placement {
    fn default() -> Self {
        Self { corner: Point::ORIGIN, density: 1.0 }
    }
}

#[derive(Clone)]
pub(super) struct Post(pub(super) UnboundedSender<Signal>);

impl Post {
    fn send(&self, signal: Signal) {
        // It fails only while the window closes.
        let _ = self.0.unbounded_send(signal);
    }
}

impl ActivationHandler for Post {
    /// The tree follows with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(Signal::Came);
        None
    }
}

impl DeactivationHandler for Post {
    fn deactivate_accessibility(&mut self) {
        self.send(Signal::Left);
    }
}

impl ActionHandler for Post {
    fn do_action(&mut self, request: ActionRequest) {
        self.send(Signal::Asked(Box::new(request)));
    }
}
