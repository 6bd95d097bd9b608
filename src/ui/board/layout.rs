//! The layout of every screen with a board: the board, a panel beside or below it, and one strip for words.

use iced::widget::{Row, column, container, row, space, stack};
use iced::{Alignment, Border, Element, Fill, Padding, Size, padding};

use super::again::say_again;
use super::seating::{LARGE_GAP, Seating, Shape, label_padding};
use crate::engine;
use crate::ui::input::Command;
use crate::ui::kit::{Manner, Urgency, label};
use crate::ui::style::{Look, Tone};
use crate::words::names_a_line;

#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct BoardLayout {
    look: Look,
    pub(in crate::ui) board: f32,
    pub(in crate::ui) panel: Size,
    pub(in crate::ui) shape: Shape,
}

/// What the strip says. Without a tone it is quiet.
pub(in crate::ui) struct Strip<'a, M> {
    tone: Option<Tone>,
    text: String,
    manner: Manner,
    buttons: Vec<Element<'a, M>>,
}

pub(in crate::ui) fn strip<M>(tone: Option<Tone>, text: String, buttons: Vec<Element<'_, M>>) -> Strip<'_, M> {
    Strip { tone, text, manner: Urgency::News.into(), buttons }
}

impl<M> Strip<'_, M> {
    /// A screen reader speaks new words at once, unless it is told otherwise.
    pub(in crate::ui) fn read(self, manner: impl Into<Manner>) -> Self {
        Self { manner: manner.into(), ..self }
    }

    /// Whether the board needs its labels for these words.
    pub(in crate::ui) fn names_a_line(&self, look: Look) -> bool {
        names_a_line(&self.text, look.language)
    }

    pub(in crate::ui) fn into_text(self) -> String {
        self.text
    }
}

impl BoardLayout {
    pub(in crate::ui) fn new(look: Look, grid: engine::Size) -> Self {
        let Seating { shape, board, panel } = Seating::new(look, grid);
        Self { look, board, panel, shape }
    }

    pub(in crate::ui) fn arrange<'a, M: From<Command> + Clone + 'a>(
        self,
        board: impl Into<Element<'a, M>>,
        panel: impl Into<Element<'a, M>>,
        strip: Strip<'a, M>,
    ) -> Element<'a, M> {
        let (gap, margin, board, strip) =
            (self.look.gap(), self.look.page_frame().margin, board.into(), self.strip(strip));
        let panel = container(panel).width(self.panel.width).height(self.panel.height);
        let seated = |content: Element<'a, M>| container(content).center(Fill).padding(label_padding(self.look));
        let above = |top, strip| column![seated(top), strip].spacing(gap).into();
        match self.shape {
            Shape::Wide => above(row![board, panel].spacing(margin).into(), strip),
            Shape::Upright => above(column![board, panel].spacing(gap).align_x(Alignment::Center).into(), strip),
            Shape::Tall => {
                let side = column![panel, strip].spacing(gap).width(self.panel.width);
                seated(row![board, side].spacing(margin).align_y(Alignment::Center).into()).into()
            }
            Shape::Large => {
                let header = space().height(self.look.control_height());
                self.beside(board, column![header, panel, strip].spacing(LARGE_GAP))
            }
        }
    }

    /// The large layout, if it is in force. It is the same for every grid.
    pub(in crate::ui) fn large(look: Look) -> Option<Self> {
        Seating::large(look).map(|Seating { shape, board, panel }| Self { look, board, panel, shape })
    }

    /// Puts a page's header in the place that the large layout has left for it in `body`.
    pub(in crate::ui) fn with_header<'a, M: 'a>(self, header: Row<'a, M>, body: Element<'a, M>) -> Element<'a, M> {
        let header = header.height(self.look.control_height()).spacing(LARGE_GAP).align_y(Alignment::Center);
        stack![self.beside(space().width(self.board).into(), header), body].into()
    }

    fn beside<'a, M: 'a>(self, board: Element<'a, M>, side: impl Into<Element<'a, M>>) -> Element<'a, M> {
        let labels = self.look.label_room();
        let board = container(board).center_y(Fill).padding(padding::top(labels - LARGE_GAP).left(labels));
        let both = row![board, container(side).width(self.panel.width)].spacing(LARGE_GAP);
        container(both).center_x(Fill).height(Fill).padding(Padding::new(LARGE_GAP).left(0)).into()
    }

    fn strip<'a, M: From<Command> + Clone + 'a>(self, strip: Strip<'a, M>) -> Element<'a, M> {
        let Strip { tone, text, manner, buttons } = strip;
        // What the game's own voice says, a screen reader need not.
        let manner = if self.look.can_repeat { Manner::default() } else { manner };
        let (look, palette, height) = (self.look, self.look.palette, self.shape.strip_height(self.look));
        let (fill, ink, line) =
            tone.map_or((palette.card, palette.soft, palette.line), |tone| (tone.fill, palette.ink, tone.fill));
        let text = label(text, look.pick(17.0, 15.0)).read(manner).wrapping().color(ink).width(Fill);
        let gap = if look.can_repeat { look.pick(10, 6) } else { 0 };
        let text = row![say_again(look), text].spacing(gap).align_y(Alignment::Center);
        let strip = if matches!(self.shape, Shape::Tall | Shape::Large) {
            let buttons = (!buttons.is_empty()).then(|| row![space().width(Fill)].extend(buttons).spacing(6));
            container(column![container(text).center_y(Fill), buttons]).height(height).padding([6, 12])
        } else {
            let content = row![text].extend(buttons).spacing(look.pick(10, 6)).align_y(Alignment::Center);
            container(content).center_y(height).padding([2.0, look.pick(16.0, 10.0)])
        };
        strip
            .style(move |_| container::background(fill).border(Border { color: line, width: 1.0, radius: 14.into() }))
            .into()
    }
}
