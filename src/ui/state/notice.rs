//! What the player should know but need not answer. It outlives a change of screen.

use std::collections::VecDeque;

use super::action::Action;
use crate::store::StoreError;
use crate::ui::input::{Caption, caption};
use crate::ui::work::Request;
use crate::words::{Language, Tell, say};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Notice {
    pub(in crate::ui) text: String,
    pub(in crate::ui) is_warning: bool,
    pub(in crate::ui) offer: Option<(Caption, Action)>,
}

impl Notice {
    pub(in crate::ui) fn news(text: String) -> Self {
        Self { text, is_warning: false, offer: None }
    }

    pub(in crate::ui) fn warning(text: String) -> Self {
        Self { text, is_warning: true, offer: None }
    }

    pub(in crate::ui) fn offering(self, caption: Caption, action: Action) -> Self {
        Self { offer: Some((caption, action)), ..self }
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

    pub(in crate::ui) fn on_show(&self, language: Language) -> Option<Notice> {
        let unsaved = self.shown_unsaved().map(|error| {
            let notice = Notice::warning(say!(language, "unsaved-notice", cause = error.tell(language)));
            match error.read_only_file() {
                Some(path) => {
                    notice.offering(caption!(language, "use-copy"), Action::Ask(Request::Copy(path.to_owned())))
                }
                None => notice.offering(caption!(language, "try-again"), Action::Ask(Request::Retry)),
            }
        });
        unsaved.or_else(|| self.queue.front().cloned())
    }
}
