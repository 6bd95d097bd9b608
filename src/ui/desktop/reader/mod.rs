//! The bridge to a screen reader: pages go out as AccessKit's trees, and its actions come back as errands.

mod adapter;
mod control;
mod herald;
mod news;
mod signal;
mod tree;
mod wording;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;

use accesskit::{Affine, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use iced::{Rectangle, Task, window};

use crate::ui::kit::{Assistant, Errand, Page};
use crate::words::{Language, say};
use herald::Herald;
use news::Memory;
use signal::Placement;
use tree::{Tree, rect};
use wording::{sentences, texts};

pub(in crate::ui) use adapter::{OPENS_HIDDEN, attach};
pub(in crate::ui) use herald::Channel;
pub(in crate::ui) use signal::Signal;

const WINDOW: NodeId = NodeId(0);

pub(in crate::ui) struct Bridge {
    publish: Box<dyn Fn(TreeUpdate)>,
    channel: Channel,
    state: RefCell<State>,
}

/// All of it starts afresh when a screen reader comes or goes.
#[derive(Default)]
struct State {
    language: Option<Language>,
    placement: Placement,
    bounds: Rectangle,
    tree: Tree,
    published: Option<TreeUpdate>,
    errands: VecDeque<Errand>,
    screen: Memory,
    overlay: Memory,
    herald: Herald,
    wants_all_words: bool,
}

impl fmt::Debug for Bridge {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Bridge").finish_non_exhaustive()
    }
}

impl Bridge {
    pub(in crate::ui) fn new(channel: Channel, publish: impl Fn(TreeUpdate) + 'static) -> Self {
        Self { publish: Box::new(publish), channel, state: RefCell::default() }
    }

    pub(in crate::ui::desktop) fn of_system() -> Self {
        Self::new(Channel::OF_SYSTEM, adapter::publish)
    }

    pub(in crate::ui) fn receive(&self, signal: Signal) {
        let state = &mut *self.state.borrow_mut();
        match signal {
            Signal::Came | Signal::Left => *state = State::default(),
            Signal::Asked(request) => state.errands.extend(state.tree.errand(*request)),
            Signal::Measured(placement) => state.placement = placement,
        }
    }

    pub(in crate::ui) fn set_language(&self, language: Language) {
        self.state.borrow_mut().language = Some(language);
    }

    pub(in crate::ui) fn set_focus(&self, has_focus: bool) {
        adapter::set_focus(has_focus);
    }

    /// Has every word of the next page spoken, but for those on its controls.
    pub(in crate::ui) fn read_the_page(&self) {
        self.state.borrow_mut().wants_all_words = true;
    }
}

/// Finds where the window is.
pub(in crate::ui) fn measure() -> Task<Signal> {
    window::oldest().and_then(|id| {
        window::scale_factor(id).then(move |density| {
            window::position(id)
                .map(move |corner| Signal::Measured(Placement { corner: corner.unwrap_or_default(), density }))
        })
    })
}

impl State {
    fn news(&mut self, page: &Page, language: Language) -> String {
        if !page.is_over_the_screen {
            self.overlay = Memory::default();
        }
        let memory = if page.is_over_the_screen { &mut self.overlay } else { &mut self.screen };
        let mut news = memory.news(page, self.tree.focused_control(), language);
        if std::mem::take(&mut self.wants_all_words) {
            return sentences(texts(&page.entries).map(|(text, _)| text));
        }
        let focused = self.tree.focus().and_then(|id| self.tree.nodes.get(&id)?.label());
        news.retain(|words| focused.is_none_or(|focused| !focused.ends_with(words.as_str())));
        sentences(news)
    }

    /// Always whole, since the adapter may have started afresh. It finds the differences itself.
    fn update(&self, page: &Page, language: Language) -> TreeUpdate {
        let mut window = Node::new(Role::Window);
        window.set_label(say!(language, "app-name"));
        window.set_language(language.code());
        window.set_transform(Affine::scale((page.zoom * self.placement.density).into()));
        window.set_bounds(rect(page.bounds));
        window.set_children(self.tree.top.clone());
        let mut nodes: Vec<_> = self.tree.nodes.clone().into_iter().chain([(WINDOW, window)]).collect();
        nodes.sort_by_key(|&(id, _)| id);
        let focus = self.tree.focus().unwrap_or(WINDOW);
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
    }

    fn follow_window(&mut self, page: &Page) {
        let bounds = Rectangle::new(self.placement.corner, page.bounds.size() * page.zoom) * self.placement.density;
        if std::mem::replace(&mut self.bounds, bounds) != bounds {
            adapter::set_bounds(rect(bounds));
        }
    }
}

impl Assistant for Bridge {
    fn next_errand(&self) -> Option<Errand> {
        self.state.borrow_mut().errands.pop_front()
    }

    fn show(&self, page: Page) {
        let state = &mut *self.state.borrow_mut();
        let language = state.language.unwrap_or(Language::English);
        state.tree = Tree::of(&page);
        let news = state.news(&page, language);
        state.herald.take(news, page.inputs);
        state.herald.post(self.channel, &mut state.tree);
        state.follow_window(&page);
        let update = state.update(&page, language);
        if state.published.as_ref() != Some(&update) {
            state.published = Some(update.clone());
            (self.publish)(update);
        }
    }
}
