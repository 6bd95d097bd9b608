//! The frame of a screen: a header with the player's name, then its body.

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::avatar::avatar;
use crate::record::Symbols;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{Role, button, icon, icon_button, label, surface};
use crate::ui::state::{Output, Session, View};
use crate::ui::style::{Look, PageFrame};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Tab {
    Task,
    Games,
    Path,
    NewPuzzle,
    Learn,
    Scores,
}

fn player<'a, M: Clone + 'a>(look: Look, session: &Session, height: f32) -> Option<View<'a, M>> {
    let player = session.player()?;
    let name = container(label(player.nickname.as_str(), 15.0).bold()).max_width(look.pick(170, 90));
    let way_out = session.child().map(|_| icon(Icon::LogOut, 18.0).color(look.palette.soft));
    let face = row![avatar(player.avatar, height - 12.0), name, way_out].spacing(8).align_y(Alignment::Center);
    let padding = iced::padding::left(6).right(14);
    Some(
        surface(look, Caption::new("player", player.nickname.as_str()), face)
            .read_as(|name| format!("{name}, {}", Command::SwitchPlayer.caption(look.language).text))
            .height(height)
            .padding(padding)
            .radius(height / 2.0)
            .on_press(Command::SwitchPlayer)
            .into(),
    )
}

fn framed<'a, M: Clone + 'a>(
    look: Look,
    frame: PageFrame,
    header: Row<'a, Output<M>>,
    body: View<'a, M>,
) -> View<'a, M> {
    let header = header.height(frame.header).spacing(look.gap()).align_y(Alignment::Center);
    column![header, container(body).width(Fill).height(Fill)]
        .spacing(frame.gap)
        .padding([frame.gap, frame.margin])
        .into()
}

/// A screen with a way back, named `back`.
pub(in crate::ui) fn page<'a, M: Clone + 'a>(
    session: &Session,
    back: String,
    title: String,
    extra: Option<View<'a, M>>,
    body: impl Into<View<'a, M>>,
) -> View<'a, M> {
    let look = session.look();
    let back = button(look, Caption::new("back", back)).icon(Icon::ChevronLeft).on_press(Command::Back);
    let title = label(title, look.pick(22.0, 18.0)).heading().tracked().width(Fill);
    let frame = look.page_frame();
    framed(look, frame, row![back, title, extra, player(look, session, frame.header)], body.into())
}

/// One of the home screens. Its body is one row of tabs shorter than [`Look::body`].
pub(in crate::ui) fn home<'a, M: Clone + 'a>(
    session: &Session,
    current: Tab,
    title: String,
    body: impl Into<View<'a, M>>,
) -> View<'a, M> {
    let look = session.look();
    let language = look.language;
    let tabs = [
        (Tab::Games, Icon::LayoutGrid, Command::Games.caption(language), Command::Games),
        (Tab::Path, Icon::Map, Command::Path.caption(language), Command::Path),
        (Tab::NewPuzzle, Icon::Dices, caption!(language, "tab-new-puzzle"), Command::NewPuzzle),
        (Tab::Learn, Icon::GraduationCap, Command::Learn.caption(language), Command::Learn),
        (Tab::Scores, Icon::Trophy, Command::Scores.caption(language), Command::Scores),
    ];
    let tabs = tabs.map(|(tab, icon, caption, command)| {
        button(look, caption).icon(icon).choice(tab == current).role(Role::Tab).on_press(command).into()
    });
    let task = (current == Tab::Task || !session.schoolwork.open.is_empty()).then(|| {
        let (caption, sign) = (Command::Task.caption(language), Icon::ClipboardList);
        // A small window has no room for a sixth word.
        let tab = if look.is_compact() { icon_button(look, caption, sign) } else { button(look, caption).icon(sign) };
        tab.choice(current == Tab::Task).role(Role::Tab).on_press(Command::Task)
    });
    let (icon, other) = match look.symbols {
        Symbols::Numbers => (Icon::Shapes, Command::Symbols(Symbols::Pictures)),
        Symbols::Pictures | Symbols::Both => (Icon::Hash, Command::Symbols(Symbols::Numbers)),
    };
    let switch = (current == Tab::Games).then(|| button(look, other.caption(language)).icon(icon).on_press(other));
    let title = label(title, look.pick(28.0, 22.0)).heading().tracked().width(Fill);
    let body = column![row![task].extend(tabs).spacing(8), body.into()].spacing(look.gap());
    framed(look, look.frame(), row![title, switch, player(look, session, look.control_height())], body.into())
}
