//! Every player against the open file's games.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use iced::widget::{Row, center, column, container, row, space};
use iced::{Alignment, Fill, border};
use lucide_icons::Icon;

use super::message::{MarksMessage, Message};
use super::parts::page_height;
use crate::class::Child;
use crate::record::{Attempt, Mark, Nickname};
use crate::store::Library;
use crate::ui::chrome::avatar;
use crate::ui::input::{Direction, Key, caption};
use crate::ui::kit::{Grouping, Scroll, Urgency, button, group, icon, icon_button, label, scroller, told, unread};
use crate::ui::screen::mark::{MarkStyle, mark_style};
use crate::ui::state::{Action, Purpose, Session, View};
use crate::ui::style::Look;
use crate::ui::work::Document;
use crate::words::{file_name, say};

const ROW: f32 = 30.0;
const NAME: f32 = 170.0;
const TOTAL: f32 = 56.0;
const NARROWEST_GAME: f32 = 34.0;

#[derive(Debug, Default)]
pub(super) struct Marks {
    /// The open file and the history, with what the class played on other computers.
    library: Option<Arc<Library>>,
    history: Arc<Vec<Attempt>>,
    /// Everyone in the class, on this computer or named in the file, with how many games they have done.
    players: Vec<(Nickname, usize)>,
    offset: f64,
    first_game: usize,
}

impl Marks {
    pub(super) fn reload(&mut self, session: &Session) {
        self.library = session.library().map(|library| with_class_marks(library, session));
        self.history = with_class_attempts(session);
        let local = session.players.iter().map(|player| &player.nickname);
        let names = local.chain(children(session).map(|child| &child.name));
        let mut done: BTreeMap<&Nickname, usize> = names.map(|name| (name, 0)).collect();
        for (player, mark) in self
            .library
            .iter()
            .flat_map(|library| &library.games.entries)
            .flat_map(|entry| entry.marks.by_name(&session.players))
        {
            *done.entry(player).or_default() += usize::from(mark == Mark::Done);
        }
        done.retain(|player, _| !session.is_removed(player));
        self.players = done.into_iter().map(|(player, done)| (player.clone(), done)).collect();
    }

    pub(super) fn update(&mut self, message: MarksMessage) {
        match message {
            MarksMessage::Scroll(offset) => self.offset = offset,
            MarksMessage::FirstGame(place) => self.first_game = place,
        }
    }

    pub(super) fn key(&mut self, key: &Key, session: &Session) {
        let Some(library) = &self.library else { return };
        let (scroll, games) = (self.scroll(session.look()), self.games(session.look(), library));
        match key {
            Key::Arrow(Direction::Up) => self.offset = scroll.by(-ROW),
            Key::Arrow(Direction::Down) => self.offset = scroll.by(ROW),
            Key::PageUp => self.offset = scroll.by(-scroll.view_height),
            Key::PageDown => self.offset = scroll.by(scroll.view_height),
            Key::Arrow(Direction::Left) => self.first_game = games.start.saturating_sub(games.len()),
            Key::Arrow(Direction::Right) => self.first_game = games.end,
            _ => {}
        }
    }

    fn scroll(&self, look: Look) -> Scroll {
        let view_height = (page_height(look) - look.control_height() - look.gap() - ROW).max(1.0);
        Scroll { rows: self.players.len(), row_height: ROW, view_height, offset: self.offset }
    }

    fn games(&self, look: Look, library: &Library) -> Range<usize> {
        let count = library.games.entries.len();
        let width = NARROWEST_GAME.max(count.to_string().len() as f32 * 8.0 + 6.0);
        let fitting = (((look.body().width - NAME - TOTAL - Scroll::BAR) / width) as usize).max(1).min(count);
        let first = self.first_game.min(count - fitting);
        first..first + fitting
    }

    pub(super) fn view<'a>(&self, session: &Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let history = Action::Choose(Purpose::Save(Document::History(self.history.clone())));
        let history = button(look, caption!(language, "class-export-history")).icon(Icon::Download).on_press(history);
        let Some(library) = &self.library else { return center(history).into() };
        let (games, scroll) = (self.games(look, library), self.scroll(look));
        let numbers =
            games.clone().map(|place| label((place + 1).to_string(), 13.0).bold().centered().width(Fill).into());
        let heads = row![label(file_name(library.source()), 13.0).color(look.palette.soft).width(NAME)]
            .extend(numbers)
            .push(label(say!(language, "mark-done"), 13.0).bold().centered().width(TOTAL))
            .push(scroll.has_bar().then(|| space().width(Scroll::BAR)));
        let lines = scroller(
            look,
            scroll,
            |index| self.line(index, session, library, games.clone()),
            |offset| Message::Marks(MarksMessage::Scroll(offset)).into(),
        );

        let names = self.players.iter().map(|(player, _)| player.clone()).collect();
        let table = Action::Choose(Purpose::Save(Document::Class(names, library.clone())));
        let turn = |caption, sign, is_possible, to| {
            icon_button(look, caption, sign)
                .repeats(true)
                .on_press_if(is_possible, Message::Marks(MarksMessage::FirstGame(to)))
        };
        let count = library.games.entries.len();
        let pager = (games.len() < count).then(|| {
            let earlier = turn(
                caption!(language, "control-page-back"),
                Icon::ChevronLeft,
                games.start > 0,
                games.start.saturating_sub(games.len()),
            );
            row![
                earlier,
                turn(caption!(language, "control-page-forward"), Icon::ChevronRight, games.end < count, games.end)
            ]
            .spacing(4)
        });
        let foot = row![
            unread(look, legend(look)),
            pager,
            button(look, caption!(language, "class-export-table")).icon(Icon::Download).on_press(table),
            history
        ];
        let table = group(look, Grouping::Table, &file_name(library.source()), lines);
        let grid = column![unread(look, heads.height(ROW).align_y(Alignment::Center)), table];
        column![grid, foot.spacing(6).align_y(Alignment::Center)].spacing(look.gap()).into()
    }

    fn line<'a>(&self, index: usize, session: &Session, library: &Library, games: Range<usize>) -> View<'a, Message> {
        let (look, (player, done)) = (session.look(), &self.players[index]);
        let in_class = children(session).find(|child| child.name == *player).map(|child| child.avatar);
        let picture = in_class.or_else(|| Some(session.player_named(player)?.avatar));
        let portrait = container(picture.map(|picture| avatar(picture, 22.0))).width(26);
        let name = row![portrait, label(player.as_str(), 14.0).tracked()]
            .width(NAME)
            .padding([0, 4])
            .align_y(Alignment::Center);
        let (language, count) = (look.language, library.games.entries.len());
        let mark = |place: usize| {
            let mark = library.games.entries[place].marks.of(player);
            told(look, Urgency::Never, container(sign(look, mark)).center_x(Fill), || {
                let game = say!(language, "game-number", number = place + 1);
                say!(language, "reader-entry", name = game, content = mark_style(look, mark).name)
            })
        };
        let total = label(done.to_string(), 14.0).bold().centered().width(TOTAL);
        let total = told(look, Urgency::Never, total, || say!(language, "reader-done", done = *done, count = count));
        let line = row![name].extend(games.map(mark)).push(total);
        let fill = if index.is_multiple_of(2) { look.palette.card } else { look.palette.background };
        let line = container(line.align_y(Alignment::Center)).center_y(ROW).style(move |_| container::background(fill));
        group(look, Grouping::Row, "", line)
    }
}

fn children(session: &Session) -> impl Iterator<Item = &Child> {
    session.class().into_iter().flat_map(|class| class.present())
}

fn class_attempts(session: &Session) -> impl Iterator<Item = &Attempt> {
    children(session).flat_map(|child| session.work().attempts(child.id))
}

/// A copy for showing, since the file has only the marks that were made on this computer.
fn with_class_marks(library: &Arc<Library>, session: &Session) -> Arc<Library> {
    let mut by_puzzle: HashMap<_, Vec<_>> = HashMap::new();
    class_attempts(session).for_each(|attempt| by_puzzle.entry(&attempt.givens).or_default().push(attempt));
    let mut marked = library.clone();
    for (place, entry) in library.games.entries.iter().enumerate() {
        for attempt in entry.grid.iter().filter_map(|givens| by_puzzle.get(givens)).flatten() {
            let marks = &mut Arc::make_mut(&mut marked).games.entries[place].marks;
            marks.set(&attempt.player, attempt.outcome.mark(marks.of(&attempt.player)));
        }
    }
    marked
}

fn with_class_attempts(session: &Session) -> Arc<Vec<Attempt>> {
    let known: HashSet<_> = session.history.iter().map(|attempt| attempt.id).collect();
    let mut history = session.history.clone();
    for attempt in class_attempts(session).filter(|attempt| !known.contains(&attempt.id)) {
        Arc::make_mut(&mut history).push(attempt.clone());
    }
    history
}

fn sign<'a>(look: Look, mark: Mark) -> View<'a, Message> {
    let MarkStyle { tone, icon: picture, .. } = mark_style(look, mark);
    if mark == Mark::New {
        return container(icon(picture, 10.0).color(look.palette.soft)).center(22).into();
    }
    let disc = move |_: &_| container::background(tone.fill).border(border::rounded(11));
    container(icon(picture, 15.0).color(tone.ink)).center(22).style(disc).into()
}

fn legend<'a>(look: Look) -> View<'a, Message> {
    let entry = |mark| {
        row![sign(look, mark), label(mark_style(look, mark).name, 12.0)].spacing(2).align_y(Alignment::Center).into()
    };
    Row::with_children([Mark::New, Mark::Tried, Mark::Done].map(entry)).spacing(4).width(Fill).into()
}
