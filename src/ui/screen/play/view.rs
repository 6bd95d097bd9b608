use std::borrow::Cow;

use iced::Alignment;
use iced::widget::{center, column, row};
use lucide_icons::Icon;

use super::{Message, State, Tutor};
use crate::ui::board::{BoardLayout, Pad, Snapshot, board, tool};
use crate::ui::chrome::board_page;
use crate::ui::input::{Command, Mode, Tool, caption};
use crate::ui::kit::{ButtonStyle, button, card, icon, icon_button, label};
use crate::ui::state::{Session, View};
use crate::ui::style::Look;
use crate::words::{Tell, duration, say};

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let layout = BoardLayout::new(look, self.game.puzzle().size());
        let panel = match (&self.finish, self.origin.stage()) {
            (None, _) => pad(self, look, layout),
            (Some(finish), Some(stage)) => finish.view_at(stage, self, session, layout),
            (Some(finish), None) => finish.view(self, session, layout),
        };
        let strip = super::strip::view(self, session).read(self.strip_manner());
        let is_labelled = strip.names_a_line(look) || prefers_labels(self, session);
        let body = layout.arrange(grid(self, session, layout, is_labelled), panel, strip);
        let title = self.title(session);
        let page = board_page(session, self.way_back().tell(look.language), title, Some(clock(self, session)), body);
        self.demo.over(page, look, self.demo_scene(), Message::Stirred.into())
    }
}

/// Notation is all rows and columns.
fn prefers_labels(state: &State, session: &Session) -> bool {
    let shows_notation = state.prefers_notation(session) && matches!(state.tutor, Tutor::Showing(..));
    shows_notation || (state.has_tools && session.preferences().labels)
}

/// The board with the player's marks or the hint's drawing, and no cursor.
pub(super) fn snapshot(state: &State, session: &Session) -> Option<Snapshot> {
    let look = session.look().unzoomed();
    let figure = if let Tutor::Showing(_, slides) = &state.tutor { slides.figure().map(Cow::Borrowed) } else { None };
    let is_labelled = figure.is_some() || prefers_labels(state, session);
    Snapshot::of(board::<()>(look, Cow::Borrowed(state.game.board()), 492.0).figure(figure).labelled(is_labelled), look)
}

fn clock<'a>(state: &State, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let time = session
        .preferences()
        .show_clock
        .then(|| label(format!("{:0>5}", duration(state.game.time())), look.pick(22.0, 18.0)));
    let pause = match state.game.is_paused() {
        true => button(look, caption!(look.language, "resume").with_id("command-pause"))
            .icon(Icon::Play)
            .on_press(Command::Pause),
        false => tool(look, Icon::Pause, Command::Pause, state.accepts(&Command::Pause)),
    };
    row![time, pause].spacing(look.gap()).align_y(Alignment::Center).into()
}

fn grid<'a>(state: &'a State, session: &Session, layout: BoardLayout, is_labelled: bool) -> View<'a, Message> {
    let (look, cells) = (session.look(), Cow::Borrowed(state.game.board()));
    if state.game.is_paused() {
        let resume = button(look, caption!(look.language, "resume"))
            .icon(Icon::Play)
            .style(ButtonStyle::Primary)
            .height(52)
            .text_size(18.0);
        let sign = icon(Icon::Pause, layout.board / 6.0).color(look.palette.soft);
        let cover = column![
            sign,
            label(say!(look.language, "paused"), 24.0).bold(),
            resume.current(true).on_press(Command::Pause)
        ];
        return card(look, center(cover.spacing(16).align_x(Alignment::Center)))
            .width(layout.board)
            .height(layout.board)
            .into();
    }
    if state.finish.is_some() {
        return board(look, cells, layout.board).ripple(state.ripple()).into();
    }
    if let Some(figure) = state.demo_scene().and_then(|scene| scene.figure) {
        let board = state.entry.board(look, cells, layout, Message::Entry);
        return board.selected(None).figure(Some(Cow::Owned(figure))).into();
    }
    let clashes = if session.preferences().show_clashes { cells.digits().clashes() } else { Vec::new() };
    let figure = if let Tutor::Showing(_, slides) = &state.tutor { slides.figure().map(Cow::Borrowed) } else { None };
    let broken = super::strip::breach(state, session).map(|breach| breach.area).unwrap_or_default();
    let grid = state.entry.board(look, cells, layout, Message::Entry).also_selected(state.pen.others);
    let grid = match state.mode() {
        Mode::Digits | Mode::Notes => grid,
        Mode::Corner | Mode::CellColour | Mode::Filter => grid.keeping_its_digits(),
        Mode::NoteColour | Mode::Link => grid.keeping_its_digits().picking_notes(state.pen.anchor),
    };
    let grid = if state.has_tools { grid.on_pick(|pick| Message::Pick(pick).into()) } else { grid };
    grid.errors(clashes).broken(broken).figure(figure).labelled(is_labelled).into()
}

fn pad<'a>(state: &State, look: Look, layout: BoardLayout) -> View<'a, Message> {
    let tool = |icon, command: Command| tool(look, icon, command.clone(), state.accepts(&command));
    let tools = vec![
        tool(Icon::Pencil, Command::Notes).switch(state.entry.notes),
        tool(Icon::Eraser, Command::Erase),
        tool(Icon::Undo2, Command::Undo),
        tool(Icon::Redo2, Command::Redo),
        button(look, state.hint_caption(look.language))
            .icon(Icon::Lightbulb)
            .on_press_if(state.accepts(&Command::Hint), Command::Hint)
            .repeats(matches!(&state.tutor, Tutor::Showing(_, slides) if slides.has_more())),
        tool(Icon::RotateCcw, Command::Reset),
    ];
    let board = state.game.board();
    let check = tool(Icon::Check, Command::Check).style(if board.empty_count() == 0 {
        ButtonStyle::Primary
    } else {
        ButtonStyle::Plain
    });
    let modes = [
        (Mode::Corner, Icon::Superscript),
        (Mode::CellColour, Icon::PaintBucket),
        (Mode::NoteColour, Icon::Highlighter),
        (Mode::Link, Icon::Spline),
        (Mode::Filter, Icon::Funnel),
    ];
    let modes = modes.into_iter().filter(|_| state.has_tools).map(|(mode, sign)| {
        let switch = icon_button(look, mode.caption(look.language), sign).switch(state.mode() == mode);
        switch.on_press_if(state.game.is_live(), Command::Tool(Tool::Mode(mode)))
    });
    Pad {
        is_enabled: state.game.is_live(),
        has_colours: state.mode() == Mode::CellColour,
        modes: modes.collect(),
        tools,
        finish: vec![check],
        ..state.entry.pad(look, layout, board, Message::Entry)
    }
    .with_rules(board)
}
