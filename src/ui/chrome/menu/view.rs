use std::time::Duration;

use iced::widget::{Column, Row, column, container, mouse_area, opaque, row, space};
use iced::{Alignment, Fill, border, padding};
use lucide_icons::Icon;

use super::items::{Item, List};
use super::switches::switches;
use super::{Context, Menu, Message, shortcut};
use crate::record::Preferences;
use crate::ui::input::{Command, caption};
use crate::ui::kit::{ButtonStyle, Grouping, Role, button, card, group, icon, label, surface};
use crate::ui::state::{Action, Session, Switch, View};
use crate::ui::style::{BAR_HEIGHT, Look};
use crate::words::say;

const LIST_WIDTH: f32 = 340.0;

/// Titles have a width that depends only on their length, so a list knows where to hang without measuring.
fn title_width(title: &str) -> f32 {
    title.chars().count() as f32 * 7.5 + 26.0
}

fn rule<'a>(look: Look) -> View<'a, Message> {
    container(space()).width(Fill).height(1).style(move |_| container::background(look.palette.line)).into()
}

/// A moving bar and a way out, for work that takes a while.
fn progress<'a>(look: Look, waited: Duration) -> View<'a, Message> {
    let phase = (waited.as_secs_f32() * 0.8 % 2.0 - 1.0).abs();
    let pill = |color| move |_: &_| container::background(color).border(border::rounded(3));
    let runner = container(space()).width(20).height(6).style(pill(look.palette.accent.ink));
    let bar = container(runner).width(60).padding(padding::left(40.0 * phase)).style(pill(look.palette.accent.fill));
    let stop = button(look, caption!(look.language, "stop")).height(BAR_HEIGHT - 8.0).on_press(Action::Stop);
    let all = row![label(say!(look.language, "working"), 14.0).news(), bar, stop].spacing(8).align_y(Alignment::Center);
    // A fill of its own has all of it repainted when it goes, the tails of its letters too.
    container(all).style(move |_| container::background(look.palette.card)).into()
}

/// Whether a command's item is ticked, and what stands at its right.
fn tick_and_trail<'a>(command: &Command, session: &Session) -> (bool, Option<View<'a, Message>>) {
    let (language, preferences) = (session.language(), session.preferences());
    let shortcut = command.shortcut(session.habits).map(|keys| shortcut::view(keys, session.habits, session.look()));
    let Command::Switch(channel) = *command else {
        // A stage shows symbols of its own.
        let is_preferred = command.is_in_force(Preferences { symbols: session.look().symbols, ..preferences });
        return (is_preferred || session.tools_in_use.contains(command), shortcut);
    };
    match session.hearing.switch(channel, preferences) {
        Switch::Unavailable(_) => (false, Some(label(say!(language, "switch-silent"), 13.0).into())),
        switch => (switch == Switch::On, shortcut),
    }
}

impl Menu {
    pub(in crate::ui) fn bar<'a>(&self, session: &Session, waited: Option<Duration>) -> View<'a, Message> {
        let look = session.look();
        let title = |list: List| {
            let (caption, is_open) = (list.caption(look.language), self.open.map(List::root) == Some(list));
            let title = surface(look, caption.clone(), label(caption.text.as_str(), 14.0))
                .role(Role::Menu)
                .chosen(is_open)
                .style(if is_open { ButtonStyle::Pointed } else { ButtonStyle::Bare })
                .width(title_width(&caption.text))
                .height(BAR_HEIGHT - 5.0)
                .radius(6.0)
                .without_focus()
                .on_press(if is_open { Message::Close } else { Message::Open(list) });
            if self.is_open() && !is_open {
                mouse_area(title).on_enter(Message::Open(list).into()).into()
            } else {
                title.into()
            }
        };
        let titles = Row::with_children(List::bar(session).into_iter().map(title));
        let has_room = waited.is_none() || !look.is_compact();
        let titles = row![group(look, Grouping::MenuBar, "", titles)]
            .push(space().width(Fill))
            .push(waited.map(|waited| progress(look, waited)))
            .push(has_room.then(|| container(switches(session)).padding(padding::left(8))));
        let band = container(titles.align_y(Alignment::Center)).center_y(BAR_HEIGHT - 1.0).padding([0, 4]);
        column![band.style(move |_| container::background(look.palette.card)), rule(look)].into()
    }

    /// The open list with a bar of its own, over a sheet that closes it when pressed.
    pub(in crate::ui) fn view<'a>(&self, context: Context<'_>) -> Option<View<'a, Message>> {
        let (list, look) = (self.open?, context.session.look());
        let items = list.items(context.session);
        let height = ((context.session.viewport().height - BAR_HEIGHT - 44.0) / 13.0).min(38.0).floor();
        let rows = items.iter().enumerate().map(|(index, item)| self.item(index, item, height, context));
        let before = List::bar(context.session).into_iter().take_while(|&other| other != list.root());
        let left = before.map(|other| title_width(&other.caption(look.language).text)).sum::<f32>() + 4.0;
        let left = left.min(look.room().width - LIST_WIDTH).max(0.0);
        let rows = group(look, Grouping::Menu, &list.caption(look.language).text, Column::with_children(rows));
        let list = opaque(card(look, rows).width(LIST_WIDTH).padding(6));
        let sheet = container(list).width(Fill).height(Fill).padding(padding::left(left));
        Some(mouse_area(column![self.bar(context.session, None), sheet]).on_press(Message::Close.into()).into())
    }

    fn item<'a>(&self, index: usize, item: &Item, height: f32, context: Context<'_>) -> View<'a, Message> {
        let look = context.session.look();
        let (caption, is_ticked, trail) = match item {
            Item::Rule => return container(rule(look)).padding([3, 6]).into(),
            Item::Submenu(list) => (list.caption(look.language), false, Some(icon(Icon::ChevronRight, 16.0).into())),
            Item::Command(command) => {
                let (is_ticked, trail) = tick_and_trail(command, context.session);
                (command.caption(look.language), is_ticked, trail)
            }
        };
        let is_enabled = context.is_enabled(item);
        let tick = container(is_ticked.then(|| icon(Icon::Check, 16.0))).width(22);
        let content = row![tick, label(caption.text.as_str(), 15.0).width(Fill), trail];
        let row = surface(look, caption, content.spacing(4).align_y(Alignment::Center))
            .role(if matches!(item, Item::Submenu(_)) { Role::Menu } else { Role::MenuItem })
            .chosen(is_ticked)
            .current(self.pointed == Some(index))
            .style(if is_enabled && self.pointed == Some(index) { ButtonStyle::Pointed } else { ButtonStyle::Bare })
            .width(Fill)
            .height(height)
            .padding([0, 8])
            .radius(8.0)
            .without_focus()
            .on_press_if(is_enabled, Message::Choose(index));
        mouse_area(row).on_enter(Message::Point(index).into()).into()
    }
}
