//! A board as a picture, drawn without a window.

use std::fmt;
use std::sync::Arc;

use iced::advanced::renderer::{Headless, Style};
use iced::advanced::widget::Tree;
use iced::advanced::{Layout, layout, mouse};
use iced::futures::executor::block_on;
use iced::widget::container;
use iced::{Element, Rectangle, Renderer, Size, Theme};

use super::grid::BoardView;
use crate::ui::style::{Look, font};

/// Room for the labels.
const MARGIN: f32 = 24.0;
/// Pixels to a point, so that notes stay sharp.
const SCALE: f32 = 2.0;

#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Snapshot {
    pub(in crate::ui) side: u32,
    pub(in crate::ui) rgba: Arc<[u8]>,
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Snapshot({})", self.side)
    }
}

impl Snapshot {
    pub(in crate::ui) fn of<M>(board: BoardView<'_, M>, look: Look) -> Option<Self> {
        let mut renderer = block_on(<Renderer as Headless>::new(font::REGULAR, 16.into(), None))?;
        let mut framed: Element<'_, M> = container(board).padding(MARGIN).into();
        let mut tree = Tree::new(&framed);
        let node =
            framed.as_widget_mut().layout(&mut tree, &renderer, &layout::Limits::new(Size::ZERO, Size::INFINITE));
        let (style, all) = (Style { text_color: look.palette.ink }, Rectangle::with_size(node.size()));
        iced::advanced::Renderer::reset(&mut renderer, all);
        framed.as_widget().draw(
            &tree,
            &mut renderer,
            &Theme::Light,
            &style,
            Layout::new(&node),
            mouse::Cursor::Unavailable,
            &all,
        );
        let side = (all.width * SCALE) as u32;
        Some(Self { side, rgba: renderer.screenshot(Size::new(side, side), SCALE, look.palette.card).into() })
    }
}
