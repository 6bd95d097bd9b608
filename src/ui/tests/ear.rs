//! Stands in for a screen reader. It reads the trees through the library that all of AccessKit's adapters use.

use std::cell::RefCell;
use std::rc::Rc;

use accesskit::{Action, ActionData, ActionRequest, Live};
use accesskit_consumer::{NodeRef, Tree, TreeChangeHandler};

use crate::ui::desktop::reader::{Bridge, Channel};

#[derive(Default)]
pub(super) struct Ear {
    tree: RefCell<Option<Tree>>,
    speech: RefCell<Speech>,
}

#[derive(Default)]
struct Speech {
    of_focus: Vec<String>,
    news: Vec<String>,
}

pub(super) fn name(node: &NodeRef<'_>) -> String {
    if node.label_comes_from_value() { node.value() } else { node.label() }.unwrap_or_default()
}

impl TreeChangeHandler for Speech {
    fn node_added(&mut self, node: &NodeRef<'_>) {
        self.news.extend(node.label().filter(|_| node.live() != Live::Off));
    }

    fn node_updated(&mut self, old: &NodeRef<'_>, new: &NodeRef<'_>) {
        if old.label() != new.label() {
            self.node_added(new);
        }
    }

    fn focus_moved(&mut self, _: Option<&NodeRef<'_>>, new: Option<&NodeRef<'_>>) {
        self.of_focus.extend(new.map(name));
    }

    fn node_removed(&mut self, _: &NodeRef<'_>) {}
}

fn descend<'a>(node: NodeRef<'a>, all: &mut Vec<NodeRef<'a>>) {
    all.push(node);
    node.children().for_each(|child| descend(child, all));
}

impl Ear {
    pub(super) fn bridge(self: &Rc<Self>) -> Rc<Bridge> {
        let ear = self.clone();
        Rc::new(Bridge::new(Channel::LiveRegion, move |update| match &mut *ear.tree.borrow_mut() {
            Some(tree) => tree.update_and_process_changes(update, &mut *ear.speech.borrow_mut()),
            none => *none = Some(Tree::new(update, true)),
        }))
    }

    pub(super) fn has_a_tree(&self) -> bool {
        self.tree.borrow().is_some()
    }

    /// What was spoken since it was last asked: where the focus went, then the news.
    pub(super) fn spoken(&self) -> Vec<String> {
        let Speech { of_focus, news } = self.speech.take();
        of_focus.into_iter().chain(news).map(|words| words.trim().to_owned()).collect()
    }

    /// Looks at every node, in reading order.
    pub(super) fn nodes<T>(&self, look: impl FnOnce(&[NodeRef<'_>]) -> T) -> T {
        let (tree, mut all) = (self.tree.borrow(), Vec::new());
        descend(tree.as_ref().expect("a tree was published").state().root(), &mut all);
        look(&all)
    }

    #[track_caller]
    pub(super) fn node<T>(&self, id: &str, look: impl FnOnce(&NodeRef<'_>) -> T) -> T {
        let found = self.nodes(|nodes| nodes.iter().find(|node| node.author_id() == Some(id)).map(look));
        found.unwrap_or_else(|| panic!("no node has the id {id}"))
    }

    #[track_caller]
    pub(super) fn request(&self, id: &str, action: Action, data: Option<ActionData>) -> ActionRequest {
        let (target_node, target_tree) = self.node(id, |node| node.locate());
        assert!(self.node(id, |node| node.data().supports_action(action)), "{id} does not offer {action:?}");
        ActionRequest { action, target_tree, target_node, data }
    }
}
