//! A month of daily puzzles. Any past day can be caught up, and a day that was missed is not marked.

use std::collections::BTreeSet;

use iced::widget::{column, container, row, space};
use iced::{Alignment, Fill, Size};
use jiff::civil::Date;
use lucide_icons::Icon;

use super::{Message, State};
use crate::record::{Origin, Outcome};
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, icon, icon_button, label, surface, unread};
use crate::ui::screen::kind_picker;
use crate::ui::screen::naming::day;
use crate::ui::screen::reward::star;
use crate::ui::state::{Action, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{Job, PuzzleSource};
use crate::words::say;

const WEEK: usize = 7;
const SPACING: f32 = 4.0;
const WEEKDAYS_HEIGHT: f32 = 18.0;

pub(super) fn view<'a>(state: &State, session: &Session, room: Size) -> View<'a, Message> {
    let (look, won) = (session.look(), days_won(session));
    let blanks = std::iter::repeat_n(None, state.month.weekday().to_monday_zero_offset().unsigned_abs().into());
    let days = state.month.series(jiff::Span::new().days(1)).take_while(|date| date.month() == state.month.month());
    let slots: Vec<Option<Date>> = blanks.chain(days.map(Some)).collect();
    let weeks = slots.len().div_ceil(WEEK);
    let height = ((room.height - look.control_height() - WEEKDAYS_HEIGHT - SPACING) / weeks as f32 - SPACING).floor();
    let week = |dates: &[Option<Date>]| {
        let slot = |weekday: usize| match dates.get(weekday).copied().flatten() {
            Some(date) => day_button(state, date, won.contains(&date), session, height),
            None => space().width(Fill).into(),
        };
        row((0..WEEK).map(slot)).spacing(SPACING).into()
    };
    column![heading(state, look), weekdays(look)].extend(slots.chunks(WEEK).map(week)).spacing(SPACING).into()
}

fn days_won(session: &Session) -> BTreeSet<Date> {
    let own = session.history.iter().filter(|attempt| Some(&attempt.player) == session.current.as_ref());
    let day_of = |origin: &Origin| if let Origin::Daily { date } = *origin { Some(date) } else { None };
    own.filter(|attempt| attempt.outcome == Outcome::Done).filter_map(|attempt| day_of(&attempt.origin)).collect()
}

fn heading<'a>(state: &State, look: Look) -> View<'a, Message> {
    let (language, month) = (look.language, state.month);
    let turn = |caption, sign, to: Option<Date>| {
        let button = icon_button(look, caption, sign).width(look.control_height()).padding(0);
        button.repeats(true).on_press_if(to.is_some(), Message::Month(to.unwrap_or(month)))
    };
    let later = month.last_of_month().tomorrow().ok().filter(|&first| first <= state.today);
    let name = say!(language, "calendar-month", month = month.month(), year = month.year().to_string());
    let heading = row![
        turn(caption!(language, "calendar-earlier"), Icon::ChevronLeft, month.yesterday().ok()),
        container(label(name, look.pick(18.0, 15.0)).heading().tracked()).center_x(look.pick(180, 140)),
        turn(caption!(language, "calendar-later"), Icon::ChevronRight, later),
        space().width(look.margin()),
        kind_picker::levels(look, state.kind, Message::Kind),
    ];
    heading.align_y(Alignment::Center).into()
}

fn weekdays<'a>(look: Look) -> View<'a, Message> {
    let names = say!(look.language, "calendar-weekdays");
    let name = |name: &str| label(name, 13.0).color(look.palette.soft).centered().width(Fill).into();
    unread(look, row(names.split(' ').map(name)).spacing(SPACING).height(WEEKDAYS_HEIGHT))
}

fn day_button<'a>(state: &State, date: Date, is_won: bool, session: &Session, height: f32) -> View<'a, Message> {
    let look = session.look();
    let (language, sign_size) = (look.language, (height * 0.62).min(44.0).round());
    let mut of_the_variant = session.saves.iter().filter(|save| save.givens.rules().variant() == state.kind.variant);
    let unfinished = of_the_variant.find(|save| save.origin == Origin::Daily { date });
    let (sign, value): (Option<View<'a, Message>>, _) = match (is_won, unfinished) {
        (true, _) => (Some(star(look, true, sign_size).into()), say!(language, "mark-done")),
        (false, Some(_)) => (Some(icon(Icon::Play, sign_size * 0.6).into()), say!(language, "library-started")),
        (false, None) => (None, String::new()),
    };
    let job = match unfinished {
        Some(save) => Job::Start(PuzzleSource::Givens(save.givens.clone()), save.origin.clone()),
        None => Job::daily(state.kind, date),
    };
    let face = row![label(date.day().to_string(), look.pick(20.0, 15.0)), sign].spacing(6).align_y(Alignment::Center);
    surface(look, Caption::new(format!("day-{date}"), day(date, language)), face)
        .value(value)
        .style(if date == state.today { ButtonStyle::Current } else { ButtonStyle::Plain })
        .width(Fill)
        .height(height)
        .on_press_if(date <= state.today, Action::Run(job))
        .into()
}
