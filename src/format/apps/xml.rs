//! OpenSudoku's collections and KSudoku's saved games.

use roxmltree::{Document, Node, ParsingOptions};

use super::{ksudoku, open_sudoku};
use crate::engine::Grid;
use crate::format::checks::check_depth;
use crate::format::error::Cause;
use crate::format::lines::lines;
use crate::format::{Entry, FormatError, Source};
use crate::game::Standing;

type Reader = fn(Node<'_, '_>) -> Result<Grid, Cause>;
type Follower = fn(Node<'_, '_>, &Grid) -> Option<Standing>;

/// `None` for other markup, which may have a grid in its text.
pub(super) fn read(text: &str) -> Result<Option<(Source, Vec<Entry>)>, FormatError> {
    let is_ksudoku = text.contains("<ksudoku");
    let (source, element, reader, follower): (_, _, Reader, Follower) = match text.contains("<opensudoku") {
        true => (Source::OpenSudoku, "game", open_sudoku::read, |node, _| open_sudoku::standing(node)),
        false if is_ksudoku => {
            (Source::KSudoku, "puzzle", ksudoku::read, |node, givens| ksudoku::standing(node, givens.size()))
        }
        // Web pages leave tags open, so their depth cannot be counted.
        false if text.contains("<html") => return Ok(None),
        false => return check_xml_depth(text).map(|()| None),
    };
    check_xml_depth(text)?;
    let xml = text.trim_start();
    let document = parse(xml)?;
    let mut lines = lines(text).peekable();
    let mut line = 1;
    let entries = document.descendants().filter(|node| node.has_tag_name(element)).map(|node| {
        let offset = text.len() - xml.len() + node.range().start;
        while let Some(passed) = lines.next_if(|line| line.start <= offset) {
            line = passed.number;
        }
        Entry::unmarked(line, reader(node)).standing_at(|givens| follower(node, givens))
    });
    Ok(Some((source, entries.collect())))
}

fn parse(xml: &str) -> Result<Document<'_>, FormatError> {
    // KSudoku writes a DOCTYPE. Neither app declares entities, which could swell a small file without end.
    let options = ParsingOptions { allow_dtd: !xml.contains("<!ENTITY"), ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|error| {
        use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
        let at_end = matches!(error, UnclosedRootNode | UnexpectedEndOfStream);
        let line = if at_end { lines(xml).count() } else { error.pos().row as usize };
        FormatError::Damaged { line, detail: error.to_string() }
    })
}

/// The parser recurses, so this comes first.
pub(in crate::format) fn check_xml_depth(text: &str) -> Result<(), FormatError> {
    check_depth(tags(text))
}

/// 1 for each tag that opens an element and -1 for each that closes one.
fn tags(mut rest: &str) -> impl Iterator<Item = isize> {
    std::iter::from_fn(move || {
        let tag = rest.split_once('<')?.1;
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")];
        if let Some((inside, end)) = skipped.iter().find_map(|(start, end)| Some((tag.strip_prefix(start)?, end))) {
            rest = inside.split_once(end)?.1;
            return Some(0);
        }
        let mut quote = None;
        let length = tag.bytes().position(|byte| {
            match (quote, byte) {
                (None, b'"' | b'\'') => quote = Some(byte),
                _ if quote == Some(byte) => quote = None,
                _ => {}
            }
            quote.is_none() && byte == b'>'
        })?;
        rest = &tag[length..];
        Some(if tag.starts_with('/') { -1 } else { isize::from(!tag[..length].ends_with('/')) })
    })
}
