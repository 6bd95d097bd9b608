//! The root widget. It lays a menu or a dialog over the screen, lets only the top layer hear anything,
//! steadies the pointer, moves the focus, and reports the keys that no control took.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;
use std::time::Instant;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Element, Event, Length, Point, Rectangle, Renderer, Size, Theme, window};

use super::description::Placed;
use super::drag::{Announcement, Drag};
use super::errand::{Delivery, Errand};
use super::focus::TabOrder;
use super::inventory::Inventory;
use super::one_line::OneLine;
use super::outline::Entry;
use super::paging::TurnPage;
use super::pointer::{Pointer, Reading};
use crate::ui::input::{Habits, Key};

pub(in crate::ui) struct Layer<'a, M> {
    pub(in crate::ui) content: Element<'a, M>,
    /// Changes when the layer shows something else, which then starts with no focus or scrolling left over.
    pub(in crate::ui) scene: SceneId,
    /// The first control has the focus from the start.
    pub(in crate::ui) starts_focused: bool,
    /// Arrow keys are reported, instead of moving the focus.
    pub(in crate::ui) takes_arrows: bool,
}

impl<'a, M: 'a> Layer<'a, M> {
    pub(in crate::ui) fn map<N: 'a>(self, wrap: impl Fn(M) -> N + 'a) -> Layer<'a, N> {
        let Self { content, scene, starts_focused, takes_arrows } = self;
        Layer { content: content.map(wrap), scene, starts_focused, takes_arrows }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Hash)]
pub(in crate::ui) struct SceneId(u64);

impl SceneId {
    pub(in crate::ui) fn of(subject: impl Hash) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(subject))
    }
}

/// What the root widget needs of the program around it.
pub(in crate::ui) struct Host<M> {
    /// The size that the views were built for, and the zoom that it was measured at.
    pub(in crate::ui) viewport: Size,
    pub(in crate::ui) zoom: f32,
    /// iced does not say when a press happened.
    pub(in crate::ui) clock: fn() -> Instant,
    pub(in crate::ui) habits: Habits,
    pub(in crate::ui) on_key: fn(Key) -> M,
    pub(in crate::ui) on_resize: fn(Size) -> M,
    /// Is told the top layer's controls and the zoom, at each redraw.
    pub(in crate::ui) observer: Option<Observer>,
    /// `None` unless a screen reader is listening.
    pub(in crate::ui) assistant: Option<Rc<dyn Assistant>>,
    /// The player goes by the screen reader, so the control that it calls focused is given the focus.
    pub(in crate::ui) is_read: bool,
}

/// The way to a screen reader. At each redraw it is asked for one errand, or else shown the top layer.
pub(in crate::ui) trait Assistant {
    fn next_errand(&self) -> Option<Errand>;
    fn show(&self, page: Page);
}

pub(in crate::ui) struct Page {
    pub(in crate::ui) scene: SceneId,
    /// It is a menu or a dialog.
    pub(in crate::ui) is_over_the_screen: bool,
    pub(in crate::ui) entries: Vec<Entry>,
    pub(in crate::ui) bounds: Rectangle,
    pub(in crate::ui) zoom: f32,
    /// How many keys and errands there have been, which tells what the player did from what came by itself.
    pub(in crate::ui) inputs: u64,
}

pub(in crate::ui) type Observer = fn(&[Placed], f32);

struct Root<'a, M> {
    layers: Vec<Layer<'a, M>>,
    host: Host<M>,
}

#[derive(Default)]
struct State {
    scenes: Vec<SceneId>,
    is_fresh: bool,
    /// A key was pressed since the pointer last moved. A pointer at rest must not take a menu from the keyboard.
    is_pointer_at_rest: bool,
    pointer: Pointer,
    /// What the pointer was last measured at.
    zoom: f32,
    inputs: u64,
}

pub(in crate::ui) fn shell<'a, M: 'a>(
    screen: Layer<'a, M>,
    over: Option<Layer<'a, M>>,
    host: Host<M>,
) -> Element<'a, M> {
    Element::new(Root { layers: std::iter::once(screen).chain(over).collect(), host })
}

impl<M> Root<'_, M> {
    fn top(&self) -> usize {
        self.layers.len() - 1
    }

    fn scenes(&self) -> Vec<SceneId> {
        self.layers.iter().map(|layer| layer.scene).collect()
    }

    fn refocus(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        pick: impl FnOnce(&TabOrder) -> Option<usize>,
    ) {
        let mut order = TabOrder::default();
        self.operate(tree, layout, renderer, &mut order);
        self.operate(tree, layout, renderer, &mut order.choose(pick(&order)));
    }

    /// Tells of a size that the views were not built for, or else of the controls.
    fn report(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, shell: &mut Shell<'_, M>) {
        let (size, Host { viewport, zoom, on_resize, observer, .. }) = (layout.bounds().size(), &self.host);
        if (size.width - viewport.width).abs() + (size.height - viewport.height).abs() > 1.0 {
            shell.publish(on_resize(Size::new((size.width * zoom).round(), (size.height * zoom).round())));
        } else if let Some(observer) = *observer {
            let mut inventory = Inventory::default();
            self.operate(tree, layout, renderer, &mut inventory);
            observer(&inventory.controls, self.host.zoom);
        }
    }

    fn assist(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, shell: &mut Shell<'_, M>) {
        let Some(assistant) = self.host.assistant.clone() else { return };
        if let Some(errand) = assistant.next_errand() {
            let mut delivery = Delivery::new(errand);
            self.operate(tree, layout, renderer, &mut delivery);
            if delivery.moves_focus {
                self.refocus(tree, layout, renderer, |_| delivery.tab_place);
            }
            tree.state.downcast_mut::<State>().inputs += 1;
            return shell.request_redraw();
        }
        if self.host.is_read {
            let mut order = TabOrder::default();
            self.operate(tree, layout, renderer, &mut order);
            if let Some(current) = order.unclaimed() {
                self.operate(tree, layout, renderer, &mut order.choose(Some(current)));
            }
        }
        let mut inventory = Inventory::outlining();
        self.operate(tree, layout, renderer, &mut inventory);
        assistant.show(Page {
            scene: self.layers[self.top()].scene,
            is_over_the_screen: self.top() > 0,
            entries: inventory.into_entries(),
            bounds: layout.bounds(),
            zoom: self.host.zoom,
            inputs: tree.state.downcast_ref::<State>().inputs,
        });
    }

    fn control_at(&mut self, point: Point, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer) -> Option<Placed> {
        let mut inventory = Inventory::default();
        self.operate(tree, layout, renderer, &mut inventory);
        inventory.controls.into_iter().rfind(|control| control.bounds.contains(point))
    }

    /// A covered layer is told too, in case it was covered in the middle of the drag.
    fn announce(&mut self, drag: Option<Drag>, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer) {
        let mut announcement = Announcement(drag);
        for ((layer, tree), layout) in self.layers.iter_mut().zip(&mut tree.children).zip(layout.children()) {
            layer.content.as_widget_mut().operate(tree, layout, renderer, &mut announcement);
        }
    }

    /// The cursor as the controls are to see it, or `None` if they are not to hear the event.
    fn follow_pointer(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        shell: &mut Shell<'_, M>,
    ) -> Option<mouse::Cursor> {
        let mut pointer = std::mem::take(&mut tree.state.downcast_mut::<State>().pointer);
        let (was_dragging, now) = (pointer.drag().is_some(), (self.host.clock)());
        let Reading { cursor, drag } =
            pointer.read(event, cursor, now, |point| self.control_at(point, tree, layout, renderer));
        tree.state.downcast_mut::<State>().pointer = pointer;
        if (was_dragging || drag.is_some()) && !matches!(event, Event::Window(window::Event::RedrawRequested(_))) {
            self.announce(drag, tree, layout, renderer);
            shell.request_redraw();
        }
        cursor
    }

    fn on_key(&mut self, key: Key, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, shell: &mut Shell<'_, M>) {
        let takes_arrows = self.layers[self.top()].takes_arrows;
        match key {
            Key::Tab { backwards } => self.refocus(tree, layout, renderer, |order| order.next(backwards)),
            Key::Arrow(direction) if !takes_arrows => {
                self.refocus(tree, layout, renderer, |order| order.towards(direction))
            }
            Key::PageUp | Key::PageDown if self.top() > 0 && !takes_arrows => {
                self.operate(tree, layout, renderer, &mut TurnPage { backwards: key == Key::PageUp });
            }
            // Enter must then go to the content too, and not to the last button.
            _ if takes_arrows && key.is_for_the_content() => {
                self.refocus(tree, layout, renderer, |_| None);
                shell.publish((self.host.on_key)(key));
            }
            _ => shell.publish((self.host.on_key)(key)),
        }
        shell.capture_event();
        shell.request_redraw();
    }
}

impl<M> Widget<M, Theme, Renderer> for Root<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State { scenes: self.scenes(), is_fresh: true, zoom: self.host.zoom, ..State::default() })
    }

    fn children(&self) -> Vec<Tree> {
        self.layers.iter().map(|layer| Tree::new(&layer.content)).collect()
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        let kept = self.layers.iter().zip(&state.scenes).take_while(|(layer, scene)| layer.scene == **scene).count();
        state.is_fresh |= kept < self.layers.len();
        state.scenes = self.scenes();
        state.pointer.rescale(std::mem::replace(&mut state.zoom, self.host.zoom) / self.host.zoom);
        tree.children.truncate(kept);
        tree.diff_children(&self.layers.iter().map(|layer| &layer.content).collect::<Vec<_>>());
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let layers = self.layers.iter_mut().zip(&mut tree.children);
        let nodes = layers.map(|(layer, tree)| layer.content.as_widget_mut().layout(tree, renderer, limits)).collect();
        let node = layout::Node::with_children(limits.max(), nodes);
        if std::mem::take(&mut tree.state.downcast_mut::<State>().is_fresh) && self.layers[self.top()].starts_focused {
            let is_page = self.top() == 0;
            self.refocus(tree, Layout::new(&node), renderer, |order| order.start(is_page));
        }
        node
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        let top = self.top();
        self.layers[top].content.as_widget_mut().operate(
            &mut tree.children[top],
            layout.child(top),
            renderer,
            operation,
        );
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let key = if let Event::Keyboard(event) = event { Key::by(self.host.habits, event) } else { None };
        let Some(cursor) = self.follow_pointer(event, cursor, tree, layout, renderer, shell) else { return };
        let state = tree.state.downcast_mut::<State>();
        state.inputs += u64::from(key.is_some());
        state.is_pointer_at_rest =
            !matches!(event, Event::Mouse(_) | Event::Touch(_)) && (state.is_pointer_at_rest || key.is_some());
        let cursor = if state.is_pointer_at_rest { mouse::Cursor::Unavailable } else { cursor };
        let is_redraw = matches!(event, Event::Window(window::Event::RedrawRequested(_)));
        if is_redraw {
            self.report(tree, layout, renderer, shell);
            self.assist(tree, layout, renderer, shell);
        }
        let top = self.top();
        // Buttons learn how to look from the redraw event, so a covered layer gets that too.
        let first = if is_redraw { 0 } else { top };
        for index in (first..=top).filter(|_| !key.as_ref().is_some_and(Key::outranks_typing)) {
            let cursor = if index == top { cursor } else { mouse::Cursor::Unavailable };
            let (content, tree) = (self.layers[index].content.as_widget_mut(), &mut tree.children[index]);
            content.update(
                tree,
                event,
                layout.child(index),
                cursor,
                renderer,
                &mut OneLine(clipboard),
                shell,
                viewport,
            );
        }
        if matches!(event, Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_)) {
            // Whatever was let go has been dropped by now.
            self.announce(tree.state.downcast_ref::<State>().pointer.drag(), tree, layout, renderer);
        }
        if let Some(key) = key.filter(|_| !shell.is_event_captured()) {
            self.on_key(key, tree, layout, renderer, shell);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let top = self.top();
        self.layers[top].content.as_widget().mouse_interaction(
            &tree.children[top],
            layout.child(top),
            cursor,
            viewport,
            renderer,
        )
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let draw = |index: usize, renderer: &mut Renderer| {
            let cursor = if index == self.top() { cursor } else { mouse::Cursor::Unavailable };
            let content = self.layers[index].content.as_widget();
            content.draw(&tree.children[index], renderer, theme, style, layout.child(index), cursor, viewport);
        };
        draw(0, renderer);
        if self.top() > 0 {
            renderer.with_layer(layout.bounds(), |renderer| draw(self.top(), renderer));
        }
    }
}
