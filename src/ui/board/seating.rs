//! How much of the window a board and its panel get, and so how far the window can be zoomed.
//!
//! A larger zoom never gives a smaller board. Its words need more room, so the strip moves beside the board;
//! a step at which even that is not enough is not taken.

use std::iter::successors;

use iced::{Padding, Size, padding};

use crate::engine;
use crate::record::Zoom;
use crate::ui::style::{BAR_HEIGHT, BOARD_EDGE, Look};

/// The least, as the views measure it, in which every control fits.
const LEAST_VIEWPORT: Size = Size::new(640.0, 460.0);
const NARROWEST_PANEL: f32 = 290.0;
/// Enlarged, a panel may measure less and still be larger to the eye.
const LEAST_ENLARGED_PANEL: Size = Size::new(245.0, 238.0);
/// Around and between the parts of the large layout.
pub(super) const LARGE_GAP: f32 = 8.0;

#[derive(Debug, Clone, Copy)]
pub(in crate::ui) struct Seating {
    pub(in crate::ui) shape: Shape,
    pub(in crate::ui) board: f32,
    pub(in crate::ui) panel: Size,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Shape {
    /// The panel beside the board, and the strip below both.
    Wide,
    /// In a narrow window, one below the other.
    Upright,
    /// The strip below the panel, which gives a large grid the whole height.
    Tall,
    /// The page's header goes beside the board too, above the panel, which leaves the board the window's height.
    Large,
}

impl Shape {
    pub(in crate::ui) fn strip_height(self, look: Look) -> f32 {
        match self {
            Self::Wide | Self::Upright => look.pick(68.0, 62.0),
            Self::Tall => look.pick(150.0, 130.0),
            Self::Large => (look.room().height * 0.28).clamp(130.0, 220.0).floor(),
        }
    }
}

impl Seating {
    pub(in crate::ui) fn new(look: Look, grid: engine::Size) -> Self {
        Self::large(look).unwrap_or_else(|| Self::under_a_header(look, grid))
    }

    /// The same for every grid. `None` if it is not wanted, or if the window is so narrow that it would gain nothing.
    pub(super) fn large(look: Look) -> Option<Self> {
        let (room, labels) = (look.room(), look.label_room());
        let width = room.width - labels - 2.0 * LARGE_GAP;
        let board =
            (room.height - labels - LARGE_GAP).min(width - look.pick(280.0, LEAST_ENLARGED_PANEL.width)).floor();
        let above_and_below = look.control_height() + Shape::Large.strip_height(look) + 4.0 * LARGE_GAP;
        let panel = Size::new((width - board).min((board * 0.6).max(300.0)), room.height - above_and_below);
        let usual = Self::usual(look, engine::Size::Four);
        let gains = usual.shape != Shape::Upright || usual.board < board;
        (look.large_board && gains).then(|| Self {
            shape: Shape::Large,
            board: board.max(32.0),
            panel: panel.max(Size::new(1.0, 1.0)),
        })
    }

    fn under_a_header(look: Look, grid: engine::Size) -> Self {
        let (usual, cell) = (Self::usual(look, grid), cell_size(look, grid));
        let board = cell * grid.side() as f32 / look.scale() + 2.0 * BOARD_EDGE;
        match usual.cell(look, grid) {
            usual_cell if usual_cell < cell => Self::of(look, Shape::Tall, board),
            usual_cell if usual_cell > cell => Self::of(look, usual.shape, board),
            _ => usual,
        }
    }

    /// The largest board in the shape that suits the window.
    fn usual(look: Look, grid: engine::Size) -> Self {
        let Size { width, height: whole } = body(look);
        let height = above_strip(look, Shape::Wide, whole);
        let tall_board = whole.min(width - look.page_frame().margin - NARROWEST_PANEL);
        if height > width * 0.98 {
            Self::of(look, Shape::Upright, width.min(height - look.gap() - (height * 0.3).max(230.0)))
        } else if grid > engine::Size::Nine && tall_board > height.max(520.0) {
            Self::of(look, Shape::Tall, tall_board)
        } else {
            Self::of(look, Shape::Wide, height.min(width * 0.6))
        }
    }

    /// The largest board that an enlarged window holds with the strip beside it.
    fn squeezed(look: Look, grid: engine::Size) -> Option<Self> {
        let Size { width, height } = body(look);
        // A small grid had the strip below it, so it can spare some air.
        let height = if grid > engine::Size::Nine { height } else { height - 2.0 * look.gap() };
        let seating =
            Self::of(look, Shape::Tall, height.min(width - look.page_frame().margin - LEAST_ENLARGED_PANEL.width));
        (look.is_enlarged() && seating.panel.height >= LEAST_ENLARGED_PANEL.height).then_some(seating)
    }

    fn of(look: Look, shape: Shape, board: f32) -> Self {
        let Size { width, height } = body(look);
        let beside = (width - board - look.page_frame().margin).min((board * 0.85).max(300.0));
        let panel = match shape {
            Shape::Wide => Size::new(beside, board),
            Shape::Upright => {
                Size::new(width, (above_strip(look, shape, height) - board - look.gap()).min(width * 0.55))
            }
            Shape::Tall | Shape::Large => {
                Size::new(beside, above_strip(look, shape, board.max(height.min(look.pick(500.0, 410.0)))))
            }
        };
        Self { shape, board: board.max(32.0), panel: panel.max(Size::new(1.0, 1.0)) }
    }

    fn cell(self, look: Look, grid: engine::Size) -> f32 {
        whole_pixels((self.board - 2.0 * BOARD_EDGE) / grid.side() as f32, look.scale())
    }
}

/// How many whole pixels a length covers. One that was worked out from whole pixels loses none to rounding.
pub(in crate::ui) fn whole_pixels(length: f32, scale: f32) -> f32 {
    (length * scale + 0.002).floor()
}

/// The last step of zoom at which every control fits and no board is smaller than it is unzoomed.
pub(in crate::ui) fn most_zoom(look: Look) -> Zoom {
    let look = Look { above: BAR_HEIGHT, ..look.unzoomed() };
    let fits = |&zoom: &Zoom| {
        let zoomed = Look { zoom, ..look };
        let keeps_size = |grid| largest_cell(zoomed, grid) >= largest_cell(look, grid);
        zoomed.viewport().min(LEAST_VIEWPORT) == LEAST_VIEWPORT && engine::Size::ALL.into_iter().all(keeps_size)
    };
    successors(look.zoom.larger(), |zoom| zoom.larger()).take_while(fits).last().unwrap_or_default()
}

/// In pixels. It grows gently with the zoom, so that the pad keeps its share, and never past what a later step holds.
fn cell_size(look: Look, grid: engine::Size) -> f32 {
    let wanted = (largest_cell(look.unzoomed(), grid) * look.zoom.factor().cbrt()).floor();
    let most = most_zoom(look);
    let steps = successors(Some(look.zoom), |zoom| zoom.larger().filter(|&next| next <= most));
    steps.map(|zoom| largest_cell(Look { zoom, ..look }, grid)).fold(wanted, f32::min)
}

fn largest_cell(look: Look, grid: engine::Size) -> f32 {
    let usual = Seating::usual(look, grid).cell(look, grid);
    Seating::squeezed(look, grid).map_or(usual, |squeezed| usual.max(squeezed.cell(look, grid)))
}

/// Labels stand in the page's margins. This is what they need beyond those, and it is kept free while they are hidden.
pub(super) fn label_padding(look: Look) -> Padding {
    let (frame, room) = (look.page_frame(), look.label_room());
    padding::top((room - frame.gap).max(0.0)).left((room - frame.margin).max(0.0))
}

fn body(look: Look) -> Size {
    (look.inside(look.page_frame()) - Size::from(label_padding(look))).max(Size::new(1.0, 1.0))
}

fn above_strip(look: Look, shape: Shape, height: f32) -> f32 {
    height - shape.strip_height(look) - look.gap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::style::NOTICE_HEIGHT;

    #[test]
    fn in_no_window_does_a_step_of_zoom_shrink_a_board_or_push_it_out() {
        let windows = (640..4000)
            .step_by(79)
            .flat_map(|width| (480..2300).step_by(67).map(move |height| Look::sample(width, height)));
        for look in windows.flat_map(|look| [look, Look { above: BAR_HEIGHT + NOTICE_HEIGHT, ..look }]) {
            let steps = successors(Some(Zoom::from(0)), |zoom| zoom.larger().filter(|&next| next <= most_zoom(look)));
            let looks: Vec<_> = steps.map(|zoom| Look { zoom, ..look }).collect();
            for grid in engine::Size::ALL {
                let cell = |&look: &Look| {
                    let seating = Seating::new(look, grid);
                    assert!(seating.board <= body(look).width.min(body(look).height) + 0.1, "{look:?}");
                    seating.cell(look, grid)
                };
                let cells: Vec<_> = looks.iter().map(cell).collect();
                assert!(cells.is_sorted(), "{grid:?} in {:?}: {cells:?}", look.window);
            }
        }
    }

    #[test]
    fn usual_windows_can_be_enlarged() {
        let windows =
            [(960, 700), (1366, 690), (1280, 950), (1536, 790), (1920, 1010), (2560, 1370), (3840, 2090), (1080, 1850)];
        assert_eq!(
            windows.map(|(width, height)| most_zoom(Look::sample(width, height)).factor()),
            [1.3, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5]
        );
    }
}
