//! What the strip says below the board.

use lucide_icons::Icon;

use super::remark::Remark;
use super::{Message, State, Tutor, wording};
use crate::game::{Effect, Ending};
use crate::ui::board::{Breach, Strip, combinations_at, strip};
use crate::ui::input::{Mode, caption};
use crate::ui::kit::button;
use crate::ui::state::{Output, Session};
use crate::words::{Language, say};

pub(super) fn view<'a>(state: &State, session: &Session) -> Strip<'a, Output<Message>> {
    let look = session.look();
    let (language, palette, wording) = (look.language, look.palette, wording(&state.game, session));
    if let Some(line) = state.demo_scene().and_then(|scene| scene.line) {
        return strip(Some(palette.hint), line.tell(wording), Vec::new());
    }
    let (tone, text) = match (state.game.ending(), &state.tutor, state.remark) {
        (Some(Ending::Won), ..) => (Some(palette.right), say!(language, "strip-won")),
        (Some(Ending::Revealed), ..) => (None, say!(language, "strip-revealed")),
        _ if state.game.is_paused() => (None, say!(language, "strip-paused")),
        (_, Tutor::Showing(hint, slides), _) => {
            let last = if hint.effect() == Effect::Nothing {
                caption!(language, "ok")
            } else {
                caption!(language, "hint-show-me")
            };
            return slides.strip(look, last, Message::Turn);
        }
        (_, Tutor::Thinking, _) => (Some(palette.hint), say!(language, "strip-thinking")),
        (.., Some(Remark::Wrong(cells))) => {
            let show = button(look, caption!(language, "show-wrong")).icon(Icon::Eye).on_press(Message::ShowWrong);
            let offers = (state.help_left() != Some(0)).then(|| show.into()).into_iter().collect();
            return strip(Some(palette.hint), say!(language, "strip-wrong", count = cells), offers);
        }
        (.., Some(Remark::WrongShown)) => (Some(palette.hint), say!(language, "strip-wrong-shown")),
        (.., Some(Remark::Unfinished(left))) => {
            (Some(palette.accent), say!(language, "strip-unfinished", count = left))
        }
        (.., Some(Remark::Locked(digit))) => {
            (Some(palette.right), say!(language, "strip-locked", digit = wording.digit(digit)))
        }
        (.., Some(Remark::Removed(digit))) => {
            (Some(palette.hint), say!(language, "strip-removed", digit = wording.digit(digit)))
        }
        (.., Some(Remark::WentBack(moves))) => (Some(palette.right), say!(language, "strip-went-back", count = moves)),
        (.., Some(Remark::Resumed)) => (None, say!(language, "strip-resumed")),
        (.., Some(Remark::Fixed)) => (None, say!(language, "strip-fixed")),
        (.., Some(Remark::NothingToCheck)) => (None, say!(language, "strip-nothing-to-check")),
        (.., Some(Remark::Reset)) => (None, say!(language, "strip-reset")),
        (.., Some(Remark::NoSuchNote)) => (None, say!(language, "strip-no-such-note")),
        (.., Some(Remark::CheckpointSet)) => (Some(palette.right), say!(language, "strip-checkpoint-set")),
        (.., Some(Remark::Returned)) => (Some(palette.right), say!(language, "strip-returned")),
        (.., Some(Remark::OwnWork)) => (Some(palette.accent), say!(language, "task-own-work")),
        (.., None) => match breach(state, session) {
            Some(breach) => (Some(palette.wrong), breach.words),
            None => (state.entry.held.map(|_| palette.accent), advice(state, session)),
        },
    };
    strip(tone, text, Vec::new())
}

/// The clash that the strip explains. One elsewhere gives way to the selected cage's combinations.
pub(super) fn breach(state: &State, session: &Session) -> Option<Breach> {
    let is_wanted =
        session.preferences().show_clashes && state.remark.is_none() && matches!(state.tutor, Tutor::Silent);
    let breach = Breach::on(&state.game.board().digits(), state.entry.selected, wording(&state.game, session));
    breach.filter(|breach| is_wanted && (breach.is_selected || combinations(state, session).is_none()))
}

fn combinations(state: &State, session: &Session) -> Option<String> {
    combinations_at(&state.game.board().digits(), state.entry.selected, session.language())
        .filter(|_| !state.is_untouched())
}

fn pen_advice(state: &State, language: Language) -> Option<String> {
    Some(match state.mode() {
        Mode::Digits | Mode::Notes if state.pen.others.is_empty() => return None,
        Mode::Digits | Mode::Notes => say!(language, "strip-selected", count = state.pen.others.len() + 1),
        Mode::Corner => say!(language, "strip-corner"),
        Mode::CellColour => say!(language, "strip-cell-colour"),
        Mode::NoteColour => say!(language, "strip-note-colour"),
        Mode::Link if state.pen.anchor.is_some() => say!(language, "strip-link-to"),
        Mode::Link => say!(language, "strip-link-from"),
        Mode::Filter => say!(language, "strip-filter"),
    })
}

pub(super) fn advice(state: &State, session: &Session) -> String {
    let (board, language) = (state.game.board(), session.language());
    let wording = wording(&state.game, session);
    let symbols = if wording.pictures { "pictures" } else { "numbers" };
    match state.entry.held {
        Some(digit) => say!(language, "strip-held", digit = wording.digit(digit)),
        None if let Some(advice) = pen_advice(state, language) => advice,
        None if let Some(ways) = combinations(state, session) => ways,
        None if state.entry.notes => say!(language, "strip-notes", symbols = symbols),
        None if board.empty_count() == 0 => say!(language, "strip-full"),
        None if state.game.revision() == 0 || wording.pictures => say!(language, "strip-start", symbols = symbols),
        None => say!(language, "strip-keys"),
    }
}
