//! Where the puzzles stand in a text: alone or in a list, on one line or on many, whole or cut short.

use std::ops::Range;

use super::rules::is_rule;
use crate::format::limits::MOST_DEPTH;
use crate::format::lines::lines;

const GRID: &str = "\"grid\"";

pub(in crate::format) fn is_in(text: &str) -> bool {
    objects(text).next().is_some()
}

/// The place of each object that has a grid of cells, or a grid and a rule. This only follows braces and quotes.
pub(in crate::format) fn objects(text: &str) -> impl Iterator<Item = Range<usize>> {
    let at = if memchr::memmem::find(text.as_bytes(), GRID.as_bytes()).is_some() { 0 } else { text.len() };
    Walk { text, at, open: Vec::new() }
}

struct Walk<'a> {
    text: &'a str,
    at: usize,
    /// The outermost first.
    open: Vec<Object>,
}

#[derive(Default)]
struct Object {
    start: usize,
    has_grid: bool,
    /// Other JSON has grids too, but of plain numbers and with no rules.
    has_cells_or_rules: bool,
}

impl Object {
    fn is_puzzle(&self) -> bool {
        self.has_grid && self.has_cells_or_rules
    }
}

impl Iterator for Walk<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        while let Some(offset) = self.text[self.at..].find(['{', '}', '"', '#', '/']) {
            let start = self.at + offset;
            self.at = start + 1;
            let found = match &self.text.as_bytes()[start..] {
                [b'{', ..] => self.enter(start),
                [b'}', ..] => self.open.pop().filter(Object::is_puzzle).map(|object| object.start..self.at),
                [b'"', ..] if !self.open.is_empty() => self.pass_string(),
                [b'#', ..] | [b'/', b'/', ..] => self.pass_line(),
                _ => None,
            };
            if found.is_some() {
                return found;
            }
        }
        self.at = self.text.len();
        self.abandon(self.at)
    }
}

impl Walk<'_> {
    fn enter(&mut self, start: usize) -> Option<Range<usize>> {
        let broken = if self.open.len() < MOST_DEPTH { None } else { self.abandon(start) };
        self.open.push(Object { start, ..Object::default() });
        broken
    }

    fn pass_line(&mut self) -> Option<Range<usize>> {
        self.at += lines(&self.text[self.at..]).next().map_or(0, |rest| rest.text.len());
        None
    }

    /// Notes what a key says of its object. A second grid shows that the first puzzle was never closed.
    fn pass_string(&mut self) -> Option<Range<usize>> {
        let rest = &self.text[self.at..];
        let key = &rest[..string_length(rest)];
        self.at += key.len() + usize::from(rest[key.len()..].starts_with('"'));
        let value = self.text[self.at..].trim_start().strip_prefix(':')?;
        let mut signs = value.bytes().filter(|byte| !byte.is_ascii_whitespace());
        let signs = [signs.next(), signs.next(), signs.next()].map(Option::unwrap_or_default);

        let mut object = self.open.pop()?;
        let is_grid = key == "grid" && signs[0] == b'[';
        object.has_grid |= is_grid;
        object.has_cells_or_rules |= (is_grid && signs == *b"[[{") || (is_rule(key) && b"[t".contains(&signs[0]));
        let broken = if is_grid { self.abandon(object.start) } else { None };
        self.open.push(object);
        broken
    }

    /// Forgets the open objects. A puzzle among them takes the lines before `end` that look like more of it.
    fn abandon(&mut self, end: usize) -> Option<Range<usize>> {
        let start = self.open.drain(..).find(Object::is_puzzle)?.start;
        let own = lines(&self.text[start..end])
            .take_while(|line| line.start == 0 || line.text.starts_with([' ', '\t', '"', '[', ']', '{', '}']));
        own.last().map(|last| start..start + last.start + last.text.len())
    }
}

/// Up to the closing quote, or to the end of the line if there is none.
fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    let ends = |byte: u8| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = byte == b'\\' && !was_escaped;
        matches!(byte, b'\n' | b'\r') || (byte == b'"' && !was_escaped)
    };
    text.bytes().position(ends).unwrap_or(text.len())
}
