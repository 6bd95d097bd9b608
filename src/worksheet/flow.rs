//! A page that is filled from the top, and the measures that all pages share.

use super::drawing::{INK, Leaf, Pen, SOFT_INK, Shape};
use super::font::Weight;
use super::sheet::Paper;
use crate::words::{Language, say};

pub(super) const MARGIN: f32 = 46.0;
pub(super) const GUTTER: f32 = 26.0;
pub(super) const LABEL_HEIGHT: f32 = 20.0;
pub(super) const TITLE: Pen = Pen { size: 24.0, weight: Weight::Bold, colour: INK };
pub(super) const SUBTITLE: Pen = Pen { size: 16.0, ..TITLE };
pub(super) const LABEL: Pen = Pen { size: 11.0, ..TITLE };
pub(super) const BODY: Pen = Pen { size: 12.0, weight: Weight::Regular, colour: INK };
pub(super) const FOOT: Pen = Pen { size: 8.5, weight: Weight::Regular, colour: SOFT_INK };

/// The width between the margins.
pub(super) fn room(paper: Paper) -> f32 {
    paper.points().0 - 2.0 * MARGIN
}

pub(super) struct Flow {
    paper: Paper,
    pub(super) leaf: Leaf,
    /// How far down the page is filled.
    pub(super) y: f32,
    pub(super) room: f32,
}

impl Flow {
    pub(super) fn new(paper: Paper) -> Self {
        Self { paper, leaf: Leaf::default(), y: MARGIN, room: room(paper) }
    }

    /// Where the lower margin begins.
    pub(super) fn bottom(&self) -> f32 {
        self.paper.points().1 - MARGIN
    }

    pub(super) fn add(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        self.leaf.shapes.extend(shapes);
    }

    pub(super) fn paragraph(&mut self, sentence: &str, pen: Pen) {
        for line in pen.wrap(sentence, self.room) {
            self.add([pen.write(&line, MARGIN, self.y + pen.size)]);
            self.y += pen.size * 1.4;
        }
    }

    /// The app's name on the left, and these words on the right.
    pub(super) fn foot(&mut self, words: &str, language: Language) {
        let (baseline, x) = (self.bottom() + 14.0, MARGIN + self.room - FOOT.width(words));
        self.add([FOOT.write(&say!(language, "app-name"), MARGIN, baseline), FOOT.write(words, x, baseline)]);
    }
}
