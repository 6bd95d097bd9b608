//! Setting a task. It starts as one that suits the middle child, so that one press is enough.

use iced::Fill;
use iced::widget::{column, container, row};
use jiff::Span;
use jiff::civil::Date;
use lucide_icons::Icon;

use super::message::{Message, TaskMessage, TaskSort};
use super::parts::GAP;
use super::shown::Shown;
use crate::class::{Audience, Supply, TaskPlan};
use crate::engine::Level;
use crate::game::{PuzzleKind, Route, Stage};
use crate::record::STARS_A_STAGE;
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, button, chips, label, named, scrolling, track};
use crate::ui::screen::kind_picker;
use crate::ui::screen::naming::day;
use crate::ui::screen::reward::stage_caption;
use crate::ui::screen::stepper::stepper;
use crate::ui::state::{Action, Purpose, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{GamesForTask, Job};
use crate::words::{Language, say};

const COUNTS: [usize; 15] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 50, 100];
const USUAL_COUNT: usize = 5;
const HELP_LIMITS: [Option<u32>; 7] = [None, Some(0), Some(1), Some(2), Some(3), Some(5), Some(10)];

#[derive(Debug)]
pub(super) struct TaskForm {
    audience: Audience,
    sort: TaskSort,
    /// That of the audience's middle child.
    usual_stage: Stage,
    /// These three are `None` until the teacher chooses.
    stage: Option<Stage>,
    kind: Option<PuzzleKind>,
    count: Option<usize>,
    file: Option<GamesForTask>,
    is_different_for_each: bool,
    due: Option<Date>,
    help_limit: Option<u32>,
    today: Date,
}

impl TaskForm {
    pub(super) fn new(audience: Audience, today: Date) -> Self {
        Self {
            audience,
            sort: TaskSort::Kind,
            usual_stage: Stage::FIRST,
            stage: None,
            kind: None,
            count: None,
            file: None,
            is_different_for_each: false,
            due: None,
            help_limit: None,
            today,
        }
    }

    pub(super) fn reload(&mut self, shown: &Shown, session: &Session) {
        shown.keep_valid(&mut self.audience);
        let mut stages: Vec<_> = shown
            .class
            .members(&self.audience)
            .map(|child| shown.work.path(child.id).place_on(Route::Mainland))
            .collect();
        stages.sort();
        self.usual_stage = stages.get(stages.len().saturating_sub(1) / 2).copied().unwrap_or(Stage::FIRST);
        if self.sort == TaskSort::File && self.file.is_none() {
            self.file = session.library().map(|library| GamesForTask::of(library.source(), &library.games));
        }
    }

    pub(super) fn take_file(&mut self, file: GamesForTask) {
        (self.sort, self.file, self.count) = (TaskSort::File, Some(file), None);
    }

    pub(super) fn update(&mut self, message: TaskMessage, shown: &Shown, session: &Session) -> Action {
        match message {
            TaskMessage::Audience(audience) => self.audience = audience,
            TaskMessage::Sort(sort) => (self.sort, self.count) = (sort, None),
            TaskMessage::Kind(kind) => self.kind = Some(kind),
            TaskMessage::Stage(stage) => self.stage = Some(stage),
            TaskMessage::Count(count) => self.count = Some(count),
            TaskMessage::Different(is_different) => self.is_different_for_each = is_different,
            TaskMessage::Due(due) => self.due = due,
            TaskMessage::HelpLimit(limit) => self.help_limit = limit,
            TaskMessage::Set => {
                let Some(plan) = self.plan() else { return Action::None };
                return Action::Run(Job::Deal(Box::new(plan), shown.class.clone(), session.seed));
            }
        }
        Action::None
    }

    fn stage(&self) -> Stage {
        self.stage.unwrap_or(self.usual_stage)
    }

    fn kind(&self) -> PuzzleKind {
        let usual = self.usual_stage;
        self.kind.unwrap_or_else(|| PuzzleKind::new(usual.size(), usual.level().unwrap_or(Level::Easy)))
    }

    fn counts(&self) -> Vec<usize> {
        let most = COUNTS[COUNTS.len() - 1];
        let most =
            self.file.as_ref().filter(|_| self.sort == TaskSort::File).map_or(most, |file| file.games.len().min(most));
        COUNTS.into_iter().filter(|&count| count < most).chain([most]).collect()
    }

    fn count(&self) -> usize {
        self.count.unwrap_or_else(|| match self.sort {
            TaskSort::Kind => USUAL_COUNT,
            TaskSort::Stage => STARS_A_STAGE,
            TaskSort::File => self.counts().last().copied().unwrap_or_default(),
        })
    }

    fn plan(&self) -> Option<TaskPlan> {
        let supply = match self.sort {
            TaskSort::Kind => Supply::Kind(self.kind()),
            TaskSort::Stage => Supply::Stage(self.stage()),
            TaskSort::File => self.file.clone().map(|GamesForTask { title, games }| Supply::File { title, games })?,
        };
        let Self { is_different_for_each, due, help_limit, .. } = *self;
        Some(TaskPlan {
            audience: self.audience.clone(),
            supply,
            count: self.count(),
            is_different_for_each,
            due,
            help_limit,
        })
    }

    pub(super) fn view<'a>(&self, shown: &Shown, look: Look) -> View<'a, Message> {
        let language = look.language;
        let sorts = [
            (TaskSort::Kind, caption!(language, "room-sort-kind")),
            (TaskSort::Stage, caption!(language, "room-sort-stage")),
            (TaskSort::File, caption!(language, "room-sort-file")),
        ];
        let hands = [(false, caption!(language, "room-same")), (true, caption!(language, "room-different"))];
        let (audience, count) = (shown.name_of(&self.audience, language), self.count());
        let help = self
            .help_limit
            .map_or_else(|| say!(language, "room-help-free"), |limit| say!(language, "room-help-count", count = limit));
        let form = column![
            choice(
                look,
                caption!(language, "room-for"),
                &shown.audiences(),
                (&self.audience, audience),
                TaskMessage::Audience
            ),
            chips(look, sorts, self.sort, |sort| Message::Task(TaskMessage::Sort(sort))),
            self.source(look),
            choice(
                look,
                caption!(language, "print-count"),
                &self.counts(),
                (&count, say!(language, "room-puzzle-count", count = count)),
                TaskMessage::Count
            ),
            chips(look, hands, self.is_different_for_each, |each| Message::Task(TaskMessage::Different(each))),
            self.date(look),
            choice(
                look,
                caption!(language, "room-help"),
                &HELP_LIMITS,
                (&self.help_limit, help),
                TaskMessage::HelpLimit
            ),
        ];
        let is_ready = self.sort != TaskSort::File || self.file.is_some();
        let set = button(look, caption!(language, "room-set-task")).icon(Icon::Check).style(ButtonStyle::Primary);
        let set = set.width(Fill).on_press_if(is_ready, Message::Task(TaskMessage::Set));
        column![container(scrolling(look, form.spacing(GAP))).height(Fill), set].spacing(GAP).into()
    }

    fn source<'a>(&self, look: Look) -> View<'a, Message> {
        let language = look.language;
        let on_kind = |kind| Message::Task(TaskMessage::Kind(kind));
        let lines = match self.sort {
            TaskSort::Kind => {
                column![kind_picker::form(look, self.kind(), on_kind)]
            }
            TaskSort::Stage => {
                let (stage, stages) = (self.stage(), Stage::all().collect::<Vec<_>>());
                let name =
                    format!("{} · {}", stage.land().full_title(language), stage_caption(stage, "stage", language).text);
                let slide =
                    |place| Message::Task(TaskMessage::Stage(Stage::numbered(place + 1).unwrap_or(Stage::LAST)));
                column![
                    stepper(look, caption!(language, "room-stage"), &stages, (&stage, name), |stage| Message::Task(
                        TaskMessage::Stage(stage)
                    )),
                    track(look, caption!(language, "room-stage"), stage.number() - 1, stages.len() - 1, slide),
                ]
            }
            TaskSort::File => {
                let title =
                    self.file.as_ref().map(|file| label(file.title.as_str(), 15.0).bold().centered().width(Fill));
                let other = button(look, caption!(language, "room-other-file")).icon(Icon::FolderOpen).width(Fill);
                column![
                    container(title).center_y(look.control_height()),
                    other.on_press(Action::Choose(Purpose::TaskGames))
                ]
            }
        };
        lines.spacing(GAP).into()
    }

    fn date<'a>(&self, look: Look) -> View<'a, Message> {
        let language = look.language;
        let earlier = self.due.map(|due| due.yesterday().ok().filter(|&earlier| earlier >= self.today));
        let later = self.due.map_or(Some(self.today), |due| due.tomorrow().ok());
        let neighbours: Vec<_> = earlier.into_iter().chain([self.due, later]).collect();
        let name = self.due.map_or_else(|| say!(language, "room-no-date"), |due| with_weekday(due, language));
        let next_week = self.due.unwrap_or(self.today).saturating_add(Span::new().weeks(1));
        let leap = button(look, caption!(language, "room-week-later")).repeats(true).padding([0, 8]);
        row![
            choice(look, caption!(language, "room-due"), &neighbours, (&self.due, name), TaskMessage::Due),
            leap.on_press(Message::Task(TaskMessage::Due(Some(next_week)))),
        ]
        .spacing(GAP)
        .into()
    }
}

fn choice<'a, T: PartialEq + Clone>(
    look: Look,
    caption: Caption,
    choices: &[T],
    chosen: (&T, String),
    on_choose: fn(T) -> TaskMessage,
) -> View<'a, Message> {
    named(
        look,
        caption.text.clone(),
        stepper(look, caption, choices, chosen, |choice| Message::Task(on_choose(choice))),
    )
}

fn with_weekday(date: Date, language: Language) -> String {
    let names = say!(language, "calendar-weekdays");
    let weekday = names.split(' ').nth(date.weekday().to_monday_zero_offset().unsigned_abs().into());
    format!("{} {}", weekday.unwrap_or_default(), day(date, language))
}
