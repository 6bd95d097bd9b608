use std::mem::discriminant;

use iced::widget::column;
use iced::{Element, Theme, theme};

use super::{App, Message};
use crate::record::Appearance;
use crate::ui::chrome::{Chrome, Context};
use crate::ui::desktop::control_observer;
use crate::ui::kit::{Host, Layer, SceneId, shell};
use crate::words::say;

impl App {
    pub(in crate::ui) fn view(&self) -> Element<'_, Message> {
        let (session, look, status) = (&self.session, self.session.look(), self.status());
        let of_chrome = |output| Message::of(output, Message::Chrome);
        let above = Chrome::above_the_screen(session, self.jobs.waited(self.now)).map(of_chrome);
        let screen = self.screens.current.view(session).map(|output| Message::of(output, Message::Screen));
        let screen = Layer {
            content: column![above, screen].into(),
            scene: SceneId::of((discriminant(&self.screens.current), status.phase)),
            starts_focused: status.starts_focused,
            takes_arrows: status.takes_arrows,
        };
        let available = self.available();
        let over = self.chrome.over_the_screen(Context { session, applies: &|command| available.has(command) });
        let host = Host {
            viewport: look.viewport(),
            zoom: self.zoom(),
            clock: self.clock,
            habits: session.habits,
            on_key: Message::Key,
            on_resize: Message::Resized,
            observer: control_observer(),
            assistant: self.assistant(),
            is_read: self.is_read(),
        };
        shell(screen, over.map(|layer| layer.map(of_chrome)), host)
    }

    pub(in crate::ui) fn title(&self) -> String {
        let language = self.session.language();
        let player = self.session.player().map(|player| player.nickname.to_string());
        let parts = [self.status().title, player, Some(say!(language, "app-name"))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Only the window's frame follows this; `None` leaves it to the system.
    pub(in crate::ui) fn theme(&self) -> Option<Theme> {
        match self.session.preferences().theme {
            Appearance::System => None,
            Appearance::Light => Some(Theme::Light),
            Appearance::Dark | Appearance::HighContrast => Some(Theme::Dark),
        }
    }

    pub(in crate::ui) fn style(&self, _: &Theme) -> theme::Style {
        let palette = self.session.look().palette;
        theme::Style { background_color: palette.background, text_color: palette.ink }
    }

    pub(in crate::ui) fn zoom(&self) -> f32 {
        if self.desktop.is_fitting { 1.0 } else { self.session.look().scale() }
    }
}
