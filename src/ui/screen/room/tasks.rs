//! The tasks that have been set, each with how far the class has come.

use iced::widget::{column, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::message::Message;
use super::parts::{GAP, note};
use super::shown::{Shown, edit};
use crate::class::{Class, Edit, Task};
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{icon_button, label, scrolling, surface};
use crate::ui::screen::naming::day;
use crate::ui::state::{Prompt, View};
use crate::ui::style::Look;
use crate::words::{Language, say};

/// For each task of the class, how many children have done it, and how many have it.
#[derive(Debug, Default)]
pub(super) struct Tasks(Vec<(usize, usize)>);

/// Its number is that of its columns in the exported table.
pub(super) fn numbered(class: &Class, task: &Task, language: Language) -> String {
    let place = class.tasks.iter().position(|known| known.id == task.id).unwrap_or_default();
    format!("{}. {}", place + 1, task.title(language))
}

impl Tasks {
    pub(super) fn of(Shown { class, work, .. }: &Shown) -> Self {
        let count = |task: &Task| {
            let is_done = |id| work.progress(id, task.puzzles_of(id)).standing.is_done();
            let members = || class.members(&task.audience);
            (members().filter(|child| is_done(child.id)).count(), members().count())
        };
        Self(class.tasks.iter().map(count).collect())
    }

    pub(super) fn view<'a>(&self, shown: &Shown, look: Look) -> View<'a, Message> {
        let language = look.language;
        let tasks = shown.class.tasks.iter().zip(&self.0).enumerate().rev();
        let lines = tasks.map(|(place, (task, &counts))| line(look, shown, (place + 1, task), counts));
        let list = match self.0.is_empty() {
            true => note(look, say!(language, "report-no-tasks")),
            false => scrolling(look, column(lines).spacing(GAP)),
        };
        column![label(say!(language, "room-tasks-set"), look.text_size()).heading(), list].spacing(GAP).into()
    }
}

fn line<'a>(
    look: Look,
    shown: &Shown,
    (number, task): (usize, &Task),
    (done, all): (usize, usize),
) -> View<'a, Message> {
    let language = look.language;
    let title = numbered(&shown.class, task, language);
    let facts = [
        Some(shown.name_of(&task.audience, language)),
        Some(say!(language, "room-puzzle-count", count = task.count)),
        task.due.map(|due| say!(language, "room-due-on", date = day(due, language))),
        task.help_limit.map(|limit| say!(language, "room-help-count", count = limit)),
    ];
    let progress = say!(language, "room-done-by", done = done, all = all);
    let face = column![
        label(title.as_str(), 15.0).bold(),
        note(look, facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
        label(progress.as_str(), 13.0),
    ];
    let follow = surface(look, Caption::new(format!("room-task-{number}"), title.as_str()), face.width(Fill));
    let withdraw = shown.can_edit().then(|| {
        let (caption, text) =
            (caption!(language, "room-withdraw"), say!(language, "room-withdraw-text", task = &title));
        let ask = Prompt::confirm(caption.clone(), text, edit(Edit::Withdraw(task.id)));
        icon_button(look, caption.with_id(format!("room-withdraw-{number}")), Icon::Trash2)
            .read_as(|deed| format!("{deed}, {title}"))
            .padding([0, 9])
            .on_press(ask)
    });
    row![follow.value(progress).width(Fill).padding([6, 10]).on_press(Message::Follow(task.id)), withdraw]
        .spacing(4)
        .align_y(Alignment::Center)
        .into()
}
