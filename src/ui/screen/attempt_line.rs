//! An attempt in a list, as a button for its replay.

use iced::widget::{column, row};
use iced::{Alignment, Fill};
use jiff::tz::TimeZone;
use lucide_icons::Icon;

use super::naming::{day, game_name};
use crate::record::{Attempt, Outcome};
use crate::ui::input::Caption;
use crate::ui::kit::{Button, ButtonStyle, icon, label, surface};
use crate::ui::style::Look;
use crate::words::{duration, say};

pub(super) fn attempt_line<'a, M: 'a>(look: Look, attempt: &Attempt) -> Button<'a, M> {
    let (language, palette) = (look.language, look.palette);
    let (sign, color, outcome) = match attempt.outcome {
        Outcome::Done if attempt.help > 0 => (Icon::Lightbulb, palette.right.ink, say!(language, "scores-helped")),
        Outcome::Done => (Icon::Check, palette.right.ink, say!(language, "mark-done")),
        Outcome::Tried => (Icon::CircleDot, palette.hint.ink, say!(language, "mark-tried")),
        Outcome::Revealed => (Icon::Eye, palette.soft, say!(language, "scores-revealed")),
    };
    let date = day(TimeZone::system().to_datetime(attempt.finished_at).date(), language);
    let name = game_name(&attempt.origin, &attempt.givens, attempt.level, language);
    let (caption, summary) =
        (Caption::new(format!("attempt-{}", attempt.id), name.as_str()), format!("{date} · {outcome}"));
    let words = column![label(name, 15.0), label(summary.as_str(), 12.0).color(palette.soft)].width(Fill);
    let face = row![
        icon(sign, 18.0).color(color),
        words,
        label(duration(attempt.time), 15.0),
        icon(Icon::CirclePlay, 16.0).color(palette.accent.ink)
    ];
    surface(look, caption, face.spacing(10).align_y(Alignment::Center))
        .value(summary)
        .style(ButtonStyle::Bare)
        .width(Fill)
        .height(44)
        .padding([0, 8])
}
