//! The frame of a screen: a header with the player's name, then its body.

use iced::widget::{column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::avatar::avatar;
use crate::record::Symbols;
use crate::ui::Element;
use crate::ui::input::Command;
use crate::ui::kit::{Kind, button, label, surface};
use crate::ui::state::Session;
use crate::ui::style::{Frame, Look};
use crate::words::{Tell, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Tab {
    Games,
    NewPuzzle,
    Learn,
    Scores,
}

fn player<'a>(look: Look, session: &Session, height: f32) -> Option<Element<'a>> {
    let player = session.player()?;
    let name = container(label(player.nickname.as_str(), 15.0).bold()).max_width(look.pick(170, 90));
    let face = row![avatar(player.avatar, height - 12.0), name].spacing(8).align_y(Alignment::Center);
    let padding = iced::padding::left(6).right(14);
    Some(
        surface(look, face).height(height).padding(padding).radius(height / 2.0).on_press(Command::SwitchPlayer).into(),
    )
}

fn framed<'a>(
    look: Look,
    frame: Frame,
    header: iced::widget::Row<'a, crate::ui::Message>,
    body: Element<'a>,
) -> Element<'a> {
    let header = header.height(frame.header).spacing(look.gap()).align_y(Alignment::Center);
    column![header, container(body).width(Fill).height(Fill)]
        .spacing(frame.gap)
        .padding([frame.gap, frame.margin])
        .into()
}

/// A screen with a way back, named `back`.
pub(in crate::ui) fn page<'a>(
    session: &Session,
    back: String,
    title: String,
    extra: Option<Element<'a>>,
    body: impl Into<Element<'a>>,
) -> Element<'a> {
    let look = session.look();
    let back = button(look, back).icon(Icon::ChevronLeft).on_press(Command::Back);
    let title = label(title, look.pick(22.0, 18.0)).bold().width(Fill);
    let frame = look.page_frame();
    framed(look, frame, row![back, title, extra, player(look, session, frame.header)], body.into())
}

/// One of the four home screens. Its body is one row of tabs shorter than [`Look::body`].
pub(in crate::ui) fn home<'a>(
    session: &Session,
    current: Tab,
    title: String,
    body: impl Into<Element<'a>>,
) -> Element<'a> {
    let look = session.look();
    let language = look.language;
    let tabs = [
        (Tab::Games, Icon::LayoutGrid, Command::Games.tell(language), Command::Games),
        (Tab::NewPuzzle, Icon::Dices, say!(language, "tab-new-puzzle"), Command::NewPuzzle),
        (Tab::Learn, Icon::GraduationCap, Command::Learn.tell(language), Command::Learn),
        (Tab::Scores, Icon::Trophy, Command::Scores.tell(language), Command::Scores),
    ];
    let tabs = tabs.map(|(tab, icon, text, command)| {
        button(look, text).icon(icon).kind(Kind::chosen_if(tab == current)).on_press(command).into()
    });
    let (icon, other) = match look.symbols {
        Symbols::Numbers => (Icon::Shapes, Command::Symbols(Symbols::Pictures)),
        Symbols::Pictures | Symbols::Both => (Icon::Hash, Command::Symbols(Symbols::Numbers)),
    };
    let switch = (current == Tab::Games).then(|| button(look, other.tell(language)).icon(icon).on_press(other));
    let title = label(title, look.pick(28.0, 22.0)).bold().width(Fill);
    let body = column![row(tabs).spacing(8), body.into()].spacing(look.gap());
    framed(look, look.frame(), row![title, switch, player(look, session, look.control_height())], body.into())
}
