//! What a game reads aloud: the strip's words, unless they would be chatter, and the result.

use super::remark::Remark;
use super::{Finish, State, Tutor, strip};
use crate::record::{Outcome, STARS_A_STAGE};
use crate::ui::kit::{Manner, Urgency};
use crate::ui::screen::audible::{Chime, Speech};
use crate::ui::state::Session;
use crate::words::{duration, read_out, say};

impl State {
    pub(super) fn speech(&self, session: &Session) -> Option<Speech> {
        let words = strip::view(self, session).into_text();
        if let Some(finish) = self.finish.as_ref().filter(|finish| finish.attempt.outcome == Outcome::Done) {
            return Some(Speech::Aloud(self.result(finish, words, session)));
        }
        let is_keyboard_tip =
            self.remark == Some(Remark::NothingToCheck) || words == say!(session.language(), "strip-keys");
        if is_keyboard_tip || matches!(self.tutor, Tutor::Thinking) {
            return None;
        }
        let rules = self.game.board().rules();
        if self.is_untouched() && !rules.is_classic() && self.remark.is_none() && !self.game.is_paused() {
            return Some(Speech::Aloud([read_out(rules, session.language()), words].join(" ")));
        }
        if strip::breach(self, session).is_some_and(|breach| !breach.is_selected && breach.words == words) {
            return Some(Speech::OnRequest(words));
        }
        // The standing advice comes back between moves. It is news only once the board is full.
        let is_chatter = words == strip::advice(self, session) && self.game.board().empty_count() > 0;
        Some(if is_chatter { Speech::OnRequest(words) } else { Speech::Aloud(words) })
    }

    /// A screen reader is spared the standing advice that comes back between moves.
    pub(super) fn strip_manner(&self) -> Manner {
        let is_between_moves = self.game.revision() > 0 && self.game.board().empty_count() > 0;
        match (&self.tutor, self.remark) {
            (Tutor::Thinking, _) => Urgency::Never.into(),
            (Tutor::Silent, None)
                if self.game.is_live() && is_between_moves && self.entry.held.is_none() && self.pen.is_plain() =>
            {
                Urgency::Never.into()
            }
            _ => Chime::manner(self.chime),
        }
    }

    fn result(&self, finish: &Finish, words: String, session: &Session) -> String {
        let language = session.language();
        let mut sentences = vec![say!(language, "win-title", name = self.player.to_string()), words];
        // The path shows no time, and whoever has hidden the clock does not want to be hurried.
        if let Some(stage) = self.origin.stage() {
            sentences.extend(match session.progress.wins(stage) {
                ..STARS_A_STAGE => Some(say!(language, "stage-new-star")),
                STARS_A_STAGE => Some(say!(language, "stage-new-sticker")),
                _ => None,
            });
        } else if session.preferences().show_clock {
            sentences.push(say!(language, "spoken-time", time = duration(finish.attempt.time)));
            sentences.push(finish.verdict(self, session));
        }
        sentences.join(" ")
    }
}
