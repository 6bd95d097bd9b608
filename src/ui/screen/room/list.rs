//! The class list: adding children, putting them in groups, and those who were removed.

use iced::widget::{column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::arrivals::{Arrivals, face};
use super::folder;
use super::message::{ListMessage, Message};
use super::parts::{GAP, grid, note, problem, section};
use super::shown::{Shown, edit};
use crate::class::{Child, Edit, Group, NewChild};
use crate::format::ClassList;
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, Grouping, button, field, group, icon_button, scrolling, surface};
use crate::ui::state::{Action, Prompt, Purpose, Session, View};
use crate::ui::style::Look;
use crate::words::{Language, Tell, say};

#[derive(Debug, Default)]
pub(super) struct List {
    typed: String,
    problem: Option<String>,
    arrivals: Option<Arrivals>,
    /// The name of the group that a press puts a child in, while groups are being made.
    grouping: Option<String>,
}

impl List {
    pub(super) fn update(&mut self, message: ListMessage, language: Language) -> Action {
        self.problem = None;
        match message {
            ListMessage::Type(text) => self.typed = text,
            ListMessage::AddTyped => match self.typed.parse() {
                Ok(name) => {
                    self.typed.clear();
                    return edit(Edit::Add(vec![NewChild { name, group: None }]));
                }
                Err(bad) => self.problem = Some(bad.tell(language)),
            },
            ListMessage::Accept => return self.arrivals.take().map_or(Action::None, |arrivals| edit(arrivals.edit)),
            ListMessage::Reject => self.arrivals = None,
            ListMessage::ToggleGrouping => self.grouping = self.grouping.is_none().then(String::new),
            ListMessage::Group(text) => {
                self.problem =
                    text.parse::<Group>().err().filter(|_| !text.trim().is_empty()).map(|bad| bad.tell(language));
                self.grouping = Some(text);
            }
        }
        Action::None
    }

    pub(super) fn receive(&mut self, list: ClassList, shown: Option<&Shown>, language: Language) -> Action {
        match Arrivals::of(list, shown.map(|shown| &*shown.class)) {
            Ok(arrivals) => self.arrivals = Some(arrivals),
            Err(refusal) => return Prompt::Problem(refusal.tell(language)).into(),
        }
        Action::None
    }

    pub(super) fn drop_arrivals(&mut self) -> bool {
        self.arrivals.take().is_some()
    }

    pub(super) fn is_asking(&self) -> bool {
        self.arrivals.is_some()
    }

    pub(super) fn view<'a>(&self, shown: Option<&Shown>, session: &Session) -> View<'a, Message> {
        let look = session.look();
        if let Some(arrivals) = &self.arrivals {
            return arrivals.view(look);
        }
        let filled = shown.filter(|shown| !shown.class.children.is_empty());
        let tools = shown.is_none_or(Shown::can_edit).then(|| match (&self.grouping, filled) {
            (Some(typed), Some(shown)) => group_tools(look, typed, shown),
            _ => self.adding_tools(look, filled.is_some()),
        });
        let body = match filled {
            Some(shown) => column![self.children(look, shown), removed(look, shown)],
            None => column![
                section(
                    look,
                    say!(look.language, "room-start"),
                    column![note(look, say!(look.language, "room-start-text"))]
                ),
                shown.is_none().then(|| folder::joining(session)),
            ],
        };
        let slip = container(self.problem.as_ref().map(|text| problem(look, text)));
        column![tools, slip, scrolling(look, body.spacing(look.gap()))].spacing(GAP).into()
    }

    fn adding_tools<'a>(&self, look: Look, has_children: bool) -> View<'a, Message> {
        let language = look.language;
        let paste = button(look, caption!(language, "room-paste")).icon(Icon::ClipboardPaste);
        let open = button(look, caption!(language, "room-open-list")).icon(Icon::FolderOpen);
        let groups = button(look, caption!(language, "room-groups")).icon(Icon::Users);
        let add = Message::List(ListMessage::AddTyped);
        let typed = field(look, caption!(language, "room-type-name"), &self.typed, |text| {
            Message::List(ListMessage::Type(text))
        });
        let tools = row![
            paste.style(if has_children { ButtonStyle::Plain } else { ButtonStyle::Primary }).on_press(Command::Paste),
            open.on_press(Action::Choose(Purpose::ClassList)),
            typed.prompting().on_submit(add.clone()),
            icon_button(look, caption!(language, "room-add"), Icon::Plus).on_press(add),
            groups.on_press_if(has_children, Message::List(ListMessage::ToggleGrouping)),
        ];
        tools.spacing(GAP).into()
    }

    fn children<'a>(&self, look: Look, shown: &Shown) -> View<'a, Message> {
        let grouping = self.grouping.as_ref().filter(|_| shown.can_edit()).map(|typed| typed.parse::<Group>().ok());
        let card = |child: &Child| {
            let card =
                surface(look, Caption::new(format!("child-{}", child.name), child.name.as_str()), face(look, child));
            let card = card
                .value(child.group.as_ref().map_or("", Group::as_str))
                .width(Fill)
                .height(look.pick(34, 28))
                .radius(8.0);
            match &grouping {
                Some(group) => {
                    let is_in = group.is_some() && child.group == *group;
                    let toggle = edit(Edit::SetGroup(child.id, group.clone().filter(|_| !is_in)));
                    card.switch(is_in).on_press_if(group.is_some(), toggle).into()
                }
                None => card.on_press(Message::OpenChild(child.id)).into(),
            }
        };
        grid(shown.class.present().collect::<Vec<_>>().into_iter().map(card), 3)
    }
}

fn group_tools<'a>(look: Look, typed: &str, shown: &Shown) -> View<'a, Message> {
    let language = look.language;
    let name = field(look, caption!(language, "room-group"), typed, |text| Message::List(ListMessage::Group(text)));
    let known = shown.class.groups().into_iter().map(|group| {
        let chip = button(look, Caption::new(format!("group-{group}"), group.as_str()));
        chip.choice(typed.parse().as_ref() == Ok(&group))
            .on_press(Message::List(ListMessage::Group(group.to_string())))
            .into()
    });
    let done = button(look, caption!(language, "room-groups-done")).style(ButtonStyle::Primary);
    let tools = row![container(name.prompting()).width(160)]
        .extend(known)
        .push(done.on_press(Message::List(ListMessage::ToggleGrouping)));
    column![tools.spacing(GAP).wrap(), note(look, say!(language, "room-groups-text"))].spacing(GAP).into()
}

fn removed<'a>(look: Look, shown: &Shown) -> Option<View<'a, Message>> {
    let language = look.language;
    let line = |child: &Child| {
        let name = child.name.as_str();
        let bring_back = caption!(language, "removed-bring-back").with_id(format!("bring-back-{name}"));
        let erase = caption!(language, "erase-for-good");
        let ask =
            Prompt::confirm(erase.clone(), say!(language, "room-erase-text", name = name), edit(Edit::Erase(child.id)));
        let line = row![
            face(look, child),
            button(look, bring_back).icon(Icon::Undo2).on_press_if(shown.can_edit(), edit(Edit::BringBack(child.id))),
            button(look, erase.with_id(format!("erase-{name}"))).icon(Icon::Trash2).on_press_if(shown.can_edit(), ask),
        ];
        group(look, Grouping::Section, name, line.spacing(GAP).align_y(Alignment::Center))
    };
    let lines: Vec<_> = shown.class.children.iter().filter(|child| child.removed).map(line).collect();
    (!lines.is_empty()).then(|| section(look, say!(language, "room-removed"), column(lines)))
}
