use iced::widget::{center, column, container, row, svg};
use iced::{Alignment, Border, Color, Fill};
use lucide_icons::Icon;

use super::{Message, Source, State};
use crate::engine::Size;
use crate::record::Symbols;
use crate::ui::Element;
use crate::ui::chrome::page;
use crate::ui::input::Command;
use crate::ui::kit::{Kind, button, chips, field, label, scrolling};
use crate::ui::state::Session;
use crate::ui::style::Look;
use crate::ui::work::SheetPuzzles;
use crate::words::{Tell, say};
use crate::worksheet::{Paper, PerPage, Style};

pub(super) fn view<'a>(state: &'a State, session: &'a Session) -> Element<'a> {
    let look = session.look();
    let save = button(look, say!(look.language, "print-save")).icon(Icon::Printer).kind(Kind::Primary).width(Fill);
    let save = save.on_press_if(state.current_proof(session).is_some(), Message::Save);
    let choices =
        column![container(scrolling(look, choices(state, session))).height(Fill), save].spacing(8).width(Fill);
    let body = row![choices, preview(state, session)].spacing(look.margin());
    page(session, Command::Back.tell(look.language), say!(look.language, "print-title"), None, body)
}

fn named<'a>(look: Look, name: String, control: impl Into<Element<'a>>) -> Element<'a> {
    let name = container(label(name, 14.0).wrapping().color(look.palette.soft))
        .width(look.pick(84, 72))
        .max_height(look.control_height());
    row![name, control.into()].spacing(6).align_y(Alignment::Center).into()
}

fn choices<'a>(state: &'a State, session: &Session) -> Element<'a> {
    let look = session.look();
    let language = look.language;
    let sources = [
        state.current.is_some().then(|| (Source::Current, say!(language, "print-this"))),
        Some((Source::Fresh, say!(language, "print-fresh"))),
        session.library().map(|_| (Source::File, say!(language, "print-file"))),
    ];
    let input = |value: &str, on_input: fn(String) -> Message| {
        field(look, "", value).on_input(move |text| on_input(text).into())
    };
    let count = || named(look, say!(language, "print-count"), input(&state.count, Message::Count));
    let source = match state.source {
        Source::Fresh => {
            column![state.sort.sizes(look, Message::Sort), state.sort.levels(look, Message::Sort), count()]
        }
        Source::File => {
            column![named(look, say!(language, "print-first"), input(&state.first, Message::First)), count()]
        }
        Source::Current => column![],
    };
    let per_page = [(PerPage::One, 1), (PerPage::Two, 2), (PerPage::Four, 4), (PerPage::Six, 6)]
        .map(|(choice, count)| (choice, count.to_string()));
    let papers = [(Paper::A4, "A4".to_owned()), (Paper::Letter, say!(language, "print-letter"))];
    let styles = [
        (Style::Numbers, Command::Symbols(Symbols::Numbers).tell(language)),
        (Style::Pictures, Command::Symbols(Symbols::Pictures).tell(language)),
        (Style::Both, say!(language, "print-both")),
    ];
    let has_pictures = state.order(session).puzzles.smallest() <= Some(Size::Six);
    let answers = [(false, say!(language, "no")), (true, say!(language, "yes"))];
    let form = column![
        chips(look, sources.into_iter().flatten(), state.source, Message::Source),
        source.spacing(6),
        named(look, say!(language, "print-heading"), input(&state.title, Message::Title)),
        named(look, say!(language, "print-per-page"), chips(look, per_page, state.per_page, Message::PerPage)),
        named(look, say!(language, "print-paper"), chips(look, papers, state.paper, Message::Paper)),
        has_pictures.then(|| named(
            look,
            say!(language, "print-style"),
            chips(look, styles, state.style, Message::Style)
        )),
        named(look, say!(language, "print-answers"), chips(look, answers, state.answers, Message::Answers)),
    ];
    form.spacing(6).into()
}

fn preview<'a>(state: &State, session: &Session) -> Element<'a> {
    let look = session.look();
    let (language, room) = (look.language, look.body());
    let width = ((room.height - look.control_height() - 8.0) / 1.42).min(room.width * 0.42).floor().max(1.0);
    let note = |text: String| {
        center(label(text, look.text_size()).wrapping().centered().color(look.palette.soft)).width(width).into()
    };
    let proof = match (&state.problem, &state.proof) {
        (Some(problem), _) => return note(problem.clone()),
        (None, Some(proof)) => proof,
        (None, None) => return note(if state.is_stopped { String::new() } else { say!(language, "working") }),
    };
    let edge = Border { color: look.palette.line, width: 1.0, radius: 0.into() };
    let paper = container(svg(proof.preview.clone()).width(Fill))
        .padding(1)
        .style(move |_| container::background(Color::WHITE).border(edge));
    let (page, pages) = (proof.page, proof.worksheet.page_count());
    let turn = |sign, is_possible, to| button(look, "").icon(sign).on_press_if(is_possible, Message::Page(to));
    let left_out = match &proof.order.puzzles {
        SheetPuzzles::Games(games) => games.len() - proof.worksheet.puzzles.len(),
        SheetPuzzles::Fresh { .. } | SheetPuzzles::One(_) => 0,
    };
    let place = container(
        label(say!(language, "print-page", page = page + 1, pages = pages, left = left_out), 14.0)
            .wrapping()
            .centered(),
    );
    let pager = row![
        turn(Icon::ChevronLeft, page > 0, page.saturating_sub(1)),
        place.center_x(Fill).center_y(look.control_height()),
        turn(Icon::ChevronRight, page + 1 < pages, page + 1),
    ];
    column![center(paper), pager].spacing(8).width(width).into()
}
