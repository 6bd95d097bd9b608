//! A page for each child who has finished a land, with that land's picture and stickers.

use jiff::civil::Date;

use super::drawing::{Artwork, Colour, Leaf, Path, Pen, SOFT_INK, Shape};
use super::error::WorksheetError;
use super::flow::{BODY, FOOT, Flow, MARGIN, TITLE};
use super::sheet::Paper;
use super::{name, pdf};
use crate::game::{Land, STAR, Stage};
use crate::words::{self, Language, say};

/// A backdrop's height for each point of its width.
const BACKDROP_SHAPE: f32 = 0.52;
const HEIGHT_OF_WORDS: f32 = 240.0;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Certificate {
    pub(crate) name: String,
    pub(crate) land: Land,
    pub(crate) date: Date,
}

/// A page for each.
pub(crate) fn certificates_pdf(
    all: &[Certificate],
    paper: Paper,
    language: Language,
) -> Result<Vec<u8>, WorksheetError> {
    if all.is_empty() {
        return Err(WorksheetError::NoCertificates);
    }
    pdf::write(say!(language, "certificate-title"), paper, language, all.iter().map(|one| one.draw(paper, language)))
}

/// Dark enough to read in grey.
const fn colour_of(land: Land) -> Colour {
    match land {
        Land::Meadow => [0x2F, 0x7D, 0x32],
        Land::Beach => [0x0B, 0x6E, 0x8F],
        Land::Forest => [0x1F, 0x5C, 0x3D],
        Land::Mountains => [0x3D, 0x5A, 0x98],
        Land::Clouds => [0xA8, 0x3A, 0x7A],
        Land::Space => [0x4A, 0x38, 0xA8],
        Land::Sweets => [0xB0, 0x2E, 0x62],
        Land::Treasure => [0x0E, 0x62, 0x80],
        Land::Farm => [0xA8, 0x32, 0x24],
        Land::Volcano => [0x65, 0x3A, 0x78],
        Land::Zoo => [0x96, 0x4B, 0x12],
        Land::Reef => [0x0A, 0x66, 0x78],
        Land::Garden => [0x2B, 0x44, 0x7A],
    }
}

impl Certificate {
    pub(super) fn draw(&self, paper: Paper, language: Language) -> Leaf {
        let colour = colour_of(self.land);
        let mut flow = Flow::new(paper);
        flow.add([frame(paper, 26.0, colour, 4.0), frame(paper, 33.0, colour, 0.8)]);

        // What the words and the picture leave of the page goes between them.
        let air = (flow.bottom() - MARGIN - flow.room * BACKDROP_SHAPE - HEIGHT_OF_WORDS) / 4.0;
        flow.y += air * 0.6;
        heading(&mut flow, &say!(language, "certificate-title"), colour);
        flow.y += air * 0.8;
        self.picture(&mut flow);
        flow.y += air;
        self.name(&mut flow);
        centred(&mut flow, &say!(language, "certificate-deed", land = self.land.name()), Pen { size: 20.0, ..BODY });
        self.date_and_signature(&mut flow, language);
        flow.leaf
    }

    fn name(&self, flow: &mut Flow) {
        let (pen, top) = (Pen { size: 48.0, ..TITLE }, flow.y + 6.0);
        if name::is_printable(&self.name) {
            flow.y = top;
            centred(flow, &self.name, pen);
        } else {
            flow.add([Path::lines(format!("M{} {}h{}", MARGIN + 80.0, top + 54.0, flow.room - 160.0), SOFT_INK, 0.6)]);
        }
        flow.y = top + pen.size * 1.4;
    }

    /// The stickers stand in two rows on the backdrop's open ground.
    fn picture(&self, flow: &mut Flow) {
        let (top, height) = (flow.y, flow.room * BACKDROP_SHAPE);
        flow.leaf.artwork.push(Artwork { svg: self.land.backdrop(), origin: (MARGIN, top), width: flow.room });
        let stickers: Vec<&str> = self.land.stages().map(Stage::sticker).collect();
        let columns = stickers.len().div_ceil(2);
        let step = flow.room * 0.8 / columns as f32;
        let side = (step * 0.96).min(height * 0.3);
        for (row, middle) in stickers.chunks(columns).zip([top + height * 0.44, top + height * 0.75]) {
            let left = MARGIN + (flow.room - (row.len() - 1) as f32 * step - side) / 2.0;
            let placed =
                |(index, &svg)| Artwork { svg, origin: (left + index as f32 * step, middle - side / 2.0), width: side };
            flow.leaf.artwork.extend(row.iter().enumerate().map(placed));
        }
        flow.y += height;
    }

    fn date_and_signature(&self, flow: &mut Flow, language: Language) {
        let (y, length) = (flow.bottom() - 24.0, 160.0);
        let (left, right) = (MARGIN + 20.0, MARGIN + flow.room - 20.0 - length);
        for (x, word) in [(left, say!(language, "worksheet-date")), (right, say!(language, "certificate-signature"))] {
            flow.add([
                Path::lines(format!("M{x} {y}h{length}"), SOFT_INK, 0.6),
                FOOT.centre(&word, x + length / 2.0, y + 11.0),
            ]);
        }
        flow.add([
            BODY.centre(&words::date(self.date, language), left + length / 2.0, y - 11.0),
            FOOT.centre(&say!(language, "app-name"), MARGIN + flow.room / 2.0, y + 11.0),
        ]);
    }
}

fn frame(paper: Paper, inset: f32, colour: Colour, line_width: f32) -> Shape {
    let (width, height) = paper.points();
    Path::lines(format!("M{inset} {inset}H{}V{}H{inset}Z", width - inset, height - inset), colour, line_width)
}

/// Between two stars.
fn heading(flow: &mut Flow, words: &str, colour: Colour) {
    let (pen, star) = (Pen { size: 54.0, colour, ..TITLE }, 50.0);
    let (middle, reach) = (MARGIN + flow.room / 2.0, pen.width(words) / 2.0 + 18.0);
    for x in [middle - reach - star, middle + reach] {
        flow.leaf.artwork.push(Artwork { svg: STAR, origin: (x, flow.y + 9.0), width: star });
    }
    centred(flow, words, pen);
}

fn centred(flow: &mut Flow, words: &str, pen: Pen) {
    let fitting = pen.fitting(words, flow.room - 20.0);
    flow.add([fitting.write(words, MARGIN + (flow.room - fitting.width(words)) / 2.0, flow.y + pen.size)]);
    flow.y += pen.size * 1.4;
}
