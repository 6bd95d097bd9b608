use std::borrow::Cow;

use iced::Alignment;
use iced::widget::{center, column, row};
use lucide_icons::Icon;

use super::{State, Tutor, remark};
use crate::ui::Element;
use crate::ui::board::{Pad, Table, board, tool};
use crate::ui::chrome::page;
use crate::ui::input::Command;
use crate::ui::kit::{Kind, button, card, icon, label};
use crate::ui::screen::Face;
use crate::ui::state::Session;
use crate::ui::style::Look;
use crate::words::{Tell, duration, say};

pub(super) fn view<'a>(state: &'a State, session: &'a Session) -> Element<'a> {
    let look = session.look();
    let table = Table::new(look, state.game.puzzle().size());
    let panel =
        state.finish.as_ref().map_or_else(|| pad(state, look, table), |finish| finish.view(state, session, table));
    let body = table.arrange(grid(state, session, table), panel, remark::view(state, session));
    let title = state.title(look.language).unwrap_or_default();
    page(session, Command::Games.tell(look.language), title, Some(clock(state, session)), body)
}

fn clock<'a>(state: &State, session: &Session) -> Element<'a> {
    let look = session.look();
    let time = session
        .preferences()
        .show_clock
        .then(|| label(format!("{:0>5}", duration(state.game.time())), look.pick(22.0, 18.0)));
    let pause = match state.game.is_paused() {
        true => button(look, say!(look.language, "resume")).icon(Icon::Play).on_press(Command::Pause),
        false => tool(look, Icon::Pause, Command::Pause, state.accepts(&Command::Pause)),
    };
    row![time, pause].spacing(look.gap()).align_y(Alignment::Center).into()
}

fn grid<'a>(state: &'a State, session: &Session, table: Table) -> Element<'a> {
    let (look, cells) = (session.look(), Cow::Borrowed(state.game.board()));
    if state.game.is_paused() {
        let resume =
            button(look, say!(look.language, "resume")).icon(Icon::Play).kind(Kind::Primary).height(52).text_size(18.0);
        let sign = icon(Icon::Pause, table.board / 6.0).color(look.palette.soft);
        let cover = column![sign, label(say!(look.language, "paused"), 24.0).bold(), resume.on_press(Command::Pause)];
        return card(look, center(cover.spacing(16).align_x(Alignment::Center)))
            .width(table.board)
            .height(table.board)
            .into();
    }
    if state.finish.is_some() {
        return board(look, cells, table.board).ripple(state.ripple()).into();
    }
    let clashes = if session.preferences().show_clashes { cells.digits().clashes() } else { Vec::new() };
    let figure = if let Tutor::Showing(_, slides) = &state.tutor { slides.figure().map(Cow::Borrowed) } else { None };
    state.entry.board(look, cells, table).errors(clashes).figure(figure).into()
}

fn pad<'a>(state: &State, look: Look, table: Table) -> Element<'a> {
    let tool = |icon, command: Command| tool(look, icon, command.clone(), state.accepts(&command));
    let tools = vec![
        tool(Icon::Pencil, Command::Notes).kind(Kind::chosen_if(state.entry.notes)),
        tool(Icon::Eraser, Command::Erase),
        tool(Icon::Undo2, Command::Undo),
        tool(Icon::Redo2, Command::Redo),
        tool(Icon::Lightbulb, Command::Hint),
        tool(Icon::RotateCcw, Command::Reset),
    ];
    let board = state.game.board();
    let check =
        tool(Icon::Check, Command::Check).kind(if board.empty_count() == 0 { Kind::Primary } else { Kind::Plain });
    Pad { is_enabled: state.game.is_live(), ..state.entry.pad(look, table, board, tools, vec![check]) }.view(board)
}
