//! What the room's controls send, page by page.

use jiff::civil::Date;

use crate::class::{Audience, ChildId, Group, TaskId};
use crate::game::{PuzzleKind, Route, Stage};
use crate::record::{AttemptId, Avatar};
use crate::worksheet::{Paper, PerPage};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Page {
    Now,
    List,
    Tasks,
    Sheets,
    Marks,
    Settings,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Page(Page),
    OpenChild(ChildId),
    /// Opens the form for a new task.
    TaskFor(Audience),
    /// Opens the live table at a task.
    Follow(TaskId),
    ChangeChild,
    CloseArchive,
    /// Makes the archive on show this computer's class.
    Restore,
    Now(NowMessage),
    List(ListMessage),
    Child(ChildMessage),
    Profile(ProfileMessage),
    Task(TaskMessage),
    Sheets(SheetsMessage),
    Marks(MarksMessage),
    ClassName(String),
    NameClass,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum NowMessage {
    Task(Option<TaskId>),
    Group(Option<Group>),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum ListMessage {
    Type(String),
    AddTyped,
    Accept,
    Reject,
    ToggleGrouping,
    Group(String),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum ChildMessage {
    Replays { first: usize },
    Watch(AttemptId),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum ProfileMessage {
    Name(String),
    Group(String),
    Avatar(Avatar),
    Save,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum TaskSort {
    Kind,
    Stage,
    File,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum TaskMessage {
    Audience(Audience),
    Sort(TaskSort),
    Kind(PuzzleKind),
    Stage(Stage),
    Count(usize),
    Different(bool),
    Due(Option<Date>),
    HelpLimit(Option<u32>),
    Set,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum SheetsMessage {
    Audience(Audience),
    Route(Route),
    Paper(Paper),
    PerPage(PerPage),
    Answers(bool),
    CutOuts(bool),
    Page(usize),
    Save,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum MarksMessage {
    Scroll(f64),
    FirstGame(usize),
}
