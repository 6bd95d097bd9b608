//! Beside a lesson's board: how far the player is, the pad or a card, and the button that leads on.

use iced::widget::{Row, center, column, container, space};
use iced::{Alignment, Fill, border};
use lucide_icons::Icon;

use super::{Message, Phase, State};
use crate::game::{Board, Round};
use crate::ui::board::{BoardLayout, Pad, tool};
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, Urgency, button, card, icon, label, told};
use crate::ui::screen::slides::Slides;
use crate::ui::state::{Action, View};
use crate::ui::style::Look;
use crate::words::say;

impl State {
    pub(super) fn panel<'a>(&self, look: Look, mut layout: BoardLayout, board: &Board) -> View<'a, Message> {
        let is_roomy = layout.panel.height > 400.0;
        let (dot, forward, gap) = if is_roomy { (36.0, 72.0, 10.0) } else { (24.0, 48.0, 5.0) };
        let dots = (self.topic.last_round() > Round::FIRST).then(|| self.dots(look, dot));
        layout.panel.height -= forward + gap + if dots.is_some() { dot + gap } else { 0.0 };
        let middle = if self.is_practice() { self.pad(look, layout, board) } else { self.card(look, board, is_roomy) };
        let forward = button(look, self.forward_caption(look).with_id("lesson-forward"))
            .icon(Icon::ArrowBigRight)
            .style(ButtonStyle::Primary)
            .text_size(if is_roomy { 24.0 } else { 18.0 })
            .width(Fill)
            .height(forward)
            .radius(14.0)
            .current(!self.is_practice())
            .repeats(self.slides.as_ref().is_some_and(Slides::has_more))
            .on_press_if(!self.is_practice() || self.slides.is_some(), Message::Forward);
        column![dots, container(middle).height(Fill), forward].spacing(gap).align_x(Alignment::Center).into()
    }

    /// One for each exercise: ticked, ringed while it is being done, or still empty.
    fn dots<'a>(&self, look: Look, side: f32) -> View<'a, Message> {
        let palette = look.palette;
        let dots = (1..=self.topic.last_round().0).map(Round).map(|round| {
            let is_done = round < self.round || (round == self.round && self.is_round_over());
            let (fill, line, width) = match (is_done, round == self.round) {
                (true, _) => (palette.right.ink, palette.right.ink, 0.0),
                (false, true) => (palette.accent.fill, palette.accent.ink, 3.0),
                (false, false) => (palette.card, palette.line, 2.0),
            };
            let ring = border::rounded(side / 2.0).color(line).width(width);
            let sign: View<'a, Message> =
                if is_done { icon(Icon::Check, side * 0.65).color(palette.card).into() } else { space().into() };
            container(sign).center(side).style(move |_| container::background(fill).border(ring)).into()
        });
        let urgency = if self.is_practice() { Urgency::News } else { Urgency::Never };
        told(look, urgency, Row::with_children(dots).spacing(side / 3.0), || match self.round {
            Round::EXAMPLE => String::new(),
            Round(number) => say!(look.language, "reader-exercise", number = number, count = self.topic.last_round().0),
        })
    }

    fn pad<'a>(&self, look: Look, layout: BoardLayout, board: &Board) -> View<'a, Message> {
        let notes = || tool(look, Icon::Pencil, Command::Notes, true).switch(self.entry.notes);
        let hint = tool(look, Icon::Lightbulb, Command::Hint, true);
        let hint = hint.repeats(self.slides.as_ref().is_some_and(Slides::has_more));
        let tools = self.accepts(&Command::Notes).then(notes).into_iter().chain([hint]).collect();
        Pad { tools, ..self.entry.pad(look, layout, board, Message::Entry) }.view(board)
    }

    fn card<'a>(&self, look: Look, board: &Board, is_roomy: bool) -> View<'a, Message> {
        let (language, palette) = (look.language, look.palette);
        let urgency = if self.round == Round::EXAMPLE { Urgency::News } else { Urgency::Never };
        let intro = || {
            label(self.topic.intro(look.under(board.rules()).wording(board.size())), look.pick(20.0, 16.0))
                .read(urgency)
                .wrapping()
                .centered()
        };
        let sign = |picture, color| icon(picture, if is_roomy { 110.0 } else { 48.0 }).color(color);
        let (sign, words) = match self.phase {
            _ if self.is_finished() => {
                let words = label(say!(language, "practice-learnt"), 24.0).news().bold();
                (Some(sign(Icon::PartyPopper, palette.right.ink)), Some(words))
            }
            _ if !self.is_guided() => (None, Some(intro())),
            _ if self.round == Round::EXAMPLE => (Some(sign(Icon::Eye, palette.accent.ink)), Some(intro())),
            _ => (Some(sign(Icon::ThumbsUp, palette.right.ink)), None),
        };
        let other = match self.phase {
            _ if self.topic.stage().is_some() => None,
            Phase::Example => Some(button(look, caption!(language, "practice-start")).icon(Icon::Pointer)),
            _ if self.is_finished() => Some(button(look, caption!(language, "practice-another")).icon(Icon::Dices)),
            _ => None,
        };
        let other = other.map(|other| other.width(Fill).on_press(Message::Practise));
        let content = column![center(column![sign, words].spacing(look.gap() / 2.0).align_x(Alignment::Center)), other];
        card(look, content.spacing(4)).padding(look.pick(16, 6)).into()
    }

    fn forward_caption(&self, look: Look) -> Caption {
        let language = look.language;
        match &self.slides {
            Some(slides) if !slides.has_more() => caption!(language, "hint-show-me"),
            Some(_) => caption!(language, "lesson-on"),
            None if self.round == Round::EXAMPLE => caption!(language, "practice-start"),
            None if !self.is_finished() => caption!(language, "lesson-on"),
            None => match self.sequel() {
                Action::PlayStage(_) => caption!(language, "lesson-play"),
                Action::Study(_) => caption!(language, "practice-next"),
                Action::Command(Command::Back) => Command::Back.caption(language).with_id("practice-all"),
                _ => caption!(language, "practice-all"),
            },
        }
    }
}
