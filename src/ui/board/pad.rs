//! The digits and tools beside a board.

use iced::widget::{Column, Row, center, column, container, stack, svg};
use iced::{Alignment, Element, Fill};
use lucide_icons::Icon;

use super::captions::key_caption;
use super::glyphs::{numeral_on_picture, picture};
use super::layout::BoardLayout;
use super::legend::RulesCard;
use super::seating::Shape;
use super::swatch;
use crate::engine::{self, Digit, DigitSet};
use crate::game::{Board, Colour};
use crate::record::Symbols;
use crate::ui::input::Command;
use crate::ui::kit::{Button, ButtonStyle, button, icon, label, surface};
use crate::ui::style::Look;
use crate::words::{Tell, say};

/// A lower key has room for its digit alone.
const LOWEST_KEY_WITH_COUNT: f32 = 34.0;
const LOWEST_TOOL: f32 = 40.0;

pub(in crate::ui) struct Pad<'a, M> {
    pub(in crate::ui) look: Look,
    pub(in crate::ui) layout: BoardLayout,
    pub(in crate::ui) is_enabled: bool,
    pub(in crate::ui) held: Option<Digit>,
    /// Digits shown pressed in: the selected cell's notes.
    pub(in crate::ui) lit: DigitSet,
    pub(in crate::ui) on_digit: Box<dyn Fn(Digit) -> M + 'a>,
    /// The keys give colours.
    pub(in crate::ui) has_colours: bool,
    /// One row above the keys, where there is room. The menu has them too.
    pub(in crate::ui) modes: Vec<Button<'a, M>>,
    pub(in crate::ui) tools: Vec<Button<'a, M>>,
    /// Along the bottom, such as Check it.
    pub(in crate::ui) finish: Vec<Button<'a, M>>,
}

pub(in crate::ui) fn tool<'a, M: From<Command>>(
    look: Look,
    icon: Icon,
    command: Command,
    is_enabled: bool,
) -> Button<'a, M> {
    let repeats = matches!(command, Command::Undo | Command::Redo);
    let tool = button(look, command.caption(look.language)).icon(icon).tracked(command == Command::Notes);
    tool.repeats(repeats).on_press_if(is_enabled, command)
}

/// A digit as this player sees it, about `side` high.
fn symbol<'a, M: 'a>(look: Look, size: engine::Size, digit: Digit, side: f32) -> Element<'a, M> {
    let drawing = || picture(digit, true, look.palette).map(|picture| svg(picture).width(side).height(side));
    match look.symbols_at(size) {
        Symbols::Numbers => label(digit.to_string(), side).color(look.palette.accent.ink).into(),
        Symbols::Pictures => drawing().into(),
        Symbols::Both => {
            let numeral = label(digit.to_string(), side * 0.38).bold().color(numeral_on_picture());
            stack![drawing(), container(numeral).center(side)].into()
        }
    }
}

pub(in crate::ui) fn rows<'a, M: 'a>(cells: Vec<Element<'a, M>>, columns: usize, gap: f32) -> Column<'a, M> {
    let mut cells = cells.into_iter().peekable();
    let row = || cells.peek().is_some().then(|| Row::with_children(cells.by_ref().take(columns)).spacing(gap).into());
    Column::with_children(std::iter::from_fn(row).collect::<Vec<_>>()).spacing(gap)
}

/// How many keys, and how many tools, stand in a row.
fn columns(layout: BoardLayout, size: engine::Size) -> (usize, usize) {
    match layout.shape == Shape::Upright {
        true => (if size > engine::Size::Nine { size.side() / 2 } else { size.side() }, 6),
        false => (size.box_width(), 3),
    }
}

impl<'a, M: From<Command> + Clone + 'a> Pad<'a, M> {
    /// The pad below the card of the board's rules, or with a button for them where there is no room.
    pub(in crate::ui) fn with_rules(mut self, board: &Board) -> Element<'a, M> {
        let (look, size) = (self.look, board.size());
        let (columns, tool_columns) = columns(self.layout, size);
        let (digit_rows, bars) = (size.side() / columns, self.tools.len().div_ceil(tool_columns) + 1);
        let lowest_key = if size <= engine::Size::Six { look.pick(70.0, 44.0) } else { look.pick(44.0, 30.0) };
        let gap = look.pick(8.0, 5.0);
        let needed = digit_rows as f32 * (lowest_key + gap) + bars as f32 * (LOWEST_TOOL + gap) - gap;
        let card = RulesCard::new(look, self.layout, board.rules(), needed);
        self.layout = card.rest;
        if self.finish.len() > 1 { &mut self.tools } else { &mut self.finish }.extend(card.stand_in());
        card.above(self.view(board))
    }
}

impl<'a, M: Clone + 'a> Pad<'a, M> {
    pub(in crate::ui) fn view(mut self, board: &Board) -> Element<'a, M> {
        self.look = self.look.under(board.rules());
        let (look, panel, size) = (self.look, self.layout.panel, board.size());
        let gap = look.pick(8.0, 5.0);
        let (columns, tool_columns) = columns(self.layout, size);
        let tool_height = (panel.height * 0.1).clamp(LOWEST_TOOL, 110.0).round();
        let bars = self.tools.len().div_ceil(tool_columns) + usize::from(!self.finish.is_empty());
        let digit_rows = (size.side() / columns) as f32;
        let (for_keys, mode_height) = (panel.height - bars as f32 * (tool_height + gap) + gap, look.pick(40.0, 30.0));
        let has_modes =
            !self.modes.is_empty() && (for_keys - mode_height - gap) / digit_rows - gap >= LOWEST_KEY_WITH_COUNT;
        let for_keys = if has_modes { for_keys - mode_height - gap } else { for_keys };
        let key_height = (for_keys / digit_rows - gap).floor().max(12.0);
        let key_width = panel.width / columns as f32 - gap;
        let keys = size.digits().map(|digit| self.key(board, digit, key_width, key_height)).collect();

        let text_size = (tool_height * 0.3).max(14.0).round();
        let is_tight = panel.width / (tool_columns as f32) < text_size * 8.0;
        let tools = self.tools.into_iter().map(|tool| {
            let tool = if is_tight { tool.stacked().text_size(text_size - 2.0) } else { tool.text_size(text_size) };
            tool.width(Fill).height(tool_height).padding([0, 3]).into()
        });
        let tools = rows(tools.collect(), tool_columns, gap);
        let finish = (!self.finish.is_empty()).then(|| {
            let large =
                |button: Button<'a, M>| button.text_size(text_size + 3.0).width(Fill).height(tool_height).into();
            Row::with_children(self.finish.into_iter().map(large)).spacing(gap)
        });
        let modes = self.modes.into_iter().map(|mode| mode.width(Fill).height(mode_height).padding(0).into());
        let modes = has_modes.then(|| Row::with_children(modes).spacing(gap));
        column![modes, rows(keys, columns, gap), tools, finish].spacing(gap).into()
    }

    fn colour_key(&self, digit: Digit, width: f32, height: f32) -> Element<'a, M> {
        let (look, colour, side) = (self.look, Colour::of_key(digit), (height.min(width) - 10.0).max(8.0));
        let tile = colour.map(|colour| {
            let pattern = svg(swatch::pattern(colour, look.palette)).width(side).height(side);
            container(pattern).style(move |_| container::background(swatch::fill(colour, look.palette)))
        });
        let face = stack![center(tile), center(label(digit.to_string(), (side * 0.5).round()).bold())];
        surface(look, key_caption(digit), face)
            .read_as(|name| colour.map_or(name.to_owned(), |colour| format!("{name}, {}", colour.tell(look.language))))
            .width(Fill)
            .height(height)
            .radius(look.pick(14.0, 10.0))
            .without_focus()
            .on_press_if(self.is_enabled && colour.is_some(), (self.on_digit)(digit))
            .into()
    }

    fn key(&self, board: &Board, digit: Digit, width: f32, height: f32) -> Element<'a, M> {
        if self.has_colours {
            return self.colour_key(digit, width, height);
        }
        let (look, left) = (self.look, board.left(digit));
        let is_numeral = look.symbols_at(board.size()) == Symbols::Numbers;
        let has_count = height >= LOWEST_KEY_WITH_COUNT;
        let share = match (has_count, is_numeral) {
            (false, _) => 0.65,
            (true, true) => 0.42,
            (true, false) => 0.5,
        };
        let side = (height.min(width * 1.2) * share).round();
        // While the game is paused even the counts would tell something.
        let left_to_place = match (self.is_enabled, left) {
            (false, _) => String::new(),
            (true, left) => say!(look.language, "pad-left", count = left),
        };
        let count = label(left_to_place.as_str(), (height * 0.13).clamp(11.0, 24.0).round()).color(look.palette.soft);
        let face = column![symbol(look, board.size(), digit, side), has_count.then_some(count)]
            .spacing(if is_numeral { 0.0 } else { height * 0.06 });
        let is_held = self.held == Some(digit);
        let hand = is_held.then(|| {
            let hand = icon(Icon::Hand, (height.min(width) * 0.24).max(11.0).round());
            container(hand).align_right(Fill).padding((height.min(width) * 0.07).round())
        });
        let key = surface(look, key_caption(digit), stack![center(face.align_x(Alignment::Center)), hand])
            .switch(is_held || self.lit.contains(digit));
        if is_held { key.style(ButtonStyle::Held) } else { key }
            .read_as(|_| [look.wording(board.size()).digit(digit), left_to_place.clone()].join(", "))
            .value(left_to_place)
            .width(Fill)
            .height(height)
            .radius(look.pick(14.0, 10.0))
            .without_focus()
            .on_press_if(self.is_enabled, (self.on_digit)(digit))
            .into()
    }
}
