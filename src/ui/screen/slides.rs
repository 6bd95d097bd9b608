//! An explanation shown one frame at a time: a sentence in the strip and a drawing on the board.

use iced::Element;
use lucide_icons::Icon;

use crate::engine::figure::Figure;
use crate::ui::board::{Strip, strip};
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{Button, ButtonStyle, button, icon_button};
use crate::ui::state::{Output, OwnMessage};
use crate::ui::style::Look;
use crate::words::Frame;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Slides {
    frames: Vec<Frame>,
    at: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Turn {
    Back,
    Forward,
    /// Makes the move.
    Show,
}

impl Slides {
    pub(super) fn new(frames: Vec<Frame>) -> Self {
        Self { frames, at: 0 }
    }

    /// The same place in the same explanation, in other words.
    pub(super) fn reword(&mut self, frames: Vec<Frame>) {
        self.at = self.at.min(frames.len().saturating_sub(1));
        self.frames = frames;
    }

    pub(super) fn figure(&self) -> Option<&Figure> {
        self.frames.get(self.at).map(|frame| &frame.figure)
    }

    pub(super) fn text(&self) -> String {
        self.frames.get(self.at).map(|frame| frame.text.clone()).unwrap_or_default()
    }

    /// Quick presses turn the frames, but stop short of making the move.
    pub(super) fn has_more(&self) -> bool {
        !self.is_at_end()
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.at == 0
    }

    fn is_at_end(&self) -> bool {
        self.at + 1 >= self.frames.len()
    }

    /// Returns whether the explanation is over, and its move should be made.
    pub(super) fn turn(&mut self, turn: Turn) -> bool {
        match turn {
            Turn::Back => self.at = self.at.saturating_sub(1),
            Turn::Forward if !self.is_at_end() => self.at += 1,
            Turn::Forward | Turn::Show => return true,
        }
        false
    }

    /// `last` names the button that ends the explanation.
    pub(super) fn strip<'a, M: OwnMessage + Clone + 'a>(
        &self,
        look: Look,
        last: Caption,
        on_turn: fn(Turn) -> M,
    ) -> Strip<'a, Output<M>> {
        let language = look.language;
        let (caption, icon) = match self.at {
            _ if self.is_at_end() => (last, Icon::Eye),
            0 => (caption!(language, "hint-why"), Icon::ChevronRight),
            at => (caption!(language, "hint-step", step = at, steps = self.frames.len() - 1), Icon::ChevronRight),
        };
        let next = button(look, caption.with_id("hint-next")).icon(icon).repeats(self.has_more());
        let next = next.style(ButtonStyle::Primary).on_press(on_turn(Turn::Forward));
        self.strip_around(look, Some(next), on_turn)
    }

    /// A long explanation has arrows on both sides of `next`.
    pub(super) fn strip_around<'a, M: OwnMessage + Clone + 'a>(
        &self,
        look: Look,
        next: Option<Button<'a, Output<M>>>,
        on_turn: fn(Turn) -> M,
    ) -> Strip<'a, Output<M>> {
        let language = look.language;
        let is_long = self.frames.len() > 2;
        let arrow = |caption, icon| icon_button(look, caption, icon).width(look.control_height()).padding(0);
        // The arrows keep their places while dimmed, so that the focus stays on the button that was pressed.
        let back = is_long.then(|| {
            arrow(caption!(language, "control-step-back"), Icon::ChevronLeft)
                .repeats(true)
                .on_press_if(self.at > 0, on_turn(Turn::Back))
        });
        let skip = is_long.then(|| {
            arrow(caption!(language, "control-skip"), Icon::ChevronsRight)
                .on_press_if(!self.is_at_end(), on_turn(Turn::Show))
        });
        let buttons = [back, next, skip].into_iter().flatten().map(Element::from).collect();
        strip(Some(look.palette.hint), self.text(), buttons)
    }
}
