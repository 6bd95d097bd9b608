//! What the window says of files and of pasted text.

use std::path::Path;

use super::action::Action;
use super::notice::Notice;
use super::session::Session;
use crate::format::{Layout, Reading};
use crate::record::Origin;
use crate::ui::input::{Caption, caption};
use crate::ui::work::{Job, Opening, Pasted, Request};
use crate::words::{Language, Tell, file_name, say};

impl Session {
    /// Says what was unusual about opening the games file.
    pub(in crate::ui) fn introduce_library(&mut self) {
        let (Some(library), language) = (self.library().cloned(), self.language()) else { return };
        if let [_] = library.games.entries[..] {
            self.offer_to_carry_on(1);
        }
        let file = file_name(&library.path);
        if let (Reading::Either(layout), Some(_)) = (library.games.reading, library.games.other_layout()) {
            self.notices.push(Notice::news(layout.was_taken(language)));
        }
        for caveat in &library.games.caveats {
            let text =
                say!(language, "store-format", file = file_name(library.source()), reason = caveat.tell(language));
            self.notices.push(Notice::news(text));
        }
        if let Some(original) = &library.copied_from {
            let text = say!(
                language,
                "library-copied",
                original = file_name(original),
                file = library.path.display().to_string()
            );
            self.notices.push(Notice::news(text));
        }
        if library.games.reading == Reading::OnlyRows {
            self.notices.push(Notice::news(say!(language, "library-rows", file = file.as_str())));
        }
        if library.read_only {
            let notice = Notice::news(say!(language, "library-read-only", file = file));
            self.notices.push(
                notice.offering(caption!(language, "use-copy"), Action::Ask(Request::Copy(library.path.clone()))),
            );
        }
    }

    /// For a game of the open file that another app has saved part of the way through.
    pub(in crate::ui) fn offer_to_carry_on(&mut self, number: usize) {
        let (Some(library), language) = (self.library(), self.language()) else { return };
        let standing = library.games.entries.get(number.wrapping_sub(1)).and_then(|entry| entry.standing.clone());
        let Some((givens, standing)) = library.givens(number).zip(standing) else { return };
        let job = Job::CarryOn(givens.clone(), standing, Origin::File { path: library.path.clone(), number });
        if self.save_of(givens).is_none() {
            let notice = Notice::news(say!(language, "carry-on-offer"));
            self.notices.push(notice.offering(caption!(language, "carry-on"), Action::Run(job)));
        }
    }

    /// Says what was unusual about a pasted text.
    pub(in crate::ui) fn introduce_paste(
        &mut self,
        Pasted { text, count, reading, caveats, warning, standing }: Pasted,
    ) {
        let language = self.language();
        let notices = &mut self.notices;
        if let Reading::Either(layout) | Reading::Asked(layout) = reading {
            let read_again = Action::Run(Job::Read(text, Some(layout.other())));
            notices.drop_news();
            notices.push(
                Notice::news(layout.was_taken(language)).offering(other_layout(layout.other(), language), read_again),
            );
        }
        caveats.iter().for_each(|caveat| notices.push(Notice::news(caveat.tell(language))));
        warning.into_iter().for_each(|text| notices.push(Notice::warning(text)));
        if standing.is_some() {
            notices.push(Notice::news(say!(language, "paste-givens-only")));
        }
        if count > 1 {
            notices.push(Notice::news(say!(language, "paste-several", count = count)));
        }
    }

    pub(in crate::ui) fn tell_of_copy(&mut self, copy: &Path) {
        let text = say!(self.language(), "copy-made", file = copy.display().to_string());
        self.notices.drop_news();
        self.notices.push(Notice::news(text));
    }

    pub(in crate::ui) fn tell_of_kept(&mut self, path: &Path, number: usize) {
        let language = self.language();
        let mut notice = Notice::news(say!(language, "kept", number = number, file = file_name(path)));
        if self.library().is_none_or(|library| library.path != path) {
            let open = Request::Library { path: Some(path.to_owned()), layout: None, why: Opening::Chosen };
            notice = notice.offering(caption!(language, "saved-open"), Action::Ask(open));
        }
        self.notices.drop_news();
        self.notices.push(notice);
    }
}

fn other_layout(layout: Layout, language: Language) -> Caption {
    Caption::new("read-paste-again", layout.button(language))
}
