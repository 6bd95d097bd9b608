//! Puzzles on paper. One description of each page gives both the PDF and its preview.

mod board;
mod drawing;
mod error;
mod font;
mod page;
mod pdf;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use error::WorksheetError;
pub(crate) use sheet::{Paper, PerPage, Style, Worksheet};

impl Worksheet {
    /// Whether it can be printed as it stands.
    pub(crate) fn check(&self) -> Result<(), WorksheetError> {
        let title = self.heading();
        let missing = font::missing(self.puzzles.iter().map(|(label, _)| label.as_str()).chain([title.as_str()]));
        if self.puzzles.is_empty() {
            Err(WorksheetError::NoPuzzles)
        } else if !missing.is_empty() {
            Err(WorksheetError::Unprintable(missing))
        } else if !page::has_room_for(&title, self.paper) {
            Err(WorksheetError::LongTitle)
        } else {
            Ok(())
        }
    }

    pub(crate) fn pdf(&self) -> Result<Vec<u8>, WorksheetError> {
        self.check()?;
        pdf::write(self, (0..self.page_count()).map(|index| page::draw(self, index)))
    }

    /// An SVG of one page, counted from 0. Its text is outlines, so it needs no font.
    pub(crate) fn preview(&self, page: usize) -> String {
        svg::write(self.paper, &page::draw(self, page))
    }
}
