//! A child's page: their place on the path, their tasks, what they find hard, and their replays.

use iced::widget::{column, row};
use iced::{Alignment, Fill};
use jiff::civil::Date;
use lucide_icons::Icon;

use super::message::{ChildMessage, Message};
use super::parts::{GAP, note, section};
use super::shown::Shown;
use super::sign::{in_words, sign};
use super::tasks::numbered;
use crate::class::{self, Audience, Child, ChildId, Difficulty, Standing};
use crate::game::Land;
use crate::record::{AttemptId, PathProgress};
use crate::ui::input::{Caption, caption};
use crate::ui::kit::{ButtonStyle, Urgency, button, icon, label, scrolling, surface, told};
use crate::ui::screen::attempt_line::attempt_line;
use crate::ui::screen::reward::{stage_caption, star, sticker};
use crate::ui::state::{Action, Prompt, Purpose, View};
use crate::ui::style::Look;
use crate::ui::work::{self, Document, Job};
use crate::words::{Language, Tell, say};
use crate::worksheet::{Certificate, Paper};

const REPLAYS_A_PAGE: usize = 8;

#[derive(Debug)]
pub(super) struct ChildPage {
    pub(super) row: class::Row,
    path: PathProgress,
    /// `None` until the first search has ended.
    difficulties: Option<Vec<Difficulty>>,
    /// The search that is owed, since the child has played again.
    pub(super) search: Option<Job>,
    /// Counted from the latest.
    first_replay: usize,
}

impl ChildPage {
    pub(super) fn of(child: &Child, Shown { class, work, .. }: &Shown) -> Self {
        let search = Some(Job::Difficulties(work.clone(), child.id));
        Self {
            row: class::Row::of(child, class, work),
            path: work.path(child.id),
            difficulties: None,
            search,
            first_replay: 0,
        }
    }

    /// `None` once the child has left the class.
    pub(super) fn reloaded(self, shown: &Shown) -> Option<Self> {
        let fresh = Self::of(shown.class.present().find(|child| child.id == self.id())?, shown);
        let search = if fresh.row.attempts == self.row.attempts { self.search } else { fresh.search };
        Some(Self { row: fresh.row, path: fresh.path, search, ..self })
    }

    fn id(&self) -> ChildId {
        self.row.child.id
    }

    pub(super) fn found(&mut self, child: ChildId, difficulties: Vec<Difficulty>) {
        if child == self.id() {
            (self.difficulties, self.search) = (Some(difficulties), None);
        }
    }

    pub(super) fn update(&mut self, message: ChildMessage, shown: &Shown, language: Language) -> Action {
        match message {
            ChildMessage::Replays { first } => self.first_replay = first,
            ChildMessage::Watch(id) => {
                let attempt = shown.work.attempts(self.id()).iter().find(|attempt| attempt.id == id).cloned();
                return match attempt.zip(shown.work.replay(id)) {
                    Some(replay) => Action::Run(Job::Review(Box::new(replay))),
                    None => Prompt::Problem(say!(language, "replay-missing")).into(),
                };
            }
        }
        Action::None
    }

    pub(super) fn view<'a>(&self, shown: &Shown, look: Look, paper: Paper, today: Date) -> View<'a, Message> {
        let language = look.language;
        let page = work::ChildPage { class: shown.class.clone(), work: shown.work.clone(), child: self.id() };
        let tool = |caption, sign| button(look, caption).icon(sign);
        let tools = row![
            tool(caption!(language, "room-report"), Icon::Printer)
                .on_press(save(Document::Report(page.clone(), paper))),
            tool(caption!(language, "room-export"), Icon::Download).on_press(save(Document::ChildTable(page))),
            tool(caption!(language, "room-own-task"), Icon::Plus)
                .on_press_if(shown.can_edit(), Message::TaskFor(Audience::Child(self.id()))),
            tool(caption!(language, "room-change"), Icon::Pencil).on_press_if(shown.can_edit(), Message::ChangeChild),
        ];
        let first = column![self.path(look, paper, today), self.difficulties(look), self.tasks(shown, look)];
        let columns = row![first.spacing(GAP).width(Fill), self.replays(shown, look)].spacing(look.gap());
        column![tools.spacing(GAP), scrolling(look, columns)].spacing(look.gap()).into()
    }

    fn path<'a>(&self, look: Look, paper: Paper, today: Date) -> View<'a, Message> {
        let (language, stage) = (look.language, self.row.stage);
        let words = column![
            label(stage.land().title(language), 15.0).bold(),
            note(look, stage_caption(stage, "stage", language).text)
        ];
        let place = row![
            sticker(look, stage, true, 44.0),
            words.width(Fill),
            star(look, true, 20.0),
            told(look, Urgency::Never, label(self.row.stars.to_string(), 16.0), || say!(
                language,
                "stage-stars",
                count = self.row.stars
            ))
        ];
        let wins = [(Standing::DoneAlone, self.row.won_alone), (Standing::DoneWithHelp, self.row.won_with_help)].map(
            |(standing, count)| {
                let words = label(format!("{} {count}", standing.tell(language)), 13.0);
                row![sign(look, standing, 16.0), words].spacing(4).align_y(Alignment::Center).into()
            },
        );
        let certificate = |land: Land| {
            let caption = caption!(language, "room-certificate", land = land.title(language))
                .with_id(format!("certificate-{}", land.name()));
            let certificate = Certificate { name: self.row.child.name.to_string(), land, date: today };
            button(look, caption)
                .icon(Icon::Award)
                .on_press(save(Document::Certificates(vec![certificate], paper)))
                .into()
        };
        let certificates = row(Land::ALL.into_iter().filter(|&land| self.path.has_finished(land)).map(certificate));
        let content = column![
            place.spacing(GAP).align_y(Alignment::Center),
            row(wins).spacing(12).wrap(),
            certificates.spacing(GAP).wrap()
        ];
        section(look, say!(language, "report-path"), content)
    }

    fn difficulties<'a>(&self, look: Look) -> View<'a, Message> {
        let language = look.language;
        let line = |&Difficulty { technique, games, example }: &Difficulty| {
            let (name, count) = (technique.plain_name(language), say!(language, "room-in-games", count = games));
            let face = row![
                label(name.as_str(), 14.0).width(Fill),
                label(count.as_str(), 13.0).color(look.palette.soft),
                icon(Icon::CirclePlay, 16.0).color(look.palette.accent.ink),
            ];
            let line = surface(
                look,
                Caption::new(format!("hard-{}", technique.name()), name),
                face.spacing(GAP).align_y(Alignment::Center),
            );
            line.value(count)
                .style(ButtonStyle::Bare)
                .width(Fill)
                .height(32)
                .padding([0, 4])
                .on_press(watch(example))
                .into()
        };
        let content = match self.difficulties.as_deref() {
            None => column![self.search.is_some().then(|| note(look, say!(language, "working")))],
            Some([]) => column![note(look, say!(language, "report-nothing-hard"))],
            Some(found) => column(found.iter().map(line)),
        };
        section(look, say!(language, "report-hard"), content)
    }

    fn tasks<'a>(&self, shown: &Shown, look: Look) -> View<'a, Message> {
        let language = look.language;
        let own =
            shown.class.tasks.iter().zip(&self.row.tasks).rev().filter_map(|(task, own)| Some((task, own.as_ref()?)));
        let lines: Vec<_> = own
            .map(|(task, progress)| {
                let words = column![
                    label(numbered(&shown.class, task, language), 14.0),
                    note(look, in_words(progress, language))
                ];
                row![sign(look, progress.standing, 20.0), words].spacing(8).align_y(Alignment::Center).into()
            })
            .collect();
        let content =
            if lines.is_empty() { column![note(look, say!(language, "report-no-tasks"))] } else { column(lines) };
        section(look, say!(language, "report-tasks"), content)
    }

    fn replays<'a>(&self, shown: &Shown, look: Look) -> View<'a, Message> {
        let (language, attempts, first) = (look.language, shown.work.attempts(self.id()), self.first_replay);
        let lines = attempts.iter().rev().skip(first).take(REPLAYS_A_PAGE);
        let lines = column(lines.map(|attempt| attempt_line(look, attempt).on_press(watch(attempt.id)).into()));
        let turn = |caption, is_possible, first| {
            button(look, caption)
                .repeats(true)
                .width(Fill)
                .on_press_if(is_possible, Message::Child(ChildMessage::Replays { first }))
        };
        let pager = (attempts.len() > REPLAYS_A_PAGE).then(|| {
            let older = first + REPLAYS_A_PAGE;
            let newer = turn(caption!(language, "room-newer"), first > 0, first.saturating_sub(REPLAYS_A_PAGE));
            row![newer, turn(caption!(language, "room-older"), older < attempts.len(), older)].spacing(GAP)
        });
        let none = attempts.is_empty().then(|| note(look, say!(language, "report-no-games")));
        section(look, say!(language, "room-replays"), column![lines, none, pager])
    }
}

fn save(document: Document) -> Action {
    Action::Choose(Purpose::Save(document))
}

fn watch(attempt: AttemptId) -> Message {
    Message::Child(ChildMessage::Watch(attempt))
}
