//! The class folder: how it stands, and choosing, leaving or taking it over.

use iced::Alignment;
use iced::widget::{column, row};
use lucide_icons::Icon;

use super::message::Message;
use super::parts::{GAP, note, problem, section};
use crate::store::Contact;
use crate::ui::input::caption;
use crate::ui::kit::{button, icon, label};
use crate::ui::state::{Action, Prompt, Purpose, Session, View};
use crate::ui::work::ClassRequest;
use crate::words::{Tell, say};

pub(super) fn in_brief<'a>(session: &Session) -> View<'a, Message> {
    let (look, classroom) = (session.look(), &session.classroom);
    let (language, palette) = (look.language, look.palette);
    let (sign, color, words) = match (&classroom.folder, &classroom.contact) {
        (_, Contact::Failed(_)) => (Icon::FolderX, palette.wrong.ink, say!(language, "room-folder-failed")),
        (None, _) => (Icon::Monitor, palette.soft, say!(language, "room-folder-none")),
        (Some(_), Contact::None) => (Icon::FolderClock, palette.soft, say!(language, "room-folder-waiting")),
        (Some(_), Contact::Made) => (Icon::FolderCheck, palette.right.ink, say!(language, "room-folder-made")),
    };
    row![icon(sign, 15.0).color(color), label(words, 13.0).tracked().color(color)]
        .spacing(GAP)
        .align_y(Alignment::Center)
        .into()
}

pub(super) fn settings<'a>(session: &Session) -> View<'a, Message> {
    let (look, classroom) = (session.look(), &session.classroom);
    let language = look.language;
    let can_choose = !classroom.is_folder_fixed;
    let choose = button(look, caption!(language, "room-folder-choose")).icon(Icon::FolderOpen);
    let choose = choose.on_press_if(can_choose, Action::Choose(Purpose::ClassFolder));
    let leave = classroom.folder.is_some().then(|| {
        let (caption, text) = (caption!(language, "room-folder-leave"), say!(language, "room-folder-leave-text"));
        let ask = Prompt::confirm(caption.clone(), text, Action::Class(ClassRequest::Folder(None)));
        button(look, caption).on_press_if(can_choose, ask)
    });
    let take_over = (classroom.class.is_some() && !classroom.is_teachers).then(|| {
        let (caption, text) = (caption!(language, "room-take-over"), say!(language, "room-take-over-text"));
        let ask = Prompt::confirm(caption.clone(), text, Action::Class(ClassRequest::TakeOver));
        // A computer that has only just joined was asked for no PIN on the way in.
        button(look, caption).on_press(Action::guarded(ask))
    });
    let failure = if let Contact::Failed(cause) = &classroom.contact { Some(cause.tell(language)) } else { None };
    let content = column![
        note(look, say!(language, "room-folder-text")),
        classroom.folder.as_ref().map(|path| label(path.display().to_string(), 14.0).wrapping()),
        in_brief(session),
        failure.map(|cause| problem(look, &cause)),
        classroom.is_folder_fixed.then(|| note(look, say!(language, "room-folder-fixed"))),
        row![choose, leave, take_over].spacing(GAP).wrap(),
    ];
    section(look, say!(language, "room-folder"), content)
}

/// For a computer that has no class yet.
pub(super) fn joining<'a>(session: &Session) -> View<'a, Message> {
    let (look, language) = (session.look(), session.language());
    if session.classroom.folder.is_some() {
        return settings(session);
    }
    let join = button(look, caption!(language, "room-join")).icon(Icon::FolderOpen);
    let content =
        column![note(look, say!(language, "room-join-text")), join.on_press(Action::Choose(Purpose::ClassFolder))];
    section(look, say!(language, "room-join-title"), content)
}
