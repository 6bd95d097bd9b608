//! Changing a child's name, group or picture on every computer, or removing them.

use iced::Fill;
use iced::widget::{column, container, row, space};
use lucide_icons::Icon;

use super::message::{Message, ProfileMessage};
use super::parts::{GAP, note, problem};
use super::shown::{Shown, edit};
use crate::class::{Child, ChildId, Class, ClassError, Edit, Group};
use crate::record::Avatar;
use crate::ui::chrome::avatars;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, button, field, named, scrolling};
use crate::ui::state::{Prompt, View};
use crate::ui::style::Look;
use crate::words::{Tell, say};

#[derive(Debug)]
pub(super) struct Profile {
    child: ChildId,
    name: String,
    group: String,
    avatar: Avatar,
    refusal: Option<ClassError>,
}

impl Profile {
    pub(super) fn of(child: &Child) -> Self {
        let group = child.group.as_ref().map(Group::to_string).unwrap_or_default();
        Self { child: child.id, name: child.name.to_string(), group, avatar: child.avatar, refusal: None }
    }

    /// The edits, once they are saved and the class would take them.
    pub(super) fn update(&mut self, message: ProfileMessage, class: &Class) -> Option<Vec<Edit>> {
        self.refusal = None;
        match message {
            ProfileMessage::Name(name) => self.name = name,
            ProfileMessage::Group(group) => self.group = group,
            ProfileMessage::Avatar(avatar) => self.avatar = avatar,
            ProfileMessage::Save => return self.edits(class).map_err(|refusal| self.refusal = Some(refusal)).ok(),
        }
        None
    }

    fn edits(&self, class: &Class) -> Result<Vec<Edit>, ClassError> {
        let name = self.name.parse().map_err(ClassError::BadName)?;
        let group = Some(self.group.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose();
        let edits = vec![
            Edit::Rename(self.child, name),
            Edit::SetGroup(self.child, group.map_err(ClassError::BadName)?),
            Edit::SetAvatar(self.child, self.avatar),
        ];
        let mut trial = class.clone();
        edits.iter().try_for_each(|edit| trial.apply(edit.clone())).map(|()| edits)
    }

    pub(super) fn view<'a>(&self, child: &Child, shown: &Shown, look: Look) -> View<'a, Message> {
        let language = look.language;
        let save = Message::Profile(ProfileMessage::Save);
        let input = |caption: Caption, value: &str, on_input: fn(String) -> Message| {
            named(look, caption.text.clone(), field(look, caption, value, on_input).on_submit(save.clone()))
        };
        let twin = shown.class.present().find(|other| other.id != self.child && other.avatar == self.avatar);
        let form = column![
            input(caption!(language, "nickname"), &self.name, |name| Message::Profile(ProfileMessage::Name(name))),
            input(caption!(language, "room-group"), &self.group, |group| Message::Profile(ProfileMessage::Group(
                group
            ))),
            container(self.refusal.as_ref().map(|refusal| problem(look, &refusal.tell(language)))),
            avatars(look, &Avatar::ALL, Some(self.avatar), look.pick(56.0, 47.0), |avatar| Message::Profile(
                ProfileMessage::Avatar(avatar)
            )),
            twin.map(|twin| note(look, say!(language, "room-same-picture", name = twin.name.as_str()))),
        ];
        let remove = caption!(language, "profile-remove");
        let text = say!(language, "room-remove-text", name = child.name.as_str());
        let ask = Prompt::confirm(remove.clone(), text, edit(Edit::Remove(self.child)));
        let buttons = row![
            button(look, caption!(language, "profile-save")).style(ButtonStyle::Primary).on_press(save.clone()),
            button(look, caption!(language, "cancel")).on_press(Command::Back),
            space().width(Fill),
            button(look, remove).icon(Icon::UserX).on_press(ask),
        ];
        scrolling(look, form.push(buttons.spacing(GAP)).spacing(look.gap()))
    }
}
