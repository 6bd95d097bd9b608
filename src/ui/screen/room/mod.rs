//! The teacher's room. Each page's figures are worked out when it is opened or the class changes, not for each frame.

mod arrivals;
mod child;
mod folder;
mod list;
mod marks;
mod message;
mod now;
mod parts;
mod profile;
mod settings;
mod sheets;
mod shown;
mod sign;
mod task_form;
mod tasks;
mod view;

use jiff::civil::Date;

use super::event::{Event, Status};
use crate::class::{Audience, Class, Edit};
use crate::store::Archive;
use crate::ui::input::Command;
use crate::ui::state::{Action, Session};
use crate::ui::work::{ClassRequest, Done};
use crate::words::say;
use child::ChildPage;
use list::List;
use marks::Marks;
use message::SheetsMessage;
use now::Now;
use profile::Profile;
use sheets::Sheets;
use shown::{Access, Shown, edit};
use task_form::TaskForm;
use tasks::Tasks;

pub(in crate::ui) use message::{Message, Page};

#[derive(Debug)]
pub(in crate::ui) struct State {
    shown: Option<Shown>,
    page: Page,
    /// It lies over the page, and the profile lies over it.
    child: Option<ChildPage>,
    profile: Option<Profile>,
    now: Now,
    list: List,
    tasks: Tasks,
    task_form: TaskForm,
    sheets: Sheets,
    marks: Marks,
    /// What has been typed and not yet saved.
    class_name: Option<String>,
    today: Date,
}

impl State {
    /// It opens at the live table, or at `otherwise` if there are no children.
    pub(in crate::ui) fn new(session: &Session, otherwise: Page, today: Date) -> Self {
        let mut state = Self {
            shown: None,
            page: otherwise,
            child: None,
            profile: None,
            now: Now::default(),
            list: List::default(),
            tasks: Tasks::default(),
            task_form: TaskForm::new(Audience::Class, today),
            sheets: Sheets::new(session.seed),
            marks: Marks::default(),
            class_name: None,
            today,
        };
        state.shown = Shown::live(session);
        state.open(if state.has_children() { Page::Now } else { otherwise }, session);
        state
    }

    fn has_children(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.class.present().next().is_some())
    }

    fn is_archive(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.access == Access::Archive)
    }

    /// Most reloads are about something other than the class.
    fn is_behind(&self, session: &Session) -> bool {
        self.shown != Shown::live(session)
    }

    fn pages(&self) -> Vec<Page> {
        let applies = |page: &Page| match page {
            Page::Now | Page::Tasks | Page::Sheets => self.has_children(),
            Page::Marks => !self.is_archive(),
            Page::List | Page::Settings => true,
        };
        [Page::Now, Page::List, Page::Tasks, Page::Sheets, Page::Marks, Page::Settings]
            .into_iter()
            .filter(applies)
            .collect()
    }

    /// Whether what is pasted or dropped now is a class list.
    pub(in crate::ui) fn takes_names(&self) -> bool {
        self.page == Page::List && self.child.is_none() && self.shown.as_ref().is_none_or(Shown::can_edit)
    }

    /// Closes what lies over the page. `false` if nothing does.
    pub(in crate::ui) fn step_back(&mut self, session: &Session) -> bool {
        let has_closed = self.profile.take().is_some() || self.child.take().is_some() || self.list.drop_arrivals();
        self.reload(session);
        has_closed
    }

    fn open(&mut self, page: Page, session: &Session) {
        (self.page, self.child, self.profile) = (page, None, None);
        self.list.drop_arrivals();
        self.reload(session);
        if let (Page::Sheets, Some(shown)) = (page, &self.shown) {
            self.sheets.call_the_roll(shown);
        }
    }

    fn reload(&mut self, session: &Session) {
        if !self.is_archive() {
            self.shown = Shown::live(session);
        }
        if !self.pages().contains(&self.page) {
            self.page = Page::List;
        }
        self.child = self.child.take().zip(self.shown.as_ref()).and_then(|(page, shown)| page.reloaded(shown));
        self.profile.take_if(|_| self.child.is_none());
        match (self.page, &self.shown) {
            _ if self.child.is_some() => {}
            (Page::Now, Some(shown)) => self.now.reload(shown),
            (Page::Tasks, Some(shown)) => {
                self.tasks = Tasks::of(shown);
                self.task_form.reload(shown, session);
            }
            (Page::Marks, _) => self.marks.reload(session),
            _ => {}
        }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Page(page) => self.open(page, session),
            Message::TaskFor(audience) => {
                self.task_form = TaskForm::new(audience, self.today);
                self.open(Page::Tasks, session);
            }
            Message::Follow(task) => {
                self.now = Now::following(task);
                self.open(Page::Now, session);
            }
            Message::Now(message) => {
                self.now.update(message);
                self.reload(session);
            }
            Message::CloseArchive => *self = Self::new(session, Page::List, self.today),
            Message::List(message) => return self.list.update(message, session.language()),
            Message::Marks(message) => self.marks.update(message),
            Message::ChangeChild => self.profile = self.child.as_ref().map(|page| Profile::of(&page.row.child)),
            Message::ClassName(typed) => self.class_name = Some(typed),
            Message::NameClass => {
                return self.class_name.clone().map_or(Action::None, |name| edit(Edit::NameClass(name)));
            }
            message => {
                return self.shown.clone().map_or(Action::None, |shown| self.update_with(&shown, message, session));
            }
        }
        Action::None
    }

    /// For the messages that need a class.
    fn update_with(&mut self, shown: &Shown, message: Message, session: &Session) -> Action {
        let language = session.language();
        match (message, &mut self.child, &mut self.profile) {
            (Message::OpenChild(id), ..) => self.child = shown.class.child(id).map(|child| ChildPage::of(child, shown)),
            (Message::Child(message), Some(page), _) => return page.update(message, shown, language),
            (Message::Profile(message), _, Some(profile)) => {
                if let Some(edits) = profile.update(message, &shown.class) {
                    self.profile = None;
                    return Action::Class(ClassRequest::Edit(edits));
                }
            }
            (Message::Task(message), ..) => {
                let action = self.task_form.update(message, shown, session);
                self.task_form.reload(shown, session);
                return action;
            }
            (Message::Sheets(message), ..) => return self.sheets.update(message, shown, language),
            (Message::Restore, ..) => {
                *self = Self::new(session, Page::List, self.today);
                return Action::Class(ClassRequest::Install(Box::new((
                    Class::clone(&shown.class),
                    shown.work.to_shared(),
                ))));
            }
            _ => {}
        }
        Action::None
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) if self.page == Page::Marks => self.marks.key(&key, session),
            Event::Command(Command::Print) if self.page == Page::Sheets => {
                return self.update(Message::Sheets(SheetsMessage::Save), session);
            }
            Event::Command(Command::Print) => self.open(Page::Sheets, session),
            Event::Reload if self.page == Page::Marks || self.is_behind(session) => self.reload(session),
            Event::Finished(done) => return self.finished(done, session),
            Event::Stopped => {
                self.sheets.previewing.is_stopped = true;
                self.child.iter_mut().for_each(|page| page.search = None);
            }
            other => return other.passed_over(),
        }
        Action::None
    }

    fn finished(&mut self, done: Done, session: &Session) -> Action {
        match done {
            Done::Names(list) => return self.list.receive(list, self.shown.as_ref(), session.language()),
            Done::Games(games) => self.task_form.take_file(games),
            Done::Dealt(task) => {
                (self.task_form, self.now) = (TaskForm::new(Audience::Class, self.today), Now::default());
                if self.page == Page::Tasks {
                    self.open(Page::Now, session);
                }
                return edit(Edit::SetTask(*task));
            }
            Done::Difficulties(child, found) => self.child.iter_mut().for_each(|page| page.found(child, found.clone())),
            Done::Preview(preview) => self.sheets.previewing.take(preview),
            Done::Archive(Archive { class, work }) => {
                self.shown = Some(Shown { class, work, access: Access::Archive });
                self.open(Page::Now, session);
            }
            _ => {}
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let language = session.language();
        let job = match (&self.child, self.page) {
            (Some(page), _) => page.search.clone(),
            (None, Page::Sheets) => self.sheets.wanted_job(language),
            (None, _) => None,
        };
        // Going from tab to tab keeps the focus.
        let layers = [self.child.is_some(), self.profile.is_some(), self.list.is_asking()];
        Status {
            title: Some(say!(language, "room-title")),
            commands: self.has_children().then_some(Command::Print).into_iter().collect(),
            job,
            phase: layers.into_iter().fold(0, |phase, is_open| 2 * phase + usize::from(is_open)),
            is_for_teacher: true,
            takes_arrows: self.page == Page::Marks,
            ..Status::default()
        }
    }
}
