//! A variant's rules in words, each beside a sample of its drawing, and their card above a board's panel.

use iced::widget::{Column, column, container, row, space};
use iced::{Alignment, Element, Fill, Size};
use lucide_icons::Icon;

use super::layout::BoardLayout;
use super::sample::sample;
use crate::engine::Rules;
use crate::ui::input::{Command, caption};
use crate::ui::kit::{Button, ButtonStyle, button, card, icon_button, label, scrolling};
use crate::ui::style::Look;
use crate::words::{Statement, read_out, statements};

const PADDING: f32 = 8.0;
const SPACING: f32 = 5.0;
const BUTTON: f32 = 32.0;
/// A card that is lower shows too little at a time.
const LOWEST_CARD: f32 = 62.0;
/// The width of a letter in running text, as a part of its size, with the slack at the ends of lines.
const LETTER_WIDTH: f32 = 0.53;

fn sample_height(text_size: f32) -> f32 {
    (text_size * 1.8).round()
}

pub(in crate::ui) fn legend<'a, M: 'a>(look: Look, statements: Vec<Statement>, text_size: f32) -> Column<'a, M> {
    let height = sample_height(text_size);
    let entry = |Statement { kind, text }| {
        let picture = kind.map(|kind| sample(look, kind, height));
        row![picture, label(text, text_size).wrapping().width(Fill)].spacing(PADDING).align_y(Alignment::Center).into()
    };
    column(statements.into_iter().map(entry)).spacing(SPACING)
}

/// The part of a panel that shows the rules. A classic board has none, and nor has a panel without room.
pub(in crate::ui) struct RulesCard {
    look: Look,
    statements: Vec<Statement>,
    /// All the words, for a screen reader.
    words: String,
    height: Option<f32>,
    /// The layout with what is left of the panel.
    pub(in crate::ui) rest: BoardLayout,
}

impl RulesCard {
    /// `needed` is the least height of the rest of the panel.
    pub(in crate::ui) fn new(look: Look, layout: BoardLayout, rules: &Rules, needed: f32) -> Self {
        let (statements, words) = (statements(rules, look.language), read_out(rules, look.language));
        let mut card = Self { look, statements, words, height: None, rest: layout };
        let room = (layout.panel.height - needed - PADDING).floor();
        if !card.statements.is_empty() && room >= LOWEST_CARD {
            let height = card.wanted_height().min(room);
            card.height = Some(height);
            card.rest.panel = layout.panel - Size::new(0.0, height + PADDING);
        }
        card
    }

    fn text_size(&self) -> f32 {
        self.look.pick(14.0, 12.0)
    }

    /// The pad is laid out before any text is measured, so this is an estimate. The card scrolls if it falls short.
    fn wanted_height(&self) -> f32 {
        let (size, sample) = (self.text_size(), sample_height(self.text_size()));
        let width = (self.rest.panel.width - 2.0 * sample - 2.5 * PADDING - BUTTON).max(size);
        let height = |statement: &Statement| {
            let lines = (statement.text.chars().count() as f32 * size * LETTER_WIDTH / width).ceil();
            (lines * size * 1.3).max(sample) + SPACING
        };
        (self.statements.iter().map(height).sum::<f32>() - SPACING).max(BUTTON).ceil() + 2.0 * PADDING
    }

    /// The button that stands in for the card where that has no room.
    pub(in crate::ui) fn stand_in<'a, M: From<Command>>(&self) -> Option<Button<'a, M>> {
        let caption = caption!(self.look.language, "rules-short").with_id("puzzle-rules");
        let button = button(self.look, caption).icon(Icon::Info).value(&self.words).on_press(Command::Rules);
        (self.height.is_none() && !self.statements.is_empty()).then_some(button)
    }

    pub(in crate::ui) fn above<'a, M: From<Command> + Clone + 'a>(
        self,
        panel: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        let (look, text_size) = (self.look, self.text_size());
        let Some(height) = self.height else { return panel.into() };
        let more = icon_button(look, Command::Rules.caption(look.language).with_id("puzzle-rules"), Icon::Info);
        let more = more.style(ButtonStyle::Bare).value(self.words).width(BUTTON).height(BUTTON).padding(0);
        let words = container(scrolling(look, legend(look, self.statements, text_size))).width(Fill).center_y(Fill);
        let content = row![space().width(PADDING), words, more.on_press(Command::Rules), space().width(PADDING / 2.0)];
        column![card(look, content).padding([PADDING, 0.0]).height(height), panel.into()].spacing(PADDING).into()
    }
}
