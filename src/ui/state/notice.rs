//! The band below the menu bar, for what the player should know but need not answer. It outlives a change of screen.

use std::collections::VecDeque;

use iced::widget::{container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::action::Action;
use crate::store::StoreError;
use crate::ui::Element;
use crate::ui::kit::{button, icon, label};
use crate::ui::style::Look;
use crate::ui::work::Request;
use crate::words::{Tell, say};

pub(in crate::ui) const HEIGHT: f32 = 60.0;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Notice {
    text: String,
    is_warning: bool,
    offer: Option<(String, Action)>,
}

impl Notice {
    pub(in crate::ui) fn news(text: String) -> Self {
        Self { text, is_warning: false, offer: None }
    }

    pub(in crate::ui) fn warning(text: String) -> Self {
        Self { text, is_warning: true, offer: None }
    }

    pub(in crate::ui) fn offering(self, text: String, action: Action) -> Self {
        Self { offer: Some((text, action)), ..self }
    }
}

#[derive(Debug, Default)]
pub(in crate::ui) struct Notices {
    queue: VecDeque<Notice>,
    /// Why writes are waiting. It shows before anything else, until they succeed or the player closes it.
    unsaved: Option<StoreError>,
    is_unsaved_closed: bool,
}

impl Notices {
    pub(in crate::ui) fn push(&mut self, notice: Notice) {
        if !self.queue.contains(&notice) {
            self.queue.push_back(notice);
        }
    }

    pub(in crate::ui) fn unsaved(&self) -> Option<&StoreError> {
        self.unsaved.as_ref()
    }

    pub(in crate::ui) fn set_unsaved(&mut self, unsaved: Option<StoreError>) {
        self.is_unsaved_closed &= self.unsaved == unsaved;
        self.unsaved = unsaved;
    }

    fn shown_unsaved(&self) -> Option<&StoreError> {
        self.unsaved().filter(|_| !self.is_unsaved_closed)
    }

    pub(in crate::ui) fn is_showing(&self) -> bool {
        self.shown_unsaved().is_some() || !self.queue.is_empty()
    }

    pub(in crate::ui) fn dismiss(&mut self) {
        match self.shown_unsaved() {
            Some(_) => self.is_unsaved_closed = true,
            None => drop(self.queue.pop_front()),
        }
    }

    /// News has been seen by the time the player moves on; warnings stay until they are closed.
    pub(in crate::ui) fn drop_news(&mut self) {
        self.queue.retain(|notice| notice.is_warning);
    }

    pub(in crate::ui) fn take_news(&mut self) -> VecDeque<Notice> {
        let (warnings, news) = self.queue.drain(..).partition(|notice| notice.is_warning);
        self.queue = warnings;
        news
    }

    pub(in crate::ui) fn view<'a>(&self, look: Look) -> Option<Element<'a>> {
        let language = look.language;
        let unsaved = self.shown_unsaved().map(|error| {
            let notice = Notice::warning(say!(language, "unsaved-notice", cause = error.tell(language)));
            match error.read_only_file() {
                Some(path) => notice.offering(say!(language, "use-copy"), Action::Ask(Request::Copy(path.to_owned()))),
                None => notice.offering(say!(language, "try-again"), Action::Ask(Request::Retry)),
            }
        });
        let Notice { text, is_warning, offer } = unsaved.or_else(|| self.queue.front().cloned())?;
        let (tone, sign) =
            if is_warning { (look.palette.hint, Icon::TriangleAlert) } else { (look.palette.accent, Icon::Info) };
        let content = row![
            icon(sign, 22.0).color(tone.ink),
            label(text, 15.0).wrapping().width(Fill),
            offer.map(|(text, action)| button(look, text).on_press(action)),
            button(look, say!(language, "ok")).on_press(Action::DismissNotice),
        ];
        let band =
            container(content.spacing(10).align_y(Alignment::Center)).center_y(HEIGHT).padding([0.0, look.margin()]);
        Some(band.style(move |_| container::background(tone.fill)).into())
    }
}
