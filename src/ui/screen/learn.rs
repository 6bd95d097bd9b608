//! The ladder of lessons.

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill, border};
use lucide_icons::Icon;

use super::event::{Event, Status};
use super::sketch;
use crate::engine::Variant;
use crate::game::{Land, Lesson};
use crate::ui::chrome::{Tab, home};
use crate::ui::input::{Caption, Command, Key};
use crate::ui::kit::{ButtonStyle, button, icon, label, meter, scrolling, surface, unread};
use crate::ui::state::{Action, Session, View};
use crate::words::{Tell, say};

const ABREAST: usize = 3;

#[derive(Debug)]
pub(in crate::ui) struct State;

/// Its controls only send actions.
#[derive(Debug, Clone)]
pub(in crate::ui) enum Message {}

fn first_to_do(session: &Session) -> Option<Lesson> {
    Lesson::ALL.into_iter().find(|&lesson| !session.has_learnt(lesson))
}

fn rung<'a>(number: usize, lesson: Lesson, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let (tone, sign) = match session.has_learnt(lesson) {
        true => (look.palette.right, icon(Icon::Check, 18.0)),
        false => (look.palette.accent, label(number.to_string(), 15.0).bold()),
    };
    let disc = container(sign)
        .center(32)
        .style(move |_| container::background(tone.fill).color(tone.ink).border(border::rounded(16)));
    let face = row![unread(look, disc), label(lesson.title(look.language), look.text_size()).wrapping().width(Fill)]
        .spacing(10)
        .align_y(Alignment::Center);
    let is_next = first_to_do(session) == Some(lesson);
    let style = if is_next { ButtonStyle::Current } else { ButtonStyle::Plain };
    surface(look, Caption::new(format!("lesson-{}", lesson.name()), lesson.title(look.language)), face)
        .value(if session.has_learnt(lesson) { say!(look.language, "mark-done") } else { String::new() })
        .current(is_next)
        .style(style)
        .width(Fill)
        .height(look.pick(56, 48))
        .padding([2, 10])
        .radius(14.0)
        .on_press(Action::Study(lesson))
        .into()
}

/// One course's lessons, three abreast.
fn ladder<'a>(variant: Option<Variant>, session: &Session) -> View<'a, Message> {
    let lessons: Vec<(usize, Lesson)> = (1..).zip(Lesson::course(variant)).collect();
    let rows = lessons.chunks(ABREAST).map(|lessons| {
        let rungs = lessons.iter().map(|&(number, lesson)| rung(number, lesson, session));
        let gaps = (lessons.len()..ABREAST).map(|_| iced::widget::space().width(Fill).into());
        Row::with_children(rungs.chain(gaps)).spacing(8).into()
    });
    column(rows).spacing(8).into()
}

fn variant_course<'a>(variant: Variant, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let name = label(variant.tell(look.language), look.pick(18.0, 16.0)).bold();
    let heading = row![sketch::of_variant(look, Some(variant), look.pick(72.0, 60.0)), name];
    column![heading.spacing(12).align_y(Alignment::Center), ladder(Some(variant), session)].spacing(8).into()
}

impl State {
    pub(super) fn update(&mut self, message: Message, _: &Session) -> Action {
        match message {}
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let learnt = Lesson::ALL.into_iter().filter(|&lesson| session.has_learnt(lesson)).count();
        let progress = say!(look.language, "learn-progress", done = learnt, count = Lesson::ALL.len());
        let heading = row![
            label(progress, 15.0).color(look.palette.soft),
            container(meter(look, learnt, Lesson::ALL.len())).width(Fill),
            button(look, Command::Watch.caption(look.language)).icon(Icon::Footprints).on_press(Command::Watch),
        ];
        let variants = Land::ALL.into_iter().filter_map(|land| land.route().variant());
        let rows = column![ladder(None, session)].extend(variants.map(|variant| variant_course(variant, session)));
        let body = column![heading.spacing(12).align_y(Alignment::Center), scrolling(look, rows.spacing(look.gap()))];
        home(session, Tab::Learn, say!(look.language, "learn-title"), body.spacing(look.gap()))
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(Key::Enter) => first_to_do(session).map_or(Action::None, Action::Study),
            other => other.passed_over(),
        }
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status {
            commands: vec![Command::Watch],
            has_tools: session.has_tools_at(session.usual_kind().size),
            ..Status::default()
        }
    }
}
