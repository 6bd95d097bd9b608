//! A page as AccessKit's nodes.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use accesskit::{Action, ActionRequest, Node, NodeId, Rect, Role};
use iced::Rectangle;

use super::control;
use super::wording::{flattened, of_control, plain, sentences, texts, title};
use crate::ui::input::ControlId;
use crate::ui::kit::{self, Description, Entry, Errand, Grouping, Manner, Page, Part};

#[derive(Debug, Default)]
pub(super) struct Tree {
    pub(super) nodes: HashMap<NodeId, Node>,
    /// The window's children.
    pub(super) top: Vec<NodeId>,
    controls: HashMap<NodeId, Description>,
    unscrolled: HashMap<NodeId, Rectangle>,
    focused: Option<NodeId>,
    current: Option<NodeId>,
    /// The page, the dialog or the open menu, which has the focus while nothing in it does.
    frame: Option<NodeId>,
}

pub(super) fn rect(Rectangle { x, y, width, height }: Rectangle) -> Rect {
    Rect::new(x.into(), y.into(), (x + width).into(), (y + height).into())
}

/// Where entries stand: in which scene and group.
#[derive(Clone, Copy)]
struct Place {
    scene: kit::SceneId,
    parent: NodeId,
    grouping: Option<Grouping>,
}

impl Tree {
    pub(super) fn of(page: &Page) -> Self {
        let mut tree = Self::default();
        let frame = tree.free_id(page.scene);
        tree.top = tree.add_all(&page.entries, Place { scene: page.scene, parent: frame, grouping: None });
        if page.is_over_the_screen {
            tree.nodes.remove(&frame);
        } else {
            let mut node = Node::new(Role::Group);
            title(&page.entries).into_iter().for_each(|title| node.set_label(title));
            node.set_children(std::mem::replace(&mut tree.top, vec![frame]));
            node.set_bounds(rect(page.bounds));
            tree.nodes.insert(frame, node);
            tree.frame = Some(frame);
        }
        tree
    }

    pub(super) fn focus(&self) -> Option<NodeId> {
        self.focused.or(self.current).or(self.frame)
    }

    pub(super) fn focused_control(&self) -> Option<&ControlId> {
        self.controls.get(&self.focus()?).map(|description| &description.id)
    }

    /// `None` if its node has gone meanwhile, or cannot do that.
    pub(super) fn errand(&self, request: ActionRequest) -> Option<Errand> {
        if request.action == Action::ScrollIntoView {
            return self.unscrolled.get(&request.target_node).copied().map(Errand::Show);
        }
        let description = self.controls.get(&request.target_node)?;
        Some(Errand::Do(control::deed(request, description)?, description.id.clone()))
    }

    /// The same from frame to frame for the same subject. AccessKit panics at two nodes with one id.
    fn free_id(&mut self, subject: impl Hash) -> NodeId {
        let mut id = NodeId(BuildHasherDefault::<DefaultHasher>::default().hash_one(subject) | 1 << 63);
        while self.nodes.contains_key(&id) {
            id.0 = id.0.wrapping_add(1) | 1 << 63;
        }
        self.nodes.insert(id, Node::default());
        id
    }

    fn add_all(&mut self, entries: &[Entry], place: Place) -> Vec<NodeId> {
        let mut ids = Vec::new();
        for entry in entries {
            let (id, mut node) = match &entry.part {
                Part::Text(text, _) if plain(text).is_empty() => continue,
                Part::Group(Grouping::Section, name) if is_named_by_its_control(name, &entry.children) => {
                    ids.extend(self.add_all(&entry.children, place));
                    continue;
                }
                Part::Text(text, manner) => (self.free_id(place.parent), text_node(plain(text), *manner, place)),
                Part::Control(description) => self.control(description, entry, place),
                Part::Group(grouping, name) => self.group(*grouping, name, entry, place),
            };
            node.set_bounds(rect(entry.bounds));
            if let Some(unscrolled) = entry.unscrolled {
                node.add_action(Action::ScrollIntoView);
                self.unscrolled.insert(id, unscrolled);
            }
            self.nodes.insert(id, node);
            ids.push(id);
        }
        ids
    }

    fn control(&mut self, description: &Description, entry: &Entry, place: Place) -> (NodeId, Node) {
        let words = of_control(description, &entry.children);
        // Orca ignores a cell's new name, but every screen reader speaks a new cell that has the focus.
        let version = (description.role == kit::Role::Cell).then_some(&words);
        let id = self.free_id((place.scene, &description.id, version));
        let mut node = control::node(description, words);
        if description.role == kit::Role::TextField {
            let run_id = self.free_id(id);
            let mut run = control::text_run(&mut node, description, run_id);
            run.set_bounds(rect(entry.bounds));
            self.nodes.insert(run_id, run);
        }
        self.focused = self.focused.or(description.state.is_focused.then_some(id));
        self.current = self.current.or(description.unseen.is_current.then_some(id));
        self.controls.insert(id, description.clone());
        (id, node)
    }

    fn group(&mut self, grouping: Grouping, name: &str, entry: &Entry, place: Place) -> (NodeId, Node) {
        let id = self.free_id((place.parent, grouping, name));
        let mut node = Node::new(match grouping {
            Grouping::Section => Role::Group,
            Grouping::Dialog => Role::Dialog,
            Grouping::MenuBar => Role::MenuBar,
            Grouping::Menu => Role::Menu,
            Grouping::List => Role::GenericContainer,
            Grouping::Table => Role::Table,
            Grouping::Grid => Role::Grid,
            Grouping::Row => Role::Row,
        });
        if !name.is_empty() {
            node.set_label(plain(name));
        }
        if grouping == Grouping::Dialog {
            node.set_modal();
            node.set_description(sentences(texts(&entry.children).skip(1).map(|(text, _)| text)));
        }
        if matches!(grouping, Grouping::Dialog | Grouping::Menu) {
            self.frame = Some(id);
        }
        node.set_children(self.add_all(&entry.children, Place { parent: id, grouping: Some(grouping), ..place }));
        (id, node)
    }
}

fn text_node(text: String, manner: Manner, place: Place) -> Node {
    let mut node = Node::new(match place.grouping {
        Some(Grouping::Row) => Role::Cell,
        _ if manner.is_heading => Role::Heading,
        _ => Role::Label,
    });
    if node.role() == Role::Label {
        node.set_value(text)
    } else {
        node.set_label(text)
    }
    node
}

/// Then a group would only say the name twice.
fn is_named_by_its_control(name: &str, entries: &[Entry]) -> bool {
    flattened(entries).iter().any(|entry| matches!(&entry.part, Part::Control(control) if control.name == name))
}
