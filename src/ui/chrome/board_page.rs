//! The frame of a screen with a board, whose header makes way when the player wants the board large.

use iced::Fill;
use iced::widget::{container, row, space};
use lucide_icons::Icon;

use super::page::page;
use crate::ui::board::BoardLayout;
use crate::ui::input::{Caption, Command};
use crate::ui::kit::{Manner, icon_button, label, told};
use crate::ui::state::{Session, View};

/// Beside a large board there is room for the way back, and for `extra` or else the title.
pub(in crate::ui) fn board_page<'a, M: Clone + 'a>(
    session: &Session,
    back: String,
    title: String,
    extra: Option<View<'a, M>>,
    body: View<'a, M>,
) -> View<'a, M> {
    let look = session.look();
    let Some(layout) = BoardLayout::large(look) else { return page(session, back, title, extra, body) };
    let back = icon_button(look, Caption::new("back", back), Icon::ChevronLeft).width(look.control_height()).padding(0);
    let rest = match extra {
        Some(extra) => {
            let heading = Manner { is_heading: true, ..Manner::default() };
            container(row![told(look, heading, space().width(Fill), || title), extra]).width(Fill)
        }
        None => container(label(title, look.text_size()).heading().wrapping()).width(Fill),
    };
    layout.with_header(row![back.on_press(Command::Back), rest], body)
}
