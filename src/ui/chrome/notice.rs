//! The band below the menu bar.

use iced::widget::{container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use crate::ui::input::caption;
use crate::ui::kit::{button, icon, label};
use crate::ui::state::{Action, Notice, View};
use crate::ui::style::{Look, NOTICE_HEIGHT};

pub(super) fn band<'a, M: Clone + 'a>(look: Look, notice: Notice) -> View<'a, M> {
    let (language, Notice { text, is_warning, offer }) = (look.language, notice);
    let (tone, sign) =
        if is_warning { (look.palette.hint, Icon::TriangleAlert) } else { (look.palette.accent, Icon::Info) };
    let content = row![
        icon(sign, 22.0).color(tone.ink),
        label(text, 15.0).news().wrapping().width(Fill),
        offer.map(|(caption, action)| button(look, caption).on_press(action)),
        button(look, caption!(language, "ok")).on_press(Action::DismissNotice),
    ];
    let band =
        container(content.spacing(10).align_y(Alignment::Center)).center_y(NOTICE_HEIGHT).padding([0.0, look.margin()]);
    band.style(move |_| container::background(tone.fill)).into()
}
