//! A list of names as it was understood, to be looked over before it is added.

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;
use uuid::Uuid;

use super::message::{ListMessage, Message};
use super::parts::{GAP, grid};
use crate::class::{Child, Class, ClassError, Edit};
use crate::format::{Assumption, ClassList};
use crate::ui::chrome::avatar;
use crate::ui::input::caption;
use crate::ui::kit::{ButtonStyle, button, icon, label, scrolling};
use crate::ui::state::{Output, View};
use crate::ui::style::Look;
use crate::words::{Tell, say};

#[derive(Debug)]
pub(super) struct Arrivals {
    pub(super) edit: Edit,
    assumptions: Vec<Assumption>,
    /// As they will be in the class.
    newcomers: Vec<Child>,
    /// How many of the list are in the class already.
    known: usize,
}

impl Arrivals {
    /// Tries the list on a copy of the class, so that what is shown is what will happen.
    pub(super) fn of(
        ClassList { children, assumptions }: ClassList,
        class: Option<&Class>,
    ) -> Result<Self, ClassError> {
        let (listed, edit) = (children.len(), Edit::Add(children));
        let mut trial = class.cloned().unwrap_or_else(|| Class::new(Uuid::nil().into()));
        trial.apply(edit.clone())?;
        let mut newcomers = trial.children;
        newcomers.retain(|child| class.is_none_or(|class| class.child(child.id).is_none()));
        Ok(Self { edit, assumptions, known: listed - newcomers.len(), newcomers })
    }

    pub(super) fn view<'a>(&self, look: Look) -> View<'a, Message> {
        let language = look.language;
        let accept = button(look, caption!(language, "room-add-these", count = self.newcomers.len()));
        let heading = row![
            label(say!(language, "room-look-over"), look.text_size()).heading().news().width(Fill),
            accept.icon(Icon::Check).style(ButtonStyle::Primary).on_press(Message::List(ListMessage::Accept)),
            button(look, caption!(language, "cancel")).on_press(Message::List(ListMessage::Reject)),
        ];
        let known = (self.known > 0).then(|| say!(language, "room-known-already", count = self.known));
        let remarks = self.assumptions.iter().map(|assumption| assumption.tell(language)).chain(known).map(|text| {
            let ink = look.palette.hint.ink;
            row![icon(Icon::Info, 16.0).color(ink), label(text, 14.0).news().wrapping().color(ink)].spacing(GAP).into()
        });
        let names = self.newcomers.iter().map(|child| name_card(look, child));
        let list = column(remarks).push(grid(names, 3)).spacing(GAP);
        column![heading.spacing(GAP).align_y(Alignment::Center), scrolling(look, list)].spacing(look.gap()).into()
    }
}

/// A child's picture, name and group.
pub(super) fn face<'a>(look: Look, child: &Child) -> Row<'a, Output<Message>> {
    let group =
        child.group.as_ref().map(|group| container(label(group.as_str(), 12.0).color(look.palette.soft)).max_width(80));
    row![
        avatar(child.avatar, look.pick(26.0, 22.0)),
        label(child.name.as_str(), look.pick(15.0, 14.0)).width(Fill),
        group
    ]
    .spacing(GAP)
    .padding([0, 8])
    .align_y(Alignment::Center)
}

/// Without a ground of its own, a child's group reads as that of the child in the next column.
fn name_card<'a>(look: Look, child: &Child) -> View<'a, Message> {
    let ground = move |_: &_| container::background(look.palette.card).border(iced::border::rounded(8));
    container(face(look, child)).center_y(look.pick(34, 28)).style(ground).into()
}
