//! An explanation shown one frame at a time: a sentence in the strip and a drawing on the board.
//!
//! A long one is an outline. Turning passes over a frame's parts until they are opened.

use iced::Element;
use lucide_icons::Icon;

use crate::engine::figure::Figure;
use crate::ui::board::{Strip, strip};
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{Button, ButtonStyle, button, icon_button};
use crate::ui::state::{Output, OwnMessage};
use crate::ui::style::Look;
use crate::words::{Frame, Language};

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Slides {
    frames: Vec<Frame>,
    at: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Turn {
    Back,
    /// From the last frame, it makes the move.
    Forward,
    /// It stops at the last frame.
    Page,
    First,
    Last,
    /// Opens the frame's parts, or else closes the part that it is in.
    Part,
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
        self.following().is_some()
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.at == 0
    }

    fn depth(&self, at: usize) -> usize {
        self.frames.get(at).map_or(0, |frame| frame.depth)
    }

    fn following(&self) -> Option<usize> {
        (self.at + 1..self.frames.len()).find(|&at| self.depth(at) <= self.depth(self.at))
    }

    fn has_parts(&self) -> bool {
        self.depth(self.at + 1) > self.depth(self.at)
    }

    fn parent(&self) -> Option<usize> {
        (0..self.at).rfind(|&at| self.depth(at) < self.depth(self.at))
    }

    /// Which of the frames of its part this is, and how many they are. The first of all only says where to look.
    fn place(&self) -> (usize, usize) {
        let (depth, first) = (self.depth(self.at), self.parent().unwrap_or(0) + 1);
        let part =
            (first..self.frames.len()).take_while(|&at| self.depth(at) >= depth).filter(|&at| self.depth(at) == depth);
        (part.clone().filter(|&at| at <= self.at).count(), part.count())
    }

    /// Returns whether the explanation is over, and its move should be made.
    pub(super) fn turn(&mut self, turn: Turn) -> bool {
        let to = match turn {
            Turn::Back => (0..self.at).rfind(|&at| self.depth(at) <= self.depth(self.at)),
            Turn::Forward | Turn::Page => self.following(),
            Turn::First => Some(0),
            Turn::Last => self.frames.iter().rposition(|frame| frame.depth == 0),
            Turn::Part if self.has_parts() => Some(self.at + 1),
            Turn::Part => self.parent(),
        };
        self.at = to.unwrap_or(self.at);
        to.is_none() && turn == Turn::Forward
    }

    /// For the button that goes on, while there is more.
    pub(super) fn onward_caption(&self, language: Language) -> Caption {
        match self.place() {
            (0, _) => caption!(language, "hint-why"),
            (step, steps) => caption!(language, "hint-step", step = step, steps = steps),
        }
    }

    /// `last` names the button that ends the explanation.
    pub(super) fn strip<'a, M: OwnMessage + Clone + 'a>(
        &self,
        look: Look,
        last: Caption,
        on_turn: fn(Turn) -> M,
    ) -> Strip<'a, Output<M>> {
        let (caption, icon) =
            if self.has_more() { (self.onward_caption(look.language), Icon::ChevronRight) } else { (last, Icon::Eye) };
        let next = button(look, caption.with_id("hint-next")).icon(icon).repeats(self.has_more());
        let next = next.style(ButtonStyle::Primary).on_press(on_turn(Turn::Forward));
        self.strip_around(look, Some(next), on_turn)
    }

    /// A long explanation has arrows on both sides of `next`, and an outline has a button for its parts.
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
                .on_press_if(self.has_more(), on_turn(Turn::Last))
        });
        let part = self.frames.iter().any(|frame| frame.depth > 0).then(|| {
            let closes = !self.has_parts() && self.parent().is_some();
            let (caption, sign) = match closes {
                true => (caption!(language, "hint-close"), Icon::ListMinus),
                false => (caption!(language, "hint-open"), Icon::ListPlus),
            };
            arrow(caption.with_id("hint-part"), sign).on_press_if(closes || self.has_parts(), on_turn(Turn::Part))
        });
        let buttons = [part, back, next, skip].into_iter().flatten().map(Element::from).collect();
        strip(Some(look.palette.hint), self.text(), buttons)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_stay_closed_until_they_are_opened_and_only_forward_makes_the_move() {
        let frame = |depth| {
            let mut frame = Frame::new(String::new(), Figure::default());
            frame.depth = depth;
            frame
        };
        let mut slides = Slides::new([0, 0, 1, 1, 2, 0, 1, 0].map(frame).to_vec());
        let turns = [
            Turn::Page,
            Turn::Page,
            Turn::Back,
            Turn::Part,
            Turn::Page,
            Turn::Part,
            Turn::Part,
            Turn::Page,
            Turn::Last,
            Turn::Page,
        ];
        assert_eq!(
            turns.map(|turn| (!slides.turn(turn)).then_some(slides.at)),
            [1, 5, 1, 2, 3, 4, 3, 5, 7, 7].map(Some)
        );
        assert_eq!(slides.place(), (3, 3));
        assert!(slides.turn(Turn::Forward));
    }
}
