//! The ladder of lessons.

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill, border};
use lucide_icons::Icon;

use super::Face;
use crate::game::Lesson;
use crate::ui::Element;
use crate::ui::chrome::{Tab, home};
use crate::ui::input::{Command, Key};
use crate::ui::kit::{Kind, button, icon, label, meter, scrolling, surface};
use crate::ui::state::{Action, Session};
use crate::words::{Tell, say};

#[derive(Debug)]
pub(in crate::ui) struct State;

pub(super) fn is_learnt(lesson: Lesson, session: &Session) -> bool {
    session.player().is_some_and(|player| player.lessons.contains(lesson.name()))
}

fn first_to_do(session: &Session) -> Option<Lesson> {
    Lesson::ALL.into_iter().find(|&lesson| !is_learnt(lesson, session))
}

fn rung<'a>(number: usize, lesson: Lesson, session: &Session) -> Element<'a> {
    let look = session.look();
    let (tone, sign) = match is_learnt(lesson, session) {
        true => (look.palette.right, icon(Icon::Check, 18.0)),
        false => (look.palette.accent, label(number.to_string(), 15.0).bold()),
    };
    let disc = container(sign)
        .center(32)
        .style(move |_| container::background(tone.fill).color(tone.ink).border(border::rounded(16)));
    let face = row![disc, label(lesson.title(look.language), look.text_size()).wrapping().width(Fill)]
        .spacing(10)
        .align_y(Alignment::Center);
    let kind = if first_to_do(session) == Some(lesson) { Kind::Current } else { Kind::Plain };
    surface(look, face)
        .kind(kind)
        .width(Fill)
        .height(look.pick(56, 48))
        .padding([2, 10])
        .radius(14.0)
        .on_press(Action::Study(lesson))
        .into()
}

impl Face for State {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a> {
        let look = session.look();
        let learnt = Lesson::ALL.into_iter().filter(|&lesson| is_learnt(lesson, session)).count();
        let progress = say!(look.language, "learn-progress", done = learnt, count = Lesson::ALL.len());
        let heading = row![
            label(progress, 15.0).color(look.palette.soft),
            container(meter(look, learnt, Lesson::ALL.len())).width(Fill),
            button(look, Command::Watch.tell(look.language)).icon(Icon::Footprints).on_press(Command::Watch),
        ];
        let rows = Lesson::ALL.chunks(3).enumerate().map(|(row, lessons)| {
            let rungs = lessons.iter().enumerate().map(|(column, &lesson)| rung(row * 3 + column + 1, lesson, session));
            let gaps = (lessons.len()..3).map(|_| iced::widget::space().width(Fill).into());
            Row::with_children(rungs.chain(gaps)).spacing(8).into()
        });
        let body = column![heading.spacing(12).align_y(Alignment::Center), scrolling(look, column(rows).spacing(8))];
        home(session, Tab::Learn, say!(look.language, "learn-title"), body.spacing(look.gap()))
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        first_to_do(session).filter(|_| key == Key::Enter).map_or(Action::None, Action::Study)
    }

    fn accepts(&self, command: &Command) -> bool {
        *command == Command::Watch
    }
}
