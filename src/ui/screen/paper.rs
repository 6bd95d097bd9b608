//! What the screens that print share: the choice of paper, and the preview of a page.

use std::sync::Arc;

use iced::widget::{center, column, container, row, svg};
use iced::{Border, Color, Fill, Size};
use lucide_icons::Icon;

use crate::ui::input::{Caption, caption};
use crate::ui::kit::{chips, icon_button, label, named};
use crate::ui::state::{OwnMessage, View};
use crate::ui::style::Look;
use crate::ui::work::{Preview, SheetPuzzles};
use crate::words::say;
use crate::worksheet::{Paper, PerPage};

pub(super) fn per_page<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    chosen: PerPage,
    on_choose: fn(PerPage) -> M,
) -> View<'a, M> {
    let captioned =
        |choice: PerPage| (choice, Caption::new(format!("per-page-{}", choice.count()), choice.count().to_string()));
    named(look, say!(look.language, "print-per-page"), chips(look, PerPage::ALL.map(captioned), chosen, on_choose))
}

pub(super) fn size<'a, M: OwnMessage + Clone + 'a>(
    look: Look,
    chosen: Paper,
    on_choose: fn(Paper) -> M,
) -> View<'a, M> {
    let papers =
        [(Paper::A4, Caption::new("print-a4", "A4")), (Paper::Letter, caption!(look.language, "print-letter"))];
    named(look, say!(look.language, "print-paper"), chips(look, papers, chosen, on_choose))
}

/// How far a preview has come.
#[derive(Debug, Default)]
pub(super) struct Previewing {
    pub(super) preview: Option<Arc<Preview>>,
    /// Why there is no preview of the latest settings.
    problem: Option<String>,
    /// The latest settings failed or were stopped, and are not tried again until a choice changes.
    pub(super) is_stopped: bool,
}

impl Previewing {
    pub(super) fn take(&mut self, outcome: Result<Arc<Preview>, String>) {
        match outcome {
            Ok(preview) => (self.preview, self.problem) = (Some(preview), None),
            Err(problem) => (self.problem, self.is_stopped) = (Some(problem), true),
        }
    }

    pub(super) fn view<'a, M: OwnMessage + Clone + 'a>(
        &self,
        look: Look,
        room: Size,
        on_page: fn(usize) -> M,
    ) -> View<'a, M> {
        let language = look.language;
        let width = ((room.height - look.control_height() - 8.0) / 1.42).min(room.width * 0.42).floor().max(1.0);
        let note = |text: String| {
            center(label(text, look.text_size()).tracked().wrapping().centered().color(look.palette.soft))
                .width(width)
                .into()
        };
        let preview = match (&self.problem, &self.preview) {
            (Some(problem), _) => return note(problem.to_owned()),
            (None, Some(preview)) => preview,
            (None, None) => return note(if self.is_stopped { String::new() } else { say!(language, "working") }),
        };
        let edge = Border { color: look.palette.line, width: 1.0, radius: 0.into() };
        let paper = container(svg(preview.picture.clone()).width(Fill))
            .padding(1)
            .style(move |_| container::background(Color::WHITE).border(edge));
        let (page, pages) = (preview.page, preview.worksheet.page_count());
        let turn = |caption, sign, is_possible, to| {
            icon_button(look, caption, sign).repeats(true).on_press_if(is_possible, on_page(to))
        };
        let left_out = match &preview.settings.puzzles {
            SheetPuzzles::Games(games) => games.len() - preview.worksheet.puzzles().count(),
            _ => 0,
        };
        let place = container(
            label(say!(language, "print-page", page = page + 1, pages = pages, left = left_out), 14.0)
                .tracked()
                .wrapping()
                .centered(),
        );
        let pager = row![
            turn(caption!(language, "control-page-back"), Icon::ChevronLeft, page > 0, page.saturating_sub(1)),
            place.center_x(Fill).center_y(look.control_height()),
            turn(caption!(language, "control-page-forward"), Icon::ChevronRight, page + 1 < pages, page + 1),
        ];
        column![center(paper), pager].spacing(8).width(width).into()
    }
}
