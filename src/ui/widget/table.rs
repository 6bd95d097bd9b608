//! The layout of every screen with a board: the board, a panel beside or below it, and one strip for words.

use iced::widget::{column, container, row};
use iced::{Alignment, Border, Fill, Size};

use super::label;
use crate::ui::Element;
use crate::ui::look::Look;
use crate::ui::palette::Tone;

#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct Table {
    look: Look,
    pub(in crate::ui) board: f32,
    pub(in crate::ui) panel: Size,
    /// The window is narrow, so the panel lies below the board.
    pub(in crate::ui) is_upright: bool,
}

fn strip_height(look: Look) -> f32 {
    look.pick(68.0, 62.0)
}

impl Table {
    pub(in crate::ui) fn new(look: Look) -> Self {
        let (width, height) = (look.body().width, look.body().height - strip_height(look) - look.gap());
        let is_upright = height > width * 0.98;
        let (board, panel) = if is_upright {
            let board = width.min(height - look.gap() - (height * 0.3).max(230.0));
            (board, Size::new(width, (height - board - look.gap()).min(width * 0.55)))
        } else {
            let board = height.min(width * 0.6);
            (board, Size::new((width - board - look.margin()).min((board * 0.85).max(300.0)), board))
        };
        Self { look, board: board.floor().max(32.0), panel: panel.max(Size::new(1.0, 1.0)), is_upright }
    }

    pub(in crate::ui) fn arrange<'a>(
        self,
        board: impl Into<Element<'a>>,
        panel: impl Into<Element<'a>>,
        strip: Element<'a>,
    ) -> Element<'a> {
        let panel = container(panel).width(self.panel.width).height(self.panel.height);
        let top: Element<'a> = match self.is_upright {
            true => column![board.into(), panel].spacing(self.look.gap()).align_x(Alignment::Center).into(),
            false => row![board.into(), panel].spacing(self.look.margin()).into(),
        };
        column![container(top).center(Fill), strip].spacing(self.look.gap()).into()
    }
}

/// The strip below the board. Without a tone it is quiet.
pub(in crate::ui) fn strip<'a>(look: Look, tone: Option<Tone>, text: String, buttons: Vec<Element<'a>>) -> Element<'a> {
    let palette = look.palette;
    let (fill, ink, line) =
        tone.map_or((palette.card, palette.soft, palette.line), |tone| (tone.fill, palette.ink, tone.fill));
    let text = label(text, look.pick(17.0, 15.0)).wrapping().color(ink).width(Fill);
    let style = move |_: &_| container::background(fill).border(Border { color: line, width: 1.0, radius: 14.into() });
    let content = row![text].extend(buttons).spacing(look.pick(10, 6)).align_y(Alignment::Center);
    container(content).center_y(strip_height(look)).padding([2.0, look.pick(16.0, 10.0)]).style(style).into()
}
