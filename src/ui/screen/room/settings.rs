//! The class's name, the PIN, the class folder, and the year's end.

use iced::widget::{column, row};
use lucide_icons::Icon;

use super::folder;
use super::message::Message;
use super::parts::{GAP, note, section};
use super::shown::Shown;
use crate::store::Archive;
use crate::ui::input::caption;
use crate::ui::kit::{button, field, scrolling};
use crate::ui::state::{Action, Prompt, Purpose, Session, View};
use crate::ui::style::Look;
use crate::ui::work::Document;
use crate::words::say;

/// `typed` is the class's name while it is being changed.
pub(super) fn view<'a>(shown: Option<&Shown>, typed: Option<&str>, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let language = look.language;
    let pin = button(look, caption!(language, "pin-settings")).icon(Icon::Lock);
    let pin = column![note(look, say!(language, "room-pin-text")), pin.on_press(Action::guarded(Prompt::PinSettings))];
    let first = column![
        shown.filter(|shown| shown.can_edit()).map(|shown| name(look, shown, typed)),
        folder::settings(session)
    ];
    let second = column![section(look, say!(language, "room-pin"), pin), archives(look, shown)];
    scrolling(look, row![first.spacing(GAP), second.spacing(GAP)].spacing(look.gap()))
}

fn name<'a>(look: Look, shown: &Shown, typed: Option<&str>) -> View<'a, Message> {
    let caption = caption!(look.language, "room-class-name");
    let input = field(look, caption.clone(), typed.unwrap_or(&shown.class.name), Message::ClassName);
    let is_changed = typed.is_some_and(|typed| typed.trim() != shown.class.name);
    let save = button(look, caption!(look.language, "profile-save")).on_press_if(is_changed, Message::NameClass);
    section(look, caption.text, column![row![input.on_submit(Message::NameClass), save].spacing(GAP)])
}

fn archives<'a>(look: Look, shown: Option<&Shown>) -> View<'a, Message> {
    let language = look.language;
    let save = shown.filter(|shown| !shown.class.children.is_empty()).map(|Shown { class, work, .. }| {
        let archive = Document::Archive(Archive { class: class.clone(), work: work.clone() });
        button(look, caption!(language, "room-archive"))
            .icon(Icon::Archive)
            .on_press(Action::Choose(Purpose::Save(archive)))
    });
    let open = button(look, caption!(language, "room-open-archive")).icon(Icon::FolderOpen);
    let buttons = row![save, open.on_press(Action::Choose(Purpose::OpenArchive))].spacing(GAP).wrap();
    section(look, say!(language, "room-years-end"), column![note(look, say!(language, "room-archive-text")), buttons])
}

/// An archive can become this computer's class again, unless that would take the place of children.
pub(super) fn of_archive<'a>(shown: &Shown, session: &Session) -> View<'a, Message> {
    let (look, language) = (session.look(), session.language());
    let has_room = Shown::live(session).is_none_or(|live| live.can_edit() && live.class.children.is_empty());
    let restore = button(look, caption!(language, "room-restore")).icon(Icon::ArchiveRestore);
    let content = column![
        note(look, say!(language, "room-restore-text")),
        restore.on_press_if(has_room && !shown.class.children.is_empty(), Message::Restore)
    ];
    section(look, say!(language, "room-archived"), content)
}
