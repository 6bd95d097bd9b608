use iced::widget::{center, column, container, row, svg};
use iced::{Alignment, Border, Color, Fill};
use lucide_icons::Icon;

use super::{Contents, Message, State};
use crate::engine::Size;
use crate::game::Stage;
use crate::record::Symbols;
use crate::ui::chrome::page;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, button, chips, field, icon_button, label, scrolling};
use crate::ui::screen::kind_picker;
use crate::ui::state::{Session, View};
use crate::ui::style::Look;
use crate::ui::work::SheetPuzzles;
use crate::words::{Tell, say};
use crate::worksheet::{Paper, PerPage, Style};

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
        let body = row![choices, page_preview(self, session)].spacing(look.margin());
        page(session, Command::Back.tell(look.language), say!(look.language, "print-title"), None, body)
    }
}

fn named<'a>(look: Look, name: String, control: impl Into<View<'a, Message>>) -> View<'a, Message> {
    let name = container(label(name, 14.0).wrapping().color(look.palette.soft))
        .width(look.pick(84, 72))
        .max_height(look.control_height());
    row![name, control.into()].spacing(6).align_y(Alignment::Center).into()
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
            column![
                kind_picker::sizes(look, state.kind, Message::Kind),
                kind_picker::levels(look, state.kind, Message::Kind),
                count()
            ]
        }
        Contents::Stage => column![stage_picker(look, state.stage), count()],
        Contents::File => {
            column![input(caption!(language, "print-first"), &state.first, Message::First), count()]
        }
        Contents::Current => column![],
    };
    let per_page = [(PerPage::One, 1), (PerPage::Two, 2), (PerPage::Four, 4), (PerPage::Six, 6)]
        .map(|(choice, count)| (choice, Caption::new(format!("per-page-{count}"), count.to_string())));
    let papers = [(Paper::A4, Caption::new("print-a4", "A4")), (Paper::Letter, caption!(language, "print-letter"))];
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
        named(look, say!(language, "print-per-page"), chips(look, per_page, state.per_page, Message::PerPage)),
        named(look, say!(language, "print-paper"), chips(look, papers, state.paper, Message::Paper)),
        has_pictures.then(|| named(
            look,
            say!(language, "print-style"),
            chips(look, styles, state.style, Message::Style)
        )),
        extras.spacing(6),
    ];
    form.spacing(6).into()
}

fn stage_picker<'a>(look: Look, stage: Stage) -> View<'a, Message> {
    let language = look.language;
    let step = |caption, sign, to: Option<Stage>| {
        icon_button(look, caption, sign).repeats(true).on_press_if(to.is_some(), Message::Stage(to.unwrap_or(stage)))
    };
    let signpost = say!(language, "path-signpost", number = stage.number(), title = stage.title(language));
    let place = label(format!("{signpost} · {}", stage.land().title(language)), 14.0).wrapping().centered();
    let picker = row![
        step(caption!(language, "print-stage-earlier"), Icon::ChevronLeft, stage.previous()),
        container(place).center_x(Fill).center_y(look.control_height()),
        step(caption!(language, "print-stage-later"), Icon::ChevronRight, stage.next()),
    ];
    picker.into()
}

fn page_preview<'a>(state: &State, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let (language, room) = (look.language, look.body());
    let width = ((room.height - look.control_height() - 8.0) / 1.42).min(room.width * 0.42).floor().max(1.0);
    let note = |text: String| {
        center(label(text, look.text_size()).wrapping().centered().color(look.palette.soft)).width(width).into()
    };
    let preview = match (&state.problem, &state.preview) {
        (Some(problem), _) => return note(problem.clone()),
        (None, Some(preview)) => preview,
        (None, None) => return note(if state.is_stopped { String::new() } else { say!(language, "working") }),
    };
    let edge = Border { color: look.palette.line, width: 1.0, radius: 0.into() };
    let paper = container(svg(preview.picture.clone()).width(Fill))
        .padding(1)
        .style(move |_| container::background(Color::WHITE).border(edge));
    let (page, pages) = (preview.page, preview.worksheet.page_count());
    let turn = |caption, sign, is_possible, to| {
        icon_button(look, caption, sign).repeats(true).on_press_if(is_possible, Message::Page(to))
    };
    let left_out = match &preview.settings.puzzles {
        SheetPuzzles::Games(games) => games.len() - preview.worksheet.puzzles().count(),
        _ => 0,
    };
    let place = container(
        label(say!(language, "print-page", page = page + 1, pages = pages, left = left_out), 14.0)
            .wrapping()
            .centered(),
    );
    let pager = row![
        turn(caption!(language, "control-page-back"), Icon::ChevronLeft, page > 0, page.saturating_sub(1)),
        place.center_x(Fill).center_y(look.control_height()),
        turn(caption!(language, "control-page-forward"), Icon::ChevronRight, page + 1 < pages, page + 1),
    ];
    column![center(paper), pager].spacing(8).width(width).into()
}
