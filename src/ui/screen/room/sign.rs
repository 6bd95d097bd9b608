//! How a standing is shown. Each has an outline of its own, so that colour is never needed.

use iced::widget::svg;

use crate::class::{Standing, TaskProgress};
use crate::ui::style::{Look, Tone};
use crate::words::{Language, Tell, say};

pub(super) const LEGEND: [Standing; 5] =
    [Standing::Stuck, Standing::NotStarted, Standing::Playing, Standing::DoneWithHelp, Standing::DoneAlone];

macro_rules! drawing {
    ($shapes:literal) => {
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill-rule="evenodd">"#,
            $shapes,
            "</svg>"
        )
    };
}

/// A warning triangle, an empty ring, an arrowhead, a diamond half filled, and a square with a tick.
const fn drawing(standing: Standing) -> &'static str {
    match standing {
        Standing::Stuck => drawing!(r#"<path d="M12 1 24 22H0ZM10.7 8v7.5h2.6V8ZM10.7 17v2.6h2.6V17Z"/>"#),
        Standing::NotStarted => {
            drawing!(r##"<circle cx="12" cy="12" r="7" fill="none" stroke="#000" stroke-width="2"/>"##)
        }
        Standing::Playing => drawing!(r#"<path d="M4 3 22 12 4 21 8 12Z"/>"#),
        Standing::DoneWithHelp => drawing!(r#"<path d="M12 0 24 12 12 24 0 12ZM12 3.5v17l8.5-8.5Z"/>"#),
        Standing::DoneAlone => drawing!(r#"<path d="M2 2h20v20H2ZM5 12.5l5 5 9-9-2-2-7 7-3-3Z"/>"#),
    }
}

pub(super) fn tone(look: Look, standing: Standing) -> Tone {
    let palette = look.palette;
    match standing {
        Standing::Stuck => palette.wrong,
        Standing::NotStarted => Tone { ink: palette.soft, fill: palette.card },
        Standing::Playing => palette.accent,
        Standing::DoneWithHelp => palette.hint,
        Standing::DoneAlone => palette.right,
    }
}

pub(super) fn sign<'a>(look: Look, standing: Standing, side: f32) -> svg::Svg<'a> {
    let color = Some(tone(look, standing).ink);
    let handle = svg::Handle::from_memory(drawing(standing).as_bytes());
    svg(handle).width(side).height(side).style(move |_, _| svg::Style { color })
}

/// For how long a child has been stuck, or else how many of the puzzles are done.
pub(super) fn detail(progress: &TaskProgress, language: Language) -> String {
    let minutes = progress.stalled.as_secs() / 60;
    match progress.puzzles.len() {
        _ if progress.standing == Standing::Stuck && minutes > 0 => say!(language, "room-minutes", count = minutes),
        0 => String::new(),
        all => format!("{}/{all}", progress.done()),
    }
}

pub(super) fn in_words(progress: &TaskProgress, language: Language) -> String {
    format!("{} {}", progress.standing.tell(language), detail(progress, language)).trim_end().to_owned()
}
