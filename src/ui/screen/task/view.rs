use iced::widget::{center, column, container, row, space};
use iced::{Alignment, Fill, Size};
use lucide_icons::Icon;

use super::{Message, State, boards, wording};
use crate::ui::chrome::{Tab, avatar, home};
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, Urgency, button, icon, icon_button, label, meter, told};
use crate::ui::screen::reward::{star, stars, sticker};
use crate::ui::state::{Action, Assignment, Session, View};
use crate::ui::style::Look;
use crate::words::say;

impl State {
    pub(in crate::ui::screen) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let body = match self.assignment(session) {
            Some(assignment) if assignment.in_hand(session).is_some() => self.work(assignment, session),
            Some(done) => celebration(done, session),
            None => {
                let words = label(say!(look.language, "task-none"), look.pick(22.0, 18.0)).news();
                center(column![words, carry_on(look)].spacing(20).align_x(Alignment::Center)).into()
            }
        };
        home(session, Tab::Task, say!(look.language, "task-title"), body)
    }

    fn work<'a>(&self, assignment: Assignment<'_>, session: &Session) -> View<'a, Message> {
        let (look, body) = (session.look(), session.look().body());
        let taken = 2.0 * look.control_height() + play_height(look) + 3.0 * look.gap();
        let room = Size::new(body.width, (body.height - taken).max(1.0));
        let boards = container(boards::view(assignment, session, room, self.offset)).height(room.height);
        column![self.heading(assignment, session), boards, self.bar(assignment, session)].spacing(look.gap()).into()
    }

    /// The task's name, how much of it is done, and the way to the other open tasks.
    fn heading<'a>(&self, assignment: Assignment<'_>, session: &Session) -> View<'a, Message> {
        let (look, task) = (session.look(), assignment.task);
        let (language, open) = (look.language, session.open_assignments(self.today));
        let name = task.stage().map_or_else(|| task.title(language), |stage| stage.title(language));
        let name = label(name, look.pick(18.0, 15.0)).heading().news().wrapping().width(Fill);
        let won = task.stage().map(|stage| stars(look, session.progress.stars(stage), look.pick(28.0, 22.0)));
        let turner = open.iter().position(|other| other.task.id == task.id).filter(|_| open.len() > 1).map(|at| {
            let turn = |caption, sign, by: usize| {
                let other = Message::Choose(open[(at + by) % open.len()].task.id);
                icon_button(look, caption, sign).repeats(true).width(look.control_height()).padding(0).on_press(other)
            };
            let turner = row![
                turn(caption!(language, "task-previous"), Icon::ChevronLeft, open.len() - 1),
                label(say!(language, "task-which", number = at + 1, count = open.len()), look.text_size()).news(),
                turn(caption!(language, "task-next"), Icon::ChevronRight, 1),
            ];
            turner.spacing(8).align_y(Alignment::Center)
        });
        let (done, count) = (assignment.done(session), assignment.puzzles.len());
        let in_words = || say!(language, "reader-done", done = done, count = count);
        let heading = row![name, won, told(look, Urgency::News, meter(look, done, count), in_words), turner];
        heading.spacing(look.gap()).height(look.control_height()).align_y(Alignment::Center).into()
    }

    /// The date and the help that there is, a stage's lesson, and the one large button.
    fn bar<'a>(&self, assignment: Assignment<'_>, session: &Session) -> View<'a, Message> {
        let (look, task) = (session.look(), assignment.task);
        let (language, soft) = (look.language, look.palette.soft);
        let note = |sign, words: String| {
            let note =
                row![icon(sign, 18.0).color(soft), label(words, look.text_size()).news().color(soft).width(Fill)];
            note.spacing(8).align_y(Alignment::Center)
        };
        let notes = column![
            task.due.map(|due| note(Icon::CalendarDays, wording::when(due, self.today, language))),
            task.help_limit.map(|limit| note(Icon::Lightbulb, wording::help(limit, language))),
        ];
        let lesson = task.stage().map(|stage| {
            let lesson = button(look, caption!(language, "task-lesson")).icon(Icon::GraduationCap);
            lesson.height(play_height(look)).on_press(Action::StudyStage(stage))
        });
        let play = large(look, caption!(language, "welcome-play"));
        let bar = row![container(notes.spacing(4)).width(Fill), lesson, play];
        bar.spacing(look.gap()).align_y(Alignment::Center).into()
    }
}

fn play_height(look: Look) -> f32 {
    look.pick(72.0, 50.0)
}

fn large<'a>(look: Look, caption: Caption) -> View<'a, Message> {
    button(look, caption.with_id("task-play"))
        .icon(Icon::Play)
        .text_size(look.pick(28.0, 20.0))
        .style(ButtonStyle::Primary)
        .width(look.pick(280, 180))
        .height(play_height(look))
        .current(true)
        .on_press(Message::Play)
        .into()
}

fn carry_on<'a>(look: Look) -> View<'a, Message> {
    large(look, caption!(look.language, "task-carry-on"))
}

/// It is the same with help as without.
fn celebration<'a>(done: Assignment<'_>, session: &Session) -> View<'a, Message> {
    let look = session.look();
    let side = (look.body().height * 0.34).min(200.0).floor();
    let prize: Option<View<'a, Message>> = match done.task.stage().filter(|&stage| session.progress.has_sticker(stage))
    {
        Some(stage) => Some(sticker(look, stage, true, side).into()),
        None => session.player().map(|player| avatar(player.avatar, side)),
    };
    let sparkle = |share: f32| star(look, true, (side * share).round());
    let garland = row![sparkle(0.25), sparkle(0.45), prize, sparkle(0.45), sparkle(0.25)];
    let content = column![
        garland.spacing(look.gap()).align_y(Alignment::Center),
        label(wording::praise(session), look.pick(34.0, 24.0)).heading().news(),
        label(say!(look.language, "task-all-done"), look.pick(20.0, 16.0)).news().color(look.palette.soft),
        space().height(look.pick(8, 0)),
        carry_on(look),
    ];
    center(content.spacing(look.gap()).align_x(Alignment::Center)).into()
}
