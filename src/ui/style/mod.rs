//! Colours, fonts and measures.

pub(super) mod font;
mod look;
mod palette;

pub(super) use look::{BAR_HEIGHT, BOARD_EDGE, FIRST_SIZE, Look, NOTICE_HEIGHT, PageFrame, SMALLEST_SIZE};
pub(super) use palette::{DARK, HIGH_CONTRAST, LIGHT, Palette, Tone, hex, mix};
