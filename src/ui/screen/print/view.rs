use iced::Fill;
use iced::widget::{column, container, row};
use lucide_icons::Icon;

use super::{Contents, Message, State};
use crate::engine::Size;
use crate::game::Stage;
use crate::record::Symbols;
use crate::ui::chrome::page;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, button, chips, field, icon_button, label, named, scrolling};
use crate::ui::screen::kind_picker;
use crate::ui::screen::paper;
use crate::ui::state::{Session, View};
use crate::ui::style::Look;
use crate::words::{Tell, say};
use crate::worksheet::Style;

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let save = button(look, caption!(look.language, "print-save"))
            .icon(Icon::Printer)
            .style(ButtonStyle::Primary)
            .width(Fill);
        let save = save.on_press_if(self.current_preview(session).is_some(), Message::Save);
        let choices =
            column![container(scrolling(look, choices(self, session))).height(Fill), save].spacing(8).width(Fill);
        let body = row![choices, self.previewing.view(look, look.body(), Message::Page)].spacing(look.margin());
        page(session, Command::Back.tell(look.language), say!(look.language, "print-title"), None, body)
    }
}

fn choices<'a>(state: &'a State, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let language = look.language;
    let sources = [
        state.current.is_some().then(|| (Contents::Current, caption!(language, "print-this"))),
        Some((Contents::Fresh, caption!(language, "print-fresh"))),
        Some((Contents::Stage, caption!(language, "print-stage"))),
        session.library().map(|_| (Contents::File, caption!(language, "print-file"))),
    ];
    let input = |caption: Caption, value: &str, on_input: fn(String) -> Message| {
        named(look, caption.text.clone(), field(look, caption, value, on_input))
    };
    let count = || input(caption!(language, "print-count"), &state.count, Message::Count);
    let contents = match state.contents {
        Contents::Fresh => {
            column![kind_picker::form(look, state.kind, Message::Kind), count()]
        }
        Contents::Stage => column![stage_picker(look, state.stage), count()],
        Contents::File => {
            column![input(caption!(language, "print-first"), &state.first, Message::First), count()]
        }
        Contents::Current => column![],
    };
    let styles = [
        (Style::Numbers, Command::Symbols(Symbols::Numbers).caption(language)),
        (Style::Pictures, Command::Symbols(Symbols::Pictures).caption(language)),
        (Style::Both, caption!(language, "print-both")),
    ];
    let has_pictures = state.settings(session).puzzles.smallest() <= Some(Size::Six);
    let switch = |caption, is_on: bool, turn: fn(bool) -> Message| {
        let sign = if is_on { Icon::SquareCheck } else { Icon::Square };
        button(look, caption)
            .icon(sign)
            .switch(is_on)
            .text_size(15.0)
            .padding([0, 4])
            .width(Fill)
            .on_press(turn(!is_on))
    };
    let extras = row![
        switch(caption!(language, "print-answers"), state.answers, Message::Answers),
        (has_pictures && state.style != Style::Numbers).then(|| switch(
            caption!(language, "print-cut-outs"),
            state.cut_outs,
            Message::CutOuts
        )),
    ];
    let form = column![
        chips(look, sources.into_iter().flatten(), state.contents, Message::Contents),
        contents.spacing(6),
        input(caption!(language, "print-heading"), &state.title, Message::Title),
        paper::per_page(look, state.per_page, Message::PerPage),
        paper::size(look, state.paper, Message::Paper),
        has_pictures.then(|| named(
            look,
            say!(language, "print-style"),
            chips(look, styles, state.style, Message::Style)
        )),
        extras.spacing(6),
        (state.contents == Contents::Fresh && (state.is_booklet || session.has_tools_at(state.kind.size)))
            .then(|| switch(caption!(language, "print-booklet"), state.is_booklet, Message::Booklet)),
    ];
    form.spacing(6).into()
}

fn stage_picker<'a>(look: Look, stage: Stage) -> View<'a, Message> {
    let language = look.language;
    let step = |caption, sign, to: Option<Stage>| {
        icon_button(look, caption, sign).repeats(true).on_press_if(to.is_some(), Message::Stage(to.unwrap_or(stage)))
    };
    let signpost = say!(language, "path-signpost", number = stage.number(), title = stage.title(language));
    let place =
        label(format!("{signpost} · {}", stage.land().full_title(language)), 14.0).tracked().wrapping().centered();
    let picker = row![
        step(caption!(language, "print-stage-earlier"), Icon::ChevronLeft, Stage::numbered(stage.number() - 1)),
        container(place).center_x(Fill).center_y(look.control_height()),
        step(caption!(language, "print-stage-later"), Icon::ChevronRight, Stage::numbered(stage.number() + 1)),
    ];
    picker.into()
}
