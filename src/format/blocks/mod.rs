//! Strict readers of puzzles that stand among other text. The tolerant reader gets only the lines that they leave.

mod gnome_code;
mod labelled;
mod notes;

pub(super) use gnome_code::is_share_code;

use super::text::Block;

/// In the order of the text.
pub(super) fn find(text: &str) -> Vec<Block> {
    let mut blocks = labelled::find(text);
    blocks.extend(notes::find(text));
    blocks.extend(gnome_code::find(text));
    blocks.sort_by_key(|block| block.entry.line);
    blocks.dedup_by(|later, earlier| {
        let overlaps = later.entry.line <= earlier.last_line;
        // Notes under labels are no cells to the reader of labels.
        if overlaps && earlier.entry.grid.is_err() && later.last_line == earlier.last_line {
            (earlier.entry, earlier.form) =
                (super::Entry { line: earlier.entry.line, ..later.entry.clone() }, later.form);
        }
        overlaps
    });
    blocks
}
