//! Paper: worksheets, certificates and reports. One description of a worksheet's page gives both the PDF and its preview.

mod artwork;
mod board;
mod certificate;
mod cut_outs;
mod drawing;
mod error;
mod flow;
mod font;
mod name;
mod page;
mod pdf;
mod report;
mod rules;
mod sheet;
mod svg;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use certificate::{Certificate, certificates_pdf};
use drawing::{Leaf, Shape};
pub(crate) use error::WorksheetError;
pub(crate) use name::Unprinted;
pub(crate) use report::report_pdf;
pub(crate) use sheet::{Handout, Paper, PerPage, Style, Worksheet};

impl Worksheet {
    /// Whether it can be printed as it stands.
    pub(crate) fn check(&self) -> Result<(), WorksheetError> {
        let title = self.heading();
        let missing = font::missing(self.puzzles().map(|(label, _)| label.as_str()).chain([title.as_str()]));
        if self.puzzles().next().is_none() {
            Err(WorksheetError::NoPuzzles)
        } else if !missing.is_empty() {
            Err(WorksheetError::Unprintable(missing))
        } else if !page::has_room_for(&title, self.paper) {
            Err(WorksheetError::LongTitle)
        } else {
            Ok(())
        }
    }

    pub(crate) fn unprinted(&self) -> Option<Unprinted> {
        Unprinted::among(self.handouts.iter().filter_map(|handout| handout.name.as_deref()))
    }

    pub(crate) fn pdf(&self) -> Result<Vec<u8>, WorksheetError> {
        self.check()?;
        let leaves = self.pages_from(0).map(|shapes| Leaf { shapes, ..Leaf::default() });
        pdf::write(self.heading(), self.paper, self.language, leaves)
    }

    /// An SVG of one page, counted from 0. Its text is outlines, so it needs no font.
    pub(crate) fn preview(&self, page: usize) -> String {
        svg::write(self.paper, &self.pages_from(page).next().unwrap_or_default())
    }

    fn pages_from(&self, first: usize) -> impl Iterator<Item = Vec<Shape>> {
        let count = self.page_count();
        (1..).zip(self.contents()).skip(first).map(move |(number, contents)| page::draw(self, &contents, number, count))
    }
}
