use std::time::Duration;

use iced::widget::{Row, column, container, space};
use iced::{Alignment, Element, Fill, border};

use crate::ui::kit::{Urgency, label, told};
use crate::ui::style::Look;
use crate::words::{duration, say};

/// A bar for each time, with the time above it and its name below. `None` leaves a gap.
pub(in crate::ui) fn plot<'a, M: 'a>(look: Look, bars: Vec<(String, Option<Duration>)>, height: f32) -> Element<'a, M> {
    let longest = bars.iter().filter_map(|&(_, time)| time).max().unwrap_or_default().as_secs_f32().max(1.0);
    let bar = |(name, time): (String, Option<Duration>)| {
        let length = ((height - 42.0) * time.unwrap_or_default().as_secs_f32() / longest).max(2.0);
        let color = if time.is_some() { look.palette.accent.ink } else { look.palette.line };
        let style = move |_: &_| container::background(color).border(border::rounded(border::top(4)));
        let (value, below) =
            (label(time.map(duration).unwrap_or_default(), 12.0), label(&name, 12.0).color(look.palette.soft));
        let bar = column![value, container(space()).width(26).height(length).style(style), below]
            .spacing(3)
            .width(Fill)
            .align_x(Alignment::Center);
        let in_words = |time| say!(look.language, "reader-entry", name = name, content = duration(time));
        told(look, Urgency::Never, bar, || time.map(in_words).unwrap_or_default())
    };
    Row::with_children(bars.into_iter().map(bar)).height(height).align_y(Alignment::End).into()
}
