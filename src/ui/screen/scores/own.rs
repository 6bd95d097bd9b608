//! One player's wins and times, their weeks, and their latest attempts.

use std::time::Duration;

use iced::widget::{Column, center, column, row};
use iced::{Fill, FillPortion};

use super::plot::plot;
use super::{Message, State};
use crate::record::Attempt;
use crate::record::statistics::Score;
use crate::ui::input::Caption;
use crate::ui::kit::{ButtonStyle, Grouping, card, group, label, scrolling, surface, unread};
use crate::ui::screen::attempt_line::attempt_line;
use crate::ui::screen::naming::day;
use crate::ui::state::{Action, Session, View};
use crate::ui::style::Look;
use crate::ui::work::Request;
use crate::words::{Tell, duration, say};

pub(super) fn view<'a>(state: &State, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let language = look.language;
    if state.recent.is_empty() {
        return center(
            label(say!(language, "scores-none"), look.text_size())
                .news()
                .wrapping()
                .centered()
                .color(look.palette.soft),
        )
        .into();
    }
    let replay = |attempt: &Attempt| Action::Ask(Request::Journal(Box::new(attempt.clone())));
    let attempts = state
        .recent
        .iter()
        .filter_map(|&place| session.history.get(place))
        .map(|attempt| attempt_line(look, attempt).on_press(replay(attempt)).into());
    let latest = section(look, say!(language, "scores-recent"), Column::with_children(attempts).into());
    let figures = column![weeks(state, look), table(state, look)].spacing(look.gap()).width(Fill);
    let content: View<'a, Message> = match look.is_compact() {
        true => column![figures, latest].spacing(look.gap()).into(),
        false => row![figures, latest].spacing(look.gap()).into(),
    };
    scrolling(look, content)
}

fn section<'a>(look: Look, title: String, content: View<'a, Message>) -> View<'a, Message> {
    let content = group(look, Grouping::Section, &title, content);
    card(look, column![label(title, look.text_size()).heading(), content].spacing(6)).padding(12).width(Fill).into()
}

fn table<'a>(state: &State, look: Look) -> View<'a, Message> {
    let language = look.language;
    let line = |[name, won, best, typical]: [String; 4], size| {
        let figure = |text| label(text, size).centered().width(FillPortion(2));
        row![label(name, size).wrapping().width(FillPortion(6)), figure(won), figure(best), figure(typical)].spacing(4)
    };
    let time = |time: Option<Duration>| time.map_or("–".to_owned(), duration);
    let heads =
        [String::new(), say!(language, "scores-won"), say!(language, "scores-best"), say!(language, "scores-typical")];
    let score = |score: &Score| {
        let cells = [score.category.tell(language), score.won.to_string(), time(score.best), time(score.typical)];
        let is_plotted = state.plotted == Some(score.category);
        let id = format!("score-{}", score.category.name());
        let (caption, figures) = (Caption::new(id, cells[0].as_str()), cells[1..].join(", "));
        let style = if is_plotted { ButtonStyle::Pointed } else { ButtonStyle::Bare };
        surface(look, caption, line(cells.clone(), 15.0))
            .read_as(|_| {
                heads.iter().zip(cells).map(|(head, cell)| format!("{head} {cell}")).collect::<Vec<_>>().join(", ")
            })
            .choice(is_plotted)
            .value(figures)
            .style(style)
            .width(Fill)
            .height(look.control_height())
            .padding([0, 8])
            .on_press(Message::Plot(score.category))
            .into()
    };
    let lines = column![unread(look, line(heads.clone(), 13.0).padding([0, 8]))].extend(state.scores.iter().map(score));
    section(
        look,
        say!(language, "scores-total", count = state.scores.iter().map(|score| score.won).sum::<usize>()),
        lines.spacing(2).into(),
    )
}

fn weeks<'a>(state: &State, look: Look) -> Option<View<'a, Message>> {
    let category = state.plotted.filter(|_| !state.weeks.is_empty())?;
    let bars = state.weeks.iter().map(|&(monday, time)| (day(monday, look.language), time)).collect();
    let title = say!(look.language, "scores-weeks", kind = category.tell(look.language));
    Some(section(look, title, plot(look, bars, 150.0)))
}
