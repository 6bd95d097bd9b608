use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use iced::widget::{column, container};
use iced::{Theme, theme};

use super::App;
use crate::record::Appearance;
use crate::ui::Element;
use crate::ui::chrome::{Menu, menu};
use crate::ui::kit::{Layer, shell};
use crate::words::say;

fn scene(of: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}

impl App {
    pub(in crate::ui) fn view(&self) -> Element<'_> {
        let (session, look) = (&self.session, self.session.look());
        let bar = Menu::default().bar(look, self.jobs.waited(self.now));
        // The notice's place is always there, so that the screen keeps its focus when one comes or goes.
        let content = column![bar, container(session.notices.view(look)), self.screen.view(session)].into();
        let screen = Layer {
            content,
            scene: scene((discriminant(&self.screen), self.screen.stage())),
            starts_focused: self.screen.starts_focused(),
            takes_arrows: self.screen.takes_arrows(),
        };
        let dialog = self.dialog.as_ref().map(|dialog| Layer {
            content: dialog.view(session),
            scene: scene((discriminant(dialog), dialog.title(look.language))),
            starts_focused: true,
            takes_arrows: false,
        });
        let menu = self.menu.view(menu::Context { session, applies: &|command| self.applies(command) });
        let menu = menu.map(|content| Layer { content, scene: 0, starts_focused: false, takes_arrows: true });
        shell(screen, dialog.or(menu), look.viewport(), self.zoom())
    }

    pub(in crate::ui) fn title(&self) -> String {
        let language = self.session.language();
        let player = self.session.player().map(|player| player.nickname.to_string());
        let parts = [self.screen.title(language), player, Some(say!(language, "app-name"))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Only the window's frame follows this; `None` leaves it to the system.
    pub(in crate::ui) fn theme(&self) -> Option<Theme> {
        match self.session.preferences().theme {
            Appearance::System => None,
            Appearance::Light => Some(Theme::Light),
            Appearance::Dark => Some(Theme::Dark),
        }
    }

    pub(in crate::ui) fn style(&self, _: &Theme) -> theme::Style {
        let palette = self.session.look().palette;
        theme::Style { background_color: palette.background, text_color: palette.ink }
    }

    pub(in crate::ui) fn zoom(&self) -> f32 {
        if self.is_fitting { 1.0 } else { self.session.look().scale() }
    }
}
