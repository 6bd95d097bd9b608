//! Who needs me now: every child at a glance, each always in the same place.

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill, FillPortion, border};
use lucide_icons::Icon;

use super::message::{Message, NowMessage};
use super::parts::{GAP, GRID_GAP, grid, page_height};
use super::shown::{Access, Shown};
use super::sign::{LEGEND, detail, in_words, sign};
use super::{folder, tasks};
use crate::class::{self, Audience, Child, Group, Standing, TaskId, TaskProgress};
use crate::ui::chrome::avatar;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, button, label, scrolling, surface};
use crate::ui::screen::stepper::stepper;
use crate::ui::state::{Action, Purpose, Session, View};
use crate::ui::style::Look;
use crate::ui::work::Document;
use crate::words::{Tell, say};

const COLUMNS: usize = 3;
const LINE: f32 = 22.0;
/// Of the stuck children whom the banner names.
const MOST_NAMED: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Now {
    /// `None` follows each child, whatever they are at.
    task: Option<TaskId>,
    group: Option<Group>,
    rows: Vec<(Child, TaskProgress)>,
}

impl Now {
    pub(super) fn following(task: TaskId) -> Self {
        Self { task: Some(task), ..Self::default() }
    }

    pub(super) fn update(&mut self, message: NowMessage) {
        match message {
            NowMessage::Task(task) => self.task = task,
            NowMessage::Group(group) => self.group = group,
        }
    }

    pub(super) fn reload(&mut self, Shown { class, work, .. }: &Shown) {
        self.task.take_if(|task| class.task(*task).is_none());
        self.group.take_if(|group| !class.groups().contains(group));
        let progress = |child: &Child| match self.task {
            Some(id) => {
                class.tasks_of(child).find(|(task, _)| task.id == id).map(|(_, own)| work.progress(child.id, own))
            }
            None => Some(class::Row::of(child, class, work).now),
        };
        let children = class.present().filter(|child| self.group.is_none() || child.group == self.group);
        self.rows = children.filter_map(|child| Some((child.clone(), progress(child)?))).collect();
    }

    pub(super) fn view<'a>(&self, shown: &Shown, session: &Session) -> View<'a, Message> {
        let look = session.look();
        let banner_height = look.pick(32.0, 26.0);
        let room = page_height(look) - look.control_height() - banner_height - 2.0 * LINE - 4.0 * GAP;
        let length = self.rows.len().div_ceil(COLUMNS).max(1) as f32;
        let height = ((room + GRID_GAP) / length - GRID_GAP).floor().clamp(28.0, 48.0);
        let cards = self.rows.iter().map(|(child, progress)| child_card(look, child, progress, height));
        let is_live = shown.access != Access::Archive;
        let page = column![
            self.filters(shown, look),
            self.banner(look, banner_height),
            container(scrolling(look, grid(cards, COLUMNS))).height(Fill),
            self.legend(look),
            container(is_live.then(|| folder::in_brief(session))).center_y(LINE),
        ];
        page.spacing(GAP).into()
    }

    fn filters<'a>(&self, shown: &Shown, look: Look) -> View<'a, Message> {
        let (language, class) = (look.language, &shown.class);
        let task_ids: Vec<_> = [None].into_iter().chain(class.tasks.iter().rev().map(|task| Some(task.id))).collect();
        let task = self.task.and_then(|id| class.task(id));
        let task_name =
            task.map_or_else(|| say!(language, "room-latest-work"), |task| tasks::numbered(class, task, language));
        let task = match class.tasks.is_empty() && shown.can_edit() {
            true => {
                let first = button(look, caption!(language, "room-first-task")).icon(Icon::Plus);
                first.style(ButtonStyle::Primary).on_press(Message::TaskFor(Audience::Class)).into()
            }
            false => stepper(look, caption!(language, "room-task"), &task_ids, (&self.task, task_name), |task| {
                Message::Now(NowMessage::Task(task))
            }),
        };
        let groups: Vec<_> = [None].into_iter().chain(class.groups().into_iter().map(Some)).collect();
        let group_name = shown.name_of(&self.group.clone().map_or(Audience::Class, Audience::Group), language);
        let group = (groups.len() > 1).then(|| {
            let choose = |group| Message::Now(NowMessage::Group(group));
            let group = stepper(look, caption!(language, "room-group"), &groups, (&self.group, group_name), choose);
            container(group).width(FillPortion(4))
        });
        let table = Document::ClassTable(class.clone(), shown.work.clone());
        let export = button(look, caption!(language, "room-export")).icon(Icon::Download);
        let export = export.on_press(Action::Choose(Purpose::Save(table)));
        row![container(task).width(FillPortion(5)), group, export].spacing(look.gap()).into()
    }

    /// It is always there, so that the table does not move when a child gets stuck.
    fn banner<'a>(&self, look: Look, height: f32) -> View<'a, Message> {
        let stuck = self.rows.iter().filter(|(_, progress)| progress.standing == Standing::Stuck);
        let stuck: Vec<_> = stuck.map(|(child, _)| child.name.as_str()).collect();
        if stuck.is_empty() {
            let calm = label(say!(look.language, "room-nobody-stuck"), look.text_size()).color(look.palette.soft);
            return container(calm).center_y(height).into();
        }
        let (named, others) = stuck.split_at(stuck.len().min(MOST_NAMED));
        let words = say!(look.language, "room-stuck", names = named.join(", "), others = others.len());
        let (ink, fill) = (look.palette.card, look.palette.wrong.ink);
        let style = move |_: &_| container::background(fill).color(ink).border(border::rounded(8));
        container(label(words, look.text_size()).news().bold())
            .width(Fill)
            .center_y(height)
            .padding([0, 10])
            .style(style)
            .into()
    }

    fn legend<'a>(&self, look: Look) -> View<'a, Message> {
        let entry = |standing: Standing| {
            let count = self.rows.iter().filter(|(_, progress)| progress.standing == standing).count();
            let words = label(format!("{} {count}", standing.tell(look.language)), look.pick(14.0, 12.0));
            row![sign(look, standing, 16.0), words].spacing(4).align_y(Alignment::Center).into()
        };
        Row::with_children(LEGEND.map(entry)).spacing(look.pick(24, 10)).height(LINE).align_y(Alignment::Center).into()
    }
}

fn child_card<'a>(look: Look, child: &Child, progress: &TaskProgress, height: f32) -> View<'a, Message> {
    let is_stuck = progress.standing == Standing::Stuck;
    let name = label(child.name.as_str(), look.pick(15.0, 14.0)).width(Fill);
    let face = row![
        sign(look, progress.standing, look.pick(22.0, 18.0)),
        avatar(child.avatar, (height - 10.0).min(28.0)),
        if is_stuck { name.bold() } else { name },
        label(detail(progress, look.language), 13.0),
    ];
    surface(
        look,
        Caption::new(format!("child-{}", child.name), child.name.as_str()),
        face.spacing(GAP).align_y(Alignment::Center),
    )
    .value(in_words(progress, look.language))
    .style(if is_stuck { ButtonStyle::Urgent } else { ButtonStyle::Plain })
    .width(Fill)
    .height(height)
    .padding([0, 8])
    .radius(8.0)
    .on_press(Message::OpenChild(child.id))
    .into()
}
